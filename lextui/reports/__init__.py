"""The parents' sheet, and the reproduction of the papers."""
