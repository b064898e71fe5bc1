"""The activation heatmap: one cell a word, grouped by category."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from rich.segment import Segment

from lextui.arrays import Ints
from lextui.networks.network import Network
from lextui.tui.simulate.frame import Step
from lextui.tui.theme import HEAT_GLYPHS, Ink
from lextui.tui.widgets.categories import shown_categories
from lextui.tui.widgets.lines import Line, apart, figure, fit, stretches, window
from lextui.tui.widgets.panel import Panel

# Most words get a sliver of the activation, so the ramp spends its steps on small values.
ALPHA_STEPS, EVEN_STEPS = (0.08, 0.18, 0.32, 0.5, 0.75), (0.17, 0.33, 0.5, 0.67, 0.83)
LEARNED, SEED, NEXT = range(len(HEAT_GLYPHS), len(HEAT_GLYPHS) + 3)
NAME_WIDTH = 14


@dataclass(frozen=True, eq=False)
class Layout:
    cell: int
    """How wide a word's cell is."""
    rows: list[list[tuple[int, str, Ints]]]
    """Each row's stretches: a category, the label before it, and its words."""
    x: Ints
    y: Ints

    def word_at(self, x: int, y: int) -> int:
        """The word nearest to a cell, in its row."""
        return int(np.argmin(np.abs(self.x + (self.cell - 1) / 2 - x) + 1000 * np.abs(self.y - y)))

    def beside(self, word: int, across: int, down: int) -> int:
        if down:
            return self.word_at(self.x[word], (self.y[word] + down) % len(self.rows))
        reading_order = np.lexsort((self.x, self.y)).tolist()
        return int(reading_order[(reading_order.index(word) + across) % len(reading_order)])


def _arrange(network: Network, width: int, cell: int, by_name: bool) -> Layout:
    """A row, or several, for each named category; or all of them run together behind their short names."""
    rows: list[list[tuple[int, str, Ints]]] = []
    x, y, used = np.zeros(len(network), int), np.zeros(len(network), int), width
    for category, shown in shown_categories(network).items():
        words = np.flatnonzero(network.category == category)
        words = words[np.argsort(network.aoa[words], kind="stable")]
        label = (
            (fit(shown.name, NAME_WIDTH - 1) if by_name else f" {shown.short}") + " "
            if shown.name
            else ""
        )
        while len(words):
            if by_name or width - used < len(label) + cell * min(len(words), 3):
                rows.append([])
                used, label = 0, label if by_name else label.lstrip()
            taken, words = np.split(words, [max((width - used - len(label)) // cell, 1)])
            x[taken], y[taken] = used + len(label) + cell * np.arange(len(taken)), len(rows) - 1
            rows[-1].append((category, label, taken))
            used, label = used + len(label) + cell * len(taken), " " * len(label) if by_name else ""
    return Layout(cell, rows, x, y)


@lru_cache(maxsize=4)
def layout(network: Network, width: int, height: int) -> Layout:
    """The roomiest arrangement that fits."""
    for cell, by_name in (3, True), (2, True), (1, True), (2, False):
        arranged = _arrange(network, width, cell, by_name)
        if len(arranged.rows) <= height:
            return arranged
    return _arrange(network, width, 1, False)


class Heatmap(Panel[Step]):
    """One cell is one word; within its category, the words that children learn first come first.

    For α the shades begin at 0.08, 0.18, 0.32, 0.5 and 0.75; for δ and γ they are even. The arrows ↑ ↓, the keys
    , and . and the mouse move the cursor, which names a word and its value.

    Activation starts at the word last learned and flows along the network's links for 50 ticks. α is the most that
    reaches a word, scaled from 0 to 1 over the words still to learn. δ is high for the categories that the run has
    visited least. γ = (1 − μ) α + μ δ, and the word with the highest γ is learned next.
    """

    TITLE = "Activation"
    arranged: Layout | None = None
    _first_row = 0

    def title(self, frame: Step) -> str:
        return (
            {
                "alpha": "Structure α",
                "delta": "Exploration δ",
                "gamma": "Choice γ = (1 − μ) α + μ δ",
            }[frame.score]
            if not frame.tick
            else "Activation as it spreads"
        )

    def at(self, x: int, y: int) -> int | None:
        on_map = (
            self.arranged
            and y < self.size.height - 1
            and y + self._first_row < len(self.arranged.rows)
        )
        return self.arranged.word_at(x, y + self._first_row) if self.arranged and on_map else None

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        arranged = self.arranged = layout(frame.network, width, height - 1)
        cell, skewed = arranged.cell, frame.score == "alpha" or frame.tick > 0
        kind = np.where(
            frame.learned, LEARNED, np.digitize(frame.heat, ALPHA_STEPS if skewed else EVEN_STEPS)
        )
        kind[frame.seed] = SEED
        if frame.next is not None:
            kind[frame.next] = NEXT
        marks = [Segment("•", ink.muted), Segment("●", ink.bold), Segment("◆", ink.selected)]
        cells = [
            *(ink.heat(level, cell) for level in range(LEARNED)),
            *(Segment(m.text.ljust(cell), m.style) for m in marks),
        ]
        if frame.cursor != frame.next:
            cells.append(Segment("×".ljust(cell), ink.cursor))
            kind[frame.cursor] = len(cells) - 1

        page, shown = (
            window(int(arranged.y[frame.cursor]), len(arranged.rows), height - 1),
            shown_categories(frame.network),
        )
        self._first_row, lines = page.start, []
        for row in page:
            line: Line = []
            for category, label, words in arranged.rows[row]:
                line += [
                    Segment(label, ink.hue(shown[category].hue)),
                    *stretches(kind[words].tolist(), cells),
                ]
            lines.append(line)
        lines += [[]] * (height - 1 - len(lines))

        word, network = frame.cursor, frame.network
        value = "learned" if frame.learned[word] else figure(frame.heat[word])
        if frame.tick:
            value = f"{frame.activation[word]:.4f} at tick {frame.tick}"
        reading = [
            Segment(fit(network.words[word], 22).rstrip(), ink.bold),
            Segment(f" {value}", ink.text),
        ]
        if width > 90:
            reading.append(Segment(f"  {shown[network.category[word]].name}", ink.muted))
        if len(page) < len(arranged.rows):
            reading.append(
                Segment(f"  rows {page.start + 1}–{page.stop} of {len(arranged.rows)}", ink.muted)
            )
        legend = [
            Segment("0 ", ink.muted),
            *(ink.heat(level) for level in range(LEARNED)),
            Segment(" 1", ink.muted),
        ]
        for mark, meaning in zip(marks, ("learned", "last", "next"), strict=True):
            legend += [Segment(" ", ink.muted), mark, Segment(f" {meaning}", ink.muted)]
        return [*lines, apart(reading, legend, width, ink.text)]
