"""Lay words out evenly in the unit square, each region in one piece and linked words close."""

from typing import Any

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.networks.network import Network, adjacency

# Sound and the sparse layers would pull apart words that a reader expects together.
GUIDING_LAYER = "meaning"
# The regions share out a sheet of square tiles, about as wide for its height as a terminal.
TILES = (36, 20)
CENTRING_ROUNDS = 8
SETTLING_ROUNDS = 30
# The share of its place that a word keeps in each round, against the pull of its neighbours.
INERTIA = 0.3


def spread_over(places: Floats, slots: Ints) -> Ints:
    """A slot for each place, so that the slots fill evenly and the places keep their order.

    `slots` holds columns and rows, in reading order. Places share slots if there are too few.

    >>> spread_over(np.array([[0.9, 0.1], [0.8, 0.2]]), np.array([[0, 0], [1, 0]])).tolist()
    [[1, 0], [0, 0]]
    """
    count = len(places)
    taken = slots[((np.arange(count) + 0.5) * len(slots) / count).astype(int)]
    downward = np.argsort(places[:, 1], kind="stable")
    reading_order = downward[np.lexsort((places[downward, 0], taken[:, 1]))]
    found: Ints = np.empty_like(taken)
    found[reading_order] = taken
    return found


def lay_out(network: Network, region: Ints) -> Floats:
    """Each word's distance from the left and from the top, from 0 to 1."""
    layer = GUIDING_LAYER if GUIDING_LAYER in network.layers else None
    links: Any = adjacency(network, layer=layer)
    tiles = np.argwhere(np.ones(TILES[::-1]))[:, ::-1]
    # A run begins with children's first word, and its links are easiest to follow from the middle.
    first = None if network.normative is None else int(region[network.normative[0]])
    owner = _share_out(tiles, _region_centres(links, region), np.bincount(region), first)
    degree: Floats = links.sum(axis=0)[:, None]
    generator = np.random.default_rng(0)
    wanted = generator.random((len(network), 2))
    places: Floats = np.empty_like(wanted)
    for _ in range(SETTLING_ROUNDS):
        for number in range(region.max() + 1):
            inside = region == number
            places[inside] = spread_over(wanted[inside], tiles[owner == number])
        pull = np.divide(links @ places, degree, out=places.copy(), where=degree > 0)
        wanted = INERTIA * places + (1 - INERTIA) * pull
    within_tile = generator.random(places.shape)
    shares: Floats = (places + within_tile) / TILES
    return shares


def _region_centres(links: Any, region: Ints) -> Floats:
    """A spring layout in which regions attract by the density of the links between them."""
    import networkx as nx

    members = np.eye(region.max() + 1)[region]
    sizes = members.sum(axis=0)
    density = members.T @ (links @ members) / np.outer(sizes, sizes)
    np.fill_diagonal(density, 0)
    graph = nx.from_numpy_array(density / (density.max() or 1))
    centres = np.array(list(nx.spring_layout(graph, seed=0).values()))
    on_tiles: Floats = (centres + 1) / 2 * TILES
    return on_tiles


def _share_out(tiles: Ints, centres: Floats, sizes: Ints, middle: int | None) -> Ints:
    """The region of each tile. Each gets one, and of the rest its share, around its centre."""
    from scipy.optimize import linear_sum_assignment

    bounds = (np.cumsum(sizes) / sizes.sum() * (len(tiles) - len(sizes))).round().astype(int)
    claims = np.repeat(np.arange(len(sizes)), np.diff(bounds, prepend=0) + 1)
    for _ in range(CENTRING_ROUNDS):
        if middle is not None:
            centres[middle] = tiles.mean(axis=0)
        distance = ((tiles[:, None] - centres) ** 2).sum(axis=2)
        owner: Ints = claims[linear_sum_assignment(distance[:, claims])[1]]
        centres = np.array([tiles[owner == number].mean(axis=0) for number in range(len(sizes))])
    return owner
