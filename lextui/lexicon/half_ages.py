"""The age at which half of children say a word."""

from typing import Literal, NamedTuple

import numpy as np

from lextui.arrays import Floats, Ints


class HalfAge(NamedTuple):
    """Half of children say a word, or so many, `at` this age or `before` or `after` the norms'."""

    months: int
    when: Literal["at", "before", "after"]


def half_age(ages: Ints, shares: Floats) -> HalfAge | None:
    """Where the rising curve that best fits the shares reaches a half. None without any shares.

    One month's noise does not move it:

    >>> half_age(np.arange(12, 18), np.array([0.1, 0.55, 0.3, 0.4, 0.6, 0.8]))
    HalfAge(months=16, when='at')
    """
    known = ~np.isnan(shares)
    if not known.any():
        return None
    ages = ages[known]
    # An isotonic regression crosses a level where the running sum of the differences is lowest.
    below = int(np.argmin([0, *np.cumsum(shares[known] - 0.5)]))
    if below == len(ages):
        return HalfAge(int(ages[-1]), "after")
    return HalfAge(int(ages[below]), "at" if below else "before")
