"""The caseload that is open: its edits, undo, and saving."""

from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout

from lextui.arrays import Ints
from lextui.children.ages import check_age
from lextui.children.caseload import Answer, Caseload
from lextui.children.forms import Forms, mark_understanding
from lextui.children.joining import join_forms, join_targets
from lextui.children.profile import Targets, digest, profile_text
from lextui.children.reading import Reading, checked
from lextui.children.receipt import Receipt
from lextui.children.recovery import Journal
from lextui.errors import LextuiError
from lextui.lexicon.folders import user_folder
from lextui.lexicon.pack import load_pack
from lextui.tables.output import printable, private_file


@dataclass(frozen=True)
class Record:
    """One child's part of a workspace, which is all that an edit can change. No visits means no such child."""

    name: str
    visits: Caseload | None
    targets: Targets


@dataclass
class Workspace:
    caseload: Caseload
    targets: dict[str, Targets] = field(default_factory=dict)
    receipt: Receipt = field(default_factory=Receipt)
    sources: list[str] = field(default_factory=list)
    """What was opened, as the user named it."""
    path: Path | None = None
    """The profile that saving writes to."""
    _digest: str | None = None
    _undo: list[Record] = field(default_factory=list)
    _clean: int | None = 0
    """How many edits stood when it was last saved; None once undo cannot get back there."""
    _journal: Journal = field(default_factory=Journal)

    @classmethod
    def empty(cls, language: str) -> "Workspace":
        return cls(
            Caseload.of(
                language, [], np.empty(0), np.empty((0, len(load_pack(language).words)), np.int8)
            )
        )

    @classmethod
    def opened(cls, source: str, reading: Reading) -> "Workspace":
        path = Path(source).expanduser().resolve() if reading.profile_digest else None
        return cls(
            reading.caseload,
            dict(reading.targets),
            reading.receipt,
            [source],
            path,
            reading.profile_digest,
        )

    @classmethod
    def recovered(cls, journal: Journal) -> "Workspace":
        caseload, targets, edits = journal.read()
        workspace = cls(
            caseload,
            targets,
            Receipt(["These are unsaved edits from an earlier window."]),
            _clean=None,
        )
        for name, (visits, chosen) in edits.items():
            workspace._put(Record(name, visits, chosen))
        workspace._journal = journal
        return workspace

    @property
    def unsaved(self) -> bool:
        return self._clean != len(self._undo)

    def add(self, source: str, reading: Reading) -> bool:
        """Take in another file's children. False if it holds nothing new."""
        own, receipt = self.caseload, reading.receipt
        names = [own.names[child] for child in own.child]
        held = Forms(own.language, names, own.age, own.answers, ["already open"] * len(names))
        forms = join_forms({"open": held, Path(source).name + " ": reading.forms}, receipt)
        joined = checked(source, Reading(forms, receipt))
        chosen = join_targets([(held, self.targets), (reading.forms, reading.targets)], forms)
        targets = self.targets | {name: one for name, one in chosen.items() if one != Targets()}
        if len(joined.forms) == len(held) and targets == self.targets:
            return False
        self.caseload, self.targets, self.receipt = joined.caseload, targets, receipt
        self.sources.append(source)
        # What was only read can be read again, so this is unsaved only beside edits or a profile.
        self._clean = None if self.unsaved or self.path else 0
        self._undo.clear()
        if self.unsaved:
            self._journal.begin(self.caseload, self.targets)
        return True

    def record(self, name: str) -> Record:
        visits = self.caseload.only(name) if name in self.caseload.names else None
        return Record(name, visits, self.targets.get(name, Targets()))

    def _put(self, record: Record) -> None:
        self.caseload = self.caseload.replacing(record.name, record.visits)
        self.targets[record.name] = record.targets

    def _keep(self, record: Record) -> None:
        """On the disk first, so that what the screen shows is never lost."""
        if not self._journal.begun:
            self._journal.begin(self.caseload, self.targets)
        self._journal.write(record.name, record.visits, record.targets)
        self._put(record)

    def edit(self, record: Record) -> None:
        before = self.record(record.name)
        self._keep(record)
        if self._clean is not None and self._clean > len(self._undo):
            self._clean = None
        self._undo.append(before)

    def undo(self) -> str | None:
        """The name of the child whose edit was taken back, if there was one."""
        if not self._undo:
            return None
        self._keep(self._undo[-1])
        name = self._undo.pop().name
        if not self.unsaved:
            self._journal.discard()
        return name

    def add_visit(self, name: str, age: float, form: str) -> int:
        """A visit on a form, at which the child knows what she knew at the one before. Returns its place among hers."""
        record, pack = self.record(printable(name)), load_pack(self.caseload.language)
        answers = np.zeros((1, len(pack.words)), np.int8)
        answers[0, pack.forms[form].words] = Answer.NOT_SAID
        earlier = int(np.sum(record.visits.age <= age)) if record.visits else 0
        if record.visits and earlier:
            known = record.visits.answers[earlier - 1]
            least = Answer.UNDERSTANDS if pack.forms[form].asks_understanding else Answer.SAYS_ONLY
            answers = np.where((known >= least) & (answers > 0), known, answers)
        mark_understanding(answers, pack.forms[form].asks_understanding)
        visit = Caseload.of(pack.code, [record.name], np.array([check_age(age)]), answers)
        self.edit(
            replace(
                record, visits=Caseload.joined([record.visits, visit]) if record.visits else visit
            )
        )
        return earlier

    def delete_visit(self, name: str, visit: int) -> None:
        """With her last visit, the child goes too."""
        visits = self.caseload.only(name)
        left = visits.visits(np.arange(len(visits.age)) != visit)
        self.edit(
            replace(self.record(name), visits=left) if left.names else Record(name, None, Targets())
        )

    def answer(self, name: str, visit: int, words: Ints | list[int], answer: Answer) -> None:
        record = self.record(name)
        if record.visits:
            answers = record.visits.answers.copy()
            answers[visit, words] = answer
            mark_understanding(
                answers[visit : visit + 1],
                bool((record.visits.answers[visit] == Answer.NEITHER).any()),
            )
            self.edit(replace(record, visits=replace(record.visits, answers=answers)))

    def toggle_target(self, name: str, word: str, kind: str) -> None:
        """Pin or reject a word, or take that back. A word is never both."""
        record = self.record(name)
        lists = {
            key: tuple(other for other in words if other != word)
            for key, words in vars(record.targets).items()
        }
        if word not in getattr(record.targets, kind):
            lists[kind] += (word,)
        self.edit(replace(record, targets=Targets(**lists)))

    def check_not_open(self, path: Path) -> None:
        target = path.expanduser()
        for source in [Path(name).expanduser() for name in self.sources] + (
            [self.path] if self.path else []
        ):
            opened = list(source.iterdir()) if source.is_dir() else [source]
            if target.exists() and any(one.exists() and target.samefile(one) for one in opened):
                raise LextuiError(
                    f"{path.name} is a file that you opened, and is never overwritten.",
                    "Choose another name.",
                )

    def save(self, path: Path) -> None:
        """Write the profile, unless that would replace anything but what this window last read or wrote."""
        target = path.expanduser().resolve()
        text = profile_text(self.caseload, self.targets)
        locks = user_folder() / "locks"
        try:
            locks.mkdir(parents=True, exist_ok=True)
            with FileLock(locks / digest(bytes(target))[:16], timeout=5):
                if target.exists() and (
                    target != self.path or digest(target.read_bytes()) != self._digest
                ):
                    why = (
                        "was changed by another window" if target == self.path else "exists already"
                    )
                    raise LextuiError(
                        f"{target.name} {why}, and is not overwritten.", "Save under another name."
                    )
                with private_file(target) as stream:
                    stream.write(text)
        except (OSError, Timeout) as error:
            raise LextuiError(
                f"{path} cannot be written: {error}.", "Choose another name or folder."
            ) from error
        self.path, self._digest, self._clean = target, digest(text.encode()), len(self._undo)
        self._journal.discard()

    def close(self) -> None:
        """Give up any unsaved edits, as the user has chosen."""
        self._journal.discard()
