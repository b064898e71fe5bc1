"""Many children's visits in one language, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked
from lextui.children.records import LIST, PLAN_CHECK, Child, answers_of, languages_of

SAME_VISIT_MONTHS = 0.5
# So that 18.7 - 18.2 is half a month, and not a hair less.
_AGE_DECIMALS = 6


@dataclass(frozen=True, eq=False)
class Cohort:
    """One row a visit, by child and then by age; one column for each word of the language."""

    language: str
    names: tuple[str, ...]
    child: Ints
    """For each visit, a place in `names`."""
    age: Floats
    answers: Ints
    listed: Bools
    """Whether a visit only lists words, so that its every "no" is assumed."""

    @classmethod
    def of(
        cls,
        language: str,
        children: Sequence[str],
        ages: Floats,
        answers: Ints,
        listed: Bools | None = None,
    ) -> "Cohort":
        """From visits in any order. Children keep the order in which they first appear."""
        numbers: dict[str, int] = {}
        child = np.array([numbers.setdefault(name, len(numbers)) for name in children], np.intp)
        order = np.lexsort((ages, child))
        answers = answers[order].astype(np.int8, copy=False)
        listed = np.zeros(len(order), bool) if listed is None else listed[order]
        return cls(language, tuple(numbers), child[order], ages[order], answers, listed)

    @classmethod
    def of_children(cls, children: Sequence[Child]) -> "Cohort":
        """The visits of these records, which must all be in one language.

        A check of a plan's words has the other answers of the visit before it.
        """
        [language] = languages_of(children)
        visits = [visit for child in children for visit in child.visits]
        cohort = cls(
            language=language,
            names=tuple(child.name for child in children),
            child=np.repeat(np.arange(len(children)), [len(child.visits) for child in children]),
            age=np.array([visit.age for visit in visits], float),
            answers=answers_of(visits),
            listed=np.array([visit.form == LIST for visit in visits]),
        )
        cohort._fill(np.array([visit.form == PLAN_CHECK for visit in visits]))
        return cohort

    def _fill(self, is_check: Bools) -> None:
        """Not where a real visit follows soon, into which merging would bring the old answers."""
        for row in np.flatnonzero(is_check):
            later = slice(row + 1, self.last[self.child[row]] + 1)
            is_soon = self.age[later] - self.age[row] < SAME_VISIT_MONTHS
            if row > self.first[self.child[row]] and not (is_soon & ~is_check[later]).any():
                answers = self.answers[row]
                np.copyto(answers, self.answers[row - 1], where=~asked(answers))
                self.listed[row] = self.listed[row - 1]

    @classmethod
    def measured(cls, children: Sequence[Child], language: str) -> "Cohort":
        """The merged visits that tell of these children's sizes in a language."""
        return cls.of_children([child.measured(language) for child in children]).merged()

    @classmethod
    def in_language(cls, children: Sequence[Child], language: str) -> "Cohort":
        """The visits in this language of these records, each of which has one."""
        return cls.of_children([child.in_language(language) for child in children])

    @classmethod
    def in_other_languages(cls, children: Sequence[Child], language: str) -> list["Cohort"]:
        """A cohort for each other language in which any of these records has a visit."""
        return [
            cls.in_language([child for child in children if other in child.languages], other)
            for other in languages_of(children)
            if other != language
        ]

    @classmethod
    def joined(cls, parts: Sequence["Cohort"]) -> "Cohort":
        """The visits of several cohorts. The same name in two of them is one child."""
        children = [part.names[child] for part in parts for child in part.child]
        ages = np.concatenate([part.age for part in parts])
        answers = np.concatenate([part.answers for part in parts])
        listed = np.concatenate([part.listed for part in parts])
        return cls.of(parts[0].language, children, ages, answers, listed)

    @cached_property
    def first(self) -> Ints:
        """The row of each child's first visit."""
        return np.searchsorted(self.child, np.arange(len(self.names)))

    @cached_property
    def last(self) -> Ints:
        """The row of each child's latest visit."""
        return np.searchsorted(self.child, np.arange(len(self.names)), side="right") - 1

    def visits(self, keep: Bools | Ints) -> "Cohort":
        """Only these visits, in their order. A child left with none is dropped."""
        children, child = np.unique(self.child[keep], return_inverse=True)
        names = tuple(self.names[number] for number in children)
        return Cohort(
            self.language, names, child, self.age[keep], self.answers[keep], self.listed[keep]
        )

    def merged(self) -> "Cohort":
        """The models' input: a form joins a visit that began less than half a month before."""
        begins = np.ones(len(self.age), bool)
        opened = np.arange(len(self.age))
        close = (np.diff(self.child) == 0) & (np.diff(self.age) < SAME_VISIT_MONTHS)
        for row in np.flatnonzero(close) + 1:
            months_open = round(self.age[row] - self.age[opened[row - 1]], _AGE_DECIMALS)
            if months_open < SAME_VISIT_MONTHS:
                begins[row] = False
                opened[row] = opened[row - 1]
        if begins.all():
            return self
        starts = np.flatnonzero(begins)
        listed = np.maximum.reduceat(self.listed, starts)
        mean_age = np.add.reduceat(self.age, starts) / np.diff(starts, append=len(self.age))
        # A diary adds up, so its words are those of its latest day.
        age = np.where(listed, np.maximum.reduceat(self.age, starts), mean_age)
        answers = np.maximum.reduceat(self.answers, starts)
        return replace(self, child=self.child[starts], age=age, answers=answers, listed=listed)
