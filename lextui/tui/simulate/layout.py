"""Where each word's cell lies in the heatmap."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rich.cells import cell_len

from lextui.arrays import Ints
from lextui.networks.network import Network
from lextui.tui.widgets.categories import Shown, shown_categories
from lextui.tui.widgets.lines import cut, fit

LONGEST_NAME = 20
# A category begins on the row of the last one only if so many of its words fit there.
FEWEST_AFTER_A_LABEL = 3


class Stretch(NamedTuple):
    """Words of one category, side by side behind a label."""

    category: int
    label: str
    words: Ints


@dataclass(frozen=True, eq=False)
class Layout:
    """The heatmap's rows, and each word's place."""

    cell: int
    """How wide a word's cell is."""
    rows: list[list[Stretch]]
    x: Ints
    y: Ints

    def word_at(self, x: int, y: int) -> int:
        """The word nearest to a cell, in its row."""
        across = np.abs(self.x + (self.cell - 1) / 2 - x)
        return int(np.lexsort((across, np.abs(self.y - y)))[0])

    def beside(self, word: int, across: int, down: int) -> int:
        """The word so many places on in reading order, or so many rows down."""
        if down:
            return self.word_at(self.x[word], (self.y[word] + down) % len(self.rows))
        reading_order = np.lexsort((self.x, self.y)).tolist()
        return int(reading_order[(reading_order.index(word) + across) % len(reading_order)])


@lru_cache(maxsize=4)
def layout(network: Network, width: int, height: int) -> Layout:
    """The roomiest arrangement that fits."""
    for cell, by_name in (3, True), (2, True), (1, True), (2, False):
        arranged = _arrange(network, width, cell, by_name)
        if len(arranged.rows) <= height:
            return arranged
    return _arrange(network, width, cell=1, by_name=False)


def _arrange(network: Network, width: int, cell: int, by_name: bool) -> Layout:
    """Rows for each named category; or all of them run together behind their names."""
    rows: list[list[Stretch]] = []
    x = np.zeros(len(network), int)
    y = np.zeros(len(network), int)
    used = width
    longest = max(cell_len(shown.name) for shown in shown_categories(network).values())
    for category, shown in shown_categories(network).items():
        words = np.flatnonzero(network.category == category)
        words = words[np.argsort(network.aoa[words], kind="stable")]
        label = _label(shown, min(longest, LONGEST_NAME), by_name)
        while len(words):
            needed = cell_len(label) + cell * min(len(words), FEWEST_AFTER_A_LABEL)
            if by_name or width - used < needed:
                rows.append([])
                used = 0
                label = label if by_name else label.lstrip()
            used += cell_len(label)
            taken, words = np.split(words, [max((width - used) // cell, 1)])
            x[taken] = used + cell * np.arange(len(taken))
            y[taken] = len(rows) - 1
            rows[-1].append(Stretch(category, label, taken))
            used += cell * len(taken)
            label = " " * cell_len(label) if by_name else ""
    return Layout(cell, rows, x, y)


def _label(shown: Shown, width: int, by_name: bool) -> str:
    if not width:
        return ""
    return f"{fit(shown.name, width)} " if by_name else f" {cut(shown.name, width)} "
