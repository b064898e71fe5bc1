"""Ages in months, from the ways in which files give them."""

import re
from datetime import datetime, timedelta

import numpy as np

from lextui.arrays import Floats
from lextui.children.receipt import Options, Receipt
from lextui.errors import LextuiError, Question, unknown
from lextui.tables.sheet import Sheet

DAYS_A_MONTH = 365.25 / 12
MONTHS_IN = {"months": 1.0, "days": 1 / DAYS_A_MONTH, "weeks": 7 / DAYS_A_MONTH, "years": 12.0}
UNIT_BY_LETTER = {
    "m": "months",
    "d": "days",
    "t": "days",
    "w": "weeks",
    "y": "years",
    "j": "years",
    "a": "years",
}
AGE_ROLES = ("months", "age", "days", "weeks", "years")
OLDEST = 216
NUMBER = r"\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?"
DAY_AND_MONTH = re.compile(r"(\d{1,2})[/.-] ?(\d{1,2})[/.-] ?(\d{2}|\d{4})\b.*")
ORDERS = {"dmy": "day first", "mdy": "month first"}


def _number(text: str) -> float:
    return float(text.replace(",", ".")) if re.fullmatch(NUMBER, text) else np.nan


def parse_age(text: str, unit: str = "months") -> float:
    """Months, or NaN. `unit` is that of a bare number.

    >>> [round(parse_age(text), 1) for text in ("19,7", "6 month", "1;9", "1y 1m 16d", "540 days")]
    [19.7, 6.0, 21.0, 13.5, 17.7]
    """
    text = text.lstrip("'+")
    if clinical := re.fullmatch(r"(\d{1,2})[;:] ?(0?\d|1[01])(?:[.;](\d{1,2}))?", text):
        return int(clinical[1]) * 12 + int(clinical[2]) + int(clinical[3] or 0) / DAYS_A_MONTH
    part = rf"({NUMBER})\s*([mdtwyja])[^\W\d]*[\s.,]*"
    if re.fullmatch(f"(?:{part})+", text.lower()):
        return sum(
            _number(n) * MONTHS_IN[UNIT_BY_LETTER[letter]]
            for n, letter in re.findall(part, text.lower())
        )
    return _number(text) * MONTHS_IN[unit]


def check_age(age: float) -> float:
    if not 0 < age <= OLDEST:
        raise LextuiError(f"The age is {age:g} months.", f"Give the age in months, up to {OLDEST}.")
    return age


def read_ages(
    sheet: Sheet, header: list[str], roles: dict[str, int], options: Options, receipt: Receipt
) -> Floats | None:
    """Each row's age from the first column that has it, else from two dates. None if the file gives no ages."""
    ages = np.full(len(sheet.cells), np.nan)
    columns = [role for role in AGE_ROLES if role in roles]
    if {"years", "months"} <= roles.keys() and np.nanmax(
        [0, *_column(sheet, roles["months"], "months")]
    ) < 12:
        ages = _column(sheet, roles["years"], "years") // 12 * 12 + _column(
            sheet, roles["months"], "months"
        )
    for role in columns:
        if np.isnan(ages).any():
            unit = _unit(sheet, header[roles[role]], roles[role]) if role == "age" else role
            found = _plausible(_column(sheet, roles[role], unit))
            if (np.isnan(ages) & ~np.isnan(found)).any():
                receipt.assumed.append(
                    f"Ages are from the column {header[roles[role]]}, in {unit}."
                )
            ages = np.where(np.isnan(ages), found, ages)
    dated = {"born", "date"} <= roles.keys()
    if dated and np.isnan(ages).any():
        found = _plausible(_from_dates(sheet, header, roles, np.isnan(ages), options, receipt))
        ages = np.where(np.isnan(ages), found, ages)
    if options.age is not None:
        used = np.isnan(ages).any()
        receipt.assumed.append(
            f"Where there is no age, it is {options.age:g} months."
            if used
            else "The file has ages: --age is not used."
        )
        return np.where(np.isnan(ages), check_age(options.age), ages)
    return ages.round(2) if columns or dated else None


