"""Network: what a word is linked to, in which layer, and when children learn it."""
