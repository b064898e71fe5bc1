"""The next-visit benchmark's cases, and the split of children."""

import hashlib
from dataclasses import dataclass

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked, says
from lextui.children.cohort import Cohort

AGES = (5, 50)
MONTHS_AHEAD = (0.5, 12.5)
# Gaps between visits are rounded, so that one that is exactly on a limit is inside it.
GAP_DECIMALS = 6
# One child in this many is for the test, and one in this many of the rest for validation.
PARTS = 5


@dataclass(frozen=True, eq=False)
class Split:
    """Children, never visits, are divided; so all of a child's forms are on one side."""

    train: Cohort
    validation: Cohort
    test: Cohort
    seen: Cohort
    """The training and validation children, from whom a model with fixed settings learns."""


def _digest(cohort: Cohort, divisor: int, modulus: int) -> Ints:
    digests = [int(hashlib.sha256(name.encode()).hexdigest(), 16) for name in cohort.names]
    return np.array([digest // divisor % modulus for digest in digests], int)[cohort.child]


def folds(cohort: Cohort, count: int) -> Ints:
    """Each visit's fold, by its child. Of five folds, the first is the validation children."""
    return _digest(cohort, PARTS, count)


def split(cohort: Cohort) -> Split:
    """A fifth of the children for the test, and a fifth of the rest for validation.

    The SHA-256 of a child's name decides, so adding children moves nobody.
    """
    youngest, oldest = AGES
    visits = cohort.visits((cohort.age >= youngest) & (cohort.age <= oldest)).merged()
    test = _digest(visits, 1, PARTS) == 0
    validation = (folds(visits, PARTS) == 0) & ~test
    return Split(
        train=visits.visits(~test & ~validation),
        validation=visits.visits(validation),
        test=visits.visits(test),
        seen=visits.visits(~test),
    )


def visits_so_far(cohort: Cohort, rows: Ints) -> Ints:
    """How many visits each row's child has had, that one included."""
    return rows - cohort.first[cohort.child[rows]] + 1


@dataclass(frozen=True, eq=False)
class Cases:
    """Pairs of rows of a cohort. A model sees the child up to `now`, and predicts `then`."""

    cohort: Cohort
    now: Ints
    then: Ints

    def __len__(self) -> int:
        return len(self.now)

    def __getitem__(self, keep: Bools | Ints) -> "Cases":
        return Cases(self.cohort, self.now[keep], self.then[keep])

    @property
    def months(self) -> Floats:
        """The time between the two visits."""
        return self.cohort.age[self.then] - self.cohort.age[self.now]

    @property
    def visits(self) -> Ints:
        """How many visits the model can see."""
        return visits_so_far(self.cohort, self.now)

    @property
    def candidates(self) -> Bools:
        """The words asked at both visits, and not said at the first."""
        now = self.cohort.answers[self.now]
        then = self.cohort.answers[self.then]
        return asked(now) & asked(then) & ~says(now)

    @property
    def said(self) -> Bools:
        """The words said at the second visit."""
        return says(self.cohort.answers[self.then])


def cases(cohort: Cohort, reach: int = 1) -> Cases:
    """Each visit with each of the child's next `reach` visits, if there is a word to predict."""
    rows = np.arange(len(cohort.age))
    steps = range(1, reach + 1)
    now = np.concatenate([rows[:-step] for step in steps])
    then = np.concatenate([rows[step:] for step in steps])
    pairs = Cases(cohort, now, then)
    months = pairs.months.round(GAP_DECIMALS)
    shortest, longest = MONTHS_AHEAD
    same_child = cohort.child[now] == cohort.child[then]
    pairs = pairs[same_child & (months >= shortest) & (months <= longest)]
    return pairs[np.flatnonzero(pairs.candidates.any(axis=1))]
