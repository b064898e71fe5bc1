"""For each word, the words that bear on it in a model and that a person would call related."""

from functools import cache

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.manifest import PAPER, Manifest
from lextui.prediction.models import Model

MOST_LINKS = 8
# Each of these has links that nobody would recognise, so a pair needs two signs of relation.
LAYERS_OF_MEANING = ("meaning", "synonyms", "antonyms", "hypernyms")
FEWEST_SIGNS = 2
# Any two words of one of these are plainly of a kind.
CLOSE_CATEGORIES = (
    "sounds",
    "animals",
    "vehicles",
    "food_drink",
    "clothing",
    "body_parts",
    "people",
    "question_words",
)


@cache
def links_of(model: Model) -> Ints:
    """One row a word: its related words, the strongest in the model first, padded with -1."""
    pack = load_pack(model.manifest.language)
    own_layers = [
        manifest.name
        for manifest in model.manifests
        if manifest.kind == PAPER and manifest.name in pack.layers
    ]
    links = _strongest_edges(pack, own_layers) if own_layers else _measured(model.manifest)
    is_related = np.take_along_axis(related(pack), links, 1)
    return np.where(is_related, links, -1)


def related(pack: Pack) -> Bools:
    """For each pair of words, whether a person would recognise their link.

    They share a close category, or have two signs: their category, or a link in a layer of meaning.
    """
    names, category = np.unique([word.category for word in pack.words], return_inverse=True)
    same_category = category[:, None] == category
    signs = same_category.astype(np.int8)
    for name in pack.layers.keys() & LAYERS_OF_MEANING:
        signs += pack.layers[name].matrix(len(pack.words)) > 0
    is_close = np.isin(names, CLOSE_CATEGORIES)[category]
    found: Bools = (signs >= FEWEST_SIGNS) | (same_category & is_close)
    return found


def _measured(manifest: Manifest) -> Ints:
    words = np.full((len(manifest.difficulty), MOST_LINKS), -1)
    for word, links in enumerate(manifest.links):
        words[word, : min(len(links), MOST_LINKS)] = links[:MOST_LINKS]
    return words


def _strongest_edges(pack: Pack, layers: list[str]) -> Ints:
    weights = np.max([pack.layers[name].matrix(len(pack.words)) for name in layers], axis=0)
    strongest = np.argsort(-weights, axis=1, kind="stable")[:, :MOST_LINKS]
    return np.where(np.take_along_axis(weights, strongest, 1) > 0, strongest, -1)
