"""What `simulate` and `sweep` share: their options, and opening the network and the child."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from lextui.cli import options
from lextui.cli.console import note

if TYPE_CHECKING:
    from lextui.networks.network import Network

PANEL = "Beyond the paper"

Start = Annotated[
    str | None, Option(metavar="WORD", help="By default, the word that children learn first.")
]
Profile = Annotated[
    str | None,
    Option(
        metavar="PATH", help="Start from the words that this child says.", rich_help_panel=PANEL
    ),
]
Weighted = Annotated[
    bool,
    Option("--weighted", help="Share activation by the edges' weights.", rich_help_panel=PANEL),
]
Directed = Annotated[
    bool,
    Option("--directed", help="Follow edges from source to target only.", rich_help_panel=PANEL),
]
Decay = Annotated[
    float, Option(help="The share of activation lost at each tick.", rich_help_panel=PANEL)
]
Suppress = Annotated[float, Option(help="Activation below this is dropped.", rich_help_panel=PANEL)]
LayersApart = Annotated[
    bool,
    Option(
        "--layers-apart",
        help="Spread within each layer, and between a word's layers.",
        rich_help_panel=PANEL,
    ),
]


def open_with_child(
    language: str | None,
    file: Path | None,
    words: Path | None,
    layers: str | None,
    profile: str | None,
    child: str | None,
) -> tuple["Network", list[int]]:
    """The network, and the child's words in it. A child's file says which language it is."""
    from lextui.errors import LextuiError
    from lextui.networks.files import open_network

    names = options.names(layers)
    if profile is None:
        if child is not None:
            raise LextuiError(
                "--child chooses among the children of a file.", "Name that file with --profile."
            )
        network, receipt = open_network(language, file, words, names)
        note(*receipt)
        return network, []

    from lextui.children.reading import read_profiles
    from lextui.children.receipt import Options
    from lextui.simulation.from_child import child_words

    reading = read_profiles(profile, Options(language))
    network, receipt = open_network(
        language if file else reading.caseload.language, file, words, names
    )
    known = child_words(network, reading.caseload, child)
    others = (
        " Choose another with --child." if child is None and len(reading.caseload.names) > 1 else ""
    )
    note(
        *reading.receipt.brief(),
        *receipt,
        f"Starting from the {len(known)} words that the child {child or reading.caseload.names[0]} says.{others}",
    )
    return network, known
