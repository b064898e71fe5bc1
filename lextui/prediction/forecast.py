"""A cohort's likely next words."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked, says
from lextui.children.cohort import Cohort
from lextui.children.records import Child
from lextui.errors import LextuiError
from lextui.lexicon.pack import Pack, load_pack
from lextui.phrases import some
from lextui.prediction.card import Card
from lextui.prediction.features import batches, known_words
from lextui.prediction.models import Model
from lextui.prediction.reasons import find_evidence, sentences

MONTHS = (1, 12)
COLUMNS = ("child", "rank", "word", "category", "probability", "reason")
CHILDREN_AT_ONCE = 1024
FEWEST_ASKED = 50
# On the log-odds scale of ability.
FAR = 0.5
DISCLAIMER = "This describes and does not diagnose; likely next is not always best to teach."


@dataclass(frozen=True, eq=False)
class Forecast:
    """For some children, in their order."""

    names: tuple[str, ...]
    probability: Floats
    """One row a child; NaN for the words already said."""
    listed: list[Ints]
    """For each child, the words ranked, likeliest first."""
    reasons: list[list[str]]


def check_months(months: float) -> None:
    """Refuse a horizon that the models did not learn."""
    if not MONTHS[0] <= months <= MONTHS[1]:
        hint = f"Give a number from {MONTHS[0]} to {MONTHS[1]}."
        raise LextuiError(f"The months ahead are {months}.", hint)


def target_groups(child: Child, pack: Pack) -> list[Bools]:
    """The words that are pinned for a child, those that are neither, and the rejected ones."""
    pinned = np.isin(pack.labels, child.pinned)
    rejected = np.isin(pack.labels, child.rejected)
    return [pinned, ~pinned & ~rejected, rejected]


def settings(model: Model, months: float) -> dict[str, Any]:
    """What it takes to repeat a forecast."""
    version = "+".join(card.version for card in model.cards)
    return {
        "model": model.name,
        "model_version": version,
        "data_version": load_pack(model.card.language).version,
        "months": months,
    }


def forecast(cohort: Cohort, model: Model, months: float, top: int) -> Forecast:
    """Rank each child's `top` words, or all with 0."""
    visits, probability = _probabilities(cohort, model, months)
    return _ranked(visits, model, months, probability, top, np.ones(probability.shape[1], bool))


def forecast_in_groups(
    child: Cohort, model: Model, months: float, groups: Iterable[tuple[int, Bools]]
) -> Forecast:
    """One child's list, group after group. A group is how many words to rank, or 0 for all, and among which."""
    visits, probability = _probabilities(child, model, months)
    parts = [_ranked(visits, model, months, probability, top, among) for top, among in groups]
    words = np.concatenate([part.listed[0] for part in parts])
    return Forecast(
        child.names,
        probability,
        [words],
        [[reason for part in parts for reason in part.reasons[0]]],
    )


def _probabilities(cohort: Cohort, model: Model, months: float) -> tuple[Cohort, Floats]:
    """The visits as the model sees them, and its answer, with NaN for the words already said."""
    recorded = cohort.merged()
    visits, known = model.prepared(recorded), says(recorded.answers[recorded.last])
    for child in np.flatnonzero(recorded.last > recorded.first):
        known[child] = known_words(
            recorded.answers[recorded.first[child] : recorded.last[child] + 1]
        )
    probability = model.predict(visits, visits.last, np.full(len(known), months))
    probability[known] = np.nan
    return visits, probability


def _ranked(
    visits: Cohort, model: Model, months: float, probability: Floats, top: int, among: Bools
) -> Forecast:
    pack, count, unranked = (
        load_pack(visits.language),
        len(visits.names),
        np.isnan(probability) | ~among,
    )
    lengths = np.minimum((~unranked).sum(axis=1), min(top or len(pack.words), len(pack.words)))
    ranked = _likeliest(np.where(unranked, -1, probability), int(lengths.max(initial=0)))
    reasons: list[list[str]] = [[] for _ in range(count)]
    for children, histories in batches(
        visits, visits.last, np.full(count, months), CHILDREN_AT_ONCE
    ):
        words = ranked[children]
        evidence = find_evidence(
            model, histories, words, np.take_along_axis(probability[children], words, 1)
        )
        texts = sentences(evidence, model, pack)
        for row, child in enumerate(children.tolist()):
            start = row * ranked.shape[1]
            reasons[child] = texts[start : start + lengths[child]]
    return Forecast(
        visits.names,
        probability,
        [words[:length] for words, length in zip(ranked, lengths, strict=True)],
        reasons,
    )


def _likeliest(scores: Floats, top: int) -> Ints:
    best = np.sort(np.argpartition(-scores, max(top - 1, 0), axis=1)[:, :top], axis=1)
    return np.take_along_axis(
        best, np.argsort(-np.take_along_axis(scores, best, 1), axis=1, kind="stable"), 1
    )


def forecast_rows(result: Forecast, language: str) -> list[tuple[Any, ...]]:
    """Rows under `COLUMNS`."""
    pack, lengths = load_pack(language), [len(words) for words in result.listed]
    child, word = np.repeat(np.arange(len(lengths)), lengths), np.concatenate(result.listed)
    columns = (
        np.array(result.names, object)[child],
        np.arange(len(word)) - (np.cumsum(lengths) - lengths)[child] + 1,
        np.array(pack.labels, object)[word],
        np.array([one.category for one in pack.words], object)[word],
        result.probability[child, word].astype(float).round(6),
    )
    return list(
        zip(
            *(column.tolist() for column in columns),
            chain.from_iterable(result.reasons),
            strict=True,
        )
    )


def cautions(cohort: Cohort, card: Card) -> dict[str, str]:
    """For each child who is far from those that the model learned from, how."""
    ages, lowest, highest = np.array(card.envelope).T
    # Past the hardest words, ability only counts the last few words of the form.
    top = np.quantile(card.rasch.difficulty, 0.95)
    # A few infants' forms have wrong ages. No age's ceiling can be above a later one's.
    highest, found = np.minimum.accumulate(highest[::-1])[::-1], {}
    visits = cohort.merged()
    age, answers = visits.age[visits.last], visits.answers[visits.last]
    ability = card.rasch.ability(answers)
    floor, ceiling = np.interp(age, ages, lowest), np.interp(age, ages, highest)
    unseen_age = (age < ages[0] - 1) | (age > ages[-1] + 2)
    tests = {
        f"the age is outside the {ages[0]:.0f}–{ages[-1]:.0f} months that the model learned from": unseen_age,
        f"fewer than {FEWEST_ASKED} words were asked": asked(answers).sum(axis=1) < FEWEST_ASKED,
        "the vocabulary is far larger than the model has seen at this age": np.minimum(ability, top)
        > ceiling + FAR,
        "the vocabulary is far smaller than the model has seen at this age": ability < floor - FAR,
    }
    for child in np.flatnonzero(np.logical_or.reduce(list(tests.values()))):
        found[visits.names[child]] = next(text for text, fails in tests.items() if fails[child])
    return found


def caution_lines(cohorts: Iterable[Cohort], card: Card) -> list[str]:
    """All that should be read beside these children's results."""
    children: dict[str, list[str]] = {}
    for cohort in cohorts:
        for child, caution in cautions(cohort, card).items():
            children.setdefault(caution, []).append(child)
    doubts = [
        f"Treat with caution for {some(names, 12)}: {caution}."
        for caution, names in children.items()
    ]
    return [*filter(None, [card.caution]), *doubts, DISCLAIMER]
