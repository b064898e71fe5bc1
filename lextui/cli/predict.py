"""lextui predict"""

from typing import Annotated

from typer import Option

from lextui.cli import options
from lextui.cli.console import note, progress, show


def predict(
    path: options.Source,
    months: options.Months = 3,
    top: Annotated[int, Option(help="How many words for each child; 0 for all.")] = 10,
    model: options.ModelName = "multiplex",
    child: options.Child = None,
    device: options.Device = "auto",
    language: options.Language = None,
    form: options.Form = None,
    coding: options.Coding = None,
    dates: options.Dates = None,
    age: options.Age = None,
    format: options.Format = "table",
    with_settings: Annotated[
        bool, Option("--with-settings", help="Add the model, versions and months to each row.")
    ] = False,
) -> None:
    """List the words that each child is likely to say next, with reasons."""
    from lextui.children.reading import read_profiles
    from lextui.children.receipt import Options
    from lextui.prediction import forecast
    from lextui.prediction.models import load_model

    forecast.check_request(months, top)
    reading = read_profiles(path, Options(language, form, coding, dates, age))
    note(*reading.receipt.brief())
    caseload = reading.caseload if child is None else reading.caseload.only(child)
    forecast.check_predictable(caseload, reading.receipt)
    predictor = load_model(caseload.language, model, device)
    settings = forecast.settings(predictor, months)
    note(
        f"Model {model} {settings['model_version']} on the {predictor.device}, "
        f"data {settings['data_version']}, {months:g} months ahead."
    )
    note(*forecast.caution_lines(caseload, predictor.card))
    chunks = -(-len(caseload.names) // forecast.CHILDREN_AT_ONCE)
    results = forecast.forecasts(caseload, predictor, months, top)
    extra = settings if with_settings else {}
    rows = (
        (*row, *extra.values())
        for result in progress(results, "predicting", chunks)
        for row in forecast.forecast_rows(result, caseload.language)
    )
    show(format, (*forecast.COLUMNS, *extra), rows)
