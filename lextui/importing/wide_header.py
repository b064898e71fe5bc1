"""The header of a table with one row a form: words or item ids, in one row or in several."""

from dataclasses import replace

import numpy as np

from lextui.importing.item_ids import item_id
from lextui.importing.known import known_among
from lextui.importing.table import Table
from lextui.importing.top_rows import (
    HEADER_WITHIN,
    body_under,
    is_import_ids,
    may_be_word,
    words_among,
)
from lextui.importing.vocabulary import ROLE_NAMES, aspect_in, is_answer, roles_of
from lextui.importing.wrappers import unwrap
from lextui.lexicon.labels import plain
from lextui.tables.sheet import Sheet

FEWEST_WORDS = 2
FEWEST_IDS = 20
# Under a header of words stand answers. More words than this share of them make it a list.
MOST_WORDS_BELOW = 0.2
# A row of answers has a handful of different texts. A row of titles has one for most columns.
MOST_ANSWER_TEXTS = 12
MOST_COLUMNS = 0.9
MOST_ROWS_ABOVE = 2
_TICK = "selected"


def wide_table(sheet: Sheet, rows: list[int], is_told: bool) -> Table | None:
    """The table under whichever of these rows names the most words, if answers stand under it."""
    found = {row: _word_columns(sheet.row(row)) for row in rows}
    by_id = {row: _id_columns(sheet.row(row)) for row in rows}
    # A survey tool numbers its questions in one row, and gives their words in the next.
    if 2 * max(map(len, found.values()), default=0) < max(map(len, by_id.values()), default=0):
        found = by_id
    header = max(found, key=lambda row: len(found[row]), default=None)
    if header is None or len(found[header]) < FEWEST_WORDS:
        return None
    columns = found[header]
    if not is_told and (
        _is_line_of_words(sheet, header) or _has_more_below(sheet, header, columns)
    ):
        return None
    table = _under(sheet, header, columns)
    if _repeats_titles(table, columns):
        return _with_repeats_as_ticks(table)
    return table if _has_answers(table, columns) else None


def _word_columns(titles: list[str]) -> list[int]:
    columns = [column for column, title in enumerate(titles) if may_be_word(title)]
    if len(columns) < FEWEST_WORDS:
        return []
    names = [parts.name for parts in unwrap([titles[column] for column in columns])]
    return [columns[place] for place in sorted(known_among(names))]


def _id_columns(titles: list[str]) -> list[int]:
    ids = {item_id(title): column for column, title in enumerate(titles) if item_id(title)}
    return list(ids.values()) if len(ids) >= max(FEWEST_IDS, len(titles) / 2) else []


def _is_line_of_words(sheet: Sheet, row: int) -> bool:
    """Whether a row is one of a long table, or of a ragged list, and no header."""
    texts = sheet.row(row)
    words = known_among(texts)
    others = (text for at, text in enumerate(texts) if at not in words and not is_answer(text))
    if any(plain(text) in ROLE_NAMES for text in others):
        return False
    for above in map(sheet.row, range(row)):
        if any(above[1:]) and any("word" in roles_of(title) for title in above):
            return True
    below = sheet.widths[row + 1 : row + 1 + HEADER_WITHIN]
    return bool(2 * below.max(initial=0) < sheet.widths[row])


def _has_more_below(sheet: Sheet, row: int, columns: list[int]) -> bool:
    """Whether the words run down a column, under children's names such as Teddy and Will."""
    if len(columns) >= HEADER_WITHIN:
        return False
    below = sheet.rows(slice(row + 1, row + 1 + HEADER_WITHIN))
    across = len({sheet.cells[row, column] for column in columns})
    return any(len(words_among(below.column(column))) > across for column in range(columns[0]))


def _top_cells(table: Table, columns: list[int]) -> list[tuple[int, str]]:
    """The column and the text of each filled cell in the first rows that is no known answer."""
    cells = table.body.cells[:HEADER_WITHIN, columns]
    rows, places = np.nonzero(table.body.translate(cells, may_be_word, bool))
    filled = zip(places.tolist(), cells[rows, places].tolist(), strict=True)
    return [(columns[place], table.body.texts[cell]) for place, cell in filled]


