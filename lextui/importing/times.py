"""The unit of the ages and the order of the dates. Each stands only if no other is plausible."""

import itertools
from dataclasses import replace

import numpy as np

from lextui.children.ages import (
    DAY_AND_MONTH,
    DAYS_A_MONTH,
    MONTHS_IN,
    OLDEST,
    age_in_months,
    parse_number,
)
from lextui.errors import Choice, LextuiError, Question
from lextui.importing.mapping import Roles, Times
from lextui.importing.options import DATE_ORDERS, ReadingOptions, leave_out
from lextui.importing.row_times import months_in, plausible, written_ages
from lextui.importing.table import Table
from lextui.importing.vocabulary import kind_of, unit_in

# In months. No child under the first says words, and a bare number over the second may be weeks.
YOUNGEST = 4
OLDEST_WITHOUT_UNIT = 48
# From here up, a bare number can only be days: as weeks it would be past any CDI.
SURELY_DAYS = 240
# Two columns of ages agree if they are no further apart than rounding makes them, but for slips.
SAME_AGE_MONTHS = 1.1
MOST_SLIPS = 0.05
# In an age of several columns, the largest number in each but the first.
_LARGEST_PART = {"years": 0, "months": 11, "days": 31}
MONTHS_A_YEAR = 12


def propose_times(table: Table, roles: Roles, options: ReadingOptions) -> Times:
    """From the columns of ages and dates, and from `--age`."""
    times = Times(born=roles.first("born"), date=roles.first("date"))
    columns = roles.columns("age")
    if parts := _parts_of_an_age(table, columns):
        times = replace(times, ages=parts, summed=True)
    elif options.age_unit:
        times = replace(times, ages=dict.fromkeys(columns[:1], options.age_unit))
    else:
        times = replace(times, ages=_units(table, columns, times), youngest=YOUNGEST)
        _check_agreement(table, times)
        _check_too_young(table, times, options)
    if options.age is not None:
        times = replace(times, at_last_date=age_in_months(options.age))
    times = replace(times, day_first=_day_first(table, times, options))
    return replace(times, notes=tuple(_notes(table, times)))


def _numbers(table: Table, column: int) -> list[float]:
    texts = (text for text in table.sample(column) if kind_of(text) != "missing")
    return [number for number in map(parse_number, texts) if number >= 0]


def _parts_of_an_age(table: Table, columns: list[int]) -> dict[int, str]:
    """The columns that make an age together, such as 1 year and 9 months."""
    by_unit = {unit_in(table.titles[column]): column for column in reversed(columns)}
    parts = {by_unit[unit]: unit for unit in _LARGEST_PART if unit in by_unit}
    if len(parts) < 2 or "months" not in parts.values():
        return {}
    first, *rest = parts
    is_whole = all(number.is_integer() for number in _numbers(table, first))
    largest = {column: max(_numbers(table, column), default=np.inf) for column in rest}
    are_remainders = all(largest[column] <= _LARGEST_PART[parts[column]] for column in rest)
    return parts if is_whole and are_remainders else {}


def _units(table: Table, columns: list[int], times: Times) -> dict[int, str]:
    """Whole years only say which year of life it is, so anything else is better."""
    units = {column: _unit(table, column) for column in columns}
    exact = {column: unit for column, unit in units.items() if unit != "years"}
    has_dates = times.born is not None and times.date is not None
    return exact if exact or has_dates else units


