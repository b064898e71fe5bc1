"""Step 1: find the header, and which way the words run."""

from dataclasses import replace

import numpy as np

from lextui.errors import LextuiError
from lextui.importing.down import words_down
from lextui.importing.language import item_id, known_among
from lextui.importing.lists import pieces
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table
from lextui.importing.vocabulary import ROLE_NAMES, aspect_in, is_answer, roles_of
from lextui.importing.wrappers import unwrap
from lextui.lexicon.labels import plain
from lextui.tables.sheet import Sheet

HEADER_WITHIN = 30
FEWEST_WORD_COLUMNS = 2
FEWEST_IDS = 20
# Under a header of words stand answers. More words than this among them make it a list.
MOST_WORDS_BELOW = 0.2
# A row of answers has a handful of different texts, and a header's rows have one for each column.
MOST_ANSWER_TEXTS = 12


def find_table(sheet: Sheet, options: ReadingOptions) -> Table:
    """The sheet as a table in which a row is either a form or a word."""
    if not len(sheet.cells):
        raise LextuiError(f"{sheet.name} is empty.")
    rows = _possible_headers(sheet, options)
    if options.layout in (None, "wide") and not options.word_column:
        columns = {row: _word_columns(sheet.row(row)) for row in rows}
        header = max(columns, key=lambda row: len(columns[row]), default=None)
        if header is not None and (options.layout or _is_wide(sheet, header, columns[header])):
            return _wide_table(sheet, header, columns[header])
    header = _header_above_words(sheet) if options.header_row is None else next(iter(rows), None)
    if header is None:
        return words_down(sheet, Table("long", [""] * sheet.cells.shape[1], sheet), options)
    table = Table("long", sheet.row(header), _body(sheet, header), int(sheet.lines[header]))
    return words_down(sheet, table, options)


def _possible_headers(sheet: Sheet, options: ReadingOptions) -> list[int]:
    if options.header_row is None:
        rows = list(range(min(HEADER_WITHIN, len(sheet.cells))))
        # No row below the first whole checklist of titles is the header; the next may be its twin.
        many = [row for row in rows if len(np.unique(sheet.cells[row])) > HEADER_WITHIN]
        return many[:3] or rows
    rows = np.flatnonzero(sheet.lines == options.header_row).tolist()
    if options.header_row and not rows:
        problem = f"{sheet.name} has nothing in row {options.header_row}."
        raise LextuiError(problem, "Give the header's row, or 0 if there is none.")
    return rows


def _may_be_word(text: str) -> bool:
    """Answers such as "no", and titles such as "child", are words too, but tell nothing."""
    return bool(text) and not is_answer(text) and plain(text) not in ROLE_NAMES


def _word_columns(titles: list[str]) -> list[int]:
    columns = [column for column, title in enumerate(titles) if _may_be_word(title)]
    if len(columns) < FEWEST_WORD_COLUMNS:
        return []
    words = known_among([one.name for one in unwrap([titles[column] for column in columns])])
    ids = [column for column in columns if item_id(titles[column])]
    if len(ids) >= max(FEWEST_IDS, len(columns) / 2) and len(ids) > len(words):
        return ids
    return [columns[place] for place in sorted(words)]


def _is_wide(sheet: Sheet, header: int, columns: list[int]) -> bool:
    below = sheet.rows(slice(header + 1, header + 1 + HEADER_WITHIN))
    if len(columns) < FEWEST_WORD_COLUMNS:
        return False
    if any("word" in roles_of(title) for row in range(header) for title in sheet.row(row)):
        return False
    if not any(plain(title) in ROLE_NAMES - {"no", "child"} for title in sheet.row(header)):
        # A list that runs over a few lines has no titles beside its words, and ragged rows.
        if not len(below.cells) or 2 * below.widths.max() < sheet.widths[header]:
            return False
    cells = below.cells[:, columns]
    texts = [sheet.texts[cell] for cell in cells[cells > 0].tolist()]
    return _count_words(texts) <= MOST_WORDS_BELOW * len(texts)


