"""The size of a vocabulary some months ahead, with its 80% range.

Three regressions, which all languages share, give the median gain and how far the 10th and 90th
percentiles lie from it. They work on the log odds of the share of the form that is said.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.assessment.curves import ABILITIES, Curves, curves_of
from lextui.assessment.size import Sizes, estimate_sizes
from lextui.children.ages import OLDEST
from lextui.children.answers import says
from lextui.children.cohort import Cohort
from lextui.lexicon.folders import PACKS
from lextui.lexicon.pack import Pack, load_pack
from lextui.tables.output import write_by_key

FILE = "ahead.json"
# So many words are added at both ends, so that the first few are no leap in log odds.
CUSHION = 4
# In log odds. It keeps a ratio of two gains finite.
SMALL_GAIN = 0.3
# In log odds a month. A late talker goes on learning past the age at which the norms end.
PACE_BEYOND_NORMS = 0.2
# A shorter time since the visit before shows the parent's mood more than the child's pace.
SHORTEST_HISTORY = 0.9
LONGEST_HISTORY = 12.5
# The features are held to the ranges that the repeat visits span.
AGES = (8, 36)
STANDINGS = (-4, 3)
MOST_UNSTEADY = 0.8
LEVELS = (-5.2, 4)


@dataclass(frozen=True, eq=False)
class Weights:
    """For the logs of the median gain, of the reach below it, and of the reach above it."""

    median: Floats
    below: Floats
    above: Floats

    def gains(self, features: Floats) -> Floats:
        """Rows of the median gain, its 10th percentile and its 90th."""
        median = np.exp(features @ self.median)
        low = median - np.exp(features @ self.below)
        return np.array([median, low, median + np.exp(features @ self.above)])

    def save(self, folder: Path) -> None:
        """Write them into the folder of the packs."""
        write_by_key({key: row.round(4).tolist() for key, row in vars(self).items()}, folder / FILE)


@cache
def built_in_weights() -> Weights:
    """Those fitted on Wordbank's repeat visits."""
    stored = json.loads((PACKS / FILE).read_bytes())
    return Weights(**{key: np.array(row) for key, row in stored.items()})


class Course:
    """The visits of some children in one language, as the regressions see them."""

    def __init__(self, visits: Cohort, pack: Pack, curves: Curves) -> None:
        self.visits = visits
        self._curves = curves
        self._words = pack.main_count
        self.sizes = estimate_sizes(curves, visits.answers, visits.age, np.arange(self._words))
        self.level = self._level_of(self.sizes.size)

    @classmethod
    def of(cls, visits: Cohort) -> "Course":
        """In a built-in language."""
        return cls(visits, load_pack(visits.language), curves_of(visits.language))

    def _level_of(self, size: Ints | Floats) -> Floats:
        level: Floats = np.log((size + CUSHION) / (self._words - size + CUSHION))
        return level

    def _size_at(self, level: Floats) -> Ints:
        size = (self._words + 2 * CUSHION) / (1 + np.exp(-level)) - CUSHION
        return np.array(np.round(size).clip(0, self._words), int)

    def _usual_level(self, age: Floats) -> Floats:
        curves = self._curves
        sizes = curves.chances[: self._words].sum(axis=0)
        level = self._level_of(np.interp(curves.usual_at(age), ABILITIES, sizes))
        beyond = age - age.clip(curves.ages[0], curves.ages[-1])
        usual: Floats = np.maximum(level + PACE_BEYOND_NORMS * beyond, LEVELS[0])
        return usual

    def usual_gain(self, rows: Ints, months: Floats) -> Floats:
        """That of the language's average child, from the age of each of these visits."""
        age = self.visits.age[rows]
        return self._usual_level(age + months) - self._usual_level(age)

    def _visit_before(self) -> Ints:
        """For each visit, the child's latest that is long enough before it; or else itself."""
        visits = self.visits
        # One rising line for all: each child has a stretch of it, and no age is past its middle.
        timeline = 4 * OLDEST * visits.child + np.nan_to_num(visits.age, nan=2 * OLDEST)
        before = np.searchsorted(timeline, timeline - SHORTEST_HISTORY, side="right") - 1
        usable = (before >= 0) & (timeline - timeline[before] <= LONGEST_HISTORY)
        usable &= ~visits.listed[before]
        return np.where(usable, before, np.arange(len(before)))

    def features(self, rows: Ints, months: Floats) -> Floats:
        """One row for each of these visits, looking so many months ahead.

        The bare numbers bring each feature to a scale of about 1.
        """
        age = self.visits.age[rows]
        level = self.level[rows].clip(*LEVELS) / 3
        older = (age.clip(*AGES) - 22) / 8
        standing = (self.level[rows] - self._usual_level(age)).clip(*STANDINGS) / 2
        time = np.log(months / 3)
        usual_gain = self.usual_gain(rows, months)
        usual_pace = np.log((usual_gain + SMALL_GAIN) / (months / 3 + SMALL_GAIN))
        columns = [
            *(np.ones(len(rows)), time, level, level**2, older, older**2, standing),
            *(time * level, usual_pace, *self._history(rows)),
        ]
        return np.column_stack(columns)

    def _history(self, rows: Ints) -> tuple[Floats, Floats]:
        """Whether there is an earlier visit, and how far her gain since was from the usual one.

        Steady growth makes the next gain surer. Whether it was fast or slow tells nothing that her
        size and age do not.
        """
        before = self._visit_before()[rows]
        gap = self.visits.age[rows] - self.visits.age[before]
        surprise = self.level[rows] - self.level[before] - self.usual_gain(before, gap)
        unsteadiness = np.abs(surprise) / np.sqrt(np.maximum(gap, SHORTEST_HISTORY))
        return 3 * np.sign(gap), 4 * unsteadiness.clip(max=MOST_UNSTEADY)

    def sizes_after(self, rows: Ints, gains: Floats) -> Sizes:
        """From rows such as `Weights.gains` gives. No size is below the low end of today's.

        Any doubt about today's size widens the range, as an error that is independent of the gain.
        """
        median, low, high = gains
        doubt = (self._level_of(self.sizes.high) - self._level_of(self.sizes.low))[rows] / 2
        ends = [median - np.hypot(median - low, doubt), median + np.hypot(high - median, doubt)]
        sizes = self._size_at(self.level[rows] + np.array([median, *ends]))
        return Sizes(*np.maximum(sizes, self.sizes.low[rows]))

    def ahead(self, rows: Ints, months: Floats, weights: Weights) -> Sizes:
        """The sizes so many months after these visits."""
        return self.sizes_after(rows, weights.gains(self.features(rows, months)))

    def ahead_of_each(self, months: float) -> Sizes:
        """For every visit. One at which nothing was learned never raises the forecast."""
        rows = np.arange(len(self.level))
        known = np.flatnonzero(~np.isnan(self.visits.age))
        found = np.zeros((3, len(rows)), int)
        found[:, known] = self.ahead(known, np.full(len(known), months), built_in_weights())
        for row in np.flatnonzero(self._learned_nothing()):
            found[:, row] = np.minimum(found[:, row], found[:, row - 1])
        return Sizes(*found)

    def _learned_nothing(self) -> Bools:
        """The visits at which no word is said that was not said at an earlier one."""
        visits = self.visits
        said = says(visits.answers)
        found = np.zeros(len(said), bool)
        follows_a_form = (np.diff(visits.child) == 0) & ~visits.listed[:-1]
        for row in np.flatnonzero(follows_a_form) + 1:
            earlier = said[visits.first[visits.child[row]] : row].any(axis=0)
            found[row] = not (said[row] & ~earlier).any()
        return found
