"""The columns of the caseload: which there are, what they show, and how they sort."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from lextui.assessment.summaries import Summary
from lextui.lexicon.languages import all_languages
from lextui.tables.output import is_missing
from lextui.tui.widgets.lines import fit

NAME = "child"
NARROWEST_NAME = 12
LANGUAGE_WIDTH = 11
UNDERSTATED = "*"
ESTIMATED = "~"
AT_LEAST = "+"
NO_VALUE = "–"
BELOW = "BELOW"
AGAINST_FORECAST = (BELOW, "within", "above")


class Column(NamedTuple):
    """Any column but the name, which takes the rest of the width."""

    width: int
    value: Callable[[Summary], float | str | None]
    """To sort by."""
    text: Callable[[Summary], str]
    above: str = ""
    """The first line of a heading that has two."""


def _count(width: int, value: Callable[[Summary], float | None], style: str = "") -> Column:
    def text(summary: Summary) -> str:
        number = value(summary)
        return NO_VALUE if is_missing(number) else format(number, style)

    return Column(width, value, text)


def _of_totals(width: int, value: Callable[[Summary], float | None]) -> Column:
    """Empty for a child with one language."""
    column = _count(width, value)
    return column._replace(text=lambda summary: column.text(summary) if summary.totals else "")


def _words(summary: Summary) -> int:
    return summary.latest.size.size if summary.latest.size else summary.latest.produces


def _words_text(summary: Summary) -> str:
    size = summary.latest.size
    if size is None:
        return f"{summary.latest.produces}{AT_LEAST}"
    return str(size.size) if size.is_exact else f"{ESTIMATED}{size.size}"


def _percentile(summary: Summary) -> float | None:
    return summary.latest.percentile.value if summary.latest.percentile else None


def _percentile_text(summary: Summary) -> str:
    percentile = summary.latest.percentile
    if percentile is None:
        return NO_VALUE
    text = percentile.text if percentile.low == percentile.high else ESTIMATED + percentile.text
    return UNDERSTATED + text if summary.totals else text


def _trend_text(summary: Summary) -> str:
    if summary.trend is None:
        return NO_VALUE
    points = round(summary.trend)
    return f"{points:+}" if points else "0"


def _pace(summary: Summary) -> float | None:
    return summary.progress.words_a_month if summary.progress else None


def _pace_text(summary: Summary) -> str:
    pace = _pace(summary)
    if pace is None:
        return NO_VALUE
    return f"{ESTIMATED}{round(pace)}" if summary.is_pace_estimated else str(round(pace))


def _against_forecast(summary: Summary) -> int | None:
    """A place in `AGAINST_FORECAST`, so that those who fell below are sorted first."""
    progress = summary.progress
    if progress is None or progress.expected is None:
        return None
    if progress.fell_below:
        return AGAINST_FORECAST.index(BELOW)
    return AGAINST_FORECAST.index("above" if progress.rose_above else "within")


def _against_forecast_text(summary: Summary) -> str:
    place = _against_forecast(summary)
    return NO_VALUE if place is None else AGAINST_FORECAST[place]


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
    columns["age"] = _count(6, lambda one: one.latest.age, ".3g")
    columns["words"] = Column(7, _words, _words_text)
    columns["percentile"] = Column(12, _percentile, _percentile_text)
    columns["trend"] = Column(7, lambda one: one.trend, _trend_text)
    columns["a month"] = Column(9, _pace, _pace_text, above="words")
    columns["forecast"] = Column(10, _against_forecast, _against_forecast_text, above="against")
    if any(summary.totals for summary in summaries):
        columns["total"] = _of_totals(7, lambda one: one.totals.words if one.totals else None)
        columns["concepts"] = _of_totals(
            10, lambda one: one.totals.concepts if one.totals else None
        )
    columns["visits"] = _count(8, lambda one: one.visits)
    return columns


def fitting(columns: dict[str, Column], width: int) -> dict[str, Column]:
    """The first of them, as many as leave room for a name."""
    kept = dict(columns)
    while kept and sum(column.width for column in kept.values()) > width - NARROWEST_NAME:
        kept.popitem()
    return kept
