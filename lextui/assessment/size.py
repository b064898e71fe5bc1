"""How many words of a whole form a child says, from the words that were asked."""

from typing import NamedTuple

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.assessment.curves import ABILITIES, Curves
from lextui.children.answers import asked, says

# The middle 80% of a normal distribution lies within so many standard deviations.
MIDDLE_80 = 1.2816
# It keeps the deviation finite where no word is in doubt.
LEAST_INFORMATION = 0.25


class Sizes(NamedTuple):
    """For each visit, a number of words and its 80% range."""

    size: Ints
    low: Ints
    high: Ints


def estimate_sizes(curves: Curves, answers: Ints, age: Floats, words: Ints) -> Sizes:
    """Of these `words`: those said, and as many of the unasked ones as her ability suggests.

    Where all of them were asked, it is their count, and the range is that one number.
    """
    found = np.tile(says(answers[:, words]).sum(axis=1), (3, 1))
    rows = np.flatnonzero(~asked(answers[:, words]).all(axis=1))
    if len(rows):
        found[:, rows] = Evidence(curves, answers[rows], age[rows], words).sizes(curves.slack)
    return Sizes(*found)


class Evidence:
    """What some visits' answers say of the `words` that were not asked."""

    def __init__(self, curves: Curves, answers: Ints, age: Floats, words: Ints) -> None:
        posterior = curves.posterior(answers, age)
        self._ability = posterior @ ABILITIES
        self._variance = (posterior @ ABILITIES**2 - self._ability**2).clip(0)
        unasked = ~asked(answers[:, words])
        chances = curves.chances[words]
        self._expected = says(answers[:, words]).sum(axis=1, keepdims=True) + unasked @ chances
        information = _at(unasked @ (chances * (1 - chances)), self._ability)
        self._by_chance = 1 / (information + LEAST_INFORMATION)

    def sizes(self, slack: Floats) -> Sizes:
        """The sizes at her ability, and at the two ends of its range."""
        widening, departure = slack
        deviation = np.sqrt(widening**2 * self._variance + departure**2 + self._by_chance)
        abilities = [self._ability + side * MIDDLE_80 * deviation for side in (0, -1, 1)]
        return Sizes(*np.round([_at(self._expected, one) for one in abilities]).astype(int))


def _at(rows: Floats, ability: Floats) -> Floats:
    """Each row's value at its own ability, between the points of the grid."""
    place = np.interp(ability, ABILITIES, np.arange(len(ABILITIES)))
    left = np.minimum(place.astype(int), len(ABILITIES) - 2)
    visit = np.arange(len(rows))
    share = place - left
    values: Floats = (1 - share) * rows[visit, left] + share * rows[visit, left + 1]
    return values
