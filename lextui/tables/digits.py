"""A quicker way through a large table of single digits, such as a cohort's 0/1 forms."""

import csv
import itertools
from functools import partial
from typing import TextIO

import numpy as np

from lextui.arrays import Ints
from lextui.tables.sheet import DIGITS, Sheet, number_rows, numbered_sheet, numbering

FEWEST_ROWS = 400
# A digit and its delimiter take two.
MOST_BYTES_A_CELL = 2.3


def is_mostly_digits(size: int, rows: int, cells: int) -> bool:
    """Whether a text of this many bytes is worth the attempt."""
    return rows > FEWEST_ROWS and size < MOST_BYTES_A_CELL * cells


def sheet_of_digits(name: str, text: TextIO, delimiter: str, head_rows: int) -> Sheet | None:
    """The sheet that `csv` would give. None unless all rows after the head are equally wide."""
    numbers = numbering()
    reader = csv.reader(text, delimiter=delimiter, skipinitialspace=True)
    head, head_widths = number_rows(name, itertools.islice(reader, head_rows), numbers)
    width = head.shape[1]
    lines = text.readlines()
    load = partial(np.loadtxt, lines, delimiter=delimiter, quotechar='"', comments=None, ndmin=2)
    try:
        body = _digit_places(load(dtype="S2").view("<u2"))
    except ValueError:
        return None
    if body.shape != (len(lines), width):
        return None
    text_columns = np.flatnonzero(body.max(axis=0) >= len(DIGITS)).tolist()
    most_texts = len(numbers) + len(text_columns) * len(lines)
    # The minus asks for a signed type.
    grid = np.concatenate([head, body], dtype=np.min_scalar_type(-most_texts))
    if text_columns:
        texts = load(dtype=object, usecols=text_columns).tolist()
        grid[len(head) :, text_columns] = number_rows(name, texts, numbers)[0]
    widths = np.pad(head_widths, (0, len(lines)), constant_values=width)
    return numbered_sheet(name, list(numbers), grid, widths)


def _digit_places(cells: Ints) -> Ints:
    """Each cell's first two bytes become its place in `DIGITS`, or else a larger number."""
    filled = cells > 0
    cells ^= ord("0")
    cells += 1
    cells *= filled
    return cells
