"""A checklist typed as text, such as `[x] dog`, `dog ✓` or `dog: no`, as a table."""

import re

from lextui.importing.known import is_any_word
from lextui.importing.majority import mostly
from lextui.importing.pieces import pieces
from lextui.importing.typed_diaries import is_table, with_header
from lextui.importing.vocabulary import is_answer
from lextui.tables.sheet import Sheet

_MARK = r"[☐□⬜☑☒✅✓✔√✗✘✕✖❌]\ufe0f?|\[[ xX]?\]"
_MARK_FIRST = re.compile(rf"(?P<answer>{_MARK})\s*(?P<word>.+)")
_MARK_LAST = re.compile(rf"(?P<word>.+?)\s*(?P<answer>{_MARK})")
_ANSWER_LAST = re.compile(r"(?P<word>.+?)\s*(?::|\s[-–—=]\s)\s*(?P<answer>.+)")
_BOXES = {"[]": "☐", "[ ]": "☐", "[x]": "☑", "[X]": "☑"}


def with_answer_column(sheet: Sheet) -> Sheet:
    """The sheet with its words and their marks in a column each; unchanged if no word has one."""
    if is_table(sheet):
        return sheet
    rows = [
        [_split(piece) for cell in sheet.row(row) for piece in pieces(cell)]
        for row in range(len(sheet.cells))
    ]
    words = [word for row in rows for word, _ in row]
    marked = [word for row in rows for word, answer in row if answer]
    # In a table, most cells are no words: they are answers, names or ages.
    if not marked or not mostly(is_any_word, words):
        return sheet
    first = next(at for at, row in enumerate(rows) if any(is_any_word(word) for word, _ in row))
    return with_header(sheet, first, ["word", "status"], rows[first:])


def _split(piece: str) -> tuple[str, str]:
    for pattern in (_MARK_FIRST, _MARK_LAST, _ANSWER_LAST):
        if found := pattern.fullmatch(piece):
            answer = _BOXES.get(found["answer"], found["answer"].rstrip("\ufe0f"))
            if is_answer(answer) and not answer.isdigit() and is_any_word(found["word"]):
                return found["word"], answer
    return piece, ""
