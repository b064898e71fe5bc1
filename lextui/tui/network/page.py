"""Network: what a word is linked to, in which layer, and when children learn it."""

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
from lextui.networks.word_map import WordMap, word_map
from lextui.phrases import count
from lextui.tables.output import Listing
from lextui.tui.actions import bindings
from lextui.tui.dialogs.choices import Find
from lextui.tui.network.arrangement import arrangement
from lextui.tui.network.drawing import Drawing
from lextui.tui.network.frame import Neighbourhood, Place
from lextui.tui.network.panels import Curve, Facts, Layers, NeighboursPanel
from lextui.tui.network.wording import when_learned
from lextui.tui.page import Export, Page
from lextui.tui.prompter import Shell
from lextui.tui.state import command
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, ending, fit, length
from lextui.tui.widgets.panel import Panel, View

STARRED_WORDS = 10
TRAIL_WORDS_SHOWN = 8
CHILD_NAME_WIDTH = 24
NARROWEST_TRAIL = 15
WEIGHT_DIGITS = 6


def _shapes(whole: Network, chosen: list[str]) -> dict[str, structure.Shape]:
    """The chosen layers together, then each of them, then the others."""
    shapes = {"those chosen": structure.shape(whole, None, chosen)}
    for layer in dict.fromkeys([*chosen, *whole.layers]):
        shapes[layer] = structure.shape(whole, layer, chosen)
    return shapes


class NetworkPage(Page):
    """A walk through the open network, one word at a time."""

    NAME = "network"
    WHEEL = "select"
    BINDINGS = bindings(NAME)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.place: Place | None = None
        self.trail: list[int] = []
        self.selected = 0
        self.target: int | None = None
        self._map: WordMap | None = None
        self._shapes: dict[str, structure.Shape] | None = None

    def make_panels(self) -> list[Panel[Any]]:
        """The drawing first."""
        return [
            Drawing("drawing", self._go),
            NeighboursPanel("neighbours", self._choose),
            Facts("facts"),
            Layers("layers"),
            Curve("curve"),
        ]

    def views(self) -> list[View]:
        """With the place of each panel."""
        return arrangement(self.app.size.width, self.body_height)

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
            self._map = None
            self.jobs.start("network map", partial(word_map, whole), self._laid_out)
        elif set(self.place.chosen.layers) == set(layers):
            return
        self.place = Place(whole, whole.with_layers(layers), self.trail[-1])
        self.selected = 0
        self._shapes = None
        self.jobs.start("shapes", partial(_shapes, whole, layers), self._measured)

    def _laid_out(self, found: WordMap) -> None:
        self._map = found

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
        marks = self._marks()
        key = ""
        if self.state.child and marks:
            name = fit(self.state.shown_name(self.state.child), CHILD_NAME_WIDTH).rstrip()
            key = f"✓ says, ★ likely next: {name}"
        return Neighbourhood(
            self.place, self.selected, marks, key, self.target, self._map, self._shapes
        )

    def status(self, ink: Ink, width: int) -> Line:
        """The answer, and where there is room the walk that led here."""
        place = self.place
        if place is None:
            return super().status(ink, width)
        facts = f" is linked to {count(len(place.neighbours), 'word')}. "
        facts += when_learned(place.whole, place.word)
        name = fit(place.name, width - cell_len(facts)).rstrip()
        answer = [Segment(name, ink.bold), Segment(facts, ink.text)]
        room = width - length(answer) - 2
        if len(self.trail) == 1 or room < NARROWEST_TRAIL:
            return answer
        walked = " → ".join(place.whole.words[word] for word in self.trail[-TRAIL_WORDS_SHOWN:])
        return apart(answer, [Segment(ending(walked, room), ink.muted)], width, ink.text)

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
