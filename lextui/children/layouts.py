"""Find a sheet's header, and tell from it which layout the sheet has."""

import numpy as np

from lextui.children.coding import kind
from lextui.children.columns import ROLE_NAMES, find_roles
from lextui.children.forms import Forms
from lextui.children.long import read_list, read_long
from lextui.children.receipt import Options, Receipt
from lextui.children.wide import WHOLE_FORM, read_wide
from lextui.errors import LextuiError
from lextui.lexicon.labels import plain
from lextui.tables.sheet import Sheet

HEADER_WITHIN, MANY_NAMES = 30, 30


def _header_row(sheet: Sheet) -> int:
    """The first row that has very many names, or else the most names of roles. Above it is only a title."""

    def weight(row: int) -> tuple[bool, int, bool]:
        names = {plain(text) for text in sheet.row(row) if kind(text) == "unknown"}
        return len(names) > MANY_NAMES, len(names & ROLE_NAMES), len(names) > 1

    return max(range(min(HEADER_WITHIN, len(sheet.cells))), key=weight)


def _body(sheet: Sheet, header: int) -> Sheet:
    """The rows under the header, less the repeats of it that come from pasting files together."""
    body, named = sheet.rows(slice(header + 1, None)), np.flatnonzero(sheet.cells[header])[-1]
    suspects = np.flatnonzero(body.cells[:, named] == sheet.cells[header, named])
    repeats = suspects[(body.cells[suspects] == sheet.cells[header]).all(axis=1)]
    return body.rows(np.delete(np.arange(len(body.cells)), repeats)) if len(repeats) else body


def _is_list(sheet: Sheet) -> bool:
    """A typed list has only the odd `no` or `yes` among its words, where a table is full of answers and numbers."""
    texts = [sheet.texts[cell] for cell in sheet.cells[:HEADER_WITHIN].ravel() if cell]
    answers = sum(kind(text) != "unknown" or not any(map(str.isalpha, text)) for text in texts)
    return not sheet.cells[:, 1:].any() or answers <= max(2, len(texts) / 5)


def read_sheet(sheet: Sheet, name: str, options: Options, receipt: Receipt) -> Forms:
    """`name` is the child's, where the sheet names none."""
    if not len(sheet.cells):
        raise LextuiError(f"{sheet.name} is empty.")
    row = _header_row(sheet)
    header, body = sheet.row(row)[: sheet.widths[row]], _body(sheet, row)
    roles, narrow = find_roles(header), np.count_nonzero(sheet.cells[row]) < WHOLE_FORM
    headed = len(roles) > 1 or "word" in roles
    if headed and not len(body.cells):
        raise LextuiError(f"{sheet.name} has a header, but no rows under it.")
    if (
        narrow
        and "word" not in roles
        and {"item_id", "form_id"} <= roles.keys()
        and not (options.form and options.language)
    ):
        hint = "In wordbankr, call get_instrument_data with item_info = TRUE and administration_info = TRUE."
        raise LextuiError(f"{sheet.name} has item ids, but not their words.", hint)
    if narrow and {"word", "item_id"} & roles.keys():
        return read_long(body, header, roles, name, options, receipt)
    more_words = not headed and len(body.cells) and len(set(body.row(0))) > MANY_NAMES
    if (
        len(body.cells)
        and not more_words
        and (forms := read_wide(body, header, name, options, receipt)) is not None
    ):
        return forms
    if "total" in roles:
        problem = f"{sheet.name} holds totals only, not which words each child says."
        raise LextuiError(problem, "Export the answers item by item.")
    if not headed and _is_list(sheet):
        return read_list(sheet, name, options, receipt)
    problem = (
        f"{sheet.name}, row {sheet.lines[row]}: no header names CDI words, or has a column `word`."
    )
    raise LextuiError(
        problem, "Give each word a column, or use the columns child,age_months,word,status."
    )
