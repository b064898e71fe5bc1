"""The cells on which a word map is drawn."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from lextui.arrays import Ints
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, cut
from lextui.tui.widgets.map_ground import DOT_WIDTH, Ground
from lextui.tui.widgets.plot import DOTS, DOTS_ACROSS, DOTS_DOWN, EMPTY_BRAILLE, cells_of

LONGEST_LABEL = 24
# A label may lie so many rows, and so many columns, off its word.
ROWS_OFF = 3
COLUMNS_OFF = 8
# So many columns stay free beside the first label, so that its links can be seen to leave it.
CLEARING = 3
# A dotted link has every so many of a line's dots.
DOTTED = 3
# A link is flat, or upright, if it runs so many times further one way than the other.
STEEPNESS = 2.4


@lru_cache(maxsize=64)
def _offsets(width: int, leeway: int) -> list[tuple[int, int]]:
    """Where a label may start, from its word's cell; the best first."""
    offsets = [
        (across, down)
        for across in range(-width - leeway * COLUMNS_OFF + 1, leeway * COLUMNS_OFF + 1)
        for down in range(-leeway * ROWS_OFF, leeway * ROWS_OFF + 1)
    ]

    def cost(offset: tuple[int, int]) -> tuple[float, float]:
        across, down = offset
        off_the_word = max(across, 1 - width - across, 0) / DOT_WIDTH
        return off_the_word**2 + down**2, abs(across + (width - 1) / 2)

    return sorted(offsets, key=cost)


def _bits(start: int, stop: int) -> int:
    return (1 << max(stop, start)) - (1 << start)


def _stroke(way: complex, dotted: bool) -> str:
    """For a terminal in which Braille would pass for the words' dots."""
    across = abs(way.real) / DOT_WIDTH
    if dotted:
        return "~"
    if across > STEEPNESS * abs(way.imag):
        return "-"
    if abs(way.imag) > STEEPNESS * across:
        return "|"
    return "\\" if way.real * way.imag > 0 else "/"


class Sheet:
    """The cells of a picture in the making. Each has a text, and a pen for its style."""

    def __init__(self, base: Ground, ink: Ink) -> None:
        self._base = base
        self._ink = ink
        self._height, self._width = base.land.shape
        self._text = np.full(base.land.shape, " ", object)
        self._pen = np.zeros(base.land.shape, int)
        self._pens = {ink.paper: 0}
        self._braille = np.zeros(base.land.shape, int)
        # One bit for each cell of a row that holds text.
        self._taken = [0] * self._height
        self.is_kept = np.zeros(base.land.shape, bool)

    def _pen_of(self, style: Style) -> int:
        return self._pens.setdefault(style, len(self._pens))

    def put_marks(self, shown: Ints, marks: Sequence[Segment]) -> None:
        """A level of -1 leaves a cell blank."""
        self._text = np.array([*(mark.text for mark in marks), " "], object)[shown]
        pens = [self._pen_of(mark.style or self._ink.text) for mark in marks]
        self._pen = np.array([*pens, 0])[shown]

    def write(self, x: int, y: int, text: str, style: Style) -> None:
        """A text from this cell on, which no link covers."""
        cells = cells_of(text)[: self._width - x]
        columns = slice(x, x + len(cells))
        self._text[y, columns] = cells
        self._pen[y, columns] = self._pen_of(style)
        self.is_kept[y, columns] = True
        self._taken[y] |= _bits(x, x + len(cells))

    def label(self, word: int, text: str, style: Style, leeway: int) -> tuple[range, int] | None:
        """Write it in the closest free place, with a cell between it and any other text.

        With a `leeway` above 1, that may be so many times further off than usual.
        """
        text = cut(text, LONGEST_LABEL)
        width = cell_len(text)
        own_x = int(self._base.x[word])
        own_y = int(self._base.y[word])
        for across, down in _offsets(width, leeway):
            x = own_x + across
            y = own_y + down
            is_inside = 0 <= x <= self._width - width and 0 <= y < self._height
            if is_inside and not self._taken[y] & _bits(max(x - 1, 0), x + width + 1):
                self.write(x, y, text, style)
                return range(x, x + width), y
        return None

    def clear_around(self, columns: range, row: int) -> None:
        """Keep later labels from the cells beside, above and below."""
        self._taken[row] |= _bits(max(columns.start - CLEARING, 0), columns.stop + CLEARING)
        for other in {max(row - 1, 0), min(row + 1, self._height - 1)}:
            self._taken[other] |= _bits(columns.start + 1, columns.stop - 1)

    def join(self, start: complex, end: complex, style: Style, dotted: bool) -> None:
        """A line between two points, whose real part is the column."""
        way = end - start
        dots = int(max(abs(way.real) * DOTS_ACROSS, abs(way.imag) * DOTS_DOWN)) + 1
        path = (start + way * np.arange(dots) / dots)[:: DOTTED if dotted else 1]
        if not self._ink.solid:
            cells = int(max(abs(way.real) / DOT_WIDTH, abs(way.imag))) + 1
            path = (start + way * np.arange(cells) / cells)[:: 2 if dotted else 1]
        x = (path.real * DOTS_ACROSS).astype(int)
        y = (path.imag * DOTS_DOWN).astype(int)
        is_open = ~self.is_kept[y // DOTS_DOWN, x // DOTS_ACROSS]
        x = x[is_open]
        y = y[is_open]
        at = (y // DOTS_DOWN, x // DOTS_ACROSS)
        pen = self._pen_of(style)
        if self._ink.solid:
            self._braille[at] *= self._pen[at] == pen
            np.bitwise_or.at(self._braille, at, DOTS[y % DOTS_DOWN, x % DOTS_ACROSS])
            self._text[at] = [chr(EMPTY_BRAILLE + bits) for bits in self._braille[at].tolist()]
        else:
            self._text[at] = _stroke(way, dotted)
        self._pen[at] = pen

    def lines(self) -> list[Line]:
        """A blank joins the segment before it, since fewer segments repaint sooner."""
        styles = [one for style in self._pens for one in (style, style + self._ink.land)]
        paper = self._ink.paper.bgcolor
        is_plain = np.array([style.bgcolor == paper and not style.reverse for style in self._pens])
        columns = np.arange(self._width)
        last_drawn = np.maximum.accumulate(np.where(self._pen > 0, columns, 0), axis=1)
        before = np.take_along_axis(self._pen, last_drawn, axis=1)
        pen = np.where((self._pen == 0) & is_plain[before], before, self._pen)
        kinds = 2 * pen + (self._base.land & is_plain[pen] & self._ink.solid)
        is_start = np.ones(kinds.shape, bool)
        is_start[:, 1:] = kinds[:, 1:] != kinds[:, :-1]
        cells = self._text.ravel().tolist()
        bounds = pairwise([*np.flatnonzero(is_start).tolist(), len(cells)])
        texts = ["".join(cells[start:end]) for start, end in bounds]
        segments = list(map(Segment, texts, map(styles.__getitem__, kinds[is_start].tolist())))
        rows = pairwise([0, *is_start.sum(axis=1).cumsum().tolist()])
        return [segments[first:last] for first, last in rows]
