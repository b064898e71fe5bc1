"""The file picker."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from rich.cells import cell_len

from lextui.errors import LextuiError
from lextui.tables.output import printable
from lextui.tables.paths import user_path
from lextui.tui.dialogs.choices import Search
from lextui.tui.dialogs.dialog import Field
from lextui.tui.state import EXAMPLE
from lextui.tui.widgets.lines import cut, ending

MOST_SHOWN = 500
LONGEST_SUFFIX = len(".graphml")
RECENT = "recent  "
ROW_WIDTH = 70
LONGEST_NAME = 40
CLEAR_RECENT = "\0clear"
"""The answer that asks for the recent files to be forgotten. No path holds a NUL."""


class _Row(NamedTuple):
    shown: str
    path: str
    is_entered: bool
    """Whether choosing it goes into a folder, and does not answer."""


class Picker(Search[str]):
    """One line that holds the path, and under it the names that complete it.

    Until something is typed, the recent files come first.
    Files are often named after children, so with `hide_names` they are only numbered.
    """

    KEYS = "type or ↑↓ · enter open · esc cancel"

    def __init__(
        self, heading: str, text: str, recent: Sequence[str], hide_names: bool, folders: bool
    ) -> None:
        self._recent = recent
        self._hide_names = hide_names
        self._takes_folders = folders
        self._rows: list[_Row] = []
        if hide_names:
            text += " Names are hidden: typing still narrows the list."
        super().__init__(heading, text, Field(placeholder="a name, or a path", password=hide_names))

    def rows(self, typed: str) -> Iterable[str]:
        """The entries of the typed folder that begin with the rest of the text."""
        start = typed.replace("\\", "/").rpartition("/")[2]
        folder = typed.removesuffix(start)
        self._rows = [
            _Row(self._shown(name, number), folder + name, name.endswith("/"))
            for number, name in enumerate(_entries(folder, start)[:MOST_SHOWN], 1)
        ]
        if not start:
            self._rows.insert(0, _Row("../", f"{folder}../", True))
        if not start and folder and self._takes_folders:
            self._rows.insert(0, _Row("every file in this folder", folder, False))
        if not typed and self._recent:
            self._rows[:0] = self._recent_rows()
        return (row.shown for row in self._rows)

    def _recent_rows(self) -> list[_Row]:
        rows = [
            _Row(RECENT + self._shown_with_folder(Path(path), number), path, False)
            for number, path in enumerate(self._recent, 1)
        ]
        return [*rows, _Row(" " * len(RECENT) + "(clear this list)", CLEAR_RECENT, False)]

    def _shown_with_folder(self, path: Path, number: int) -> str:
        name = self._shown(f"{path.name}/" if os.path.isdir(path) else path.name, number)
        if self._hide_names:
            return name
        start = f"{cut(name, LONGEST_NAME)}  in "
        return start + ending(printable(str(path.parent)), ROW_WIDTH - cell_len(RECENT + start))

    def _shown(self, name: str, number: int) -> str:
        if not self._hide_names:
            return printable(name)
        if name.endswith("/"):
            return f"folder {number}/"
        suffix = Path(name).suffix
        is_kind = suffix.islower() and len(suffix) <= LONGEST_SUFFIX
        return printable(f"file {number}{suffix if is_kind else ''}")

    def take(self, row: int | None) -> None:
        """Go into a folder, or close with a path."""
        if row is None or self.field.value == EXAMPLE:
            self.answer(self.field.value.strip(" '\"") or None)
        elif self._rows[row].is_entered:
            self.field.value = self._rows[row].path
            self.field.action_end()
        else:
            self.answer(self._rows[row].path)


def _entries(folder: str, start: str) -> list[str]:
    """An exact match first, then the folders, each with a slash, then the files."""
    try:
        paths = list(user_path(folder).iterdir())
    except (OSError, LextuiError):
        return []
    names = [
        f"{path.name}/" if os.path.isdir(path) else path.name
        for path in paths
        if path.name.lower().startswith(start.lower()) and (start or path.name[0] != ".")
    ]
    return sorted(
        names, key=lambda name: (name.rstrip("/") != start, name[-1] != "/", name.lower())
    )
