"""Predict next words for a caseload, as a table or as sheets for the parents."""

import math
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lextui.children.caseload import CHILDREN_AT_ONCE, Caseload
from lextui.children.records import Child
from lextui.errors import LextuiError
from lextui.importing.receipt import Receipt
from lextui.phrases import some
from lextui.prediction import forecast
from lextui.prediction.models import Model, load_model
from lextui.services.listener import Listener
from lextui.services.opening import open_children
from lextui.services.requests import ChildrenChoice, ForecastChoice, PredictRequest, ReportRequest
from lextui.tables.output import Listing
from lextui.tables.paths import user_path

MOST_NAMED = 3


@dataclass(frozen=True, eq=False)
class Prediction:
    """The words, and what belongs beside them."""

    words: Listing
    """Its rows are computed as they are taken."""
    settings: dict[str, Any]
    """What it takes to repeat it."""
    model: Model
    receipt: Receipt
    cautions: list[str]


def check_predictable(children: Iterable[Child], receipt: Receipt) -> None:
    """Refuse children without an age, or a file that does not record what they say."""
    if receipt.lacks_saying:
        problem = "The file does not record what the children say."
        raise LextuiError(problem, "A prediction needs that.")
    ageless = [child.name for child in children if math.isnan(child.visits[-1].age)]
    if ageless:
        problem = f"There is no age for {some(ageless, MOST_NAMED)}."
        raise LextuiError(problem, "Give it with --age.")


def _open(source: Any, choice: ChildrenChoice, listener: Listener) -> tuple[Caseload, Receipt]:
    reading = open_children(source, choice.reading)
    listener.note(*reading.receipt.brief())
    return reading.caseload.only(choice.child), reading.receipt


def model_for(caseload: Caseload, receipt: Receipt, choice: ForecastChoice) -> Model:
    """The model, once it is clear that it can be used on these children."""
    forecast.check_months(choice.months)
    check_predictable(caseload.children, receipt)
    return load_model(caseload.language, choice.model, choice.device)


def predict(source: Any, request: PredictRequest, listener: Listener) -> Prediction:
    """The likely next words of the children of a file or a DataFrame."""
    forecast.check_months(request.forecast.months)
    if request.top < 0:
        problem = f"The number of words to list is {request.top}."
        raise LextuiError(problem, "Give 1 or more, or 0 for all.")
    caseload, receipt = _open(source, request.children, listener)
    return predict_for(caseload, receipt, request, listener)


def predict_for(
    caseload: Caseload, receipt: Receipt, request: PredictRequest, listener: Listener
) -> Prediction:
    """The likely next words of children who are open already."""
    months = request.forecast.months
    model = model_for(caseload, receipt, request.forecast)
    settings = forecast.settings(model, months)
    cautions = forecast.caution_lines(caseload.cohorts(), model.manifest)
    listener.note(
        f"Model {model.name} {settings['model_version']} on the {model.device}, "
        f"data {settings['data_version']}, {months:g} months ahead.",
        *cautions,
    )
    total = math.ceil(len(caseload.children) / CHILDREN_AT_ONCE)
    cohorts = listener.over(caseload.cohorts(), "predicting", total)

    def forecasts() -> Iterator[forecast.Forecast]:
        for cohort in cohorts:
            device = model.device
            found = forecast.forecast(cohort, model, months, request.top)
            if model.device != device:
                listener.note("The GPU is out of memory, so the model goes on with the CPU.")
            yield found

    words = listing_of(forecasts(), caseload.language, settings if request.with_settings else {})
    return Prediction(words, settings, model, receipt, cautions)


def listing_of(
    forecasts: Iterable[forecast.Forecast], language: str, beside: dict[str, Any]
) -> Listing:
    """A row for each word listed, with the same further cells in each."""
    rows = (row for one in forecasts for row in forecast.forecast_rows(one, language))
    further = tuple(beside.values())
    return Listing((*forecast.COLUMNS, *beside), (row + further for row in rows))


def report(source: str | Path, out: Path, request: ReportRequest, listener: Listener) -> None:
    """Write a printable sheet for each child of a file."""
    is_source = os.path.realpath(user_path(out)) == os.path.realpath(user_path(source))
    if out.suffix.lower() not in (".html", ".htm") or is_source:
        problem = f"The sheet cannot be written to {out}."
        raise LextuiError(problem, "Give --out a new name that ends in .html.")
    caseload, receipt = _open(source, request.children, listener)
    report_for(caseload, receipt, out, request.forecast)
    pages = len(caseload.children)
    if pages == 1:
        listener.note(f"Written to {out}.")
    else:
        advice = "For one family, use --child."
        listener.note(f"Written to {out}: {pages} children, a page each. {advice}")


def report_for(caseload: Caseload, receipt: Receipt, out: Path, choice: ForecastChoice) -> None:
    """Write a printable sheet for each of the children who are open already."""
    from lextui.reports.parents_sheet import write_sheets

    if not caseload.children:
        raise LextuiError("There is no child to write a sheet for.")
    write_sheets(out, caseload.children, model_for(caseload, receipt, choice), choice.months)
