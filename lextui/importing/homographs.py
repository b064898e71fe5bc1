"""Which sense of a word such as `chicken` a column of a wide table stands for."""

from collections import Counter
from collections.abc import Iterable

from lextui.importing.neighbours import NEAR, Neighbours, WordColumn
from lextui.importing.vocabulary import categories_in
from lextui.lexicon.labels import plain
from lextui.lexicon.names import NO_TWIN, Names
from lextui.phrases import some

MOST_LISTED = 4


def settle_homographs(columns: list[WordColumn], names: Names) -> list[str]:
    """Leave each column one word where its title, its place or its twins tell which.

    Gives the notes for the receipt.
    """
    neighbours = Neighbours(columns)
    homographs = [column for column in columns if len(column.words) > 1]
    for column in homographs:
        in_section = names.within(column.words, categories_in(column.parts.before))
        column.words = in_section or column.words
    by_place = _settle_by_place(columns, names, neighbours) if neighbours.in_order else []
    for column in homographs:
        column.words = names.by_spelling(column.parts.name, column.words)
    notes = _settle_by_order(columns)
    if by_place:
        listed = some(by_place, MOST_LISTED)
        notes.append(f"Homographs were told apart by their place in the form: {listed}.")
    return notes


def _settle_by_place(columns: list[WordColumn], names: Names, neighbours: Neighbours) -> list[str]:
    """Each column takes the sense nearest to its neighbours. Gives the names of those that did."""
    distances = {
        column: {word: neighbours.distance(column, word) for word in column.words if word >= 0}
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
            # A word's own label says more than its place, unless another column has it too.
            preferred = (near, same_label) if claims[column.words] > 1 else (same_label, near)
            spelled = names.by_spelling(name, _first_free(preferred, taken) or near)
            column.words = (min(spelled, key=distances[column].__getitem__),)
            taken.add(column.word)
    return [column.parts.name for column in distances if column.word is not None]


def _first_free(preferred: Iterable[list[int]], taken: set[int | None]) -> list[int]:
    free = ([word for word in words if word not in taken] for words in preferred)
    return next(filter(None, free), [])


def _settle_by_order(columns: list[WordColumn]) -> list[str]:
    """`chicken1` and `chicken2` are the form's first chicken and its second."""
    notes = []
    for senses in dict.fromkeys(column.words for column in columns if len(column.words) > 1):
        twins = [column for column in columns if column.words == senses]
        if len(twins) == len(senses) and NO_TWIN not in senses:
            twins.sort(key=lambda column: plain(column.parts.name))
            for column, word in zip(twins, sorted(senses), strict=True):
                column.words = (word,)
            listed = " and ".join(column.written for column in twins)
            notes.append(f"The columns {listed} are that word's senses in the form's order.")
    return notes
