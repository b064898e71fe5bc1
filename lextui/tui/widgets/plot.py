"""A canvas of Braille dots with text on top, and axes around it.

textual-plot would add a widget tree and its own repaints; these charts are a few lines that must
redraw by the cell.
"""

import itertools
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

from lextui.arrays import Floats, Ints
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line

Numbers: TypeAlias = Sequence[float] | Floats

# A Braille character is the empty one plus the bit of each dot, here by row and column.
EMPTY_BRAILLE = 0x2800
DOTS = np.array([[1, 8], [2, 16], [4, 32], [64, 128]])
DOTS_DOWN, DOTS_ACROSS = DOTS.shape
# In cells. It keeps the end of an axis inside the last cell.
INSET = 0.01
SHORTEST_AXIS = 1e-9
# The second cell of a wide character.
COVERED = ""


def cells_of(text: str) -> list[str]:
    """What each cell holds: a character with its combining marks, or `COVERED`."""
    cells: list[str] = []
    last = 0
    for character in text:
        if width := cell_len(character):
            last = len(cells)
            cells += [character, COVERED][:width]
        elif cells:
            cells[last] += character
    return cells


class Canvas:
    """A picture in which positions are in cells, from the top left, and may be fractions."""

    def __init__(self, width: int, height: int, paper: Style) -> None:
        self.width = max(width, 1)
        self.height = max(height, 1)
        self._dots = np.zeros((self.height, self.width), int)
        self._pens = [paper]
        # For each cell, its place in `_pens`.
        self._pen = np.zeros((self.height, self.width), int)
        self._text: dict[tuple[int, int], str] = {}

    def _new_pen(self, style: Style) -> int:
        self._pens.append(style)
        return len(self._pens) - 1

    def _dots_along(self, xs: Numbers, ys: Numbers) -> tuple[Ints, Ints]:
        """The column and row of each dot of a line, taken less than one dot apart."""
        lengths = np.hypot(DOTS_ACROSS * np.diff(xs), DOTS_DOWN * np.diff(ys))
        along = np.concatenate([[0], np.cumsum(lengths)])
        steps = np.linspace(0, along[-1], int(along[-1]) + 2)
        x = (np.interp(steps, along, xs) * DOTS_ACROSS).astype(int)
        y = (np.interp(steps, along, ys) * DOTS_DOWN).astype(int)
        return x.clip(0, DOTS_ACROSS * self.width - 1), y.clip(0, DOTS_DOWN * self.height - 1)

    def line(self, xs: Numbers, ys: Numbers, style: Style) -> None:
        """Join the points. A cell has one colour, so a later line takes the cells it crosses."""
        if not len(xs):
            return
        x, y = self._dots_along(xs, ys)
        cells = (y // DOTS_DOWN, x // DOTS_ACROSS)
        is_same_style = np.array([pen == style for pen in self._pens])
        self._dots[cells] = np.where(is_same_style[self._pen[cells]], self._dots[cells], 0)
        np.bitwise_or.at(self._dots, cells, DOTS[y % DOTS_DOWN, x % DOTS_ACROSS])
        self._pen[cells] = self._new_pen(style)

    def text(self, x: float, y: float, text: str, style: Style) -> None:
        """Write over the dots, moved in from the edge if the text would not fit."""
        row = min(max(int(y), 0), self.height - 1)
        column = max(min(int(x), self.width - cell_len(text)), 0)
        pen = self._new_pen(style)
        cells = cells_of(set_cell_size(text, min(cell_len(text), self.width)))
        end = column + len(cells)
        # A wide character cannot stay by half.
        if self._text.get((row, column)) == COVERED:
            self._text[row, column - 1] = " "
        if self._text.get((row, end)) == COVERED:
            self._text[row, end] = " "
        for place, cell in enumerate(cells, column):
            self._text[row, place] = cell
        self._pen[row, column:end] = pen

    def lines(self) -> list[Line]:
        """The picture, row by row."""
        rows = []
        for dots_of_row in self._dots.tolist():
            rows.append([chr(EMPTY_BRAILLE + dots) if dots else " " for dots in dots_of_row])
        for (row, column), character in self._text.items():
            rows[row][column] = character
        return [self._segments(row, rows[row], self._pen[row]) for row in range(self.height)]

    def _segments(self, row: int, characters: list[str], pens: Ints) -> Line:
        changes = np.flatnonzero(np.diff(pens)) + 1
        return [
            Segment("".join(characters[start:end]), self._pens[pens[start]])
            for start, end in itertools.pairwise([0, *changes.tolist(), self.width])
        ]


class Chart:
    """Data in its own units, with the ends of both axes labelled."""

    def __init__(
        self, width: int, height: int, x: tuple[float, float], top: float, ink: Ink
    ) -> None:
        """`x` holds the ends of the horizontal axis. The vertical one runs from 0 to `top`."""
        self._left, self._right = x
        self._top = top
        self._ink = ink
        self._margin = len(f"{top:g}")
        self.canvas = Canvas(width - self._margin - 1, height - 1, ink.text)

    def _in_cells(self, x: Numbers, y: Numbers) -> tuple[Floats, Floats]:
        span = max(self._right - self._left, SHORTEST_AXIS)
        across = (np.asarray(x, float) - self._left) / span
        down = 1 - np.asarray(y, float) / self._top
        return across * (self.canvas.width - INSET), down * (self.canvas.height - INSET)

    def line(self, x: Numbers, y: Numbers, style: Style) -> None:
        """Join the points."""
        self.canvas.line(*self._in_cells(x, y), style)

    def mark(self, x: float, y: float, text: str, style: Style) -> None:
        """Write a text that starts at a point."""
        across, down = self._in_cells([x], [y])
        self.canvas.text(across[0], down[0], text, style)

    def lines(self, x_title: str) -> list[Line]:
        """The picture with both axes, row by row."""
        labels = {self.canvas.height - 1: "0", 0: f"{self._top:g}"}
        lines = []
        for row, line in enumerate(self.canvas.lines()):
            label = labels.get(row, "").rjust(self._margin)
            lines.append([Segment(f"{label}│", self._ink.muted), *line])
        return [*lines, [Segment(self._x_axis(x_title), self._ink.muted)]]

    def _x_axis(self, title: str) -> str:
        indent = " " * (self._margin + 1)
        left = f"{self._left:g}"
        right = f"{self._right:g}"
        return indent + left + title.center(self.canvas.width - len(left) - len(right)) + right
