"""A run as the table that the command, the explorer's export and the Python API all give."""

from typing import Any

import numpy as np

from lextui.networks.network import Network
from lextui.simulation.growth import Run

COLUMNS = ("step", "word", "category", "alpha", "delta", "gamma", "norm_rank", "input")
# Further digits are the noise of floating point.
DIGITS = 12


def run_rows(run: Run) -> list[tuple[Any, ...]]:
    """A row of `COLUMNS` for each word from the start word on, which itself has no scores."""
    network = run.network
    ranks = _norm_ranks(network)
    words = run.order[run.given - 1 :].tolist()
    rounded = run.scores[run.given - 1 :].round(DIGITS)
    scores = np.where(np.isnan(rounded), np.array(None), rounded).tolist()
    rows = []
    for step, (word, (*of_paper, epsilon)) in enumerate(zip(words, scores, strict=True), 1):
        category = network.categories[network.category[word]] or None
        rows.append((step, network.words[word], category, *of_paper, ranks[word], epsilon))
    return rows


def _norm_ranks(network: Network) -> list[int | None]:
    """Each word's place in children's order, from 1; None for a word without an age."""
    if network.normative is None:
        return [None] * len(network)
    ranks = (np.argsort(network.normative) + 1).tolist()
    undated = np.isnan(network.aoa).tolist()
    return [None if missing else rank for rank, missing in zip(ranks, undated, strict=True)]
