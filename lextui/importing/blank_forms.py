"""Forms without any tick. Where "no" is an empty cell, a blank one looks like a silent child's."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Bools, Floats
from lextui.children.ages import parse_number
from lextui.children.answers import Answer
from lextui.errors import Question
from lextui.importing.cells import AnswerCells
from lextui.importing.codes import codes_given
from lextui.importing.mapping import Coding, Outline, Visits
from lextui.importing.options import ReadingOptions, leave_out
from lextui.importing.vocabulary import NO_ANSWER, kind_of

# Before this age in months, many children say no word of a checklist.
FIRST_WORDS_BY = 20


def stated_totals(outline: Outline, visits: Visits) -> Floats:
    """The number of words that the file itself gives for each visit, or NaN."""
    body = outline.table.body
    column = outline.roles.first("total")
    if column is None:
        return np.full(len(visits), np.nan)
    totals: Floats = body.translate(body.cells[visits.first_row, column], parse_number, float)
    return totals


def without_blank_forms(cells: AnswerCells, coding: Coding, options: ReadingOptions) -> Visits:
    """The visits, with a fault for each form that nobody filled in."""
    visits = cells.visits
    yes = [text for text, answer in coding.meanings.items() if answer >= Answer.UNDERSTANDS]
    silent = (cells.count_by_visit(yes) == 0) & visits.usable
    if visits.adds_up or not silent.any():
        return visits
    totals = stated_totals(cells.outline, visits)
    blank = silent & np.isnan(totals) & _is_untouched(cells, coding)
    if "" in codes_given(options.coding):
        blank[:] = False
    first_words = np.full(len(visits.ids), np.inf)
    spoke = ~silent & visits.usable
    np.fmin.at(first_words, visits.child[spoke], visits.age[spoke])
    after_words = visits.age > first_words[visits.child]
    unclear = blank & ~after_words & ~_may_say_nothing(cells)
    if unclear.any() and not options.skips_unclear:
        raise _blank_or_silent(cells, unclear, options)
    faults = {
        "it has a total, but no word is ticked": silent & (totals > 0),
        "the form is blank": (blank & after_words) | unclear,
    }
    return replace(visits, faults=visits.faults | faults)


def _is_untouched(cells: AnswerCells, coding: Coding) -> Bools:
    """The visits that would count as all "no", though nothing in the file says so."""
    outline = cells.outline
    if outline.table.layout == "list":
        untouched = np.ones(len(cells.visits), bool)
        untouched[cells.visits.of_row[outline.words.item_of_row >= 0]] = False
    else:
        written = [text for text in cells.frequency if kind_of(text) not in NO_ANSWER]
        nos = [text for text, answer in coding.meanings.items() if answer == Answer.NOT_SAID]
        untouched = (cells.count_by_visit(written) == 0) & (cells.count_by_visit(nos) > 0)
    flags = outline.roles.columns("completed", "submitted")
    is_finished = outline.table.body.cells[:, flags][cells.visits.first_row].any(axis=1)
    found: Bools = untouched & ~is_finished
    return found


def _may_say_nothing(cells: AnswerCells) -> Bools:
    """The young may, unless the other forms show that a "no" would have been written out."""
    return (cells.visits.age < FIRST_WORDS_BY) & (not cells.of_kind("no"))


def _blank_or_silent(cells: AnswerCells, unclear: Bools, options: ReadingOptions) -> Question:
    table = cells.outline.table
    silent = options.also("coding", "empty=no", "the child says none of the words")
    if unclear[cells.visits.usable].all():
        return Question(f"Nothing is ticked in {table.name}, so it may be a blank form.", [silent])
    place = table.at(cells.visits.first_row[unclear.argmax()])
    problem = f"{place}: nothing is ticked, so the form may be blank."
    return Question(problem, [leave_out("the blank forms"), silent])
