"""The columns of a wide table that may give words, and what their places say about them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lextui.arrays import Ints
from lextui.importing.wrappers import Unwrapped

# With this many words, of which this share follow a near one, a file is in the form's order.
FEWEST_FOR_CONTEXT = 30
IN_ORDER = 0.8
# Words of one part of a form are at most this many places apart.
NEAR = 60
# Words that follow each other on one form are at most this many apart on the longest.
NEXT = 10
# A column stands apart unless this many other words are within so many columns of it.
COMPANY = 3
APART = 6
# The words on each side of a column that are its neighbours.
EACH_SIDE = 2


@dataclass(eq=False)
class WordColumn:
    """One column that may give a word, or the two that do together."""

    number: int
    written: str
    parts: Unwrapped
    understanding: int | None = None
    words: tuple[int, ...] = ()
    """Those that its name may stand for."""
    by_alias: bool = False
    stands_apart: bool = False

    @property
    def word(self) -> int | None:
        """Its one word, if it has just one."""
        return self.words[0] if len(self.words) == 1 else None


def is_in_form_order(words: Ints) -> bool:
    """Whether words follow each other about as they do on a form."""
    steps = np.abs(np.diff(words))
    return len(steps) >= FEWEST_FOR_CONTEXT and bool(np.mean(steps <= NEAR) > IN_ORDER)


class Neighbours:
    """The words of the columns that have just one, by which the other columns are judged."""

    def __init__(self, columns: list[WordColumn], places: Ints) -> None:
        sure = [column for column in columns if column.word is not None]
        self._columns = columns
        self._numbers = np.array([column.number for column in sure], int)
        self._places = places
        self._words = places[[column.words[0] for column in sure]]
        self.in_order = is_in_form_order(self._words)

    def distance(self, column: WordColumn, word: int) -> float:
        """On the form, from a word to the two nearest neighbours. 0 if they are in no order."""
        if not self.in_order:
            return 0
        at = int(np.searchsorted(self._numbers, column.number))
        around = slice(max(at - EACH_SIDE, 0), at + EACH_SIDE + 1)
        words = self._words[around][self._numbers[around] != column.number]
        return float(np.sort(np.abs(words - self._places[word]))[:2].mean())

    @cached_property
    def apart(self) -> set[int]:
        """The columns that are away from the other words, as `country` is in an address."""
        if len(self._numbers) < FEWEST_FOR_CONTEXT:
            return set()
        ends = np.searchsorted(self._numbers, self._numbers + APART, side="right")
        starts = np.searchsorted(self._numbers, self._numbers - APART)
        return set(self._numbers[ends - starts <= COMPANY].tolist())

    @cached_property
    def vocabulary(self) -> range:
        """The stretch of columns in which words most outnumber other titles."""
        scores = np.cumsum([0, *(1 if column.words else -1 for column in self._columns)])
        end = int((scores - np.minimum.accumulate(scores)).argmax())
        start = end - int(scores[end::-1].argmin())
        inside = self._columns[start:end]
        return range(inside[0].number, inside[-1].number + 1) if inside else range(0)

    def is_out_of_place(self, column: WordColumn) -> bool:
        """Whether a word stands among the phrases or gestures that come before and after a form."""
        if not self.in_order or column.number in self.vocabulary or column.word is None:
            return False
        # A few words that were moved together are still words.
        if self.distance(column, column.word) <= NEXT:
            return False
        inside = self._words[np.isin(self._numbers, self.vocabulary)]
        edge = inside[0] if column.number < self.vocabulary.start else inside[-1]
        return bool(abs(self._places[column.word] - edge) > NEAR)
