"""The cells that answer for the pack's words, in a table of any shape."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.importing.mapping import Mapping
from lextui.importing.vocabulary import kind_of

# Up to this many texts are quicker found by comparing than by looking each cell up.
FEW_TEXTS = 4


@dataclass(frozen=True, eq=False)
class AnswerCells:
    """One row for each of the table's rows that belongs to a usable visit and has a word."""

    mapping: Mapping
    rows: Ints
    columns: list[int]
    cells: Ints
    words: Ints
    """The word of each cell; it broadcasts against them."""

    @classmethod
    def of(cls, mapping: Mapping) -> "AnswerCells":
        """For a mapping that has its words and its visits."""
        assert mapping.words and mapping.visits
        usable = np.append(mapping.visits.usable, False)[mapping.visits.of_row]
        positions = mapping.words.positions
        columns = mapping.answer_columns
        if mapping.words.item_of_row is None:
            words = np.resize(positions, len(columns))
            columns = np.array(columns)[words >= 0].tolist()
            words = words[words >= 0]
        else:
            words = np.append(positions, np.int16(-1))[mapping.words.item_of_row]
            usable &= words >= 0
            words = words[usable, None]
        cells = mapping.table.body.columns(columns)
        return cls(
            mapping,
            np.flatnonzero(usable),
            columns,
            cells if usable.all() else cells[usable],
            words,
        )

    @cached_property
    def _numbers(self) -> dict[str, tuple[int, int]]:
        """Each text's number in the sheet, and how often it stands here."""
        body = self.mapping.table.body
        tally = body.tally(self.cells)
        return {
            body.texts[cell]: (cell, int(tally[cell])) for cell in np.flatnonzero(tally).tolist()
        }

    @cached_property
    def times(self) -> Counter[str]:
        """How many cells hold each text."""
        return Counter({text: times for text, (_, times) in self._numbers.items()})

    def holding(self, texts: Collection[str]) -> Bools:
        """The cells that hold one of these texts."""
        numbers = [self._numbers[text][0] for text in texts if text in self._numbers]
        if len(numbers) > FEW_TEXTS:
            return np.isin(self.cells, numbers)
        found = np.zeros(self.cells.shape, bool)
        for number in numbers:
            found |= self.cells == number
        return found

    def only_apart(self, text: str) -> bool:
        """Whether a text stands only in columns away from the other words."""
        assert self.mapping.words
        found = np.array(self.columns)[self.holding([text]).any(axis=0)]
        return bool(np.isin(found, self.mapping.words.apart).all())

    def where(self, kind: str) -> Bools:
        """The cells whose text is of this kind."""
        return self.holding([text for text in self.times if kind_of(text) == kind])

    def count_by_visit(self, wanted: Callable[[str], bool]) -> Ints:
        """How many of each visit's cells hold a text that is wanted."""
        counts: Ints = self.by_visit(self.holding([text for text in self.times if wanted(text)]))
        return counts

    def by_visit(self, values: Bools | Floats) -> Any:
        """Each visit's sum of a value for each cell."""
        assert self.mapping.visits
        visits = self.mapping.visits
        by_row = values.sum(axis=1, dtype=np.int32 if values.dtype == bool else None)
        return np.bincount(visits.of_row[self.rows], by_row, minlength=len(visits.age))

    @property
    def lateness(self) -> Floats:
        """How late each cell's word is learned, in standard deviations."""
        assert self.mapping.words
        aoa = np.array([word.aoa for word in self.mapping.words.names.pack.words], np.float32)
        return ((aoa - aoa.mean()) / aoa.std())[self.words]

    def place(self, text: str) -> str:
        """The file and the place of the first cell that holds a text."""
        table = self.mapping.table
        row, at = np.unravel_index(self.holding([text]).argmax(), self.cells.shape)
        word = f", under {table.titles[self.columns[at]]!r}" if table.is_wide else ""
        return f"{table.name}, {table.place(self.rows[row])}{word}"
