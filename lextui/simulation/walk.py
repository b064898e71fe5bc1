"""A network as a random walk: where activation goes when none is retained."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from scipy import sparse

from lextui.arrays import Floats
from lextui.networks.network import Network, adjacency
from lextui.simulation.settings import Flow


@dataclass(frozen=True, eq=False)
class Walk:
    """The moves between states. A state is a word or, with layers apart, a word in one layer."""

    moves: Any
    """Entry (t, s) is the share of state s's activation that goes to state t."""
    owner: Any
    """Entry (w, s) is 1 if s is a state of word w; None where the states are the words."""
    degree: Floats | None
    """Each word's degree d if the walk is reversible, that is d(u) P(u → v) = d(v) P(v → u)."""


def walk_of(network: Network, flow: Flow) -> Walk:
    """The walk that divides a state's activation among its neighbours, by the links' weights."""
    # Decay and suppression do not change the walk, so they are no part of the cache's key.
    return _walk(network, flow.weighted, flow.directed, flow.layers_apart)


@lru_cache(maxsize=4)
def _walk(network: Network, weighted: bool, directed: bool, layers_apart: bool) -> Walk:
    if layers_apart and len(network.layers) > 1:
        links, owner = _links_between_states(network, weighted, directed)
    else:
        links = adjacency(network, weighted, directed)
        owner = None
    degree: Floats = links.sum(axis=1)
    # A word without neighbours keeps its activation, as if it had a link to itself.
    stuck = degree == 0
    degree = degree + stuck
    moves = sparse.csr_array(links.T * (1 / degree) + sparse.diags_array(stuck.astype(float)))
    # Shorter indices make each tick of a large network a fifth quicker.
    moves.indices = moves.indices.astype(np.int32)
    moves.indptr = moves.indptr.astype(np.int32)
    is_reversible = owner is None and not directed
    return Walk(moves, owner, degree if is_reversible else None)


def _links_between_states(network: Network, weighted: bool, directed: bool) -> tuple[Any, Any]:
    """The links when a word has a state in each of its layers, and the `owner` of the states."""
    layers = [adjacency(network, weighted, directed, name) for name in network.layers]
    present = np.array([layer.sum(axis=0) + layer.sum(axis=1) > 0 for layer in layers])
    # A word that is in no layer still needs a state to hold its activation.
    present[0] |= ~present.any(axis=0)
    states = np.flatnonzero(present)
    words = states % len(network)
    owner = sparse.csr_array((np.ones(len(states)), (words, np.arange(len(states)))))
    within_layers = sparse.block_diag(layers, format="csr")[states][:, states]
    # A word's states in the other layers are neighbours like any other.
    return within_layers + owner.T @ owner - sparse.eye_array(len(states)), owner
