"""The map of a word among its neighbours."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from rich.segment import Segment
from rich.style import Style

from lextui.tui.network.frame import Neighbourhood
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import layer_name
from lextui.tui.widgets.lines import Line, fit, length, paragraph
from lextui.tui.widgets.map_drawing import Label, Link, Picture, draw_map
from lextui.tui.widgets.panel import Panel

PATH_LINES = 2
WIDEST_LABEL = 18
# The map has one label for so many of its cells.
CELLS_A_LABEL = 55
OTHER_WORD, NEIGHBOUR = range(2)


class Drawing(Panel[Neighbourhood]):
    """Each dot is a word, and words that are alike lie near each other. The large dots are linked
    to the word ◉, and those that fit are written out, in the colour of their first layer.

    Dotted lines lead from the chosen neighbour ▶ to the others that it is linked to; the sentence
    below gives their layers. → walks to it, and a click to any word. With a child open, ✓ marks
    the words that she says and ★ her ten likeliest next words.
    """

    TITLE = "Word map"
    _picture_shown: Picture | None = None

    def title(self, frame: Neighbourhood) -> str:
        """With the key to the open child's marks."""
        return f"{self.TITLE}; {frame.marks_key}" if frame.marks_key else self.TITLE

    def at(self, x: int, y: int) -> int | None:
        """The word at that cell, or the nearest."""
        picture = self._picture_shown
        return picture.word_at(x, y) if picture and y < len(picture.lines) else None

    def draw(self, frame: Neighbourhood, ink: Ink, width: int, height: int) -> list[Line]:
        """The map, and under it its key, or the path to another word."""
        if frame.word_map is None:
            self._picture_shown = None
            return paragraph("Laying out the map…", width, ink.muted)
        rows = max(height - PATH_LINES - 1, 1)
        links = frame.links_shown(max(width * rows // CELLS_A_LABEL, 1))
        hues = {link.layer: ink.hue(frame.place.hue_of(link.layer)) for link in links}
        shown = {link.word: hues[link.layer] for link in links}
        levels = np.full(len(frame.place.whole), OTHER_WORD)
        levels[frame.place.neighbours] = NEIGHBOUR
        self._picture_shown = draw_map(
            frame.word_map,
            (width, rows),
            ink,
            levels,
            _labels(frame, shown, ink),
            _links(frame, shown, ink),
            marks=[ink.dots[0], ink.dots[-2]],
        )
        key = [
            Segment(f"■ {layer_name(frame.place.whole, layer)} ", hue)
            for layer, hue in hues.items()
        ]
        while length(key) > width:
            key.pop()
        return [*self._picture_shown.lines, key, *_foot(frame, ink, width)]


def _labels(frame: Neighbourhood, shown: dict[int, Style], ink: Ink) -> Iterator[Label]:
    def label(word: int, style: Style, sign: str = "") -> Label:
        return Label(word, f" {sign}{fit(frame.label(word), WIDEST_LABEL).rstrip()} ", style)

    yield label(frame.place.word, ink.source, "◉ ")
    if frame.link:
        yield label(frame.link.word, ink.next, "▶ ")
    for word in frame.path:
        yield label(word, ink.good)
    for word, hue in shown.items():
        yield label(word, hue + Style(reverse=True))


def _links(frame: Neighbourhood, shown: dict[int, Style], ink: Ink) -> Iterator[Link]:
    if frame.link:
        chosen = frame.link.word
        yield from (Link(frame.place.word, word, ink.link) for word in shown)
        yield from (Link(chosen, word, ink.learned, dotted=True) for word in frame.shared)
        yield Link(frame.place.word, chosen, ink.accent)
    yield from (Link(here, there, ink.good) for here, there in pairwise(frame.path))


def _foot(frame: Neighbourhood, ink: Ink, width: int) -> list[Line]:
    """The path, or else the chosen neighbour's links to the others."""
    if frame.path_text:
        lines = paragraph(frame.path_text, width, ink.good)
    else:
        lines = paragraph(frame.shared_text, width, ink.learned)
    if len(lines) > PATH_LINES:
        [last] = lines[PATH_LINES - 1]
        lines[PATH_LINES - 1] = [Segment(fit(last.text.ljust(width + 1), width), last.style)]
    return lines[:PATH_LINES]