def _has_answers(table: Table, columns: list[int]) -> bool:
    filled = np.count_nonzero(table.body.cells[:HEADER_WITHIN, columns])
    words = len(words_among(text for _, text in _top_cells(table, columns)))
    # Beside a child's name or age, one word may be a code, as `A` and `US` are.
    is_code = words == 1 and bool(table.titled("child", "id", "age"))
    return is_code or bool(words <= MOST_WORDS_BELOW * filled)


def _repeats_title(table: Table, column: int, text: str) -> bool:
    return bool(plain(text)) and plain(table.titles[column]).endswith(plain(text))


def _repeats_titles(table: Table, columns: list[int]) -> bool:
    """Survey tools can write a ticked choice's own text in its column."""
    cells = set(_top_cells(table, columns))
    repeats = [cell for cell in cells if _repeats_title(table, *cell)]
    return 2 * len(repeats) > len(cells)


def _with_repeats_as_ticks(table: Table) -> Table:
    texts = table.body.texts if _TICK in table.body.texts else [*table.body.texts, _TICK]
    tick = texts.index(_TICK)
    cells = table.body.cells.astype(np.int32)
    for column, column_cells in enumerate(cells.T):
        for cell in np.unique(column_cells).tolist():
            if not texts[cell].isdecimal() and _repeats_title(table, column, texts[cell]):
                column_cells[column_cells == cell] = tick
    return replace(table, body=replace(table.body, texts=texts, cells=cells))


def _under(sheet: Sheet, header: int, columns: list[int]) -> Table:
    """The table, with the rows above and below the words that belong to the header."""
    last = header
    while last + 1 < len(sheet.cells) and _is_header_row(sheet, last + 1, columns):
        last += 1
    titles = sheet.row(header)
    if last > header and _names_aspects(sheet.row(header + 1), columns):
        titles = _with_aspects(titles, sheet.row(header + 1))
    # A row with a single text is the title of the whole sheet.
    others = [
        sheet.row(row)
        for row in range(max(header - MOST_ROWS_ABOVE, 0), last + 1)
        if row != header and np.count_nonzero(sheet.cells[row]) > 1
        if not is_import_ids(sheet, row)
    ]
    # A survey tool leaves a title out of one row where another has it.
    filled = [next(filter(None, texts), "") for texts in zip(titles, *others[::-1], strict=True)]
    return Table("wide", filled, body_under(sheet, last), int(sheet.lines[header]), others)


def _is_header_row(sheet: Sheet, row: int, columns: list[int]) -> bool:
    """Whether a row under the words has further titles, and no answers."""
    texts = sheet.row(row)
    if is_import_ids(sheet, row) or _names_aspects(texts, columns):
        return True
    different = {texts[column] for column in columns if not is_answer(texts[column])}
    has_titles = len(different) > max(MOST_ANSWER_TEXTS, MOST_COLUMNS * len(columns))
    return has_titles and 2 * len(words_among(different)) < len(different)


def _names_aspects(texts: list[str], columns: list[int]) -> bool:
    """Whether the two columns of every word are titled, such as `understands` and `says`."""
    if any(text[:1].isdigit() for text in texts):
        return False
    aspects = list(map(aspect_in, texts[columns[0] : columns[-1] + 2]))
    pairs = set(zip(aspects[::2], aspects[1::2], strict=False))
    return pairs in ({("understands", "says")}, {("says", "understands")})


def _with_aspects(titles: list[str], aspects: list[str]) -> list[str]:
    """A word that stands over two columns, merged or once, is the start of both their titles."""
    joined = []
    for column, aspect in enumerate(map(aspect_in, aspects)):
        word = titles[column] or titles[column - 1]
        joined.append(f"{word} [{aspect}]" if aspect else titles[column] or aspects[column])
    return joined
