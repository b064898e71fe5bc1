"""The cells that answer for the pack's words, in a table of any shape."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.importing.mapping import Outline, Visits
from lextui.importing.vocabulary import kind_of

# Up to this many texts are quicker found by comparing than by looking each cell up.
FEW_TEXTS = 4


@dataclass(frozen=True, eq=False)
class AnswerCells:
    """One row for each of the table's rows that belongs to a usable visit and has a word."""

    outline: Outline
    visits: Visits
    rows: Ints
    columns: list[int]
    cells: Ints
    words: Ints
    """The word of each cell; it broadcasts against them."""

    @classmethod
    def of(cls, outline: Outline, visits: Visits) -> "AnswerCells":
        """For a table that has columns of answers."""
        usable = visits.usable_rows
        columns = outline.answer_columns
        if outline.table.is_wide:
            words = np.resize(outline.words.positions, len(columns))
            columns = np.array(columns)[words >= 0].tolist()
            words = words[words >= 0]
        else:
            words = outline.words.word_of_row
            usable &= words >= 0
            words = words[usable, None]
        cells = outline.table.body.columns(columns)
        if not usable.all():
            cells = cells[usable]
        return cls(outline, visits, np.flatnonzero(usable), columns, cells, words)

    @cached_property
    def _tally(self) -> Ints:
        return self.outline.table.body.tally(self.cells)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        """The sheet's number for each text that stands here."""
        texts = self.outline.table.body.texts
        return {texts[cell]: cell for cell in np.flatnonzero(self._tally).tolist()}

    @cached_property
    def frequency(self) -> Counter[str]:
        """How many cells hold each text."""
        return Counter({text: int(self._tally[cell]) for text, cell in self._numbers.items()})

    def of_kind(self, *kinds: str) -> list[str]:
        """The texts of these kinds, the commonest first."""
        return [text for text, _ in self.frequency.most_common() if kind_of(text) in kinds]

    def holding(self, texts: Collection[str]) -> Bools:
        """The cells that hold one of these texts."""
        numbers = [self._numbers[text] for text in texts if text in self._numbers]
        if len(numbers) > FEW_TEXTS:
            return np.isin(self.cells, numbers)
        found = np.zeros(self.cells.shape, bool)
        for number in numbers:
            found |= self.cells == number
        return found

    def columns_with(self, text: str) -> list[int]:
        """The table's columns in which a text stands."""
        found: list[int] = np.array(self.columns)[self.holding([text]).any(axis=0)].tolist()
        return found

    def count_by_visit(self, texts: Collection[str]) -> Floats:
        """How many of each visit's cells hold one of these texts."""
        return self.sum_by_visit(self.holding(texts).sum(axis=1, dtype=np.int32))

    def sum_by_visit(self, by_row: Ints | Floats) -> Floats:
        """Each visit's sum of a value for each row."""
        sums = np.bincount(self.visits.of_row[self.rows], by_row, minlength=len(self.visits))
        return sums.astype(float, copy=False)

    def place(self, text: str) -> str:
        """The file and the place of the first cell that holds a text."""
        table = self.outline.table
        row, at = np.unravel_index(self.holding([text]).argmax(), self.cells.shape)
        word = f", under {table.quoted(self.columns[at])}" if table.is_wide else ""
        return table.at(self.rows[row]) + word
