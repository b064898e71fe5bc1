"""Cells that list words, as a table with one word a row."""

import re

import numpy as np

from lextui.errors import LextuiError
from lextui.importing.table import Table
from lextui.importing.vocabulary import aspect_in
from lextui.lexicon.labels import unnumbered
from lextui.tables.sheet import Sheet, check_size

_BETWEEN_WORDS = re.compile(r"[,;|\n](?![^(]*\))")
_BULLET = re.compile(r"^[-*•·]\s+")
WORD, STATUS, CATEGORY = "word", "status", "category"


def pieces(text: str) -> list[str]:
    """The words of one cell, without bullets or numbers.

    >>> pieces("- dog, 2. cat; kip (dier, eten)")
    ['dog', 'cat', 'kip (dier, eten)']
    """
    parts = (_BULLET.sub("", unnumbered(part.strip())) for part in _BETWEEN_WORDS.split(text))
    return [part for part in parts if part]


def one_word_a_row(table: Table, columns: list[int]) -> Table:
    """Each word of these columns gets a row, with the other cells of the row that it came from.

    A column's title tells the word's category, or that it is only understood. A row without any
    word keeps a row, since it may be a form on which nothing is ticked.
    """
    body = table.body
    numbers = {text: number for number, text in enumerate(body.texts)}

    def number(text: str) -> int:
        return numbers.setdefault(text, len(numbers))

    cells = body.columns(columns)
    words = {cell: [*map(number, pieces(body.texts[cell]))] for cell in body.distinct(cells)}
    titles = [table.titles[column] for column in columns]
    statuses = [number(aspect_in(title) or "says") for title in titles]
    about = [(status, number(title)) for status, title in zip(statuses, titles, strict=True)]
    rows: list[int] = []
    added: list[tuple[int, int, int]] = []
    for row, listed in enumerate(cells.tolist()):
        found = [(word, *about[at]) for at, cell in enumerate(listed) for word in words[cell]]
        added += found or [(0, 0, 0)]
        rows += [row] * max(len(found), 1)
        check_size(table.name, len(rows), len(rows))
    kept = [column for column in range(len(table.titles)) if column not in columns]
    grid = np.column_stack([np.array(added, np.int32), body.cells[:, kept][rows]])
    widths = np.full(len(rows), grid.shape[1])
    sheet = Sheet(table.name, list(numbers), grid, body.lines[rows], widths)
    other_titles = [table.titles[column] for column in kept]
    return Table("list", [WORD, STATUS, CATEGORY, *other_titles], sheet, table.header_line)


def check_not_prose(name: str, texts: list[str], words: int) -> None:
    """Instructions have a few CDI words too, but most of their words stand in sentences."""
    lengths = [len(text.split()) for text in texts]
    in_sentences = sum(length for length in lengths if length > 2)
    if in_sentences > sum(lengths) / 2 and words < len(texts):
        problem = f"{name} holds sentences, not a list of words."
        raise LextuiError(problem, "Put each word on a line of its own, or commas between them.")
