"""The next-visit benchmark's cases, and the split of children."""

import hashlib
from dataclasses import dataclass

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked, says
from lextui.children.cohort import Cohort

AGES = (5, 50)
MONTHS_AHEAD = (0.5, 12.5)


@dataclass(frozen=True, eq=False)
class Split:
    """Children, never visits, are divided; so all of a child's forms are on one side."""

    train: Cohort
    validation: Cohort
    test: Cohort
    seen: Cohort
    """The training and validation children together, from whom a model with fixed settings learns."""


def _digest(cohort: Cohort, divisor: int, modulus: int) -> Ints:
    digests = [int(hashlib.sha256(name.encode()).hexdigest(), 16) for name in cohort.names]
    return np.array([digest // divisor % modulus for digest in digests], int)[cohort.child]


def folds(cohort: Cohort, count: int) -> Ints:
    """Each visit's fold, by its child. Of five folds, the first is the validation children."""
    return _digest(cohort, 5, count)


def split(cohort: Cohort) -> Split:
    """A fifth of the children for the test and a fifth of the rest for validation, by the SHA-256 of their names."""
    visits = cohort.visits((cohort.age >= AGES[0]) & (cohort.age <= AGES[1])).merged()
    test = _digest(visits, 1, 5) == 0
    validation = (folds(visits, 5) == 0) & ~test
    return Split(*map(visits.visits, (~test & ~validation, validation, test, ~test)))


@dataclass(frozen=True, eq=False)
class Cases:
    """Pairs of rows of a cohort. A model sees the child up to `now`, and predicts the visit at `then`."""

    cohort: Cohort
    now: Ints
    then: Ints

    def __len__(self) -> int:
        return len(self.now)

    def __getitem__(self, keep: Bools | Ints) -> "Cases":
        return Cases(self.cohort, self.now[keep], self.then[keep])

    @property
    def months(self) -> Floats:
        return self.cohort.age[self.then] - self.cohort.age[self.now]

    @property
    def visits(self) -> Ints:
        """How many visits the model can see."""
        return self.now - self.cohort.first[self.cohort.child[self.now]] + 1

    @property
    def candidates(self) -> Bools:
        """The words asked at both visits, and not said at the first."""
        now, then = self.cohort.answers[self.now], self.cohort.answers[self.then]
        return asked(now) & asked(then) & ~says(now)

    @property
    def said(self) -> Bools:
        return says(self.cohort.answers[self.then])


def cases(cohort: Cohort, reach: int = 1) -> Cases:
    """Each visit with the child's next; with a larger `reach`, also with that many later ones, for training."""
    now = np.concatenate(
        [np.arange(max(len(cohort.age) - step, 0)) for step in range(1, reach + 1)]
    )
    then = np.concatenate([np.arange(step, len(cohort.age)) for step in range(1, reach + 1)])
    pairs = Cases(cohort, now, then)
    months = pairs.months.round(6)
    pairs = pairs[
        (cohort.child[now] == cohort.child[then])
        & (months >= MONTHS_AHEAD[0])
        & (months <= MONTHS_AHEAD[1])
    ]
    return pairs[np.flatnonzero(pairs.candidates.any(axis=1))]
