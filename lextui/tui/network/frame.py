"""One word in its network."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lextui.lexicon.pack import Pack, load_pack
from lextui.networks import structure
from lextui.networks.network import Network
from lextui.networks.word_map import WordMap
from lextui.tui.network import wording
from lextui.tui.widgets.lines import window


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
    def neighbours(self) -> list[int]:
        """In the chosen layers."""
        return list(self.chosen.links(self.word))

    def hue_of(self, layer: str) -> int:
        """The number of a layer's colour."""
        return list(self.whole.layers).index(layer)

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
    marks_key: str
    target: int | None
    """The word to which a path was asked for."""
    word_map: WordMap | None
    """None until it has been laid out."""
    shapes: dict[str, structure.Shape] | None
    """None until the layers have been measured."""

    @property
    def link(self) -> Link | None:
        """The selected one, if the word has any."""
        return self.place.links[self.selected] if self.place.links else None

    def links_shown(self, most: int) -> list[Link]:
        """The page of neighbours that holds the selected one, each with its first link.

        They come from the chosen layers, or from the selected link's if that is not among them.
        """
        if self.link is None:
            return []
        chosen = self.place.chosen.layers
        layers = chosen if self.link.layer in chosen else [self.link.layer]
        firsts: dict[int, Link] = {}
        for link in self.place.links:
            if link.layer in layers:
                firsts.setdefault(link.word, link)
        page = window(list(firsts).index(self.link.word), len(firsts), most)
        return list(firsts.values())[page.start : page.stop]

    @cached_property
    def shared(self) -> dict[int, dict[str, float]]:
        """The selected neighbour's links to the other neighbours, with their layers."""
        links = self.place.chosen.links(self.link.word) if self.link else {}
        return {word: links[word] for word in self.place.neighbours if word in links}

    @property
    def shared_text(self) -> str:
        """`shared`, in words."""
        if self.link is None:
            return ""
        return wording.shared_text(self.place.chosen, self.link.word, self.shared)

    @cached_property
    def path(self) -> list[int]:
        """A shortest one to the target; empty if there is none."""
        if self.target is None:
            return []
        return structure.shortest_path(self.place.chosen, self.place.word, self.target)

    @property
    def path_text(self) -> str:
        """`path`, in words."""
        if self.target is None:
            return ""
        return wording.path_text(self.place.chosen, self.path, self.target)

    def label(self, word: int) -> str:
        """The word as it is written, with its mark if it has one."""
        name = self.place.whole.words[word]
        return f"{name} {self.marks[name]}" if name in self.marks else name
