"""Which ages and sizes the growth chart shows, in the room that it has."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from lextui.arrays import Floats
from lextui.assessment.growth_chart import GrowthChart
from lextui.tui.widgets.plot import Numbers

# With fewer rows, the chart is scaled to the child and not to the norms.
ROWS_FOR_NORMS = 10
# So is a child whose words would fill less than this share of the norms' height.
LEAST_SHARE = 0.3
MARGIN_MONTHS = 0.5
SHORTEST_SPAN = 10


@dataclass(frozen=True)
class Scale:
    """The ends of each axis fall in the middle of its first and last cell."""

    first: float
    last: float
    least: int
    most: int
    columns: int
    rows: int

    def across(self, ages: Numbers) -> Floats:
        """In cells from the left."""
        share: Floats = (np.asarray(ages, float) - self.first) / (self.last - self.first)
        return share * (self.columns - 1) + 0.5

    def down(self, sizes: Numbers) -> Floats:
        """In cells from the top."""
        share: Floats = (self.most - np.asarray(sizes, float)) / (self.most - self.least)
        return share * (self.rows - 1) + 0.5

    def cell(self, age: float, size: float) -> tuple[int, int]:
        """Its column and row."""
        return int(self.across([age])[0]), int(self.down([size])[0])


def fitted(chart: GrowthChart, columns: int, rows: int) -> tuple[GrowthChart, Scale]:
    """The visits to show, and their scale.

    Her earliest visits are left out for as long as two of clearly different size share a row.
    """
    scale = _around_the_child(chart, columns, rows)
    if rows >= ROWS_FOR_NORMS and scale.most >= LEAST_SHARE * chart.most:
        return chart, Scale(*chart.age_range, 0, chart.most, columns, rows)
    while len(chart.visits) > 2 and _hides_a_step(chart, scale):
        chart = replace(chart, visits=chart.visits[1:])
        scale = _around_the_child(chart, columns, rows)
    return chart, scale


def _around_the_child(chart: GrowthChart, columns: int, rows: int) -> Scale:
    points = [*chart.visits, *filter(None, [chart.ahead])]
    least = 0 if rows >= ROWS_FOR_NORMS else min(size.low for _, size in points)
    most = max(least + SHORTEST_SPAN, *(size.high for _, size in points))
    first = points[0][0] - MARGIN_MONTHS
    return Scale(first, max(points[-1][0], first + 1), least, most, columns, rows)


def _hides_a_step(chart: GrowthChart, scale: Scale) -> bool:
    heights = scale.down([size.size for _, size in chart.visits])
    return any(
        int(one) == int(other) and abs(one - other) > 0.5 for one, other in pairwise(heights)
    )
