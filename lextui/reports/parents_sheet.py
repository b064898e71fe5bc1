"""The sheet for parents: one self-contained page for each child and language."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from numpy.typing import ArrayLike

from lextui.assessment.bilingual import UNDERSTATES
from lextui.assessment.overview import overview_of
from lextui.assessment.percentile import why_no_percentile
from lextui.children.cohort import Cohort
from lextui.children.records import Child
from lextui.children.targets import target_groups
from lextui.errors import LextuiError
from lextui.lexicon.categories import describe
from lextui.lexicon.languages import all_languages
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.forecast import (
    DISCLAIMER,
    about_model,
    cautions,
    forecast_in_groups,
    settings,
)
from lextui.prediction.models import Model
from lextui.prediction.outlook import GrowthChart, growth_chart
from lextui.tables.output import private_file

USUAL_WORDS = 10
# Pinned words may lengthen the list, as far as the page allows.
MOST_WORDS = 12
MOST_CHILDREN = 500
# No word is promised.
HIGHEST_PERCENT = 99
# The chart, in the units of its SVG.
WIDTH = 560
HEIGHT = 210
MOST_AGE_TICKS = 14
# Words between the ticks of the size axis, on a long form and on a short one.
LONG_FORM = 250
LONG_FORM_STEP = 100
SHORT_FORM_STEP = 25


def write_sheets(
    path: Path, children: Sequence[Child], models: Mapping[str, Model], months: float
) -> int:
    """One HTML file, with a page for each child in each of the models' languages that she has.

    It gives the number of pages.
    """
    if len(children) > MOST_CHILDREN:
        problem = f"A report takes up to {MOST_CHILDREN} children."
        raise LextuiError(problem, "Choose one with --child.")
    pages = [
        _page(child, load_pack(language), model, months)
        for child in children
        for language, model in models.items()
        if language in child.languages
    ]
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    text = environment.get_template("parents_sheet.html").render(
        pages=pages,
        disclaimer=DISCLAIMER,
        understates=UNDERSTATES,
        width=WIDTH,
        height=HEIGHT,
        months=months,
    )
    with private_file(path) as stream:
        stream.write(text)
    return len(pages)


def _page(record: Child, pack: Pack, model: Model, months: float) -> dict[str, Any]:
    """The pinned words, then the likeliest that were not rejected."""
    child = Cohort.in_language([record], pack.code)
    pinned, undecided, _ = target_groups(record, pack)
    groups = [(0, pinned), (USUAL_WORDS, undecided)]
    others = Cohort.in_other_languages([record], pack.code)
    result = forecast_in_groups(child, model, months, groups, others)
    words = result.listed[0]
    probability = result.probability[0]
    targets = int(pinned[words].sum())
    length = min(max(USUAL_WORDS, targets), MOST_WORDS)
    rows = [
        _row(pack, word, pinned[word], float(probability[word]), reason)
        for word, reason in zip(words.tolist(), result.reasons[0], strict=True)
    ]
    overview = overview_of(record, pack.code)
    chart = growth_chart(child, probability, months)
    return {
        "name": child.names[0],
        "language": pack.name if len(record.languages) > 1 else "",
        # A sign language's words are written as English glosses.
        "written_in": "en" if all_languages()[pack.code].signed else pack.code,
        "other_words": overview.visit.other_words,
        "size": overview.size,
        "totals": overview.totals,
        "why_no_percentile": why_no_percentile(overview.size, pack),
        "words": rows[:length],
        "left_off": max(0, targets - MOST_WORDS),
        "cautions": _cautions(child, model),
        "about_model": " ".join(about_model(model.manifest)),
        "chart": chart,
        **_drawing(chart),
        **settings(model, months),
    }


def _row(pack: Pack, word: int, pinned: bool, probability: float, reason: str) -> dict[str, Any]:
    return {
        "label": pack.labels[word],
        "category": describe(pack.words[word].category).name,
        "pinned": pinned,
        "percent": min(HIGHEST_PERCENT, round(100 * probability)),
        "reason": reason,
    }


def _cautions(child: Cohort, model: Model) -> list[str]:
    return [f"Treat with caution: {why}." for why in cautions(child, model.manifest).values()]


def _drawing(chart: GrowthChart) -> dict[str, Any]:
    """The chart's points and ticks, in the units of the SVG."""
    youngest, oldest = chart.age_range

    def across(ages: ArrayLike) -> list[float]:
        x = (np.asarray(ages) - youngest) / (oldest - youngest) * WIDTH
        return list(x.round(1).tolist())

    def down(words: ArrayLike) -> list[float]:
        y = HEIGHT - np.asarray(words) / chart.most * HEIGHT
        return list(y.round(1).tolist())

    def points(ages: ArrayLike, words: ArrayLike) -> list[tuple[float, float]]:
        return list(zip(across(ages), down(words), strict=True))

    age_step = 1 + (oldest - youngest) // MOST_AGE_TICKS
    size_step = LONG_FORM_STEP if chart.most > LONG_FORM else SHORT_FORM_STEP
    age_ticks = range(youngest, oldest + 1, age_step)
    size_ticks = range(0, chart.most + 1, size_step)
    age_ahead, size_ahead = chart.expected
    return {
        "curves": {name: points(chart.ages, values) for name, values in chart.quantiles.items()},
        "visits": points(*zip(*chart.visits, strict=True)),
        "ahead": points([age_ahead], [size_ahead])[0],
        "age_ticks": list(zip(age_ticks, across(age_ticks), strict=True)),
        "size_ticks": list(zip(size_ticks, down(size_ticks), strict=True)),
    }
