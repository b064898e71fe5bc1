"""Network: what a word is linked to, in which layer, and when children learn it."""

import itertools
from functools import partial
from typing import Any

import numpy as np
from rich.segment import Segment

from lextui.children.answers import says
from lextui.children.cohort import Cohort
from lextui.lexicon.pack import load_pack
from lextui.networks import structure
from lextui.networks.network import Network
from lextui.tables.output import Listing
from lextui.tui.actions import bindings
from lextui.tui.dialogs.choices import Find
from lextui.tui.network.frame import Neighbourhood, Place
from lextui.tui.network.panels import Curve, Drawing, Facts, Layers, Neighbours
from lextui.tui.page import Export, Page
from lextui.tui.prompter import Shell
from lextui.tui.state import command
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import layer_name
from lextui.tui.widgets.lines import Line, apart, fit
from lextui.tui.widgets.panel import Panel


def _shapes(whole: Network, chosen: list[str]) -> dict[str, structure.Shape]:
    layers = dict.fromkeys([*chosen, *whole.layers])
    return {"those chosen": structure.shape(whole, None, chosen)} | {
        name: structure.shape(whole, name, chosen) for name in layers
    }


class NetworkPage(Page):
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
        return [
            Drawing("drawing", self._go),
            Neighbours("neighbours", self._choose),
            Facts("facts"),
            Curve("curve"),
            Layers("layers"),
        ]

    def sync(self) -> None:
        if self.state.network is None:
            return
        whole = self.state.network.whole
        network = self.state.network.chosen
        place = self.place
        if place and place.whole is whole and place.chosen.layers.keys() == network.layers.keys():
            return
        if place is None or place.whole is not whole:
            self.trail, self.target = (
                [0 if whole.normative is None else int(whole.normative[0])],
                None,
            )
        self.place, self.selected, self._shapes = (
            Place(whole, whole.with_layers(list(network.layers)), self.trail[-1]),
            0,
            None,
        )
        self.jobs.start(
            "shapes",
            partial(_shapes, whole, list(network.layers)),
            partial(setattr, self, "_shapes"),
        )

    def _marks(self) -> dict[str, str]:
        visits = Cohort.of_children([self.state.child]) if self.state.child else None
        if (
            visits is None
            or not self.place
            or self.place.whole.language not in (None, visits.language)
        ):
            return {}
        said = np.array(load_pack(visits.language).labels)[
            says(visits.merged().answers[-1])
        ].tolist()
        return dict.fromkeys(list(self.state.predicted[:10]), "★") | dict.fromkeys(said, "✓")

    def _path(self) -> str:
        if self.place is None or self.target is None:
            return ""
        network = self.place.chosen
        path = structure.shortest_path(network, self.place.word, self.target)
        if not path:
            return f"No path leads to {network.words[self.target]} in the chosen layers."
        steps = [
            f"→ {network.words[b]} ({layer_name(network, next(iter(network.links(a)[b])))})"
            for a, b in itertools.pairwise(path[:12])
        ]
        return " ".join(
            [
                network.words[path[0]],
                *steps,
                *[f"… {len(path) - 1} steps in all"] * (len(path) > 12),
            ]
        )

    def frame(self) -> Neighbourhood | str:
        return (
            Neighbourhood(self.place, self.selected, self._marks(), self._path(), self._shapes)
            if self.place
            else "Loading…"
        )

    def status(self, ink: Ink, width: int) -> Line:
        if self.place is None:
            return super().status(ink, width)
        child = (
            f"✓ says, ★ likely next: {fit(self.state.shown_name(self.state.child), 24).rstrip()}"
            if self.state.child and self._marks()
            else ""
        )
        walked = " → ".join(self.place.whole.words[word] for word in self.trail[-8:])
        room = width - len(child) - 2
        return apart(
            [Segment(walked if len(walked) <= room else f"…{walked[1 - room :]}", ink.bold)],
            [Segment(child, ink.muted)],
            width,
            ink.text,
        )

    def export(self) -> Export | None:
        if self.place is None or self.state.network is None:
            return None
        words = self.place.whole.words
        rows = [
            (words[self.place.word], words[other], round(weight, 6), layer)
            for layer, other, weight in self.place.links
        ]
        line = command("data", "export", *self.state.network.arguments(), "--out", "network.csv")
        return Export(line, Listing(("source", "target", "weight", "layer"), rows))

    def _visit(self) -> None:
        if self.place:
            self.place, self.selected = (
                Place(self.place.whole, self.place.chosen, self.trail[-1]),
                0,
            )
            self.target = None if self.target == self.trail[-1] else self.target
            self.changed()

    def _go(self, word: int) -> None:
        self.trail.append(word)
        self._visit()

    def _choose(self, row: int) -> None:
        self.selected = row
        self.changed()

    def action_select(self, change: int) -> None:
        if self.place and self.place.links:
            self.selected = (self.selected + change) % len(self.place.links)

    def action_walk(self) -> None:
        if self.place and self.place.links:
            self._go(self.place.links[self.selected][1])

    def action_back(self) -> None:
        if len(self.trail) > 1:
            self.trail.pop()
            self._visit()

    def action_find(self) -> None:
        if self.place:
            self.prompter.show(Find("Find a word", self.place.whole.words), self._go)

    def action_path(self) -> None:
        if self.place:
            self.prompter.show(
                Find("The shortest path to", self.place.whole.words),
                partial(setattr, self, "target"),
            )
