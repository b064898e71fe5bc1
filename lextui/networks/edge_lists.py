"""Tables with one edge a row."""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.errors import LextuiError
from lextui.lexicon.labels import plain
from lextui.networks import columns
from lextui.networks.draft import (
    NetworkDraft,
    Node,
    is_missing,
    is_number,
    number,
    unsupported,
    unused_weights_note,
)
from lextui.networks.edge_headers import implied_header, split_header
from lextui.networks.sheets import check_no_spill, read_weights, texts_in
from lextui.tables.output import from_spreadsheet
from lextui.tables.sheet import Sheet

TITLES_SHOWN = 8


def read_edge_list(sheet: Sheet) -> NetworkDraft:
    """The edges of a table, with or without a header."""
    if headed := split_header(sheet):
        return _EdgeList(*headed).draft()
    table = _EdgeList(implied_header(sheet), sheet)
    table.notes.append(
        f"There is no header, so the columns are taken as {', '.join(table.header)}."
    )
    return table.draft()


class _EdgeList:
    """Each step takes its columns out of `unread`, and the receipt lists what is left."""

    def __init__(self, header: Sequence[str], body: Sheet) -> None:
        check_no_spill(header, body)
        self.header = header
        self.body = body
        self.notes: list[str] = []
        self.unread = [place for place in range(len(header)) if body.cells[:, place].any()]

    def draft(self) -> NetworkDraft:
        self._skip_unanswered_cues()
        if self._column(columns.TIME) is not None:
            raise unsupported(
                self.body.name, "dynamic graphs", "Keep one time, and delete the column of times."
            )
        ends = self._ends()
        directed = self._directed()
        layers = self._layers()
        linked = self._linked()
        if linked is None:
            weights = self._weights(np.ones(len(ends), bool), zero_may_unlink=True)
        else:
            weights = self._weights(linked, zero_may_unlink=False)
        if titles := [self.header[place] for place in self._unread_data()]:
            more = ", …" if len(titles) > TITLES_SHOWN else "."
            self.notes.append(f"Columns not read: {', '.join(titles[:TITLES_SHOWN])}{more}")
        used = self.body.distinct(ends)
        return NetworkDraft(
            name=self.body.name,
            nodes=[Node(from_spreadsheet(self.body.texts[cell])) for cell in used],
            pairs=np.searchsorted(used, ends),
            weights=weights,
            directed=directed,
            layers=layers,
            notes=self.notes,
        )

    def _column(self, names: Iterable[str]) -> int | None:
        found = columns.find_column([self.header[place] for place in self.unread], names)
        return None if found is None else self.unread[found]

    def _texts(self, place: int) -> list[str]:
        return texts_in(self.body, self.body.cells[:, place])

    def _take(self, place: int) -> Ints:
        self.unread.remove(place)
        return self.body.cells[:, place]

    def _unread_data(self) -> list[int]:
        return [
            place
            for place in self.unread
            if not re.fullmatch(columns.ROW_NUMBER, plain(self.header[place]))
        ]

    def _skip_unanswered_cues(self) -> None:
        """Association norms count the people who gave no response, in a row like any other."""
        response = self._column(["response"])
        if response not in (columns.find_ends(self.header) or ()):
            return
        answered = self.body.cells[:, response] != 0
        if not answered.all():
            self.notes.append(f"Rows without a response, which are skipped: {(~answered).sum():,}.")
            self.body = self.body.rows(answered)

    def _ends(self) -> Ints:
        places = list(columns.find_ends(self.header) or ())
        ends = self.body.cells[:, places]
        if not ends.all():
            rows = self.body.lines[~ends.all(axis=1)]
            raise LextuiError(
                f"{self.body.name}, row {rows[0]}: an edge lacks one of its words.",
                f"Fill in or delete such rows ({len(rows):,} in all). "
                "A word without edges belongs in the words file.",
            )
        for place in places:
            self._take(place)
        return ends

    def _directed(self) -> Bools:
        """As Gephi's `Type` says. An edge that does not say goes from its source to its target."""
        for name in columns.DIRECTION:
            place = self._column([name])
            if place is None:
                continue
            meanings = columns.TRUTH if name == "directed" else columns.IS_DIRECTED
            # A `type` may be of another kind, such as `synonym`.
            if self._holds_any(place, meanings):
                return self._take_truths(place, meanings, unstated=True)
        return np.ones(len(self.body.cells), bool)

    def _holds_any(self, place: int, meanings: dict[str, bool]) -> bool:
        return any(text.lower() in meanings for text in self._texts(place))

    def _take_truths(
        self, place: int, meanings: dict[str, bool], unstated: bool | None = None
    ) -> Bools:
        """Every cell must have one of the meanings. It may be empty, if `unstated` is given."""
        allowed = meanings if unstated is None else meanings | {"": unstated}
        cells = self._take(place)
        known = self.body.translate(cells, lambda text: text.lower() in allowed, bool)
        if not known.all():
            row = known.argmin()
            raise LextuiError(
                f"{self.body.name}, row {self.body.lines[row]}: "
                f"the column {self.header[place]} holds {self.body.texts[cells[row]]!r}.",
                f"Use one of: {', '.join(meanings)}.",
            )
        truths: Bools = self.body.translate(cells, lambda text: allowed[text.lower()], bool)
        return truths

    def _layers(self) -> dict[str, Ints]:
        place = self._column(columns.LAYER)
        cells = np.zeros(len(self.body.cells), int) if place is None else self._take(place)
        order = np.argsort(cells, kind="stable")
        names, starts = np.unique(cells[order], return_index=True)
        edges = np.split(order, starts[1:])
        return {self.body.texts[name]: rows for name, rows in zip(names, edges, strict=True)}

    def _linked(self) -> Bools | None:
        """In a list of all pairs, such as SNAFU writes, which of them are edges."""
        place = self._column(columns.LINKED)
        if place is None or not self._holds_any(place, columns.TRUTH):
            return None
        # Other numbers than 0 and 1 make it a column of ids or weights.
        if any(is_number(text) and number(text) not in (0, 1) for text in self._texts(place)):
            return None
        subject = self._column(columns.SUBJECT)
        if subject is not None and len(self._texts(subject)) > 1:
            raise unsupported(
                self.body.name,
                f"several networks in one file (see the column {self.header[subject]})",
                "Keep the rows of one, or name that column layer.",
            )
        self.notes.append(f"The column {self.header[place]} says which pairs are linked.")
        return self._take_truths(place, columns.TRUTH)

    def _weights(self, linked: Bools, zero_may_unlink: bool) -> Floats:
        """0 for the pairs that are not `linked`."""
        numeric = [place for place in self._unread_data() if self._holds_numbers(place)]
        titles = columns.weight_titles(self.header[place] for place in numeric)
        weights = linked.astype(float)
        if len(titles) == 1:
            cells = self._take(self.header.index(titles[0]))
            weights[linked] = read_weights(self.body.rows(linked), cells[linked, None])[:, 0]
            if plain(titles[0]) != "weight":
                self.notes.append(f"The weights are the column {titles[0]}.")
        elif numeric:
            if zero_may_unlink:
                self._check_no_zeros(numeric)
            self.notes.append(unused_weights_note([self.header[place] for place in numeric]))
            for place in numeric:
                self._take(place)
        return weights

    def _holds_numbers(self, place: int) -> bool:
        """A slip in a column of numbers must not make it a column of text, which is ignored."""
        rank = columns.weight_rank(self.header[place])
        if rank == 0:
            return True
        cells = self.body.cells[:, place]
        numbers = self.body.translate(cells, is_number, bool).sum()
        others = len(cells) - numbers - self.body.translate(cells, is_missing, bool).sum()
        return bool(numbers > (others if rank is None else 0))

    def _check_no_zeros(self, places: Sequence[int]) -> None:
        """Which column is the weight can stay open, unless the links depend on it."""
        for place in places:
            title = self.header[place]
            if not columns.is_distance(title) and 0 in map(number, self._texts(place)):
                raise LextuiError(
                    f"{self.body.name}: the column {title} holds a 0, which may mean no link, "
                    "and it is not clear which column is the weight.",
                    "Give the name weight to the one that is, or delete the columns of numbers.",
                )
