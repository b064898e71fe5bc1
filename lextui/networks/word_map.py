"""Where each word of a network lies on its map."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.lexicon.folders import PACKS
from lextui.lexicon.pack import Pack, load_pack
from lextui.networks.map_layout import GUIDING_LAYER, lay_out
from lextui.networks.network import Edges, Network
from lextui.networks.regions import regions

FILE = "map.npy"
# A place is stored as a byte for each axis.
STEPS = 256


@dataclass(frozen=True, eq=False)
class WordMap:
    """A network's words, spread evenly over the unit square in named regions."""

    places: Floats
    """For each word, its distance from the left and from the top."""
    region: Ints
    """For each word, its place in `names`."""
    names: tuple[str, ...]


@lru_cache(maxsize=6)
def word_map(network: Network) -> WordMap:
    """A language's map is read from its pack. Any other is laid out, which can take a second."""
    names, region = regions(network)
    if network.language is None:
        return WordMap(lay_out(network, region), region, names)
    index = load_pack(network.language).index
    stored = np.load(PACKS / network.language / FILE)
    return WordMap(stored[[index[word] for word in network.words]] / STEPS, region, names)


def save_map(pack: Pack, folder: Path) -> None:
    """Lay out all the words of a pack's main form, and write their places in the form's order."""
    words = pack.words[: pack.main_count]
    layer = pack.layers[GUIDING_LAYER]
    network = Network.of(
        [word.label for word in words],
        [word.category for word in words],
        [word.aoa or np.nan for word in words],
        {GUIDING_LAYER: Edges(layer.edges, layer.weights)},
    )
    network = replace(network, language=pack.code)
    places = lay_out(network, regions(network).of_word)
    np.save(folder / FILE, (places[np.argsort(network.listed)] * STEPS).astype(np.uint8))
