"""From a file's bytes to a sheet, whatever program saved it."""

import csv
import io
import itertools
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np

from lextui.errors import LextuiError
from lextui.tables.sheet import (
    DIGITS,
    SPLIT_IT,
    Sheet,
    check_size,
    number_rows,
    numbered_sheet,
    numbering,
    sheet_of,
)

MOST_BYTES = 2_000_000_000
HEAD_ROWS = 40
DELIMITERS = ",;\t|"


def load_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """A whole file, unless it is larger than `most`."""
    try:
        if path.stat().st_size > most:
            raise LextuiError(f"{path} is larger than {most // 10**6:,} MB.", SPLIT_IT)
        return path.read_bytes()
    except OSError as error:
        raise LextuiError(
            f"{path} cannot be opened: {error.strerror}.", "Check the name and the folder."
        ) from error


def decode(name: str, data: bytes) -> io.TextIOWrapper:
    """The text of bytes that begin with a byte order mark, or are UTF-8, or else Windows-1252."""
    from bs4.dammit import UnicodeDammit

    found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    if found.unicode_markup is None or "\0" in found.unicode_markup[:4096]:
        raise LextuiError(
            f"{name} is not text or a spreadsheet.", "Save it as CSV (UTF-8) or xlsx."
        )
    stream = io.BytesIO(found.markup)
    return io.TextIOWrapper(stream, found.original_encoding, errors="replace", newline="")


def read_text(name: str, data: bytes) -> Sheet:
    """Delimited text. The delimiter is the one that cuts the first rows into the most cells of one count."""
    text = decode(name, data)
    head = [
        line
        for line in itertools.islice(text, HEAD_ROWS)
        if not line.lower().lstrip('"').startswith("sep=")
    ]

    def regular_cells(delimiter: str) -> int:
        widths = Counter(map(len, csv.reader(head, delimiter=delimiter)))
        return max(((width - 1) * rows for width, rows in widths.items()), default=0)

    try:
        delimiter = max(DELIMITERS, key=regular_cells)
        rows, cells = data.count(b"\n"), data.count(delimiter.encode())
        check_size(name, rows, cells)
        text.seek(0)
        mostly_digits = rows > 10 * HEAD_ROWS and len(data) < 2.3 * cells
        sheet = _sheet_of_digits(name, text, delimiter) if mostly_digits else None
        if sheet is None:
            text.seek(0)
            sheet = sheet_of(name, csv.reader(text, delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise LextuiError(
            f"{name} cannot be read as a table: {error}.", "Look for a quote that is never closed."
        ) from error
    _check_quotes(sheet, delimiter)
    return sheet


def _sheet_of_digits(name: str, text: io.TextIOWrapper, delimiter: str) -> Sheet | None:
    """Several times quicker for a large table of mostly single digits. None unless its rows are all alike."""
    numbers, head = (
        numbering(),
        list(
            itertools.islice(
                csv.reader(text, delimiter=delimiter, skipinitialspace=True), HEAD_ROWS
            )
        ),
    )
    lines = text.readlines()
    load = partial(np.loadtxt, lines, delimiter=delimiter, quotechar='"', comments=None, ndmin=2)
    try:
        digits = load(dtype="S2").view("<u2")
    except ValueError:
        return None
    # Two bytes as one number: a digit's becomes its place in DIGITS, and any other text's a larger one.
    filled = digits > 0
    digits ^= ord("0")
    digits += 1
    digits *= filled
    others = np.flatnonzero(digits.max(axis=0) >= len(DIGITS)).tolist()
    top, widths = number_rows(name, head, numbers)
    if digits.shape != (len(lines), top.shape[1]):
        return None
    grid = np.concatenate(
        [top, digits], dtype=np.min_scalar_type(-len(numbers) - len(others) * len(lines))
    )
    if others:
        grid[len(top) :, others] = number_rows(
            name, load(dtype=object, usecols=others).tolist(), numbers
        )[0]
    return numbered_sheet(
        name, list(numbers), grid, np.pad(widths, (0, len(lines)), constant_values=grid.shape[1])
    )


def _check_quotes(sheet: Sheet, delimiter: str) -> None:
    """An unclosed quote swallows the rows after it into one cell."""
    width = max(int(np.median(sheet.widths)) - 1, 1) if len(sheet.widths) else 1
    for cell, text in enumerate(sheet.texts):
        if "\n" in text and any(line.count(delimiter) >= width for line in text.splitlines()[1:]):
            row = sheet.lines[(sheet.cells == cell).any(axis=1).argmax()]
            raise LextuiError(
                f"{sheet.name}, row {row}: a quote is never closed.", "Close it or remove it."
            )
