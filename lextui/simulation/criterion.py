"""The settings of a sweep by one measure, and how much of that luck can reach."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, TypeAlias

import numpy as np

from lextui.arrays import Bools, Floats
from lextui.simulation.luck import ROUNDING
from lextui.simulation.measures import CategoryMeasure, Measures
from lextui.simulation.settings import SPREADING
from lextui.simulation.statistics import SIGNIFICANT, Analysis

MeasureName: TypeAlias = Literal["mean k/N", "k/N"] | CategoryMeasure
MEASURE_NAMES: tuple[MeasureName, ...] = ("mean k/N", "k/N", "persistence", "burstiness")


class Grade(IntEnum):
    """A run beside random orders."""

    WITHIN_LUCK = 0
    SLIGHT = 1
    """One random order in 20 does as well, or fewer."""
    BEYOND_LUCK = 2
    """None of the 2,000 does. The luckiest of 110 more gets here about one time in 20."""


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

    def progress(self, values: Floats | float, analysis: Analysis) -> Floats:
        """The share of the way from chance (0) to children's own order (1); NaN if they agree."""
        chance = self.of(analysis.null).mean()
        whole_way = chance - self.of(analysis.norms)
        return np.asarray((chance - values) / (whole_way if abs(whole_way) > ROUNDING else np.nan))

    def distances(self, measures: Measures, analysis: Analysis) -> Floats:
        """How far each order's number is from children's."""
        return np.abs(self.of(measures) - self.of(analysis.norms))

    def reach_of_luck(self, analysis: Analysis) -> tuple[float, float]:
        """The distances below which a run is slightly ahead of luck, and beyond it."""
        null = self.distances(analysis.null, analysis)
        return float(np.quantile(null, SIGNIFICANT)), float(null.min())

    def beats_chance(self, analysis: Analysis) -> Bools:
        """For each setting, whether fewer than 5% of the shuffles do as well."""
        if self.category_measure:
            p = analysis.p_closer(self.category_measure)
        elif self.measure == "k/N":
            p = analysis.p_explored()[:, self.level]
        else:
            p = analysis.p_mean_explored()
        return p < SIGNIFICANT

    def grades(self, analysis: Analysis) -> list[Grade]:
        """The grade of each setting."""
        _, luckiest = self.reach_of_luck(analysis)
        is_beyond = self.distances(analysis.sweep.mean, analysis) < luckiest - ROUNDING
        grades = np.where(is_beyond, Grade.BEYOND_LUCK, self.beats_chance(analysis))
        return [Grade(grade) for grade in grades.tolist()]

    def variation(self, analysis: Analysis) -> float:
        """The standard deviation among the spreading settings, over that among random orders."""
        sweep = analysis.sweep
        among_settings = self.of(sweep.by_seed)[:, sweep.of(SPREADING)].std(axis=1).mean()
        return float(among_settings / max(self.of(analysis.null).std(), ROUNDING))
