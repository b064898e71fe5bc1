"""The network that a simulation runs on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, reduce
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.errors import LextuiError, unknown
from lextui.lexicon.pack import Pack

if TYPE_CHECKING:
    from scipy.sparse import csr_array

SMALLEST_CATEGORY = 5
MOST_WORDS, MOST_EDGES = 50_000, 3_000_000


class Edges(NamedTuple):
    pairs: Ints
    weights: Floats
    directed: bool = False


@dataclass(frozen=True, eq=False)
class Network:
    """Its words are in alphabetical order, so that no result depends on how they were stored."""

    words: tuple[str, ...]
    categories: tuple[str, ...]
    """Just the empty name, in a network without categories."""
    category: Ints
    """For each word, its place in `categories`."""
    aoa: Floats
    """NaN where it is not known."""
    layers: dict[str, Edges]
    name: str = ""
    language: str | None = None
    """The pack that the words come from, if they do."""

    @classmethod
    def of(
        cls,
        words: Sequence[str],
        categories: Sequence[str],
        aoa: Sequence[float],
        layers: Mapping[str, Edges],
        name: str = "",
    ) -> "Network":
        """From words in any order, and edges given as pairs of places in that order. Self-loops are dropped."""
        if len(words) < 2:
            raise LextuiError(
                f"{name or 'The network'} has fewer than two words.",
                "A simulation needs at least two.",
            )
        order = np.array(sorted(range(len(words)), key=words.__getitem__))
        place = np.argsort(order)
        names, category = np.unique(np.array(categories, object)[order], return_inverse=True)
        edges = {}
        for layer, (pairs, weights, directed) in layers.items():
            proper = pairs[:, 0] != pairs[:, 1]
            edges[layer] = Edges(place[pairs[proper]], weights[proper], directed)
        return cls(
            tuple(words[i] for i in order),
            tuple(names),
            category,
            np.array(aoa, float)[order],
            edges,
            name,
        )

    def __len__(self) -> int:
        return len(self.words)

    @property
    def has_categories(self) -> bool:
        return self.categories != ("",)

    @cached_property
    def normative(self) -> Ints | None:
        """The words in the order in which children learn them, those without an age last. None if none has one."""
        return None if np.isnan(self.aoa).all() else np.argsort(self.aoa, kind="stable")

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: place for place, word in enumerate(self.words)}

    def find(self, word: str) -> int:
        """The place of a word; its case matters only where it tells two words apart."""
        if (word := str(word)) in self.index:
            return self.index[word]
        alike = [
            place for place, label in enumerate(self.words) if label.casefold() == word.casefold()
        ]
        if len(alike) != 1:
            raise unknown("word", word, self.words)
        return alike[0]

    def with_layers(self, names: Sequence[str]) -> "Network":
        for name in names:
            if name not in self.layers:
                raise unknown("layer", name, self.layers)
        return replace(
            self, layers={name: edges for name, edges in self.layers.items() if name in names}
        )

    def links(self, word: int) -> dict[int, dict[str, float]]:
        """For each neighbour of a word, in either direction, the weight in each layer that links the two."""
        found: dict[int, dict[str, float]] = {}
        for name, (pairs, weights, _) in self.layers.items():
            rows, sides = np.nonzero(pairs == word)
            for neighbour, weight in zip(
                pairs[rows, 1 - sides].tolist(), weights[rows].tolist(), strict=True
            ):
                layers = found.setdefault(neighbour, {})
                layers[name] = max(weight, layers.get(name, 0))
        return found


@lru_cache(maxsize=16)
def adjacency(
    network: Network, weighted: bool = False, directed: bool = False, layer: str | None = None
) -> "csr_array[np.float64]":
    """Entry (u, v) is the link from u to v. A link that stands several times counts once, at its greatest weight."""
    from scipy.sparse import csr_array

    keys, values, size = [np.empty(0, np.int64)], [np.empty(0)], len(network)
    for name, (pairs, weights, one_way) in network.layers.items():
        if layer in (None, name):
            for source, target in [pairs.T] if directed and one_way else [pairs.T, pairs.T[::-1]]:
                keys.append((source.astype(np.int64) * size + target)[weights > 0])
                values.append(weights[weights > 0].astype(float))
    key, value = np.concatenate(keys), np.concatenate(values)
    order = np.argsort(key)
    first = np.flatnonzero(np.diff(key[order], prepend=-1))
    strongest = (
        np.maximum.reduceat(value[order], first) if weighted and len(first) else np.ones(len(first))
    )
    return csr_array((strongest, np.divmod(key[order][first], size)), shape=(size, size))


def pack_network(pack: Pack, layers: Sequence[str] | None = None, whole: bool = False) -> Network:
    """The first paper's network of a language, or one made of the named layers.

    As in the paper, categories of four words or fewer are left out, unless the `whole` vocabulary is asked for.
    """
    names = pack.layers_for("simulation") if layers is None else layers
    for name in names:
        if name not in pack.layers:
            raise unknown(f"{pack.name} layer", name, pack.layers)
    chosen = {name: layer for name, layer in pack.layers.items() if name in names}
    kept: Ints = np.arange(len(pack.words))
    if not whole:
        kept = reduce(
            np.intersect1d,
            [layer.members for layer in chosen.values() if layer.members is not None],
            kept,
        )
        sizes = Counter(pack.words[word].category for word in kept)
        kept = kept[[sizes[pack.words[word].category] >= SMALLEST_CATEGORY for word in kept]]
    place = np.full(len(pack.words), -1)
    place[kept] = np.arange(len(kept))
    edges = {}
    for name, layer in chosen.items():
        inside = (place[layer.edges] >= 0).all(axis=1)
        edges[name] = Edges(place[layer.edges][inside], layer.weights[inside], layer.directed)
    words = [pack.words[word] for word in kept]
    network = Network.of(
        [w.label for w in words],
        [w.category for w in words],
        [w.aoa for w in words],
        edges,
        pack.name,
    )
    return replace(network, language=pack.code)
