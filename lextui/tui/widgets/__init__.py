"""Widgets draw and hold no science."""
