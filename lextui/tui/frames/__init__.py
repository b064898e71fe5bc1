"""Frames: all that a screen shows at one moment, frozen. They call the science; widgets only draw them."""