def _unit(table: Table, column: int) -> str:
    named = unit_in(table.titles[column])
    numbers = [number for number in _numbers(table, column) if number > 0]
    if not numbers:
        return named or "months"
    # The lower of two middle ages, which is one that the file has.
    middle = sorted(numbers)[(len(numbers) - 1) // 2]
    if named and YOUNGEST <= middle * MONTHS_IN[named] < OLDEST:
        return named
    if not named and YOUNGEST <= middle <= OLDEST_WITHOUT_UNIT:
        return "months"
    if not named and SURELY_DAYS <= middle < OLDEST * DAYS_A_MONTH:
        return "days"
    possible = {unit: middle * one for unit, one in MONTHS_IN.items() if middle * one <= OLDEST}
    choices = [
        Choice("age_unit", unit, f"{middle:g} {unit}, which is {months:.3g} months")
        for unit, months in possible.items()
    ]
    raise Question(
        f"In {table.name}, the unit of the ages in the column {table.quoted(column)} is not "
        f"clear: as {named or 'months'}, {middle:g} is no usual age for a CDI.",
        choices or [Choice("ignore", table.title(column), "those are no ages")],
    )


def _check_too_young(table: Table, times: Times, options: ReadingOptions) -> None:
    """Among ages in months, a 2 is more likely years."""
    for column, unit in list(times.ages.items())[:1]:
        months = months_in(table.body, column, unit)
        too_young = (months > 0) & (months < YOUNGEST)
        if too_young.any() and not options.skips_unclear:
            row = int(too_young.argmax())
            raise Question(
                f"{table.at(row)}: the age {table.body.row(row)[column]!r} is too young for a CDI, "
                "so it may be in another unit.",
                [Choice("age_unit", unit, f"it is in {unit} too"), leave_out("such ages")],
            )


def _check_agreement(table: Table, times: Times) -> None:
    if len(times.ages) < 2:
        return
    ages = {one: plausible(months_in(table.body, one, unit)) for one, unit in times.ages.items()}
    for first, second in itertools.combinations(ages, 2):
        gap = np.abs(ages[first] - ages[second])
        differ = gap > SAME_AGE_MONTHS
        if differ.sum() > MOST_SLIPS * np.isfinite(gap).sum():
            raise Question(
                f"In {table.name}, the columns {table.quoted(first)} and {table.quoted(second)} "
                f"give different ages, first in {table.place(differ.argmax())}.",
                (
                    Choice("age_column", table.title(column), f"use {table.quoted(column)}")
                    for column in (first, second)
                ),
            )


def _day_first(table: Table, times: Times, options: ReadingOptions) -> bool | None:
    texts = table.all_texts([column for column in (times.born, times.date) if column is not None])
    numeric = list(filter(None, map(DAY_AND_MONTH.fullmatch, texts)))
    day_first = [date[0] for date in numeric if int(date[1]) > MONTHS_A_YEAR]
    month_first = [date[0] for date in numeric if int(date[2]) > MONTHS_A_YEAR]
    swappable = [date[0] for date in numeric if int(date[1]) != int(date[2])]
    if bool(day_first) != bool(month_first) or not swappable:
        return bool(day_first)
    if options.dates and not day_first:
        return options.dates == "dmy"
    if not _needs_dates(table, times):
        return None
    if day_first:
        problem = (
            f"{table.name} has dates both with the day first ({day_first[0]!r}) and last "
            f"({month_first[0]!r})."
        )
        raise LextuiError(problem, "Write them all one way, best as 2024-06-20.")
    raise Question(
        f"In {table.name}, the day and month of dates such as {swappable[0]!r} could be swapped.",
        (Choice("dates", order, meaning) for order, meaning in DATE_ORDERS.items()),
    )


def _needs_dates(table: Table, times: Times) -> bool:
    """Whether some age, or the order of the visits, rests on the dates."""
    if times.date is None:
        return False
    dates = table.body.cells[np.isnan(written_ages(table.body, times)), times.date]
    different = len(table.body.distinct(dates[dates > 0]))
    return different > (1 if times.born is None else 0)


def _notes(table: Table, times: Times) -> list[str]:
    notes = []
    if times.ages:
        joiner = " and " if times.summed else ", or else "
        listed = (f"{table.title(column)}, in {unit}" for column, unit in times.ages.items())
        notes.append(f"Ages are from the column {joiner.join(listed)}.")
    if times.born is not None and times.date is not None and _needs_dates(table, times):
        source = f"{table.title(times.born)} and {table.title(times.date)}"
        if any(map(DAY_AND_MONTH.fullmatch, table.sample(times.date))):
            source += f", {DATE_ORDERS['dmy' if times.day_first else 'mdy']}"
        notes.append(f"Ages are from the dates {source}.")
    if times.day_first is None:
        notes.append("Day and month could be swapped, so no date is kept; --dates settles it.")
    return notes
