"""Unsaved edits, kept on the disk as they are made, so that a dropped connection or a crash loses none."""

import json
import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from filelock import FileLock, Timeout

from lextui.children.caseload import Caseload
from lextui.children.profile import Targets, parse_profile, profile_text
from lextui.errors import LextuiError
from lextui.lexicon.folders import unsaved_folder
from lextui.tables.output import private_file

BASE, EDITS = "base.json", "edits.jsonl"


class Journal:
    """A profile as it was before the first edit, and one line for each edit: that child's profile after it.

    The window that writes a journal holds its lock, so a journal whose lock is free has lost its window.
    """

    def __init__(self) -> None:
        self.folder: Path | None = None
        self._lock: FileLock | None = None

    @property
    def begun(self) -> bool:
        return self.folder is not None

    def _hold(self, folder: Path) -> None:
        lock = FileLock(folder / "lock", timeout=0, thread_local=False)
        lock.acquire()
        self.folder, self._lock = folder, lock

    def begin(self, caseload: Caseload, targets: Mapping[str, Targets]) -> None:
        """Start afresh from these children. The old journal goes only once the new one is whole."""
        fresh = Journal()
        try:
            unsaved_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            fresh._hold(folder := Path(tempfile.mkdtemp(dir=unsaved_folder())))
        except OSError as error:
            raise LextuiError(
                f"Edits cannot be kept in {unsaved_folder()}: {error.strerror}.",
                "Nothing was changed.",
            ) from error
        with private_file(folder / BASE) as stream:
            stream.write(profile_text(caseload, targets))
        self.discard()
        self.folder, self._lock = fresh.folder, fresh._lock

    def write(self, name: str, visits: Caseload | None, targets: Targets) -> None:
        assert self.folder
        profile = profile_text(visits, {name: targets}).replace("\n", "") if visits else "null"
        try:
            with open(
                self.folder / EDITS, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)
            ) as stream:
                stream.write(f"\n[{json.dumps(name)}, {profile}]".encode())
                stream.flush()
                os.fsync(stream.fileno())
        except OSError as error:
            raise LextuiError(
                f"The edit cannot be kept on the disk: {error.strerror}.", "It was not made."
            ) from error

    def read(
        self,
    ) -> tuple[Caseload, dict[str, Targets], dict[str, tuple[Caseload | None, Targets]]]:
        """The children as they were, their targets, and the latest state of each child who was edited."""
        assert self.folder
        forms, targets = parse_profile(BASE, json.loads((self.folder / BASE).read_bytes()))
        latest = {}
        for line in (
            (self.folder / EDITS).read_bytes().split(b"\n")
            if (self.folder / EDITS).exists()
            else []
        ):
            try:
                name, profile = json.loads(line)
            except ValueError:  # A line that was cut short never reached the screen.
                continue
            latest[name] = profile
        edits: dict[str, tuple[Caseload | None, Targets]] = dict.fromkeys(latest, (None, Targets()))
        for name, profile in latest.items():
            if profile:
                visits, chosen = parse_profile(EDITS, profile)
                edits[name] = visits.caseload(), chosen[name]
        return forms.caseload(), targets, edits

    def release(self) -> None:
        """Leave the journal for a later window."""
        if self._lock:
            self._lock.release()
        self.folder = self._lock = None

    def discard(self) -> None:
        folder = self.folder
        if folder:
            (folder / BASE).unlink(missing_ok=True)
            self.release()
            shutil.rmtree(folder, ignore_errors=True)


def abandoned() -> Journal | None:
    """The newest journal that has lost its window. The caller now holds it."""
    for base in sorted(
        unsaved_folder().glob(f"*/{BASE}"), key=lambda path: -path.parent.stat().st_mtime
    ):
        journal = Journal()
        try:
            journal._hold(base.parent)
        except Timeout:
            continue
        return journal
    return None
