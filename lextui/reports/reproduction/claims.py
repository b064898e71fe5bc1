"""Each of the paper's claims, and the rule by which it is judged. Our figures are seeds' means."""

from collections.abc import Iterator, Mapping
from functools import partial
from statistics import fmean

from lextui.arrays import Floats
from lextui.reports.reproduction import published
from lextui.reports.reproduction.evidence import OWN, Effect, Studies, has_category_measures
from lextui.reports.reproduction.verdicts import (
    NOT_IN_THE_PAPER,
    REPRODUCES,
    Claim,
    judge,
    judge_size,
)
from lextui.simulation.effects import Grids, cliffs_d
from lextui.simulation.measures import CategoryMeasure
from lextui.simulation.settings import SHORTEST_PATH, SPREADING
from lextui.simulation.sweep import MUS, SPREADING_SETTINGS

NOT_TESTED = "not tested"
GERMAN = "de"
HIGH_MUS = [mu for mu in MUS if mu > published.HIGHEST_MATCHING_MU]
K_N = "{:z.4f}"


def claims(studies: Studies) -> Iterator[Claim]:
    """The claims that the networks allow: about coverage, the parameters, then the categories."""
    yield _spreading_beats_paths(studies, matched=False)
    yield _spreading_beats_paths(studies, matched=True)
    if GERMAN in studies:
        yield _spreading_leads_in_german(studies)
    yield _spreading_beats_shuffles(studies)
    yield _retention_in_table_2(studies)
    if GERMAN in studies:
        yield _mu_in_table_2(studies)
    yield _retention_helps(studies)
    if all(has_category_measures(one.network) for one in studies.values()):
        yield _spreading_matches_children(studies, "persistence")
        yield _spreading_matches_children(studies, "burstiness")
        yield _paths_persist_more(studies)
        yield _high_mu_never_matches(studies)
        yield _burstiness_falls(studies)


def _means(studies: Studies, effect: Effect) -> dict[str, float]:
    return {code: float(effect(one.real).mean()) for code, one in studies.items()}


def _listed(form: str, *columns: Mapping[str, float]) -> str:
    """Each language's code, and its values from the columns."""
    parts = []
    for code in columns[0]:
        values = form.format(*(column[code] for column in columns))
        parts.append(values if code == OWN else f"{code} {values}")
    return ", ".join(parts)


def _of_the_paper(studies: Studies, values: Mapping[str, float]) -> dict[str, float]:
    """The paper's values for these languages, or all of them if it studied none of these."""
    return {code: values[code] for code in studies if code in values} or dict(values)


def _spreading_beats_paths(studies: Studies, matched: bool) -> Claim:
    delta = partial(Grids.advantage, matched=matched)
    d = fmean(_means(studies, lambda grids: cliffs_d(delta(grids))).values())
    ahead = (1 - d) / 2
    terms = "best of 110 against best of 11"
    verdict = judge_size(d, published.CLIFFS_D)
    theirs = f"p < {published.P_BELOW}, d = {published.CLIFFS_D}"
    if matched:
        terms = "matched: best of 11 against best of 11"
        verdict = NOT_IN_THE_PAPER
        theirs = NOT_TESTED
    by_luck = fmean(cliffs_d(delta(one.shuffled)).mean() for one in studies.values())
    return Claim(
        f"Spreading beats shortest paths ({terms})",
        verdict,
        theirs,
        f"ahead at {ahead:.0%} of the levels, d = {d:.2f} (shuffles give d = {by_luck:.2f})",
        lambda grids: -delta(grids).mean(axis=-1),
        "lead in k/N",
        K_N,
    )


def _spreading_leads_in_german(studies: Studies) -> Claim:
    theirs = published.GERMAN_AT_FIRST_LEVEL
    ours = {model: float(studies[GERMAN].real.best(model)[:, 0].mean()) for model in theirs}
    return Claim(
        "In German, spreading reaches level 0.05 first",
        judge_size(
            ours[SHORTEST_PATH] - ours[SPREADING], theirs[SHORTEST_PATH] - theirs[SPREADING]
        ),
        _listed("{}", theirs),
        _listed("{:.3f}", ours),
        lambda grids: -grids.advantage(matched=False)[..., 0],
        "lead in k/N",
        K_N,
        only=GERMAN,
    )


def _spreading_beats_shuffles(studies: Studies) -> Claim:
    best = _means(studies, lambda grids: grids.best(SPREADING))
    chance = _means(studies, lambda grids: grids.analysis.null.explored)
    return Claim(
        "Spreading's best setting at each level beats a random order (mean k/N)",
        judge(best[code] < chance[code] for code in studies),
        "shown in Figure 1",
        _listed("{:.3f} against {:.3f}", best, chance),
        lambda grids: grids.analysis.null.explored.mean() - grids.best(SPREADING).mean(axis=-1),
        "lead in k/N",
        K_N,
    )


