"""The files that were lately opened or saved. Only their paths are kept, for the user alone."""

import contextlib
import json
import os
from dataclasses import dataclass
from pathlib import Path

from lextui.errors import LextuiError
from lextui.lexicon.folders import user_folder
from lextui.tables.output import private_file
from lextui.tables.paths import user_path

MOST_OFFERED = 5
# More are kept, so that a drive that is not plugged in today leaves others to offer.
MOST_KEPT = 20
OWNERS_FOLDER = 0o700


@dataclass(frozen=True)
class RecentFiles:
    """Those of one kind, the latest first."""

    kind: str

    @property
    def _file(self) -> Path:
        return user_folder() / "recent" / f"{self.kind}.json"

    def _kept(self) -> list[str]:
        """A list that is damaged counts as none."""
        try:
            paths = json.loads(self._file.read_bytes())
        except (OSError, ValueError, RecursionError):
            return []
        if not isinstance(paths, list):
            return []
        texts = [path for path in paths[:MOST_KEPT] if isinstance(path, str)]
        return [text for text in texts if Path(text).is_absolute()]

    def paths(self) -> list[str]:
        """The latest few that are still there."""
        return list(filter(_can_be_reopened, self._kept()))[:MOST_OFFERED]

    def add(self, source: str | Path) -> None:
        """Put a file first. A list that cannot be written is no reason to stop anyone's work."""
        with contextlib.suppress(OSError, LextuiError):
            path = os.path.realpath(user_path(source))
            if not _can_be_reopened(path):
                return
            paths = list(dict.fromkeys([path, *self._kept()]))
            self._file.parent.mkdir(mode=OWNERS_FOLDER, parents=True, exist_ok=True)
            with private_file(self._file) as stream:
                json.dump(paths[:MOST_KEPT], stream, indent=1)

    def clear(self) -> None:
        """Forget them all. Someone who asks for that is told if it fails."""
        try:
            self._file.unlink(missing_ok=True)
        except OSError as error:
            problem = f"The list of recent files cannot be cleared: {error.strerror}."
            raise LextuiError(problem, f"It is {self._file}.") from error


def _can_be_reopened(path: str) -> bool:
    """A pipe can be read only once. Unlike pathlib's tests, these never raise."""
    return os.path.isfile(path) or os.path.isdir(path)  # noqa: PTH113


CHILDREN = RecentFiles("children")
NETWORKS = RecentFiles("networks")
WORDS_FILES = RecentFiles("words")
