"""A diary typed as running text, such as `3 Feb 2026: ball, doggy`, as a table."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from lextui.children.ages import parse_date, parse_number
from lextui.importing.known import is_any_word
from lextui.importing.pieces import pieces
from lextui.importing.vocabulary import ROLE_NAMES, is_answer
from lextui.lexicon.labels import plain
from lextui.tables.sheet import Sheet, sheet_of

# A sheet of more cells than this was not typed as text.
MOST_CELLS = 20_000
LONGEST_TIME = 30
UNDATED = "?"
_BETWEEN = re.compile(r":(?!\d\d?\b)|\s[-–—]\s|[()]")
# A date without its year, or without its day: 12 Jan, Jan 12, March 2026, 12/1.
_PART_OF_A_DATE = re.compile(r"\d{1,2}\.? [^\W\d]{3,}\.?|[^\W\d]{3,}\.? \d{1,4}|\d{1,2}/\d{1,2}")
_DATE_AND_MORE = re.compile(r"\d{4}-\d\d-\d\d[ :]+[^\d ]")
# Stricter than a column of ages need be, since `2 daddy` numbers a line.
_UNITS = "m|mos?|mths?|months?|maanden|monate?|mes(?:es)?|wks?|weeks?|y|yrs?|years?|d|days"
_AGE = re.compile(rf"\d;\d{{1,2}}|(?:\d+(?:[.,]\d+)? ?(?:{_UNITS})\b[., ]*)+", re.IGNORECASE)


Pairs = list[tuple[str, str]]


class Entry(NamedTuple):
    """A line of a diary."""

    time: str
    words: str
    leads: bool = True
    """Whether the time stands first, so that it holds for the lines below too."""


def is_table(sheet: Sheet) -> bool:
    """Whether a sheet was not typed as text: it is large, or has titles or answers in columns."""
    if sheet.cells.size > MOST_CELLS:
        return True
    rows = [row for row in map(sheet.row, range(len(sheet.cells))) if sum(map(bool, row)) > 1]
    titles = (text for row in rows for text in row if plain(text) in ROLE_NAMES)
    answered = [row for row in rows if any(map(_is_surely_answer, row))]
    return not all(map(is_any_word, titles)) or 2 * len(answered) > len(rows)


def _is_surely_answer(text: str) -> bool:
    """`no` and `yes` are words of a diary too. `U` and `NA` are words only by chance."""
    return is_answer(text) and (len(text) == 1 or text == "NA" or not is_any_word(text))


def with_time_column(sheet: Sheet) -> Sheet:
    """The sheet with its times and its words in a column each; unchanged if it is no such diary."""
    if is_table(sheet):
        return sheet
    rows = [list(filter(None, sheet.row(row))) for row in range(len(sheet.cells))]
    # In a table, a time has a cell of its own beside others. `Jan 12` was only cut at its comma.
    beside = {cell for cells in rows if len(cells) > 1 for cell in cells}
    if any(_is_time(cell) and not _PART_OF_A_DATE.fullmatch(cell) for cell in beside):
        return sheet
    entries = [_entry(cells) for cells in rows]
    timed = [entry for entry in entries if entry.time]
    # A single time may be a fact about the child, unless it heads her words.
    is_diary = len(timed) > 1 or any(entry.leads and _has_word(entry.words) for entry in timed)
    if not is_diary:
        return sheet
    first = next(row for row, entry in enumerate(entries) if entry.time or _has_word(entry.words))
    are_ages = all(_AGE.fullmatch(entry.time) for entry in timed)
    titles = ["age" if are_ages else "date", "words"]
    return with_header(sheet, first, titles, _dated(entries[first:]))


def with_header(sheet: Sheet, first: int, titles: list[str], lines: list[Pairs]) -> Sheet:
    """The rows above `first` as they are, then the titles, then a row for each line's pairs."""
    rows: list[Sequence[str]] = [*map(sheet.row, range(first)), titles]
    sources = [*range(first), first]
    for source, pairs in enumerate(lines, first):
        rows += pairs
        sources += [source] * len(pairs)
    table = sheet_of(sheet.name, rows)
    return replace(table, lines=sheet.lines[sources][table.lines - 1])


def _dated(entries: list[Entry]) -> list[Pairs]:
    lines = []
    above = UNDATED
    for entry in entries:
        lines.append([(entry.time or above, entry.words)] if entry.words else [])
        if entry.time and entry.leads:
            above = entry.time
    return lines


def _entry(cells: list[str]) -> Entry:
    """The commas of a line have split it into cells, those within a date too."""
    line = ", ".join(cells)
    if len(cells) == 1 and _is_time(line):
        return Entry(line, "")
    for between in _BETWEEN.finditer(line):
        before = line[: between.start()].strip()
        after = line[between.end() :].strip(" )")
        if _is_time(before):
            return Entry(before, after)
        if _is_time(after) and _has_word(before):
            return Entry(after, before, leads=False)
    for space in reversed(list(re.finditer(" ", line[:LONGEST_TIME]))):
        if _is_time(line[: space.start()]) and _has_word(line[space.end() :]):
            return Entry(line[: space.start()], line[space.end() :])
    return Entry("", line)


def _is_time(text: str) -> bool:
    """A bare number is none: it may number the lines."""
    if len(text) > LONGEST_TIME or not any(map(str.isdigit, text)) or parse_number(text) >= 0:
        return False
    if _AGE.fullmatch(text):
        return True
    if _DATE_AND_MORE.match(text):
        return False
    whole = _completed(text) if _PART_OF_A_DATE.fullmatch(text) else text
    return parse_date(whole) is not None


def _completed(text: str) -> str:
    """With the day or the year that a part of a date lacks."""
    return f"1 {text}" if re.search(r"\d{4}", text) else f"{text} 2000"


def _has_word(text: str) -> bool:
    return any(map(is_any_word, pieces(text)))
