"""Each cell's answer under a mapping's coding. Nothing here guesses."""

from typing import NamedTuple

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.children.answers import Answer
from lextui.importing.mapping import Mapping
from lextui.importing.vocabulary import kind_of


class Entries(NamedTuple):
    """The rows of a long table that are read, each with its visit, its item and its answer."""

    row: Ints
    visit: Ints
    item: Ints
    answer: Ints


def read_cells(mapping: Mapping, rows: Ints) -> Ints:
    """For these rows of the body, an `Answer` for each item of a wide table, or for the one."""
    if not mapping.answer_columns:
        return np.full((len(rows), 1), Answer.SAYS, np.int8)
    body = mapping.table.body
    cells = body.columns(mapping.answer_columns)
    if len(rows) < len(cells):
        cells = cells[rows]
    meanings = mapping.coding.meanings

    def answer(text: str) -> Answer:
        """A text that has no meaning stands only beside words that the checklist lacks."""
        is_yes = kind_of(text) in ("says", "tick", "cross")
        return meanings.get(text, Answer.SAYS if is_yes else Answer.NOT_ASKED)

    answers: Ints = body.translate(cells, answer, np.int8)
    visit = mapping.visits.of_row[rows]
    if mapping.coding.gaps_where_no_is_written:
        written_no = (answers == Answer.NOT_SAID) & (cells > 0)
        answers[(cells == 0) & any_in_visit(written_no, visit)] = Answer.NOT_ASKED
    if mapping.two_columns:
        saying, understanding = np.split(answers, 2, axis=1)
        return _combined(saying, understanding, visit)
    return answers


def any_in_visit(marks: Bools, visit: Ints) -> Bools:
    """For each row, whether any cell of its visit is marked. It broadcasts against the cells."""
    return (np.bincount(visit, marks.any(axis=1)) > 0)[visit, None]


def _combined(saying: Ints, understanding: Ints, visit: Ints) -> Ints:
    """One answer from two, each of which is `SAYS` for a tick."""
    said = saying == Answer.SAYS.value
    understood = understanding >= Answer.UNDERSTANDS.value
    apart = said & (understanding == Answer.NOT_SAID.value)
    # Some forms tick one column or the other; there, saying implies understanding.
    both_less_apart = (said & understood).sum(axis=1) - apart.sum(axis=1)
    ticks_both = np.bincount(visit, both_less_apart) > 0
    answers = np.where(understood & ~said, Answer.UNDERSTANDS.value, saying).astype(np.int8)
    answers[apart & ticks_both[visit, None]] = Answer.SAYS_ONLY
    return answers


def read_entries(mapping: Mapping) -> Entries:
    """The answers of a long table's usable visits."""
    is_read = mapping.visits.usable_rows & (mapping.words.item_of_row >= 0)
    rows = np.flatnonzero(is_read).astype(np.int32)
    answers = read_cells(mapping, rows)[:, 0]
    return Entries(rows, mapping.visits.of_row[rows], mapping.words.item_of_row[rows], answers)
