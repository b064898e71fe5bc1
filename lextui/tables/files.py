"""From a file's bytes to a sheet, whatever program saved it."""

import csv
import io
import itertools
import logging
import sys
from collections import Counter
from pathlib import Path

import numpy as np

from lextui.errors import LextuiError
from lextui.tables.paths import user_path
from lextui.tables.sheet import SPLIT_IT, Sheet, check_size, sheet_of

MOST_BYTES = 2_000_000_000
UNCLOSED_QUOTE = "Look for a quote that is never closed."
HEAD_ROWS = 40
DELIMITERS = ",;\t|"
# Tried in this order, after a byte order mark. Latin-1 takes any bytes, so the library never
# goes on to heed an XML declaration, or to ask whichever detector happens to be installed.
ENCODINGS = ["utf-8", "windows-1252", "latin-1"]
HEAD_CHARACTERS = 4096
# An export may leave a NUL after a text. A file that is not text has one in 256 bytes, or more.
MOST_NUL_SHARE = 0.001

# The library warns of undecodable characters when a file is only empty.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def load_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """A whole file, unless it is larger than `most`."""
    file = user_path(path)
    try:
        if file.stat().st_size > most:
            raise LextuiError(f"{path} is larger than {most // 10**6:,} MB.", SPLIT_IT)
        return file.read_bytes()
    except OSError as error:
        problem = f"{path} cannot be opened: {error.strerror}."
        raise LextuiError(problem, "Check the name and the folder.") from error


def load_standard_input(most: int = MOST_BYTES) -> bytes:
    """All that is piped in, unless it is more than `most`."""
    data = sys.stdin.buffer.read(most + 1)
    if len(data) > most:
        raise LextuiError(f"The input is larger than {most // 10**6:,} MB.", SPLIT_IT)
    return data


def decode(name: str, data: bytes) -> io.TextIOWrapper:
    """The text of bytes that begin with a byte order mark, or are UTF-8, or else Windows-1252."""
    from bs4.dammit import UnicodeDammit

    found = UnicodeDammit(data, user_encodings=ENCODINGS)
    head = (found.unicode_markup or "")[:HEAD_CHARACTERS]
    if head.count("\0") > MOST_NUL_SHARE * len(head):
        problem = f"{name} is not text or a spreadsheet."
        raise LextuiError(problem, "Save it as CSV (UTF-8) or xlsx.")
    # A StringIO of the decoded text would take four bytes a character.
    return io.TextIOWrapper(io.BytesIO(found.markup), found.original_encoding, newline="")


def read_text(name: str, data: bytes) -> Sheet:
    """Delimited text, with any of the `DELIMITERS`."""
    text = decode(name, data)
    try:
        delimiter = _delimiter_of(list(itertools.islice(text, HEAD_ROWS)))
        rows = data.count(b"\n")
        cells = data.count(delimiter.encode())
        check_size(name, rows, cells)
        text.seek(0)
        sheet = sheet_of(name, csv.reader(text, delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        problem = f"{name} cannot be read as a table: {error}."
        raise LextuiError(problem, UNCLOSED_QUOTE) from error
    _check_quotes(sheet, delimiter)
    return sheet


def _delimiter_of(head: list[str]) -> str:
    """The one that cuts all rows alike, or else makes the most cuts in rows of one width."""
    # Excel's first line `sep=;` is no row.
    lines = [line for line in head if not line.lower().lstrip('"').startswith("sep=")]

    def regular_cuts(delimiter: str) -> tuple[bool, int]:
        widths = Counter(map(len, csv.reader(lines, delimiter=delimiter)))
        cuts = max(((width - 1) * rows for width, rows in widths.items()), default=0)
        # One cell may list more words, with semicolons, than the table has columns.
        return len(widths) == 1 and cuts > 0, cuts

    return max(DELIMITERS, key=regular_cuts)


def _check_quotes(sheet: Sheet, delimiter: str) -> None:
    """An unclosed quote swallows the rows after it into one cell."""
    if not len(sheet.widths):
        return
    cuts_in_a_row = max(int(np.median(sheet.widths)) - 1, 1)
    for cell, text in enumerate(sheet.texts):
        if "\n" not in text:
            continue
        if any(line.count(delimiter) >= cuts_in_a_row for line in text.splitlines()[1:]):
            row = sheet.lines[(sheet.cells == cell).any(axis=1).argmax()]
            problem = f"{sheet.name}, row {row}: a quote is never closed."
            raise LextuiError(problem, "Close it or remove it.")
