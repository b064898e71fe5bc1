"""The caseload that is open: its edits, undo, and saving."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from filelock import FileLock, Timeout

from lextui.children.caseload import Caseload
from lextui.children.journal import Edit, Journal, Origin
from lextui.children.profile import digest, profile_text
from lextui.children.records import Child, name_key
from lextui.errors import LextuiError
from lextui.lexicon.folders import user_folder
from lextui.tables.output import printable, private_file
from lextui.tables.paths import user_path

LOCK_SECONDS = 5
LOCK_NAME_LENGTH = 16


@dataclass
class Workspace:
    """Every edit reaches the journal before it reaches the caseload."""

    caseload: Caseload
    sources: list[str] = field(default_factory=list)
    """What was opened, as the user named it."""
    path: Path | None = None
    """The profile that saving writes to."""
    path_digest: str | None = None
    """Of that file, when it was last read or written here."""
    journal: Journal | None = None
    _undo: list[Edit] = field(default_factory=list)
    _clean: int | None = 0
    """How many edits stood when it was last saved; None once undo cannot get back there."""

    @classmethod
    def recovered(cls, journal: Journal) -> "Workspace":
        """The unsaved edits of a window that has gone, to be saved where it would have."""
        return cls(journal.read(), [], *journal.origin, journal=journal, _clean=None)

    def _new_journal(self, caseload: Caseload) -> Journal:
        return Journal.begin(caseload, Origin(self.path, self.path_digest))

    @property
    def unsaved(self) -> bool:
        """Whether closing would lose something."""
        return self._clean != len(self._undo)

    def take_in(self, source: str, joined: Caseload) -> None:
        """Go on with the caseload that another file has joined."""
        # What was only read can be read again, so this is unsaved only beside edits or a profile.
        if self.unsaved or self.path:
            fresh = self._new_journal(joined)
            self.close()
            self.journal = fresh
            self._clean = None
        self.caseload = joined
        self.sources.append(source)
        self._undo.clear()

    def free_name(self, text: str, child: Child | None = None) -> str:
        """The text as a name, if no child but this one goes by it."""
        name = printable(text).strip()
        if not name:
            raise LextuiError("Give a name or a code.")
        for other in self.caseload.children:
            is_herself = child is not None and other.id == child.id
            if not is_herself and name_key(name) in (name_key(other.name), name_key(other.id)):
                raise LextuiError("There is a child of that name already.", "Choose another name.")
        return name

    def put(self, child: Child) -> None:
        """Add a child or replace her record. With her last visit, the child goes too."""
        before = Edit(child.id, self.caseload.get(child.id), self.caseload.places.get(child.id))
        self._apply(Edit(child.id, child if child.visits else None))
        if self._clean is not None and self._clean > len(self._undo):
            self._clean = None
        self._undo.append(before)

    def draft(self, child: Child) -> None:
        """Journal a record that is still being made, so that it outlives a lost window."""
        self.journal = self.journal or self._new_journal(self.caseload)
        self.journal.write(Edit(child.id, child if child.visits else None))

    def drop_draft(self, id: str) -> None:
        """Let the journal hold this child as the caseload does."""
        if self.journal and self.unsaved:
            self.journal.write(Edit(id, self.caseload.get(id)))
        else:
            self.close()

    def undo(self) -> str | None:
        """The id of the child whose edit was taken back, if there was one."""
        if not self._undo:
            return None
        self._apply(self._undo[-1])
        undone = self._undo.pop()
        if not self.unsaved:
            self.close()
        return undone.id

    def _apply(self, edit: Edit) -> None:
        self.journal = self.journal or self._new_journal(self.caseload)
        self.journal.write(edit)
        self.caseload = self.caseload.replacing(*edit)

    def check_not_open(self, path: Path) -> None:
        """Refuse to write over a file that the children came from."""
        target = user_path(path)
        if not os.path.exists(target):
            return
        sources = [user_path(source) for source in self.sources]
        if self.path:
            sources.append(self.path)
        for source in sources:
            for opened in source.iterdir() if os.path.isdir(source) else [source]:
                if os.path.exists(opened) and target.samefile(opened):
                    problem = f"{path.name} is a file that you opened, and is never overwritten."
                    raise LextuiError(problem, "Choose another name.")

    def save(self, path: Path) -> None:
        """Write the profile. It replaces nothing but what this window last read or wrote."""
        text = profile_text(self.caseload)
        target = Path(os.path.realpath(user_path(path)))
        locks = user_folder() / "locks"
        try:
            locks.mkdir(parents=True, exist_ok=True)
            with FileLock(locks / digest(bytes(target))[:LOCK_NAME_LENGTH], timeout=LOCK_SECONDS):
                self._check_replaceable(target)
                with private_file(target) as stream:
                    stream.write(text)
        except (OSError, Timeout) as error:
            problem = f"{path} cannot be written: {error}."
            raise LextuiError(problem, "Choose another name or folder.") from error
        self.path = target
        self.path_digest = digest(text.encode())
        self._clean = len(self._undo)
        self.close()

    def _check_replaceable(self, target: Path) -> None:
        if not target.exists():
            return
        if target != self.path:
            why = "exists already"
        elif digest(target.read_bytes()) != self.path_digest:
            why = "was changed by another window"
        else:
            return
        problem = f"{target.name} {why}, and is not overwritten."
        raise LextuiError(problem, "Save under another name.")

    def close(self) -> None:
        """Give up the journal, and so any unsaved edits."""
        if self.journal:
            self.journal.discard()
        self.journal = None
