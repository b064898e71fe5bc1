"""Who the children of a table are. A child is a name, whatever its case, with one birth date."""

import itertools
from typing import NamedTuple

import numpy as np

from lextui.arrays import Ints
from lextui.children.records import SEXES, name_key
from lextui.errors import Choice, Question
from lextui.importing.mapping import Outline
from lextui.importing.options import ReadingOptions
from lextui.importing.vocabulary import is_one_of
from lextui.tables.output import from_spreadsheet, printable
from lextui.tables.sheet import Sheet, group_rows

_NO_NAME = "", "NA"


class Children(NamedTuple):
    """The children of some rows."""

    of_row: Ints
    ids: list[str]
    notes: list[str]


def childs_greatest(values: Ints, child: Ints) -> Ints:
    """What one of a child's rows says of her holds for all of them."""
    greatest = np.zeros(len(child), values.dtype)
    np.maximum.at(greatest, child, values)
    return greatest[child]


def children_of(outline: Outline, rows: Sheet, born: Ints, default_name: str) -> Children:
    """For some rows of the table, with their birth dates."""
    names = _written_names(outline, rows, default_name)
    numbers: dict[str, int] = {}
    # A name that is its own key is not copied, which counts with a million children.
    keys = (name if (key := name_key(name)) == name else key for name in names)
    named = np.fromiter((numbers.setdefault(key, len(numbers)) for key in keys), np.int32)
    birthday = np.where(born > 0, born, childs_greatest(born, named))
    child, first = group_rows(np.column_stack([named, birthday]))
    ids = [from_spreadsheet(printable(names[row])) for row in first.tolist()]
    notes = []
    if len(ids) > len(numbers):
        ids = _numbered(ids)
        notes.append("Children with one name and two birth dates are kept apart, and numbered.")
    if outline.table.is_wide and len(ids) > 1 and not outline.roles.columns("child", "form_id"):
        notes.append("No column names the child, so each row is a child of its own.")
    return Children(child, ids, notes)


def _written_names(outline: Outline, rows: Sheet, default_name: str) -> list[str]:
    """A row without a name is nobody else's visit, so it goes by its form's id or by its place."""
    table = outline.table
    form_ids = outline.roles.columns("form_id")
    columns = outline.roles.columns("child") or form_ids
    if not columns:
        is_one_child = not table.is_wide or table.one_child or len(rows.cells) == 1
        names = [default_name if is_one_child else ""] * len(rows.cells)
    elif len(columns) == 1:
        names = rows.column(columns[0])
    else:
        parts = zip(*map(rows.column, columns), strict=True)
        names = [" ".join(filter(None, row)) for row in parts]
    for row, name in enumerate(names):
        if name in _NO_NAME:
            form_id = rows.texts[rows.cells[row, form_ids[0]]] if form_ids else ""
            names[row] = f"form {form_id}" if form_id else f"{table.unit} {rows.lines[row]}"
    return names


def _numbered(ids: list[str]) -> list[str]:
    """The second Ann is `Ann (2)`, unless the file has a child of that name too."""
    written = set(map(name_key, ids))
    given: set[str] = set()
    numbered = []
    for id in ids:
        if name_key(id) in given:
            others = (f"{id} ({number})" for number in itertools.count(2))
            id = next(one for one in others if name_key(one) not in written)
            written.add(name_key(id))
        given.add(name_key(id))
        numbered.append(id)
    return numbered


def sexes_of(outline: Outline, rows: Sheet, child: Ints, options: ReadingOptions) -> Ints:
    """For each row, 1 + the place of its child's sex in `SEXES`, or 0."""
    column = outline.roles.first("sex")
    if column is None:
        return np.zeros(len(child), np.int8)

    def number(text: str) -> int:
        return next((place for place, sex in enumerate(SEXES, 1) if is_one_of(sex, text)), 0)

    written = rows.translate(rows.cells[:, column], number, np.int8)
    sex = childs_greatest(written, child)
    differs = (written > 0) & (written != sex)
    if not differs.any():
        return sex
    table = outline.table
    names = outline.roles.columns("child") or outline.roles.columns("form_id")
    row = np.searchsorted(table.body.lines, rows.lines[differs.argmax()])
    raise Question(
        f"{table.at(row)}: one name is both a girl's and a boy's.",
        [
            Choice("id_column", table.listed([*names, column]), "they are two children"),
            options.also("ignore", table.title(column), "it is one child; keep no sex"),
        ],
    )
