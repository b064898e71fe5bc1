"""Cells that list words, as a table with one word a row."""

from dataclasses import dataclass

import numpy as np

from lextui.arrays import Ints
from lextui.importing.majority import mostly
from lextui.importing.options import ReadingOptions
from lextui.importing.pieces import pieces, split_heading, status_in
from lextui.importing.table import Table
from lextui.importing.vocabulary import categories_in, is_section
from lextui.tables.sheet import Sheet, check_size

TITLES = ["word", "status", "category"]
STATUS_COLUMN = TITLES.index("status")
_WHO = "child", "id", "form_id"

Parts = list[tuple[str, str]]
"""The words of a cell, each after the heading that comes with it."""


@dataclass
class _Context:
    """What a title, or the last heading, says of the words that follow."""

    status: str
    category: str

    def rows_of(self, parts: Parts) -> list[tuple[str, str, str]]:
        """Each word with its status and its category."""
        rows = []
        for heading, word in parts:
            if heading:
                self.status = status_in(heading) or self.status
                self.category = heading
            if word:
                rows.append((word, self.status, self.category))
        return rows


def as_lists(table: Table, columns: list[int], options: ReadingOptions) -> Table:
    """Each word of these columns gets a row, with the other cells of the row that it came from."""
    if options.layout == "wide" and not table.titled(*_WHO):
        table = table.with_column("child", [table.place(row) for row in range(len(table))])
    body = table.body
    texts, sources, listed = _listed(table, columns)
    kept = [column for column in table.columns if column not in columns]
    grid = np.column_stack([listed, body.cells[:, kept][sources]])
    widths = np.full(len(grid), grid.shape[1])
    # A column without a title keeps its number as one, since the columns before it have changed.
    titles = [table.titles[column] or str(column + 1) for column in kept]
    sections = {categories_in(table.titles[column]) for column in columns}
    return Table(
        "list",
        [*TITLES, *titles],
        Sheet(table.name, texts, grid, body.lines[sources], widths),
        table.header_line,
        [[*TITLES, *(others[column] for column in kept)] for others in table.other_titles],
        by_section=len(sections) > 1,
    )


def _listed(table: Table, columns: list[int]) -> tuple[list[str], list[int], Ints]:
    """The new sheet's texts; and for each word, its row and its cells under `TITLES`."""
    body = table.body
    parts = _parts(table, columns)
    numbers = {text: number for number, text in enumerate(body.texts)}
    has_children = bool(table.titled(*_WHO))
    contexts = _contexts(table, columns)
    sources: list[int] = []
    listed: list[int] = []
    for row, cells in enumerate(body.columns(columns).tolist()):
        if has_children:
            contexts = _contexts(table, columns)
        pairs = zip(contexts, cells, strict=True)
        found = [one for context, cell in pairs for one in context.rows_of(parts[body.texts[cell]])]
        # A row without any word stays, since it may be a form on which nothing is ticked.
        for texts in found or [("", "", "")]:
            listed += [numbers.setdefault(text, len(numbers)) for text in texts]
            sources.append(row)
        check_size(table.name, len(sources), len(listed))
    return list(numbers), sources, np.array(listed, np.int32).reshape(len(sources), -1)


def _parts(table: Table, columns: list[int]) -> dict[str, Parts]:
    parts = {text: list(map(split_heading, pieces(text))) for text in table.all_texts(columns)}
    # `People` and `FOOD` are words too, but not where such lines head the other sections.
    if any(is_section(heading) for listed in parts.values() for heading, _ in listed):
        is_lower_case = mostly(str.islower, parts)
        for text in filter(is_section, parts):
            if text.isupper() or (is_lower_case and text.istitle()):
                parts[text] = [(text, "")]
    return parts


def _contexts(table: Table, columns: list[int]) -> list[_Context]:
    """Without titles the lines are read as running text, so the columns share one context."""
    if not table.header_line:
        return [_Context("says", "")] * len(columns)
    titles = (table.titles[column] for column in columns)
    return [_Context(status_in(title) or "says", title) for title in titles]
