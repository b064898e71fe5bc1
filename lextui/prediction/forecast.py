"""A cohort's likely next words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked, says
from lextui.children.cohort import Cohort
from lextui.errors import LextuiError
from lextui.lexicon.pack import load_pack
from lextui.phrases import some
from lextui.prediction.checks import check_sentence
from lextui.prediction.envelope import doubts
from lextui.prediction.features import batches, known_words
from lextui.prediction.manifest import Manifest
from lextui.prediction.models import Model
from lextui.prediction.other_language import said_elsewhere, with_other_language
from lextui.prediction.reasons import find_evidence, sentences

MONTHS = (1, 12)
COLUMNS = ("child", "rank", "word", "category", "probability", "reason")
DIGITS = 6
CHILDREN_AT_ONCE = 1024
MOST_CHILDREN_NAMED = 12
DISCLAIMER = "This describes and does not diagnose; likely next is not always best to teach."


@dataclass(frozen=True, eq=False)
class Forecast:
    """The ranked words of some children, in the children's order."""

    names: tuple[str, ...]
    probability: Floats
    """One row a child; NaN for the words already said, and any that cannot be rated."""
    listed: list[Ints]
    """For each child, the words ranked, likeliest first."""
    reasons: list[list[str]]


def check_months(months: float) -> None:
    """Refuse a horizon that the models did not learn."""
    if not MONTHS[0] <= months <= MONTHS[1]:
        hint = f"Give a number from {MONTHS[0]} to {MONTHS[1]}."
        raise LextuiError(f"The months ahead are {months}.", hint)


def settings(model: Model, months: float) -> dict[str, Any]:
    """What it takes to repeat a forecast."""
    version = "+".join(manifest.version for manifest in model.manifests)
    return {
        "model": model.name,
        "model_version": version,
        "data_version": load_pack(model.manifest.language).version,
        "months": months,
    }


@dataclass(frozen=True, eq=False)
class _Chances:
    """For each child and word; NaN for the words not to rank.

    Those are said already, or are only on a form that the child has never done.
    """

    visits: Cohort
    """As the model sees them."""
    by_model: Floats
    probability: Floats
    """With what her other languages add."""


def forecast(
    cohort: Cohort, model: Model, months: float, top: int, others: Sequence[Cohort] = ()
) -> Forecast:
    """Each child's `top` likeliest words, or all with 0.

    `others` has any visits of these children in other languages.
    """
    chances = _of_each_child(cohort, model, months, others)
    every_word = np.ones(cohort.answers.shape[1], bool)
    return _ranked(chances, model, months, top, every_word)


def forecast_in_groups(
    child: Cohort,
    model: Model,
    months: float,
    groups: Iterable[tuple[int, Bools]],
    others: Sequence[Cohort] = (),
) -> Forecast:
    """One child's list, group after group.

    A group is how many words to rank, or 0 for all, and among which.
    """
    chances = _of_each_child(child, model, months, others)
    parts = [_ranked(chances, model, months, top, among) for top, among in groups]
    words = np.concatenate([part.listed[0] for part in parts])
    reasons = [reason for part in parts for reason in part.reasons[0]]
    return Forecast(child.names, chances.probability, [words], [reasons])


def chances_by_month(
    cohort: Cohort, model: Model, months: Floats, others: Sequence[Cohort] = ()
) -> Floats:
    """The chances as a forecast has them. The axes are child, months ahead and word."""
    recorded = cohort.merged()
    now = np.repeat(recorded.last, len(months))
    found = _chances(recorded, now, model, np.resize(months, len(now)), others)
    return found.probability.reshape(len(recorded.last), len(months), -1)


def _of_each_child(
    cohort: Cohort, model: Model, months: float, others: Sequence[Cohort]
) -> _Chances:
    recorded = cohort.merged()
    return _chances(recorded, recorded.last, model, np.full(len(recorded.last), months), others)


