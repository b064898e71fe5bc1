"""The mappings that a user has corrected, kept for later files with the same header."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path

from lextui.importing.options import ReadingOptions
from lextui.lexicon.folders import user_folder
from lextui.tables.output import private_file
from lextui.tables.sheet import Sheet

# These hold for one file, or for a few of its cells, and not for its kind.
_NOT_KEPT = "age", "unclear"


def header_key(sheet: Sheet, header_line: int) -> str | None:
    """The header's digest, from which no title can be read back. None if there is no header."""
    rows = (sheet.lines == header_line).nonzero()[0]
    if not len(rows):
        return None
    return hashlib.sha256(json.dumps(sheet.row(rows[0])).encode()).hexdigest()[:32]


def _file(key: str) -> Path:
    return user_folder() / "mappings" / f"{key}.json"


def remember(key: str, options: ReadingOptions) -> None:
    """Keep what the user said about a file with this header."""
    kept = {name: value for name, value in options.given().items() if name not in _NOT_KEPT}
    if kept:
        _file(key).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with private_file(_file(key)) as stream:
            json.dump(kept, stream)


def recall(key: str, options: ReadingOptions) -> ReadingOptions | None:
    """The options with what was said before beneath them, if that adds anything."""
    try:
        recalled = replace(ReadingOptions(**json.loads(_file(key).read_bytes())), **options.given())  # type: ignore[arg-type]
    except (OSError, ValueError, TypeError):
        return None
    return None if recalled == options else recalled
