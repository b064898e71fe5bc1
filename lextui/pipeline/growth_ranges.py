"""Fit the regressions of `assessment/ahead.py` on Wordbank's repeat visits."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

import numpy as np
from scipy.optimize import minimize

from lextui.arrays import Bools, Floats, Ints
from lextui.assessment.ahead import Course, Weights
from lextui.assessment.curves import Curves
from lextui.children.answers import asked
from lextui.children.cohort import Cohort
from lextui.lexicon.pack import Pack
from lextui.prediction.cases import Cases, cases

QUANTILES = np.array([[0.5], [0.1], [0.9]])
# A visit is paired with so many later ones, so that long gaps are seen too.
REACH = 3
# A later visit shows the size only if it asks at least this share of the main form.
LEAST_ASKED = 0.5
# A study counts as its number of pairs to this power, so that the two largest do not decide all.
BALANCE = 0.5
# The corner of the quantile loss is rounded over this many log odds.
ROUNDING = 0.02
RIDGE = 0.02


@dataclass(frozen=True, eq=False)
class Pairs:
    """Pairs of visits, one row each."""

    features: Floats
    gain: Floats
    study: Ints

    def __getitem__(self, keep: Bools) -> "Pairs":
        return Pairs(*(getattr(self, one.name)[keep] for one in fields(self)))

    @classmethod
    def joined(cls, parts: Iterable["Pairs"]) -> "Pairs":
        """All of them."""
        columns = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(*map(np.concatenate, columns))


def telling_pairs(visits: Cohort, pack: Pack, reach: int) -> Cases:
    """Those whose later visit shows the size."""
    pairs = cases(visits, reach)
    share = asked(visits.answers[pairs.then, : pack.main_count]).mean(axis=1)
    return pairs[share >= LEAST_ASKED]


def studies_of(pairs: Cases) -> Ints:
    """The start of each child's name, so that a bilingual study is one in both its languages."""
    studies = np.array([name.partition(":")[0] for name in pairs.cohort.names])
    found: Ints = studies[pairs.cohort.child[pairs.now]]
    return found


def pairs_of(visits: Cohort, pack: Pack, curves: Curves) -> Pairs:
    """One language's."""
    course = Course(visits, pack, curves)
    pairs = telling_pairs(visits, pack, REACH)
    return Pairs(
        features=course.features(pairs.now, pairs.months),
        gain=course.level[pairs.then] - course.level[pairs.now],
        study=studies_of(pairs),
    )


def fit_weights(pairs: Pairs) -> Weights:
    """Those with the least quantile loss."""
    _, study, sizes = np.unique(pairs.study, return_inverse=True, return_counts=True)
    share = sizes[study] ** (BALANCE - 1)
    share /= share.sum()
    features = pairs.features

    def loss_and_slope(flat: Floats) -> tuple[float, Floats]:
        gains = Weights(*flat.reshape(3, -1)).gains(features)
        error = pairs.gain - gains
        size = np.hypot(error, ROUNDING)
        loss = (size / 2 + (QUANTILES - 0.5) * error) @ share
        pull = -(error / size / 2 + QUANTILES - 0.5) * share
        median, low, high = gains
        by_log = [pull.sum(axis=0) * median, pull[1] * (low - median), pull[2] * (high - median)]
        return loss.sum() + RIDGE * flat @ flat / 2, (by_log @ features).ravel() + RIDGE * flat

    found = minimize(loss_and_slope, np.zeros(3 * features.shape[1]), jac=True, method="L-BFGS-B")
    return Weights(*found.x.reshape(3, -1))
