"""Step 4: the unit of the ages and the order of the dates; and each row's age and day."""

import itertools
from dataclasses import replace

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.ages import (
    DAY_AND_MONTH,
    DAYS_A_MONTH,
    MONTHS_IN,
    OLDEST,
    age_in_months,
    parse_age,
    parse_date,
    parse_number,
)
from lextui.errors import Choice, LextuiError, Question
from lextui.importing.mapping import Mapping, Times
from lextui.importing.options import DATE_ORDERS, ReadingOptions
from lextui.importing.table import Table
from lextui.importing.vocabulary import kind_of, unit_in
from lextui.tables.sheet import Sheet

# The middle age of a file, in months. No child under the first says words.
YOUNGEST, OLDEST_WITHOUT_UNIT = 5, 60
# From here up, a bare number can only be days: as weeks it would be past any CDI.
SURELY_DAYS = 240
# Two columns of ages agree if they are no further apart than rounding makes them.
SAME_AGE_MONTHS = 1.1


def propose_times(mapping: Mapping, options: ReadingOptions) -> Mapping:
    """A unit or an order of dates stands only if no other is plausible."""
    table = mapping.table
    times = Times(born=mapping.column("born"), date=mapping.column("date"))
    columns = mapping.roles.get("age", [])
    if pair := _years_and_months(table, columns):
        times = replace(times, ages=dict(zip(pair, ("years", "months"), strict=True)), summed=True)
    else:
        times = replace(times, ages={column: _unit(table, column, options) for column in columns})
        _check_agreement(table, times)
    if options.age is not None:
        times = replace(times, at_last_date=age_in_months(options.age))
    times = replace(times, day_first=_day_first(table, times, options))
    return mapping.updated(*_notes(table, times), times=times)


def _numbers(table: Table, column: int) -> list[float]:
    texts = (text for text in table.sample(column) if kind_of(text) != "missing")
    return [number for number in map(parse_number, texts) if number >= 0]


def _years_and_months(table: Table, columns: list[int]) -> list[int]:
    """Two columns that make an age together, such as 1 and 9."""
    by_unit = {unit_in(table.titles[column]): column for column in reversed(columns)}
    if not {"years", "months"} <= by_unit.keys():
        return []
    years, months = (_numbers(table, by_unit[unit]) for unit in ("years", "months"))
    is_pair = max(months, default=12) < 12 and all(number.is_integer() for number in years)
    return [by_unit["years"], by_unit["months"]] if is_pair else []


def _unit(table: Table, column: int, options: ReadingOptions) -> str:
    named = unit_in(table.titles[column])
    numbers = [number for number in _numbers(table, column) if number > 0]
    if options.age_unit or not numbers:
        return options.age_unit or named or "months"
    middle = float(np.median(numbers))
    if named and YOUNGEST <= middle * MONTHS_IN[named] < OLDEST:
        return named
    if not named and YOUNGEST <= middle <= OLDEST_WITHOUT_UNIT:
        return "months"
    if not named and SURELY_DAYS <= middle < OLDEST * DAYS_A_MONTH:
        return "days"
    raise Question(
        f"In {table.name}, the unit of the ages in the column {table.title(column)!r} is not "
        f"clear: as {named or 'months'}, {middle:g} is no age for a CDI.",
        (
            Choice("age_unit", unit, f"{middle:g} {unit}, which is {middle * months:.3g} months")
            for unit, months in MONTHS_IN.items()
        ),
    )


def _check_agreement(table: Table, times: Times) -> None:
    if len(times.ages) < 2:
        return
    ages = {column: _column_ages(table.body, column, unit) for column, unit in times.ages.items()}
    # Whole years only say which year of life it is.
    exact = [column for column, unit in times.ages.items() if unit != "years"]
    for first, second in itertools.combinations(exact, 2):
        both = ~np.isnan(ages[first] + ages[second])
        differ = np.abs(ages[first] - ages[second]) > SAME_AGE_MONTHS
        if differ.sum() > both.sum() / 20:
            titles = table.title(first), table.title(second)
            raise Question(
                f"In {table.name}, the columns {titles[0]!r} and {titles[1]!r} give different "
                f"ages, first in {table.place(int(differ.argmax()))}.",
                (Choice("age_column", title, f"use {title}") for title in titles),
            )


def _day_first(table: Table, times: Times, options: ReadingOptions) -> bool | None:
    body = table.body
    cells = body.cells[:, [column for column in (times.born, times.date) if column is not None]]
    texts = (body.texts[cell] for cell in body.distinct(cells))
    numeric = [date for date in map(DAY_AND_MONTH.fullmatch, texts) if date]
    day_first = [date[0] for date in numeric if int(date[1]) > 12]
    month_first = [date[0] for date in numeric if int(date[2]) > 12]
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
    dates = table.body.cells[np.isnan(_written_ages(table.body, times)), times.date]
    different = len(table.body.distinct(dates[dates > 0]))
    return different > (1 if times.born is None else 0)


def _notes(table: Table, times: Times) -> list[str]:
    notes = []
    if times.ages:
        joiner = " and " if times.summed else ", or else "
        listed = (f"{table.titles[column]}, in {unit}" for column, unit in times.ages.items())
        notes.append(f"Ages are from the column {joiner.join(listed)}.")
    if times.born is not None and times.date is not None and _needs_dates(table, times):
        dates = f"{table.titles[times.born]} and {table.titles[times.date]}"
        order = DATE_ORDERS["dmy" if times.day_first else "mdy"]
        is_numeric = any(map(DAY_AND_MONTH.fullmatch, table.sample(times.date)))
        notes.append(f"Ages are from the dates {dates}{f', {order}' if is_numeric else ''}.")
    if times.day_first is None:
        notes.append("Day and month could be swapped, so no date is kept; --dates settles it.")
    return notes


def _plausible(ages: Floats) -> Floats:
    """Codes for a missing age, such as 999, are no age."""
    return np.where((ages > 0) & (ages <= OLDEST), ages, np.nan)


def _months(rows: Sheet, column: int, unit: str) -> Floats:
    def months(text: str) -> float:
        return np.nan if kind_of(text) == "missing" and unit != "days" else parse_age(text, unit)

    ages: Floats = rows.translate(rows.cells[:, column], months, float)
    return ages


def _column_ages(rows: Sheet, column: int, unit: str) -> Floats:
    return _plausible(_months(rows, column, unit))


def _written_ages(rows: Sheet, times: Times) -> Floats:
    if times.summed:
        return _plausible(np.sum([_months(rows, *pair) for pair in times.ages.items()], axis=0))
    ages = np.full(len(rows.cells), np.nan)
    for column, unit in times.ages.items():
        ages = np.where(np.isnan(ages), _column_ages(rows, column, unit), ages)
    return ages


def days(rows: Sheet, column: int | None, times: Times) -> Ints:
    """Each row's date as an ordinal, or 0."""

    def day(text: str) -> int:
        date = parse_date(text, bool(times.day_first)) if text else None
        return date.toordinal() if date else 0

    if column is None:
        return np.zeros(len(rows.cells), np.int32)
    ordinals: Ints = rows.translate(rows.cells[:, column], day, np.int32)
    return ordinals


def ages(rows: Sheet, times: Times, born: Ints, day: Ints) -> Floats:
    """Each row's age from the first column that has one, else from its two dates, else NaN."""
    from_dates = _plausible(np.where((born > 0) & (day > 0), day - born, 0) / DAYS_A_MONTH)
    written = _written_ages(rows, times)
    return np.where(np.isnan(written), from_dates, written).round(2)
