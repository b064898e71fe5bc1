"""Step 8: a word that one visit answers both ways is a sign of two forms under one name."""

import numpy as np

from lextui.arrays import Ints
from lextui.children.answers import Answer, says
from lextui.errors import Question
from lextui.importing.answers import read_entries
from lextui.importing.mapping import Mapping
from lextui.importing.options import ReadingOptions, leave_out


def check_repeats(mapping: Mapping, options: ReadingOptions) -> Mapping:
    """Two names for one word, or an empty cell beside a tick, do not contradict each other."""
    assert mapping.words
    table = mapping.table
    if table.is_wide or not mapping.answer_columns:
        return mapping
    row, visit, item, answer = read_entries(mapping)
    is_word = mapping.words.positions[item] >= 0
    is_written = table.body.cells[:, mapping.answer_columns].any(axis=1)[row]
    yes = np.flatnonzero(says(answer) & is_word)
    no = np.flatnonzero((answer == Answer.NOT_SAID) & is_written & is_word)

    def keys(entries: slice | Ints) -> Ints:
        assert mapping.words
        return visit[entries].astype(np.int64) * len(mapping.words.items) + item[entries]

    denied = no[np.isin(keys(no), keys(yes))]
    if not len(denied):
        return mapping
    if not options.skips_unclear:
        word = mapping.words.items[item[denied[0]]].written
        raise Question(
            f"{table.name}, {table.place(row[denied[0]])}: {word!r} is both said and not said at "
            "one visit. If these are two children or two forms, name the column that tells them "
            "apart with --id-column.",
            [leave_out("the words that are answered both ways")],
        )
    both_ways = np.zeros(len(table.body.cells), bool)
    both_ways[row[np.isin(keys(slice(None)), keys(denied))]] = True
    assert mapping.visits
    visits = mapping.visits.without_rows(both_ways)
    skipped = mapping.skipped_rows | {"the word is answered both ways": both_ways}
    return mapping.updated(visits=visits, skipped_rows=skipped)
