"""Where an edge list begins, and what its columns are called if it does not say."""

import re
import string
from collections.abc import Sequence

import numpy as np

from lextui.errors import LextuiError
from lextui.lexicon.labels import plain
from lextui.networks.columns import find_ends
from lextui.networks.draft import is_number
from lextui.networks.sheets import all_numbers, find_header, rows_under, texts_in
from lextui.tables.sheet import Sheet

EDGE_COLUMNS = ("source", "target", "weight", "layer")
LAYOUT = (
    "Give it the columns source,target and, if you like, weight and layer. "
    "A matrix needs the same words along its first row and down its first column."
)
# A first row with two of these is the header of some other table, and no edge.
COLUMN_NAMES = {*EDGE_COLUMNS, "cue", "response", "word", "id", "label", "category", "aoa"}


def split_header(sheet: Sheet) -> tuple[list[str], Sheet] | None:
    """The header and the rows under it, or None if there is no header."""
    row = find_header(sheet, lambda header: _names_the_ends(header, sheet))
    if row is None:
        return None
    header = sheet.row(row)
    body = rows_under(sheet, row)
    if not len(body.cells):
        raise LextuiError(f"{sheet.name} has a header, but no edges under it.")
    _check_nothing_above(sheet, row, body)
    if _has_row_names(header, body):
        header = ["", *header[:-1]]
    return header, body


def _names_the_ends(header: Sequence[str], sheet: Sheet) -> bool:
    ends = find_ends(header)
    if ends is None:
        return False
    others = [title for place, title in enumerate(header) if title and place not in ends]
    stem = header[ends[0]].rstrip(string.digits)
    if stem == header[ends[0]] or not header[0]:
        return True
    if stem and not all(map(is_number, others)):
        return True
    # `v1,v2` and `0,1` are edges where other words are numbered in the same way.
    numbered = re.compile(rf"{re.escape(stem)}\d+")
    cells = sheet.cells[:, list(ends)]
    is_other_row = (cells != [sheet.texts.index(header[end]) for end in ends]).any(axis=1)
    return not any(map(numbered.fullmatch, texts_in(sheet, cells[is_other_row])))


def _check_nothing_above(sheet: Sheet, row: int, body: Sheet) -> None:
    """The rows above a header are dropped as its title, so they must not be edges."""
    ends = list(find_ends(sheet.row(row)) or ())
    above = sheet.cells[:row, ends]
    if np.isin(above[above.all(axis=1)], body.cells[:, ends]).any():
        raise LextuiError(
            f"{sheet.name}, row {sheet.lines[row]} looks like a header, but has edges above it.",
            "Put the header source,target in the first row.",
        )


def _has_row_names(header: Sequence[str], body: Sheet) -> bool:
    """R's `write.table` numbers the rows, and leaves that column out of the header."""
    if header[-1] or not header[0] or not body.cells[:, -1].all():
        return False
    numbers = texts_in(body, body.cells[:, 0])
    is_numbering = len(numbers) == len(body.cells) and all(map(str.isdigit, numbers))
    return is_numbering and not all_numbers(body, body.cells[:, 1])


def implied_header(sheet: Sheet) -> list[str]:
    """The columns of a list without a header, provided that it can be nothing else."""
    if doubt := _doubt(sheet):
        raise LextuiError(
            f"{sheet.name}, row {sheet.lines[0]}: this is not the start of an edge list: {doubt}.",
            LAYOUT,
        )
    return list(EDGE_COLUMNS[: sheet.cells.shape[1]])


def _doubt(sheet: Sheet) -> str:
    """Why a table without a known header cannot be taken as an edge list, if it cannot."""
    first = sheet.row(0)
    cells = sheet.cells
    if len(first) == 1:
        return "there is only one column"
    if len(COLUMN_NAMES.intersection(map(plain, first))) > 1:
        return "the header does not name both a source and a target"
    if len(first) > 2 and not is_number(first[2]):
        if np.ptp(sheet.widths):
            return "the rows differ in length, and adjacency lists are not supported"
        return "no known header names the two ends, and the third cell is no weight"
    if len(first) > len(EDGE_COLUMNS):
        return "no known header names the two ends, and there are more than four columns"
    if len(first) == len(EDGE_COLUMNS) and all_numbers(sheet, cells[:, -1]):
        return "without a header, a fourth column of numbers could be many things"
    if all_numbers(sheet, cells[:, 0]) != all_numbers(sheet, cells[:, 1]):
        return "one of the first two columns holds words, and the other numbers"
    if len(first) == 2 and _only_first_row_stands_apart(sheet):
        return f"{first[0]!r} and {first[1]!r} are in no other row, so they may be a header"
    return ""


def _only_first_row_stands_apart(sheet: Sheet) -> bool:
    apart = (sheet.tally(sheet.cells)[sheet.cells] == 1).all(axis=1)
    return len(apart) > 1 and bool(apart[0]) and not apart[1:].any()
