"""The settings of a sweep, ranked and tested by one measure."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from lextui.arrays import Bools, Floats
from lextui.simulation.measures import CategoryMeasure, Measures
from lextui.simulation.statistics import SIGNIFICANT, Analysis
from lextui.simulation.sweep import Sweep

MeasureName: TypeAlias = Literal["mean k/N", "k/N"] | CategoryMeasure
MEASURE_NAMES: tuple[MeasureName, ...] = ("mean k/N", "k/N", "persistence", "burstiness")
# Settings that agree to so many digits share a rank.
RANKED_DIGITS = 3


@dataclass(frozen=True)
class Criterion:
    """A measure that gives one number for each run."""

    measure: MeasureName = "mean k/N"
    level: int = 0
    """A place in `LEVELS`, for the measure k/N."""

    @property
    def category_measure(self) -> CategoryMeasure | None:
        """The measure, unless it is one of coverage."""
        if self.measure == "persistence" or self.measure == "burstiness":
            return self.measure
        return None

    def of(self, measures: Measures) -> Floats:
        """The number for each of the orders that were measured."""
        if self.category_measure:
            return measures.named(self.category_measure)
        if self.measure == "k/N":
            return measures.explored[..., self.level]
        mean: Floats = measures.explored.mean(axis=-1)
        return mean

    def merit(self, sweep: Sweep, analysis: Analysis | None) -> Floats:
        """For each setting, the share of the settings that do no better: 1 for the best.

        Lower is better; but with an analysis, a measure of categories should be near children's.
        """
        cost = self.of(sweep.mean)
        if analysis and self.category_measure:
            _, cost = analysis.distances(self.category_measure)
        cost = cost.round(RANKED_DIGITS)
        merit: Floats = np.mean(cost[:, None] <= cost, axis=1)
        return merit

    def beats_chance(self, analysis: Analysis) -> Bools:
        """For each setting, whether fewer than 5% of the shuffles do as well."""
        if self.category_measure:
            p = analysis.p_closer(self.category_measure)
        elif self.measure == "k/N":
            p = analysis.p_explored()[:, self.level]
        else:
            p = analysis.p_mean_explored()
        return p < SIGNIFICANT
