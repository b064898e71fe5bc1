"""Step 2 for a wide table: which columns give which words."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from lextui.arrays import Ints
from lextui.errors import LextuiError
from lextui.importing import language
from lextui.importing.mapping import NO_WORD, Item, Mapping, Words
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table
from lextui.importing.vocabulary import NO_ANSWER, ROLE_NAMES, aspect_in, is_answer, kind_of
from lextui.importing.wrappers import Unwrapped, unwrap
from lextui.lexicon.labels import plain
from lextui.lexicon.names import NO_TWIN, SENSES, Names
from lextui.phrases import some

# With this many words in the form's order, a column's neighbours tell which homograph it is.
FEWEST_FOR_CONTEXT = 30
IN_ORDER = 0.8
# Words of one part of a form are at most this many places apart.
NEAR = 60
# Fewer words than this beyond a whole form are its gestures, such as `chase`.
FEWEST_ADDED = 10
# A column stands apart unless this many other words are within so many columns of it.
COMPANY = 3
APART = 6
# Two columns fit a place in the form equally well if they differ by no more places than this.
AS_NEAR = 5


@dataclass(eq=False)
class _Column:
    """One column that may give a word, or the two that do together."""

    number: int
    written: str
    parts: Unwrapped
    understanding: int | None = None
    words: tuple[int, ...] = ()
    by_alias: bool = False
    stands_apart: bool = False


def propose_word_columns(mapping: Mapping, options: ReadingOptions) -> Mapping:
    """Each word gets at most one column, and only by that column's name."""
    table = mapping.table
    columns = _paired(table, _answer_columns(table, options))
    ids = [column for column in columns if language.item_id(column.parts.name)]
    notes: list[str] = []
    if 2 * len(ids) > len(columns):
        names, by_id = language.words_by_id(table.name, options)
        columns = [column for column in ids if language.item_id(column.parts.name) in by_id]
        for column in columns:
            column.words = (by_id[str(language.item_id(column.parts.name))],)
        taken = [column for column in columns if column.words != (NO_TWIN,)]
    else:
        names = _look_up(table, columns, options)
        notes = _settle_homographs(columns, names)
        taken = _one_column_a_word(table, columns, names)
    if not taken:
        raise LextuiError(f"{table.name} has no column of answers under a CDI word.")
    listed = _with_unmatched(table, columns, taken, names)
    words = Words(
        names,
        _items(listed, taken),
        [column.number for column in listed],
        [column.understanding for column in listed if column.understanding is not None],
        _shared_aspect(taken),
        [column.number for column in taken if column.stands_apart],
    )
    return mapping.updated(*notes, words=words)


def _items(listed: list[_Column], taken: list[_Column]) -> list[Item]:
    chosen = set(taken)
    return [
        Item(column.written, column.words[0], column.parts.name, by_alias=column.by_alias)
        if column in chosen
        else Item(column.written, NO_WORD, column.parts.name, column.words)
        for column in listed
    ]


def _answer_columns(table: Table, options: ReadingOptions) -> list[_Column]:
    """The columns whose cells are answers, or texts that many columns share, or empty."""
    spoken_for = table.spoken_for(options)
    samples = [table.texts_in(column) for column in range(len(table.titles))]
    columns_with = Counter(text for texts in samples for text in texts)
    shared = {text for text, times in columns_with.items() if times >= 3 or is_answer(text)}
    parts = unwrap(table.titles)
    known = language.known_among([one.name for one in parts])
    # Among words, a column of odd answers is still a word's: its answers will be asked about.
    span = range(min(known, default=0), max(known, default=0) + 1)
    return [
        _Column(number, title, parts[number])
        for number, (title, texts) in enumerate(zip(table.titles, samples, strict=True))
        if title and number not in spoken_for
        if not texts or texts & shared or (number in known and _is_beside(number, known, span))
        if not table.roles(number) or _is_among(number, known, parts[number].name)
    ]


def _is_beside(number: int, known: set[int], span: range) -> bool:
    return number in span and bool({number - 1, number + 1} & known)


