"""For each word, the words that bear on it most in a model. Reasons are sought among them."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from lextui.arrays import Ints
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.manifest import Manifest
from lextui.prediction.models import Model

MOST_LINKS = 12
# The multiplex model's layers that are not in the pack.
LAYER_TITLES = {"category": "same category", "learned": "often learned together"}


@dataclass(frozen=True, eq=False)
class Links:
    """One row a word: its links, strongest first."""

    words: Ints
    """Padded with -1."""
    layers: Ints
    """Places in `titles`."""
    titles: list[str]


@cache
def links_of(model: Model) -> Links:
    """The edges of a paper model's layers, or the links that training measured."""
    pack = load_pack(model.manifest.language)
    titles = {name: layer.about.title for name, layer in pack.layers.items()} | LAYER_TITLES
    own_layers = [
        manifest.name
        for manifest in model.manifests
        if manifest.kind == "paper" and manifest.name in pack.layers
    ]
    if own_layers:
        words, layers = _strongest_edges(pack, own_layers, list(titles))
    else:
        words, layers = _measured_links(model.manifest, list(titles))
    return Links(words, layers, list(titles.values()))


def _measured_links(manifest: Manifest, names: list[str]) -> tuple[Ints, Ints]:
    words = np.full((len(manifest.words), MOST_LINKS), -1)
    layers = words.copy()
    for word, links in enumerate(manifest.links):
        for place, link in enumerate(links):
            layer, other = link.split(":")
            words[word, place] = int(other)
            layers[word, place] = names.index(layer)
    return words, layers


def _strongest_edges(pack: Pack, own_layers: list[str], names: list[str]) -> tuple[Ints, Ints]:
    stack = np.array([pack.layers[name].matrix(len(pack.words)) for name in own_layers])
    weights = stack.max(axis=0)
    strongest = np.argsort(-weights, axis=1, kind="stable")[:, :MOST_LINKS]
    is_edge = np.take_along_axis(weights, strongest, 1) > 0
    in_stack = np.take_along_axis(stack.argmax(axis=0), strongest, 1)
    places = np.array([names.index(name) for name in own_layers])
    return np.where(is_edge, strongest, -1), places[in_stack]
