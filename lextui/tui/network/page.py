"""Network: what a word is linked to, in which layer, and when children learn it."""

import itertools
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from rich.cells import cell_len
from rich.segment import Segment

from lextui.children.answers import says
from lextui.children.cohort import Cohort
from lextui.lexicon.pack import load_pack
from lextui.networks import structure
from lextui.networks.network import Network
from lextui.tables.output import Listing
from lextui.tui.actions import bindings
from lextui.tui.dialogs.choices import Find
from lextui.tui.network.drawing import Drawing
from lextui.tui.network.frame import Neighbourhood, Place
from lextui.tui.network.panels import Curve, Facts, Layers, NeighboursPanel
from lextui.tui.page import Export, Page
from lextui.tui.prompter import Shell
from lextui.tui.state import command
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import layer_name
from lextui.tui.widgets.lines import Line, apart, ending, fit
from lextui.tui.widgets.panel import Panel

STARRED_WORDS = 10
PATH_WORDS_SHOWN = 12
TRAIL_WORDS_SHOWN = 8
CHILD_NAME_WIDTH = 24
WEIGHT_DIGITS = 6


def _shapes(whole: Network, chosen: list[str]) -> dict[str, structure.Shape]:
    """The chosen layers together, then each of them, then the others."""
    shapes = {"those chosen": structure.shape(whole, None, chosen)}
    for layer in dict.fromkeys([*chosen, *whole.layers]):
        shapes[layer] = structure.shape(whole, layer, chosen)
    return shapes


def _path_text(network: Network, source: int, target: int) -> str:
    """A shortest path, with a layer that holds each step."""
    path = structure.shortest_path(network, source, target)
    if not path:
        return f"No path leads to {network.words[target]} in the chosen layers."
    parts = [network.words[source]]
    for here, there in itertools.pairwise(path[:PATH_WORDS_SHOWN]):
        layer = next(iter(network.links(here)[there]))
        parts.append(f"→ {network.words[there]} ({layer_name(network, layer)})")
    if len(path) > PATH_WORDS_SHOWN:
        parts.append(f"… {len(path) - 1} steps in all")
    return " ".join(parts)


class NetworkPage(Page):
    """A walk through the open network, one word at a time."""

    NAME = "network"
    VIEWS = (("drawing", "neighbours", "facts", "curve"), ("layers",))
    WHEEL = "select"
    BINDINGS = bindings(NAME)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.place: Place | None = None
        self.trail: list[int] = []
        self.selected = 0
        self.target: int | None = None
        self._shapes: dict[str, structure.Shape] | None = None

    def make_panels(self) -> list[Panel[Any]]:
        """The drawing first."""
        return [
            Drawing("drawing", self._go),
            NeighboursPanel("neighbours", self._choose),
            Facts("facts"),
            Curve("curve"),
            Layers("layers"),
        ]

    def sync(self) -> None:
        """Follow the open network. Other layers keep the walk; another network starts it anew."""
        if self.state.network is None:
            return
        whole = self.state.network.whole
        layers = list(self.state.network.chosen.layers)
        if self.place is None or self.place.whole is not whole:
            earliest = 0 if whole.normative is None else int(whole.normative[0])
            self.trail = [earliest]
            self.target = None
        elif set(self.place.chosen.layers) == set(layers):
            return
        self.place = Place(whole, whole.with_layers(layers), self.trail[-1])
        self.selected = 0
        self._shapes = None
        self.jobs.start("shapes", partial(_shapes, whole, layers), self._measured)

    def _measured(self, shapes: dict[str, structure.Shape]) -> None:
        self._shapes = shapes

    def _marks(self) -> dict[str, str]:
        """Nothing unless a child is open whose language the network may be in."""
        child = self.state.child_in(self.place.whole.language) if self.place else None
        if self.place is None or child is None:
            return {}
        visits = Cohort.of_children([child])
        if self.place.whole.language not in (None, visits.language):
            return {}
        labels = np.array(load_pack(visits.language).labels)
        said = labels[says(visits.merged().answers[-1])].tolist()
        likely = self.state.predicted_in(visits.language)[:STARRED_WORDS]
        return dict.fromkeys(likely, "★") | dict.fromkeys(said, "✓")

    def frame(self) -> Neighbourhood | str:
        """What the panels draw, or what to say until there is a network."""
        if self.place is None:
            return "Loading…"
        path = ""
        if self.target is not None:
            path = _path_text(self.place.chosen, self.place.word, self.target)
        return Neighbourhood(self.place, self.selected, self._marks(), path, self._shapes)

    def status(self, ink: Ink, width: int) -> Line:
        """The end of the walk so far, and whose words are marked."""
        if self.place is None:
            return super().status(ink, width)
        legend = ""
        if self.state.child and self._marks():
            name = fit(self.state.shown_name(self.state.child), CHILD_NAME_WIDTH).rstrip()
            legend = f"✓ says, ★ likely next: {name}"
        words = self.place.whole.words
        walked = " → ".join(words[word] for word in self.trail[-TRAIL_WORDS_SHOWN:])
        walked = ending(walked, width - cell_len(legend) - 2)
        return apart([Segment(walked, ink.bold)], [Segment(legend, ink.muted)], width, ink.text)

    def export(self) -> Export | None:
        """The word's links, and the command that exports the whole network."""
        if self.place is None or self.state.network is None:
            return None
        words = self.place.whole.words
        rows = [
            (self.place.name, words[link.word], round(link.weight, WEIGHT_DIGITS), link.layer)
            for link in self.place.links
        ]
        line = command("data", "export", *self.state.network.arguments(), "--out", "network.csv")
        return Export(line, Listing(("source", "target", "weight", "layer"), rows))

    def _visit_end_of_trail(self) -> None:
        if self.place is None:
            return
        self.place = replace(self.place, word=self.trail[-1])
        self.selected = 0
        if self.target == self.place.word:
            self.target = None
        self.changed()

    def _go(self, word: int) -> None:
        self.trail.append(word)
        self._visit_end_of_trail()

    def _choose(self, row: int) -> None:
        self.selected = row
        self.changed()

    def _aim_at(self, word: int) -> None:
        self.target = word

    def action_select(self, change: int) -> None:
        """Move along the list of links, and round at its ends."""
        if self.place and self.place.links:
            self.selected = (self.selected + change) % len(self.place.links)

    def action_walk(self) -> None:
        """Go to the selected neighbour."""
        if self.place and self.place.links:
            self._go(self.place.links[self.selected].word)

    def action_back(self) -> None:
        """Go back to the word before."""
        if len(self.trail) > 1:
            self.trail.pop()
            self._visit_end_of_trail()

    def action_find(self) -> None:
        """Ask for a word, and go there."""
        if self.place:
            self.prompter.show(Find("Find a word", self.place.whole.words), self._go)

    def action_path(self) -> None:
        """Ask for a word, and show the way to it until the walk gets there."""
        if self.place:
            self.prompter.show(Find("The shortest path to", self.place.whole.words), self._aim_at)
