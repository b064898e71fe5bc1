"""What one child's sheet says about her above its words, such as `Age: 18 months`."""

from typing import NamedTuple

import numpy as np

from lextui.importing.table import Table
from lextui.importing.top_rows import HEADER_WITHIN, words_at_top
from lextui.importing.vocabulary import roles_of
from lextui.tables.sheet import Sheet

_WHEN = {"age", "born", "date"}
_WHO = {"child", "id", "sex"}


class Fact(NamedTuple):
    """A title, and the text that would fill its column."""

    title: str
    text: str


def facts_in(sheet: Sheet) -> tuple[Sheet, list[Fact]]:
    """The sheet without the rows at its top that state facts, and those facts."""
    facts: list[Fact] = []
    words = words_at_top(sheet)
    is_kept = np.ones(len(sheet.cells), bool)
    for row in range(min(HEADER_WITHIN, len(sheet.cells) - 1)):
        texts = list(filter(None, sheet.row(row)))
        if stated := _facts_of_row(texts):
            facts += stated
            is_kept[row] = False
        elif any(text in words or "word" in roles_of(text) for text in texts):
            break
    return sheet.rows(is_kept) if facts else sheet, facts


def _facts_of_row(texts: list[str]) -> list[Fact]:
    """From `Name: Ann`, in one cell or in two. Without a colon, only a number shows a fact."""
    parts = [part.strip() for text in texts for part in text.split(":", 1) if part.strip()]
    if len(parts) % 2:
        return []
    facts = list(map(Fact, parts[::2], parts[1::2]))

    def is_fact(fact: Fact) -> bool:
        roles = roles_of(fact.title).keys()
        if ":" in texts[0]:
            return bool(roles & (_WHO | _WHEN))
        return bool(roles & _WHEN) and fact.text[0].isdigit()

    return facts if all(map(is_fact, facts)) else []


def with_facts(table: Table, facts: list[Fact]) -> Table:
    """With a column for each fact that has none, unless the table is about several children."""
    if not facts or any(table.groups([column]) > 1 for column in table.titled("child", "form_id")):
        return table
    for title, text in facts:
        if not table.titled(*roles_of(title)):
            table = table.with_column(title, [text] * len(table))
    return table
