"""Bytes to a grid of cells; tables and private files out."""
