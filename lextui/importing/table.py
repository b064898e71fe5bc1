"""A sheet once its header is known: titled columns over a body."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from lextui.errors import LextuiError, unknown
from lextui.importing.options import ReadingOptions
from lextui.importing.vocabulary import roles_of
from lextui.lexicon.labels import plain
from lextui.tables.sheet import Sheet

# A column's kind is judged from this many rows, spread over the file. Its answers are all read.
SAMPLE_ROWS = 300


@dataclass(frozen=True, eq=False)
class Table:
    """In a wide table a row is a form. In any other a row is a word."""

    layout: str
    """One of `LAYOUTS`. An `across` table is turned, and a `list` has one word a row."""
    titles: list[str]
    body: Sheet
    header_line: int = 0
    """0 if there is no header."""
    other_titles: list[list[str]] = field(default_factory=list)
    """The other rows of a header of several, such as a survey tool's short names."""
    one_child: bool = False
    """Whether the rows of a wide table are one child's visits, though no column names her."""

    @property
    def name(self) -> str:
        """The file's, for messages."""
        return self.body.name

    @property
    def is_wide(self) -> bool:
        """Whether a row is a whole form."""
        return self.layout in ("wide", "across")

    def place(self, row: int) -> str:
        """Where a row of the body stands in the file."""
        return f"{'column' if self.layout == 'across' else 'row'} {self.body.lines[row]}"

    def title(self, column: int) -> str:
        """What a user can call a column: its title if that is its own, else its number."""
        title = self.titles[column]
        return title if title and self.titles.count(title) == 1 else str(column + 1)

    @cached_property
    def _sample(self) -> Sheet:
        rows = np.linspace(0, len(self.body.cells) - 1, min(len(self.body.cells), SAMPLE_ROWS))
        return self.body.rows(rows.astype(int))

    def sample(self, column: int) -> list[str]:
        """Some of a column's texts, without the empty ones. None only if the column is empty."""
        cells = self._sample.cells[:, column]
        if not cells.any():
            cells = self.body.cells[:, column]
        return [self.body.texts[cell] for cell in cells[cells > 0][:SAMPLE_ROWS].tolist()]

    @cached_property
    def _texts(self) -> list[set[str]]:
        found: list[set[str]] = [set() for _ in self.titles]
        ordered = np.sort(self._sample.cells, axis=0)
        rows, columns = np.nonzero(np.diff(ordered, axis=0, prepend=0))
        for column, cell in zip(columns.tolist(), ordered[rows, columns].tolist(), strict=True):
            found[column].add(self.body.texts[cell])
        return found

    def texts_in(self, column: int) -> set[str]:
        """The different texts in the sampled rows of a column, without the empty one."""
        return self._texts[column]

    def roles(self, column: int) -> dict[str, tuple[int, int]]:
        """The roles that any of a column's titles gives it, with their ranks."""
        found: dict[str, tuple[int, int]] = {}
        for titles in (*self.other_titles, self.titles):
            found |= roles_of(titles[column])
        return found

    def find(self, name: str) -> int:
        """The column that a user means by a title, or by a number from 1."""
        for spelled in (str, plain):
            for titles in (self.titles, *self.other_titles):
                for column, title in enumerate(titles):
                    if spelled(title) and spelled(title) == spelled(name.strip()):
                        return column
        if name.strip() in map(str, range(1, len(self.titles) + 1)):
            return int(name) - 1
        error = unknown("column", name, filter(None, self.titles))
        raise LextuiError(f"{self.name} has no column {name!r}.", error.hint)

    def find_all(self, names: str | None) -> list[int]:
        """The columns of an option that lists them with commas."""
        if not names:
            return []
        return [self.find(name) for name in ([names] if names in self.titles else names.split(","))]

    def spoken_for(self, options: ReadingOptions) -> set[int]:
        """The columns that the user has said are neither words nor answers."""
        named = options.id_column, options.age_column, options.ignore
        return {column for names in named for column in self.find_all(names)}
