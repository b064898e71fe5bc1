"""lextui activate, score and compare"""

from pathlib import Path
from typing import Annotated

from typer import Argument

from lextui.cli.console import Terminal
from lextui.cli.options import Format, OwnVisits
from lextui.cli.tables import show
from lextui.services.requests import ActivateRequest, CompareRequest, ScoreRequest

Seeds = Annotated[list[str], Argument(metavar="WORD...", help="Each starts with 1.")]
Order = Annotated[
    Path, Argument(metavar="FILE", help="A table whose column `word` is in order, or - for a pipe.")
]


def activate(seeds: Seeds, request: ActivateRequest, format: Format = "table") -> None:
    """Follow activation over time, from one word or several."""
    from lextui.services import activating

    show(format, *activating.activate(seeds, request, Terminal()).listing(), digits=6)


def score(order: Order, request: ScoreRequest, format: Format = "table") -> None:
    """Rate an order of words against children's, beside chance."""
    from lextui.services import scoring

    show(format, *scoring.score(order, request, Terminal()))


def compare(*, path: OwnVisits = None, request: CompareRequest, format: Format = "table") -> None:
    """Measure what each growth model adds to the norms, on children's repeat visits."""
    from lextui.services import comparing

    show(format, *comparing.compare(path, request, Terminal()), digits=4)
