"""The rows that are not read: headings, sums, and those that are damaged."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Bools
from lextui.errors import Question
from lextui.importing.mapping import NO_ITEM, NO_WORD_IN_ROW, Outline, Reasons
from lextui.importing.options import ReadingOptions, leave_out
from lextui.importing.runs import filled_rows
from lextui.importing.table import Table
from lextui.importing.vocabulary import aspect_in, kind_of, looks_like

# A row of sums has its label in one of the first columns.
LABEL_COLUMNS = 3
# Some programs, and people with a few words, leave out the empty cells at the end of a row.
# One short row is damage among this many rows, or among whole forms.
FEWEST_ROWS_TO_TELL = 3
_TOO_LONG = "more cells than the header has"


def without_unread_rows(outline: Outline, options: ReadingOptions) -> Outline:
    """A form that is left out is only listed. A word that is left out would change a count."""
    if outline.table.is_wide:
        skipped = {
            _TOO_LONG: _overflowing(outline),
            "the row is cut short": _cut_short(outline),
            "it sums up the other rows": _sums(outline),
        }
    elif outline.table.layout == "list":
        skipped = {}
    else:
        skipped = {NO_WORD_IN_ROW: _wordless(outline)}
        skipped |= _shifted(outline, options) | _noted_as_understood(outline, options)
    return replace(outline, skipped_rows=skipped)


def _titled_width(table: Table) -> int:
    titled = [column for column in table.columns if table.titles[column]]
    return titled[-1] + 1 if table.header_line and titled else len(table.titles)


def _overflowing(outline: Outline) -> Bools:
    used = [*outline.answer_columns, *outline.roles.used]
    width = max(_titled_width(outline.table), max(used) + 1)
    return filled_rows(outline.table.body.cells[:, width:])


def _cut_short(outline: Outline) -> Bools:
    table = outline.table
    short: Bools = table.body.widths <= max(outline.answer_columns)
    others_are_whole = (table.body.widths[~short] >= _titled_width(table)).all()
    can_tell = len(table) >= FEWEST_ROWS_TO_TELL or (len(table) > 1 and outline.words.names.form)
    return short if short.sum() == 1 and others_are_whole and can_tell else np.zeros_like(short)


def _sums(outline: Outline) -> Bools:
    table = outline.table
    before_words = range(min(*outline.answer_columns, LABEL_COLUMNS))
    labels = table.body.cells[:, [*before_words, *outline.roles.columns("child")]]
    is_label = table.body.translate(labels, _is_summary, bool)
    found: Bools = is_label.any(axis=1)
    is_named = filled_rows(labels)
    if len(table) >= FEWEST_ROWS_TO_TELL and is_named[:-1].all() and not is_named[-1]:
        found[-1] = _last_row_counts_ticks(outline)
    return found


def _is_summary(text: str) -> bool:
    return not text.isdecimal() and looks_like("summary", text)


def _last_row_counts_ticks(outline: Outline) -> bool:
    body = outline.table.body
    cells = body.columns(outline.answer_columns)
    ticks = body.translate(cells[:-1], lambda one: kind_of(one) in ("tick", "says", "cross"), bool)
    stated = [body.texts[cell] or "0" for cell in cells[-1].tolist()]
    return stated == [str(total) for total in ticks.sum(axis=0).tolist()]


def _wordless(outline: Outline) -> Bools:
    """A row with a name and no word stays: it may be a child who says none."""
    cells = outline.table.body.cells
    is_named = cells[:, outline.roles.columns("child")].any(axis=1)
    has_text = cells[:, outline.table.word_column] > 0
    found: Bools = (outline.words.item_of_row == NO_ITEM) & (has_text | ~is_named)
    return found


def _shifted(outline: Outline, options: ReadingOptions) -> Reasons:
    """A comma too many moves the rest of a row into the wrong columns."""
    table = outline.table
    rows = _overflowing(outline)
    if rows.any():
        rows &= table.body.widths > table.body.widths.min()
    extra = f"{_titled_width(table) + 1}-{len(table.titles)}"
    if not rows.any() or extra in (options.ignore or "").split(","):
        return {}
    if not options.skips_unclear:
        raise Question(
            f"{table.at(rows.argmax())}: there are {_TOO_LONG}.",
            [options.also("ignore", extra, "the last cells are notes"), leave_out("such rows")],
        )
    return {_TOO_LONG: rows}


def _noted_as_understood(outline: Outline, options: ReadingOptions) -> Reasons:
    """Where every word counts as said, a note may say that one is only understood."""
    table = outline.table
    if outline.answer_columns:
        return {}
    read = {*outline.roles.used, *table.spoken_for(options)}
    notes = [column for column in table.columns if column not in read]
    cells = table.body.cells[:, notes]
    noted = table.body.translate(cells, lambda text: aspect_in(text) == "understands", bool)
    rows = noted.any(axis=1)
    if rows.any() and not options.skips_unclear:
        column = notes[noted.any(axis=0).argmax()]
        raise Question(
            f"{table.at(rows.argmax())}: a note says that the word is understood.",
            [
                leave_out("the words with such a note"),
                options.also("ignore", table.title(column), "every word is said"),
            ],
        )
    return {"a note says that it is only understood": rows}
