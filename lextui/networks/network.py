"""The network that a simulation runs on."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.charset.bidi import unfenced
from lextui.errors import LextuiError, unknown
from lextui.lexicon.labels import plain

if TYPE_CHECKING:
    from scipy.sparse import csr_array

# The column that `--input` takes, unless `--predictor` names another.
INPUT = "input"


class Edges(NamedTuple):
    """One layer: pairs of places in a network's words, and the weight of each pair."""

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
    listed: Ints
    """For each word, its place on the form or in the file."""
    columns: dict[str, Floats] = field(default_factory=dict)
    """Further numbers for each word, by name; NaN where there is none."""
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
        columns: Mapping[str, Floats] | None = None,
    ) -> "Network":
        """From words in any order, and edges between places in that order, less self-loops."""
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
            order,
            {title: values[order] for title, values in (columns or {}).items()},
            name,
        )

    def __len__(self) -> int:
        return len(self.words)

    @property
    def has_categories(self) -> bool:
        """Whether any word has a category."""
        return self.categories != ("",)

    @cached_property
    def has_weights(self) -> bool:
        """Whether any link has a weight other than 1, which is what a link without one counts."""
        return any(
            ((edges.weights > 0) & (edges.weights != 1)).any() for edges in self.layers.values()
        )

    def check_weights(self) -> None:
        """Refuse to use weights where there are none: the result would pass as a weighted one."""
        if self.has_weights:
            return
        fix = "give its edges a column or an attribute named weight"
        if self.language:
            fix = "add a layer that has them, such as meaning"
        raise LextuiError(
            f"{self.name or 'The network'} has no weights: every link counts as 1 "
            f"(layers: {', '.join(self.layers) or 'none'}).",
            f"Leave out --weighted, or {fix}.",
        )

    def input_of(self, predictor: str | None) -> Floats:
        """The numbers that serve as the input. A word without one gets the lowest."""
        if predictor is None and INPUT not in self.columns:
            fix = "Give it a words file with a column of numbers, and name that with --predictor."
            if self.columns:
                fix = f"Name one of its columns with --predictor: {', '.join(self.columns)}."
            raise LextuiError(f"{self.name or 'The network'} has no input scores.", fix)
        name = predictor or INPUT
        # Case and spacing matter only where they tell two columns apart.
        alike = [title for title in self.columns if plain(title) == plain(name)]
        if name not in self.columns and len(alike) != 1:
            fix = f"Choose from: {', '.join(self.columns)}."
            fix = fix if self.columns else "Give it in a words file."
            raise LextuiError(f"The words have no column of numbers named {name!r}.", fix)
        values = self.columns[name if name in self.columns else alike[0]]
        return np.where(np.isnan(values), np.nanmin(values), values)

    @cached_property
    def normative(self) -> Ints | None:
        """The words in children's order, those without an age last. None if none has an age."""
        return None if np.isnan(self.aoa).all() else np.argsort(self.aoa, kind="stable")

    @cached_property
    def index(self) -> dict[str, int]:
        """The place of each word."""
        return {word: place for place, word in enumerate(self.words)}

    def find(self, word: str) -> int:
        """The place of a word; its case matters only where it tells two words apart."""
        word = unicodedata.normalize("NFC", unfenced(str(word)))
        if word in self.index:
            return self.index[word]
        alike = [
            place for place, label in enumerate(self.words) if label.casefold() == word.casefold()
        ]
        if len(alike) != 1:
            raise unknown("word", word, self.words)
        return alike[0]

    def with_layers(self, names: Sequence[str]) -> "Network":
        """The same words, with only these layers."""
        for name in names:
            if name not in self.layers:
                raise unknown("layer", name, self.layers)
        return replace(
            self, layers={name: edges for name, edges in self.layers.items() if name in names}
        )

    def links(self, word: int) -> dict[int, dict[str, float]]:
        """For each neighbour of a word, in either direction, their weight in each layer."""
        found: dict[int, dict[str, float]] = {}
        for name, (pairs, weights, _) in self.layers.items():
            rows, sides = np.nonzero(pairs == word)
            for neighbour, weight in zip(
                pairs[rows, 1 - sides].tolist(), weights[rows].tolist(), strict=True
            ):
                layers = found.setdefault(neighbour, {})
                layers[name] = max(weight, layers.get(name, 0))
        return found


def link_count(network: Network) -> int:
    """How many pairs of words are linked, in any layer and either direction."""
    return adjacency(network).nnz // 2


@lru_cache(maxsize=16)
def adjacency(
    network: Network, weighted: bool = False, directed: bool = False, layer: str | None = None
) -> "csr_array[np.float64]":
    """Entry (u, v) is the link from u to v. A repeated link counts once, at its greatest weight."""
    from scipy.sparse import csr_array

    size = len(network)
    # Each link as one number, u × size + v, so that one sort brings its repeats together.
    cell_parts = [np.empty(0, np.int64)]
    weight_parts = [np.empty(0)]
    for name, edges in network.layers.items():
        if layer not in (None, name):
            continue
        linked = edges.weights > 0
        pairs = edges.pairs[linked].astype(np.int64)
        ways = [pairs] if directed and edges.directed else [pairs, pairs[:, ::-1]]
        for way in ways:
            cell_parts.append(way[:, 0] * size + way[:, 1])
            weight_parts.append(edges.weights[linked].astype(float))
    cells = np.concatenate(cell_parts)
    order = np.argsort(cells)
    firsts = np.flatnonzero(np.diff(cells[order], prepend=-1))
    strongest = np.ones(len(firsts))
    if weighted and len(firsts):
        strongest = np.maximum.reduceat(np.concatenate(weight_parts)[order], firsts)
    return csr_array((strongest, np.divmod(cells[order][firsts], size)), shape=(size, size))
