"""Simulate: why this word came next, and whether the run looks like real children."""
