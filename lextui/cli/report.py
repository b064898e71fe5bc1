"""lextui report"""

from pathlib import Path
from typing import Annotated

from typer import Option

from lextui.cli import options
from lextui.cli.console import note


def report(
    path: options.Source,
    out: Annotated[Path, Option(metavar="FILE.html", help="Where to write the sheet.")],
    child: options.Child = None,
    months: options.Months = 3,
    model: options.ModelName = "multiplex",
    device: options.Device = "auto",
    language: options.Language = None,
    form: options.Form = None,
    coding: options.Coding = None,
    dates: options.Dates = None,
    age: options.Age = None,
) -> None:
    """Write a printable sheet for parents, one page a child."""
    from lextui.children.reading import read_profiles
    from lextui.children.receipt import Options
    from lextui.errors import LextuiError
    from lextui.prediction.forecast import check_predictable
    from lextui.prediction.models import load_model
    from lextui.prediction.report import write_report

    if (
        out.suffix.lower() not in (".html", ".htm")
        or out.expanduser().resolve() == Path(path).expanduser().resolve()
    ):
        raise LextuiError(
            f"The sheet cannot be written to {out}.", "Give --out a new name that ends in .html."
        )
    reading = read_profiles(path, Options(language, form, coding, dates, age))
    note(*reading.receipt.brief())
    caseload = reading.caseload if child is None else reading.caseload.only(child)
    check_predictable(caseload, reading.receipt)
    write_report(
        out, caseload, reading.targets, load_model(caseload.language, model, device), months
    )
    several = (
        f": {len(caseload.names)} children, a page each. For one family, use --child"
        if len(caseload.names) > 1
        else ""
    )
    note(f"Written to {out}{several}.")
