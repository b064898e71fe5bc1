"""Explore how toddlers learn words."""

# Nothing is imported here, not even `typing`: this runs before the command line can catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from lextui.api import inspect, load_language, predict, read_profiles, simulate, sweep, template
    from lextui.errors import LextuiError

__all__ = [
    "LextuiError",
    "inspect",
    "load_language",
    "predict",
    "read_profiles",
    "simulate",
    "sweep",
    "template",
]


def __getattr__(name: str) -> object:
    """The API is imported on first use, so that the explorer and commands need not wait for it."""
    if name not in __all__:
        raise AttributeError(f"module 'lextui' has no attribute {name!r}")
    from importlib import import_module

    module = "lextui.errors" if name == "LextuiError" else "lextui.api"
    return getattr(import_module(module), name)