def _rhos(studies: Studies, parameter: str) -> tuple[dict[str, float], dict[str, float]]:
    """Table 2's correlations: ours, and the paper's."""
    theirs = {code: rho for code, (rho, _) in published.TABLE_2[parameter].items()}
    ours = _means(studies, lambda grids: grids.rho_of_best(parameter))
    return ours, _of_the_paper(studies, theirs)


def _retention_in_table_2(studies: Studies) -> Claim:
    ours, theirs = _rhos(studies, "retention")
    return Claim(
        "Table 2: the best setting's retention correlates negatively with k/N",
        judge_size(fmean(ours.values()), fmean(theirs.values())),
        _listed("{:.2f}", theirs),
        _listed("{:.2f}", ours),
        lambda grids: -grids.rho_of_best("retention"),
        "mean of −rho",
    )


def _mu_in_table_2(studies: Studies) -> Claim:
    ours, theirs = _rhos(studies, "mu")
    return Claim(
        "Table 2: in German, the best setting's μ correlates positively with k/N",
        judge_size(ours[GERMAN], theirs[GERMAN]),
        _listed("{:.2f}", theirs),
        _listed("{:.2f}", ours),
        lambda grids: grids.rho_of_best("mu"),
        "rho in German",
        only=GERMAN,
    )


def _retention_helps(studies: Studies) -> Claim:
    rho = partial(Grids.rho_within_a_level, parameter="retention")
    return Claim(
        "Higher retention does better (mean rho within a level, over all 110 settings)",
        NOT_IN_THE_PAPER,
        NOT_TESTED,
        _listed("{:.2f}", _means(studies, rho)),
        lambda grids: -rho(grids),
        "mean of −rho",
    )


def matching(grids: Grids, name: CategoryMeasure, model: str) -> Floats:
    """How many of a model's settings are closer to children's measure than chance."""
    return grids.count_closer(name, grids.runs(model))


def _spreading_matches_children(studies: Studies, name: CategoryMeasure) -> Claim:
    models = (SPREADING, SHORTEST_PATH)
    ours = [_means(studies, partial(matching, name=name, model=model)) for model in models]
    theirs = [_of_the_paper(studies, published.CLOSER[name, model]) for model in models]
    verdict = judge(round(ours[0][code] - ours[1][code]) > 0 for code in studies)
    if verdict == REPRODUCES:
        verdict = judge_size(fmean(ours[0].values()), fmean(theirs[0].values()))

    # The paper compares the counts. The test of luck allows for the grids' sizes.
    def effect(grids: Grids) -> Floats:
        spreading = matching(grids, name, SPREADING) / SPREADING_SETTINGS
        return spreading - matching(grids, name, SHORTEST_PATH) / len(MUS)

    return Claim(
        f"More spreading settings than shortest-path ones match children's {name}",
        verdict,
        _listed("{}/110 against {}/11", *theirs),
        _listed("{:.1f}/110 against {:.1f}/11", *ours),
        effect,
        "lead in the share of settings",
    )


def _paths_persist_more(studies: Studies) -> Claim:
    of_paths = partial(Grids.mean_at, name="persistence", model=SHORTEST_PATH, mu=0)
    of_spreading = partial(of_paths, model=SPREADING)
    paths = _means(studies, of_paths)
    spreading = _means(studies, of_spreading)
    return Claim(
        "At μ = 0, shortest paths persist in a category more than spreading",
        judge(paths[code] > spreading[code] for code in studies),
        "shown in Figures 4 and 6",
        _listed("{:.2f} against {:.2f}", paths, spreading),
        lambda grids: of_paths(grids) - of_spreading(grids),
        "lead in persistence",
    )


def _high_mu_never_matches(studies: Studies) -> Claim:
    def count(grids: Grids) -> Floats:
        return grids.count_closer("burstiness", grids.runs(SPREADING, lowest_mu=HIGH_MUS[0]))

    ours = _means(studies, count)
    limit = published.HIGHEST_MATCHING_MU
    return Claim(
        f"No spreading setting with μ > {limit} matches children's burstiness",
        judge(round(mean) == 0 for mean in ours.values()),
        "none",
        _listed("{:.1f}", ours),
        lambda grids: len(grids.runs(SPREADING, lowest_mu=HIGH_MUS[0])) - count(grids),
        "settings that do not match",
        "{:.1f}",
    )


def _burstiness_falls(studies: Studies) -> Claim:
    at_first = partial(Grids.mean_at, name="burstiness", model=SPREADING, mu=0)
    at_last = partial(at_first, mu=1)
    first = _means(studies, at_first)
    last = _means(studies, at_last)
    return Claim(
        "Burstiness falls as μ rises (from μ = 0 to 1)",
        judge(last[code] < first[code] for code in studies),
        "shown in Figure 6",
        _listed("{:.2f} to {:.2f}", first, last),
        lambda grids: at_first(grids) - at_last(grids),
        "fall in burstiness",
    )
