"""Synthetic example children, drawn from a language's fitted model and from no child's answers."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import ndtri

from lextui.arrays import Floats, Ints
from lextui.assessment.curves import ABILITIES, Curves
from lextui.assessment.norm_tables import PERCENTILES
from lextui.children.answers import Answer, says
from lextui.children.cohort import Cohort
from lextui.lexicon.pack import Pack
from lextui.prediction.models import Model


class _Example(NamedTuple):
    name: str
    sex: str
    percentile: int
    """Of vocabulary size among all children, at each of her ages."""
    ages: list[int]


EXAMPLES = [
    _Example("synthetic: several visits", "female", 45, [18, 20, 22, 24]),
    _Example("synthetic: typical", "male", 50, [21]),
    _Example("synthetic: late talker", "male", 5, [25]),
]
YOUNGEST = 18
OLDEST = 25
SEED = 0
# She grows in steps of so many months, from this many steps before her first visit.
STEP_MONTHS = 2
STEPS_BEFORE = 4
LEAST_CHANCE = 1e-6
# The model's chances allow for not knowing how many words she will gain. Here that is given, so
# they are steeper: by this much, the words are as typical for their number as real children's.
STEEPENING = 1.35
# Where the form asks, she understands so many words for each that she says: her readiest.
UNDERSTOOD_PER_SAID = 2
CELLS = {Answer.SAYS: "produces", Answer.UNDERSTANDS: "understands"}


def example_children(pack: Pack, curves: Curves, model: Model) -> pd.DataFrame:
    """A row for each visit, and a column for each word of the main form. The seed is never varied.

    Each child starts without words. At each step the model gives every word's chance from her
    visits so far, and words are drawn by those chances until she has as many as her percentile.
    """
    generator = np.random.default_rng(SEED)
    form = pack.forms[pack.main_form]
    span = form.ages if len(form.ages) else curves.ages
    # The ages move together, so that they fit a form for infants or for older children.
    shift = int(max(span[0] - YOUNGEST, 0) + min(span[-1] - OLDEST, 0))
    rows = []
    for example in EXAMPLES:
        shown = [age + shift for age in example.ages]
        ages = np.arange(shown[0] - STEPS_BEFORE * STEP_MONTHS, shown[-1] + 0.5, STEP_MONTHS)
        sizes = _sizes(pack, curves, example.percentile, ages)
        for age, answers in zip(ages, _grown(pack, model, ages, sizes, generator), strict=True):
            if age in shown:
                cells = [CELLS.get(answer, "no") for answer in answers[: pack.main_count].tolist()]
                rows.append([example.name, example.sex, int(age), *cells])
    columns = ["child_id", "sex", "age_months", *pack.labels[: pack.main_count]]
    return pd.DataFrame(rows, columns=columns)


def _sizes(pack: Pack, curves: Curves, percentile: int, ages: Floats) -> Ints:
    """By the main form's norms. Before their first age, or without any, by the word curves."""
    usual = np.polyval(np.polyfit(curves.ages, curves.usual, deg=1), ages)
    ability = usual + ndtri(percentile / 100) * curves.spread
    sizes = np.interp(ability, ABILITIES, curves.chances[: pack.main_count].sum(axis=0))
    form = pack.forms[pack.main_form]
    if len(form.ages):
        line = np.interp(ages, form.ages, form.sizes[:, np.abs(PERCENTILES - percentile).argmin()])
        sizes = np.where(ages < form.ages[0], np.minimum(sizes, line), line)
    return np.array(sizes.round(), int)


def _grown(
    pack: Pack, model: Model, ages: Floats, sizes: Ints, generator: np.random.Generator
) -> Iterator[Ints]:
    """Her answers at each age."""
    asks_understanding = pack.forms[pack.main_form].asks_understanding
    blank = np.zeros(len(pack.words), np.int8)
    blank[: pack.main_count] = Answer.NEITHER if asks_understanding else Answer.NOT_SAID
    history = [blank]
    history_ages = np.array([ages[0] - STEP_MONTHS, *ages])
    for size in sizes.tolist():
        so_far = history_ages[: len(history)]
        visits = Cohort.of(pack.code, [""] * len(history), so_far, np.array(history))
        [chance] = model.predict(visits, visits.last, np.array([STEP_MONTHS]))
        chance = np.nan_to_num(chance[: pack.main_count]).clip(LEAST_CHANCE, 1 - LEAST_CHANCE)
        noise = generator.logistic(size=pack.main_count)
        readiness = STEEPENING * np.log(chance / (1 - chance)) + noise
        readiness[says(history[-1][: pack.main_count])] = np.inf
        readiest_first = np.argsort(-readiness, kind="stable")
        answers = blank.copy()
        if asks_understanding:
            answers[readiest_first[: UNDERSTOOD_PER_SAID * size]] = Answer.UNDERSTANDS
        answers[readiest_first[:size]] = Answer.SAYS
        history.append(answers)
        yield answers
