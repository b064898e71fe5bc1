"""Whose visit each row belongs to, and which visits cannot be used."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.ages import DAYS_A_MONTH
from lextui.importing.mapping import NO_VISIT, Outline, Reasons, Times, Visits
from lextui.importing.naming import children_of, childs_greatest, sexes_of
from lextui.importing.options import ReadingOptions
from lextui.importing.row_times import ages, days
from lextui.importing.vocabulary import NO_ANSWER, is_one_of, kind_of
from lextui.tables.sheet import group_rows

_ABOUT_A_VISIT = "child", "form_id", "visit", "born", "date", "age"


def propose_visits(outline: Outline, options: ReadingOptions, default_name: str) -> Visits:
    """In a wide table each row is a visit. In any other, the rows of one child at one time are."""
    table = outline.table
    times = outline.times
    read = np.flatnonzero(~outline.unread)
    # Rows that are written alike are worked out once.
    alike, firsts = _rows_alike(outline, read)
    rows = table.body if len(firsts) == len(table) else table.body.rows(firsts)
    born = days(rows, times.born, times)
    day = days(rows, times.date, times)
    child, ids, notes = children_of(outline, rows, born, default_name)
    born = childs_greatest(born, child)
    age = _with_given_age(ages(rows, times, born, day), child, day, times)
    sex = sexes_of(outline, rows, child, options)
    if table.is_wide:
        visit = kept = alike
    else:
        # An age written in two ways, 18 and 18.0, is one visit.
        labels = rows.cells[:, outline.roles.columns("form_id", "visit")]
        age_numbers = np.unique(age, return_inverse=True)[1]
        visit, kept = group_rows(np.column_stack([child, age_numbers, day, labels]))
    of_row = np.full(len(table), NO_VISIT, np.int32)
    of_row[read] = visit[alike]
    visits = Visits(
        of_row=of_row,
        first_row=firsts[kept],
        child=child[kept],
        ids=ids,
        age=age[kept],
        day=day[kept],
        born=born[kept],
        sex=sex[kept],
    )
    faults = _faults(outline, visits)
    return replace(visits, faults=faults, notes=(*notes, *_age_notes(times, visits)))


def _rows_alike(outline: Outline, read: Ints) -> tuple[Ints, Ints]:
    """For the rows that are read, each one's group, and each group's first row."""
    if outline.table.is_wide:
        return np.arange(len(read)), read
    cells = outline.table.body.cells[:, outline.roles.columns(*_ABOUT_A_VISIT)]
    groups, firsts = group_rows(cells if len(read) == len(cells) else cells[read])
    return groups, read[firsts]


def _with_given_age(age: Floats, child: Ints, day: Ints, times: Times) -> Floats:
    """The user's age is that at a child's last date, and the other dates count back from it."""
    if times.at_last_date is None:
        return age
    days_before = np.where(day > 0, childs_greatest(day, child) - day, 0)
    counted_back = (times.at_last_date - days_before / DAYS_A_MONTH).round(2)
    return np.where(np.isnan(age) & (counted_back > 0), counted_back, age)


def _age_notes(times: Times, visits: Visits) -> list[str]:
    given = times.at_last_date
    if given is None:
        return []
    if not (visits.age == round(given, 2)).any():
        return ["The file has ages: --age is not used."]
    at_last = " at the last date" if len(np.unique(visits.day)) > 1 else ""
    return [f"Where there is no age, it is {given:g} months{at_last}."]


def _faults(outline: Outline, visits: Visits) -> Reasons:
    body = outline.table.body
    unfinished = np.zeros(len(visits), bool)
    for column in outline.roles.columns("completed"):
        flags = body.cells[visits.first_row, column]
        unfinished |= body.translate(flags, lambda flag: is_one_of("unfinished", flag), bool)
    for column in outline.roles.columns("submitted"):
        dates = body.cells[visits.first_row, column]
        unfinished |= body.translate(dates, lambda date: kind_of(date) in NO_ANSWER, bool)
    ageless = np.isnan(visits.age)
    times = outline.times
    gives_ages = bool(times.ages) or times.at_last_date is not None or not ageless.all()
    return {"unfinished": unfinished, "no age": ageless & gives_ages}
