"""From a file's bytes to a sheet, whatever program saved it."""

import csv
import io
import itertools
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

import charset_normalizer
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
SPREADSHEET_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def load_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        if path.stat().st_size > most:
            raise LextuiError(f"{path} is larger than {most // 10**6:,} MB.", SPLIT_IT)
        return path.read_bytes()
    except OSError as error:
        raise LextuiError(
            f"{path} cannot be opened: {error.strerror}.", "Check the name and the folder."
        ) from error


def decode(name: str, data: bytes) -> io.TextIOWrapper:
    found = charset_normalizer.from_bytes(
        data, threshold=1.0, cp_isolation=["utf_8", "utf_16", "cp1252"]
    ).best()
    if found is None or "\0" in data[:4096].decode(found.encoding, "ignore"):
        raise LextuiError(
            f"{name} is not text or a spreadsheet.", "Save it as CSV (UTF-8) or xlsx."
        )
    return io.TextIOWrapper(
        io.BytesIO(data), found.encoding.replace("utf_8", "utf_8_sig"), newline=""
    )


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


def read_workbook(name: str, data: bytes) -> list[Sheet]:
    """Every sheet of an xlsx, xls or ods file."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = []
        for title in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(title, load_merged_cells=True)
            check_size(name, sheet.total_height, sheet.total_height * sheet.total_width)
            place = f"{name}, sheet {title}" if len(workbook.sheet_names) > 1 else name
            rows = sheet.to_python(skip_empty_area=False)
            # A name or an age that is merged down a column stands for each of its rows.
            for (top, column), (bottom, _) in sheet.merged_cell_ranges or []:
                for row in rows[top + 1 : bottom + 1]:
                    row[column : column + 1] = rows[top][column : column + 1]
            sheets.append(sheet_of(place, rows))
    except CalamineError as error:
        raise LextuiError(
            f"{name} cannot be read as a spreadsheet: {error}.", "Save it again as xlsx or CSV."
        ) from error
    return sheets


def json_sheet(name: str, value: Any) -> Sheet:
    """A list of records or of words, an object of columns, or one record whose list holds words or records."""
    if isinstance(value, dict):
        lists = {key: item for key, item in value.items() if isinstance(item, list)}
        shared = {key: item for key, item in value.items() if key not in lists}
        if len(lists) == 1:
            [(key, items)] = lists.items()
            word = {"status": key} if key in ("produces", "says", "understands") else {}
            value = [
                shared | (item if isinstance(item, dict) else {"word": item} | word)
                for item in items
            ]
        elif lists.keys() <= {"produces", "says", "understands", "no"} and lists:
            value = [
                shared | {"word": word, "status": key}
                for key, words in lists.items()
                for word in words
            ]
        elif len({len(items) for items in lists.values()}) == 1:
            value = [
                shared | dict(zip(lists, row, strict=True))
                for row in zip(*lists.values(), strict=True)
            ]
        else:
            value = [value]
    if not isinstance(value, list):
        raise LextuiError(f"{name} holds no list of records or words.")
    if value and all(isinstance(item, dict) for item in value):
        header = list(dict.fromkeys(itertools.chain.from_iterable(value)))
        value = [header, *([item.get(key) for key in header] for item in value)]
    rows = (item if isinstance(item, list) else [item] for item in value)
    return sheet_of(
        name,
        ([str(cell) if isinstance(cell, list | dict) else cell for cell in row] for row in rows),
    )
