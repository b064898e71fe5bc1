"""lextui inspect, predict, report and template"""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Option

from lextui.cli.console import Terminal, note
from lextui.cli.options import Format, Language, Source
from lextui.cli.tables import show, show_object, show_tables
from lextui.importing.options import ReadingOptions
from lextui.services.requests import PredictRequest, ReportRequest


def inspect(path: Source, options: ReadingOptions, format: Format = "table") -> None:
    """Show how a CDI file is read: its visits, and what was assumed, skipped or not matched."""
    from lextui.services import opening

    reading = opening.open_children(path, options)
    receipt = reading.receipt
    bilingual = opening.bilingual_counts(reading)
    if format != "json":
        visits = opening.visit_counts(reading)
        if bilingual.rows:
            show_tables(format, {"visits": visits, "bilingual children": bilingual})
        else:
            show(format, *visits)
        note(*receipt.full())
        return
    note(*receipt.brief())
    found = {
        "visits": opening.visit_counts(reading),
        "language": reading.language if len(reading.languages) == 1 else None,
        "matched": receipt.matched,
        "other_words": opening.other_words(reading),
        "skipped": [asdict(one) for one in receipt.skipped],
        "unmatched": list(receipt.unmatched),
        "why_unmatched": {name: why for name, why in receipt.unmatched.items() if why},
        "assumed": receipt.assumed,
        "warnings": receipt.warnings,
        "languages": reading.languages,
        "bilingual": bilingual,
    }
    show_object(found)


def predict(path: Source, request: PredictRequest, format: Format = "table") -> None:
    """List the words that each child is likely to say next, with reasons."""
    from lextui.services import predicting

    show(format, *predicting.predict(path, request, Terminal()).words)


def report(
    path: Source,
    out: Annotated[Path, Option(metavar="FILE.html", help="Where to write it.")],
    request: ReportRequest,
) -> None:
    """Write a printable sheet of words for parents, or a report for the clinician."""
    from lextui.services import predicting

    predicting.report(path, out, request, Terminal())


def template(
    out: Annotated[Path | None, Option(metavar="FILE.csv", help="By default, print it.")] = None,
    language: Language = None,
    form: Annotated[
        str | None, Option(metavar="NAME", help="Such as WG. By default, the main form.")
    ] = None,
) -> None:
    """Write a blank checklist, to fill in with a spreadsheet program."""
    from lextui.importing.template import INSTRUCTIONS, template_table
    from lextui.tables.output import save_new_table

    blank = template_table(language or "en", form)
    if out:
        save_new_table(out, *blank)
    else:
        show("csv", *blank)
    note(INSTRUCTIONS)
