"""One word in its network."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lextui.lexicon.pack import Pack, load_pack
from lextui.networks import structure
from lextui.networks.network import Network


class Link(NamedTuple):
    """A link to a neighbour, in one layer."""

    layer: str
    word: int
    weight: float


@dataclass(frozen=True, eq=False)
class Place:
    """What does not change while the user chooses among the neighbours."""

    whole: Network
    chosen: Network
    """The same words, with the chosen layers alone."""
    word: int

    @property
    def name(self) -> str:
        """The word as it is written."""
        return self.whole.words[self.word]

    @cached_property
    def links(self) -> list[Link]:
        """The word's links: the chosen layers first, and in each the strongest links first."""
        layers = [*self.chosen.layers, *self.whole.layers]
        found = [
            Link(layer, other, weight)
            for other, weights in self.whole.links(self.word).items()
            for layer, weight in weights.items()
        ]
        return sorted(found, key=lambda link: (layers.index(link.layer), -link.weight, link.word))

    @cached_property
    def centralities(self) -> dict[str, float]:
        """The word's degree, closeness, clustering and PageRank in the chosen layers."""
        return structure.centralities(self.chosen, self.word)

    @property
    def pack(self) -> Pack | None:
        """The pack that the words come from; None for a user's network."""
        return load_pack(self.whole.language) if self.whole.language else None


@dataclass(frozen=True, eq=False)
class Neighbourhood:
    """The Network screen at one moment."""

    place: Place
    selected: int
    """A row of `place.links`."""
    marks: dict[str, str]
    """For the open child's words: ✓ if she says it, ★ if it is likely next."""
    path: str
    shapes: dict[str, structure.Shape] | None
    """None until the layers have been measured."""

    def label(self, word: int) -> str:
        """The word as it is written, with its mark if it has one."""
        name = self.place.whole.words[word]
        return f"{name} {self.marks[name]}" if name in self.marks else name
