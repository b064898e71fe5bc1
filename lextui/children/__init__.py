"""Children's CDI answers: reading files and matching their words."""
