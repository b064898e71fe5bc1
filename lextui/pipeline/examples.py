"""Synthetic example children, sampled from a language's statistics and from no child's answers."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from lextui.arrays import Floats, Ints
from lextui.children.answers import asked, says
from lextui.lexicon.pack import QUANTILES, Pack
from lextui.pipeline.norms import forms_in_range
from lextui.pipeline.wordbank import Wordbank


class _Example(NamedTuple):
    name: str
    quantile: float
    """Of vocabulary size."""
    ages: list[int]


EXAMPLES = [
    _Example("synthetic: several visits", 0.45, [18, 20, 22, 24]),
    _Example("synthetic: typical", 0.5, [21]),
    _Example("synthetic: late talker", 0.05, [25]),
]
YOUNGEST = 18
OLDEST = 25
SEED = 0
# These keep the log odds finite.
LEAST_SHARE = 0.01
MOST_SHARE = 0.99
# Shares pooled over children are flatter than one child's odds.
STEEPENING = 1.8
# Standard deviations: of the liking for a category in log odds, and of a word's rank.
LIKING_SPREAD = 0.6
UNDERSTANDING_SPREAD = 60
UNDERSTOOD_PER_SAID = 2.5
# In most languages only infants' forms ask about understanding, and these children are older.
TODDLER_MONTHS = 20
# Without norms, a size is taken from so many of the forms that are nearest in age.
NEAREST_FORMS = 40


def example_children(pack: Pack, wordbank: Wordbank) -> pd.DataFrame:
    """A row for each visit, and a column for each word of the main form.

    A word's readiness is the log odds that children say it, plus the child's liking for its
    category, plus fresh noise at each visit. The child keeps her words, and adds the readiest
    until she has as many as her quantile.
    """
    rng = np.random.default_rng(SEED)
    rows = [row for example in EXAMPLES for row in _visits(pack, wordbank, example, rng)]
    return pd.DataFrame(rows, columns=["child_id", "age_months", *pack.labels[: pack.main_count]])


def _visits(
    pack: Pack, wordbank: Wordbank, example: _Example, rng: np.random.Generator
) -> Iterator[list[object]]:
    ages, answers = forms_in_range(wordbank, wordbank.studies_on(pack.main_form))
    answers = answers[:, : pack.main_count]
    readiness = STEEPENING * _log_odds_of_saying(answers) + _liking(pack, rng)
    toddlers = pack.shares.ages >= TODDLER_MONTHS
    asks_understanding = pack.forms[pack.main_form].asks_understanding or bool(
        np.isfinite(pack.shares.understands[toddlers]).any()
    )
    # The ages move together, so that they fit a form for infants or for older children.
    shift = int(max(ages.min() - YOUNGEST, 0) + min(ages.max() - OLDEST, 0))
    for age in np.add(example.ages, shift).tolist():
        readiness_today = readiness + rng.logistic(size=pack.main_count)
        readiest_first = np.argsort(-readiness_today, kind="stable")
        rank = np.argsort(readiest_first)
        size = _vocabulary_size(pack, example.quantile, age, ages, answers)
        said = (rank < size) | np.isinf(readiness)
        # So that she still says them at her next visit.
        readiness[said] = np.inf
        understanding_rank = rank + rng.normal(0, UNDERSTANDING_SPREAD, pack.main_count)
        understood = asks_understanding & (understanding_rank < size * UNDERSTOOD_PER_SAID)
        yield [example.name, age, *np.select([said, understood], ["produces", "understands"], "no")]


def _log_odds_of_saying(answers: Ints) -> Floats:
    share = says(answers).sum(axis=0) / np.maximum(asked(answers).sum(axis=0), 1)
    share = share.clip(LEAST_SHARE, MOST_SHARE)
    log_odds: Floats = np.log(share / (1 - share))
    return log_odds


def _liking(pack: Pack, rng: np.random.Generator) -> Floats:
    """For each word, one child's liking for its category."""
    of_words = [word.category for word in pack.words[: pack.main_count]]
    categories, category_of = np.unique(of_words, return_inverse=True)
    return rng.normal(0, LIKING_SPREAD, len(categories))[category_of]


def _vocabulary_size(pack: Pack, quantile: float, age: int, ages: Floats, answers: Ints) -> float:
    form = pack.forms[pack.main_form]
    if len(form.ages):
        nearest_quantile = np.abs(QUANTILES - quantile).argmin()
        return float(np.interp(age, form.ages, form.sizes[:, nearest_quantile]))
    nearest = np.argsort(np.abs(ages - age), kind="stable")[:NEAREST_FORMS]
    return float(np.quantile(says(answers[nearest]).sum(axis=1), quantile))
