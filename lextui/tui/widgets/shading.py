"""A canvas with shaded bands behind its lines, and labels that keep clear of each other."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby

import numpy as np
from rich.segment import Segment
from rich.style import Style

from lextui.arrays import Floats, Ints
from lextui.tui.widgets.lines import Line
from lextui.tui.widgets.plot import Canvas

UPPER_HALF = "▀"


@cache
def _halves(upper: Style, lower: Style) -> Style:
    return Style(color=upper.bgcolor, bgcolor=lower.bgcolor)


class ShadedCanvas(Canvas):
    """A band's edges are drawn to half a cell. Each band lies over those before it."""

    def __init__(self, width: int, height: int, paper: Style) -> None:
        super().__init__(width, height, paper)
        self._shades = [Style(bgcolor=paper.bgcolor)]
        # For each half of each cell, its place in `_shades`.
        self._shade = np.zeros((2 * self.height, self.width), int)

    def band(self, xs: Floats, tops: Floats, bottoms: Floats, shade: Style) -> None:
        """Give the cells between two lines this background."""
        across = np.arange(self.width)
        down = (np.arange(2 * self.height)[:, None] + 0.5) / 2
        is_under = down >= np.interp(across + 0.5, xs, tops) - 0.25
        is_over = down <= np.interp(across + 0.5, xs, bottoms) + 0.25
        is_between = (across >= int(xs[0])) & (across <= xs[-1])
        self._shade[is_under & is_over & is_between] = len(self._shades)
        self._shades.append(shade)

    def label(self, places: Iterable[tuple[int, int]], text: str, style: Style) -> bool:
        """Write at the first of these columns and rows that touches no other label, if any."""
        for column, row in places:
            is_inside = 0 <= row < self.height and 0 <= column <= self.width - len(text)
            around = range(column - 1, column + len(text) + 1)
            if is_inside and not any((row, cell) in self._text for cell in around):
                self.text(column, row, text, style)
                self._dots[row, max(around.start, 0) : around.stop] = 0
                return True
        return False

    def _segments(self, row: int, characters: list[str], pens: Ints) -> Line:
        halves = self._shade[2 * row : 2 * row + 2].tolist()
        cells = []
        for character, pen, upper, lower in zip(characters, pens.tolist(), *halves, strict=True):
            if character == " " and upper != lower:
                cells.append((UPPER_HALF, _halves(self._shades[upper], self._shades[lower])))
            else:
                cells.append((character, self._pens[pen] + self._shades[max(upper, lower)]))
        runs = groupby(cells, key=lambda cell: cell[1])
        return [Segment("".join(character for character, _ in run), style) for style, run in runs]
