"""How the command line shows each option of the services' requests."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import is_dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from lextui.lexicon.languages import language_code
from lextui.services.requests import options_of, with_options
from lextui.simulation.settings import MODELS

FILE = "Reading the file"
WORDS = "Choosing the words"
NETWORK = "The network"
BEYOND = "Beyond the paper"


def option(kind: Any, help: str, panel: str | None = None, metavar: str | None = None) -> Any:
    """The annotation of an option, which takes its name from its parameter."""
    return Annotated[kind, Option(help=help, metavar=metavar, rich_help_panel=panel)]


def flag(name: str, help: str, panel: str | None = None) -> Any:
    """The annotation of an option that is on or off."""
    return Annotated[bool, Option(name, help=help, rich_help_panel=panel)]


def _as_code(language: str | None) -> str | None:
    return language_code(language) if language else None


Format = Annotated[Literal["table", "csv", "json"], Option(help="How to print the data.")]
Language = Annotated[
    str | None,
    Option(
        help="A code or a name; see `lextui data languages`.", metavar="CODE", callback=_as_code
    ),
]
Device = Annotated[Literal["auto", "cpu", "cuda"], Option(help="auto uses CUDA where it works.")]
Seed = Annotated[int, Option(help="Seeds the random draws, so that a result can be repeated.")]
Sources = Annotated[Path | None, Option(metavar="DIR", help="A folder of the public sources.")]
Source = Annotated[
    str,
    Argument(
        metavar="PATH", help="A CDI file, a folder of them, - for standard input, or example."
    ),
]
OwnVisits = Annotated[
    str | None, Argument(metavar="[PATH]", help="Your own repeat visits: a CDI file or a folder.")
]
Text = str | None

OPTIONS: dict[str, Any] = {
    "language": Language,
    "device": Device,
    "seed": Seed,
    "sources": Sources,
    "child": option(Text, "Only the child of this name.", metavar="NAME"),
    # Reading children.
    "form": option(Text, "The CDI form, such as WS, WG or Oxford; list for none.", FILE, "NAME"),
    "coding": option(Text, "says, understands, 012, or such as 1=says,empty=no.", FILE, "CODES"),
    "dates": option(Text, "Where the dates do not tell: day or month first.", FILE, "dmy|mdy"),
    "age": option(Text, "Where the file has none: 18, 1;6 or '540 days'.", FILE, "AGE"),
    "id_column": option(Text, "Names the child; several with commas.", FILE, "COLUMN"),
    "age_column": option(Text, "Gives the age.", FILE, "COLUMN"),
    "age_unit": option(Text, "months, weeks, days or years.", FILE, "UNIT"),
    "layout": option(Text, "wide, long, across, list or diary.", FILE, "LAYOUT"),
    "header_row": option(int | None, "The row of the titles; 0 for none.", FILE, "ROW"),
    "word_column": option(Text, "Holds the words.", FILE, "COLUMN"),
    "answer_column": option(Text, "Holds the answers.", FILE, "COLUMN"),
    "ignore": option(Text, "Columns not to read, with commas.", FILE, "COLUMNS"),
    "match": option(Text, "Your names for words, such as birdie=bird.", FILE, "PAIRS"),
    "unclear": option(Text, "Ask about unclear cells, or leave them out.", FILE, "ask|skip"),
    # The network.
    "network": option(
        Path | None, "An edge list, matrix, GraphML, GEXF or Pajek.", NETWORK, "FILE"
    ),
    "words": option(Path | None, "word,category,aoa and your own numbers.", NETWORK, "FILE"),
    "layers": option(Text, "With commas; see `lextui data list`.", NETWORK, "NAMES"),
    # The simulation.
    "SimulateRequest.model": option(str, f"{', '.join(MODELS)}.", metavar="NAME"),
    "retention": option(float, "The share of activation that a word keeps at each tick."),
    "mu": option(float, "The weight on exploring categories, from 0 to 1."),
    "steps": option(int | None, "How many rows, the start word's included; by default all."),
    "start": option(Text, "By default, the word that children learn first.", metavar="WORD"),
    "ticks": option(int, "How many times activation spreads."),
    "each": flag("--each", "Spread from each word by itself; adds the column source."),
    "repeats": option(int, "Average over this many seeds, and give intervals."),
    "stats": flag("--stats", "Add the 2,000 shuffles and the paper's tests."),
    "ablation": flag("--ablation", "In place of the grid: which layers carry the result."),
    "profile": option(Text, "Start from the words that this child says.", BEYOND, "PATH"),
    "input": option(float, "The weight on what children hear, from 0 to 1; try 0.7.", BEYOND, "W"),
    "predictor": option(Text, "Take the input from this column of --words.", BEYOND, "COLUMN"),
    "ties": option(
        Literal["random", "form"], "Of words that tie, draw one or take the form's first.", BEYOND
    ),
    "weighted": flag("--weighted", "Share activation by the edges' weights.", BEYOND),
    "directed": flag("--directed", "Follow edges from source to target only.", BEYOND),
    "decay": option(float, "The share of activation lost at each tick.", BEYOND),
    "suppress": option(float, "Activation below this is dropped.", BEYOND),
    "layers_apart": flag("--layers-apart", "Spread within each layer, and between them.", BEYOND),
    # Prediction.
    "model": option(
        str, "multiplex, layers such as visual, ensemble, or a folder.", metavar="NAME"
    ),
    "months": option(float, "How many months ahead, from 1 to 12."),
    "top": option(int, "How many words for each child; 0 for all."),
    "with_settings": flag("--with-settings", "Add the model, versions and months to each row."),
    "targets": option(int, "How many words to teach; each gets a matched control."),
    "word_class": option(Text, "nouns, verbs, adjectives or function words.", WORDS, "NAMES"),
    "category": option(Text, "Such as animals,toys.", WORDS, "NAMES"),
    "starts_with": option(Text, "First sounds, such as b,m,d.", WORDS, "SOUNDS"),
    "save": option(Path | None, "Keep the children with their plans.", metavar="FILE.json"),
    "outcome": flag("--outcome", "In place of a new plan: how the saved ones turned out."),
    "clinician": flag("--clinician", "In place of the parents' sheet: the clinician's report."),
    "sheet_language": option(
        Text, "The language that the family reads; by default, the form's.", metavar="CODE"
    ),
    "table": option(
        Literal["both", "benchmark", "paper"], "The benchmark, or the paper's Table 2."
    ),
    "out": option(Path, "Each model goes to DIR/LANGUAGE/NAME.", metavar="DIR"),
    "models": option(Literal["multiplex", "paper"], "The default model, or the second paper's."),
}


def _is_request(annotation: Any) -> bool:
    return is_dataclass(annotation)


def with_requests(command: Callable[..., None]) -> Callable[..., None]:
    """The command with each request among its parameters spelled out as that request's options."""
    own = inspect.signature(command).parameters.values()
    annotations: dict[str, Any] = {one.name: one.annotation for one in own}
    requests = {name: kind() for name, kind in annotations.items() if _is_request(kind)}
    shown = {one.name: one for one in own if one.name not in requests}
    for request in requests.values():
        for name, default in options_of(request).items():
            annotation = OPTIONS.get(f"{type(request).__name__}.{name}") or OPTIONS[name]
            kind = inspect.Parameter.KEYWORD_ONLY
            shown[name] = inspect.Parameter(name, kind, default=default, annotation=annotation)

    @functools.wraps(command)
    def run(**given: Any) -> None:
        built = {name: with_options(request, given) for name, request in requests.items()}
        command(**{one.name: built.get(one.name, given.get(one.name)) for one in own})

    run.__signature__ = inspect.Signature(list(shown.values()))  # type: ignore[attr-defined]
    run.__annotations__ = {name: one.annotation for name, one in shown.items()}
    return run
