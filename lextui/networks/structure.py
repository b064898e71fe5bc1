"""A network's shape: a word's centralities, the path between two, and how its layers compare."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from scipy.sparse import csgraph

from lextui.arrays import Floats, Ints
from lextui.networks.network import Network, adjacency

DAMPING = 0.85
PAGERANK_ROUNDS = 100
# On a larger network, the mean clustering is taken over an even sample of this many words.
CLUSTERING_SAMPLE = 1500


def _clustering(links: Any, words: Ints) -> Floats:
    """The share of each word's pairs of neighbours that are linked."""
    rows = links[words]
    degree = rows.sum(axis=1)
    shares: Floats = (rows @ links * rows).sum(axis=1) / np.maximum(degree * (degree - 1), 1)
    return shares


@lru_cache(maxsize=2)
def pagerank(network: Network) -> Floats:
    """Each word's PageRank, on the links without weights or direction."""
    links = adjacency(network)
    degree = np.diff(links.indptr)
    rank = np.full(len(network), 1 / len(network))
    for _ in range(PAGERANK_ROUNDS):
        rank = DAMPING * (links @ (rank / np.maximum(degree, 1)))
        rank += (1 - rank.sum()) / len(network)
    return rank


def centralities(network: Network, word: int) -> dict[str, float]:
    """As networkx defines them, on the links without weights or direction."""
    links = adjacency(network)
    distance = csgraph.shortest_path(links, method="D", unweighted=True, indices=word)
    reached = distance[np.isfinite(distance) & (distance > 0)]
    closeness = 0.0
    if len(reached):
        # Scaled by the share of words reached, so that a small component does not look central.
        closeness = float(len(reached) ** 2 / reached.sum() / (len(network) - 1))
    return {
        "degree": float(links[[word]].nnz),
        "closeness": closeness,
        "clustering": float(_clustering(links, np.array([word]))[0]),
        "PageRank": float(pagerank(network)[word]),
    }


def shortest_path(network: Network, source: int, target: int) -> list[int]:
    """The words on a shortest path, both ends included; empty if there is none."""
    _, before = csgraph.breadth_first_order(adjacency(network), target)
    path = [source]
    while path[-1] != target:
        if before[path[-1]] < 0:
            return []
        path.append(int(before[path[-1]]))
    return path


@dataclass(frozen=True, eq=False)
class Shape:
    """The summary of a layer, or of several together."""

    words: int
    """Those with at least one link."""
    links: int
    degrees: Ints
    clustering: float
    overlap: float
    """The share of the links that one of the other chosen layers has too."""


def shape(network: Network, layer: str | None, chosen: list[str]) -> Shape:
    """The shape of one layer, or with None of the chosen layers together."""
    if layer:
        links = adjacency(network, layer=layer)
        other_layers = [name for name in chosen if name != layer]
    else:
        links = adjacency(network.with_layers(chosen))
        other_layers = []
    others = adjacency(network.with_layers(other_layers))
    degrees = np.diff(links.indptr)
    linked = np.flatnonzero(degrees)
    sample = linked[:: len(linked) // CLUSTERING_SAMPLE + 1]
    clustering = float(_clustering(links, sample).mean()) if len(sample) else 0.0
    overlap = (links * others).nnz / max(links.nnz, 1)
    return Shape(len(linked), links.nnz // 2, degrees[linked], clustering, overlap)