def _plausible(ages: Floats) -> Floats:
    """Codes for a missing age, such as 999, are no age."""
    return np.where((ages > 0) & (ages <= OLDEST), ages, np.nan)


def _column(sheet: Sheet, column: int, unit: str) -> Floats:
    ages: Floats = sheet.translate(
        sheet.cells[:, column], lambda text: parse_age(text, unit), float
    )
    return ages


def _unit(sheet: Sheet, name: str, column: int) -> str:
    """The unit of a column that is just called `age`."""
    numbers = [_number(sheet.texts[cell]) for cell in sheet.distinct(sheet.cells[:, column])]
    numbers = [number for number in numbers if 0 < number != 999]
    if numbers and max(numbers) < 5:
        problem = f"{sheet.name}: the ages in the column {name} are all under 5, which may be years or months."
        raise LextuiError(problem, "Rename the column age_years or age_months.")
    return "days" if numbers and np.median(numbers) > 150 else "months"


def _date(text: str, order: str) -> float:
    """Days since the year 1, or NaN."""
    from dateutil.parser import parse

    if re.fullmatch(r"[2-5]\d{4}([.,]\d+)?", text):  # A spreadsheet's serial day.
        return (datetime(1899, 12, 30) + timedelta(_number(text))).toordinal()
    try:
        # A date that lacks a part would take it from the default.
        first, second = (
            parse(
                text,
                default=default,
                dayfirst=order == "dmy" and bool(DAY_AND_MONTH.fullmatch(text)),
                ignoretz=True,
            )
            for default in (datetime(1, 1, 1), datetime(2, 3, 3))
        )
    except (ValueError, OverflowError):
        return np.nan
    return first.toordinal() if first == second else np.nan


def _from_dates(
    sheet: Sheet,
    header: list[str],
    roles: dict[str, int],
    needed: Floats,
    options: Options,
    receipt: Receipt,
) -> Floats:
    cells = sheet.cells[:, [roles["born"], roles["date"]]]
    numeric = [
        found
        for cell in sheet.distinct(cells)
        if (found := DAY_AND_MONTH.fullmatch(sheet.texts[cell]))
    ]
    proof = {
        "dmy": [d[0] for d in numeric if int(d[1]) > 12],
        "mdy": [d[0] for d in numeric if int(d[2]) > 12],
    }
    if options.dates not in (None, *ORDERS):
        raise unknown("order of dates", str(options.dates), ORDERS)
    possible = [order for order, other in (("dmy", "mdy"), ("mdy", "dmy")) if not proof[other]]
    if not possible:
        problem = f"{sheet.name} has dates both with the day first ({proof['dmy'][0]}) and last ({proof['mdy'][0]})."
        raise LextuiError(problem, "Write them all one way, best as 2024-06-20.")
    order = options.dates if options.dates in possible else possible[0]

    def months(order: str) -> Floats:
        days: Floats = sheet.translate(cells, lambda text: _date(text, order), float)
        return np.where(needed, (days[:, 1] - days[:, 0]) / DAYS_A_MONTH, np.nan)

    if (
        len(possible) > 1
        and not options.dates
        and not np.allclose(months("dmy"), months("mdy"), equal_nan=True)
    ):
        example = next(d[0] for d in numeric if int(d[1]) != int(d[2]))
        raise Question(
            f"In {sheet.name}, the day and month of dates such as {example} could be swapped.",
            "dates",
            ORDERS,
        )
    ages = months(order)
    if not np.isnan(ages).all():
        reading = f", {ORDERS[order]}" if numeric else ""
        receipt.assumed.append(
            f"Ages are from the dates {header[roles['born']]} and {header[roles['date']]}{reading}."
        )
    return ages
