"""A canvas of Braille dots with text on top, and axes around it.

textual-plot would add a widget tree and its own repaints; these charts are a few lines that must redraw by the cell.
"""

import itertools
from collections.abc import Sequence

import numpy as np
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from lextui.arrays import Floats
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line

DOTS = np.array([[1, 8], [2, 16], [4, 32], [64, 128]])


class Canvas:
    """Positions are in cells, from the top left, and may be fractions."""

    def __init__(self, width: int, height: int, paper: Style) -> None:
        self.width, self.height = max(width, 1), max(height, 1)
        self._dots = np.zeros((self.height, self.width), int)
        self._pen = np.zeros((self.height, self.width), int)
        self._pens = [paper]
        self._text: dict[tuple[int, int], str] = {}

    def _take(self, style: Style) -> int:
        self._pens.append(style)
        return len(self._pens) - 1

    def line(
        self, xs: Sequence[float] | Floats, ys: Sequence[float] | Floats, style: Style
    ) -> None:
        """Through the points. A cell has one colour, so a later line takes the cells that it crosses."""
        if not len(xs):
            return
        along = np.concatenate([[0], np.cumsum(np.hypot(2 * np.diff(xs), 4 * np.diff(ys)))])
        steps = np.linspace(0, along[-1], int(along[-1]) + 2)
        x = (np.interp(steps, along, xs) * 2).astype(int).clip(0, 2 * self.width - 1)
        y = (np.interp(steps, along, ys) * 4).astype(int).clip(0, 4 * self.height - 1)
        cells = y // 4, x // 2
        self._dots[cells] *= np.array([pen == style for pen in self._pens])[self._pen[cells]]
        np.bitwise_or.at(self._dots, cells, DOTS[y % 4, x % 2])
        self._pen[cells] = self._take(style)

    def text(self, x: float, y: float, text: str, style: Style) -> None:
        """Moved in from the edge if it would not fit."""
        row, column = (
            min(max(int(y), 0), self.height - 1),
            max(min(int(x), self.width - cell_len(text)), 0),
        )
        pen = self._take(style)
        for character in text:
            for cell in range(cell_len(character)):
                if column < self.width:
                    self._text[row, column], self._pen[row, column] = "" if cell else character, pen
                column += 1

    def lines(self) -> list[Line]:
        cells = [
            [chr(0x2800 + dots) if dots else " " for dots in row] for row in self._dots.tolist()
        ]
        for (row, column), character in self._text.items():
            cells[row][column] = character
        lines = []
        for characters, pens in zip(cells, self._pen, strict=True):
            cuts = [0, *(np.flatnonzero(np.diff(pens)) + 1).tolist(), self.width]
            lines.append(
                [
                    Segment("".join(characters[a:b]), self._pens[pens[a]])
                    for a, b in itertools.pairwise(cuts)
                ]
            )
        return lines


class Chart:
    """Data in its own units, with the ends of both axes labelled."""

    def __init__(
        self, width: int, height: int, x: tuple[float, float], top: float, ink: Ink
    ) -> None:
        self._x, self._top, self._ink = x, top, ink
        self._margin = len(f"{top:g}")
        self.canvas = Canvas(width - self._margin - 1, height - 1, ink.text)

    def _place(
        self, x: Sequence[float] | Floats, y: Sequence[float] | Floats
    ) -> tuple[Floats, Floats]:
        across = (np.asarray(x, float) - self._x[0]) / max(self._x[1] - self._x[0], 1e-9)
        return across * (self.canvas.width - 0.01), (1 - np.asarray(y, float) / self._top) * (
            self.canvas.height - 0.01
        )

    def line(self, x: Sequence[float] | Floats, y: Sequence[float] | Floats, style: Style) -> None:
        self.canvas.line(*self._place(x, y), style)

    def mark(self, x: float, y: float, text: str, style: Style) -> None:
        across, down = self._place([x], [y])
        self.canvas.text(across[0], down[0], text, style)

    def lines(self, x_title: str) -> list[Line]:
        muted, labels = self._ink.muted, {self.canvas.height - 1: "0", 0: f"{self._top:g}"}
        low, high = (f"{end:g}" for end in self._x)
        axis = (
            " " * (self._margin + 1)
            + low
            + x_title.center(self.canvas.width - len(low) - len(high))
            + high
        )
        rows = [
            [Segment(f"{labels.get(row, ''):>{self._margin}}│", muted), *line]
            for row, line in enumerate(self.canvas.lines())
        ]
        return [*rows, [Segment(axis, muted)]]
