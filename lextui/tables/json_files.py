"""JSON in, as values or as a sheet."""

import itertools
import json
import re
from typing import Any

from lextui.errors import LextuiError
from lextui.tables.files import decode
from lextui.tables.sheet import Sheet, check_size, sheet_of

_STATUSES = {"produces", "says", "understands", "no"}
_BEFORE_THE_TEXT = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"
_HEAD_BYTES = 1024


def is_json(data: bytes) -> bool:
    """Whether the text begins with an object or a list, and not with a box to tick."""
    head = data[:_HEAD_BYTES].lstrip(_BEFORE_THE_TEXT)
    return head[:1] in (b"{", b"[") and not re.match(rb"\[[ xX]?\] *\w", head)


def read_json(name: str, data: bytes) -> Any:
    """Numbers stay the text that they were written as, so that none is too large to hold."""
    try:
        return json.load(decode(name, data), parse_int=str, parse_float=_number)
    except json.JSONDecodeError as error:
        problem = f"{name} is not valid JSON: {error}."
        raise LextuiError(problem, "Mend it there, or save it as CSV.") from error
    except RecursionError:
        raise _too_deep(name) from None


def _number(text: str) -> str:
    """pandas writes a column's whole numbers as 1.0 if one is missing."""
    return text.removesuffix(".0")


def _too_deep(name: str) -> LextuiError:
    problem = f"{name} is nested too deeply to be a table."
    return LextuiError(problem, "Save it as a list of records, or as CSV.")


def json_sheet(name: str, value: list[Any] | dict[str, Any]) -> Sheet:
    """From a list of records or of words, an object of columns, or a record that holds lists."""
    items = _records(value) if isinstance(value, dict) else value
    if items and all(isinstance(item, dict) for item in items):
        header = list(dict.fromkeys(itertools.chain.from_iterable(items)))
        check_size(name, len(items), len(items) * len(header))
        items = [header, *([item.get(key) for key in header] for item in items)]
    rows = (item if isinstance(item, list) else [item] for item in items)
    try:
        return sheet_of(name, (list(map(_cell, row)) for row in rows))
    except RecursionError:
        raise _too_deep(name) from None


def _records(value: dict[str, Any]) -> list[Any]:
    lists = {key: item for key, item in value.items() if isinstance(item, list)}
    shared = {key: item for key, item in value.items() if key not in lists}
    if lists and lists.keys() <= _STATUSES:
        pairs = ((status, item) for status, items in lists.items() for item in items)
        return [shared | _as_record(item, status=status) for status, item in pairs]
    if len(lists) == 1:
        return [shared | _as_record(item) for item in lists.popitem()[1]]
    if len({len(items) for items in lists.values()}) == 1:
        rows = zip(*lists.values(), strict=True)
        return [shared | dict(zip(lists, row, strict=True)) for row in rows]
    return [value]


def _as_record(item: Any, **about_a_word: str) -> dict[str, Any]:
    return item if isinstance(item, dict) else {"word": item, **about_a_word}


def _cell(value: Any) -> Any:
    """A list within a record is written as people write words in one cell."""
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return str(value) if isinstance(value, dict) else value
