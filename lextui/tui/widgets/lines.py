"""Small pieces from which panels build their lines."""

import math
import re
import textwrap
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TypeAlias

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from rich.style import Style

from lextui.charset.glosses import legible

Line: TypeAlias = list[Segment]
# The bars stop short of the cell's top, so that those of two rows do not touch.
BARS = " ▁▂▃▄▅▆"
NARROWEST_PARAGRAPH = 10
NO_BREAK = "\N{NO-BREAK SPACE}"


def fit(text: str, width: int) -> str:
    """The text in exactly so many cells, with a mark where it is cut."""
    if width < 1:
        return ""
    text = legible(text)
    if cell_len(text) <= width:
        return set_cell_size(text, width)
    return set_cell_size(text, width - 1) + "…"


def cut(text: str, width: int) -> str:
    """The text in at most so many cells, with a mark where it is cut."""
    text = legible(text)
    return text if cell_len(text) <= width else fit(text, width)


def clipped(line: Line, width: int) -> Line:
    """The line in at most so many cells."""
    return Segment.adjust_line_length(line, width, pad=False)


def ending(text: str, width: int) -> str:
    """The text in at most so many cells, cut at its start.

    >>> ending("いぬ → ねこ", 6), ending("いぬ → ねこ", 4)
    ('… ねこ', '…こ')
    """
    text = legible(text)
    if cell_len(text) <= width:
        return text
    # A combining mark goes with the letter before it.
    while text and (cell_len(text) >= width or not cell_len(text[0])):
        text = text[1:]
    return f"…{text}"


def length(line: Iterable[Segment]) -> int:
    """How many cells the line takes."""
    return cell_len("".join([segment.text for segment in line]))


def stretches(kinds: Iterable[int], cells: Sequence[Segment]) -> Line:
    """A row of cells, with like neighbours in one segment."""
    runs = [(cells[kind], len(list(alike))) for kind, alike in groupby(kinds)]
    return [cell if count == 1 else Segment(cell.text * count, cell.style) for cell, count in runs]


def apart(left: Line, right: Line, width: int, style: Style) -> Line:
    """A line with these at its two ends. The right one goes if both do not fit."""
    gap = width - length(left) - length(right)
    if gap < 1:
        return left
    return [*left, Segment(" " * gap, style), *right]


def paragraph(text: str, width: int, style: Style) -> list[Line]:
    """The text wrapped to the width, with its own line breaks and empty lines kept."""
    lines = []
    for part in legible(text).split("\n"):
        wrapped = _wrap(part, max(width, NARROWEST_PARAGRAPH)) or [""]
        lines += [[Segment(line, style)] for line in wrapped]
    return lines


def _wrap(text: str, width: int) -> list[str]:
    """textwrap counts characters, which is right only while each takes one cell."""
    if text.isascii() or all(cell_len(character) == 1 for character in set(text)):
        return textwrap.wrap(text, width)
    lines: list[str] = []
    for word in text.split():
        if lines and cell_len(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, width)
    return lines


def flowed(pieces: Line, width: int) -> list[Line]:
    """Text in several styles, wrapped at its spaces. A no-break space holds two words together."""
    lines: list[Line] = [[]]
    word: Line = []
    space: Line = []
    for text, style, _ in [*pieces, Segment(" ")]:
        for part in filter(None, re.split("( )", legible(text))):
            if part != " ":
                word.append(Segment(part.replace(NO_BREAK, " "), style))
                continue
            if lines[-1] and length([*lines[-1], *space, *word]) > width:
                lines.append([])
            if word:
                lines[-1] += [*space, *word] if lines[-1] else word
            word = []
            space = [Segment(" ", style)]
    return [list(Segment.simplify(line)) for line in lines if line]


def meter(share: float, width: int, filled: Style, rest: Style) -> Line:
    """A bar of this width, filled to a share between 0 and 1."""
    cells = round(min(max(share, 0), 1) * width)
    return [Segment("━" * cells, filled), Segment("·" * (width - cells), rest)]


def sparkline(values: Sequence[float], most: float) -> str:
    """One bar for each value, the tallest for `most`. A value above zero always shows."""
    tallest = len(BARS) - 1
    bars = []
    for value in values:
        height = round(tallest * value / (most or 1))
        lowest = 1 if value > 0 else 0
        bars.append(BARS[max(height, lowest)])
    return "".join(bars)


def figure(value: float, digits: int = 2) -> str:
    """The number with so many decimals, or a dash for NaN."""
    if math.isnan(value):
        return "–"
    return f"{round(value, digits):z.{digits}f}"


def window(selected: int, count: int, rows: int) -> range:
    """The page of a list that holds the selected row. Paging, unlike scrolling, redraws little."""
    rows = max(rows, 1)
    first = selected // rows * rows
    return range(first, min(first + rows, count))
