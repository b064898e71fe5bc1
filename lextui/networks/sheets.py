"""What edge lists, matrices and words files share: finding the table, and reading its numbers."""

import csv
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.errors import LextuiError
from lextui.networks.draft import WEIGHT_RULE, is_number, number
from lextui.phrases import count_with_verb
from lextui.tables.files import UNCLOSED_QUOTE, decode, read_text
from lextui.tables.sheet import Sheet, sheet_of
from lextui.tables.workbooks import SPREADSHEET_MARKS, read_workbook

# A header is looked for in this many rows, since a title may stand above it.
HEADER_ROWS = 30
COMMENT_MARKS = ("#", "%")
# Excel's hint of the delimiter, and the HTML in which the Florida norms are wrapped.
WRAPPING = re.compile(r"sep=.?|(</?(html|head|body|pre|title|meta|!doctype)\b[^>]*>.*)", re.I)
THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")

IsHeader: TypeAlias = Callable[[Sequence[str]], object]


def read_table(name: str, data: bytes, is_header: IsHeader) -> tuple[Sheet, list[str]]:
    """A file's table without its comments, and notes for the receipt."""
    if data.startswith(SPREADSHEET_MARKS):
        return _choose_sheet(name, read_workbook(name, data), is_header)
    return _without_comments(read_text(name, data))


def split_at_spaces(sheet: Sheet, data: bytes) -> Sheet:
    """A table of one column, cut at its spaces. Quotes keep `"ice cream"` in one cell."""
    if any("\n" in text for text in texts_in(sheet, sheet.cells)):
        raise LextuiError(f"{sheet.name} has a cell of several lines.", UNCLOSED_QUOTE)
    if data.startswith(SPREADSHEET_MARKS):
        lines = sheet.column(0)
    else:
        # The sheet has lost the quotes of each line's first word, so go back to the text.
        every_line = list(decode(sheet.name, data))
        lines = [every_line[line - 1] for line in sheet.lines.tolist()]
    try:
        rows = csv.reader(
            (line.strip().replace("\t", " ") for line in lines),
            delimiter=" ",
            skipinitialspace=True,
            strict=True,
        )
        spaced = sheet_of(sheet.name, rows)
    except csv.Error as error:
        raise LextuiError(
            f"{sheet.name} cannot be read as a table: {error}.", UNCLOSED_QUOTE
        ) from error
    return replace(spaced, lines=sheet.lines[spaced.lines - 1])


def _choose_sheet(name: str, sheets: list[Sheet], is_header: IsHeader) -> tuple[Sheet, list[str]]:
    filled = [sheet for sheet in sheets if len(sheet.cells)]
    if not filled:
        raise LextuiError(f"{name} is empty.")
    headed = [sheet for sheet in filled if find_header(sheet, is_header) is not None]
    if len(headed) > 1:
        raise LextuiError(
            f"{name} has several sheets that could be meant: "
            f"{'; '.join(sheet.name for sheet in headed)}.",
            "Save one as a file of its own, or join them with a column named layer.",
        )
    sheet, notes = _without_comments((headed or filled)[0])
    if len(filled) > 1:
        notes.append(f"The workbook has {len(filled)} sheets, and the others are not read.")
    return sheet, notes


def _without_comments(sheet: Sheet) -> tuple[Sheet, list[str]]:
    first = sheet.cells[:, :1]
    comments = sheet.translate(first, lambda text: text.startswith(COMMENT_MARKS), bool).any(axis=1)
    wrapping = sheet.translate(first, lambda text: bool(WRAPPING.fullmatch(text)), bool).any(axis=1)
    table = sheet.rows(~comments & ~wrapping)
    if not len(table.cells):
        raise LextuiError(f"{sheet.name} is empty.")
    # Below the first row, a comment may be an edge whose word is a hashtag.
    inside = np.count_nonzero(sheet.lines[comments] > table.lines[0])
    notes = []
    if inside:
        rows_begin = count_with_verb(int(inside), "row", "begins", "begin")
        skipped = "is skipped as a comment" if inside == 1 else "are skipped as comments"
        notes.append(f"{rows_begin} with # or %, and {skipped}.")
    used = np.flatnonzero(table.cells.any(axis=0))
    return replace(table, cells=table.cells[:, : used[-1] + 1]), notes


def find_header(sheet: Sheet, is_header: IsHeader) -> int | None:
    """The first of the top rows that passes as a header."""
    rows = range(min(HEADER_ROWS, len(sheet.cells)))
    return next((row for row in rows if is_header(sheet.row(row))), None)


def rows_under(sheet: Sheet, header: int) -> Sheet:
    """The rows under a header, less its repeats where files were joined."""
    body = sheet.rows(slice(header + 1, None))
    return body.rows((body.cells != sheet.cells[header]).any(axis=1))


def check_no_spill(header: Sequence[str], body: Sheet) -> None:
    """Refuse a row that runs past the header, since its cells may all be out of place."""
    width = max(place for place, title in enumerate(header) if title) + 1
    spilled = body.cells[:, width:].any(axis=1)
    if spilled.any():
        raise LextuiError(
            f"{body.name}, row {body.lines[spilled][0]}: there are more cells than the header has.",
            "Put quotes around a word or a number that holds a comma.",
        )


def texts_in(sheet: Sheet, cells: Ints) -> list[str]:
    """The distinct texts of these cells, without the empty one."""
    return [sheet.texts[cell] for cell in sheet.distinct(cells) if cell]


def all_numbers(sheet: Sheet, cells: Ints) -> bool:
    """Whether every one of these cells that is filled holds a number."""
    return all(map(is_number, texts_in(sheet, cells)))


def read_weights(sheet: Sheet, cells: Ints, meaning: Callable[[str], float] = number) -> Floats:
    """The weights in some columns of a sheet. The first that is bad is refused, with its row."""

    def refuse(bad: Ints, fault: str, fix: str) -> LextuiError:
        row, column = bad[0]
        text = sheet.texts[cells[row, column]]
        return LextuiError(
            f"{sheet.name}, row {sheet.lines[row]}: the weight {text!r} {fault}.", fix
        )

    weights: Floats = sheet.translate(cells, meaning, float)
    if (weights < 0).any():
        fix = f"{WEIGHT_RULE} Set it to 0 if it means that there is no link."
        raise refuse(np.argwhere(weights < 0), "is negative", fix)
    if not np.isfinite(weights).all():
        raise refuse(np.argwhere(~np.isfinite(weights)), "is not a number", WEIGHT_RULE)
    if doubtful := doubtful_comma(texts_in(sheet, cells)):
        raise refuse(
            np.argwhere(cells == sheet.texts.index(doubtful)),
            "leaves it unclear which mark is for decimals and which for thousands",
            "Write the weights with a decimal point, and no mark for thousands.",
        )
    return weights


def doubtful_comma(texts: Sequence[str]) -> str | None:
    """A number with a comma, unless the others show that the comma is the decimal mark."""
    with_comma = [text for text in texts if "," in text]
    if not with_comma:
        return None
    has_points = any("." in text for text in texts)
    return with_comma[0] if has_points or all(map(THOUSANDS.fullmatch, with_comma)) else None
