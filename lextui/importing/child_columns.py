"""Which columns name the child."""

from lextui.errors import Choice, Question
from lextui.importing.mapping import Roles
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table


def child_columns(table: Table, found: Roles, options: ReadingOptions) -> list[int]:
    """The most telling one, unless another column would make two children of one of its names."""
    if options.id_column:
        return table.find_all(options.id_column)
    sure = found.columns("child")
    candidates = [*sure, *(column for column in found.columns("id") if column not in sure)]
    # R and pandas write the names of rows under no title.
    if table.layout == "wide" and not table.titles[0] and table.has_letters(0):
        candidates.append(0)
    if not candidates:
        return []
    first, *others = candidates
    names = [first, *(one for one in found.columns("surname")[:1] if table.splits([first], one))]
    for other in others:
        # A survey tool numbers its responses, which says nothing about whose they are.
        is_response = bool(sure) and other not in sure and table.counts_up(other)
        if not is_response and table.splits(names, other):
            raise _two_names(table, first, other)
    for study in found.columns("study"):
        if study != first and table.splits(names, study):
            raise _two_studies(table, names, study)
    return names


def _two_names(table: Table, first: int, second: int) -> Question:
    return Question(
        f"In {table.name}, the columns {table.quoted(first)} and {table.quoted(second)} could "
        "each name the child.",
        (
            Choice("id_column", table.title(column), f"{table.quoted(column)} names the child")
            for column in (second, first)
        ),
    )


def _two_studies(table: Table, names: list[int], study: int) -> Question:
    return Question(
        f"In {table.name}, the same {table.quoted(names[0])} stands under more than one "
        f"{table.quoted(study)}.",
        [
            Choice("id_column", table.listed([study, *names]), "those are different children"),
            Choice("id_column", table.listed(names), "that is one child"),
        ],
    )
