"""Unsaved edits, kept on the disk as they are made, so that a dropped connection loses none."""

import contextlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

from filelock import FileLock, Timeout

from lextui.children.caseload import Caseload
from lextui.children.profile import parse_profile, profile_value
from lextui.children.records import Child
from lextui.children.snapshot import with_answers, write_answers
from lextui.errors import LextuiError
from lextui.lexicon.folders import unsaved_folder
from lextui.tables.drafts import OWNER_ONLY
from lextui.tables.output import private_file

BASE = "base.json"
ANSWERS = "answers.npz"
ORIGIN = "origin.json"
EDITS = "edits.jsonl"
DAMAGE = (OSError, ValueError, TypeError, LookupError, RuntimeError, BadZipFile, EOFError)
_OWNERS_FOLDER = 0o700


class Edit(NamedTuple):
    """The record that an id has from now on, or None; and her place, if she is put back."""

    id: str
    child: Child | None
    place: int | None = None


class Origin(NamedTuple):
    """The profile that the edits are to be saved to, and its digest when it was last seen."""

    path: Path | None = None
    digest: str | None = None


class Journal:
    """The caseload as it was before the first edit, and a line for each edit: one child's profile.

    Each line has its own format version, so a journal can be taken up by a later lextui. The
    window that writes a journal holds its lock, so one whose lock is free has lost its window.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = FileLock(folder / "lock", timeout=0, thread_local=False)
        self._lock.acquire()

    @classmethod
    def begin(cls, caseload: Caseload, origin: Origin | None = None) -> "Journal":
        """A new journal that starts from these children."""
        try:
            unsaved_folder().mkdir(mode=_OWNERS_FOLDER, parents=True, exist_ok=True)
            journal = cls(Path(tempfile.mkdtemp(dir=unsaved_folder())))
        except OSError as error:
            problem = f"Edits cannot be kept in {unsaved_folder()}: {error.strerror}."
            raise LextuiError(problem, "Nothing was changed.") from error
        try:
            # The base comes last, since a journal counts as there once that is.
            with journal._opened(ANSWERS, "wb") as arrays:
                write_answers(caseload, arrays)
            if origin and origin.path:
                with private_file(journal.folder / ORIGIN) as stream:
                    json.dump([str(origin.path), origin.digest], stream)
            with private_file(journal.folder / BASE) as stream:
                stream.write(json.dumps(profile_value(caseload, answers=False)))
        except LextuiError:
            journal.discard()
            raise
        return journal

    @classmethod
    def abandoned(cls) -> "Journal | None":
        """The newest journal that has lost its window. The caller now holds it."""
        folders = [base.parent for base in unsaved_folder().glob(f"*/{BASE}")]
        for folder in sorted(folders, key=_last_change, reverse=True):
            try:
                return cls(folder)
            except (Timeout, OSError):
                continue
        return None

    @property
    def last_written(self) -> datetime:
        """When the last edit was made."""
        return datetime.fromtimestamp(_last_change(self.folder))

    @property
    def origin(self) -> Origin:
        """Empty if the children had no profile, or if that cannot be told."""
        try:
            path, digest = json.loads((self.folder / ORIGIN).read_bytes())
            return Origin(Path(path), digest)
        except DAMAGE:
            return Origin()

    def write(self, edit: Edit) -> None:
        """Returns once the edit is on the disk."""
        profile = profile_value(Caseload((edit.child,))) if edit.child else None
        # The line break comes first, so that it also ends a line that was cut short.
        line = "\n" + json.dumps([edit.id, profile, edit.place])
        with self._opened(EDITS, "ab") as stream:
            stream.write(line.encode())

    @contextlib.contextmanager
    def _opened(self, name: str, mode: str) -> Iterator[Any]:
        """A file for its owner alone, which is on the disk when the block ends."""
        try:
            with open(self.folder / name, mode, opener=_for_owner_alone) as stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
        except OSError as error:
            problem = f"The edit cannot be kept on the disk: {error.strerror}."
            raise LextuiError(problem, "It was not made.") from error

    def read(self) -> Caseload:
        """The children after the last edit."""
        try:
            return self._replayed()
        except DAMAGE as error:
            problem = f"The unsaved edits in {self.folder} cannot be read."
            raise LextuiError(problem, f"The cause: {error}") from error

    def _replayed(self) -> Caseload:
        caseload = parse_profile(BASE, json.loads((self.folder / BASE).read_bytes()))
        if (self.folder / ANSWERS).exists():  # In format 1 the base holds them itself.
            with (self.folder / ANSWERS).open("rb") as arrays:
                caseload = with_answers(caseload, arrays)
        edits = self.folder / EDITS
        for line in edits.read_bytes().split(b"\n") if edits.exists() else []:
            try:
                id, profile, *place = json.loads(line)
            except ValueError:  # A line that was cut short never reached the screen.
                continue
            child = parse_profile(EDITS, profile).children[0] if profile else None
            caseload = caseload.replacing(id, child, *place)
        return caseload

    def release(self) -> None:
        """Leave the journal for a later window."""
        self._lock.release()

    def discard(self) -> None:
        """Delete it. The base goes first, so that no other window takes up what is left."""
        (self.folder / BASE).unlink(missing_ok=True)
        self.release()
        shutil.rmtree(self.folder, ignore_errors=True)


def _last_change(folder: Path) -> float:
    times = [0.0]
    for file in (BASE, EDITS):
        # There may be no edit yet, and another window may discard the journal at any moment.
        with contextlib.suppress(OSError):
            times.append(os.path.getmtime(folder / file))
    return max(times)


def _for_owner_alone(path: str, flags: int) -> int:
    return os.open(path, flags, OWNER_ONLY)
