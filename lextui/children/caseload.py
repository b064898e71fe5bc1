"""Many children's visits, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.errors import unknown

SAME_VISIT_MONTHS = 0.5


class Answer(IntEnum):
    """What a form says about one word. Two forms of one visit merge by the larger value."""

    NOT_ASKED = 0
    NOT_SAID = 1
    """The form does not ask about understanding."""
    NEITHER = 2
    UNDERSTANDS = 3
    SAYS_ONLY = 4
    """Says without understanding, where a form records the two apart."""
    SAYS = 5


def says(answers: Ints) -> Bools:
    return answers >= Answer.SAYS_ONLY.value


def asked(answers: Ints) -> Bools:
    return answers > Answer.NOT_ASKED.value


def understands_only(answers: Ints) -> Bools:
    return np.equal(answers, Answer.UNDERSTANDS.value)


def asked_understanding(answers: Ints) -> Bools:
    """The words that are not said, and whose understanding was asked."""
    return np.equal(answers, Answer.NEITHER.value) | understands_only(answers)


@dataclass(frozen=True, eq=False)
class Caseload:
    """One row a visit, ordered by child and then by age; one column for each word of the language's pack."""

    language: str
    names: tuple[str, ...]
    child: Ints
    age: Floats
    answers: Ints

    @classmethod
    def of(cls, language: str, children: Sequence[str], ages: Floats, answers: Ints) -> "Caseload":
        """Gather visits in any order. Children keep the order in which they first appear."""
        numbers: dict[str, int] = {}
        child = np.array([numbers.setdefault(name, len(numbers)) for name in children], np.intp)
        order = np.lexsort((ages, child))
        return cls(
            language,
            tuple(numbers),
            child[order],
            ages[order],
            answers[order].astype(np.int8, copy=False),
        )

    @classmethod
    def joined(cls, parts: Sequence["Caseload"]) -> "Caseload":
        """The same name in two parts is one child."""
        children = [part.names[child] for part in parts for child in part.child]
        ages, answers = (
            np.concatenate([part.age for part in parts]),
            np.concatenate([part.answers for part in parts]),
        )
        return cls.of(parts[0].language, children, ages, answers)

    @cached_property
    def first(self) -> Ints:
        """The row of each child's first visit."""
        return np.searchsorted(self.child, np.arange(len(self.names)))

    @cached_property
    def last(self) -> Ints:
        """The row of each child's latest visit."""
        return np.searchsorted(self.child, np.arange(len(self.names)), side="right") - 1

    def visits(self, keep: Bools | Ints) -> "Caseload":
        """Only these visits, in their order. A child left with none is dropped."""
        children, child = np.unique(self.child[keep], return_inverse=True)
        names = tuple(self.names[number] for number in children)
        return Caseload(self.language, names, child, self.age[keep], self.answers[keep])

    def only(self, name: str) -> "Caseload":
        if name not in self.names:
            raise unknown("child", name, self.names)
        return self.visits(self.child == self.names.index(name))

    def replacing(self, name: str, visits: "Caseload | None") -> "Caseload":
        """With other visits for one child, or none. A new child comes last."""
        number = self.names.index(name) if name in self.names else len(self.names)
        if visits is None:
            return self.visits(self.child != number)
        start, end = np.searchsorted(self.child, [number, number + 1])
        child = np.concatenate([self.child[:start], visits.child + number, self.child[end:]])
        age = np.concatenate([self.age[:start], visits.age, self.age[end:]])
        answers = np.concatenate([self.answers[:start], visits.answers, self.answers[end:]])
        return Caseload(
            self.language,
            (*self.names[:number], name, *self.names[number + 1 :]),
            child,
            age,
            answers,
        )

    def merged(self) -> "Caseload":
        """Forms less than half a month after the first of a visit, as that one visit: the input of the models."""
        begins = np.ones(len(self.age), bool)
        opened = np.arange(len(self.age))
        for row in (
            np.flatnonzero((np.diff(self.child) == 0) & (np.diff(self.age) < SAME_VISIT_MONTHS)) + 1
        ):
            if round(self.age[row] - self.age[opened[row - 1]], 6) < SAME_VISIT_MONTHS:
                begins[row], opened[row] = False, opened[row - 1]
        if begins.all():
            return self
        starts = np.flatnonzero(begins)
        age = np.add.reduceat(self.age, starts) / np.diff(starts, append=len(self.age))
        return replace(
            self,
            child=self.child[starts],
            age=age,
            answers=np.maximum.reduceat(self.answers, starts),
        )
