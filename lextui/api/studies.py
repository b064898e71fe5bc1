"""Activation over time, the rating of an order, and growth models on real children."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

import numpy as np
import pandas as pd

from lextui.api.arguments import (
    Children,
    NetworkSource,
    ReadingArguments,
    as_source,
    frame_of,
    request_of,
)
from lextui.api.checks import checked
from lextui.errors import LextuiError
from lextui.services.listener import Listener
from lextui.services.requests import ActivateRequest, CompareRequest, ScoreRequest
from lextui.simulation.settings import Settings


@checked
def activate(
    seeds: str | Sequence[str],
    network: NetworkSource | None = None,
    *,
    retention: float = ActivateRequest.retention,
    ticks: int = ActivateRequest.ticks,
    each: bool = False,
    language: str | None = None,
    words: str | Path | None = None,
    layers: str | Sequence[str] | None = None,
    weighted: bool = False,
    directed: bool = False,
    decay: float = 0,
    suppress: float = 0,
    layers_apart: bool = False,
) -> pd.DataFrame:
    """`tick, word, activation` from tick 0. The other arguments are those of `simulate`.

    Args:
        seeds: A word or a list of words. Each starts with 1.
        ticks: How many times activation spreads.
        each: Spread from each word by itself, and add the column `source`.
    """
    request = request_of(ActivateRequest(), locals())
    from lextui.services import activating

    listener = Listener()
    found = activating.activate([seeds] if isinstance(seeds, str) else seeds, request, listener)
    source, tick, word = np.indices(found.values.shape).reshape(3, -1)
    columns = {
        "tick": tick,
        "word": pd.Index(found.words).take(word),
        "activation": found.values.ravel(),
    }
    if found.sources:
        columns["source"] = pd.Index(found.sources).take(source)
    frame = pd.DataFrame(columns, copy=False)
    frame.attrs["receipt"] = listener.notes
    return frame


@checked
def score(
    order: Sequence[str] | pd.DataFrame | str | Path,
    network: NetworkSource | None = None,
    *,
    language: str | None = None,
    words: str | Path | None = None,
    layers: str | Sequence[str] | None = None,
    seed: int = Settings.seed,
) -> pd.DataFrame:
    """How like children's an order is: `measure, value, children, chance, p`.

    Args:
        order: Words, the first learned first: a list, or a DataFrame or file with a column `word`.
        seed: Seeds the random orders. The other arguments are those of `simulate`.
    """
    request = request_of(ScoreRequest(), locals())
    from lextui.services import scoring

    listener = Listener()
    return frame_of(scoring.score(_in_order(order), request, listener), receipt=listener.notes)


def _in_order(order: Sequence[str] | pd.DataFrame | str | Path) -> Sequence[str] | Path:
    if isinstance(order, pd.DataFrame):
        if "word" not in order:
            raise LextuiError("The DataFrame has no column `word`.", "Or give a list of words.")
        return list(map(str, order["word"]))
    return Path(order) if isinstance(order, str) else order


@checked
def compare(
    path: Children | None = None,
    *,
    sources: str | Path | None = None,
    layers: str | Sequence[str] | None = None,
    seed: int = Settings.seed,
    **reading: Unpack[ReadingArguments],
) -> pd.DataFrame:
    """What each growth model adds to the norms, as `lextui compare` prints it.

    Args:
        path: Children with repeat visits: what `read_profiles` takes, with its options.
        sources: A folder of the public sources, for Wordbank's children.
        layers: The layers to try. By default the simulation's.
        seed: Seeds the folds, the rewiring and the intervals.
    """
    request = request_of(CompareRequest(), locals() | {"sources": sources and Path(sources)})
    from lextui.services import comparing

    listener = Listener()
    return frame_of(comparing.compare(as_source(path), request, listener), receipt=listener.notes)
