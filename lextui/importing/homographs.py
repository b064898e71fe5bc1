"""Which sense of a word such as `chicken` a column of a wide table stands for."""

from collections import Counter
from collections.abc import Iterable

import numpy as np

from lextui.importing.neighbours import NEAR, Neighbours, WordColumn
from lextui.importing.vocabulary import categories_in
from lextui.lexicon.labels import plain
from lextui.lexicon.names import Names
from lextui.phrases import some

MOST_LISTED = 4
# The share of a form's words that must follow an earlier one. Homographs do not count.
SAME_ORDER = 0.7


def settle_homographs(columns: list[WordColumn], names: Names) -> list[str]:
    """Leave each column one word where its title, its place or its twins tell which.

    Gives the notes for the receipt.
    """
    neighbours = Neighbours(columns, names.places)
    homographs = [column for column in columns if len(column.words) > 1]
    for column in homographs:
        in_section = names.within(column.words, categories_in(column.parts.before))
        column.words = in_section or column.words
    by_place = _settle_on_form(columns, names, neighbours) if _follows_form(columns, names) else []
    by_place += _settle_by_place(columns, names, neighbours) if neighbours.in_order else []
    for column in homographs:
        column.words = names.by_spelling(column.parts.name, column.words)
    notes = _settle_by_order(columns, names)
    if by_place:
        listed = some(by_place, MOST_LISTED)
        notes.append(f"Homographs were told apart by their place in the form: {listed}.")
    return notes


def _follows_form(columns: list[WordColumn], names: Names) -> bool:
    """Whether the file is nearly all of a form, word after word."""
    words = [column.word for column in columns if column.word in names.form_order]
    steps = np.diff([names.form_order[word] for word in words if word is not None])
    return bool(names.form and np.sum(steps > 0) >= SAME_ORDER * len(names.form_order))


def _settle_on_form(columns: list[WordColumn], names: Names, neighbours: Neighbours) -> list[str]:
    """As many columns as a word has senses left on the form are those, in its order."""
    taken = {column.word for column in columns}
    twins: dict[tuple[int, ...], list[WordColumn]] = {}
    for column in columns:
        if len(column.words) > 1 and column.number in neighbours.vocabulary:
            left = (word for word in column.words if word in names.form_order and word not in taken)
            twins.setdefault(tuple(names.in_form_order(left)), []).append(column)
    settled = []
    for senses, claiming in twins.items():
        is_labelled = any(one.parts.name in names.pack.index for one in claiming)
        # Alone, a word's own label says more than what the form lacks.
        if len(senses) == len(claiming) and not (len(senses) == 1 and is_labelled):
            for column, word in zip(claiming, senses, strict=True):
                column.words = (word,)
                settled.append(column.parts.name)
    return settled


def _settle_by_place(columns: list[WordColumn], names: Names, neighbours: Neighbours) -> list[str]:
    """Each column takes the sense nearest to its neighbours. Gives the names of those that did."""
    distances = {
        column: {word: neighbours.distance(column, word) for word in column.words}
        for column in columns
        if len(column.words) > 1
    }
    taken = {column.word for column in columns}
    claims = Counter(column.words for column in columns)
    # The surest go first, so that a less sure one can turn to the sense that is left.
    for column in sorted(distances, key=lambda one: min(distances[one].values(), default=0)):
        near = [word for word, distance in distances[column].items() if distance <= NEAR]
        if near:
            name = column.parts.name
            same_label = [word for word in distances[column] if names.pack.labels[word] == name]
            same_label = same_label if names.spelling_tells(column.words) else []
            # A word's own label says more than its place, unless another column has it too.
            preferred = (near, same_label) if claims[column.words] > 1 else (same_label, near)
            spelled = names.by_spelling(name, _first_free(preferred, taken) or near)
            column.words = (min(spelled, key=distances[column].__getitem__),)
            taken.add(column.word)
    return [column.parts.name for column in distances if column.word is not None]


def _first_free(preferred: Iterable[list[int]], taken: set[int | None]) -> list[int]:
    free = ([word for word in words if word not in taken] for words in preferred)
    return next(filter(None, free), [])


def _settle_by_order(columns: list[WordColumn], names: Names) -> list[str]:
    """`chicken1` and `chicken2` are the form's first chicken and its second."""
    notes = []
    for senses in dict.fromkeys(column.words for column in columns if len(column.words) > 1):
        twins = [column for column in columns if column.words == senses]
        if len(twins) == len(senses):
            twins.sort(key=lambda column: plain(column.parts.name))
            for column, word in zip(twins, names.in_form_order(senses), strict=True):
                column.words = (word,)
            listed = " and ".join(column.written for column in twins)
            notes.append(f"The columns {listed} are that word's senses in the form's order.")
    return notes
