"""lextui reproduce"""

import shutil
import textwrap
from pathlib import Path
from typing import Annotated

from typer import Option

from lextui.cli.console import Terminal
from lextui.cli.options import Format, Seed
from lextui.cli.tables import show
from lextui.reports.reproduction import SEEDS
from lextui.services.requests import NetworkChoice
from lextui.simulation.settings import Settings
from lextui.tables.output import Listing

INDENT = "  "


def reproduce(
    out: Annotated[Path, Option(metavar="DIR", help="For the tables, figures and report.")],
    source: NetworkChoice,
    seed: Seed = Settings.seed,
    repeats: Annotated[int, Option(help="Judge over this many seeds, from --seed on.")] = SEEDS,
    format: Format = "table",
) -> None:
    """Test the spreading-activation paper's claims: do they reproduce, and is it more than luck?"""
    from lextui.services import reproducing

    verdicts = reproducing.reproduce(out, seed, Terminal(), repeats, source)
    if format == "table":
        _print_in_words(verdicts)
    else:
        show(format, *verdicts)


def _print_in_words(verdicts: Listing) -> None:
    """A paragraph for each claim, because a row would be several screens wide."""
    width = shutil.get_terminal_size().columns
    for row in verdicts.rows:
        one = dict(zip(verdicts.columns, row, strict=True))
        print(textwrap.fill(one["claim"], width))
        for depth, line in (
            (1, f"Do we get the paper's figure? {one['verdict'].capitalize()}."),
            (2, f"paper: {one['published']}"),
            (2, f"ours: {one['ours']}"),
            (1, f"Is it more than luck? {one['more_than_luck'].capitalize()}."),
            (2, one["luck"]),
        ):
            indent = INDENT * depth
            print(textwrap.fill(line, width, initial_indent=indent, subsequent_indent=indent))
        print()
