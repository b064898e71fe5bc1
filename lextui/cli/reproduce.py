"""lextui reproduce"""

from pathlib import Path
from typing import Annotated

from typer import Option

from lextui.cli.console import Terminal
from lextui.cli.options import Format, Seed
from lextui.cli.tables import show
from lextui.simulation.settings import Settings


def reproduce(
    out: Annotated[Path, Option(metavar="DIR", help="For the tables, figures and report.")],
    seed: Seed = Settings.seed,
    format: Format = "table",
) -> None:
    """Reproduce the spreading-activation paper, with a verdict on each claim."""
    from lextui.services import reproducing

    show(format, *reproducing.reproduce(out, seed, Terminal()))
