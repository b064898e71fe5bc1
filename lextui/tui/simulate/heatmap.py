"""The activation heatmap: one cell a word, grouped by category."""

import numpy as np
from rich.segment import Segment

from lextui.arrays import Ints
from lextui.simulation.score_parts import POINTS
from lextui.tui.simulate.frame import Step
from lextui.tui.simulate.layout import Layout, layout
from lextui.tui.simulate.wording import reading, rule_in_words, with_symbol, word_name
from lextui.tui.theme import HEAT_GLYPHS, Ink
from lextui.tui.widgets.categories import shown_categories
from lextui.tui.widgets.lines import Line, apart, clipped, stretches, window
from lextui.tui.widgets.panel import Panel

# The kinds of cell: the levels of heat, and then the marks.
LEVELS = len(HEAT_GLYPHS)
LEARNED, SEED, NEXT, CURSOR = range(LEVELS, LEVELS + 4)
LINES_BELOW = 2


class Heatmap(Panel[Step]):
    """One cell is one word; within its category, the words that children learn first come first.

    The key gives the values between which each shade lies. The keys ↑ ↓ , . and the mouse move the
    cursor, which names a word and its value.

    Activation starts at the word just learned and flows along the network's links for 50 ticks. A
    word's activation α is the most that it ever holds, scaled from 0 to 100 over the words still to
    learn. At a single tick, 100 is the most that any of them ever holds. a shows exploration δ,
    input ε or the whole score γ instead.
    """

    TITLE = "Activation by category"
    arranged: Layout | None = None
    _rows = range(0)

    def title(self, frame: Step) -> str:
        """The score that is shown."""
        name = "activation" if frame.tick else with_symbol(frame.run.settings, frame.score)
        grouped = " by category" if frame.network.has_categories else ""
        return f"{name[0].upper()}{name[1:]}{grouped}"

    def aside(self, frame: Step, ink: Ink) -> Line:
        """The rule."""
        return [Segment(f"a cell for each word; {rule_in_words(frame.run.settings)}", ink.muted)]

    def at(self, x: int, y: int) -> int | None:
        """The nearest word in that row."""
        if self.arranged is None or y >= len(self._rows):
            return None
        return self.arranged.word_at(x, self._rows[y])

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """The rows around the cursor, its reading, and the key."""
        room = max(height - LINES_BELOW, 1)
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
        rows = []
        if len(self._rows) < len(arranged.rows):
            place = f"rows {self._rows.start + 1}–{self._rows.stop} of {len(arranged.rows)}"
            rows.append(Segment(place, ink.muted))
        below = apart(_reading(frame, ink), rows, width, ink.text), _key(frame, ink)
        return [*lines, *(clipped(line, width) for line in below)]


def _kinds(frame: Step) -> Ints:
    kinds = np.where(frame.learned, LEARNED, frame.levels)
    kinds[frame.cursor] = CURSOR
    kinds[frame.seed] = SEED
    if frame.next is not None:
        kinds[frame.next] = NEXT
    return kinds


def _cells(ink: Ink, width: int) -> list[Segment]:
    """One for each kind."""
    marks = ("○", ink.learned), ("◉", ink.source), ("▶", ink.next), ("×", ink.cursor)
    heats = [ink.glow(level, width) for level in range(LEVELS)]
    return heats + [Segment(mark.ljust(width), style) for mark, style in marks]


def _reading(frame: Step, ink: Ink) -> Line:
    word = frame.cursor
    category = shown_categories(frame.network)[frame.network.category[word]]
    return [
        Segment(word_name(frame, word), ink.bold),
        Segment(f": {reading(frame, word)}", ink.text),
        Segment(f"  {category.name}", ink.muted),
    ]


def _key(frame: Step, ink: Ink) -> Line:
    """Each shade stands between the values that it covers."""
    line = [Segment("0 ", ink.muted)]
    for level, end in enumerate((*frame.heat_steps, 1)):
        line += [ink.glow(level), Segment(f" {POINTS * end:.0f} ", ink.muted)]
    cells = _cells(ink, 1)
    for kind, meaning in (LEARNED, "learned"), (SEED, "last"), (NEXT, "next"):
        line += [Segment(" ", ink.muted), cells[kind], Segment(f" {meaning} ", ink.muted)]
    return line
