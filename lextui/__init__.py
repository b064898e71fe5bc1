"""lextui."""
