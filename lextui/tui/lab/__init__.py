"""Lab: which settings work, and whether that beats chance."""