def _is_among(number: int, known: set[int], name: str) -> bool:
    """`child` is a word among words, and the id before them."""
    if plain(name) not in ROLE_NAMES:
        return number in known
    return bool({number - 1, number - 2} & known) and sum(other < number for other in known) > 1


def _aspect(column: _Column) -> str | None:
    return aspect_in(column.parts.after) or aspect_in(column.parts.before)


def _shared_aspect(columns: list[_Column]) -> str | None:
    aspects = set(map(_aspect, columns))
    return aspects.pop() if len(aspects) == 1 else None


def _paired(table: Table, columns: list[_Column]) -> list[_Column]:
    """Where a word has a column for understanding and one for saying, the two are one item."""
    waiting: dict[str, list[_Column]] = defaultdict(list)
    for column in columns:
        if _aspect(column) == "understands":
            waiting[plain(column.parts.name)].append(column)
    pairs = [
        (column, waiting[plain(column.parts.name)].pop(0))
        for column in columns
        if _aspect(column) == "says" and waiting[plain(column.parts.name)]
    ]
    if len(pairs) < 3:
        return columns
    alone = [column for column in columns if _aspect(column) == "says"]
    if len(alone) - len(pairs) > max(FEWEST_ADDED, len(pairs) / 10):
        problem = f"Some words of {table.name} have a column for understanding, and others none."
        raise LextuiError(problem, "Put each form in a file of its own.")
    for saying, understanding in pairs:
        saying.understanding = understanding.number
        saying.written = saying.written.removesuffix(saying.parts.after)
    return [saying for saying, _ in pairs]


def _look_up(table: Table, columns: list[_Column], options: ReadingOptions) -> Names:
    written = [column.parts.name for column in columns]
    answered = [at for at, column in enumerate(columns) if table.texts_in(column.number)]
    pack = language.choose_language(table.name, written, answered, options)
    names = language.choose_form(pack, written, options)
    given = language.matches_given(pack, options)
    for column in columns:
        found = names.candidates(column.parts.name)
        told = given.get(plain(column.written), given.get(plain(column.parts.name)))
        column.words = found.words if told is None else (told,)
        column.by_alias = found.by_alias or told is not None
    return names


class _Neighbours:
    """How far on the form a word is from the words of the columns beside one."""

    def __init__(self, columns: list[_Column]) -> None:
        sure = [(one.number, one.words[0]) for one in columns if len(one.words) == 1]
        self._numbers, self._words = np.array([p for p in sure if p[1] >= 0], int).reshape(-1, 2).T
        steps = np.abs(np.diff(self._words))
        self.in_order = len(steps) >= FEWEST_FOR_CONTEXT and np.mean(steps <= NEAR) > IN_ORDER

    def _beside(self, column: _Column) -> Ints:
        at = int(np.searchsorted(self._numbers, column.number))
        places = np.arange(max(at - 2, 0), min(at + 3, len(self._numbers)))
        return places[self._numbers[places] != column.number]

    def distance(self, column: _Column, word: int) -> float:
        """From the two nearest of them. 0 if the columns are not in the form's order."""
        if not self.in_order:
            return 0
        return float(np.sort(np.abs(self._words[self._beside(column)] - word))[:2].mean())

    def stands_apart(self, column: _Column) -> bool:
        """Whether it is away from the other words, as `country` is in an address."""
        if len(self._numbers) < FEWEST_FOR_CONTEXT:
            return False
        gaps = np.sort(np.abs(self._numbers - column.number))
        return bool(gaps[COMPANY] > APART)


def _settle_homographs(columns: list[_Column], names: Names) -> list[str]:
    """By the section in the title, by spelling, by the neighbours, or by the form's order."""
    neighbours = _Neighbours(columns)
    by_place = []
    for column in [column for column in columns if len(column.words) > 1]:
        section = plain(column.parts.before)
        hinted = [
            name
            for sense in SENSES
            if len(sense) > 4 and sense in section
            for name in SENSES[sense]
        ]
        words = names.within(column.words, hinted) or column.words
        near = [w for w in words if w != NO_TWIN and neighbours.distance(column, w) <= NEAR]
        column.words = names.by_spelling(
            column.parts.name, near if neighbours.in_order and near else words
        )
        if neighbours.in_order and near and len(words) > 1:
            column.words = (min(column.words, key=lambda word: neighbours.distance(column, word)),)
            by_place.append(column.parts.name)
    notes = [f"Homographs were told apart by their place in the form: {some(by_place, 4)}."]
    notes = notes if by_place else []
    for senses in {column.words for column in columns if len(column.words) > 1}:
        twins = [column for column in columns if column.words == senses]
        if len(twins) == len(senses) and NO_TWIN not in senses:
            twins.sort(key=lambda column: plain(column.parts.name))
            for column, word in zip(twins, sorted(senses), strict=True):
                column.words = (word,)
            listed = " and ".join(column.written for column in twins)
            notes.append(f"The columns {listed} are that word's senses in the form's order.")
    return notes


