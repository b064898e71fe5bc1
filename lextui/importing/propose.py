"""Guessing: from a sheet to a mapping, or to the question that stands in its way."""

from dataclasses import dataclass, field

from lextui.errors import LextuiError
from lextui.importing.blank_forms import without_blank_forms
from lextui.importing.cells import AnswerCells
from lextui.importing.coding import propose_coding
from lextui.importing.diaries import as_diary_or_visits
from lextui.importing.downloads import as_stated
from lextui.importing.gaps import fill_gaps
from lextui.importing.header import find_table
from lextui.importing.mapping import Coding, Mapping, Outline, Roles, Times, Words
from lextui.importing.misplaced import without_misplaced_rows
from lextui.importing.options import ReadingOptions
from lextui.importing.roles import propose_roles
from lextui.importing.table import Table
from lextui.importing.times import propose_times
from lextui.importing.unread_rows import without_unread_rows
from lextui.importing.visits import propose_visits
from lextui.importing.word_columns import propose_word_columns
from lextui.importing.word_rows import propose_word_rows
from lextui.tables.sheet import Sheet


@dataclass(eq=False)
class Draft:
    """The parts that stood before an error came, for a preview."""

    sheet: Sheet
    table: Table | None = None
    words: Words | None = None
    roles: Roles = field(default_factory=Roles)
    times: Times = field(default_factory=Times)

    @property
    def answer_columns(self) -> list[int]:
        """None until the words are found."""
        if self.table is None or self.words is None:
            return []
        return Outline(self.table, self.words, self.roles, self.times).answer_columns


@dataclass(frozen=True, eq=False)
class Proposal:
    """What came of one sheet under one set of options."""

    options: ReadingOptions
    draft: Draft
    outcome: Mapping | LextuiError


def propose(sheet: Sheet, options: ReadingOptions, default_name: str) -> Proposal:
    """Each step adds a part, or raises a `Question` if a rival reading would do as well.

    `default_name` is the child's, where the sheet names none.
    """
    draft = Draft(sheet)
    try:
        outline = _outline(draft, options)
        return Proposal(options, draft, _mapping(outline, options, default_name))
    except LextuiError as error:
        return Proposal(options, draft, error)


def _outline(draft: Draft, options: ReadingOptions) -> Outline:
    draft.table = find_table(draft.sheet, options)
    table, stated, notes = as_stated(draft.table, options)
    draft.table = table
    # Which columns are words must be known before the others get roles, and which rows after.
    if table.is_wide:
        words = draft.words = propose_word_columns(table, stated)
        draft.roles = propose_roles(table, [*words.columns, *words.understanding], options)
    else:
        draft.roles = propose_roles(table, [table.word_column], options)
        words = draft.words = propose_word_rows(table, draft.roles, stated)
    draft.times = propose_times(table, draft.roles, options)
    outline = Outline(table, words, draft.roles, draft.times, notes=notes)
    return fill_gaps(without_unread_rows(outline, options), options)


def _mapping(outline: Outline, options: ReadingOptions, default_name: str) -> Mapping:
    visits = propose_visits(outline, options, default_name)
    visits = as_diary_or_visits(outline, visits, options)
    coding = Coding()
    if outline.answer_columns:
        cells = AnswerCells.of(outline, visits)
        coding = propose_coding(cells, options)
        visits = without_blank_forms(cells, coding, options)
    mapping = Mapping(**vars(outline), visits=visits, coding=coding)
    return without_misplaced_rows(mapping, options)
