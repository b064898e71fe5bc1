"""The paper's analyses of a sweep: the shuffled null model, and the tests against it and between the models."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from lextui.arrays import Floats
from lextui.errors import LextuiError
from lextui.simulation.metrics import LEVELS
from lextui.simulation.settings import SHORTEST_PATH, SPREADING
from lextui.simulation.sweep import MUS, RETENTIONS, Measures, Sweep, measure

SHUFFLES, SIGNIFICANT = 2000, 0.05


class Finding(NamedTuple):
    test: str
    statistic: str
    value: float
    p: float | None = None


def _share_at_most(null: Floats, values: Floats) -> Floats:
    """The one-tailed permutation p of each value, counting the value itself among the shuffles."""
    p: Floats = ((null[:, None] <= values + 1e-12).sum(axis=0) + 1) / (len(null) + 1)
    return np.where(np.isnan(values), np.nan, p)


@dataclass(frozen=True, eq=False)
class Analysis:
    sweep: Sweep

    def __post_init__(self) -> None:
        if self.sweep.network.normative is None:
            problem = f"{self.sweep.network.name} has no ages, so there is no children's order to test against."
            raise LextuiError(problem, "Give the column aoa in a --words file.")

    @cached_property
    def norms(self) -> Measures:
        return measure(self.sweep.network, np.array(self.sweep.network.normative))

    @cached_property
    def null(self) -> Measures:
        """Of random orders of the same words."""
        orders = np.tile(np.arange(len(self.sweep.network), dtype=np.int16), (SHUFFLES, 1))
        return measure(
            self.sweep.network,
            np.random.default_rng(self.sweep.settings[0].seed).permuted(orders, axis=1),
        )

    def p_explored(self) -> Floats:
        """For each setting and level: how often a shuffle needs as little."""
        return _share_at_most(self.null.explored, self.sweep.mean.explored)

    def p_mean_explored(self) -> Floats:
        return _share_at_most(
            self.null.explored.mean(axis=1), self.sweep.mean.explored.mean(axis=1)
        )

    def distances(self, name: str) -> tuple[Floats, Floats]:
        """How far the `persistence` or `burstiness` of each shuffle, and of each setting, is from children's."""
        null, runs = (
            np.abs(getattr(one, name) - getattr(self.norms, name))
            for one in (self.null, self.sweep.mean)
        )
        return null, runs

    def p_closer(self, name: str) -> Floats:
        return _share_at_most(*self.distances(name))

    def p_farther(self, name: str) -> Floats:
        null, runs = self.distances(name)
        return _share_at_most(-null, -runs)

    def best(self, model: str) -> Floats:
        best: Floats = self.sweep.mean.explored[self.sweep.of(model)].min(axis=0)
        return best

    def best_of_shuffles(self, size: int) -> Floats:
        """What the best of so many settings would reach by luck alone."""
        groups = self.null.explored[: SHUFFLES // size * size].reshape(-1, size, len(LEVELS))
        best: Floats = groups.min(axis=1).mean(axis=0)
        return best

    def advantage(self, matched: bool) -> Floats:
        """Δ at each level: spreading less shortest paths, so negative favours spreading.

        The paper sets the best of 110 settings against the best of 11, which luck alone would win. Matched, each
        retention's best of 11 stands against the best of 11, averaged over the retentions.
        """
        spreading = (
            self.sweep.mean.explored[self.sweep.of(SPREADING)]
            .reshape(len(RETENTIONS), len(MUS), -1)
            .min(axis=1)
        )
        delta: Floats = (spreading.mean(axis=0) if matched else spreading.min(axis=0)) - self.best(
            SHORTEST_PATH
        )
        return delta.round(12)

    def spearman(self, parameter: str) -> list[Finding]:
        """The paper's Table 2, over the best setting of each level; and the mean correlation within a level."""
        runs = self.sweep.of(SPREADING)
        values, coverage = (
            np.array([getattr(self.sweep.settings[run], parameter) for run in runs]),
            self.sweep.mean.explored[runs],
        )
        # Settings that tie for the best count by their mean, so that the order of the grid does not choose.
        tied = coverage == coverage.min(axis=0)
        within = [_spearman(values, level)[0] for level in coverage.T]
        return [
            Finding(
                f"best setting's {parameter} against k/N",
                "Spearman rho",
                *_spearman(values @ tied / tied.sum(axis=0), coverage.min(axis=0)),
            ),
            Finding(
                f"{parameter} against k/N within a level",
                "mean Spearman rho",
                float(np.mean(within)),
            ),
        ]

    def findings(self) -> list[Finding]:
        found = [*compare([self], matched=False), *compare([self], matched=True)]
        luck = float(
            (
                self.best_of_shuffles(len(RETENTIONS) * len(MUS)) - self.best_of_shuffles(len(MUS))
            ).mean()
        )
        found += [
            Finding("shuffles, best of 110 against best of 11", "mean difference", luck),
            *self.spearman("retention"),
            *self.spearman("mu"),
        ]
        for name in ("persistence", "burstiness") if self.sweep.network.has_categories else ():
            found.append(
                Finding(f"{name} of children's order", "value", float(getattr(self.norms, name)))
            )
            for model in dict.fromkeys(one.model for one in self.sweep.settings):
                runs = self.sweep.of(model)
                for side, p in ("closer", self.p_closer(name)), ("farther", self.p_farther(name)):
                    found.append(
                        Finding(
                            f"{name}, {model}: {side} than chance",
                            f"settings of {len(runs)}",
                            int((p[runs] < SIGNIFICANT).sum()),
                        )
                    )
        return found

    def table(self) -> tuple[tuple[str, ...], list[tuple[Any, ...]]]:
        """The sweep's rows with their p values, then the mean of the shuffles."""
        columns, rows = self.sweep.table()
        p = np.stack(
            np.broadcast_arrays(
                self.p_explored(),
                self.p_closer("persistence")[:, None],
                self.p_closer("burstiness")[:, None],
            ),
            -1,
        )
        tested = [
            (*row, *values)
            for row, values in zip(rows, p.reshape(-1, 3).round(6).tolist(), strict=True)
        ]
        runs, blank = (
            (float(self.null.persistence.mean()), float(self.null.burstiness.mean())),
            [None] * (len(columns) - 4),
        )
        for level, mean in zip(
            LEVELS.tolist(), self.null.explored.mean(axis=0).round(10).tolist(), strict=True
        ):
            tested.append(("shuffle", None, None, level, mean, *runs, *blank))
        return (*columns, "p_explored", "p_persistence", "p_burstiness"), [
            tuple(x if x == x else None for x in row) for row in tested
        ]


def _spearman(x: Floats, y: Floats) -> tuple[float, float]:
    from scipy.stats import spearmanr

    if np.ptp(x) == 0 or np.ptp(y) == 0:
        return 0.0, 1.0
    result = spearmanr(x, y)
    return float(result.statistic), float(result.pvalue)


def compare(analyses: Sequence[Analysis], matched: bool) -> list[Finding]:
    """Is spreading ahead of shortest paths, over the levels of one network or of several?"""
    from scipy.stats import wilcoxon

    delta = np.concatenate([analysis.advantage(matched) for analysis in analyses])
    p = float(wilcoxon(delta, alternative="less").pvalue) if delta.any() else 1.0
    test = "spreading against shortest paths, " + ("matched" if matched else "best of grid")
    return [
        Finding(test, f"levels ahead of {len(delta)}", int((delta < 0).sum())),
        Finding(test, "median difference (Wilcoxon)", float(np.median(delta)), p),
        Finding(test, "Cliff's d", float(np.mean(delta >= 0) - np.mean(delta < 0))),
    ]
