"""A child and her visits, as records."""

import datetime
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from lextui.arrays import Ints
from lextui.children.plans import Plan

LIST = "list"
"""The form of a visit that only lists words, so that what was asked is not known."""
PLAN_CHECK = "plan check"
"""The form of a visit that asks only a plan's words. They were chosen unsaid, so give no size."""
SEXES = ("female", "male")
_ANSWER_BITS = 3


@dataclass(frozen=True, slots=True, eq=False)
class Visit:
    """One checklist, or one list of words, in one language."""

    language: str
    age: float
    """In months; NaN if it is not known."""
    usual: Ints
    """An `Answer` for each word of the language. Visits with few exceptions share one array."""
    exceptions: bytes = b""
    """From `pack_exceptions`."""
    form: str | None = None
    """The form, `LIST` or `PLAN_CHECK`, if that was said. Otherwise the words asked tell it."""
    date: datetime.date | None = None
    other_words: tuple[str, ...] = ()
    """Words said that the language's checklist lacks. No count or model includes them."""

    @property
    def answers(self) -> Ints:
        """A fresh array with an `Answer` for each word of the language."""
        answers: Ints = answers_of([self])[0]
        return answers

    @property
    def fingerprint(self) -> tuple[object, ...]:
        """Equal for two copies of one form."""
        return self.language, str(self.age), self.date, self.other_words, self.answers.tobytes()


def pack_exceptions(words: Ints, answers: Ints) -> bytes:
    """Two bytes for each word and its answer."""
    packed: Ints = words.astype(np.uint16) << _ANSWER_BITS | answers.astype(np.uint16)
    return packed.tobytes()


def answers_of(visits: Sequence[Visit]) -> Ints:
    """One row for each visit, of which there is at least one."""
    answers = np.array([visit.usual for visit in visits], np.int8)
    packed = np.frombuffer(b"".join([visit.exceptions for visit in visits]), np.uint16)
    lengths = [len(visit.exceptions) // packed.itemsize for visit in visits]
    rows = np.repeat(np.arange(len(visits)), lengths)
    answers[rows, packed >> _ANSWER_BITS] = packed % 2**_ANSWER_BITS
    return answers


def oldest_first(visits: Iterable[Visit]) -> tuple[Visit, ...]:
    """By age, and then by date. Visits without an age come last, as does a day's plan check."""

    def when(visit: Visit) -> tuple[float, datetime.date, bool]:
        age = math.inf if math.isnan(visit.age) else visit.age
        return age, visit.date or datetime.date.min, visit.form == PLAN_CHECK

    return tuple(sorted(visits, key=when))


class Target(NamedTuple):
    """A word of one language. The label alone is not enough: `pain` is English and French."""

    language: str
    word: str


@dataclass(frozen=True, slots=True, eq=False)
class Child:
    """All that lextui keeps about one child."""

    id: str
    """Her name or code in the file that she came from. Later files join her by it."""
    name: str
    """What she is shown as: her id, until she is renamed."""
    visits: tuple[Visit, ...]
    """Oldest first, in all her languages."""
    sex: str | None = None
    born: datetime.date | None = None
    pinned: tuple[Target, ...] = ()
    """The words that someone chose as her targets."""
    rejected: tuple[Target, ...] = ()
    """The words that someone ruled out."""
    plans: tuple[Plan, ...] = ()
    """Oldest first. A language has at most one for each visit."""

    @property
    def languages(self) -> list[str]:
        """Those that she has a visit in, in the order of their first visits."""
        return languages_of([self])

    def in_language(self, language: str) -> "Child":
        """With her visits in this language alone, which may be none."""
        visits = tuple(visit for visit in self.visits if visit.language == language)
        return self if len(visits) == len(self.visits) else replace(self, visits=visits)

    def measured(self, language: str) -> "Child":
        """With her visits in this language but for the checks of a plan, unless that is all."""
        child = self.in_language(language)
        visits = tuple(visit for visit in child.visits if visit.form != PLAN_CHECK)
        return replace(child, visits=visits) if 0 < len(visits) < len(child.visits) else child


def languages_of(children: Iterable[Child]) -> list[str]:
    """The languages of their visits, in the order in which they first appear."""
    return list({visit.language: None for child in children for visit in child.visits})


def name_key(name: str) -> str:
    """Equal for names that differ only in case and spacing.

    >>> name_key("Ann  LEE")
    'ann lee'
    """
    return " ".join(name.casefold().split())
