"""Networks, runs and grids of runs."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

import pandas as pd

from lextui.api.arguments import Children, NetworkSource, ReadingArguments, frame_of, request_of
from lextui.api.checks import checked
from lextui.networks.graphs import to_networkx
from lextui.services import networks
from lextui.services.listener import Listener
from lextui.services.requests import (
    NetworkChoice,
    SimulateRequest,
    SweepRequest,
)
from lextui.simulation.own_scorer import OwnScorer
from lextui.simulation.settings import Choosing, Settings

if TYPE_CHECKING:
    import networkx as nx


@checked
def load_language(
    language: str | None = "en", layers: str | Sequence[str] | None = None
) -> "nx.MultiGraph[str]":
    """A language's network, made of the named `layers` or of the first paper's.

    Nodes have `category` and `aoa`. Each link of each layer is an edge with `layer` and `weight`.
    """
    return to_networkx(networks.open_network(NetworkChoice(language, layers=layers))[0])


@checked
def simulate(
    network: NetworkSource | None = None,
    *,
    model: str | OwnScorer = Settings.model,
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
        model: `spreading`, `shortest-path`, one of the three classic growth models, or your
            own function: from the known words and the last one, to a dict of scores by word.
        retention: The share of its activation that a word keeps at each tick.
        mu: The weight on exploring categories, from 0 to 1.
        steps: How many rows, the start word's included. By default all.
        start: The first word. By default the one that children learn first.
        seed: Seeds the draws among ties.
        words: A file of `word,category,aoa` and your own columns of numbers.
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
    own = None if isinstance(model, str) else model
    request = request_of(SimulateRequest(), locals() | {"model": Settings.model if own else model})
    from lextui.services import simulating

    listener = Listener()
    return frame_of(simulating.simulate(request, listener, own), receipt=listener.notes)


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
    request = request_of(SweepRequest(), locals())
    from lextui.services import simulating

    listener = Listener()
    (_, main), *others = simulating.sweep(request, listener).items()
    frame = frame_of(main, receipt=listener.notes)
    for name, (columns, rows) in others:
        frame.attrs[name] = [dict(zip(columns, row, strict=True)) for row in rows]
    return frame