def _chances(
    recorded: Cohort, now: Ints, model: Model, months: Floats, others: Sequence[Cohort]
) -> _Chances:
    """A row for each of `now`, which are children's last visits."""
    children = recorded.child[now]
    known = says(recorded.answers[recorded.last])
    for child in np.flatnonzero(recorded.last > recorded.first):
        her_visits = slice(recorded.first[child], recorded.last[child] + 1)
        known[child] = known_words(recorded.answers[her_visits])
    visits = model.prepared(recorded)
    by_model = model.predict(visits, now, months)
    np.putmask(by_model, known[children], np.nan)
    beyond_main_form = slice(load_pack(recorded.language).main_count, None)
    was_asked = asked(recorded.answers[:, beyond_main_form])
    ever_asked = np.logical_or.reduceat(was_asked, recorded.first)[children]
    by_model[:, beyond_main_form][~ever_asked] = np.nan

    if not others:
        return _Chances(visits, by_model, by_model)
    elsewhere = said_elsewhere(recorded, now, others)
    probability = with_other_language(by_model, elsewhere, model.manifest.other_language)
    return _Chances(visits, by_model, probability)


def _ranked(chances: _Chances, model: Model, months: float, top: int, among: Bools) -> Forecast:
    visits = chances.visits
    pack = load_pack(visits.language)
    unranked = np.isnan(chances.probability) | ~among
    longest = min(top or len(pack.words), len(pack.words))
    lengths = np.minimum((~unranked).sum(axis=1), longest)
    width = int(lengths.max(initial=0))
    ranked = _likeliest(np.where(unranked, -1, chances.probability), width)
    ahead = np.full(len(visits.names), months)
    reasons: list[list[str]] = [[] for _ in visits.names]
    for children, histories in batches(visits, visits.last, ahead, CHILDREN_AT_ONCE):
        words = ranked[children]
        by_model = np.take_along_axis(chances.by_model[children], words, 1)
        texts = sentences(find_evidence(model, histories, words, by_model), model, pack)
        for row, child in enumerate(children.tolist()):
            start = row * width
            reasons[child] = texts[start : start + lengths[child]]
    listed = [words[:length] for words, length in zip(ranked, lengths, strict=True)]
    return Forecast(visits.names, chances.probability, listed, reasons)


def _likeliest(scores: Floats, top: int) -> Ints:
    """Each row's `top` columns, highest score first, and ties in the pack's order."""
    best = np.argpartition(-scores, max(top - 1, 0), axis=1)[:, :top]
    best = np.sort(best, axis=1)
    order = np.argsort(-np.take_along_axis(scores, best, 1), axis=1, kind="stable")
    return np.take_along_axis(best, order, 1)


def forecast_rows(result: Forecast, language: str) -> list[tuple[Any, ...]]:
    """Rows under `COLUMNS`."""
    pack = load_pack(language)
    lengths = [len(words) for words in result.listed]
    child = np.repeat(np.arange(len(lengths)), lengths)
    word = np.concatenate(result.listed)
    first_row = np.cumsum(lengths) - lengths
    rank = np.arange(len(word)) - first_row[child] + 1
    columns = (
        np.array(result.names, object)[child].tolist(),
        rank.tolist(),
        np.array(pack.labels, object)[word].tolist(),
        np.array([one.category for one in pack.words], object)[word].tolist(),
        result.probability[child, word].astype(float).round(DIGITS).tolist(),
        chain.from_iterable(result.reasons),
    )
    return list(zip(*columns, strict=True))


def cautions(cohort: Cohort, manifest: Manifest) -> dict[str, str]:
    """For each child who is far from those that the model learned from, how."""
    visits = cohort.merged()
    found = doubts(manifest, visits.age[visits.last], visits.answers[visits.last])
    doubted = np.flatnonzero(np.logical_or.reduce(list(found.values())))
    return {
        visits.names[child]: next(text for text, applies in found.items() if applies[child])
        for child in doubted
    }


def about_model(manifest: Manifest) -> list[str]:
    """How far it was checked, and any caution that holds for all its results."""
    return [check_sentence(manifest), *filter(None, [manifest.caution])]


def caution_lines(cohorts: Iterable[Cohort], manifest: Manifest) -> list[str]:
    """All that should be read beside these children's results."""
    children: dict[str, list[str]] = {}
    for cohort in cohorts:
        for child, caution in cautions(cohort, manifest).items():
            children.setdefault(caution, []).append(child)
    lines = about_model(manifest)
    for caution, names in children.items():
        lines.append(f"Treat with caution for {some(names, MOST_CHILDREN_NAMED)}: {caution}.")
    return [*lines, DISCLAIMER]
