"""Data, which goes to stdout: as an aligned table, as CSV or as JSON."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import chain, islice
from typing import Any, TextIO

from rich.cells import cell_len

from lextui.charset.bidi import fenced
from lextui.charset.glosses import GLOSSES
from lextui.charset.streams import for_programs, shows_only_ascii
from lextui.tables.output import (
    Listing,
    is_missing,
    printable,
    write_csv,
    write_json,
    write_json_object,
)

# The first rows set the columns' widths, so that the rest can be printed as they are computed.
MEASURED_ROWS = 5000
DIGITS = 3
GAP = "  "


def show(
    format: str, columns: Sequence[str], rows: Iterable[Sequence[Any]], digits: int = DIGITS
) -> None:
    """Print a table, as CSV or JSON, or aligned with its numbers cut to so many decimals."""
    if format == "table":
        _write_aligned(sys.stdout, columns, rows, digits)
        return
    for_programs(sys.stdout)
    write = write_csv if format == "csv" else write_json
    write(sys.stdout, columns, rows)


def show_object(members: Mapping[str, Any]) -> None:
    """Print tables and other values as one JSON object."""
    for_programs(sys.stdout)
    write_json_object(sys.stdout, members)


def show_tables(format: str, tables: dict[str, Listing]) -> None:
    """Print several tables. A CSV file can hold only the first, so the others go to stderr."""
    if format == "json":
        show_object(tables)
        return
    (first_name, first), *others = tables.items()
    if format == "table":
        print(first_name.capitalize())
    show(format, *first)
    stream = sys.stdout if format == "table" else sys.stderr
    for name, table in others:
        print(f"\n{name.capitalize()}", file=stream)
        _write_aligned(stream, *table)


def _write_aligned(
    stream: TextIO, columns: Sequence[str], rows: Iterable[Sequence[Any]], digits: int = DIGITS
) -> None:
    """Unlike rich's tables, this neither waits for the last row nor cuts a row to fit."""
    text_of = partial(_text, stream, digits)
    rows = iter(rows)
    head = [columns, *islice(rows, MEASURED_ROWS)]
    measured = list(zip(*head, strict=True))
    widths = [max(cell_len(text_of(cell)) for cell in column) for column in measured]
    pads = [str.rjust if any(map(_is_number, column)) else str.ljust for column in measured]
    for row in chain(head, rows):
        cells = []
        for text, width, pad in zip(map(text_of, row), widths, pads, strict=True):
            # Padding counts characters, and some take two of the terminal's cells, or none.
            extra_cells = 0 if text.isascii() else cell_len(text) - len(text)
            cells.append(pad(text, width - extra_cells))
        stream.write(fenced(GAP.join(cells).rstrip()) + "\n")


def _is_number(cell: Any) -> bool:
    return isinstance(cell, int | float)


def _text(stream: TextIO, digits: int, cell: Any) -> str:
    if is_missing(cell):
        return ""
    if isinstance(cell, float):
        return f"{cell:.{digits}f}"
    text = printable(str(cell))
    if text.isascii() or not shows_only_ascii(stream):
        return text
    return GLOSSES.put_into(text)
