"""What an empty answer means, and what a form without any tick is."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Floats
from lextui.children.ages import parse_number
from lextui.errors import Question
from lextui.importing.cells import AnswerCells
from lextui.importing.codes import codes_given
from lextui.importing.mapping import Mapping, Visits
from lextui.importing.options import ReadingOptions, leave_out
from lextui.importing.vocabulary import NO_ANSWER, kind_of

# A few written "no"s among many empty cells may be slips, in a file where empty means no.
FEW_NOS = 3
MANY_TIMES = 10
# Before this age in months, many children say no word of a checklist.
FIRST_WORDS_BY = 20
_YES = "says", "understands"


def empty_means(
    cells: AnswerCells, meanings: dict[str, str], options: ReadingOptions
) -> tuple[str, bool]:
    """`no` or `skip`; and whether it is `skip` all the same on the forms that write "no" out.

    An adaptive test writes "no" out and leaves most words empty. On a checklist that is only
    ticked, the empty words are the ones not said.
    """
    if given := codes_given(options.coding).get(""):
        return given, False
    if "" not in cells.times or "no" not in meanings.values():
        return "no", False
    nos = cells.count_by_visit(lambda text: meanings.get(text) == "no")
    ticks = cells.count_by_visit(lambda text: meanings.get(text) in _YES)
    empty = cells.count_by_visit(lambda text: not text)
    writes_no = nos > 0
    only_ticks = (ticks > 0) & (empty > 0) & ~writes_no
    mostly_empty = writes_no & (empty > nos + ticks)
    many_nos = nos.sum() > FEW_NOS and MANY_TIMES * nos.sum() >= ticks.sum()
    is_adaptive = many_nos and 2 * mostly_empty.sum() > (writes_no | only_ticks).sum()
    if is_adaptive and ticks[only_ticks].max(initial=0) <= (nos + ticks)[writes_no].max():
        return "skip", False
    few_nos = (nos <= FEW_NOS) | (MANY_TIMES * nos < ticks)
    doubtful = mostly_empty & few_nos & (empty > FEW_NOS * nos)
    if is_adaptive or doubtful.any():
        assert cells.mapping.visits
        table = cells.mapping.table
        visit = (only_ticks if is_adaptive else doubtful).argmax()
        raise Question(
            f'{table.name}, {table.place(cells.mapping.visits.first_row[visit])}: "no" is written '
            "for some words, so it is not clear what the empty cells mean.",
            [
                options.also("coding", "empty=no", "the child does not say the word"),
                options.also("coding", "empty=skip", "the word was not asked"),
            ],
        )
    return ("no", bool((writes_no & (empty > 0)).any())) if only_ticks.any() else ("skip", False)


def stated_totals(mapping: Mapping) -> Floats:
    """The number of words that the file itself gives for each visit, or NaN."""
    assert mapping.visits
    body = mapping.table.body
    column = mapping.column("total")
    if column is None:
        return np.full(len(mapping.visits.age), np.nan)
    totals: Floats = body.translate(
        body.cells[mapping.visits.first_row, column], parse_number, float
    )
    return totals


def empty_forms(
    mapping: Mapping, cells: AnswerCells, meanings: dict[str, str], options: ReadingOptions
) -> Visits:
    """The visits, with a fault for each form that nobody filled in.

    Where "no" is an empty cell, such a form looks like that of a child who says nothing.
    """
    assert mapping.visits
    visits = mapping.visits
    silent = (cells.count_by_visit(lambda text: meanings[text] in _YES) == 0) & visits.usable
    if not silent.any():
        return visits
    totals = stated_totals(mapping)
    faults = {"it has a total, but no word is ticked": silent & (totals > 0)}
    written = cells.count_by_visit(lambda text: kind_of(text) not in NO_ANSWER)
    means_no = cells.count_by_visit(lambda text: meanings[text] == "no") > 0
    is_confirmed = (
        (totals == 0) | ("completed" in mapping.roles) | ("" in codes_given(options.coding))
    )
    is_wordless = mapping.table.layout == "list"
    blank = silent & (written == 0) & (means_no | is_wordless) & ~is_confirmed & ~(totals > 0)
    first_words = np.full(len(visits.ids), np.inf)
    spoke = ~silent & visits.usable
    np.fmin.at(first_words, visits.child[spoke], visits.age[spoke])
    after_words = visits.age > first_words[visits.child]
    unclear = blank & ~after_words & ~(visits.age < FIRST_WORDS_BY)
    if unclear.any() and not options.skips_unclear:
        place = mapping.table.place(visits.first_row[unclear.argmax()])
        raise Question(
            f"{mapping.table.name}, {place}: nothing is ticked, so the form may be blank.",
            [
                leave_out("the blank forms"),
                options.also("coding", "empty=no", "the child says none of the words"),
            ],
        )
    faults["the form is blank"] = blank & (after_words | unclear)
    return replace(visits, faults=visits.faults | faults)
