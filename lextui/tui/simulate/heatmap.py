"""The activation heatmap: one cell a word, grouped by category."""

import numpy as np
from rich.segment import Segment

from lextui.arrays import Ints
from lextui.tui.simulate.frame import Step
from lextui.tui.simulate.layout import Layout, layout
from lextui.tui.theme import HEAT_GLYPHS, Ink
from lextui.tui.widgets.categories import shown_categories
from lextui.tui.widgets.lines import Line, apart, figure, fit, stretches, window
from lextui.tui.widgets.panel import Panel

# Most words get a sliver of the activation, so the ramp spends its steps on small values.
ALPHA_STEPS = (0.08, 0.18, 0.32, 0.5, 0.75)
EVEN_STEPS = (0.17, 0.33, 0.5, 0.67, 0.83)
# The kinds of cell: the levels of heat, and then the marks.
LEVELS = len(HEAT_GLYPHS)
LEARNED, SEED, NEXT, CURSOR = range(LEVELS, LEVELS + 4)
LONGEST_WORD = 22
ROOM_FOR_CATEGORY = 90
TITLES = {"alpha": "Structure α", "delta": "Exploration δ", "gamma": "Choice γ = (1 − μ) α + μ δ"}


class Heatmap(Panel[Step]):
    """One cell is one word; within its category, the words that children learn first come first.

    For α the shades begin at 0.08, 0.18, 0.32, 0.5 and 0.75; for δ and γ they are even. The arrows
    ↑ ↓, the keys , and . and the mouse move the cursor, which names a word and its value.

    Activation starts at the word last learned and flows along the network's links for 50 ticks. α
    is the most that reaches a word, scaled from 0 to 1 over the words still to learn. δ is high for
    the categories that the run has visited least. γ = (1 − μ) α + μ δ, and the word with the
    highest γ is learned next.
    """

    TITLE = "Activation"
    arranged: Layout | None = None
    _rows = range(0)

    def title(self, frame: Step) -> str:
        """The score that is shown."""
        return "Activation as it spreads" if frame.tick else TITLES[frame.score]

    def at(self, x: int, y: int) -> int | None:
        """The nearest word in that row."""
        if self.arranged is None or y >= len(self._rows):
            return None
        return self.arranged.word_at(x, self._rows[y])

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """The rows around the cursor, and a last line with its reading and the legend."""
        room = height - 1
        arranged = self.arranged = layout(frame.network, width, room)
        self._rows = window(int(arranged.y[frame.cursor]), len(arranged.rows), room)
        shown = shown_categories(frame.network)
        kinds = _kinds(frame)
        cells = _cells(ink, arranged.cell)
        lines = [Line() for _ in range(room)]
        for line, row in zip(lines, self._rows, strict=False):
            for category, label, words in arranged.rows[row]:
                line.append(Segment(label, ink.hue(shown[category].hue)))
                line += stretches(kinds[words].tolist(), cells)
        reading = _reading(frame, ink, width)
        if len(self._rows) < len(arranged.rows):
            rows = f"  rows {self._rows.start + 1}–{self._rows.stop} of {len(arranged.rows)}"
            reading.append(Segment(rows, ink.muted))
        return [*lines, apart(reading, _legend(ink), width, ink.text)]


def _kinds(frame: Step) -> Ints:
    steps = ALPHA_STEPS if frame.score == "alpha" or frame.tick else EVEN_STEPS
    kinds = np.where(frame.learned, LEARNED, np.digitize(frame.heat, steps))
    kinds[frame.seed] = SEED
    kinds[frame.cursor] = CURSOR
    if frame.next is not None:
        kinds[frame.next] = NEXT
    return kinds


def _cells(ink: Ink, width: int) -> list[Segment]:
    """One for each kind."""
    marks = ("•", ink.muted), ("●", ink.bold), ("◆", ink.selected), ("×", ink.cursor)
    heats = [ink.heat(level, width) for level in range(LEVELS)]
    return heats + [Segment(mark.ljust(width), style) for mark, style in marks]


def _reading(frame: Step, ink: Ink, width: int) -> Line:
    word = frame.cursor
    network = frame.network
    if frame.tick:
        value = f"{frame.activation[word]:.4f} at tick {frame.tick}"
    else:
        value = "learned" if frame.learned[word] else figure(frame.heat[word])
    name = fit(network.words[word], LONGEST_WORD).rstrip()
    line = [Segment(name, ink.bold), Segment(f" {value}", ink.text)]
    if width > ROOM_FOR_CATEGORY:
        category = shown_categories(network)[network.category[word]]
        line.append(Segment(f"  {category.name}", ink.muted))
    return line


def _legend(ink: Ink) -> Line:
    cells = _cells(ink, 1)
    line = [Segment("0 ", ink.muted), *cells[:LEVELS], Segment(" 1", ink.muted)]
    for kind, meaning in (LEARNED, "learned"), (SEED, "last"), (NEXT, "next"):
        line += [Segment(" ", ink.muted), cells[kind], Segment(f" {meaning}", ink.muted)]
    return line
