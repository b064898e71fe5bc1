"""Whether a terminal is UTF-8, what to write to one that is not, and right-to-left words."""
