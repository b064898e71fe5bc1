"""Signs that rows of a long table stand under the wrong visit: through a slip, or a shared name."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.children.answers import Answer, says
from lextui.errors import Choice, Question
from lextui.importing.answers import Entries, read_entries
from lextui.importing.mapping import NO_VISIT, Mapping
from lextui.importing.options import ReadingOptions, leave_out

# A visit of so few rows is a stray, beside one that has nearly all of so many words but its own.
STRAY_ROWS = 2
NEARLY_ALL = 0.9
FEWEST_WORDS = 10


def without_misplaced_rows(mapping: Mapping, options: ReadingOptions) -> Mapping:
    """Each sign is a question, or with `--unclear skip` a reason not to read those rows."""
    if mapping.table.is_wide or not mapping.is_checklist or mapping.visits.adds_up:
        return mapping
    found = {
        "its name or age differs from the form's": _strays(mapping, options),
        "the word is answered both ways": _answered_both_ways(mapping, options),
    }
    for reason, rows in found.items():
        if len(rows):
            skipped = np.zeros(len(mapping.table), bool)
            skipped[rows] = True
            of_row = np.where(skipped, NO_VISIT, mapping.visits.of_row)
            visits = replace(mapping.visits, of_row=of_row)
            reasons = mapping.skipped_rows | {reason: skipped}
            mapping = replace(mapping, visits=visits, skipped_rows=reasons)
    return mapping


def _strays(mapping: Mapping, options: ReadingOptions) -> Ints:
    """A mistyped or missing name or age makes a visit of one row, and leaves a hole in another."""
    items = len(mapping.words.items)
    item = mapping.words.item_of_row
    visit = mapping.visits.of_row
    is_read = (item >= 0) & (visit >= 0)
    sizes = np.bincount(visit[is_read], minlength=len(mapping.visits))
    has_holes = (sizes >= max(NEARLY_ALL * items, FEWEST_WORDS)) & (sizes < items)
    is_small = sizes <= STRAY_ROWS
    if not has_holes.any() or not is_small.any() or _lists_only_ticks(mapping):
        return np.zeros(0, int)
    always = np.bincount(item[is_read & has_holes[visit]], minlength=items) >= has_holes.sum()
    rows = np.flatnonzero(is_read & is_small[visit] & ~always[item])
    if len(rows) and not options.skips_unclear:
        raise Question(
            f"{mapping.table.at(rows[0])}: the name, age or date differs from that of the form "
            "that lacks this word. If that is a slip, mend it.",
            [leave_out("such rows")],
        )
    return rows


def _lists_only_ticks(mapping: Mapping) -> bool:
    meanings = mapping.coding.meanings
    texts = mapping.table.all_texts(mapping.answer_columns)
    return all(meanings.get(text) != Answer.NOT_SAID for text in texts)


def _answered_both_ways(mapping: Mapping, options: ReadingOptions) -> Ints:
    """Two names for one word are no contradiction, nor is one heading such as `people`."""
    entries = read_entries(mapping)
    keys = entries.visit.astype(np.int64) * len(mapping.words.items) + entries.item
    if (np.diff(keys) > 0).all():
        return np.zeros(0, int)
    is_word = mapping.words.positions[entries.item] >= 0
    denied = np.flatnonzero((entries.answer == Answer.NOT_SAID) & is_word)
    denied = denied[np.isin(keys[denied], keys[says(entries.answer)])]
    is_written = mapping.table.body.cells[entries.row[denied]][:, mapping.answer_columns].any()
    if not is_written and len(np.unique(entries.item[denied])) < 2:
        return np.zeros(0, int)
    if not options.skips_unclear:
        raise _which_form(mapping, entries, keys == keys[denied[0]])
    return entries.row[np.isin(keys, keys[denied])]


def _which_form(mapping: Mapping, entries: Entries, same_word: Bools) -> Question:
    table = mapping.table
    rows = entries.row[same_word]
    word = mapping.words.items[entries.item[same_word][0]].written
    read = mapping.roles.used
    differ = (table.body.cells[rows] != table.body.cells[rows[0]]).any(axis=0)
    names = mapping.roles.columns("child")
    choices = [
        Choice("id_column", table.listed([*names, one]), f"{table.quoted(one)} tells them apart")
        for one in np.flatnonzero(differ).tolist()
        if one not in read and not table.counts_up(one)
    ]
    return Question(
        f"{table.at(rows[-1])}: {word!r} is both said and not said at one visit. If these are two "
        "children or two forms, give each its own name or date.",
        [*choices, leave_out("the words that are answered both ways")],
    )
