"""Activation over time, from one word or several."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lextui.arrays import Floats
from lextui.errors import LextuiError
from lextui.services.listener import Listener
from lextui.services.networks import open_network_again
from lextui.services.requests import ActivateRequest
from lextui.simulation.activation import spread_from
from lextui.simulation.settings import Settings
from lextui.tables.output import Listing

COLUMNS = ("tick", "word", "activation")
MOST_TICKS = 10_000
MOST_ROWS = 50_000_000


@dataclass(frozen=True, eq=False)
class Activation:
    """Every word's activation at each tick from 0, in one spreading or in several."""

    words: Sequence[str]
    values: Floats
    """The axes are spreading, tick and word."""
    sources: Sequence[str]
    """The word that each spreading starts from. Empty where all start together."""

    def listing(self) -> Listing:
        """A row for each tick and word. Separate spreadings add the column `source`."""
        return Listing((*COLUMNS, "source") if self.sources else COLUMNS, self._rows())

    def _rows(self) -> Iterator[tuple[Any, ...]]:
        for number, ticks in enumerate(self.values):
            source = self.sources[number : number + 1]
            for tick, values in enumerate(ticks.tolist()):
                for word, value in zip(self.words, values, strict=True):
                    yield tick, word, value, *source


def activate(words: Sequence[str], request: ActivateRequest, listener: Listener) -> Activation:
    """Each of the words starts with 1."""
    flow = Settings(retention=request.retention, flow=request.flow).flow
    if not 0 <= request.ticks <= MOST_TICKS:
        raise LextuiError(f"The number of ticks is {request.ticks}.", f"Give 0 to {MOST_TICKS:,}.")
    if not words:
        raise LextuiError("There is no word to activate.", "Name one or more.")
    network, receipt = open_network_again(request.source)
    listener.note(*receipt)
    if flow.weighted:
        network.check_weights()
    seeds = list(dict.fromkeys(map(network.find, words)))
    spreadings = len(seeds) if request.each else 1
    shape = (spreadings, request.ticks + 1, len(network))
    if (rows := int(np.prod(shape))) > MOST_ROWS:
        problem = f"That would be {rows:,} rows, and the most is {MOST_ROWS:,}."
        raise LextuiError(problem, "Ask for fewer ticks, or fewer words at a time.")
    values = np.zeros(shape)
    values[np.arange(len(seeds)) % spreadings, 0, seeds] = 1
    ticks = spread_from(network, flow, request.retention, values[:, 0].T, request.ticks)
    for tick, activation in enumerate(ticks, 1):
        values[:, tick] = activation.T
    sources = [network.words[seed] for seed in seeds] if request.each else []
    return Activation(network.words, values, sources)
