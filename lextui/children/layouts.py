"""Find a sheet's header, and tell from it which layout the sheet has."""

import numpy as np

from lextui.children.coding import kind
from lextui.children.columns import ROLE_NAMES, find_roles
from lextui.children.forms import Forms
from lextui.children.long import read_list, read_long
from lextui.children.receipt import Options, Receipt
from lextui.children.wide import read_wide
from lextui.errors import LextuiError
from lextui.lexicon.labels import plain
from lextui.sheet import Sheet

HEADER_WITHIN = 30


def _header_row(sheet: Sheet) -> int | None:
    """The row that names the most roles and words, above which is only a title. None for a bare list."""

    def weight(row: int) -> float:
        cells = {plain(text) for text in sheet.row(row) if kind(text) == "unknown" and not text[0].isdigit()}
        # A wide header has hundreds of names. In a narrow one, only the roles tell it from a row of data.
        return (
            3 * len(cells & ROLE_NAMES) + (len({text for text in sheet.row(row) if kind(text) == "unknown"}) > 30) * 30
        )

    weights = [weight(row) for row in range(min(HEADER_WITHIN, len(sheet.cells)))]
    best = int(np.argmax(weights))
    has_answers = any(
        kind(text) not in ("unknown", "blank") for row in range(best + 1, len(weights)) for text in sheet.row(row)
    )
    roles = find_roles(sheet.row(best))
    if (
        "word" in roles
        or len(roles) > 1
        or (has_answers and np.count_nonzero(sheet.cells[best]) > 1 and _is_table(sheet, best))
    ):
        return best
    return None


def _is_table(sheet: Sheet, header: int) -> bool:
    """Whether answers fill the rows below, where a typed list has only a `no` or a `yes` among its words."""
    below = [kind(text) for row in range(header + 1, min(header + 6, len(sheet.cells))) for text in sheet.row(row)]
    return below.count("unknown") < len(below) - below.count("blank") - below.count("unknown") + 2 * len(sheet.cells)


def read_sheet(sheet: Sheet, name: str, options: Options, receipt: Receipt) -> Forms:
    """`name` is the child's, where the sheet names none."""
    if not len(sheet.cells):
        raise LextuiError(f"{sheet.name} is empty.")
    row = _header_row(sheet)
    if row is None:
        kinds = [kind(sheet.texts[cell]) for cell in sheet.cells[:HEADER_WITHIN].ravel() if cell]
        if kinds.count("unknown") < 0.75 * len(kinds) and len(kinds) > 3 and sheet.cells[:, 1:].any():
            problem = f"{sheet.name} has answers, but no header that says what its columns are."
            raise LextuiError(problem, "Add a first row such as child,age_months,word,status.")
        return read_list(sheet, name, options, receipt)
    header = sheet.row(row)[: sheet.widths[row]]
    body = sheet.rows(slice(row + 1, None))
    # Files pasted one after another repeat their header.
    named = np.flatnonzero(sheet.cells[row])[-1]
    suspects = np.flatnonzero(body.cells[:, named] == sheet.cells[row, named])
    if len(suspects):
        repeats = suspects[(body.cells[suspects] == sheet.cells[row]).all(axis=1)]
        body = body.rows(np.delete(np.arange(len(body.cells)), repeats))
    if not len(body.cells):
        raise LextuiError(f"{sheet.name} has a header, but no rows under it.")
    roles = find_roles(header)
    if len(header) < 100 and "word" in roles:
        return read_long(body, header, roles, name, options, receipt)
    if len(header) < 100 and "item_id" in roles:
        if "form_id" in roles and not (options.form and options.language):
            hint = "In wordbankr, call get_instrument_data with item_info = TRUE and administration_info = TRUE."
            raise LextuiError(f"{sheet.name} has item ids, but not their words.", hint)
        return read_long(body, header, roles, name, options, receipt)
    forms = read_wide(body, header, name, options, receipt)
    if forms is not None:
        return forms
    if "total" in roles:
        problem = f"{sheet.name} holds totals only, not which words each child says."
        raise LextuiError(problem, "Export the answers item by item.")
    problem = f"{sheet.name}, row {sheet.lines[row]}: the header names no CDI words and has no column `word`."
    raise LextuiError(problem, "Give each word a column, or use the columns child,age_months,word,status.")