def _one_column_a_word(table: Table, columns: list[_Column], names: Names) -> list[_Column]:
    """Grammar and gestures repeat some words. The column among the other words is the word's."""
    neighbours = _Neighbours(columns)
    claims: dict[int, list[_Column]] = defaultdict(list)
    for column in columns:
        if len(column.words) == 1 and column.words[0] != NO_TWIN:
            column.stands_apart = neighbours.stands_apart(column)
            claims[column.words[0]].append(column)

    def doubt(column: _Column) -> tuple[bool, bool, bool, float]:
        distance = neighbours.distance(column, column.words[0])
        return column.stands_apart, distance > NEAR, column.by_alias, distance

    taken = {}
    for word, rivals in claims.items():
        taken[word], *others = sorted(rivals, key=doubt) if len(rivals) > 1 else rivals
        for other in others[:1]:
            *faults, distance = doubt(other)
            *own_faults, own_distance = doubt(taken[word])
            if faults == own_faults and distance - own_distance <= AS_NEAR:
                _check_twins(table, taken[word], other, names)
    among = [column for column in taken.values() if not column.stands_apart]
    answers = {text for column in among for text in table.texts_in(column.number)}
    for word, column in list(taken.items()):
        texts = table.texts_in(column.number)
        if column.stands_apart and not (texts & answers or (names.form and not texts)):
            del taken[word]
    beyond = (
        taken.keys() - set(names.pack.forms[names.form].words.tolist()) if names.form else set()
    )
    if len(beyond) < FEWEST_ADDED:
        taken = {word: column for word, column in taken.items() if word not in beyond}
    return sorted(taken.values(), key=lambda column: column.number)


def _check_twins(table: Table, first: _Column, second: _Column, names: Names) -> None:
    """Two columns with an equal claim to a word must agree, or be two names for it."""
    cells = table.body.cells
    same_name = plain(first.parts.name).rstrip("0123456789") == plain(second.parts.name).rstrip(
        "0123456789"
    )
    if same_name and (cells[:, first.number] != cells[:, second.number]).any():
        label = names.pack.labels[first.words[0]]
        pair = (
            f"{first.written!r} ({first.number + 1}) and {second.written!r} ({second.number + 1})"
        )
        problem = f"{table.name} has two columns for the word {label}, which differ: {pair}."
        hint = "Give each form a row of its own, or leave a column out with --ignore."
        raise LextuiError(problem, hint)


def _with_unmatched(
    table: Table, columns: list[_Column], taken: list[_Column], names: Names
) -> list[_Column]:
    """The words' columns, and those among or beside them that are answered in the same way."""
    among = [column for column in taken if not column.stands_apart] or taken
    kinds = {kind_of(text) for column in among for text in table.texts_in(column.number)}
    inside = range(among[0].number, among[-1].number + 1)
    beside = range(inside.start - FEWEST_ADDED, inside.stop + FEWEST_ADDED)
    chosen = set(taken)

    def is_asked(column: _Column) -> bool:
        found = set(map(kind_of, table.texts_in(column.number))) - NO_ANSWER
        if not found:
            return column.number in inside and "no" not in kinds
        # Around a whole form stand its gestures and phrases; around a lab's own list, more words.
        is_near = column.number in inside or (column.number in beside and not names.form)
        return found <= kinds and (is_near or len(column.words) > 1 or NO_TWIN in column.words)

    return [column for column in columns if column in chosen or is_asked(column)]
