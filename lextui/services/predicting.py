"""Predict next words for a caseload, as a table or as pages to print."""

import math
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lextui.charset.glosses import GLOSSES
from lextui.children.caseload import CHILDREN_AT_ONCE, Caseload, in_groups
from lextui.children.cohort import Cohort
from lextui.children.records import Child
from lextui.errors import LextuiError
from lextui.importing.receipt import Receipt
from lextui.lexicon.languages import language_names
from lextui.lexicon.pack import load_pack
from lextui.phrases import count, some
from lextui.prediction import forecast
from lextui.prediction.models import Model, load_model
from lextui.services.listener import Listener
from lextui.services.opening import open_chosen
from lextui.services.requests import ForecastChoice, PredictRequest, ReportRequest
from lextui.tables.output import Listing
from lextui.tables.paths import user_path

MOST_NAMED = 3
VERSIONS = ("model_version", "data_version")


@dataclass(frozen=True, eq=False)
class Prediction:
    """The words, and what belongs beside them."""

    words: Listing
    """Its rows are computed as they are taken."""
    settings: dict[str, Any]
    """What it takes to repeat it. Among several languages, each version is a dict by language."""
    models: dict[str, Model]
    receipt: Receipt
    cautions: list[str]

    @property
    def device(self) -> str:
        """Where the models run by now, since a full GPU moves them."""
        return ", ".join(dict.fromkeys(model.device for model in self.models.values()))


def check_predictable(children: Iterable[Child], receipt: Receipt) -> None:
    """Refuse children without an age, or a file that does not record what they say."""
    if receipt.lacks_saying:
        problem = "The file does not record what the children say."
        raise LextuiError(problem, "A prediction needs that.")
    ageless = [child.name for child in children if math.isnan(child.visits[-1].age)]
    if ageless:
        problem = f"There is no age for {some(ageless, MOST_NAMED)}."
        raise LextuiError(problem, "Give it with --age.")


def models_for(
    caseload: Caseload, languages: Sequence[str], receipt: Receipt, choice: ForecastChoice
) -> dict[str, Model]:
    """The model of each of these languages that the children have, once it can be used on them."""
    forecast.check_months(choice.months)
    used = [language for language in languages if language in caseload.languages] or languages
    models = {}
    for language in used:
        check_predictable(caseload.in_language(language).children, receipt)
        try:
            models[language] = load_model(language, choice.model, choice.device)
        except LextuiError as error:
            if len(used) == 1 or choice.model == ForecastChoice.model:
                raise
            hint = f"The children have {language_names(used)}: choose one with --language."
            raise LextuiError(error.problem, hint) from error
    if len(used) == 1:
        GLOSSES.offer(load_pack(used[0]).words)
    return models


def predict(source: Any, request: PredictRequest, listener: Listener) -> Prediction:
    """The likely next words of the children of a file or a DataFrame."""
    forecast.check_months(request.forecast.months)
    if request.top < 0:
        problem = f"The number of words to list is {request.top}."
        raise LextuiError(problem, "Give 1 or more, or 0 for all.")
    reading, caseload = open_chosen(source, request.children, listener)
    return predict_for(caseload, reading.languages, reading.receipt, request, listener)


def predict_for(
    caseload: Caseload,
    languages: Sequence[str],
    receipt: Receipt,
    request: PredictRequest,
    listener: Listener,
) -> Prediction:
    """The likely next words of children who are open already, in each of these languages.

    Among several languages, each row ends with its own.
    """
    months = request.forecast.months
    models = models_for(caseload, languages, receipt, request.forecast)
    settings = {code: forecast.settings(model, months) for code, model in models.items()}
    labels = {code: f"{language_names([code])}: " if len(languages) > 1 else "" for code in models}
    cautions = []
    for code, model in models.items():
        listener.note(
            f"{labels[code]}Model {model.name} {settings[code]['model_version']} on the "
            f"{model.device}, data {settings[code]['data_version']}, {months:g} months ahead."
        )
        lines = forecast.caution_lines(caseload.in_language(code).cohorts(), model.manifest)
        cautions += [labels[code] + line for line in lines if line != forecast.DISCLAIMER]
    cautions.append(forecast.DISCLAIMER)
    listener.note(*cautions)
    beside = {code: dict(settings[code]) if request.with_settings else {} for code in models}
    if len(languages) > 1:
        beside = {code: cells | {"language": code} for code, cells in beside.items()}
    columns = (*forecast.COLUMNS, *next(iter(beside.values())))
    words = Listing(columns, _rows(caseload, models, beside, request, listener))
    return Prediction(words, _as_one(settings), models, receipt, cautions)


