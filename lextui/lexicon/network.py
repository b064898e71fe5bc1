"""The network that a simulation runs on."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.errors import LextuiError, unknown
from lextui.lexicon.pack import Pack

SMALLEST_CATEGORY = 5


@dataclass(frozen=True, eq=False)
class Network:
    """Undirected, unweighted and in alphabetical order, so that no result depends on how the words were stored."""

    words: tuple[str, ...]
    categories: tuple[str, ...]
    category: Ints
    """For each word, its place in `categories`."""
    aoa: Floats
    """NaN where it is not known."""
    layers: dict[str, Ints]
    """Each layer's edges, as pairs of places in `words`."""

    @classmethod
    def of(
        cls,
        words: Sequence[str],
        categories: Sequence[str],
        aoa: Sequence[float],
        layers: Mapping[str, Ints],
    ) -> "Network":
        """From words in any order, and edges given as pairs of places in that order."""
        if len(words) < 2:
            raise LextuiError("The network has fewer than two words.", "A simulation needs at least two.")
        order = np.array(sorted(range(len(words)), key=words.__getitem__))
        place = np.argsort(order)
        names, category = np.unique(np.array(categories, object)[order], return_inverse=True)
        edges = {name: place[pairs[pairs[:, 0] != pairs[:, 1]]] for name, pairs in layers.items()}
        return cls(tuple(words[i] for i in order), tuple(names), category, np.array(aoa, float)[order], edges)

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def edges(self) -> Ints:
        """All layers together. A link that is in several of them counts once."""
        pairs = np.sort(np.concatenate([np.empty((0, 2), int), *self.layers.values()]), axis=1)
        return np.stack(np.divmod(np.unique(pairs[:, 0] * len(self) + pairs[:, 1]), len(self)), axis=1)

    @cached_property
    def normative(self) -> Ints | None:
        """The words in the order in which children learn them, if every word has an age."""
        return None if np.isnan(self.aoa).any() else np.argsort(self.aoa, kind="stable")

    def find(self, word: str) -> int:
        """The place of a word; its case matters only where it tells two words apart."""
        if word in self.words:
            return self.words.index(word)
        alike = [place for place, label in enumerate(self.words) if label.casefold() == word.casefold()]
        if len(alike) != 1:
            raise unknown("word", word, self.words)
        return alike[0]

    def links(self, word: int) -> dict[int, list[str]]:
        """For each neighbour of a word, the layers that link the two."""
        found: dict[int, list[str]] = {}
        for name, pairs in self.layers.items():
            for neighbour in np.unique(pairs[:, ::-1][pairs == word]).tolist():
                found.setdefault(neighbour, []).append(name)
        return found


def simulated_words(pack: Pack) -> Ints:
    """As in the paper, categories of four words or fewer are left out."""
    sizes = Counter(word.category for word in pack.words)
    return np.flatnonzero([sizes[word.category] >= SMALLEST_CATEGORY for word in pack.words])


def pack_network(pack: Pack, layers: Sequence[str] | None = None) -> Network:
    """The first paper's network of a language, or one made of the named layers."""
    kept = simulated_words(pack)
    place = np.full(len(pack.words), -1)
    place[kept] = np.arange(len(kept))
    edges = {}
    for name in pack.layers_for("simulation") if layers is None else layers:
        if name not in pack.layers:
            raise unknown(f"{pack.name} layer", name, pack.layers)
        pairs = place[pack.layers[name].edges]
        edges[name] = pairs[(pairs >= 0).all(axis=1)]
    words = [pack.words[i] for i in kept]
    return Network.of([w.label for w in words], [w.category for w in words], [w.aoa for w in words], edges)
