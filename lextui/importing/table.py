"""A sheet once its header is known: titled columns over a body."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property

import numpy as np

from lextui.arrays import Ints
from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.importing.vocabulary import Rank, is_answer, roles_of
from lextui.lexicon.labels import plain
from lextui.phrases import some
from lextui.tables.sheet import Sheet, group_rows

# A column's kind is judged from this many rows, spread over the file. Its answers are all read.
SAMPLE_ROWS = 300
MOST_TITLES_LISTED = 12
_NUMBERS = re.compile(r"([0-9]{1,6})(?:-([0-9]{1,6}))?")


class NoSuchColumn(LextuiError):
    """An option names a column that the table lacks."""

    def __init__(self, table: "Table", name: str) -> None:
        titles = list(filter(None, table.titles))
        near = get_close_matches(name, titles) or titles
        listed = some(map(repr, near), MOST_TITLES_LISTED)
        hint = f"It has {listed}." if near else "Give its number, from 1."
        super().__init__(f"{table.name} has no column {name!r}.", hint)
        self.name = name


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
    word_column: int = 0
    """Of a table that is not wide."""
    one_child: bool = False
    """Whether the rows of a wide table are one child's visits, though no column names her."""
    by_section: bool = False
    """Whether a list came from a column for each section of a form, as a diary does not."""

    def __len__(self) -> int:
        return len(self.body.cells)

    @property
    def name(self) -> str:
        """The file's, for messages."""
        return self.body.name

    @property
    def is_wide(self) -> bool:
        """Whether a row is a whole form."""
        return self.layout in ("wide", "across")

    @property
    def columns(self) -> range:
        """All their numbers, from 0."""
        return range(len(self.titles))

    @property
    def unit(self) -> str:
        """What a row of the body is in the file."""
        return "column" if self.layout == "across" else "row"

    def place(self, row: int | np.integer) -> str:
        """Where a row of the body stands in the file."""
        return f"{self.unit} {self.body.lines[row]}"

    def at(self, row: int | np.integer) -> str:
        """The file and the place of a row, as a message begins."""
        return f"{self.name}, {self.place(row)}"

    def title(self, column: int) -> str:
        """What a user can call a column: its title if that is its own, else its number."""
        title = self.titles[column]
        is_usable = title and self.titles.count(title) == 1 and "," not in title
        return title if is_usable else str(column + 1)

    def listed(self, columns: Iterable[int]) -> str:
        """Some columns as an option takes them."""
        return ",".join(map(self.title, columns))

    def quoted(self, column: int) -> str:
        """A column as a message names it."""
        return repr(self.titles[column]) if self.titles[column] else str(column + 1)

    def with_column(self, title: str, texts: list[str]) -> "Table":
        """With one more column at the end."""
        numbers = {text: number for number, text in enumerate(self.body.texts)}
        added = [numbers.setdefault(text, len(numbers)) for text in texts]
        cells = np.column_stack([self.body.cells, np.array(added, np.int32)])
        widths = np.full(len(self), cells.shape[1])
        return replace(
            self,
            titles=[*self.titles, title],
            other_titles=[[*titles, ""] for titles in self.other_titles],
            body=replace(self.body, texts=list(numbers), cells=cells, widths=widths),
        )

    @cached_property
    def _sample(self) -> Ints:
        rows = np.linspace(0, len(self) - 1, min(len(self), SAMPLE_ROWS))
        return self.body.cells.take(rows.astype(int), axis=0)

    def sample(self, column: int) -> list[str]:
        """Some of a column's texts, without the empty ones. None only if the column is empty."""
        cells = self._sample[:, column]
        if not cells.any():
            cells = self.body.cells[:, column]
        return [self.body.texts[cell] for cell in cells[cells > 0][:SAMPLE_ROWS].tolist()]

    @cached_property
    def sampled_texts(self) -> list[set[str]]:
        """For each column, the different texts in the sampled rows, without the empty one."""
        found: list[set[str]] = [set() for _ in self.titles]
        ordered = np.sort(self._sample, axis=0)
        rows, columns = np.nonzero(np.diff(ordered, axis=0, prepend=0))
        for column, cell in zip(columns.tolist(), ordered[rows, columns].tolist(), strict=True):
            found[column].add(self.body.texts[cell])
        return found

    def all_texts(self, columns: list[int]) -> list[str]:
        """The different texts in all the rows of some columns, the empty one too."""
        cells = self.body.distinct(self.body.cells[:, columns])
        return [self.body.texts[cell] for cell in cells]

    def has_letters(self, column: int) -> bool:
        """Whether a column holds more than numbers."""
        return any(character.isalpha() for text in self.sample(column) for character in text)

    def counts_up(self, column: int) -> bool:
        """Whether a column has whole numbers that never repeat, as a row's number does."""
        texts = self.sample(column)
        return all(map(str.isdecimal, texts)) and len(set(texts)) == len(texts)

    def holds_answers(self, column: int) -> bool:
        """Whether a column is empty, or at least half of its texts are known answers."""
        texts = self.sample(column)
        numbers_rows = self.counts_up(column) and not all(map(is_answer, texts))
        return 2 * sum(map(is_answer, texts)) >= len(texts) and not numbers_rows

    def groups(self, columns: list[int]) -> int:
        """How many different rows there are in these columns."""
        return len(group_rows(self.body.cells[:, columns])[1])

    def splits(self, columns: list[int], other: int) -> bool:
        """Whether some rows that agree in these columns differ in another. Empty cells agree."""
        cells = self.body.cells[:, [*columns, other]]
        cells = cells[cells.all(axis=1)]
        return len(group_rows(cells)[1]) > len(group_rows(cells[:, :-1])[1])

    def roles(self, column: int) -> dict[str, Rank]:
        """The roles that any of a column's titles gives it."""
        found: dict[str, Rank] = {}
        for titles in (*self.other_titles, self.titles):
            found |= roles_of(titles[column])
        return found

    def titled(self, *roles: str) -> list[int]:
        """The columns whose titles give them one of these roles."""
        return [column for column in self.columns if self.roles(column).keys() & roles]

    def find_all(self, names: str | None) -> list[int]:
        """The columns that an option lists with commas: titles, numbers from 1, `5-9` or `t2_*`."""
        for name in self._names(names):
            if not self._find(name):
                raise NoSuchColumn(self, name)
        return self.find_any(names)

    def find_any(self, names: str | None) -> list[int]:
        """The same, but a name that no column has is passed over."""
        return [column for name in self._names(names) for column in self._find(name)]

    def _names(self, names: str | None) -> list[str]:
        if not names:
            return []
        return [names] if names in self.titles else [name.strip() for name in names.split(",")]

    def _find(self, name: str) -> list[int]:
        if name and name in self.titles:
            return [self.titles.index(name)]
        if numbers := _NUMBERS.fullmatch(name):
            first = max(int(numbers[1]), 1)
            return list(self.columns[first - 1 : int(numbers[2] or numbers[1])])
        return self.matching(name) if "*" in name else self._spelled_like(name)

    def matching(self, pattern: str) -> list[int]:
        """The columns whose titles fit a pattern in which one `*` stands for any text."""
        start, _, end = pattern.partition("*")
        titles = enumerate(self.titles)
        return [at for at, title in titles if title.startswith(start) and title.endswith(end)]

    def _spelled_like(self, name: str) -> list[int]:
        for titles in (self.titles, *self.other_titles):
            for column, title in enumerate(titles):
                if plain(title) and plain(title) == plain(name):
                    return [column]
        return []

    def spoken_for(self, options: ReadingOptions) -> set[int]:
        """The columns that the user has said are neither words nor answers."""
        named = [*self.find_all(options.id_column), *self.find_all(options.age_column)]
        # What was left out while the table took its shape is no longer there to be found.
        is_reshaped = self.layout in ("across", "list")
        ignored = self.find_any(options.ignore) if is_reshaped else self.find_all(options.ignore)
        return {*named, *ignored}
