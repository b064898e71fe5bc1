"""A plan: words to teach, each beside a matched word that is left alone."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

LONGEST_MONTHS = 12


class PlannedWord(NamedTuple):
    """A word, and its chances on the day of the plan."""

    word: str
    chance: float
    """That she says it within the plan's months, untaught."""
    by_month: tuple[float, ...]
    """The same within 1 to 12 months, since the next visit may come at any time."""

    def chance_within(self, months: float) -> float:
        """On a straight line between the whole months."""
        return float(np.interp(months, range(len(self.by_month) + 1), [0, *self.by_month]))


class Pair(NamedTuple):
    """A target and its control."""

    target: PlannedWord
    control: PlannedWord
    drawn: bool
    """Whether a draw made the target the target. A pinned word was chosen, so it proves less."""


@dataclass(frozen=True, slots=True)
class Plan:
    """One child's, in one language."""

    language: str
    date: datetime.date
    age: float
    """At her last visit before the plan, from which the chances count."""
    months: float
    pairs: tuple[Pair, ...]

    @property
    def targets(self) -> list[str]:
        """The words to teach."""
        return [pair.target.word for pair in self.pairs]

    @property
    def controls(self) -> list[str]:
        """The words to leave alone."""
        return [pair.control.word for pair in self.pairs]

    def as_json(self) -> dict[str, Any]:
        """As a profile holds it."""
        pairs = [
            {"target": target._asdict(), "control": control._asdict(), "drawn": drawn}
            for target, control, drawn in self.pairs
        ]
        return {
            "language": self.language,
            "date": self.date.isoformat(),
            "age_months": self.age,
            "months": self.months,
            "pairs": pairs,
        }

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Plan":
        """What `as_json` gave. A field that is missing or of the wrong kind raises."""
        pairs = [
            Pair(_word(pair["target"]), _word(pair["control"]), pair["drawn"] is True)
            for pair in fields["pairs"]
        ]
        date = datetime.date.fromisoformat(fields["date"])
        age = float(fields["age_months"])
        return cls(fields["language"], date, age, float(fields["months"]), tuple(pairs))


def one_a_visit(plans: Iterable[Plan]) -> tuple[Plan, ...]:
    """Oldest first. Of two in one language from the same visit, the first given stays."""
    kept: dict[tuple[float, str], Plan] = {}
    for plan in plans:
        kept.setdefault((plan.age, plan.language), plan)
    return tuple(kept[key] for key in sorted(kept) if kept[key].pairs)


def _word(fields: dict[str, Any]) -> PlannedWord:
    chance, *by_month = map(float, [fields["chance"], *fields["by_month"]])
    if not all(0 <= one <= 1 for one in [chance, *by_month]):
        raise ValueError("a chance from 0 to 1 was expected")
    return PlannedWord(fields["word"], chance, tuple(by_month))
