"""What an empty cell means in the columns that say whose visit a row is, and when."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.errors import Question
from lextui.importing.mapping import NOT_YET, Outline
from lextui.importing.options import ReadingOptions, leave_out
from lextui.importing.row_times import moments
from lextui.importing.runs import (
    filled_rows,
    from_above,
    from_below,
    is_in_blocks,
    repeats_above,
    starts_of_runs,
)
from lextui.importing.undated import Undated, undated_words
from lextui.importing.vocabulary import kind_of

# In a wide table one missing name is a gap, and this many may be a habit.
FEWEST_OF_A_HABIT = 2
_CONTINUED = "An empty name, age or date continues the row above."


def fill_gaps(outline: Outline, options: ReadingOptions) -> Outline:
    """A name or an age that is written once stands for the rows below it."""
    names = outline.roles.columns("child")
    has_names = filled_rows(outline.table.body.cells[:, names])
    if names and not has_names.all():
        outline = _with_names(outline, has_names, options)
    if outline.table.is_wide:
        return outline
    if not names:
        outline = _continued(outline, outline.roles.columns("born", "sex"), ~has_names)
    for label in outline.roles.columns("form_id", "visit"):
        outline = _continued(outline, [label], _in_visit_above(outline, [label]))
    return _with_times(outline, has_names, options) if outline.times.of_visit else outline


def _continued(outline: Outline, columns: list[int], rows: Bools) -> Outline:
    """With the empty cells of these rows and columns filled from above."""
    body = outline.table.body
    written = body.cells[:, columns]
    if not (rows[:, None] & (written == 0)).any():
        return outline
    cells = body.cells.copy()
    for column in columns:
        cells[:, column] = from_above(cells[:, column], stops=~rows)
    table = replace(outline.table, body=replace(body, cells=cells))
    is_changed = (cells[:, columns] != written).any()
    return replace(
        outline, table=table, notes=(*outline.notes, _CONTINUED) if is_changed else outline.notes
    )


def _skipping(outline: Outline, reason: str, rows: Bools) -> Outline:
    return replace(outline, skipped_rows=outline.skipped_rows | {reason: rows})


def _with_names(outline: Outline, has_names: Bools, options: ReadingOptions) -> Outline:
    table = outline.table
    names = table.body.cells[:, outline.roles["child"][-1]]
    if table.is_wide:
        same_child = ~has_names & _are_later_visits(outline, names)
    elif _is_written_once(names, ~outline.unread):
        same_child = ~has_names & (from_above(names) > 0)
    else:
        same_child = ~has_names & _between_equals(names) & is_in_blocks(names)
    outline = _continued(outline, outline.roles.columns("child", "born", "sex"), same_child)
    lost = ~has_names & ~same_child & ~outline.unread
    # A form without a name is a child of its own, but a word without one could be anybody's.
    if table.is_wide or table.layout == "list" or "form_id" in outline.roles or not lost.any():
        return outline
    if not options.skips_unclear:
        problem = f"{table.at(lost.argmax())}: no child is named."
        raise Question(problem, [leave_out("the rows without a name")])
    return _skipping(outline, "no child is named", lost)


def _is_written_once(cells: Ints, rows: Bools) -> bool:
    """Whether the writer leaves a name out while it holds. Children who take turns do not."""
    filled = cells[cells > 0]
    is_sparse = 2 * len(filled) <= rows.sum()
    never_returns = len(np.unique(filled)) == len(filled)
    return not repeats_above(cells).any() and bool(is_sparse or never_returns)


def _between_equals(cells: Ints, stops: Bools | None = None) -> Bools:
    above = from_above(cells, stops)
    found: Bools = (above > 0) & (above == from_below(cells, stops))
    return found


def _are_later_visits(outline: Outline, names: Ints) -> bool:
    """Whether most names of a wide table are followed by nameless rows, each at a later time."""
    nameless = names == 0
    if nameless[0] or nameless.sum() < FEWEST_OF_A_HABIT or repeats_above(names).any():
        return False
    followed = (~nameless[:-1] & nameless[1:]).sum()
    when = moments(outline.table.body, outline.times)
    return bool(2 * followed >= (~nameless).sum() and (np.diff(when)[nameless[1:]] > 0).all())


def _holders(outline: Outline) -> list[int]:
    """The columns that name the child, and those that label the form in every row."""
    cells = outline.table.body.cells
    labels = [one for one in outline.roles.columns("form_id", "visit") if cells[:, one].all()]
    return [*outline.roles.columns("child"), *labels]


def _in_visit_above(outline: Outline, columns: list[int]) -> Bools:
    """The rows that are empty in these columns, and belong to the visit above them."""
    table = outline.table
    cells = table.body.cells[:, columns]
    empty = ~filled_rows(cells)
    if not empty.any():
        return empty
    written = cells[:, cells.any(axis=0).argmax()]
    holders = _holders(outline)
    starts = starts_of_runs(table.body.cells[:, holders])
    if (repeats_above(written) & ~starts).any():
        return empty & _between_equals(written, starts)
    # In a table that is sorted by word, the visits take turns, and the row above is another's.
    never_returns = table.groups([*holders, *columns]) > (~empty).sum()
    is_habit = never_returns or empty.mean() >= 1 / 2
    continued: Bools = empty & ~starts & is_habit
    return continued


def _with_times(outline: Outline, has_names: Bools, options: ReadingOptions) -> Outline:
    columns = outline.times.of_visit
    if outline.is_checklist and "first_said" not in outline.roles:
        return _continued(outline, columns, _in_visit_above(outline, columns))
    body = outline.table.body
    is_time = body.translate(body.cells[:, columns], _may_be_time, bool)
    undated = ~is_time.any(axis=1)
    if not (undated & ~outline.unread).any():
        return outline
    starts = starts_of_runs(body.cells[:, _holders(outline)])
    if "first_said" not in outline.roles:
        # A child without any time is not a diary's gap, but a form without an age.
        dated = (~undated).astype(np.int8)
        undated &= from_above(dated, starts) + from_below(dated, starts) > 0
    meaning = undated_words(outline, undated, starts, has_names, options)
    if meaning is Undated.NOT_SAID:
        return _skipping(outline, NOT_YET, undated)
    if meaning is Undated.AS_ABOVE:
        return _continued(outline, columns, undated & ~starts)
    return outline


def _may_be_time(text: str) -> bool:
    """A dash, or "not yet", in place of a date is an empty cell."""
    return kind_of(text) not in ("blank", "missing", "no") or text.isdecimal()
