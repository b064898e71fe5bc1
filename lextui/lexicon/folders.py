"""Where the built packs and models are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# A wheel carries data/ inside the package; a checkout has it beside the package.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "data"
PACKS = DATA / "packs"
MODELS = DATA / "models"


def user_folder() -> Path:
    """Where the user's added layers, downloads and unsaved edits are kept."""
    from platformdirs import user_data_path

    return Path(os.environ.get("LEXTUI_HOME") or user_data_path("lextui", appauthor=False))


def unsaved_folder() -> Path:
    """Where each window keeps the journal of its unsaved edits."""
    return user_folder() / "unsaved"


def has_unsaved_edits() -> bool:
    """Whether any window has left a journal, or is keeping one."""
    return any(unsaved_folder().glob("*"))
