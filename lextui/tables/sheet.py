"""A grid of cells, which is all that the readers of tables see."""

import itertools
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np

from lextui.arrays import Ints
from lextui.errors import LextuiError

MOST_ROWS = 10_000_000
MOST_CELLS = 200_000_000
DIGITS = ("", *"0123456789")
SPLIT_IT = "Split it, or leave out the columns that lextui does not need."


@dataclass(frozen=True, eq=False)
class Sheet:
    """Each cell is a place in `texts`, so that a text is interpreted once however many cells hold it."""

    name: str
    texts: list[str]
    """Without outer spaces. The first is the empty cell."""
    cells: Ints
    lines: Ints
    """The number of each row in the file. Empty rows are left out."""
    widths: Ints
    """How many cells each row really had."""

    def row(self, row: int) -> list[str]:
        return [self.texts[cell] for cell in self.cells[row].tolist()]

    def rows(self, keep: Any) -> "Sheet":
        return Sheet(self.name, self.texts, self.cells[keep], self.lines[keep], self.widths[keep])

    def transposed(self) -> "Sheet":
        """With its columns as rows, each numbered as a column."""
        rows, columns = self.cells.shape
        turned = np.ascontiguousarray(self.cells.T)
        sheet = Sheet(
            self.name, self.texts, turned, np.arange(1, columns + 1), np.full(columns, rows)
        )
        return sheet.rows(turned.any(axis=1))

    def column(self, column: int) -> list[str]:
        return [self.texts[cell] for cell in self.cells[:, column].tolist()]

    def tally(self, cells: Ints) -> Ints:
        """How often each text stands in these cells."""
        counts = np.zeros(len(self.texts), int)
        for rows in _blocks(cells):
            found = np.bincount(cells[rows].ravel())
            counts[: len(found)] += found
        return counts

    def distinct(self, cells: Ints) -> list[int]:
        return np.flatnonzero(self.tally(cells)).tolist()

    def columns(self, columns: list[int]) -> Ints:
        """Without a copy, where they stand side by side."""
        side_by_side = columns == list(range(columns[0], columns[0] + len(columns)))
        return (
            self.cells[:, columns[0] : columns[-1] + 1]
            if side_by_side
            else self.cells.take(columns, axis=1)
        )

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
    """numpy widens indices to eight bytes, so a large grid is taken a million cells at a time."""
    rows = max(len(cells) * 1_000_000 // max(cells.size, 1), 1)
    return (slice(start, start + rows) for start in range(0, len(cells), rows))


def group_rows(cells: Ints) -> tuple[Ints, Ints]:
    """Number the distinct rows as they appear. Gives each row's number, and each number's first row.

    >>> group_rows(np.array([[7, 1], [7, 1], [2, 1], [7, 1]]))
    (array([0, 0, 1, 0], dtype=int32), array([0, 2]))
    """
    key = np.zeros(len(cells), np.int64)
    for column in cells.T:
        kinds = int(column.max(initial=0)) + 1
        if int(key.max(initial=0)) * kinds >= 2**62:
            key = np.unique(key, return_inverse=True)[1]
        key *= kinds
        key += column
    # Rows of one group mostly follow each other, so only the first of each stretch is sorted.
    starts = np.flatnonzero(np.diff(key, prepend=-1))
    _, first, group = np.unique(key[starts], return_index=True, return_inverse=True)
    number = np.argsort(np.argsort(first)).astype(np.int32)
    return np.repeat(number[group], np.diff(starts, append=len(key))), starts[np.sort(first)]


def numbering() -> defaultdict[Any, int]:
    """Gives each new value the next number. The empty cell and the digits come first."""
    return defaultdict(
        itertools.count(len(DIGITS)).__next__, {text: number for number, text in enumerate(DIGITS)}
    )


def number_rows(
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
    check_size(name, len(widths), len(widths) * int(widths.max(initial=0)))
    shape = len(widths), int(widths.max(initial=0))
    if len(flat) == shape[0] * shape[1]:
        return flat.reshape(shape), widths
    grid = np.zeros(shape, np.int32)
    grid[np.arange(shape[1]) < widths[:, None]] = flat
    return grid, widths


def sheet_of(name: str, rows: Iterable[Sequence[Any]]) -> Sheet:
    numbers = numbering()
    grid, widths = number_rows(name, rows, numbers)
    return numbered_sheet(name, list(numbers), grid, widths)


def sheet_of_columns(
    name: str, header: Sequence[Any], columns: Sequence[tuple[Ints, list[Any]]]
) -> Sheet:
    """From each column's distinct values, and each cell's place among them or -1 if it is empty."""
    values = ["", *header]
    grid = np.zeros((1 + len(columns[0][0]) if columns else 0, len(columns)), np.int32)
    for column, (places, distinct) in enumerate(columns):
        grid[0, column], grid[1:, column] = (
            1 + column,
            np.where(places < 0, 0, places + len(values)),
        )
        values += distinct
    return numbered_sheet(name, values, grid, np.full(len(grid), len(columns)))


def numbered_sheet(name: str, values: list[Any], grid: Ints, widths: Ints) -> Sheet:
    texts = [_text(value) for value in values]
    if len(set(texts)) < len(texts):
        places: dict[str, int] = {}
        grid = np.array([places.setdefault(text, len(places)) for text in texts], np.int32)[grid]
        texts = list(places)
    sheet = Sheet(name, texts, grid, np.arange(1, len(widths) + 1, dtype=np.int32), widths)
    filled = grid.any(axis=1)
    return sheet if filled.all() else sheet.rows(filled)


def check_size(name: str, rows: int, cells: int) -> None:
    if rows > MOST_ROWS or cells > MOST_CELLS:
        raise LextuiError(
            f"{name} has more than {MOST_ROWS:,} rows or {MOST_CELLS:,} cells.", SPLIT_IT
        )


def _text(value: Any) -> str:
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.strip(" \t\r\n\xa0\u200b\ufeff\x1a"))
    if isinstance(value, date):
        return value.isoformat()[:10]
    # Equal numbers share a cell, so 1, 1.0 and True must read the same.
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return "" if value is None else str(value)
