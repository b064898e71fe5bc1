"""The children that `train` and `evaluate` work on: Wordbank's, a lab's own, or both."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from lextui.cli.console import note
from lextui.errors import LextuiError

if TYPE_CHECKING:
    from lextui.children.caseload import Caseload
    from lextui.children.receipt import Options

OwnVisits = Annotated[
    str | None, Argument(metavar="[PATH]", help="Your own repeat visits: a CDI file or a folder.")
]


def load_cohort(
    path: str | None, sources: Path | None, options: "Options"
) -> tuple["Caseload", str]:
    """The children, and where they come from."""
    from lextui.children.caseload import Caseload
    from lextui.children.reading import read_profiles
    from lextui.pipeline.recipe import load_recipe
    from lextui.pipeline.wordbank import read_wordbank
    from lextui.prediction.forecast import check_predictable

    parts: dict[str, Caseload] = {}
    language = options.language or "en"
    if path:
        reading = read_profiles(path, options)
        note(*reading.receipt.brief())
        check_predictable(reading.caseload, reading.receipt)
        parts["a lab's own visits"], language = reading.caseload, reading.caseload.language
    if sources:
        wordbank = read_wordbank(sources, load_recipe(language))
        parts[f"Wordbank: {', '.join(study.name for study in wordbank.studies)}"] = (
            wordbank.caseload()
        )
    if not parts:
        hint = "Name your own file of repeat visits, or Wordbank's with --sources DIR (`lextui data download` fetches it)."
        raise LextuiError("There are no children to work on.", hint)
    return Caseload.joined(list(parts.values())), "; ".join(parts)
