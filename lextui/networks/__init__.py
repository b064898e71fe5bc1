"""A network of words, its structure, and network files."""
