"""The regions of a word map: groups of categories, or communities where there are none."""

import warnings
from typing import NamedTuple

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.lexicon.categories import describe, region_of
from lextui.networks.network import Network, adjacency

# More regions than this leave no room for their names on a small terminal.
MOST_REGIONS = 14
MOST_COMMUNITIES = 10
WORDS_IN_A_COMMUNITY = 20
SMOOTHING_ROUNDS = 20
FADING_ROUNDS = 5
REST = "others"


class Regions(NamedTuple):
    """The regions' names, and for each word its place among them. No region is empty."""

    names: tuple[str, ...]
    of_word: Ints


def regions(network: Network) -> Regions:
    """By category if the network has categories, and else by its links."""
    if not network.has_categories:
        return _communities(network)
    names = [region_of(category) or REST for category in network.categories]
    if not network.language and len(network.categories) <= MOST_REGIONS:
        names = [describe(category).name or REST for category in network.categories]
    of_word = np.array(names, object)[network.category]
    found, sizes = np.unique(of_word, return_counts=True)
    if len(found) > MOST_REGIONS:
        smallest = found[np.argsort(-sizes, kind="stable")[MOST_REGIONS - 1 :]]
        of_word[np.isin(of_word, smallest)] = REST
    found, places = np.unique(of_word, return_inverse=True)
    return Regions(tuple(found), places)


def _communities(network: Network) -> Regions:
    """Spectral clusters, each named after its word with the most links."""
    from scipy.cluster.vq import kmeans2

    count = min(len(network) // WORDS_IN_A_COMMUNITY, MOST_COMMUNITIES)
    if count < 2:
        return Regions(("",), np.zeros(len(network), int))
    generator = np.random.default_rng(0)
    with warnings.catch_warnings():
        # A cluster that ends up empty is dropped below.
        warnings.simplefilter("ignore")
        _, cluster = kmeans2(_embedding(network, count), count, minit="points", rng=generator)
    found, places = np.unique(cluster, return_inverse=True)
    degree: Floats = adjacency(network).sum(axis=0)
    hubs = [np.where(places == place, degree, -1).argmax() for place in range(len(found))]
    return Regions(tuple(f"around {network.words[hub]}" for hub in hubs), places)


def _embedding(network: Network, size: int) -> Floats:
    """Each word's direction among the slowest modes of a lazy walk, by subspace iteration."""
    links = adjacency(network)
    scale = 1 / np.sqrt(np.maximum(links.sum(axis=0), 1))[:, None]
    modes = np.random.default_rng(0).standard_normal((len(network), size))
    for _ in range(SMOOTHING_ROUNDS):
        modes = np.linalg.qr(modes + scale * (links @ (scale * modes))).Q
    # These further steps let the modes fade that stand for no community.
    for _ in range(FADING_ROUNDS):
        modes = modes + scale * (links @ (scale * modes))
    lengths = np.linalg.norm(modes, axis=1, keepdims=True)
    directions: Floats = modes / np.where(lengths > 0, lengths, 1)
    return directions
