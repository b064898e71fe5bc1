"""The Lab's results."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lextui.arrays import Bools, Floats
from lextui.simulation.metrics import LEVELS
from lextui.simulation.statistics import SIGNIFICANT, Analysis, Finding
from lextui.simulation.sweep import Sweep

MEASURES = ("mean k/N", "k/N", "persistence", "burstiness")


@dataclass(frozen=True, eq=False)
class LabFrame:
    sweep: Sweep
    analysis: Analysis | None
    findings: list[Finding] | str
    ablation: list[tuple[Any, ...]] | str
    measure: str
    level: int
    cell: int
    """A place in the sweep's settings."""
    kept: int | None

    def of(self, measures: Any) -> Floats:
        """The chosen measure, from any `Measures`."""
        values: Floats = getattr(
            measures, self.measure if self.measure in MEASURES[2:] else "explored"
        )
        if self.measure == MEASURES[0]:
            values = values.mean(axis=-1)
        return values[..., self.level] if self.measure == MEASURES[1] else values

    @property
    def title(self) -> str:
        if self.measure in MEASURES[2:]:
            return self.measure.title() + "; stronger colour is closer to children's" * bool(
                self.analysis
            )
        level = (
            f"recover {LEVELS[self.level]:.0%}"
            if self.measure == MEASURES[1]
            else "recover, mean of 17 levels"
        )
        return f"k/N to {level}; lower is better"

    @property
    def merit(self) -> Floats:
        """Each setting's rank among the settings, from 0 for the worst to 1."""
        values = self.of(self.sweep.mean)
        cost = (
            self.analysis.distances(self.measure)[1]
            if self.analysis and self.measure in MEASURES[2:]
            else values
        )
        ranks: Floats = np.mean(cost.round(3)[:, None] <= cost.round(3), axis=1)
        return ranks

    @property
    def significant(self) -> Bools:
        if self.analysis is None:
            return np.zeros(len(self.sweep.settings), bool)
        if self.measure in MEASURES[2:]:
            return self.analysis.p_closer(self.measure) < SIGNIFICANT
        return (
            self.analysis.p_explored()[:, self.level]
            if self.measure == MEASURES[1]
            else self.analysis.p_mean_explored()
        ) < SIGNIFICANT
