"""Ages and dates, from the ways in which people write them."""

import math
import re
import unicodedata
from datetime import date, datetime, timedelta

from lextui.errors import LextuiError

DAYS_A_MONTH = 365.25 / 12
MONTHS_IN = {"months": 1.0, "weeks": 7 / DAYS_A_MONTH, "days": 1 / DAYS_A_MONTH, "years": 12.0}
OLDEST = 216
"""In months."""
# English, German, Dutch and Spanish units, by their first letter.
_UNIT_BY_LETTER = (
    {"m": "months"}
    | dict.fromkeys("dt", "days")
    | dict.fromkeys("ws", "weeks")
    | dict.fromkeys("yja", "years")
)
_NUMBER = r"\d+(?:[.,]\d+)?(?:[eE][+-]?\d+)?"
_WITH_UNIT = rf"({_NUMBER})\s*([mdtwsyja])[^\W\d]*[\s.,]*"
_YEARS_AND_MONTHS = re.compile(r"(\d{1,2})[;:] ?(0?\d|1[01])(?:[.;](\d{1,2}))?")

DAY_AND_MONTH = re.compile(r"(\d{1,2})[/.-] ?(\d{1,2})[/.-] ?(\d{2}|\d{4})\b.*")
_YEAR_FIRST = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[ T].*)?")
_SERIAL_DAY = re.compile(r"[2-5]\d{4}(?:[.,]\d+)?")
_SERIAL_DAY_ZERO = date(1899, 12, 30)


def parse_number(text: str) -> float:
    """A number that is not negative, with a decimal point or comma; else NaN."""
    return float(text.replace(",", ".")) if re.fullmatch(_NUMBER, text) else math.nan


def parse_age(text: str, unit: str = "months") -> float:
    """Months, or NaN. `unit` is that of a bare number.

    >>> [round(parse_age(text), 1) for text in ("19,7", "6 month", "1;9", "1y 1m 16d", "540 days")]
    [19.7, 6.0, 21.0, 13.5, 17.7]
    """
    # An East Asian keyboard types wide digits and a wide full stop.
    text = unicodedata.normalize("NFKC", text).lstrip("'+").lower()
    if clinical := _YEARS_AND_MONTHS.fullmatch(text):
        years, months, days = map(int, clinical.groups(default="0"))
        return MONTHS_IN["years"] * years + months + days / DAYS_A_MONTH
    if re.fullmatch(f"(?:{_WITH_UNIT})+", text):
        parts = re.findall(_WITH_UNIT, text)
        return sum(parse_number(n) * MONTHS_IN[_UNIT_BY_LETTER[letter]] for n, letter in parts)
    return parse_number(text) * MONTHS_IN[unit]


def age_in_months(age: str | float) -> float:
    """An age that a user gave, as a number of months or as a file may write it."""
    months = parse_age(age.strip()) if isinstance(age, str) else age
    if not 0 < months <= OLDEST:
        hint = f"Give months (21, up to {OLDEST}), years;months (1;9), or a unit (640 days)."
        raise LextuiError(f"The age {age!r} is not a child's.", hint)
    return months


def parse_date(text: str, day_first: bool = False) -> date | None:
    """The day, or None unless the text gives a whole one. `day_first` settles 01/02/2024.

    >>> parse_date("01/02/2024", day_first=True), parse_date("March 2024")
    (datetime.date(2024, 2, 1), None)
    """
    try:
        if written := _YEAR_FIRST.fullmatch(text):
            return date(*map(int, written.groups()))
        if _SERIAL_DAY.fullmatch(text):
            return _SERIAL_DAY_ZERO + timedelta(int(parse_number(text)))
        return _parse_any_date(text, day_first and bool(DAY_AND_MONTH.fullmatch(text)))
    except (ValueError, OverflowError):
        return None


def _parse_any_date(text: str, day_first: bool) -> date | None:
    from dateutil.parser import parse

    # A part that the text lacks is taken from the default, so two defaults must agree.
    defaults = datetime(1, 1, 1), datetime(2, 3, 3)
    days = {parse(text, default=one, dayfirst=day_first, ignoretz=True).date() for one in defaults}
    return days.pop() if len(days) == 1 else None


def typed_date(text: str) -> date:
    """A date that a user typed. It is refused if its day and month could be swapped."""
    day = parse_date(text, day_first=True)
    if day is None or day != parse_date(text):
        raise LextuiError("Give the date as year-month-day, such as 2026-06-20.")
    return day


def months_between(earlier: date, later: date) -> float:
    """The time between two days, in months, to two decimals."""
    return round((later - earlier).days / DAYS_A_MONTH, 2)
