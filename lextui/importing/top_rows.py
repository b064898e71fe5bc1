"""What the rows at the top of a sheet hold, before it is known which of them is the header."""

from collections.abc import Iterable

import numpy as np

from lextui.errors import LextuiError
from lextui.importing.known import known_among
from lextui.importing.pieces import pieces
from lextui.importing.vocabulary import ROLE_NAMES, is_answer, looks_like
from lextui.lexicon.labels import plain
from lextui.tables.sheet import Sheet

HEADER_WITHIN = 30
# Over a column of answers there may stand a name, an age and a date.
MOST_HEADINGS = 3


def may_be_word(text: str) -> bool:
    """Answers such as "no", and titles such as "child", are words too, but tell nothing."""
    return bool(text) and not is_answer(text) and plain(text) not in ROLE_NAMES


def words_among(texts: Iterable[str]) -> set[str]:
    """The texts that are a word, or begin a list of words, all in one language."""
    listed = {text: pieces(text.rpartition(":")[2]) for text in texts if not is_answer(text)}
    with_words = [text for text, words in listed.items() if words]
    return {with_words[at] for at in known_among([listed[text][0] for text in with_words])}


def words_at_top(sheet: Sheet) -> set[str]:
    """The words in the first rows. `Teddy` is none over a column of answers."""
    top = sheet.cells[:HEADER_WITHIN]
    answers = sheet.translate(top, is_answer, bool).sum(axis=0)
    others = sheet.translate(top, may_be_word, bool).sum(axis=0)
    cells = np.unique(top[:, (answers == 0) | (others > min(MOST_HEADINGS, len(top) // 2))])
    return words_among(sheet.texts[cell] for cell in cells)


def is_import_ids(sheet: Sheet, row: int) -> bool:
    """Whether a row is the last of a Qualtrics header."""
    return row < len(sheet.cells) and looks_like("import_id", sheet.texts[sheet.cells[row, 0]])


def body_under(sheet: Sheet, header: int) -> Sheet:
    """The rows under the header, less the repeats of it that come from pasting files together."""
    body = sheet.rows(slice(header + 1, None))
    last_titled = np.flatnonzero(sheet.cells[header])[-1]
    suspects = np.flatnonzero(body.cells[:, last_titled] == sheet.cells[header, last_titled])
    repeats = suspects[(body.cells[suspects] == sheet.cells[header]).all(axis=1)]
    if len(repeats) == len(body.cells):
        raise LextuiError(f"{sheet.name} has a header, but no rows under it.")
    return body.rows(np.delete(np.arange(len(body.cells)), repeats)) if len(repeats) else body
