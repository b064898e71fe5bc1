"""Each row's age and day, once the units and the order of the dates are settled."""

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.ages import DAYS_A_MONTH, OLDEST, parse_age, parse_date
from lextui.importing.mapping import Times
from lextui.importing.vocabulary import kind_of
from lextui.tables.sheet import Sheet


def plausible(ages: Floats, youngest: float = 0) -> Floats:
    """Codes for a missing age, such as 999, are no age."""
    return np.where((ages > 0) & (ages >= youngest) & (ages <= OLDEST), ages, np.nan)


def months_in(rows: Sheet, column: int, unit: str) -> Floats:
    """What each cell of a column comes to in months, or NaN."""

    def months(text: str) -> float:
        # 999 days are an age.
        return np.nan if kind_of(text) == "missing" and unit != "days" else parse_age(text, unit)

    found: Floats = rows.translate(rows.cells[:, column], months, float)
    return found


def written_ages(rows: Sheet, times: Times) -> Floats:
    """Each row's age from the first column that has one, or NaN."""
    columns = [months_in(rows, column, unit) for column, unit in times.ages.items()]
    if times.summed:
        return plausible(columns[0] + np.nansum(columns[1:], axis=0))
    found = np.full(len(rows.cells), np.nan)
    for column in columns:
        found = np.where(np.isnan(found), plausible(column, times.youngest), found)
    return found


def days(rows: Sheet, column: int | None, times: Times) -> Ints:
    """Each row's date as an ordinal, or 0."""

    def day(text: str) -> int:
        date = parse_date(text, bool(times.day_first)) if text else None
        return date.toordinal() if date else 0

    if column is None:
        return np.zeros(len(rows.cells), np.int32)
    ordinals: Ints = rows.translate(rows.cells[:, column], day, np.int32)
    return ordinals


def moments(rows: Sheet, times: Times) -> Floats | Ints:
    """What puts the rows in order of time: the written ages if there are any, else the days."""
    return written_ages(rows, times) if times.ages else days(rows, times.date, times)


def ages(rows: Sheet, times: Times, born: Ints, day: Ints) -> Floats:
    """Each row's written age, else that from its two dates, else NaN."""
    days_old = np.where((born > 0) & (day > 0), day - born, 0)
    written = written_ages(rows, times)
    return np.where(np.isnan(written), plausible(days_old / DAYS_A_MONTH), written).round(2)
