"""The structural score α before scaling, one small function for each model.

A scorer takes, for each run, the words still waiting (a row of booleans) and the word last learned.
It gives each word a score of 0 or more.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.networks.network import Network, adjacency
from lextui.simulation.activation import all_peaks, peaks
from lextui.simulation.settings import ACQUISITION, ATTACHMENT, LURE, SHORTEST_PATH, SPREADING, Flow

Scorer: TypeAlias = Callable[[Bools, Ints], Floats]
# Up to this many words, the scores from every seed are computed at once. Above it, each seed's
# are computed when they are needed.
TABLE_LIMIT = 2000
# A table of peaks takes up to 32 MB.
MOST_TABLES_KEPT = 20


@lru_cache(maxsize=2)
def _peak_tables(network: Network, flow: Flow) -> dict[float, Floats]:
    """By retention. Kept, so that a new μ, start word or seed costs no diffusion."""
    return {}


def prepare(network: Network, flow: Flow, retentions: Iterable[float]) -> dict[float, Floats]:
    """The table of peaks for each retention, or none for a network above `TABLE_LIMIT`.

    Spreading for several retentions in one pass is far quicker than one by one.
    """
    if len(network) > TABLE_LIMIT:
        return {}
    wanted = set(retentions)
    kept = _peak_tables(network, flow)
    # A copy, because another thread may be at work on the same network.
    tables = {retention: table for retention, table in kept.copy().items() if retention in wanted}
    if missing := sorted(wanted - tables.keys()):
        tables.update(zip(missing, all_peaks(network, flow, missing), strict=True))
        if len(kept) > MOST_TABLES_KEPT:
            kept.clear()
        kept.update(tables)
    return tables


def _on_demand(row: Callable[[int], Floats]) -> Scorer:
    kept = lru_cache(maxsize=256)(row)
    return lambda _waiting, last: np.array([kept(seed) for seed in last.tolist()])


@lru_cache(maxsize=2)
def spreading_on_demand(network: Network, flow: Flow, retention: float) -> Scorer:
    """`spreading` without its table: quicker for a few steps, and for a large network."""
    return _on_demand(lambda seed: peaks(network, flow, [retention], np.array([seed]))[0, 0])


def spreading(network: Network, flow: Flow, retention: float) -> Scorer:
    """Eq. 4: the peak activation from the word last learned."""
    if len(network) > TABLE_LIMIT:
        return spreading_on_demand(network, flow, retention)
    table = prepare(network, flow, [retention])[retention]
    return lambda _waiting, last: table[last]


def _closeness(links: Any, seeds: Ints, weighted: bool) -> Floats:
    """1 / the distance from each seed (rows) to each word. A link's length is 1 / its weight."""
    if not weighted and len(seeds) > 1:
        return _closeness_in_hops(links, seeds)
    # Slow to import, and the paper's own grid does without it.
    from scipy.sparse.csgraph import dijkstra

    distance = dijkstra(links.power(-1), indices=seeds)
    return np.divide(1, distance, out=np.zeros_like(distance), where=distance > 0)


def _closeness_in_hops(links: Any, seeds: Ints) -> Floats:
    """Breadth-first searches from all the seeds, which advance together."""
    inward = links.T.astype(np.float32).tocsr()
    reached = np.arange(links.shape[0])[:, None] == seeds
    closeness = np.zeros(reached.shape)
    frontier = reached
    hops = 0
    while frontier.any():
        hops += 1
        frontier = (inward @ frontier.astype(np.float32) > 0) & ~reached
        reached = reached | frontier
        closeness[frontier] = 1 / hops
    return closeness.T.copy()


def shortest_path(network: Network, flow: Flow, _retention: float) -> Scorer:
    """Eq. 5: 1 / the distance from the word last learned, and 0 where there is no path."""
    links = adjacency(network, flow.weighted, flow.directed)
    if len(network) > TABLE_LIMIT:
        return _on_demand(lambda seed: _closeness(links, np.array([seed]), flow.weighted)[0])
    table = _closeness(links, np.arange(len(network)), flow.weighted)
    return lambda _waiting, last: table[last]


def preferential_attachment(network: Network, flow: Flow, _retention: float) -> Scorer:
    """The mean degree, among the known words, of the known words that link to a word."""
    links = adjacency(network, flow.weighted, flow.directed)

    def score(waiting: Bools, _last: Ints) -> Floats:
        known = (~waiting).astype(float)
        count = known @ links
        degree_among_known = count * known
        total = degree_among_known @ links
        mean: Floats = np.divide(total, count, out=np.zeros_like(total), where=count > 0)
        return mean

    return score


def preferential_acquisition(network: Network, flow: Flow, _retention: float) -> Scorer:
    """A word's degree in the whole network, whatever is known."""
    degree: Floats = adjacency(network, flow.weighted, flow.directed).sum(axis=0)
    return lambda waiting, _last: np.broadcast_to(degree, waiting.shape)


def lure_of_associates(network: Network, flow: Flow, _retention: float) -> Scorer:
    """The number of known words that link to a word."""
    links = adjacency(network, flow.weighted, flow.directed)
    return lambda waiting, _last: (~waiting).astype(float) @ links


SCORERS: dict[str, Callable[[Network, Flow, float], Scorer]] = {
    SPREADING: spreading,
    SHORTEST_PATH: shortest_path,
    ATTACHMENT: preferential_attachment,
    ACQUISITION: preferential_acquisition,
    LURE: lure_of_associates,
}


@lru_cache(maxsize=12)
def scorer(network: Network, model: str, flow: Flow, retention: float) -> Scorer:
    """The scorer of the model of this name."""
    return SCORERS[model](network, flow, retention)
