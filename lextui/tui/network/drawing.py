"""The picture of a word among its neighbours."""

import math
from typing import NamedTuple

from rich.cells import cell_len

from lextui.tui.network.frame import Neighbourhood
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import shown_categories
from lextui.tui.widgets.lines import Line, fit, paragraph, window
from lextui.tui.widgets.panel import Panel
from lextui.tui.widgets.plot import Canvas

PATH_LINES = 3
WIDEST_LABEL = 20
# The share of a link's reach that it has in any row. The rest follows an ellipse.
LEAST_REACH = 0.4
# In cells. Links reach this far into the room for labels, which are shorter by as much.
OVERHANG = 2


class Spot(NamedTuple):
    """Where a neighbour is drawn."""

    word: int
    row: int
    is_right: bool
    end: float
    """The column at which its link ends."""


class Drawing(Panel[Neighbourhood]):
    """The word in the middle, and around it the words that it is linked to, in the colour of their
    category.

    A faint line is a link; the bright one leads to the chosen neighbour, and → walks there. Where
    the neighbours do not all fit, the picture turns its page with the list. With a child open, ✓
    marks the words that she says and ★ her ten likeliest next words.
    """

    TITLE = "Neighbourhood"
    _spots: tuple[Spot, ...] = ()

    def at(self, x: int, y: int) -> int | None:
        """The neighbour in that row, on that side of the picture."""
        is_right = x > self.size.width / 2
        for spot in self._spots:
            if spot.row == y and spot.is_right == is_right:
                return spot.word
        return None

    def draw(self, frame: Neighbourhood, ink: Ink, width: int, height: int) -> list[Line]:
        """The picture, and under it the path to another word if one was asked for."""
        path = paragraph(frame.path, width, ink.good)[:PATH_LINES] if frame.path else []
        canvas = Canvas(width, height - len(path), ink.text)
        self._spots = _spots(_neighbours_shown(frame, 2 * canvas.height), canvas)
        if self._spots:
            chosen = frame.place.links[frame.selected].word
            _draw_links(canvas, self._spots, chosen, ink)
            _draw_labels(canvas, self._spots, chosen, frame, ink)
        name = fit(frame.label(frame.place.word), _label_room(canvas)).rstrip()
        label = f" {name} "
        x, y = _centre(canvas)
        canvas.text(x - cell_len(label) / 2 + 0.5, y, label, ink.bold)
        return [*canvas.lines(), *path]


def _centre(canvas: Canvas) -> tuple[float, float]:
    return canvas.width / 2, canvas.height // 2 + 0.5


def _label_room(canvas: Canvas) -> int:
    return min(WIDEST_LABEL, canvas.width // 3)


def _neighbours_shown(frame: Neighbourhood, most: int) -> list[int]:
    """The page of neighbours that holds the selected one, by category.

    They come from the chosen layers, or from the selected link's layer if that is not among them.
    """
    place = frame.place
    if not place.links:
        return []
    selected = place.links[frame.selected]
    layers = place.chosen.layers if selected.layer in place.chosen.layers else [selected.layer]
    around = list(dict.fromkeys(link.word for link in place.links if link.layer in layers))
    page = window(around.index(selected.word), len(around), most)
    words = around[page.start : page.stop]
    return sorted(words, key=lambda word: (int(place.whole.category[word]), word))


def _spots(words: list[int], canvas: Canvas) -> tuple[Spot, ...]:
    """The first half of the words down the left, and the rest down the right, evenly spaced."""
    x, _ = _centre(canvas)
    half = len(words) // 2
    spots = []
    for is_right, side in (False, words[:half]), (True, words[half:]):
        for number, word in enumerate(side):
            row = int((number + 0.5) * canvas.height / len(side))
            reach = _reach(row, canvas)
            spots.append(Spot(word, row, is_right, x + reach if is_right else x - reach))
    return tuple(spots)


def _reach(row: int, canvas: Canvas) -> float:
    """How many columns from the centre the link to this row ends."""
    x, y = _centre(canvas)
    rise = (row + 0.5 - y) / (canvas.height / 2 + 0.5)
    bulge = math.sqrt(max(0, 1 - rise**2))
    share = LEAST_REACH + (1 - LEAST_REACH) * bulge
    return (x - _label_room(canvas)) * share + OVERHANG


def _draw_links(canvas: Canvas, spots: tuple[Spot, ...], chosen: int, ink: Ink) -> None:
    x, y = _centre(canvas)
    # The chosen link goes last, so that no other line takes its cells.
    for spot in sorted(spots, key=lambda spot: spot.word == chosen):
        style = ink.accent if spot.word == chosen else ink.faint
        canvas.line([x, spot.end], [y, spot.row + 0.5], style)


def _draw_labels(
    canvas: Canvas, spots: tuple[Spot, ...], chosen: int, frame: Neighbourhood, ink: Ink
) -> None:
    network = frame.place.whole
    shown = shown_categories(network)
    for spot in spots:
        label = fit(frame.label(spot.word), _label_room(canvas) - OVERHANG).rstrip()
        category = shown[network.category[spot.word]]
        style = ink.cursor if spot.word == chosen else ink.hue(category.hue)
        start = spot.end + 1 if spot.is_right else spot.end - cell_len(label)
        canvas.text(start, spot.row, label, style)
