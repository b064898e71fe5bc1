"""Words down the rows and one column a form, turned so that a row is a form."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lextui.children.ages import parse_age, parse_date, parse_number
from lextui.errors import Choice, LextuiError, Question
from lextui.importing.known import known_among
from lextui.importing.options import ReadingOptions
from lextui.importing.runs import from_above
from lextui.importing.table import Table
from lextui.importing.top_rows import HEADER_WITHIN, may_be_word, words_at_top
from lextui.importing.vocabulary import aspect_in, is_answer, looks_like, roles_of
from lextui.tables.sheet import Sheet

HEADING = "heading"
"""What options call a row of names, ages or dates that has no title of its own."""
YOUNGEST_TODDLER = 8
OLDEST_TODDLER = 48
# Answers that are not known are still a few texts that repeat.
MOST_ANSWER_TEXTS = 5
_WHO = {"child", "id", "form_id"}
_WHEN = {"age", "date", "born"}
_ABOUT_A_FORM = _WHO | _WHEN | {"visit", "sex", "study", "completed"}
# `child` alone is a word too.
_CHILD = "child id"


class _Headings(NamedTuple):
    """A row above the words that says something about each form."""

    line: int
    label: str
    texts: list[str]

    @property
    def roles(self) -> set[str]:
        return roles_of(self.label).keys() & _ABOUT_A_FORM

    @property
    def are_aspects(self) -> bool:
        """Whether each form has two columns, for understanding and for saying."""
        aspects = list(map(aspect_in, self.texts))
        pair = aspects[:2]
        return set(pair) == {"says", "understands"} and aspects == pair * (len(aspects) // 2)


def is_across(sheet: Sheet, table: Table, options: ReadingOptions) -> bool:
    """Whether the columns beside the words are forms, and not what a long table has there."""
    for column in table.titled("child", "form_id", "first_said", "status", *_WHEN):
        if column != table.word_column and not _is_time(table.titles[column]):
            return False
    forms = _form_columns(table, options)
    if not any(map(table.sample, forms)):
        return False
    rows = _rows_of_headings(sheet, table, forms)
    titles = [table.titles[column] for column in forms]
    if any(map(aspect_in, titles)):
        return len(forms) > 2 and len(rows) > 1 and any(row.are_aspects for row in rows)
    return len(forms) > 1 or any(row.roles for row in rows) or _is_time(titles[0])


def _is_time(heading: str) -> bool:
    """Whether a heading is a date, or an age with its unit."""
    is_number = not np.isnan(parse_number(heading))
    return not is_number and (parse_age(_bare(heading)) > 0 or parse_date(heading) is not None)


def _bare(heading: str) -> str:
    """`18 months`, from `Age 18 months`."""
    title, _, rest = heading.partition(" ")
    return rest if rest and "age" in roles_of(title) else heading


def _form_columns(table: Table, options: ReadingOptions) -> list[int]:
    """The columns of answers whose titles could be names, times, or `says`."""
    # The option may name a row instead, which will be a column once the table is turned.
    ignored = options.ignore.split(",") if options.ignore else []
    return [
        column
        for column in table.columns
        if column != table.word_column and table.titles[column] not in ignored
        if _may_be_heading(table, column)
        if table.holds_answers(column) or _holds_codes(table, column)
    ]


def _may_be_heading(table: Table, column: int) -> bool:
    title = table.titles[column]
    if not title:
        # The second column under a merged name has no title, but is not empty.
        return column > 1 and bool(table.titles[column - 1] and table.sample(column))
    is_other = table.roles(column) or looks_like("denial", title) or looks_like("summary", title)
    return not is_other or _is_time(title) or bool(aspect_in(title))


def _holds_codes(table: Table, column: int) -> bool:
    """Whether a column shares a few unknown answers with another."""
    texts = table.sampled_texts[column]
    others = (table.sampled_texts[other] for other in table.columns if other != column)
    return len(texts) <= MOST_ANSWER_TEXTS and any(texts & other for other in others)


def _rows_of_headings(sheet: Sheet, table: Table, forms: list[int]) -> list[_Headings]:
    words = words_at_top(sheet)
    rows = []
    for row, line in enumerate(sheet.lines[:HEADER_WITHIN].tolist()):
        texts = sheet.row(row)
        headings = _Headings(line, texts[table.word_column], [texts[column] for column in forms])
        if line > table.header_line and headings.label in words and may_be_word(headings.label):
            break
        if line == table.header_line or _is_about_forms(headings):
            rows.append(headings)
    return rows


def _is_about_forms(row: _Headings) -> bool:
    """A name may stand over several columns, but a title over the whole sheet is no name."""
    filled = list(filter(None, row.texts))
    if row.label and "word" not in roles_of(row.label):
        is_word = all(map(is_answer, filled)) and bool(known_among([row.label]))
        return bool(row.roles and filled) and not is_word
    return len(filled) > 1 and (row.are_aspects or not all(map(is_answer, filled)))


def turned(sheet: Sheet, table: Table, options: ReadingOptions) -> Table:
    """Each column of answers as a row. The rows above the words become its last columns."""
    forms = _form_columns(table, options)
    if not forms:
        raise LextuiError(f"{table.name} has no titled column of answers beside its words.")
    rows = _rows_of_headings(sheet, table, forms)
    word_rows = table.body.rows(~np.isin(table.body.lines, [row.line for row in rows]))
    words = word_rows.column(table.word_column)
    cells = np.ascontiguousarray(word_rows.cells[:, forms].T)
    widths = np.full(len(forms), len(words))
    body = Sheet(table.name, sheet.texts, cells, np.array(forms) + 1, widths)
    across = Table("across", words, body, table.header_line, [[""] * len(words)])
    aspects = next((row for row in rows if row.are_aspects and len(rows) > 1), None)
    if aspects:
        across = _in_pairs(across, aspects)
        rows = [row._replace(texts=row.texts[::2]) for row in rows if row is not aspects]
    # The rows whose role is plain go first, since they leave the others less to be.
    for row in sorted(rows, key=lambda row: (not row.roles, _role_of(row.texts) is None)):
        across = _with_headings(across, row, options)
    if len(rows) > 1:
        across = _with_merged_names(across)
    return replace(across, one_child=_CHILD not in across.other_titles[0])


def _in_pairs(table: Table, aspects: _Headings) -> Table:
    """Every two rows as one, with two columns a word."""
    cells = np.stack([table.body.cells[::2], table.body.cells[1::2]], axis=2)
    pair = list(map(aspect_in, aspects.texts[:2]))
    titles = [f"{word} [{aspect}]" if word else "" for word in table.titles for aspect in pair]
    body = table.body.rows(slice(None, None, 2))
    body = replace(body, cells=cells.reshape(len(cells), -1), widths=2 * body.widths)
    return replace(table, titles=titles, other_titles=[[""] * len(titles)], body=body)


def _with_headings(table: Table, row: _Headings, options: ReadingOptions) -> Table:
    """With a column for a row of headings, whose role is in its second title."""
    if row.roles:
        role = _CHILD if row.roles & _WHO else row.label
        title = role
    else:
        role = _role_of(row.texts) or _role_of_numbers(table, options)
        title = role if HEADING in table.titles else HEADING
    table = table.with_column(title, list(map(_bare, row.texts)))
    return replace(table, other_titles=[[*table.other_titles[0][:-1], role]])


def _with_merged_names(table: Table) -> Table:
    """Over a row of ages, a name that is written once stands for the columns after it."""
    cells = table.body.cells.copy()
    for column, role in enumerate(table.other_titles[0]):
        if role == _CHILD:
            cells[:, column] = from_above(cells[:, column])
    return replace(table, body=replace(table.body, cells=cells))


def _role_of(texts: list[str]) -> str | None:
    """A title for a row of headings. None for numbers that could be ages or children."""
    headings = list(filter(None, texts))
    if all(YOUNGEST_TODDLER <= parse_number(one) <= OLDEST_TODDLER for one in headings):
        return None
    if all(map(_is_time, headings)):
        return "date" if all(map(parse_date, headings)) else "age"
    return "visit" if all(looks_like("visit", one) for one in headings) else _CHILD


def _role_of_numbers(table: Table, options: ReadingOptions) -> str:
    roles = table.other_titles[0]
    if options.age_column == HEADING or _CHILD in roles:
        return "age"
    if options.id_column == HEADING or any("age" in roles_of(role) for role in roles):
        return _CHILD
    raise Question(
        f"The numbers over the columns of {table.name} could be ages or children.",
        [
            Choice("age_column", HEADING, "one child's ages in months"),
            Choice("id_column", HEADING, "children's numbers"),
        ],
    )
