"""The columns of the caseload: which there are, what they show, and how they sort."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from lextui.assessment.summaries import Summary
from lextui.lexicon.languages import all_languages
from lextui.tables.output import is_missing
from lextui.tui.widgets.lines import fit

NAME = "child"
NARROWEST_NAME = 16
LANGUAGE_WIDTH = 11
UNDERSTATED = "*"
NO_VALUE = "–"


class Column(NamedTuple):
    """Any column but the name, which takes the rest of the width."""

    width: int
    value: Callable[[Summary], float | str | None]
    """To sort by."""
    text: Callable[[Summary], str]


def _count(width: int, value: Callable[[Summary], float | None], style: str = "") -> Column:
    def text(summary: Summary) -> str:
        number = value(summary)
        return NO_VALUE if is_missing(number) else format(number, style)

    return Column(width, value, text)


def _of_totals(width: int, value: Callable[[Summary], float | None]) -> Column:
    """Empty for a child with one language."""
    column = _count(width, value)
    return column._replace(text=lambda summary: column.text(summary) if summary.totals else "")


def _percentile(summary: Summary) -> str:
    is_understated = summary.totals and summary.size.quantile is not None
    return f"{UNDERSTATED}{summary.size.percentile}" if is_understated else summary.size.percentile


def short_names(languages: Collection[str]) -> dict[str, str]:
    """By code. A dialect is named only beside another of the same language.

    >>> list(short_names(["en", "es-MX", "es-CL"]).values())
    ['English', 'Mexican Spanish', 'Chilean Spanish']
    """
    about = {code: all_languages()[code] for code in languages}
    last_words = [language.name.split()[-1] for language in about.values()]
    return {
        code: language.name if language.signed or last_words.count(word) > 1 else word
        for (code, language), word in zip(about.items(), last_words, strict=True)
    }


def columns_for(summaries: Sequence[Summary]) -> dict[str, Column]:
    """By title, with the language among several and the totals beside a bilingual child."""
    names = short_names({summary.language for summary in summaries})
    columns = {}
    if len(names) > 1:
        shown = {code: fit(name, LANGUAGE_WIDTH - 1).rstrip() for code, name in names.items()}
        columns["language"] = Column(
            LANGUAGE_WIDTH, lambda one: names[one.language], lambda one: shown[one.language]
        )
    columns["months"] = _count(8, lambda one: one.size.age, ".3g")
    columns["words"] = _count(7, lambda one: one.size.words)
    columns["percentile"] = Column(12, lambda one: one.size.quantile, _percentile)
    if any(summary.totals for summary in summaries):
        columns["total"] = _of_totals(7, lambda one: one.totals.words if one.totals else None)
        columns["concepts"] = _of_totals(
            10, lambda one: one.totals.concepts if one.totals else None
        )
    columns["change"] = _count(8, lambda one: one.change, "+")
    columns["visits"] = _count(8, lambda one: one.visits)
    return columns


def fitting(columns: dict[str, Column], width: int) -> dict[str, Column]:
    """The first of them, as many as leave room for a name."""
    kept = dict(columns)
    while kept and sum(column.width for column in kept.values()) > width - NARROWEST_NAME:
        kept.popitem()
    return kept
