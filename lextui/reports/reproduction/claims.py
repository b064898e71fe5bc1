"""Each of the paper's claims, the rule by which it is judged, and the verdict."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeAlias

import numpy as np

from lextui.arrays import Ints
from lextui.reports.reproduction import published
from lextui.simulation.findings import compare, correlate
from lextui.simulation.measures import CategoryMeasure
from lextui.simulation.settings import SHORTEST_PATH, SPREADING
from lextui.simulation.statistics import SIGNIFICANT, Analysis
from lextui.simulation.sweep import RETENTIONS, SPREADING_SETTINGS, Sweep

# By language.
Analyses: TypeAlias = Mapping[str, Analysis]
Pairs: TypeAlias = Mapping[str, tuple[float, float]]

NOT_TESTED = "not tested"
HIGH_MU = 0.5
TABLE_2_CLAIMS = {
    "retention": "retention correlates negatively with k/N, significantly except in German",
    "mu": "μ correlates with k/N in German alone, and positively",
}


class Verdict(NamedTuple):
    """A claim, whether it holds here, and the paper's evidence beside ours."""

    claim: str
    verdict: str
    published: str
    ours: str


def verdicts(analyses: Analyses) -> list[Verdict]:
    """The verdict on each claim: about coverage, about the parameters, then about categories."""
    return [
        _spreading_beats_paths(analyses, matched=False),
        _spreading_beats_paths(analyses, matched=True),
        _spreading_leads_in_german(analyses["de"]),
        _spreading_beats_shuffles(analyses),
        _table_2(analyses, "retention"),
        _table_2(analyses, "mu"),
        _retention_helps(analyses),
        _spreading_matches_children(analyses, "persistence"),
        _spreading_matches_children(analyses, "burstiness"),
        _paths_persist_more(analyses),
        _high_mu_never_matches(analyses),
        _burstiness_falls(analyses),
    ]


def judge(holds: Iterable[bool]) -> str:
    """The verdict on a claim that holds or fails in each of some cases.

    >>> judge([True, False, True])
    'partly (2 of 3)'
    """
    met = list(holds)
    if all(met):
        return "reproduces"
    if any(met):
        return f"partly ({sum(met)} of {len(met)})"
    return "does not reproduce"


def _listed(values: Mapping[str, object], form: str = "{}") -> str:
    return ", ".join(f"{name} {form.format(value)}" for name, value in values.items())


def _listed_pairs(pairs: Pairs, form: str) -> str:
    return _listed({code: form.format(*pair) for code, pair in pairs.items()})


def _starred(correlations: Mapping[str, tuple[float, bool]]) -> str:
    texts = {}
    for code, (rho, significant) in correlations.items():
        texts[code] = f"{rho:.2f}*" if significant else f"{rho:.2f}"
    return _listed(texts)


def _runs(sweep: Sweep, model: str, wanted: Callable[[float], bool]) -> Ints:
    """The places of a model's settings whose μ is wanted."""
    return np.flatnonzero([one.model == model and wanted(one.mu) for one in sweep.settings])


def _mean_at(sweep: Sweep, name: CategoryMeasure, model: str, mu: float) -> float:
    runs = _runs(sweep, model, lambda other: other == mu)
    return float(sweep.mean.named(name)[runs].mean())


def _spreading_beats_paths(analyses: Analyses, matched: bool) -> Verdict:
    if matched:
        terms = "matched: best of 11 against best of 11"
        theirs = NOT_TESTED
    else:
        terms = "best of 110 against best of 11"
        theirs = f"p < {published.P_BELOW}, d = {published.CLIFFS_D}"
    contest = compare(list(analyses.values()), matched)
    ours = (
        f"{contest.ahead} levels ahead of {contest.levels}, "
        f"median difference {contest.median:.4f}, p = {contest.p:.2g}, d = {contest.cliffs_d:.2f}"
    )
    verdict = judge([contest.p < published.P_BELOW])
    return Verdict(f"Spreading beats shortest paths ({terms})", verdict, theirs, ours)


def _spreading_leads_in_german(german: Analysis) -> Verdict:
    ours = {model: float(german.best(model)[0]) for model in published.GERMAN_AT_FIRST_LEVEL}
    return Verdict(
        "In German, spreading reaches level 0.05 first",
        judge([ours[SPREADING] < ours[SHORTEST_PATH]]),
        _listed(published.GERMAN_AT_FIRST_LEVEL),
        _listed(ours, "{:.3f}"),
    )


