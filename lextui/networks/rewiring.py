"""A network's links shuffled, with every word's number of links kept in each layer."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Ints
from lextui.networks.network import Edges, Network, adjacency

# In each round every link is offered one swap. networkx swaps one pair at a time, which takes
# longer than the whole grid of runs.
ROUNDS = 20


def rewired(network: Network, seed: int) -> Network:
    """By Maslov and Sneppen's swaps: a–b and c–d become a–d and c–b, if both are new links.

    A link keeps its weight, and a one-way layer keeps the degrees in and out.
    """
    generator = np.random.default_rng([seed, len(network)])
    layers = {}
    for name, edges in network.layers.items():
        links = adjacency(network, True, True, name).tocoo()
        once = edges.directed | (links.row < links.col)
        pairs = np.column_stack([links.row, links.col])[once].astype(np.int64)
        weights = links.data[once]
        for _ in range(ROUNDS):
            _swap(pairs, edges.directed, len(network), generator)
        layers[name] = Edges(pairs, weights, edges.directed)
    return replace(network, layers=layers)


def _swap(pairs: Ints, directed: bool, size: int, generator: np.random.Generator) -> None:
    """One round, in place."""
    if not directed:
        pairs[:] = generator.permuted(pairs, axis=1)
    couples = generator.permutation(len(pairs))[: len(pairs) // 2 * 2].reshape(2, -1)
    proposed = np.stack([pairs[couples, 0], pairs[couples[::-1], 1]], axis=-1)
    both = np.concatenate([proposed.reshape(-1, 2), pairs])
    cells = (both if directed else np.sort(both, axis=1)) @ [size, 1]
    _, link, uses = np.unique(cells, return_inverse=True, return_counts=True)
    is_new = (uses[link[: couples.size]] == 1).reshape(2, -1)
    taken = (is_new & (proposed[..., 0] != proposed[..., 1])).all(axis=0)
    pairs[couples[:, taken]] = proposed[:, taken]
