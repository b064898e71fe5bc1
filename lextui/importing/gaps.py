"""What an empty cell means in the columns that say whose visit a row is, and when."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.errors import Question
from lextui.importing import times as timing
from lextui.importing.codes import codes_given
from lextui.importing.mapping import Mapping
from lextui.importing.options import ReadingOptions, leave_out
from lextui.importing.vocabulary import is_one_of, kind_of
from lextui.tables.sheet import Sheet

# So many dated words in the order of their dates were written down as they came.
FEWEST_IN_ORDER = 8
NOT_YET = "not said yet"


def continued(cells: Ints, rows: Bools) -> Ints:
    """A column in which each of these rows, if empty, has the text of the last filled row above."""
    source = np.where((cells == 0) & rows, 0, np.arange(len(cells), dtype=np.int32))
    return cells[np.maximum.accumulate(source)]


def _is_repeated(cells: Ints) -> bool:
    """Whether a text is written again in the next row, as it is by those who leave no gaps."""
    return bool(((cells[1:] == cells[:-1]) & (cells[1:] > 0)).any())


def _between_equals(cells: Ints) -> Bools:
    every = np.ones(len(cells), bool)
    equal: Bools = continued(cells, every) == continued(cells[::-1], every)[::-1]
    return equal


def fill_gaps(mapping: Mapping, options: ReadingOptions) -> Mapping:
    """Step 5: a name or an age that is written once stands for the rows below it."""
    table = mapping.table
    body = table.body
    skipped = _unread_rows(mapping)
    unread = np.logical_or.reduce(list(skipped.values()))
    names = mapping.roles.get("child", [])
    about_child = [c for role in ("child", "born", "sex") for c in mapping.roles.get(role, [])]
    about_visit = [c for role in ("form_id", "visit") for c in mapping.roles.get(role, [])]
    about_visit += mapping.times.of_visit
    if body.cells[:, about_child + about_visit][~unread].all():
        return mapping.updated(skipped_rows=skipped)
    nameless = ~body.cells[:, names].any(axis=1)
    same_child = nameless if not names else nameless & _continues_child(mapping, nameless)
    if names and not table.is_wide and (lost := nameless & ~same_child & ~unread).any():
        if not options.skips_unclear and "form_id" not in mapping.roles:
            problem = f"{table.name}, {table.place(int(lost.argmax()))}: no child is named."
            raise Question(problem, [leave_out("the rows without a name")])
        if "form_id" not in mapping.roles:
            skipped["no child is named"] = lost
    cells = body.cells.copy()
    for column in about_child:
        cells[:, column] = continued(
            cells[:, column], same_child & (bool(names) or not table.is_wide)
        )
    if not table.is_wide and about_visit:
        timeless = ~body.cells[:, about_visit].any(axis=1)
        same_visit = timeless & _continues_visit(mapping, timeless & ~unread, same_child, options)
        for column in about_visit:
            cells[:, column] = continued(cells[:, column], same_visit)
        if not mapping.answer_columns and not same_visit.any() and _is_checklist(mapping, options):
            skipped[NOT_YET] = timeless
    filled = replace(table, body=replace(body, cells=cells))
    notes = ["An empty name, age or date continues the row above."]
    changed = (cells != body.cells).any()
    return mapping.updated(*(notes if changed else []), table=filled, skipped_rows=skipped)


def _unread_rows(mapping: Mapping) -> dict[str, Bools]:
    """The rows that are damaged, or that sum up the others."""
    assert mapping.words
    table = mapping.table
    body = table.body
    width = (
        max(column for column, title in enumerate(table.titles) if title) + 1
        if table.header_line
        else len(table.titles)
    )
    needed = max(mapping.answer_columns, default=-1)
    short = body.widths <= needed
    # Some programs leave out the empty cells at the end of every row. One short row is damage.
    is_damage = short.sum() == 1 and len(short) > 2 and bool((body.widths[~short] >= width).all())
    faults = {
        "more cells than the header has": body.cells[:, max(width, needed + 1) :].any(axis=1),
        "the row is cut short": short & is_damage,
    }
    if table.is_wide:
        faults["it sums up the other rows"] = _summaries(mapping)
    return faults


def _summaries(mapping: Mapping) -> Bools:
    body = mapping.table.body
    labels = body.cells[:, : max(min(mapping.answer_columns), 1)][:, :3]
    found: Bools = body.translate(labels, lambda text: is_one_of("summary", text), bool).any(axis=1)
    if len(found) > 2 and not labels[-1].any() and labels[:-1].any(axis=1).all():
        found[-1] = _holds_sums(body, mapping.answer_columns)
    return found


def _holds_sums(body: Sheet, columns: list[int]) -> bool:
    cells = body.columns(columns)
    ticks = body.translate(
        cells[:-1], lambda text: kind_of(text) in ("tick", "says", "cross"), bool
    )
    stated = [body.texts[cell] or "0" for cell in cells[-1].tolist()]
    return stated == [str(total) for total in ticks.sum(axis=0).tolist()]


def _continues_child(mapping: Mapping, nameless: Bools) -> Bools:
    """For the rows without a name, whether they are the child's above."""
    table = mapping.table
    names = table.body.cells[:, mapping.roles["child"][-1]]
    if nameless[0] or _is_repeated(names):
        return _between_equals(names) & (not table.is_wide)
    followed = (~nameless[:-1] & nameless[1:]).sum()
    # In a wide table, one missing name among many is a gap, not a habit.
    is_habit = not table.is_wide or (
        2 * followed >= (~nameless).sum() and _ages_rise(mapping, nameless)
    )
    return np.full(len(names), is_habit)