def _count_words(texts: list[str]) -> int:
    """How many of the cells hold a word, or begin a list of words."""
    firsts = [pieces(text)[0] for text in texts if _may_be_word(text) and pieces(text)]
    return len(known_among(firsts)) if firsts else 0


def _wide_table(sheet: Sheet, header: int, columns: list[int]) -> Table:
    titles = sheet.row(header)
    last = header
    while last + 1 < len(sheet.cells) and _is_header_row(sheet, last + 1, columns):
        last += 1
    others = [sheet.row(row) for row in range(max(header - 2, 0), last + 1) if row != header]
    if last > header and _names_aspects(sheet.row(header + 1), columns):
        titles = _with_aspects(titles, sheet.row(header + 1))
    table = Table("wide", titles, _body(sheet, last), int(sheet.lines[header]), others)
    # A survey tool leaves a title out of one row where the other has it.
    filled = [next(filter(None, names), "") for names in zip(titles, *others[::-1], strict=True)]
    return replace(table, titles=filled)


def _is_header_row(sheet: Sheet, row: int, columns: list[int]) -> bool:
    """Whether a row under the words has further titles, and no answers."""
    texts = sheet.row(row)
    different = {texts[column] for column in columns if not is_answer(texts[column])}
    has_titles = len(different) > MOST_ANSWER_TEXTS and len(different) > 0.9 * len(columns)
    return has_titles or _names_aspects(texts, columns)


def _names_aspects(texts: list[str], columns: list[int]) -> bool:
    """Whether the two columns of every word are titled, such as `understands` and `says`."""
    span = texts[columns[0] : columns[-1] + 2] if columns else []
    aspects = [aspect_in(text) for text in span[: len(span) // 2 * 2]]
    pairs = set(zip(aspects[::2], aspects[1::2], strict=True))
    has_no_data = not any(text[:1].isdigit() for text in texts)
    return has_no_data and pairs in ({("understands", "says")}, {("says", "understands")})


def _with_aspects(titles: list[str], aspects: list[str]) -> list[str]:
    """A word that stands over two columns, merged or once, is the start of both their titles."""
    joined = []
    for column, aspect in enumerate(map(aspect_in, aspects)):
        word = titles[column] or titles[column - 1]
        joined.append(f"{word} [{aspect}]" if aspect else titles[column] or aspects[column])
    return joined


def _header_above_words(sheet: Sheet) -> int | None:
    """The row with the most titles of roles above the first word. What stands higher is a title."""
    merits: dict[int, tuple[int, int]] = {}
    for row in range(min(HEADER_WITHIN, len(sheet.cells))):
        texts = [text for text in sheet.row(row) if text]
        roles = [text for text in texts if _is_title(text, alone=len(texts) == 1)]
        words = _count_words([text for text in texts if text not in roles])
        if words and len(roles) < 2:
            break
        if roles or (len(texts) > 1 and not any(map(is_answer, texts))):
            merits[row] = len(roles), len(texts)
    header = max(merits, key=merits.__getitem__, default=None)
    # Without a known title, a row is a header only if words follow it.
    if header is not None and not merits[header][0] and not words:
        return None
    return header


def _is_title(text: str, alone: bool) -> bool:
    if alone:
        return "word" in roles_of(text) or plain(text) in ("says", "produces", "understands")
    return bool(roles_of(text).keys() - {"background"}) or (
        bool(aspect_in(text)) and plain(text) in ("says", "said", "produces", "understands")
    )


def _body(sheet: Sheet, header: int) -> Sheet:
    """The rows under the header, less the repeats of it that come from pasting files together."""
    body = sheet.rows(slice(header + 1, None))
    if not len(body.cells):
        raise LextuiError(f"{sheet.name} has a header, but no rows under it.")
    named = np.flatnonzero(sheet.cells[header])[-1]
    suspects = np.flatnonzero(body.cells[:, named] == sheet.cells[header, named])
    repeats = suspects[(body.cells[suspects] == sheet.cells[header]).all(axis=1)]
    return body.rows(np.delete(np.arange(len(body.cells)), repeats)) if len(repeats) else body
