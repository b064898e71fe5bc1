"""A grid of cells, which is all that the readers of tables see."""

import itertools
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import Any

import numpy as np

from lextui.arrays import Ints
from lextui.errors import LextuiError

MOST_ROWS = 10_000_000
MOST_CELLS = 200_000_000
SPLIT_IT = "Split it, or leave out the columns that lextui does not need."
_CELLS_AT_ONCE = 1_000_000
_LARGEST_KEY = 2**62
_OUTER_SPACES = " \t\r\n\xa0\u200b\ufeff\x1a\0"


@dataclass(frozen=True, eq=False)
class Sheet:
    """Each cell is a place in `texts`, so a text is interpreted once for all cells that hold it."""

    name: str
    texts: list[str]
    """Without outer spaces. The first is the empty cell."""
    cells: Ints
    lines: Ints
    """The number of each row in the file. Empty rows are left out."""
    widths: Ints
    """How many cells each row really had."""

    def row(self, row: int) -> list[str]:
        """A row's texts."""
        return [self.texts[cell] for cell in self.cells[row].tolist()]

    def rows(self, keep: Any) -> "Sheet":
        """With the rows that a slice, a mask or a list of places picks."""
        return Sheet(self.name, self.texts, self.cells[keep], self.lines[keep], self.widths[keep])

    def column(self, column: int) -> list[str]:
        """A column's texts."""
        return [self.texts[cell] for cell in self.cells[:, column].tolist()]

    def tally(self, cells: Ints) -> Ints:
        """How often each text stands in these cells."""
        counts = np.zeros(len(self.texts), int)
        for rows in _blocks(cells):
            found = np.bincount(cells[rows].ravel())
            counts[: len(found)] += found
        return counts

    def distinct(self, cells: Ints) -> list[int]:
        """The places of the texts that stand in these cells."""
        return np.flatnonzero(self.tally(cells)).tolist()

    def columns(self, columns: list[int]) -> Ints:
        """The cells of these columns; without a copy, where they stand side by side."""
        if columns == list(range(columns[0], columns[0] + len(columns))):
            return self.cells[:, columns[0] : columns[-1] + 1]
        return self.cells.take(columns, axis=1)

    def translate(self, cells: Ints, meaning: Callable[[str], Any], dtype: Any) -> Any:
        """`meaning` of each of these cells."""
        table = np.zeros(len(self.texts), dtype)
        for cell in self.distinct(cells):
            table[cell] = meaning(self.texts[cell])
        meanings = np.empty(cells.shape, dtype)
        for rows in _blocks(cells):
            meanings[rows] = table.take(cells[rows])
        return meanings


def _blocks(cells: Ints) -> Iterator[slice]:
    """numpy widens indices to eight bytes, so a large grid is taken a block at a time."""
    rows = max(len(cells) * _CELLS_AT_ONCE // max(cells.size, 1), 1)
    return (slice(start, start + rows) for start in range(0, len(cells), rows))


def group_rows(cells: Ints) -> tuple[Ints, Ints]:
    """Number the distinct rows as they appear: each row's number, and each number's first row.

    >>> group_rows(np.array([[7, 1], [7, 1], [2, 1], [7, 1]]))
    (array([0, 0, 1, 0], dtype=int32), array([0, 2]))
    """
    key = np.zeros(len(cells), np.int64)
    for column in cells.T:
        kinds = int(column.max(initial=0)) + 1
        if int(key.max(initial=0)) * kinds >= _LARGEST_KEY:
            key = np.unique(key, return_inverse=True)[1]
        key *= kinds
        key += column
    # Rows of one group mostly follow each other, so only the first of each stretch is sorted.
    starts = np.flatnonzero(np.diff(key, prepend=-1))
    _, first, group = np.unique(key[starts], return_index=True, return_inverse=True)
    number = np.argsort(np.argsort(first)).astype(np.int32)
    return np.repeat(number[group], np.diff(starts, append=len(key))), starts[np.sort(first)]


def sheet_of(name: str, rows: Iterable[Sequence[Any]]) -> Sheet:
    """From rows of texts, numbers or dates. The rows may differ in length."""
    # Each new value gets the next number, after the empty cell.
    numbers: defaultdict[Any, int] = defaultdict(itertools.count(1).__next__, {"": 0})
    grid, widths = _number_rows(name, rows, numbers)
    return _numbered_sheet(name, list(numbers), grid, widths)


def _number_rows(
    name: str, rows: Iterable[Sequence[Any]], numbers: defaultdict[Any, int]
) -> tuple[Ints, Ints]:
    """The cells' numbers, and each row's width."""
    lengths: list[int] = []

    def counted() -> Iterator[Sequence[Any]]:
        for row in rows:
            lengths.append(len(row))
            yield row

    cells = itertools.islice(itertools.chain.from_iterable(counted()), MOST_CELLS + 1)
    flat = np.fromiter(map(numbers.__getitem__, cells), np.int32)
    widths = np.array(lengths, np.int32)
    height = len(widths)
    width = int(widths.max(initial=0))
    check_size(name, height, height * width)
    if len(flat) == height * width:
        return flat.reshape(height, width), widths
    grid = np.zeros((height, width), np.int32)
    grid[np.arange(width) < widths[:, None]] = flat
    return grid, widths


def sheet_of_columns(
    name: str, header: Sequence[Any], columns: Sequence[tuple[Ints, list[Any]]]
) -> Sheet:
    """From each column's distinct values, and each cell's place among them, or -1 if empty."""
    values = ["", *header]
    height = 1 + len(columns[0][0]) if columns else 0
    grid = np.zeros((height, len(columns)), np.int32)
    for column, (places, distinct) in enumerate(columns):
        grid[0, column] = 1 + column
        grid[1:, column] = np.where(places < 0, 0, places + len(values))
        values += distinct
    return _numbered_sheet(name, values, grid, np.full(height, len(columns)))


def _numbered_sheet(name: str, values: list[Any], grid: Ints, widths: Ints) -> Sheet:
    """From a grid of places in `values`. Values that read the same become one text."""
    texts = [_text(value) for value in values]
    if len(set(texts)) < len(texts):
        places: dict[str, int] = {}
        renumbered = np.array([places.setdefault(text, len(places)) for text in texts])
        for rows in _blocks(grid):
            grid[rows] = renumbered[grid[rows]]
        texts = list(places)
    sheet = Sheet(name, texts, grid, np.arange(1, len(widths) + 1, dtype=np.int32), widths)
    filled = grid.any(axis=1)
    return sheet if filled.all() else sheet.rows(filled)


def check_size(name: str, rows: int, cells: int) -> None:
    """Refuse a table past the limits, before it takes the memory."""
    if rows > MOST_ROWS or cells > MOST_CELLS:
        problem = f"{name} has more than {MOST_ROWS:,} rows or {MOST_CELLS:,} cells."
        raise LextuiError(problem, SPLIT_IT)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.strip(_OUTER_SPACES))
    if isinstance(value, date):
        return value.isoformat().partition("T")[0]
    # Equal numbers share a cell, so 1, 1.0 and True must read the same.
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        # Unlike an int, a Decimal is written however many digits it has.
        return str(Decimal(int(value)))
    return "" if value is None else str(value)
