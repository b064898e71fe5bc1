"""How a file is to be read. `propose` fills this in, and `apply` follows it without guessing."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer
from lextui.importing.table import Table
from lextui.lexicon.names import Names

NO_WORD = -1
NO_ITEM = -1
NO_VISIT = -1
# Two reasons not to read a row that are no news to the user.
NOT_YET = "not said yet"
NO_WORD_IN_ROW = "a heading, or no word"

Reasons = dict[str, Bools]
"""The reasons to leave something out, each with the rows or the visits that meet it."""


def any_reason(reasons: Reasons, length: int) -> Bools:
    """The rows or visits that meet at least one."""
    met: Bools = np.logical_or.reduce([np.zeros(length, bool), *reasons.values()])
    return met


class Roles(dict[str, list[int]]):
    """The columns of each role in vocabulary.toml, and of `says` and `understands`."""

    def first(self, role: str) -> int | None:
        """The first column of a role."""
        return next(iter(self.get(role, [])), None)

    def columns(self, *roles: str) -> list[int]:
        """The columns of these roles, in this order."""
        return [column for role in roles for column in self.get(role, [])]

    @property
    def used(self) -> list[int]:
        """The columns that have any role."""
        return self.columns(*self)

    @property
    def answers(self) -> list[int]:
        """The columns of a long table that hold answers, the one about saying first."""
        return self.columns("status", "says", "understands")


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

    @property
    def senses(self) -> list[int]:
        """The words that a homograph may be. None for any other item."""
        return list(self.candidates) if len(self.candidates) > 1 else []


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
    item_of_row: Ints = field(default_factory=lambda: np.zeros(0, np.int32))
    """`NO_ITEM` for a row without one. Empty for a wide table."""
    is_form_named: bool = False
    """Whether the user or the file names the form, so that the words need not tell it."""
    notes: tuple[str, ...] = ()

    @property
    def positions(self) -> Ints:
        """Each item's word."""
        return np.array([item.word for item in self.items], np.int16)

    @property
    def word_of_row(self) -> Ints:
        """Each row's word, or `NO_WORD`."""
        return np.append(self.positions, np.int16(NO_WORD))[self.item_of_row]


@dataclass(frozen=True)
class Times:
    """Which columns give the ages and the dates."""

    ages: dict[int, str] = field(default_factory=dict)
    """Each column with its unit. The first that has an age counts."""
    summed: bool = False
    """The columns make an age together, as years and the months beyond them do."""
    youngest: float = 0
    """In months. A smaller number is no age."""
    born: int | None = None
    date: int | None = None
    day_first: bool | None = False
    """None if day and month could be swapped, and no age depends on it."""
    at_last_date: float | None = None
    """The age that the user gave."""
    notes: tuple[str, ...] = ()

    @property
    def of_visit(self) -> list[int]:
        """The columns that tell when a visit was."""
        return [column for column in (*self.ages, self.date) if column is not None]


@dataclass(frozen=True, eq=False)
class Visits:
    """Whose visit each row belongs to. The arrays but `of_row` have an entry for each visit."""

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
    faults: Reasons = field(default_factory=dict)
    adds_up: bool = False
    """A row says when a word was first said."""
    notes: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.age)

    @property
    def usable(self) -> Bools:
        """The visits without a fault."""
        return ~any_reason(self.faults, len(self))

    @property
    def usable_rows(self) -> Bools:
        """The rows of those visits."""
        return np.append(self.usable, False)[self.of_row]

    def in_order(self, which: Bools) -> Ints:
        """Some of the visits, child by child and oldest first."""
        keys = self.day[which], self.age[which], self.child[which]
        return np.flatnonzero(which)[np.lexsort(keys)]


@dataclass(frozen=True, eq=False)
class Coding:
    """What each text among the answers means."""

    meanings: dict[str, Answer] = field(default_factory=dict)
    gaps_where_no_is_written: bool = False
    """An empty cell is "not asked" on a form that writes "no" out, whatever it means elsewhere."""
    records_saying: bool = True
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Outline:
    """What each column is for, and which rows are read: the first half of a mapping."""

    table: Table
    words: Words
    roles: Roles
    times: Times
    skipped_rows: Reasons = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    @property
    def answer_columns(self) -> list[int]:
        """Those about saying first."""
        if self.table.is_wide:
            return [*self.words.columns, *self.words.understanding]
        return self.roles.answers

    @property
    def is_checklist(self) -> bool:
        """Whether the file answers for its words, and does not just name them."""
        return self.table.layout != "list" and bool(self.answer_columns)

    @property
    def two_columns(self) -> bool:
        """Whether understanding and saying have a column each."""
        return bool(self.words.understanding) or {"says", "understands"} <= self.roles.keys()

    @property
    def unread(self) -> Bools:
        """The rows that are skipped for any reason."""
        return any_reason(self.skipped_rows, len(self.table))


@dataclass(frozen=True, eq=False, kw_only=True)
class Mapping(Outline):
    """All that it takes to read a table."""

    visits: Visits
    coding: Coding

    @property
    def assumed(self) -> list[str]:
        """The notes of all its parts, for the receipt."""
        parts = self.words, self.times, self, self.visits, self.coding
        return [note for part in parts for note in part.notes]
