"""The Python API: networkx graphs and DataFrames in and out, over the commands' services."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar, Union, Unpack

import pandas as pd

from lextui.api_checks import checked
from lextui.errors import LextuiError
from lextui.importing.frames import answers_frame
from lextui.importing.options import ReadingOptions
from lextui.importing.sources import Reading
from lextui.importing.template import template_table
from lextui.networks.graphs import to_networkx
from lextui.services import networks, opening
from lextui.services.listener import Listener
from lextui.services.requests import (
    ForecastChoice,
    NetworkChoice,
    PredictRequest,
    SimulateRequest,
    SweepRequest,
    with_options,
)
from lextui.simulation.settings import Choosing, Settings
from lextui.tables.output import Listing

if TYPE_CHECKING:
    import networkx as nx

Request = TypeVar("Request")
Children = str | Path | pd.DataFrame | Sequence[str]
# networkx is slow to import, so its class is only named.
NetworkSource = Union[str, Path, "nx.Graph[Any]"]


class ReadingArguments(TypedDict, total=False):
    """How to read children. Each is the command-line option of the same name."""

    language: str | None
    form: str | None
    coding: str | None
    dates: str | None
    age: str | float | None
    id_column: str | None
    age_column: str | None
    age_unit: str | None
    layout: str | None
    header_row: int | None
    word_column: str | None
    answer_column: str | None
    ignore: str | None
    match: str | None
    unclear: str | None


def _source(children: Children | None) -> str | Path | pd.DataFrame | None:
    """A list of words is read as a file with one in each row would be."""
    if children is None or isinstance(children, str | Path | pd.DataFrame):
        return children
    if not children:
        raise LextuiError("The list of words is empty.")
    return pd.DataFrame({"word": children})


def _request(defaults: Request, arguments: Mapping[str, Any]) -> Request:
    """From a function's `locals()`. A `network` without a suffix is a language."""
    options = {**arguments, **arguments.get("reading", {})}
    network = options.get("network")
    if isinstance(network, str) and not Path(network).suffix:
        if not network:
            raise LextuiError("The network's name is empty.", "Give a language or a file.")
        options |= {"network": None, "language": options.get("language") or network}
    return with_options(defaults, options | {"profile": _source(options.get("profile"))})


def _frame(listing: Listing, **attrs: Any) -> pd.DataFrame:
    frame = pd.DataFrame(list(listing.rows), columns=list(listing.columns))
    frame.attrs.update(attrs)
    return frame


def _about(reading: Reading) -> dict[str, Any]:
    columns, rows = opening.bilingual_counts(reading)
    return {
        "language": reading.language if len(reading.languages) == 1 else None,
        "languages": reading.languages,
        "receipt": reading.receipt.full(),
        "other_words": opening.other_words(reading),
        "bilingual": [dict(zip(columns, row, strict=True)) for row in rows],
    }


@checked
def load_language(
    language: str | None = "en", layers: str | Sequence[str] | None = None
) -> "nx.MultiGraph[str]":
    """A language's network, made of the named `layers` or of the first paper's.

    Nodes have `category` and `aoa`. Each link of each layer is an edge with `layer` and `weight`.
    """
    return to_networkx(networks.open_network(NetworkChoice(language, layers=layers))[0])


@checked
def read_profiles(path: Children, **reading: Unpack[ReadingArguments]) -> pd.DataFrame:
    """A CDI file as `child, age_months, word, status`, with a row for each word asked.

    `path` is a file, a folder, `example`, a DataFrame or a list of words. The other arguments say
    how to read it, as the options of `lextui inspect` do. `attrs` holds the `language`, the
    `receipt`, and each child's `other_words`, which the checklist lacks. Among several `languages`,
    `language` is None and a last column gives each row's; `bilingual` has such children's totals.
    """
    read = opening.open_children(_source(path), ReadingOptions(**reading))
    frame = answers_frame(read)
    frame.attrs.update(_about(read))
    return frame


@checked
def inspect(path: Children, **reading: Unpack[ReadingArguments]) -> pd.DataFrame:
    """Each visit's counts, as `lextui inspect` prints them. The rest is as in `read_profiles`."""
    read = opening.open_children(_source(path), ReadingOptions(**reading))
    return _frame(opening.visit_counts(read), **_about(read))


@checked
def template(language: str = "en", form: str | None = None) -> pd.DataFrame:
    """A blank checklist of a language's `form`, or its main one, as `lextui template` writes it."""
    return _frame(template_table(language, form))


