"""The quantities that the paper's claims are about, taken of any number of grids at once.

The paper ran its grid once. So each quantity is taken of one seed's grid, and only then averaged.
"""

from dataclasses import dataclass

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.simulation.luck import EXACT_DIGITS, ROUNDING, permutation_p
from lextui.simulation.measures import CategoryMeasure, Measures
from lextui.simulation.settings import SHORTEST_PATH, SPREADING
from lextui.simulation.statistics import SIGNIFICANT, Analysis
from lextui.simulation.sweep import MUS, RETENTIONS


@dataclass(frozen=True, eq=False)
class Grids:
    """Grids with the settings of an analysis. Each result keeps the axes before the setting's."""

    analysis: Analysis
    measures: Measures

    @classmethod
    def real(cls, analysis: Analysis) -> "Grids":
        """The sweep's own, one for each seed."""
        return cls(analysis, analysis.sweep.by_seed)

    @classmethod
    def shuffled(cls, analysis: Analysis) -> "Grids":
        """The sweep's with their words swapped, one for each shuffle and seed."""
        return cls(analysis, analysis.shuffled)

    def runs(self, model: str, lowest_mu: float = 0, highest_mu: float = 1) -> Ints:
        """The places of a model's settings, with μ in this range."""
        sweep = self.analysis.sweep
        mus = np.array([one.mu for one in sweep.settings])
        runs = sweep.of(model)
        return runs[(lowest_mu <= mus[runs]) & (mus[runs] <= highest_mu)]

    def _explored(self, model: str) -> Floats:
        return self.measures.explored[..., self.runs(model), :]

    def best(self, model: str) -> Floats:
        """At each level, the lowest k/N among a model's settings."""
        best: Floats = self._explored(model).min(axis=-2)
        return best

    def advantage(self, matched: bool) -> Floats:
        """Δ at each level: spreading's k/N less shortest paths', so negative favours spreading.

        The paper sets the best of 110 settings against the best of 11, which luck alone would win.
        Matched, each retention's best of 11 stands against the best of 11, averaged over the
        retentions.
        """
        explored = self._explored(SPREADING)
        by_retention = explored.reshape(*explored.shape[:-2], len(RETENTIONS), len(MUS), -1)
        best = by_retention.min(axis=-2)
        spreading = best.mean(axis=-2) if matched else best.min(axis=-2)
        difference: Floats = spreading - self.best(SHORTEST_PATH)
        return difference.round(EXACT_DIGITS)

    def _values(self, parameter: str) -> Floats:
        settings = self.analysis.sweep.settings
        return np.array([getattr(settings[run], parameter) for run in self.runs(SPREADING)])

    def rho_of_best(self, parameter: str) -> Floats:
        """The paper's Table 2: over the levels, the best setting's parameter against its k/N."""
        best = self.best(SPREADING)
        # Settings that tie for the best count by their mean, so the grid's order does not choose.
        tied = self._explored(SPREADING) == best[..., None, :]
        total = np.einsum("s,...sl->...l", self._values(parameter), tied)
        return _spearman((total / tied.sum(axis=-2)).round(EXACT_DIGITS), best)

    def rho_within_a_level(self, parameter: str) -> Floats:
        """A parameter against k/N over all the spreading settings, averaged over the levels."""
        by_level = np.ascontiguousarray(self._explored(SPREADING).swapaxes(-1, -2))
        mean: Floats = _spearman(self._values(parameter), by_level).mean(axis=-1)
        return mean

    def mean_at(self, name: CategoryMeasure, model: str, mu: float) -> Floats:
        """A measure at one μ, averaged over the retentions."""
        mean: Floats = self.measures.named(name)[..., self.runs(model, mu, mu)].mean(axis=-1)
        return mean

    def count_closer(self, name: CategoryMeasure, runs: Ints) -> Floats:
        """How many of these settings are significantly closer to children's than a shuffle."""
        return _count_lower(*self._distances(name, runs))

    def count_farther(self, name: CategoryMeasure, runs: Ints) -> Floats:
        """How many of these settings are significantly farther from children's than a shuffle."""
        null, distances = self._distances(name, runs)
        return _count_lower(-null, -distances)

    def _distances(self, name: CategoryMeasure, runs: Ints) -> tuple[Floats, Floats]:
        null, _ = self.analysis.distances(name)
        children = self.analysis.norms.named(name)
        return null, np.abs(self.measures.named(name)[..., runs] - children)


def _count_lower(null: Floats, values: Floats) -> Floats:
    as_low = np.searchsorted(np.sort(null), values + ROUNDING, side="right")
    p = permutation_p(as_low, len(null))
    count: Floats = (p < SIGNIFICANT).sum(axis=-1, dtype=float)
    return count


def cliffs_d(difference: Floats) -> Floats:
    """P(Δ ≥ 0) − P(Δ < 0), along the last axis.

    >>> float(cliffs_d(np.array([-1, -1, -1, 0])))
    -0.5
    """
    d: Floats = 1 - 2 * (difference < 0).mean(axis=-1)
    return d


def _spearman(x: Floats, y: Floats) -> Floats:
    """rho along the last axis; 0 where either side is constant."""
    # scipy.stats is slow to import, and most commands do without it.
    from scipy.stats import rankdata

    middle = (x.shape[-1] + 1) / 2
    first = rankdata(x, axis=-1) - middle
    second = rankdata(y, axis=-1) - middle
    spread = np.sqrt((first**2).sum(axis=-1) * (second**2).sum(axis=-1))
    rho: Floats = (first * second).sum(axis=-1) / np.where(spread > 0, spread, np.inf)
    return rho
