"""How a file is to be read. `propose` fills this in, and `apply` follows it without guessing."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer
from lextui.importing.table import Table
from lextui.lexicon.names import Names

NO_WORD = -1
NO_VISIT = -1


class Item(NamedTuple):
    """One name that the file asks about."""

    written: str
    word: int = NO_WORD
    """Its place in the pack."""
    name: str = ""
    """Without what the file puts around all its words."""
    candidates: tuple[int, ...] = ()
    """The words that it may be, if it is no one word."""
    by_alias: bool = False


@dataclass(frozen=True, eq=False)
class Words:
    """Which columns of a wide table, or which rows of any other, give which words."""

    names: Names
    """The language, and the form if one is named or recognised."""
    items: list[Item]
    columns: list[int]
    """In a wide table, each item's column. In any other, the one that holds the words."""
    understanding: list[int] = field(default_factory=list)
    """In a wide table with two columns a word, each item's second."""
    aspect: str | None = None
    """What the titles say that a tick stands for."""
    apart: list[int] = field(default_factory=list)
    """The words' columns that stand away from the rest, and may hold other things too."""
    item_of_row: Ints | None = None

    @property
    def positions(self) -> Ints:
        """Each item's word."""
        return np.array([item.word for item in self.items], np.int16)


@dataclass(frozen=True)
class Times:
    """Which columns give the ages and the dates."""

    ages: dict[int, str] = field(default_factory=dict)
    """Each column with its unit. The first that has an age counts."""
    summed: bool = False
    """The first two columns are years and the months beyond them."""
    born: int | None = None
    date: int | None = None
    day_first: bool | None = False
    """None if day and month could be swapped, and no age depends on it."""
    at_last_date: float | None = None
    """The age that the user gave."""

    @property
    def of_visit(self) -> list[int]:
        """The columns that tell when a visit was."""
        return [*self.ages, *([] if self.date is None else [self.date])]


@dataclass(frozen=True, eq=False)
class Visits:
    """Whose visit each row belongs to. All but `of_row` and `ids` have an entry for each visit."""

    of_row: Ints
    """`NO_VISIT` for a row that is not read."""
    first_row: Ints
    child: Ints
    ids: list[str]
    """For each child."""
    age: Floats
    day: Ints
    """As a date's ordinal, or 0."""
    born: Ints
    sex: Ints
    """1 + a place in `SEXES`, or 0."""
    faults: dict[str, Bools] = field(default_factory=dict)
    """The reasons to skip a visit, each with the visits that meet it."""
    adds_up: bool = False
    """A row says when a word was first said."""

    def without_rows(self, rows: Bools) -> "Visits":
        """With these rows not read."""
        return replace(self, of_row=np.where(rows, NO_VISIT, self.of_row))

    @property
    def usable(self) -> Bools:
        """The visits without a fault."""
        faulty: Bools = np.logical_or.reduce([np.zeros(len(self.age), bool), *self.faults.values()])
        return ~faulty


@dataclass(frozen=True, eq=False)
class Coding:
    """What each text among the answers means."""

    meanings: dict[str, Answer]
    gaps_where_no_is_written: bool = False
    """An empty cell is "not asked" on a form that writes "no" out, whatever it means elsewhere."""
    records_saying: bool = True


@dataclass(frozen=True, eq=False)
class Mapping:
    """A part is None until it has been proposed."""

    table: Table
    words: Words | None = None
    roles: dict[str, list[int]] = field(default_factory=dict)
    """The columns of `child`, `sex`, `total` and the other roles; of `says` or `status` if long."""
    times: Times = field(default_factory=Times)
    visits: Visits | None = None
    coding: Coding | None = None
    skipped_rows: dict[str, Bools] = field(default_factory=dict)
    """The reasons not to read a row, each with the rows that meet it."""
    notes: tuple[str, ...] = ()
    """What was assumed, for the receipt."""

    def updated(self, *notes: str, **parts: Any) -> "Mapping":
        """With more notes, and other parts."""
        return replace(self, notes=(*self.notes, *notes), **parts)

    def column(self, role: str) -> int | None:
        """The first column of a role."""
        return next(iter(self.roles.get(role, [])), None)

    @property
    def answer_columns(self) -> list[int]:
        """Those about saying first. A list of words has none."""
        assert self.words
        if self.table.is_wide:
            return [*self.words.columns, *self.words.understanding]
        roles = "status", "says", "understands"
        return [column for role in roles for column in self.roles.get(role, [])]

    @property
    def two_columns(self) -> bool:
        """Whether understanding and saying have a column each."""
        assert self.words
        return bool(self.words.understanding) or {"says", "understands"} <= self.roles.keys()