def _spreading_beats_shuffles(analyses: Analyses) -> Verdict:
    ours = {}
    for code, analysis in analyses.items():
        by_luck = analysis.best_of_shuffles(SPREADING_SETTINGS).mean()
        ours[code] = (analysis.best(SPREADING).mean(), by_luck)
    return Verdict(
        "Spreading beats random orders (mean k/N, best of 110 against best of 110 shuffles)",
        judge(spreading < shuffles for spreading, shuffles in ours.values()),
        "against the mean shuffle only",
        _listed_pairs(ours, "{:.3f} against {:.3f}"),
    )


def _table_2(analyses: Analyses, parameter: str) -> Verdict:
    theirs = published.TABLE_2[parameter]
    ours = {}
    for code, analysis in analyses.items():
        found = correlate(analysis, parameter)
        ours[code] = (found.rho, found.p < SIGNIFICANT)
    return Verdict(
        f"Table 2: {TABLE_2_CLAIMS[parameter]}",
        judge(_direction(*ours[code]) == _direction(*theirs[code]) for code in ours),
        _starred(theirs),
        _starred(ours),
    )


def _direction(rho: float, significant: bool) -> int:
    """The sign of a correlation, or 0 if it is not significant."""
    return int(np.sign(rho)) if significant else 0


def _retention_helps(analyses: Analyses) -> Verdict:
    ours = {code: correlate(one, "retention").within_a_level for code, one in analyses.items()}
    return Verdict(
        "Higher retention does better (mean rho within a level, over all 110 settings)",
        judge(rho < 0 for rho in ours.values()),
        NOT_TESTED,
        _listed(ours, "{:.2f}"),
    )


def _spreading_matches_children(analyses: Analyses, name: CategoryMeasure) -> Verdict:
    ours = {}
    theirs = {}
    for code, analysis in analyses.items():
        ours[code] = (
            analysis.count_closer(name, analysis.sweep.of(SPREADING)),
            analysis.count_closer(name, analysis.sweep.of(SHORTEST_PATH)),
        )
        theirs[code] = (
            published.CLOSER[name, SPREADING][code],
            published.CLOSER[name, SHORTEST_PATH][code],
        )
    form = "{}/110 against {}/11"
    return Verdict(
        f"A larger share of spreading settings matches children's {name}",
        judge(spreading / len(RETENTIONS) > paths for spreading, paths in ours.values()),
        _listed_pairs(theirs, form),
        _listed_pairs(ours, form),
    )


def _paths_persist_more(analyses: Analyses) -> Verdict:
    ours = {}
    for code, analysis in analyses.items():
        ours[code] = (
            _mean_at(analysis.sweep, "persistence", SHORTEST_PATH, mu=0),
            _mean_at(analysis.sweep, "persistence", SPREADING, mu=0),
        )
    return Verdict(
        "At μ = 0, shortest paths persist in a category more than spreading",
        judge(paths > spreading for paths, spreading in ours.values()),
        "shown in Figures 4 and 6",
        _listed_pairs(ours, "{:.2f} against {:.2f}"),
    )


def _high_mu_never_matches(analyses: Analyses) -> Verdict:
    ours = {}
    for code, analysis in analyses.items():
        runs = _runs(analysis.sweep, SPREADING, lambda mu: mu > HIGH_MU)
        ours[code] = analysis.count_closer("burstiness", runs)
    return Verdict(
        f"No spreading setting with μ > {HIGH_MU} matches children's burstiness",
        judge(count == 0 for count in ours.values()),
        "none",
        _listed(ours),
    )


def _burstiness_falls(analyses: Analyses) -> Verdict:
    ours = {}
    for code, analysis in analyses.items():
        ours[code] = (
            _mean_at(analysis.sweep, "burstiness", SPREADING, mu=0),
            _mean_at(analysis.sweep, "burstiness", SPREADING, mu=1),
        )
    return Verdict(
        "Burstiness falls as μ rises (from μ = 0 to 1)",
        judge(last < first for first, last in ours.values()),
        "shown in Figure 6",
        _listed_pairs(ours, "{:.2f} to {:.2f}"),
    )