def _when(mapping: Mapping) -> Floats:
    """Each row's age or else its day, or NaN: only their order counts."""
    body = mapping.table.body
    day = timing.days(body, mapping.times.date, mapping.times)
    age = timing.ages(body, mapping.times, np.zeros_like(day), day)
    return age if mapping.times.ages else np.where(day > 0, day, np.nan)


def _ages_rise(mapping: Mapping, nameless: Bools) -> bool:
    return bool((np.diff(_when(mapping))[nameless[1:]] > 0).all())


def _is_checklist(mapping: Mapping, options: ReadingOptions) -> bool:
    """Whether a word without a date is one that is not said yet."""
    told = codes_given(options.coding).get("")
    return told == "no" if told else "first_said" in mapping.roles or not _in_order(mapping)


def _in_order(mapping: Mapping) -> bool:
    """Whether each child's rows begin with a time, and go forward in time."""
    when = _when(mapping)
    names = mapping.table.body.cells[:, mapping.roles.get("child", [])]
    if names.size:
        when = when[
            : np.argmax(
                np.append((names[1:] != names[0]).any(axis=1) & names[1:].any(axis=1), True)
            )
            + 1
        ]
    return not np.isnan(when[0]) and bool((np.diff(when[~np.isnan(when)]) >= 0).all())


def _continues_visit(
    mapping: Mapping, timeless: Bools, same_child: Bools, options: ReadingOptions
) -> Bools:
    """For the rows without a time, whether they have that of the row above."""
    table = mapping.table
    cells = table.body.cells
    names = cells[:, mapping.roles.get("child", [])]
    in_block = same_child | np.append(False, (names[1:] == names[:-1]).all(axis=1))
    if not timeless.any() or not mapping.times.of_visit:
        return in_block
    time = cells[:, mapping.times.of_visit[0]]
    dated = len(time) - int(timeless.sum())
    told = codes_given(options.coding).get("")
    if mapping.answer_columns or (
        names.size and not same_child.any() and not told and "first_said" not in mapping.roles
    ):
        is_habit = not _is_repeated(time) and "first_said" not in mapping.roles
        return in_block & (is_habit | _between_equals(time) | (same_child & bool(names.size)))
    if told:
        return in_block & (told != "no")
    in_order = _in_order(mapping)
    few_gaps = dated >= timeless.sum()
    if "first_said" in mapping.roles:
        is_clear = not (in_order and few_gaps and dated >= FEWEST_IN_ORDER)
    else:
        is_clear = in_order == few_gaps or (in_order and (dated == 1 or bool(names.size)))
    if not is_clear:
        raise Question(
            f"{table.name}, {table.place(int(timeless.argmax()))}: a word has no date or age.",
            [
                options.also("coding", "empty=says", "it came on the day of the word above"),
                options.also("coding", "empty=no", "it is not said yet"),
            ],
        )
    return in_block & (not _is_checklist(mapping, options))
