"""Which of several columns of a wide table gives a word that they all name."""

import itertools
from collections import defaultdict

from lextui.errors import Question
from lextui.importing.neighbours import NEAR, Neighbours, WordColumn
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table
from lextui.lexicon.labels import plain

# Two columns fit a place in the form equally well if they differ by no more places than this.
AS_NEAR = 5

Pair = tuple[WordColumn, WordColumn]


def without_twins(
    table: Table, columns: list[WordColumn], neighbours: Neighbours, options: ReadingOptions
) -> list[WordColumn]:
    """The column among the other words is the word's, since grammar and gestures repeat some.

    Two names of one item, such as `soda` and `pop`, are both kept. Two columns of one name that
    stand among the words and differ are a question.
    """
    claims: dict[int | None, list[WordColumn]] = defaultdict(list)
    for column in columns:
        claims[column.word].append(column)
    taken = []
    conflicts: list[Pair] = []
    for rivals in claims.values():
        if len(rivals) > 1:
            rivals.sort(key=lambda column: _doubt(table, column, neighbours))
        best, *others = rivals
        taken.append(best)
        for other in others:
            if any(_out_of_place(other, neighbours)):
                continue
            is_other_name = _stem(other) != _stem(best)
            if is_other_name and not other.by_alias:
                taken.append(other)
            elif not is_other_name and _contradicts(table, best, other, neighbours):
                conflicts.append((best, other) if best.number < other.number else (other, best))
    if conflicts:
        raise _which_twin(table, conflicts, options)
    return sorted(taken, key=lambda column: column.number)


def _stem(column: WordColumn) -> str:
    return plain(column.parts.name).rstrip("0123456789")


def _out_of_place(column: WordColumn, neighbours: Neighbours) -> tuple[bool, ...]:
    """The signs that a column is a gesture, a word form or another sense, the strongest first."""
    is_outside = column.number not in neighbours.vocabulary
    is_far = neighbours.distance(column, column.words[0]) > NEAR
    return column.stands_apart, is_outside, is_far


def _doubt(table: Table, column: WordColumn, neighbours: Neighbours) -> tuple[float, ...]:
    distance = neighbours.distance(column, column.words[0])
    # A heading such as `People` has no answers.
    is_empty = not table.sample(column.number)
    return *_out_of_place(column, neighbours), column.by_alias, is_empty, distance


def _contradicts(table: Table, best: WordColumn, other: WordColumn, neighbours: Neighbours) -> bool:
    """Whether the other column has as good a place for the word, and other answers."""
    word = best.words[0]
    is_as_near = neighbours.distance(other, word) <= neighbours.distance(best, word) + AS_NEAR
    cells = table.body.cells[:, other.number]
    return bool(is_as_near and cells.any() and (cells != table.body.cells[:, best.number]).any())


def _which_twin(table: Table, conflicts: list[Pair], options: ReadingOptions) -> Question:
    earlier = [pair[0] for pair in conflicts]
    later = [pair[1] for pair in conflicts]
    more = f", and so have {len(conflicts) - 1} more words" if len(conflicts) > 1 else ""
    return Question(
        f"{table.name} has two columns for one word, which differ: {earlier[0].written!r} and "
        f"{later[0].written!r}{more}. If they are two forms, give each a row of its own.",
        [
            options.also("ignore", _named(table, later, earlier), "read the earlier column"),
            options.also("ignore", _named(table, earlier, later), "read the later column"),
        ],
    )


def _named(table: Table, columns: list[WordColumn], others: list[WordColumn]) -> str:
    """These columns and not the others, as shortly as an option can name them."""
    pattern = f"{columns[0].parts.before}*{columns[0].parts.after}"
    matching = set(table.matching(pattern))
    has_all = all(column.number in matching for column in columns)
    has_others = any(column.number in matching for column in others)
    if has_all and not has_others and "," not in pattern:
        return pattern
    pairs = ((column.number, column.understanding) for column in columns)
    return _in_ranges(sorted({one + 1 for pair in pairs for one in pair if one is not None}))


def _in_ranges(numbers: list[int]) -> str:
    """Rising numbers, with a dash for each run.

    >>> _in_ranges([3, 4, 5, 9])
    '3-5,9'
    """
    ranges = []
    for _, pairs in itertools.groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in pairs)
        ranges.append(f"{first}-{rest[-1]}" if rest else str(first))
    return ",".join(ranges)
