"""Whether a terminal is UTF-8, and what to write to one that is not."""
