"""The networks of the language packs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from lextui.arrays import Ints
from lextui.errors import LextuiError, unknown
from lextui.lexicon.input_scores import input_scores
from lextui.lexicon.pack import Layer, Pack, load_pack
from lextui.networks.network import INPUT, Edges, Network

SMALLEST_CATEGORY = 5


def pack_network(pack: Pack, layers: Sequence[str] | None = None, whole: bool = False) -> Network:
    """The first paper's network of a language, or one made of the named layers.

    As in the paper, categories of four words or fewer are left out, unless the `whole` vocabulary
    is asked for.
    """
    names = pack.layers_for("simulation") if layers is None else layers
    for name in names:
        if name in pack.lacks:
            raise LextuiError(_why_lacking(pack, name), f"Choose from: {', '.join(pack.layers)}.")
        if name not in pack.layers:
            raise unknown(f"{pack.name} layer", name, pack.layers)
    chosen = {name: layer for name, layer in pack.layers.items() if name in names}
    kept = np.arange(pack.main_count) if whole else _simulated_words(pack, chosen.values())
    place = np.full(len(pack.words), -1)
    place[kept] = np.arange(len(kept))
    edges = {}
    for name, layer in chosen.items():
        inside = (place[layer.edges] >= 0).all(axis=1)
        edges[name] = Edges(place[layer.edges][inside], layer.weights[inside], layer.directed)
    words = [pack.words[word] for word in kept]
    network = Network.of(
        [word.label for word in words],
        [word.category for word in words],
        [word.aoa or np.nan for word in words],
        edges,
        pack.name,
        {INPUT: input_scores(pack.code)[kept]},
    )
    return replace(network, language=pack.code)


def lacking_layers(network: Network) -> list[str]:
    """A sentence for each of the usual layers that the network's language does not have."""
    if network.language is None:
        return []
    pack = load_pack(network.language)
    return [_why_lacking(pack, name) for name in pack.lacks]


def _why_lacking(pack: Pack, layer: str) -> str:
    return f"{pack.name} has no {layer} layer: {pack.lacks[layer]}."


def _simulated_words(pack: Pack, layers: Iterable[Layer]) -> Ints:
    """The words that every layer covers, less those whose category is then too small."""
    kept: Ints = np.arange(pack.main_count)
    for layer in layers:
        if layer.members is not None:
            kept = np.intersect1d(kept, layer.members)
    sizes = Counter(pack.words[word].category for word in kept)
    return kept[[sizes[pack.words[word].category] >= SMALLEST_CATEGORY for word in kept]]