def _as_one(settings: dict[str, dict[str, Any]]) -> dict[str, Any]:
    first, *others = settings.values()
    if not others:
        return first
    return first | {key: {code: one[key] for code, one in settings.items()} for key in VERSIONS}


def _rows(
    caseload: Caseload,
    models: dict[str, Model],
    beside: dict[str, dict[str, Any]],
    request: PredictRequest,
    listener: Listener,
) -> Iterator[Sequence[Any]]:
    """Child by child, and for one child language by language."""
    total = math.ceil(len(caseload.children) / CHILDREN_AT_ONCE)
    for group in listener.over(in_groups(caseload.children), "predicting", total):
        rows: list[Sequence[Any]] = []
        for language, model in models.items():
            children = [child for child in group if language in child.languages]
            if not children:
                continue
            device = model.device
            visits = Cohort.in_language(children, language)
            others = Cohort.in_other_languages(children, language)
            found = forecast.forecast(visits, model, request.forecast.months, request.top, others)
            if model.device != device:
                listener.note("The GPU is out of memory, so the model goes on with the CPU.")
            rows += listing_of(found, language, beside[language]).rows
        if len(models) > 1:
            rows = _by_child(rows, group)
        yield from rows


def _by_child(rows: list[Sequence[Any]], children: Sequence[Child]) -> list[Sequence[Any]]:
    places = {child.name: place for place, child in enumerate(children)}
    return sorted(rows, key=lambda row: places[row[0]])


def listing_of(found: forecast.Forecast, language: str, beside: dict[str, Any]) -> Listing:
    """A row for each word listed, with the same further cells in each."""
    further = tuple(beside.values())
    rows = [row + further for row in forecast.forecast_rows(found, language)]
    return Listing((*forecast.COLUMNS, *beside), rows)


def report(source: Any, out: Path, request: ReportRequest, listener: Listener) -> None:
    """Write the parents' sheet or the clinician's report for each child of a file."""
    if out.suffix.lower() not in (".html", ".htm") or _is_same_file(source, out):
        problem = f"The {'report' if request.clinician else 'sheet'} cannot be written to {out}."
        raise LextuiError(problem, "Give --out a new name that ends in .html.")
    reading, caseload = open_chosen(source, request.children, listener)
    parts = report_for(
        caseload,
        reading.languages,
        reading.receipt,
        out,
        request.forecast,
        clinician=request.clinician,
        sheet_language=request.sheet_language,
    )
    listener.note(_written(out, len(caseload.children), parts, request.clinician))


def _is_same_file(source: Any, out: Path) -> bool:
    if not isinstance(source, str | Path):
        return False
    return os.path.realpath(user_path(out)) == os.path.realpath(user_path(source))


def _written(out: Path, children: int, parts: int, clinician: bool) -> str:
    part = "a report" if clinician else "a page"
    if children > 1:
        each = f"{part} each" if parts == children else f"{part} for each child and language"
        whom = "child" if clinician else "family"
        return f"Written to {out}: {children} children, {each}. For one {whom}, use --child."
    if parts > 1:
        return f"Written to {out}: {part} for each of {count(parts, 'language')}."
    return f"Written to {out}."


def report_for(
    caseload: Caseload,
    languages: Sequence[str],
    receipt: Receipt,
    out: Path,
    choice: ForecastChoice,
    *,
    clinician: bool = False,
    sheet_language: str | None = None,
) -> int:
    """Write the sheets or reports of children who are open already, and give their number."""
    if not caseload.children:
        raise LextuiError(f"There is no child to write a {'report' if clinician else 'sheet'} for.")
    models = models_for(caseload, languages, receipt, choice)
    if clinician:
        from lextui.reports.clinicians_report import write_reports

        return write_reports(out, caseload.children, models, choice.months)
    from lextui.reports.parents_sheet import write_sheets

    return write_sheets(out, caseload.children, models, choice.months, sheet_language)
