"""Child: what this child is likely to say next, why, and how far to trust it."""
