"""The sheet for parents: one self-contained page a child."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from lextui.assessment.percentile import sizes
from lextui.children.cohort import Cohort
from lextui.children.records import Child
from lextui.errors import LextuiError
from lextui.lexicon.categories import describe
from lextui.lexicon.pack import load_pack
from lextui.prediction.forecast import (
    DISCLAIMER,
    cautions,
    forecast_in_groups,
    settings,
    target_groups,
)
from lextui.prediction.models import Model
from lextui.prediction.outlook import GrowthChart, growth_chart
from lextui.tables.output import private_file

WORDS, MOST_WORDS, MOST_CHILDREN = 10, 12, 500
WIDTH, HEIGHT = 560, 210


def write_sheets(path: Path, children: Sequence[Child], model: Model, months: float) -> None:
    """One HTML file, with a page for each child."""
    if len(children) > MOST_CHILDREN:
        problem = f"A report takes up to {MOST_CHILDREN} children."
        raise LextuiError(problem, "Choose one with --child.")
    pages = [_page(child, model, months) for child in children]
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent), autoescape=True, undefined=StrictUndefined
    )
    text = environment.get_template("parents_sheet.html").render(
        pages=pages, disclaimer=DISCLAIMER, width=WIDTH, height=HEIGHT, **settings(model, months)
    )
    with private_file(path) as stream:
        stream.write(text)


def _page(record: Child, model: Model, months: float) -> dict[str, Any]:
    """The pinned words, then the likeliest that were not rejected."""
    child = Cohort.of_children([record])
    pack = load_pack(child.language)
    pinned, undecided, _ = target_groups(record, pack)
    result = forecast_in_groups(child, model, months, [(0, pinned), (WORDS, undecided)])
    words, probability = result.listed[0], result.probability[0]
    chosen = int(pinned[words].sum())
    shown = list(zip(words.tolist(), result.reasons[0], strict=True))[
        : min(max(WORDS, chosen), MOST_WORDS)
    ]
    visits = child.merged()
    chart = growth_chart(child, probability, months)
    return {
        "name": child.names[0],
        "other_words": record.visits[-1].other_words,
        "size": sizes(visits, visits.last)[0],
        "words": [
            {
                "label": pack.labels[word],
                "category": describe(pack.words[word].category).name,
                "pinned": pinned[word],
            }
            | {"percent": min(99, round(100 * float(probability[word]))), "reason": reason}
            for word, reason in shown
        ],
        "left_off": max(0, chosen - MOST_WORDS),
        "cautions": [
            *filter(None, [model.card.caution]),
            *(f"Treat with caution: {c}." for c in cautions(child, model.card).values()),
        ],
        "chart": chart,
        **_drawing(chart),
    }


def _drawing(chart: GrowthChart) -> dict[str, Any]:
    (youngest, oldest), most = chart.age_range, chart.most

    def points(ages: Any, sizes: Any) -> list[tuple[float, float]]:
        x, y = (
            (np.asarray(ages) - youngest) / (oldest - youngest) * WIDTH,
            HEIGHT - np.asarray(sizes) / most * HEIGHT,
        )
        return list(zip(x.round(1).tolist(), y.round(1).tolist(), strict=True))

    ages, sizes = (
        range(youngest, oldest + 1, 1 + (oldest - youngest) // 14),
        range(0, most + 1, 100 if most > 250 else 25),
    )
    return {
        "curves": {name: points(chart.ages, values) for name, values in chart.quantiles.items()},
        "visits": points(*zip(*chart.visits, strict=True)),
        "ahead": points([chart.expected[0]], [chart.expected[1]])[0],
        "age_ticks": [
            (age, x) for age, (x, _) in zip(ages, points(ages, np.zeros(len(ages))), strict=True)
        ],
        "size_ticks": [
            (size, y)
            for size, (_, y) in zip(sizes, points(np.zeros(len(sizes)), sizes), strict=True)
        ],
    }
