"""Synthetic example children, sampled from a pack's statistics and from no real child's answers."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

from lextui.arrays import Floats
from lextui.lexicon.pack import QUANTILES, Form, Pack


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


def example_children(pack: Pack) -> pd.DataFrame:
    """A plain profile table: one row for each child, visit and word.

    A word's readiness is the log odds that children say it, plus the child's liking for its
    category, plus fresh noise at each visit. The child keeps her words, and adds the readiest
    until she has as many as her quantile.
    """
    rng = np.random.default_rng(SEED)
    return pd.concat(visit for example in EXAMPLES for visit in _visits(pack, example, rng))


def _visits(pack: Pack, example: _Example, rng: np.random.Generator) -> Iterator[pd.DataFrame]:
    word_count = len(pack.words)
    readiness = STEEPENING * _log_odds_of_saying(pack) + _liking(pack, rng)
    toddlers = pack.shares.ages >= TODDLER_MONTHS
    asks_understanding = np.isfinite(pack.shares.understands[toddlers]).any()
    for age in example.ages:
        readiness_today = readiness + rng.logistic(size=word_count)
        readiest_first = np.argsort(-readiness_today, kind="stable")
        rank = np.argsort(readiest_first)
        size = _vocabulary_size(pack.forms["WS"], example.quantile, age)
        said = rank < size
        # So that she still says them at her next visit.
        readiness[said] = np.inf
        understanding_rank = rank + rng.normal(0, UNDERSTANDING_SPREAD, word_count)
        understood = asks_understanding & (understanding_rank < size * UNDERSTOOD_PER_SAID)
        status = np.select([said, understood], ["produces", "understands"], "no")
        yield pd.DataFrame(
            {"child": example.name, "age_months": age, "word": pack.labels, "status": status}
        )


def _log_odds_of_saying(pack: Pack) -> Floats:
    """For each word, over the ages of the WS form."""
    on_form = np.isin(pack.shares.ages, pack.forms["WS"].ages)
    mean_share = pd.DataFrame(pack.shares.says[on_form]).mean()
    share = mean_share.fillna(mean_share.median()).to_numpy(float)
    share = share.clip(LEAST_SHARE, MOST_SHARE)
    log_odds: Floats = np.log(share / (1 - share))
    return log_odds


def _liking(pack: Pack, rng: np.random.Generator) -> Floats:
    """For each word, one child's liking for its category."""
    categories, category_of = np.unique([word.category for word in pack.words], return_inverse=True)
    return rng.normal(0, LIKING_SPREAD, len(categories))[category_of]


def _vocabulary_size(form: Form, quantile: float, age: int) -> float:
    nearest_quantile = np.abs(QUANTILES - quantile).argmin()
    return float(np.interp(age, form.ages, form.sizes[:, nearest_quantile]))
