"""Spreading activation: Eq. 3, and the peak of Eq. 4."""

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.networks.network import Network
from lextui.simulation.settings import TICKS, Flow
from lextui.simulation.walk import walk_of

# Seeds are spread, and their ticks mixed, in pieces small enough to stay in the processor's cache.
SEEDS_AT_ONCE = 32
CELLS_IN_A_PIECE = 200
PIECES_AT_ONCE = 8
THREADS = 4


def spread(network: Network, flow: Flow, retention: float, seeds: Ints) -> Iterator[Floats]:
    """Every word's activation (rows) from each seed (columns), at ticks 1 to 50."""
    start = np.zeros((len(network), len(seeds)))
    start[seeds, np.arange(len(seeds))] = 1
    return spread_from(network, flow, retention, start)


def spread_from(
    network: Network, flow: Flow, retention: float, activation: Floats, ticks: int = TICKS
) -> Iterator[Floats]:
    """Eq. 3: each column of activation at ticks 1, 2 and so on.

    All words update at once: a(t + 1) = r a(t) + (1 − r) P a(t), with P the walk's moves.
    """
    walk = walk_of(network, flow)
    if walk.owner is not None:
        states_of_a_word = walk.owner.sum(axis=1)[:, None]
        activation = walk.owner.T @ (activation / states_of_a_word)
    for _ in range(ticks):
        moved = walk.moves @ activation
        activation = retention * activation + (1 - retention) * moved if retention else moved
        if flow.suppress:
            activation[activation < flow.suppress] = 0
        if flow.decay:
            activation *= 1 - flow.decay
        yield activation if walk.owner is None else walk.owner @ activation


def peaks(
    network: Network, flow: Flow, retentions: Sequence[float], seeds: Ints, first: int = 0
) -> Floats:
    """Eq. 4: entry (r, u, v) is the most that word `first` + v reaches from seed u at retention r.

    Without suppression, every retention's ticks are mixtures of the same 50 steps of the walk, so
    the walk is taken once.
    """
    if flow.suppress:
        ticks = (list(spread(network, flow, retention, seeds)) for retention in retentions)
        return np.array([np.max(each, axis=0)[first:].T for each in ticks])
    cells = _steps(network, flow, seeds, first).reshape(TICKS + 1, -1)
    found = np.empty((len(retentions), cells.shape[1]))
    for row, retention in enumerate(retentions):
        _highest_of_mixtures(_mixture(retention, flow.decay), cells, out=found[row])
    return found.reshape(len(retentions), -1, len(seeds)).transpose(0, 2, 1)


def _steps(network: Network, flow: Flow, seeds: Ints, first: int) -> Floats:
    """Entry (k, v, u) is the share of seed u's activation at word `first` + v after k moves."""
    steps = np.empty((TICKS + 1, len(network) - first, len(seeds)))
    steps[0] = np.arange(first, len(network))[:, None] == seeds
    # The mixture applies the decay.
    for step, activation in enumerate(spread(network, replace(flow, decay=0), 0, seeds), 1):
        steps[step] = activation[first:]
    return steps


@lru_cache(maxsize=32)
def _mixture(retention: float, decay: float) -> Floats:
    """Entry (t, k) is the share of activation that has moved exactly k times by tick t.

    That is C(t, k) (1 − r)^k r^(t − k), of which (1 − decay)^t is left.
    """
    ticks = np.arange(1, TICKS + 1)[:, None]
    moves = np.arange(TICKS + 1)
    stays = np.maximum(ticks - moves, 0)
    ways = [[math.comb(tick, k) for k in range(TICKS + 1)] for tick in range(1, TICKS + 1)]
    binomial = np.array(ways, float) * (1 - retention) ** moves * retention**stays
    mixture: Floats = binomial * (1 - decay) ** ticks
    return mixture


def _highest_of_mixtures(mixture: Floats, cells: Floats, out: Floats) -> None:
    """`(mixture @ cells).max(axis=0)`, a few pieces at a time."""
    in_pieces = cells.shape[1] // CELLS_IN_A_PIECE * CELLS_IN_A_PIECE
    pieces = cells[:, :in_pieces].reshape(TICKS + 1, -1, CELLS_IN_A_PIECE).transpose(1, 0, 2)
    for piece in range(0, len(pieces), PIECES_AT_ONCE):
        highest = (mixture @ pieces[piece : piece + PIECES_AT_ONCE]).max(axis=1).ravel()
        start = piece * CELLS_IN_A_PIECE
        out[start : start + len(highest)] = highest
    out[in_pieces:] = (mixture @ cells[:, in_pieces:]).max(axis=0)


def all_peaks(network: Network, flow: Flow, retentions: Sequence[float]) -> Floats:
    """`peaks` from every seed.

    Where the walk is reversible, half are mirrored: peak(v → u) = peak(u → v) d(u) / d(v).
    """
    size = len(network)
    degree = None if flow.suppress else walk_of(network, flow).degree
    found = np.empty((len(retentions), size, size))

    def fill(start: int) -> None:
        end = min(start + SEEDS_AT_ONCE, size)
        first = 0 if degree is None else start
        block = peaks(network, flow, retentions, np.arange(start, end), first)
        found[:, start:end, first:] = block
        if degree is not None:
            mirrored = block[:, :, end - start :].transpose(0, 2, 1)
            found[:, end:, start:end] = mirrored * (degree[start:end] / degree[end:, None])

    with ThreadPoolExecutor(max_workers=THREADS) as pool:
        list(pool.map(fill, range(0, size, SEEDS_AT_ONCE)))
    return found
