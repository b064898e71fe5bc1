"""How far the sheets of an xlsx or ods file reach, found without laying them out.

The reader of workbooks sets aside memory for every cell up to the farthest one, so a file of a
few kilobytes with one stray cell would take gigabytes.
"""

import functools
import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import IO

from lextui.errors import LextuiError
from lextui.tables.sheet import check_size

# About 130 MB to lay out.
MOST_EMPTY_CELLS = 4_000_000
# Of a larger sheet, its table must cover this share.
LEAST_COVERED = 0.1
_BLOCK_BYTES = 1 << 20
_XLSX_SHEET = re.compile(r"xl/worksheets/[^/]+\.xml")
_XLSX_PLACE = re.compile(rb" r=.([A-Z]{0,3})(\d{1,9})")
_ODS_CELL = re.compile(rb"<table:(?:covered-)?table-cell\b")
_ODS_REPEATED_ROWS = re.compile(rb"number-rows-repeated=.(\d{1,18})")
_ODS_REPEATED_CELLS = re.compile(rb"number-columns-repeated=.(\d{1,18})")


@dataclass
class _Extent:
    """Of one sheet's cells that have a value."""

    last_row: int = 0
    last_column: int = 0
    filled_rows: int = 0
    fullest_row: int = 0

    def add_row(self, row: int, last_column: int, filled: int) -> None:
        self.filled_rows += 1
        self.last_row = max(self.last_row, row)
        self.last_column = max(self.last_column, last_column)
        self.fullest_row = max(self.fullest_row, filled)


def check_extents(name: str, data: bytes) -> None:
    """Refuse a workbook with a sheet that is too large, or nearly all empty up to a far cell."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for extent in _extents(archive):
            cells = extent.last_row * extent.last_column
            table = extent.filled_rows * extent.fullest_row
            if cells > MOST_EMPTY_CELLS and table < LEAST_COVERED * cells:
                corner = f"{_column_letters(extent.last_column)}{extent.last_row}"
                problem = f"{name} has a stray cell: a sheet reaches as far as {corner}."
                hint = "Delete the rows and columns past the table, and save the file again."
                raise LextuiError(problem, hint)
            check_size(name, extent.last_row, cells)


def _extents(archive: zipfile.ZipFile) -> Iterator[_Extent]:
    for part in archive.namelist():
        if _XLSX_SHEET.fullmatch(part):
            with archive.open(part) as stream:
                yield _xlsx_extent(stream)
        elif part == "content.xml":
            with archive.open(part) as stream:
                yield from _ods_extents(stream)


def _xlsx_extent(stream: IO[bytes]) -> _Extent:
    """Only each row's last value is looked at: parsing every cell would double the time."""
    extent = _Extent()
    for row in _split(stream, b"row>"):
        last_value = max(row.rfind(b"v>"), row.rfind(b"is>"))
        if last_value < 0:
            continue
        if place := _XLSX_PLACE.match(row, row.rfind(b" r=", 0, last_value)):
            filled = row.count(b"c>")
            # Cells need not give their places. They then stand side by side.
            extent.add_row(int(place[2]), _column_number(place[1]) or filled, filled)
    return extent


def _ods_extents(stream: IO[bytes]) -> Iterator[_Extent]:
    """An ods file gives no places: a run of equal rows or cells is one element with a count."""
    extent = _Extent()
    rows = 0
    for row in _split(stream, b"<table:table-row"):
        # The same letters begin the element of a group of rows.
        if row.startswith((b" ", b">", b"/")):
            rows += 1 + _repeats(_ODS_REPEATED_ROWS, row)
        last_value = row.rfind(b"office:value-type=")
        if last_value >= 0:
            used = row[: row.find(b">", last_value)]
            last_column = len(_ODS_CELL.findall(used)) + _repeats(_ODS_REPEATED_CELLS, used)
            extent.add_row(rows, last_column, used.count(b"office:value-type="))
        if b"</table:table>" in row:
            yield extent
            extent = _Extent()
            rows = 0


def _repeats(attribute: re.Pattern[bytes], xml: bytes) -> int:
    """How many rows or cells the counts add to those that are written out."""
    counts = attribute.findall(xml)
    return sum(map(int, counts)) - len(counts)


def _split(stream: IO[bytes], separator: bytes) -> Iterator[bytes]:
    rest = b""
    while block := stream.read(max(_BLOCK_BYTES, len(rest))):
        *whole, rest = (rest + block).split(separator)
        yield from whole
    yield rest


@functools.cache
def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.decode():
        number = number * len(ascii_uppercase) + ascii_uppercase.index(letter) + 1
    return number


def _column_letters(number: int) -> str:
    """A column as a spreadsheet program names it.

    >>> _column_letters(26), _column_letters(16384)
    ('Z', 'XFD')
    """
    letters = ""
    while number > 0:
        number, letter = divmod(number - 1, len(ascii_uppercase))
        letters = ascii_uppercase[letter] + letters
    return letters
