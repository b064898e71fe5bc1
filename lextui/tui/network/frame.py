"""One word in its network."""

from dataclasses import dataclass
from functools import cached_property

from lextui.lexicon.pack import Pack, load_pack
from lextui.networks import structure
from lextui.networks.network import Network


@dataclass(frozen=True, eq=False)
class Place:
    """What does not change while the user chooses among the neighbours."""

    whole: Network
    chosen: Network
    """The same words, with the chosen layers alone."""
    word: int

    @cached_property
    def links(self) -> list[tuple[str, int, float]]:
        """Layer, neighbour and weight: the chosen layers first, and in each the strongest links first."""
        layers = [*self.chosen.layers, *self.whole.layers]
        found = [
            (layer, other, weight)
            for other, weights in self.whole.links(self.word).items()
            for layer, weight in weights.items()
        ]
        return sorted(found, key=lambda link: (layers.index(link[0]), -link[2], link[1]))

    @cached_property
    def centralities(self) -> dict[str, float]:
        return structure.centralities(self.chosen, self.word)

    @property
    def pack(self) -> Pack | None:
        return load_pack(self.whole.language) if self.whole.language else None


@dataclass(frozen=True, eq=False)
class Neighbourhood:
    place: Place
    selected: int
    """A row of `place.links`."""
    marks: dict[str, str]
    """For the open child's words: ✓ if she says it, ★ if it is likely next."""
    path: str
    shapes: dict[str, structure.Shape] | None

    def label(self, word: int) -> str:
        name = self.place.whole.words[word]
        return f"{name} {self.marks[name]}" if name in self.marks else name
