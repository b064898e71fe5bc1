"""What changed between a child's last two visits."""

from typing import NamedTuple

import numpy as np

from lextui.assessment.ahead import LONGEST_HISTORY, Course, built_in_weights
from lextui.assessment.assessing import Assessment, Range
from lextui.children.cohort import SAME_VISIT_MONTHS, Cohort


class Progress(NamedTuple):
    """From the visit before her last to her last. Both have a size and an age."""

    months: float
    words_a_month: float
    percentile_change: float | None
    expected: Range | None
    """The forecast from the earlier visit, for the time that really passed. None past a year."""
    reached: Range

    @property
    def fell_below(self) -> bool:
        """Whether she is under the range, as one child in ten is. An estimate must be wholly."""
        return self.expected is not None and self.reached.high < self.expected.low

    @property
    def rose_above(self) -> bool:
        """Whether she is over it."""
        return self.expected is not None and self.reached.low > self.expected.high


def progress(visits: Cohort, assessed: list[Assessment]) -> list[Progress | None]:
    """For each child of these merged visits; None where her last two cannot be compared."""
    before = np.maximum(visits.last - 1, visits.first)
    months = visits.age[visits.last] - visits.age[before]
    children = np.flatnonzero(months >= SAME_VISIT_MONTHS)
    forecasts = Course.of(visits).ahead(before[children], months[children], built_in_weights())
    found: list[Progress | None] = [None] * len(visits.names)
    for child, forecast in zip(children.tolist(), np.transpose(forecasts).tolist(), strict=True):
        then = assessed[before[child]]
        now = assessed[visits.last[child]]
        if then.size is None or now.size is None:
            continue
        gap = float(months[child])
        change = None
        if then.percentile and now.percentile:
            change = now.percentile.value - then.percentile.value
        expected = Range(*forecast) if gap <= LONGEST_HISTORY else None
        pace = (now.size.size - then.size.size) / gap
        found[child] = Progress(gap, pace, change, expected, now.size)
    return found
