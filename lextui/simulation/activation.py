"""The structural score α before scaling: peak activation (Eqs. 3 and 4) or closeness (Eq. 5)."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import numpy as np
from scipy import sparse

from lextui.arrays import Floats, Ints
from lextui.lexicon.network import Network
from lextui.simulation.settings import TICKS, Settings

# Seeds are spread this many at a time, so that their activations stay in the processor's cache.
BLOCK = 48


def _adjacency(network: Network) -> "sparse.csr_array[np.float64]":
    source, target = np.concatenate([network.edges, network.edges[:, ::-1]]).T
    return sparse.csr_array((np.ones(len(source)), (source, target)), shape=(len(network), len(network)))


@lru_cache(maxsize=4)
def _transfer(network: Network, retention: float) -> "sparse.csr_array[np.float64]":
    """Eq. 3 as a matrix: entry (v, u) is the share of u's activation that v has one tick later."""
    adjacency = _adjacency(network)
    degree = adjacency.sum(axis=0)
    kept = np.where(degree > 0, retention, 1.0)
    return sparse.csr_array(adjacency * ((1 - retention) / np.maximum(degree, 1)) + sparse.diags_array(kept))


def spread(network: Network, retention: float, seeds: Ints) -> Iterator[Floats]:
    """Every word's activation (rows) from each seed (columns) at ticks 1 to 50. All words update at once."""
    transfer = _transfer(network, retention)
    activation = np.zeros((len(network), len(seeds)))
    activation[seeds, np.arange(len(seeds))] = 1
    for _ in range(TICKS):
        activation = transfer @ activation
        yield activation


def peak_activation(network: Network, retention: float) -> Floats:
    """Eq. 4: entry (u, v) is the most activation that v reaches when u is the seed."""

    def peaks(seeds: Ints) -> Floats:
        peak = np.zeros((len(network), len(seeds)))
        for activation in spread(network, retention, seeds):
            np.maximum(peak, activation, out=peak)
        return peak.T

    with ThreadPoolExecutor(max_workers=4) as pool:
        blocks = np.split(np.arange(len(network)), range(BLOCK, len(network), BLOCK))
        return np.concatenate(list(pool.map(peaks, blocks)))


def closeness(network: Network) -> Floats:
    """Eq. 5: entry (u, v) is 1 / d(u, v), and 0 where there is no path."""
    from scipy.sparse.csgraph import shortest_path  # A tenth of a second that spreading need not pay.

    distance = shortest_path(_adjacency(network), unweighted=True)
    return np.divide(1, distance, out=np.zeros_like(distance), where=distance > 0)


@lru_cache(maxsize=12)
def _scores(network: Network, retention: float | None) -> Floats:
    return closeness(network) if retention is None else peak_activation(network, retention)


def structural_scores(network: Network, settings: Settings) -> Floats:
    """One row for each seed word. Kept, so that a new μ, start word or seed costs no diffusion."""
    return _scores(network, settings.retention if settings.model == "spreading" else None)
