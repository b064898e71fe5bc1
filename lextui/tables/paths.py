"""Paths as users type them."""

import os
from pathlib import Path

from lextui.errors import LextuiError


def user_path(path: str | Path) -> Path:
    """With ~ expanded. The ~ of an unknown user stays as it is, as in a shell."""
    if "\0" in str(path):
        raise LextuiError("A file's name cannot hold a NUL character.")
    try:
        os.fsencode(path)
    except UnicodeEncodeError as error:
        raise LextuiError(f"{path!a} cannot be a file's name on this system.") from error
    return Path(os.path.expanduser(path))
