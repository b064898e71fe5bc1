"""The paper's tests of a sweep, each set against what shuffled grids give."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial

import numpy as np

from lextui.arrays import Floats
from lextui.simulation.effects import Grids, cliffs_d
from lextui.simulation.luck import distinct_runs, p_shuffled
from lextui.simulation.measures import CATEGORY_MEASURES, CategoryMeasure
from lextui.simulation.metrics import LEVELS
from lextui.simulation.settings import SHORTEST_PATH, SPREADING
from lextui.simulation.statistics import Analysis
from lextui.simulation.sweep import MUS, SPREADING_SETTINGS

PARAMETERS = ("retention", "mu")


class Statistic(Enum):
    """What the value of a finding is. Each member's own value is its name in print."""

    LEVELS_AHEAD = "levels ahead"
    MEDIAN_DIFFERENCE = "median difference"
    CLIFFS_D = "Cliff's d"
    MEAN_DIFFERENCE = "mean difference"
    RHO = "Spearman rho"
    MEAN_RHO = "mean Spearman rho"
    VALUE = "value"
    SETTINGS_CLOSER = "closer than chance"
    SETTINGS_FARTHER = "farther than chance"


@dataclass(frozen=True)
class Finding:
    """One number from a test. With several seeds, it is the mean of their values."""

    subject: str
    """What was tested, as a heading. The findings of one test share it."""
    statistic: Statistic
    value: float
    p: float | None = None
    """How often a shuffled grid of the same effective size does as well."""
    out_of: int | None = None
    """Where the value is a count, the number of levels or settings counted."""
    by_luck: float | None = None
    """The mean value of the shuffled grids."""
    p_paper: float | None = None
    """By the paper's test, which takes the levels as independent and so is far too small."""


def all_findings(analysis: Analysis) -> list[Finding]:
    """The result of every test that the network's ages and categories allow."""
    found = [
        *_of_contest(analysis, matched=False),
        *_of_contest(analysis, matched=True),
        _of_luck(analysis),
    ]
    for parameter in PARAMETERS:
        found += _of_correlation(analysis, parameter)
    if analysis.sweep.network.has_categories:
        for name in CATEGORY_MEASURES:
            found += _of_categories(analysis, name)
    for model in (SPREADING, SHORTEST_PATH):
        runs = distinct_runs(analysis.sweep, model)
        found.append(Finding(f"distinct runs, {model}", Statistic.VALUE, runs))
    return found


def p_wilcoxon(difference: Floats) -> float:
    """The paper's one-tailed test that Δ < 0; the median over the seeds, which are the rows."""
    # scipy.stats is slow to import, and most commands do without it.
    from scipy.stats import wilcoxon

    each = [wilcoxon(row, alternative="less").pvalue if row.any() else 1 for row in difference]
    return float(np.median(np.array(each)))


def p_spearman(rho: float) -> float:
    """The paper's two-tailed test of a correlation over the levels."""
    from scipy.special import betainc

    freedom = len(LEVELS) - 2
    return float(betainc(freedom / 2, 1 / 2, max(1 - rho**2, 0)))


def p_either_way(real: Floats, shuffled: Floats) -> float:
    """The two-tailed p of an effect against the shuffled grids."""
    return min(1.0, 2 * min(p_shuffled(real, shuffled), p_shuffled(-real, -shuffled)))


def _p_lower(real: Floats, shuffled: Floats) -> float:
    return p_shuffled(-real, -shuffled)


def _finding(
    analysis: Analysis,
    subject: str,
    statistic: Statistic,
    effect: Callable[[Grids], Floats],
    test: Callable[[Floats, Floats], float] | None = None,
) -> Finding:
    real = effect(Grids.real(analysis))
    shuffled = effect(Grids.shuffled(analysis))
    p = test(real, shuffled) if test else None
    return Finding(subject, statistic, float(real.mean()), p, by_luck=float(shuffled.mean()))


def _as_count(finding: Finding, out_of: int) -> Finding:
    return replace(finding, value=round(finding.value), out_of=out_of)


def _of_contest(analysis: Analysis, matched: bool) -> Iterator[Finding]:
    terms = "matched" if matched else "best of grid"
    find = partial(_finding, analysis, f"spreading against shortest paths, {terms}")
    delta = partial(Grids.advantage, matched=matched)
    ahead = find(Statistic.LEVELS_AHEAD, lambda grids: (delta(grids) < 0).sum(axis=-1))
    yield _as_count(ahead, len(LEVELS))
    median = find(
        Statistic.MEDIAN_DIFFERENCE, lambda grids: np.median(delta(grids), axis=-1), _p_lower
    )
    yield replace(median, p_paper=p_wilcoxon(delta(Grids.real(analysis))))
    yield find(Statistic.CLIFFS_D, lambda grids: cliffs_d(delta(grids)))


def _of_luck(analysis: Analysis) -> Finding:
    """What the larger grid gains by its size alone."""
    luck = Grids.shuffled(analysis).advantage(matched=False)
    subject = f"shuffles, best of {SPREADING_SETTINGS} against best of {len(MUS)}"
    return Finding(subject, Statistic.MEAN_DIFFERENCE, float(luck.mean()))


def _of_correlation(analysis: Analysis, parameter: str) -> Iterator[Finding]:
    subject = f"{parameter} against k/N"
    of_best = partial(Grids.rho_of_best, parameter=parameter)
    best = _finding(analysis, f"best setting's {subject}", Statistic.RHO, of_best, p_either_way)
    yield replace(best, p_paper=p_spearman(best.value))
    within = partial(Grids.rho_within_a_level, parameter=parameter)
    yield _finding(analysis, f"{subject} within a level", Statistic.MEAN_RHO, within, p_either_way)


def _of_categories(analysis: Analysis, name: CategoryMeasure) -> Iterator[Finding]:
    children = float(analysis.norms.named(name))
    yield Finding(f"{name} of children's order", Statistic.VALUE, children)
    counts = {
        Statistic.SETTINGS_CLOSER: Grids.count_closer,
        Statistic.SETTINGS_FARTHER: Grids.count_farther,
    }
    for model in dict.fromkeys(one.model for one in analysis.sweep.settings):
        runs = analysis.sweep.of(model)
        for statistic, count in counts.items():
            effect = partial(count, name=name, runs=runs)
            found = _finding(analysis, f"{name}, {model}", statistic, effect, p_shuffled)
            yield _as_count(found, len(runs))
