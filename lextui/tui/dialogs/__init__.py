"""Dialogs. Each is dismissed with its answer, or with None by Escape."""
