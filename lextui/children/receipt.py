"""What was made of a file: all that was assumed, skipped or not matched."""

from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Options:
    """What the user may have to say about a file. Each is the command-line option of the same name."""

    language: str | None = None
    form: str | None = None
    coding: str | None = None
    dates: str | None = None
    age: float | None = None
    """In months, for the forms that have none."""


@dataclass(frozen=True)
class Skipped:
    place: str
    child: str
    reason: str


@dataclass
class Receipt:
    assumed: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    unmatched: dict[str, str] = field(default_factory=dict)
    """Each name as the file has it, and why it was not taken."""
    matched: int = 0
    lacks_saying: bool = False
    """The file records understanding alone, so nothing can be predicted from it."""

    def brief(self) -> list[str]:
        lines = [*self.assumed, *self.warnings]
        if self.unmatched:
            listed = some(
                f"{name} ({why})" if why else name for name, why in self.unmatched.items()
            )
            lines.append(f"{count(len(self.unmatched), 'word')} not matched: {listed}.")
        if self.skipped:
            listed = some(f"{one.place} ({one.reason})" for one in self.skipped)
            lines.append(f"{len(self.skipped):,} skipped: {listed}.")
        return lines

    def full(self) -> list[str]:
        unmatched = (
            f"Not matched: {name} ({why})" if why else f"Not matched: {name}"
            for name, why in self.unmatched.items()
        )
        skipped = (
            f"Skipped {one.place}{one.child and ', child '}{one.child}: {one.reason}"
            for one in self.skipped
        )
        return [*self.assumed, *self.warnings, *unmatched, *skipped]


def count(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def some(items: Iterable[str], most: int = 6) -> str:
    listed = list(items)
    return ", ".join(listed[:most]) + (
        f" and {len(listed) - most:,} more" if len(listed) > most else ""
    )
