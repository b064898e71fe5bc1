"""What the Child screen can write out. Every row carries the model, the versions and the settings."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from lextui.children.receipt import Receipt
from lextui.prediction import forecast
from lextui.tables.output import save_table
from lextui.tui.frames.outlook import Outlook
from lextui.tui.screens.base import Table

WORDS_EACH = 10


def _table(outlook: Outlook, results: Iterable[forecast.Forecast], **more: Any) -> Table:
    settings = forecast.settings(outlook.model, outlook.request.months) | more
    rows = (row for result in results for row in forecast.forecast_rows(result, outlook.pack.code))
    return (*forecast.COLUMNS, *settings), ((*row, *settings.values()) for row in rows)


def listed_words(outlook: Outlook) -> Table:
    supposed = "; ".join(outlook.pack.labels[word] for word in sorted(outlook.request.supposed))
    return _table(outlook, [outlook.forecast], what_if=supposed, filter=outlook.request.filter)


def writers(outlook: Outlook, receipt: Receipt) -> dict[tuple[str, str], Callable[[Path], None]]:
    request = outlook.request

    def sheet(path: Path) -> None:
        from lextui.prediction.report import write_report

        child = request.caseload.only(request.child)
        write_report(path, child, {request.child: request.targets}, outlook.model, request.months)

    def everyone(path: Path) -> None:
        forecast.check_predictable(request.caseload, receipt)
        save_table(
            path,
            *_table(
                outlook,
                forecast.forecasts(request.caseload, outlook.model, request.months, WORDS_EACH),
            ),
        )

    return {
        ("A sheet for the parents, HTML", "sheet.html"): sheet,
        ("Every child's next words, as CSV", "next-words.csv"): everyone,
        ("Every child's next words, as JSON", "next-words.json"): everyone,
    }
