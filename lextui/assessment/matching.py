"""Pair words that a child is equally likely to learn, so that one can be the other's control."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from lextui.arrays import Bools, Floats
from lextui.lexicon.categories import describe
from lextui.lexicon.pack import Pack

# A drawn pair is of one word class, and differs by no more than this in chance and in length.
WIDEST_CHANCE_GAP = 0.05
WIDEST_LENGTH_GAP = 1
# Among the words that fit, a gap of this much in chance is as bad as a phoneme of length, or as
# another category. Another class, which only a pinned word's control may have, is worse.
CHANCE_UNIT = 0.02
OTHER_CLASS = 10


class _Likeness(NamedTuple):
    """Of each word to each other word."""

    cost: Floats
    """Of their differences in length, category and class."""
    fits: Bools
    spoken_alike: Bools


@cache
def _likeness(pack: Pack) -> _Likeness:
    def same(names: Iterable[str]) -> Bools:
        numbers = np.unique(list(names), return_inverse=True)[1]
        return np.equal(numbers[:, None], numbers)

    length = np.array([word.length for word in pack.words])
    length_gap = np.abs(length[:, None] - length)
    same_class = same(describe(word.category).word_class for word in pack.words)
    same_category = same(word.category for word in pack.words)
    spoken_alike = same(word.spoken.casefold() for word in pack.words)
    cost = length_gap + ~same_category + OTHER_CLASS * ~same_class
    fits = same_class & (length_gap <= WIDEST_LENGTH_GAP)
    return _Likeness(np.where(spoken_alike, np.inf, cost), fits, spoken_alike)


class Matcher:
    """Hands out each word once. Two senses of a word never both stand: one teaches the other."""

    def __init__(self, pack: Pack, chance: Floats, free: Bools) -> None:
        self._likeness = _likeness(pack)
        self._chance = chance
        self._free = free & ~np.isnan(chance)

    def take(self, word: int) -> None:
        """Keep a word, and any that is spoken alike, out of further pairs."""
        self._free &= ~self._likeness.spoken_alike[word]

    def _nearest(self, word: int, among: Bools, must_fit: bool) -> int | None:
        chance_gap = np.abs(self._chance - self._chance[word])
        allowed = self._free & among
        if must_fit:
            allowed &= self._likeness.fits[word] & (chance_gap <= WIDEST_CHANCE_GAP)
        cost = np.where(allowed, chance_gap / CHANCE_UNIT + self._likeness.cost[word], np.inf)
        nearest = int(cost.argmin())
        return nearest if cost[nearest] < np.inf else None

    def control_for(self, word: int) -> int | None:
        """The word that is most like a pinned one. None only if no word is left."""
        anywhere = np.ones_like(self._free)
        control = self._nearest(word, anywhere, must_fit=True)
        if control is None:
            control = self._nearest(word, anywhere, must_fit=False)
        if control is not None:
            self.take(control)
        return control

    def pairs(self, among: Bools) -> Iterator[tuple[int, int]]:
        """The likeliest word that has a match, with its nearest; then the next, and so on."""
        for word in np.argsort(-self._chance, kind="stable").tolist():
            if not (self._free[word] and among[word]):
                continue
            other = self._nearest(word, among, must_fit=True)
            if other is not None:
                self.take(word)
                self.take(other)
                yield word, other
