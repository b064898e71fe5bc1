"""Spreading activation: Eq. 3, and the peak of Eq. 4."""

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np
from scipy import sparse

from lextui.arrays import Floats, Ints
from lextui.networks.network import Network, adjacency
from lextui.simulation.settings import TICKS, Flow

# Seeds are spread, and their ticks mixed, in pieces of these sizes, which stay in the processor's cache.
SEEDS_AT_ONCE, CELLS_AT_ONCE = 32, 200


@dataclass(frozen=True, eq=False)
class Walk:
    """Where activation goes when none is retained. With layers apart, a word has one state in each of its layers."""

    moves: Any
    """Entry (t, s) is the share of state s's activation that goes to state t."""
    owner: Any
    """Entry (w, s) is 1 if s is a state of word w; None where the states are the words."""
    degree: Floats | None
    """Each word's, if activation from u reaches v exactly as that from v reaches u, in proportion to it."""


@lru_cache(maxsize=4)
def _walk(network: Network, weighted: bool, directed: bool, layers_apart: bool) -> Walk:
    links, owner = adjacency(network, weighted, directed), None
    if layers_apart and len(network.layers) > 1:
        layers = [adjacency(network, weighted, directed, name) for name in network.layers]
        present = np.array([layer.sum(axis=0) + layer.sum(axis=1) > 0 for layer in layers])
        present[0] |= ~present.any(axis=0)
        states = np.flatnonzero(present)
        owner = sparse.csr_array(
            (np.ones(len(states)), (states % len(network), np.arange(len(states))))
        )
        # A word's states in the other layers are neighbours like any other.
        links = (
            sparse.block_diag(layers, format="csr")[states][:, states]
            + owner.T @ owner
            - sparse.eye_array(len(states))
        )
    degree: Floats = links.sum(axis=1)
    stuck = degree == 0  # A word without neighbours keeps its activation.
    moves = sparse.csr_array(
        links.T * (1 / (degree + stuck)) + sparse.diags_array(stuck.astype(float))
    )
    return Walk(moves, owner, degree + stuck if owner is None and not directed else None)


def spread(network: Network, flow: Flow, retention: float, seeds: Ints) -> Iterator[Floats]:
    """Every word's activation (rows) from each seed (columns) at ticks 1 to 50. All words update at once."""
    walk = _walk(network, flow.weighted, flow.directed, flow.layers_apart)
    activation = np.zeros((len(network), len(seeds)))
    activation[seeds, np.arange(len(seeds))] = 1
    if walk.owner is not None:
        activation = walk.owner.T @ (activation / walk.owner.sum(axis=1)[:, None])
    for _ in range(TICKS):
        moved = walk.moves @ activation
        activation = retention * activation + (1 - retention) * moved if retention else moved
        if flow.suppress:
            activation[activation < flow.suppress] = 0
        if flow.decay:
            activation *= 1 - flow.decay
        yield activation if walk.owner is None else walk.owner @ activation


@lru_cache(maxsize=32)
def _mixture(retention: float, decay: float) -> Floats:
    """Entry (t, k): the share of activation that has moved exactly k times by tick t, a binomial probability."""
    ticks, moves = np.arange(1, TICKS + 1)[:, None], np.arange(TICKS + 1)
    ways = np.array(
        [[math.comb(tick, k) for k in moves.tolist()] for tick in range(1, TICKS + 1)], float
    )
    mixture: Floats = (
        ways
        * (1 - retention) ** moves
        * retention ** np.maximum(ticks - moves, 0)
        * (1 - decay) ** ticks
    )
    return mixture


def peaks(
    network: Network, flow: Flow, retentions: Sequence[float], seeds: Ints, first: int = 0
) -> Floats:
    """Eq. 4. Entry (r, u, v) is the most activation that word `first` + v reaches from seed u at retention r.

    Without suppression, every retention's ticks are mixtures of the same 50 steps of the walk, so it is taken once.
    """
    if flow.suppress:
        return np.array(
            [np.max(list(spread(network, flow, r, seeds)), axis=0)[first:].T for r in retentions]
        )
    steps = np.empty((TICKS + 1, len(network) - first, len(seeds)))
    steps[0] = np.arange(first, len(network))[:, None] == seeds
    for step, activation in enumerate(spread(network, replace(flow, decay=0), 0, seeds), 1):
        steps[step] = activation[first:]
    cells = steps.reshape(TICKS + 1, -1)
    whole = cells.shape[1] // CELLS_AT_ONCE * CELLS_AT_ONCE
    pieces = cells[:, :whole].reshape(TICKS + 1, -1, CELLS_AT_ONCE).transpose(1, 0, 2)
    found = np.empty((len(retentions), cells.shape[1]))
    for row, retention in enumerate(retentions):
        mixture = _mixture(retention, flow.decay)
        for start in range(0, len(pieces), 8):
            peak = (mixture @ pieces[start : start + 8]).max(axis=1).ravel()
            found[row, start * CELLS_AT_ONCE :][: len(peak)] = peak
        found[row, whole:] = (mixture @ cells[:, whole:]).max(axis=0)
    return found.reshape(len(retentions), -1, len(seeds)).transpose(0, 2, 1)


def all_peaks(network: Network, flow: Flow, retentions: Sequence[float]) -> Floats:
    """`peaks` from every seed. Where the walk is reversible, half of them follow from the other half."""
    size = len(network)
    degree = (
        None
        if flow.suppress
        else _walk(network, flow.weighted, flow.directed, flow.layers_apart).degree
    )
    found = np.empty((len(retentions), size, size))

    def fill(start: int) -> None:
        end, first = min(start + SEEDS_AT_ONCE, size), 0 if degree is None else start
        block = found[:, start:end, first:] = peaks(
            network, flow, retentions, np.arange(start, end), first
        )
        if degree is not None:
            found[:, end:, start:end] = block[:, :, end - start :].transpose(0, 2, 1) * (
                degree[start:end] / degree[end:, None]
            )

    with ThreadPoolExecutor(max_workers=4) as pool:
        list(pool.map(fill, range(0, size, SEEDS_AT_ONCE)))
    return found
