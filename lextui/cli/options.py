"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

FILE_PANEL, NETWORK_PANEL = "Reading the file", "The network"

Format = Annotated[
    Literal["table", "csv", "json"], Option("--format", help="How to print the data.")
]
Language = Annotated[str | None, Option(help="en, de, nl or es.", show_default=False)]
Device = Annotated[Literal["auto", "cpu", "cuda"], Option(help="auto uses CUDA where it works.")]
Seed = Annotated[int, Option(help="Seeds the random draws, so that a result can be repeated.")]
Sources = Annotated[
    Path | None, Option(metavar="DIR", help="A folder of the public sources.", show_default=False)
]

Source = Annotated[
    str,
    Argument(
        metavar="PATH", help="A CDI file, a folder of them, - for standard input, or example."
    ),
]
Form = Annotated[
    str | None, Option(help="The CDI form, such as WS, WG or Oxford.", rich_help_panel=FILE_PANEL)
]
Coding = Annotated[
    str | None,
    Option(
        help="says, understands, 012, or a list such as 1=says,0=no.", rich_help_panel=FILE_PANEL
    ),
]
Dates = Annotated[
    str | None, Option(help="dmy or mdy, where the dates do not tell.", rich_help_panel=FILE_PANEL)
]
Age = Annotated[
    float | None,
    Option(help="The age in months, where the file has none.", rich_help_panel=FILE_PANEL),
]
Child = Annotated[str | None, Option(help="Only the child of this name.", show_default=False)]
Months = Annotated[float, Option(help="How many months ahead, from 1 to 12.")]
ModelName = Annotated[
    str,
    Option(
        "--model",
        help="multiplex, a layer such as visual, several with commas, ensemble, or a model's folder.",
    ),
]

NetworkFile = Annotated[
    Path | None,
    Option(
        "--network",
        metavar="FILE",
        help="An edge list, GraphML, GEXF or Pajek file.",
        rich_help_panel=NETWORK_PANEL,
    ),
]
WordsFile = Annotated[
    Path | None,
    Option(
        "--words",
        metavar="FILE",
        help="word,category,aoa for that network.",
        rich_help_panel=NETWORK_PANEL,
    ),
]
Layers = Annotated[
    str | None,
    Option(
        help="The layers to use, with commas; see `lextui data list`.",
        rich_help_panel=NETWORK_PANEL,
    ),
]


def names(listed: str | None) -> list[str] | None:
    return None if listed is None else [name.strip() for name in listed.split(",") if name.strip()]
