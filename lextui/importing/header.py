"""The first step: find the header, and which way the words run."""

import numpy as np

from lextui.errors import LextuiError
from lextui.importing.down import words_down
from lextui.importing.facts import Fact, facts_in, with_facts
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table
from lextui.importing.top_rows import HEADER_WITHIN, body_under, is_import_ids, words_at_top
from lextui.importing.typed_diaries import with_time_column
from lextui.importing.typed_ticks import with_answer_column
from lextui.importing.vocabulary import is_answer, looks_like, roles_of
from lextui.importing.wide_header import wide_table
from lextui.tables.sheet import Sheet

SURELY_TITLES = 2
# From the first row of so many different texts, a header has at most so many rows.
MANY_TITLES = 30
MOST_HEADER_ROWS = 3


def find_table(sheet: Sheet, options: ReadingOptions) -> Table:
    """The sheet as a table in which a row is either a form or a word."""
    if not len(sheet.cells):
        raise LextuiError(f"{sheet.name} is empty.")
    rows = _possible_headers(sheet, options)
    if options.layout in (None, "wide") and not options.word_column:
        table = wide_table(sheet, rows, is_told=bool(options.layout))
        if table is not None:
            return table
    facts: list[Fact] = []
    if options.header_row is None:
        sheet, facts = facts_in(with_answer_column(with_time_column(sheet)))
        header = _header_above_words(sheet)
    else:
        header = next(iter(rows), None)
    return with_facts(words_down(sheet, _long_table(sheet, header), options), facts)


def _possible_headers(sheet: Sheet, options: ReadingOptions) -> list[int]:
    if options.header_row is None:
        top = range(min(HEADER_WITHIN, len(sheet.cells)))
        varied = [row for row in top if len(set(sheet.cells[row].tolist())) > MANY_TITLES]
        return varied[:MOST_HEADER_ROWS] or list(top)
    rows = np.flatnonzero(sheet.lines == options.header_row).tolist()
    if options.header_row and not rows:
        problem = f"{sheet.name} has nothing in row {options.header_row}."
        raise LextuiError(problem, "Give the header's row, or 0 if there is none.")
    return rows


def _long_table(sheet: Sheet, header: int | None) -> Table:
    if header is None:
        return Table("long", [""] * sheet.cells.shape[1], sheet)
    line = int(sheet.lines[header])
    if header and is_import_ids(sheet, header + 1):
        body = body_under(sheet, header + 1)
        return Table("long", sheet.row(header), body, line, [sheet.row(header - 1)])
    return Table("long", sheet.row(header), body_under(sheet, header), line)


def _header_above_words(sheet: Sheet) -> int | None:
    """The row with the most known titles above the first word. What stands higher is a title."""
    merits: dict[int, tuple[int, int]] = {}
    words = words_at_top(sheet)
    words_follow = False
    for row in range(min(HEADER_WITHIN, len(sheet.cells))):
        if is_import_ids(sheet, row + 1):
            return row
        texts = list(filter(None, sheet.row(row)))
        titles = [text for text in texts if _is_title(text, is_alone=len(texts) == 1)]
        if any(known for known, _ in merits.values()):
            # Under a row of titles, `baby` is the first word.
            titles = [title for title in titles if title not in words]
        if words.intersection(texts) - set(titles) and not _are_sure_titles(titles, words):
            words_follow = True
            break
        if titles or (len(texts) > 1 and not any(map(is_answer, texts))):
            # `says` is an answer too, so it counts once in a row.
            merits[row] = len(set(titles)), len(texts)
    if not merits:
        return None
    header = max(merits, key=merits.__getitem__)
    known_titles, _ = merits[header]
    return header if known_titles or words_follow else None


def _are_sure_titles(titles: list[str], words: set[str]) -> bool:
    """Whether their row is a header though it has words too, as `Who` and `People` are."""
    only_titles = [title for title in titles if title not in words and not is_answer(title)]
    is_sure = len(titles) >= SURELY_TITLES and bool(only_titles)
    return is_sure or any("word" in roles_of(title) for title in titles)


def _is_title(text: str, is_alone: bool) -> bool:
    """Alone in its row, `child` or `baby` is a word of a list."""
    if looks_like("list_title", text):
        return True
    roles = roles_of(text).keys() - {"background"}
    return "word" in roles if is_alone else bool(roles)
