"""Adjacency matrices: the cell in a word's row and another's column is the weight between them."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.errors import LextuiError
from lextui.lexicon.labels import plain
from lextui.networks import columns
from lextui.networks.draft import (
    NetworkDraft,
    Node,
    check_limits,
    is_missing,
    is_number,
    number,
    unsupported,
)
from lextui.networks.sheets import HEADER_ROWS, read_weights, texts_in
from lextui.tables.output import from_spreadsheet
from lextui.tables.sheet import Sheet

# A smaller square of numbers is as likely to be an edge list.
SMALLEST_UNNAMED = 3
DASHES = ("-", "–", "—", ".")
LAYOUT = "Give it the same words along the first row and down the first column."


def read_matrix(sheet: Sheet) -> NetworkDraft | None:
    """The network of a table that is an adjacency matrix; None if it is some other table."""
    height, width = sheet.cells.shape
    # A square of numbers fills the table's last rows, with or without a column of words.
    for size in (width - 1, width):
        row = height - size - 1
        if size < 2 or not 0 <= row < HEADER_ROWS:
            continue
        header = sheet.row(row)
        body = sheet.rows(slice(row + 1, None))
        if found := _named_both_ways(header, body) or _named_above(header, body):
            return _draft(body, *found)
    _check_not_a_matrix(sheet)
    return None


def matrix_edges(weights: Floats) -> tuple[Ints, bool]:
    """The cells that are edges, and whether they are directed: a symmetric matrix's are not."""
    directed = not np.array_equal(weights, weights.T)
    return np.argwhere(weights if directed else np.triu(weights)), directed


def _is_blank(text: str) -> bool:
    return is_missing(text) or text in DASHES


def _weight(text: str) -> float:
    return 0 if _is_blank(text) else float(columns.TRUTH.get(text.lower(), number(text)))


def _all_weights(sheet: Sheet, cells: Ints) -> bool:
    return all(is_number(_weight(text)) for text in texts_in(sheet, cells))


def _named_both_ways(header: list[str], body: Sheet) -> tuple[list[str], Ints] | None:
    """The words, and the cells with their columns in the order of the rows."""
    words = body.column(0)
    if len(words) != len(header) - 1 or not all(words):
        return None
    cells = body.cells[:, 1:]
    # R's `write.table` has no corner cell, which leaves the last one empty.
    has_corner = bool(header[-1])
    titles = header[1:] if has_corner else header[:-1]
    if has_corner and is_number(header[0]):
        return None
    # A short edge list from R or pandas numbers its rows and its columns alike.
    if not any(is_number(_weight(text)) for text in body.column(1)):
        return None
    if sorted(titles) == sorted(words):
        places = {title: place for place, title in enumerate(titles)}
        cells = cells[:, [places[word] for word in words]]
    elif not all(map(_is_title_for, titles, words)):
        return None
    if has_corner and columns.is_distance(header[0]):
        raise unsupported(
            body.name, "matrices of distances", "Convert them, so that more is a stronger link."
        )
    return words, cells


def _is_title_for(title: str, word: str) -> bool:
    """R makes `ice.cream` of `ice cream`, `X1` or `V1` of `1`, and `can.1` of a second `can`."""
    return plain(word) in (plain(title), plain(re.sub(r"^[XV](?=[\d.])|\.\d+$", "", title)))


def _named_above(header: list[str], body: Sheet) -> tuple[list[str], Ints] | None:
    """The words and the cells of a matrix whose rows have no names, or only their numbers."""
    size = len(body.cells)
    words = header[-size:]
    cells = body.cells[:, -size:]
    if len(header) > size:
        numberings = [[str(first + row) for row in range(size)] for first in (0, 1)]
        if body.column(0) not in numberings:
            return None
    if not all(words) or all(map(is_number, words)):
        return None
    return (words, cells) if _looks_like_a_matrix(body, cells) else None


def _looks_like_a_matrix(sheet: Sheet, square: Ints) -> bool:
    """Its diagonal is empty, or it is symmetric about a diagonal of one value."""
    if len(square) < SMALLEST_UNNAMED or not _all_weights(sheet, square):
        return False
    diagonal = {_weight(text) for text in texts_in(sheet, square.diagonal())}
    return diagonal <= {0} or (len(diagonal) == 1 and np.array_equal(square, square.T))


def _check_not_a_matrix(sheet: Sheet) -> None:
    """Name the matrices that cannot be read, which might otherwise pass as edge lists."""
    height, width = sheet.cells.shape
    if height == width and _looks_like_a_matrix(sheet, sheet.cells):
        raise LextuiError(f"{sheet.name} is a matrix without words.", LAYOUT)
    header = sheet.row(0)
    if header[0] or min(height, width) <= 2 or columns.find_ends(header):
        return
    if _all_weights(sheet, sheet.cells[1:, 1:]):
        strays = sorted(set(header[1:]) ^ set(sheet.column(0)[1:]))
        example = f", such as {strays[0]!r}" if strays else ""
        raise LextuiError(
            f"{sheet.name} is a matrix whose rows and columns differ in their words{example}. "
            "Two-mode networks are not supported.",
            LAYOUT,
        )


def _draft(body: Sheet, words: Sequence[str], cells: Ints) -> NetworkDraft:
    if repeated := [word for word, count in Counter(words).items() if count > 1]:
        raise LextuiError(
            f"{body.name} has two rows for {repeated[0]!r}.", "Give homographs names of their own."
        )
    # A word's link to itself is dropped anyway, and may be written as anything.
    cells = np.where(np.eye(len(cells), dtype=bool), 0, cells)
    weights = read_weights(body, cells, _weight)
    notes = ["It is read as an adjacency matrix, from each row's word to each column's."]
    if _is_triangle(body.translate(cells, _is_blank, bool)):
        weights = weights + weights.T
        notes = ["It is read as one half of a symmetric adjacency matrix."]
    elif (short := body.widths < body.cells.shape[1]).any():
        raise LextuiError(
            f"{body.name}, row {body.lines[short][0]}: this row of the matrix is too short.",
            "Give it a cell for every word.",
        )
    if np.count_nonzero(weights) == len(words) * (len(words) - 1):
        notes.append(
            "Every pair is linked, so only --weighted tells them apart. A larger number is a "
            "stronger link: distances must be converted first."
        )
    pairs, directed = matrix_edges(weights)
    check_limits(body.name, len(words), len(pairs))
    return NetworkDraft(
        name=body.name,
        nodes=[Node(from_spreadsheet(word)) for word in words],
        pairs=pairs,
        weights=weights[pairs[:, 0], pairs[:, 1]],
        directed=np.full(len(pairs), directed),
        layers={"": np.arange(len(pairs))},
        notes=notes,
    )


def _is_triangle(blank: Bools) -> bool:
    return not np.triu(~blank).any() or not np.tril(~blank).any()
