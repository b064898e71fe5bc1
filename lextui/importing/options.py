"""What a user may say about a file. Everything that reads children takes all of it."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from typing import Any

from lextui.children.ages import MONTHS_IN, age_in_months
from lextui.errors import Choice, unknown

LAYOUTS = {
    "wide": "one row a form",
    "long": "one row an answer",
    "across": "words down the rows, one column a form",
    "list": "a list of words said",
    "diary": "a diary that adds up",
}
DATE_ORDERS = {"dmy": "day first", "mdy": "month first"}
UNCLEAR = ("ask", "skip")


@dataclass(frozen=True)
class ReadingOptions:
    """Each is the command-line option of the same name. None leaves it to lextui to propose."""

    language: str | None = None
    form: str | None = None
    coding: str | None = None
    dates: str | None = None
    age: str | float | None = None
    id_column: str | None = None
    age_column: str | None = None
    age_unit: str | None = None
    layout: str | None = None
    header_row: int | None = None
    word_column: str | None = None
    answer_column: str | None = None
    ignore: str | None = None
    match: str | None = None
    unclear: str | None = None

    def __post_init__(self) -> None:
        closed: dict[str, tuple[str | None, Collection[str]]] = {
            "order of dates": (self.dates, DATE_ORDERS),
            "unit of age": (self.age_unit, MONTHS_IN),
            "layout": (self.layout, LAYOUTS),
            "way with what is unclear": (self.unclear, UNCLEAR),
        }
        for kind, (value, choices) in closed.items():
            if value is not None and value not in choices:
                raise unknown(kind, value, choices)
        if self.age is not None:
            age_in_months(self.age)

    @property
    def skips_unclear(self) -> bool:
        """Whether to leave out what is unclear, in place of asking."""
        return self.unclear == "skip"

    def given(self) -> dict[str, str | float]:
        """The options that have a value."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: value for name, value in values.items() if value is not None}

    def arguments(self) -> list[str]:
        """The same on the command line."""
        arguments = []
        for name, value in self.given().items():
            arguments += [f"--{name.replace('_', '-')}", str(value)]
        return arguments

    def with_values(self, values: dict[str, Any]) -> "ReadingOptions":
        """With other values for the options of these names."""
        return replace(self, **values)

    def also(self, option: str, value: str, meaning: str) -> Choice:
        """The choice that adds a value to an option that takes a list."""
        given = getattr(self, option)
        return Choice(option, f"{given},{value}" if given else value, meaning)


def leave_out(what: str) -> Choice:
    """The choice that settles any question about a few unclear cells or rows."""
    return Choice("unclear", "skip", f"leave out {what}")