@checked
def simulate(
    network: NetworkSource | None = None,
    *,
    model: str = Settings.model,
    retention: float = Settings.retention,
    mu: float = Settings.mu,
    steps: int | None = None,
    start: str | None = None,
    seed: int = Settings.seed,
    words: str | Path | None = None,
    layers: str | Sequence[str] | None = None,
    weighted: bool = False,
    directed: bool = False,
    decay: float = 0,
    suppress: float = 0,
    layers_apart: bool = False,
    input: float = Choosing.input,
    predictor: str | None = None,
    ties: str = Choosing.ties,
    profile: Children | None = None,
    child: str | None = None,
    **reading: Unpack[ReadingArguments],
) -> pd.DataFrame:
    """One run, as `lextui simulate` prints it. `attrs["receipt"]` says how its input was read.

    Args:
        network: A language, a network file or a networkx graph. By default the profile's
            language, or English.
        model: `spreading`, `shortest-path`, or one of the three classic growth models.
        retention: The share of its activation that a word keeps at each tick.
        mu: The weight on exploring categories, from 0 to 1.
        steps: How many rows, the start word's included. By default all.
        start: The first word. By default the one that children learn first.
        seed: Seeds the draws among ties.
        words: A file of `word,category,aoa` for a network file.
        layers: The layers to use.
        weighted: Share activation by the edges' weights.
        directed: Follow edges from source to target only.
        decay: The share of activation that is lost at each tick.
        suppress: Activation below this is dropped.
        layers_apart: Spread within each layer, and between a word's layers.
        input: The weight on what children hear, from 0 to 1.
        predictor: Take the input from this column of `words`, or attribute of the nodes.
        ties: Of words that tie, draw one (`random`) or take the first on the form (`form`).
        profile: Start from a child's words: what `read_profiles` takes, with its options.
        child: Which of the profile's children. By default the first.
    """
    request = _request(SimulateRequest(), locals())
    from lextui.services import simulating

    listener = Listener()
    return _frame(simulating.simulate(request, listener), receipt=listener.notes)


@checked
def sweep(
    network: NetworkSource | None = None,
    *,
    seed: int = Settings.seed,
    repeats: int = 1,
    stats: bool = False,
    ablation: bool = False,
    start: str | None = None,
    words: str | Path | None = None,
    layers: str | Sequence[str] | None = None,
    weighted: bool = False,
    directed: bool = False,
    decay: float = 0,
    suppress: float = 0,
    layers_apart: bool = False,
    input: float = Choosing.input,
    predictor: str | None = None,
    ties: str = Choosing.ties,
    profile: Children | None = None,
    child: str | None = None,
    **reading: Unpack[ReadingArguments],
) -> pd.DataFrame:
    """The paper's grid, as `lextui sweep` prints it. The other arguments are those of `simulate`.

    Args:
        repeats: Average over this many seeds, and give intervals.
        stats: Add p values and the mean shuffle. `attrs["tests"]` then holds the paper's tests.
        ablation: In place of the grid, its means without each layer and with each alone.
    """
    request = _request(SweepRequest(), locals())
    from lextui.services import simulating

    listener = Listener()
    main, *others = simulating.sweep(request, listener).values()
    frame = _frame(main, receipt=listener.notes)
    for tests in others:
        frame.attrs["tests"] = [dict(zip(tests.columns, row, strict=True)) for row in tests.rows]
    return frame


@checked
def predict(
    profiles: Children,
    *,
    months: float = ForecastChoice.months,
    top: int = PredictRequest.top,
    model: str | Path = ForecastChoice.model,
    device: str = ForecastChoice.device,
    child: str | None = None,
    with_settings: bool = False,
    **reading: Unpack[ReadingArguments],
) -> pd.DataFrame:
    """Likely next words, as `lextui predict` prints them.

    `attrs` holds the settings, the `device`, the `receipt` and the `cautions`.

    Args:
        profiles: What `read_profiles` takes, with its options.
        months: How far ahead, from 1 to 12.
        top: How many words for each child; 0 for all.
        model: `multiplex`, layers such as `visual,haptic`, `ensemble`, or a model's folder.
        device: `auto`, `cpu` or `cuda`.
        child: Only the child of this name.
        with_settings: Add the model, the versions and the months to each row.
    """
    request = _request(PredictRequest(), locals() | {"model": str(model)})
    from lextui.services import predicting

    found = predicting.predict(_source(profiles), request, Listener())
    frame = _frame(found.words, **found.settings, receipt=found.receipt.full())
    # The device is read last, since a full GPU moves the model.
    frame.attrs.update(cautions=found.cautions, device=found.device)
    return frame
