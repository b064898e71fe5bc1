"""Small pieces from which panels build their lines."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TypeAlias

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style

Line: TypeAlias = list[Segment]
EIGHTHS = " ▁▂▃▄▅▆"


def fit(text: str, width: int) -> str:
    """Exactly so many cells wide, with a mark where it is cut."""
    return (
        set_cell_size(text, max(width, 0))
        if cell_len(text) <= width or width < 1
        else set_cell_size(text, width - 1) + "…"
    )


def length(line: Iterable[Segment]) -> int:
    return cell_len("".join([segment.text for segment in line]))


def stretches(kinds: Iterable[int], cells: Sequence[Segment]) -> Line:
    """A row of cells, with like neighbours in one segment."""
    runs = [(cells[kind], len(list(alike))) for kind, alike in groupby(kinds)]
    return [cell if count == 1 else Segment(cell.text * count, cell.style) for cell, count in runs]


def apart(left: Line, right: Line, width: int, style: Style) -> Line:
    """At the two ends of a line. The right one goes if both do not fit."""
    gap = width - length(left) - length(right)
    return [*left, Segment(" " * gap, style), *right] if gap >= 1 else left


def paragraph(text: str, width: int, style: Style) -> list[Line]:
    return [
        [Segment(line, style)]
        for part in text.split("\n")
        for line in textwrap.wrap(part, max(width, 10)) or [""]
    ]


def meter(share: float, width: int, filled: Style, rest: Style) -> Line:
    cells = round(min(max(share, 0), 1) * width)
    return [Segment("━" * cells, filled), Segment("·" * (width - cells), rest)]


def sparkline(values: Sequence[float], most: float) -> str:
    return "".join(EIGHTHS[max(int(value > 0), round(6 * value / (most or 1)))] for value in values)


def figure(value: float, digits: int = 2) -> str:
    return "–" if value != value else f"{round(value, digits) + 0.0:.{digits}f}"


def window(selected: int, count: int, rows: int) -> range:
    """The page of a list that holds the selected row. Paging, unlike scrolling, redraws little."""
    first = selected // max(rows, 1) * max(rows, 1)
    return range(first, min(first + max(rows, 1), count))
