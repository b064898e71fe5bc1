"""Explore how toddlers learn words."""

# Nothing is imported here, not even `typing`: this runs before the command line can catch Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from lextui.api.children import inspect, predict, read_profiles, report, template
    from lextui.api.simulation import load_language, simulate, sweep
    from lextui.api.studies import activate, compare, score
    from lextui.api.therapy import Interview, assess, plan
    from lextui.errors import LextuiError

__all__ = [
    "Interview",
    "LextuiError",
    "activate",
    "assess",
    "compare",
    "inspect",
    "load_language",
    "plan",
    "predict",
    "read_profiles",
    "report",
    "score",
    "simulate",
    "sweep",
    "template",
]
_MODULES = ("errors", "api.simulation", "api.studies", "api.therapy", "api.children")


def __getattr__(name: str) -> object:
    """The API is imported on first use, so that the explorer and commands need not wait for it."""
    from importlib import import_module

    for path in _MODULES if name in __all__ else ():
        module = import_module(f"lextui.{path}")
        if hasattr(module, name):
            return globals().setdefault(name, getattr(module, name))
    raise AttributeError(f"module 'lextui' has no attribute {name!r}")
