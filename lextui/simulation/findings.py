"""The paper's tests of a sweep: between the models, along the parameters, and against chance."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import numpy as np

from lextui.arrays import Floats
from lextui.simulation.measures import CATEGORY_MEASURES, CategoryMeasure
from lextui.simulation.settings import SPREADING
from lextui.simulation.statistics import Analysis
from lextui.simulation.sweep import MUS, SPREADING_SETTINGS

PARAMETERS = ("retention", "mu")


class Statistic(Enum):
    """What the value of a finding is. Each member's own value is its name in print."""

    LEVELS_AHEAD = "levels ahead"
    MEDIAN_DIFFERENCE = "median difference (Wilcoxon)"
    CLIFFS_D = "Cliff's d"
    MEAN_DIFFERENCE = "mean difference"
    RHO = "Spearman rho"
    MEAN_RHO = "mean Spearman rho"
    VALUE = "value"
    SETTINGS_CLOSER = "closer than chance"
    SETTINGS_FARTHER = "farther than chance"


@dataclass(frozen=True)
class Finding:
    """One number from a test."""

    subject: str
    """What was tested, as a heading. The findings of one test share it."""
    statistic: Statistic
    value: float
    p: float | None = None
    out_of: int | None = None
    """Where the value is a count, the number of levels or settings counted."""


class Contest(NamedTuple):
    """Spreading against shortest paths, by the difference Δ in k/N at each level."""

    ahead: int
    """The levels at which Δ < 0."""
    levels: int
    median: float
    p: float
    """Of Wilcoxon's one-tailed signed-rank test."""
    cliffs_d: float
    """P(Δ ≥ 0) − P(Δ < 0)."""


class Correlation(NamedTuple):
    """Spearman's rho between a parameter of spreading and k/N."""

    rho: float
    """The paper's Table 2: over the levels, between the best setting's parameter and its k/N."""
    p: float
    within_a_level: float
    """Over all the settings at one level, averaged over the levels."""


def compare(analyses: Sequence[Analysis], matched: bool) -> Contest:
    """How far spreading is ahead of shortest paths, over the levels of one network or several."""
    # scipy.stats is slow to import, and most commands do without it.
    from scipy.stats import wilcoxon

    difference = np.concatenate([analysis.advantage(matched) for analysis in analyses])
    p = float(wilcoxon(difference, alternative="less").pvalue) if difference.any() else 1.0
    return Contest(
        ahead=int((difference < 0).sum()),
        levels=len(difference),
        median=float(np.median(difference)),
        p=p,
        cliffs_d=float(np.mean(difference >= 0) - np.mean(difference < 0)),
    )


def correlate(analysis: Analysis, parameter: str) -> Correlation:
    """How k/N goes with `retention` or `mu`, among the spreading settings."""
    sweep = analysis.sweep
    runs = sweep.of(SPREADING)
    values = np.array([getattr(sweep.settings[run], parameter) for run in runs])
    explored = sweep.mean.explored[runs]
    best = explored.min(axis=0)
    # Settings that tie for the best count by their mean, so that the grid's order does not choose.
    tied = explored == best
    rho, p = _spearman(values @ tied / tied.sum(axis=0), best)
    within = [_spearman(values, level)[0] for level in explored.T]
    return Correlation(rho, p, float(np.mean(within)))


def _spearman(x: Floats, y: Floats) -> tuple[float, float]:
    """rho and its p; 0 and 1 where either side is constant."""
    from scipy.stats import spearmanr

    if np.ptp(x) == 0 or np.ptp(y) == 0:
        return 0.0, 1.0
    result = spearmanr(x, y)
    return float(result.statistic), float(result.pvalue)


def all_findings(analysis: Analysis) -> list[Finding]:
    """The result of every test that the network's ages and categories allow."""
    found = [
        *_of_contest("best of grid", compare([analysis], matched=False)),
        *_of_contest("matched", compare([analysis], matched=True)),
        _of_luck(analysis),
    ]
    for parameter in PARAMETERS:
        found += _of_correlation(parameter, correlate(analysis, parameter))
    if analysis.sweep.network.has_categories:
        for name in CATEGORY_MEASURES:
            found += _of_categories(analysis, name)
    return found


def _of_contest(terms: str, contest: Contest) -> Iterator[Finding]:
    subject = f"spreading against shortest paths, {terms}"
    yield Finding(subject, Statistic.LEVELS_AHEAD, contest.ahead, out_of=contest.levels)
    yield Finding(subject, Statistic.MEDIAN_DIFFERENCE, contest.median, contest.p)
    yield Finding(subject, Statistic.CLIFFS_D, contest.cliffs_d)


def _of_luck(analysis: Analysis) -> Finding:
    """What the larger grid gains by its size alone."""
    luck = analysis.best_of_shuffles(SPREADING_SETTINGS) - analysis.best_of_shuffles(len(MUS))
    subject = f"shuffles, best of {SPREADING_SETTINGS} against best of {len(MUS)}"
    return Finding(subject, Statistic.MEAN_DIFFERENCE, float(luck.mean()))


def _of_correlation(parameter: str, found: Correlation) -> Iterator[Finding]:
    subject = f"{parameter} against k/N"
    yield Finding(f"best setting's {subject}", Statistic.RHO, found.rho, found.p)
    yield Finding(f"{subject} within a level", Statistic.MEAN_RHO, found.within_a_level)


def _of_categories(analysis: Analysis, name: CategoryMeasure) -> Iterator[Finding]:
    children = float(analysis.norms.named(name))
    yield Finding(f"{name} of children's order", Statistic.VALUE, children)
    for model in dict.fromkeys(one.model for one in analysis.sweep.settings):
        subject = f"{name}, {model}"
        runs = analysis.sweep.of(model)
        closer = analysis.count_closer(name, runs)
        farther = analysis.count_farther(name, runs)
        yield Finding(subject, Statistic.SETTINGS_CLOSER, closer, out_of=len(runs))
        yield Finding(subject, Statistic.SETTINGS_FARTHER, farther, out_of=len(runs))
