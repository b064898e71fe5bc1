"""Each of the paper's claims, the rule by which it is judged, and the verdict."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from lextui.reports.reproduction import published
from lextui.simulation.settings import SHORTEST_PATH, SPREADING
from lextui.simulation.statistics import SIGNIFICANT, Analysis, compare
from lextui.simulation.sweep import MUS, RETENTIONS

Analyses: TypeAlias = Mapping[str, Analysis]


class Verdict(NamedTuple):
    claim: str
    verdict: str
    published: str
    ours: str


def _verdict(holds: Iterable[bool]) -> str:
    met = list(holds)
    return (
        "reproduces"
        if all(met)
        else f"partly ({sum(met)} of {len(met)})"
        if any(met)
        else "does not reproduce"
    )


def _listed(values: Mapping[str, Any], form: Callable[[Any], str] = str) -> str:
    return ", ".join(f"{code} {form(value)}" for code, value in values.items())


def _starred(value: tuple[float, bool]) -> str:
    return f"{value[0]:.2f}{'*' * value[1]}"


def table_2(analyses: Analyses, parameter: str) -> dict[str, tuple[float, bool]]:
    found = {code: analysis.spearman(parameter)[0] for code, analysis in analyses.items()}
    return {
        code: (one.value, one.p is not None and one.p < SIGNIFICANT) for code, one in found.items()
    }


def verdicts(analyses: Analyses) -> list[Verdict]:
    return [*_coverage(analyses), *_parameters(analyses), *_categories(analyses)]


def _coverage(analyses: Analyses) -> Iterator[Verdict]:
    for matched, claim, theirs in (
        (
            False,
            "Spreading beats shortest paths (best of 110 against best of 11)",
            f"p < 0.01, d = {published.CLIFFS_D}",
        ),
        (
            True,
            "Spreading beats shortest paths (matched: best of 11 against best of 11)",
            "not tested",
        ),
    ):
        ahead, median, d = compare(list(analyses.values()), matched)
        ours = f"{ahead.value} {ahead.statistic}, median difference {median.value:.4f}, "
        ours += f"p = {median.p:.2g}, d = {d.value:.2f}"
        yield Verdict(claim, _verdict([median.p is not None and median.p < 0.01]), theirs, ours)
    german = {
        model: float(analyses["de"].best(model)[0]) for model in published.GERMAN_AT_FIRST_LEVEL
    }
    yield Verdict(
        "In German, spreading reaches level 0.05 first",
        _verdict([german[SPREADING] < german[SHORTEST_PATH]]),
        _listed(published.GERMAN_AT_FIRST_LEVEL),
        _listed(german, "{:.3f}".format),
    )
    grid = len(RETENTIONS) * len(MUS)
    luck = {
        code: (one.best(SPREADING).mean(), one.best_of_shuffles(grid).mean())
        for code, one in analyses.items()
    }
    yield Verdict(
        "Spreading beats random orders (mean k/N, best of 110 against best of 110 shuffles)",
        _verdict(ours < theirs for ours, theirs in luck.values()),
        "against the mean shuffle only",
        _listed(luck, lambda pair: f"{pair[0]:.3f} against {pair[1]:.3f}"),
    )


def _parameters(analyses: Analyses) -> Iterator[Verdict]:
    for parameter, claim in {
        "retention": "Table 2: retention correlates negatively with k/N, significantly except in German",
        "mu": "Table 2: μ correlates with k/N in German alone, and positively",
    }.items():
        ours, theirs = table_2(analyses, parameter), published.TABLE_2[parameter]
        same = [
            np.sign(rho) * star == np.sign(theirs[code][0]) * theirs[code][1]
            for code, (rho, star) in ours.items()
        ]
        yield Verdict(claim, _verdict(same), _listed(theirs, _starred), _listed(ours, _starred))
    within = {code: analysis.spearman("retention")[1].value for code, analysis in analyses.items()}
    claim = "Higher retention does better (mean rho within a level, over all 110 settings)"
    yield Verdict(
        claim,
        _verdict(rho < 0 for rho in within.values()),
        "not tested",
        _listed(within, "{:.2f}".format),
    )


def _categories(analyses: Analyses) -> Iterator[Verdict]:
    for name in ("persistence", "burstiness"):
        closer = {
            code: [
                int((one.p_closer(name)[one.sweep.of(model)] < SIGNIFICANT).sum())
                for model in (SPREADING, SHORTEST_PATH)
            ]
            for code, one in analyses.items()
        }
        theirs = {
            code: [published.CLOSER[name, model][code] for model in (SPREADING, SHORTEST_PATH)]
            for code in closer
        }
        yield Verdict(
            f"A larger share of spreading settings matches children's {name}",
            _verdict(spreading / len(RETENTIONS) > paths for spreading, paths in closer.values()),
            *(
                _listed(counts, lambda pair: f"{pair[0]}/110 against {pair[1]}/11")
                for counts in (theirs, closer)
            ),
        )

    def at(analysis: Analysis, model: str, mus: Callable[[float], bool]) -> list[int]:
        return [run for run in analysis.sweep.of(model) if mus(analysis.sweep.settings[run].mu)]

    unbiased = {
        code: [
            one.sweep.mean.persistence[at(one, model, lambda mu: mu == 0)].mean()
            for model in (SHORTEST_PATH, SPREADING)
        ]
        for code, one in analyses.items()
    }
    yield Verdict(
        "At μ = 0, shortest paths persist in a category more than spreading",
        _verdict(paths > spreading for paths, spreading in unbiased.values()),
        "shown in Figures 4 and 6",
        _listed(unbiased, lambda pair: f"{pair[0]:.2f} against {pair[1]:.2f}"),
    )
    high = {
        code: int(
            (
                one.p_closer("burstiness")[at(one, SPREADING, lambda mu: mu > 0.5)] < SIGNIFICANT
            ).sum()
        )
        for code, one in analyses.items()
    }
    claim = "No spreading setting with μ > 0.5 matches children's burstiness"
    yield Verdict(claim, _verdict(not count for count in high.values()), "none", _listed(high))
    ends = {
        code: [
            one.sweep.mean.burstiness[at(one, SPREADING, end.__eq__)].mean() for end in (0.0, 1.0)
        ]
        for code, one in analyses.items()
    }
    yield Verdict(
        "Burstiness falls as μ rises (from μ = 0 to 1)",
        _verdict(last < first for first, last in ends.values()),
        "shown in Figure 6",
        _listed(ends, lambda pair: f"{pair[0]:.2f} to {pair[1]:.2f}"),
    )
