"""Guessing: from a sheet to a mapping, or to the question that stands in its way."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from lextui.errors import LextuiError
from lextui.importing.coding import propose_coding
from lextui.importing.gaps import fill_gaps
from lextui.importing.layout import find_table
from lextui.importing.mapping import Mapping
from lextui.importing.options import ReadingOptions
from lextui.importing.repeats import check_repeats
from lextui.importing.roles import propose_roles
from lextui.importing.times import propose_times
from lextui.importing.visits import propose_visits
from lextui.importing.word_columns import propose_word_columns
from lextui.importing.word_rows import propose_word_rows
from lextui.tables.sheet import Sheet

Step = Callable[[Mapping, ReadingOptions], Mapping]


@dataclass(frozen=True, eq=False)
class Proposal:
    """As much of the mapping as stands. It is whole if there is no error."""

    sheet: Sheet
    mapping: Mapping | None
    error: LextuiError | None = None


def propose(sheet: Sheet, options: ReadingOptions, default_name: str) -> Proposal:
    """Each step adds a part, or raises a `Question` if a rival reading would do as well.

    `default_name` is the child's, where the sheet names none.
    """
    mapping = None
    try:
        mapping = Mapping(find_table(sheet, options))
        # Which columns are words must be known before the others get roles, and which rows after.
        words_and_roles: list[Step] = (
            [propose_word_columns, propose_roles]
            if mapping.table.is_wide
            else [propose_roles, propose_word_rows]
        )
        visits = partial(propose_visits, default_name=default_name)
        rest: list[Step] = [propose_times, fill_gaps, visits, propose_coding, check_repeats]
        for step in (*words_and_roles, *rest):
            mapping = step(mapping, options)
    except LextuiError as error:
        return Proposal(sheet, mapping, error)
    return Proposal(sheet, mapping)
