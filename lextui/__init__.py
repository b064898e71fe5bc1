"""Explore how toddlers learn words."""

from typing import TYPE_CHECKING, Any

from lextui.errors import LextuiError

if TYPE_CHECKING:
    from lextui.api import load_language, predict, read_profiles, simulate, sweep

__all__ = ["LextuiError", "load_language", "predict", "read_profiles", "simulate", "sweep"]


def __getattr__(name: str) -> Any:
    """The API is imported on first use, so that the explorer and the commands do not wait for pandas."""
    if name not in __all__:
        raise AttributeError(f"module 'lextui' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module("lextui.api"), name)
