"""What was made of a file: all that was assumed, skipped or not matched."""

from dataclasses import dataclass, field, replace

from lextui.phrases import count, some

DUPLICATE = "a duplicate: the same child, age and answers"


@dataclass(frozen=True)
class Skipped:
    """A row, a form or a file that was not read."""

    place: str
    child: str
    reason: str


@dataclass
class Receipt:
    """Its lines are sentences for the user."""

    assumed: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    unmatched: dict[str, str] = field(default_factory=dict)
    """Each name as the file has it, and why it was not taken."""
    matched: int = 0
    lacks_saying: bool = False
    """The file records understanding alone, so nothing can be predicted from it."""

    def add_part(self, name: str, part: "Receipt") -> None:
        """Take in the receipt of one file of a folder, or one sheet of a workbook."""
        self.assumed += [f"{name}: {line}" for line in part.assumed]
        self.warnings += [f"{name}: {line}" for line in part.warnings]
        self.skipped += [replace(one, place=f"{name}, {one.place}") for one in part.skipped]
        self.unmatched |= part.unmatched
        self.matched = max(self.matched, part.matched)
        self.lacks_saying |= part.lacks_saying

    def brief(self) -> list[str]:
        """With one line for all that was not matched, and one for all that was skipped."""
        lines = [*self.assumed, *self.warnings]
        if self.unmatched:
            words = count(len(self.unmatched), "word")
            lines.append(f"{words} not matched: {some(self._names())}.")
        if self.skipped:
            listed = some(f"{one.place} ({one.reason})" for one in self.skipped)
            lines.append(f"{len(self.skipped):,} skipped: {listed}.")
        return lines

    def full(self) -> list[str]:
        """With a line for each."""
        lines = [*self.assumed, *self.warnings]
        lines += [f"Not matched: {name}" for name in self._names()]
        for one in self.skipped:
            child = f", child {one.child}" if one.child else ""
            lines.append(f"Skipped {one.place}{child}: {one.reason}")
        return lines

    def _names(self) -> list[str]:
        return [f"{name} ({why})" if why else name for name, why in self.unmatched.items()]
