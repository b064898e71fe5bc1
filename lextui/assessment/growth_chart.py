"""A child's sizes by age and the range ahead, against the norms, in the main form's words."""

import math
from dataclasses import dataclass

import numpy as np

from lextui.arrays import Floats
from lextui.assessment.assessing import Assessment, Range
from lextui.assessment.norm_tables import PERCENTILES, norms_for
from lextui.lexicon.pack import Pack

LINES = (10, 50, 90)
AXIS_STEP = 50


@dataclass(frozen=True, eq=False)
class GrowthChart:
    """There is at least one visit."""

    visits: list[tuple[float, Range]]
    """Each one's age and size."""
    ahead: tuple[float, Range] | None
    ages: Floats
    """Of the norms; empty if the main form has none."""
    lines: dict[int, Floats]
    """For each of `LINES`, the size at that percentile at each of `ages`."""
    sex: str | None
    """Whose norms the lines are."""

    @property
    def age_range(self) -> tuple[int, int]:
        """The whole months that hold every point and line."""
        points = [*self.visits, *filter(None, [self.ahead])]
        ages = [*self.ages, *(age for age, _ in points)]
        return int(min(ages)), int(max(ages)) + (max(ages) % 1 > 0 or len(ages) == 1)

    @property
    def most(self) -> int:
        """A round number above every point and line."""
        points = [*self.visits, *filter(None, [self.ahead])]
        tops = [*(size.high for _, size in points), *(line[-1] for line in self.lines.values())]
        return int(max(tops) // AXIS_STEP + 1) * AXIS_STEP


def growth_chart(
    pack: Pack, assessed: list[Assessment], sex: str | None, months: float
) -> GrowthChart | None:
    """From her assessments for so many months ahead. None if no visit has a size and an age."""
    visits = [(one.age, one.size) for one in assessed if one.size and not math.isnan(one.age)]
    if not visits:
        return None
    last = assessed[-1]
    ahead = (last.age + months, last.ahead) if last.ahead else None
    ages = pack.forms[pack.main_form].ages.astype(float)
    table, normed_sex = norms_for(pack.code, pack.main_form, sex)
    lines = {line: table[:, np.abs(PERCENTILES - line).argmin()] for line in LINES if len(ages)}
    return GrowthChart(visits, ahead, ages, lines, normed_sex)
