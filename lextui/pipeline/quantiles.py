"""Smooth quantiles of vocabulary size by age."""

import numpy as np
from scipy.optimize import isotonic_regression

from lextui.arrays import Floats, Ints
from lextui.lexicon.pack import QUANTILES

# A figure from fewer children than this would be noise, and close to publishing their rows.
FEWEST_CHILDREN = 10
FEWEST_AGES = 4
SMOOTHING_MONTHS = 1.5


def size_quantiles(
    ages: Floats, sizes: Ints, most_words: int, shares: Floats = QUANTILES
) -> tuple[Ints, Floats]:
    """Consecutive months, and for each the sizes at these quantiles, made to rise with age.

    Both are empty if too few months have enough children.
    """
    month_of_form = np.floor(ages).astype(int)
    months, children = np.unique(month_of_form, return_counts=True)
    enough = children >= FEWEST_CHILDREN
    months = months[enough]
    children = children[enough]
    if len(months) < FEWEST_AGES:
        return np.empty(0, int), np.empty((0, len(QUANTILES)), np.float32)

    # By Weibull's method, a new child falls below the sample's 10th percentile one time in ten.
    of_months = (sizes[month_of_form == month] for month in months)
    observed = np.array([np.quantile(one, shares, method="weibull") for one in of_months])
    span = np.arange(months[0], months[-1] + 1)
    smooth = np.array([local_line(months - month, observed, children) for month in span])
    rising = [isotonic_regression(curve).x for curve in smooth.T]
    # Each quantile is smoothed alone, so two curves can cross.
    uncrossed = np.sort(rising, axis=0).T
    return span, uncrossed.clip(0, most_words).round(1).astype(np.float32)


def local_line(months_away: Ints, observed: Floats, children: Ints) -> Floats:
    """Each quantile at 0 months away, on a straight line weighted by nearness and by children."""
    nearness = np.exp(-0.5 * (months_away / SMOOTHING_MONTHS) ** 2)
    # polyfit squares its weights.
    weights = np.sqrt(children * nearness)
    intercepts: Floats = np.polyfit(months_away, observed, deg=1, w=weights)[-1]
    return intercepts
