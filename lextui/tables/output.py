"""Tables out, as CSV or JSON, and files written whole or not at all. Users' text stays text."""

import contextlib
import csv
import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from lextui.errors import LextuiError
from lextui.tables.drafts import draft_in
from lextui.tables.paths import user_path

FORMULA_STARTS = ("=", "+", "-", "@")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Listing(NamedTuple):
    """A table on its way out."""

    columns: Sequence[str]
    rows: Iterable[Sequence[Any]]


def printable(text: str) -> str:
    """Text that cannot steer a terminal: each control character becomes a space or a replacement mark."""
    return _CONTROLS.sub(lambda control: " " if control[0].isspace() else "\ufffd", text)


def from_spreadsheet(text: str) -> str:
    """Undo what `write_csv` does to text that looks like a formula."""
    return text[1:] if text.startswith("'") and text[1:].startswith(FORMULA_STARTS) else text


def write_csv(stream: TextIO, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(columns)
    remaining = iter(rows)
    while block := list(islice(remaining, 5000)):
        texts = {cell for cell in set(chain.from_iterable(block)) if isinstance(cell, str)}
        guarded = {text: f"'{text}" for text in texts if text.startswith(FORMULA_STARTS)}
        writer.writerows(
            ([guarded.get(cell, cell) for cell in row] for row in block) if guarded else block
        )


def write_json(stream: TextIO, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """A list of records, one a line. A number that is not defined is null."""
    encode, opening = json.JSONEncoder(ensure_ascii=False).encode, "["
    for row in rows:
        record = {
            name: cell if cell == cell else None for name, cell in zip(columns, row, strict=True)
        }
        stream.write(f"{opening}\n{encode(record)}")
        opening = ","
    stream.write("[]\n" if opening == "[" else "\n]\n")


@contextlib.contextmanager
def private_file(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A file for its owner alone, which takes the place of `path` only once it is complete and on the disk."""
    try:
        target = Path(os.path.realpath(user_path(path)))
        with draft_in(target.parent) as (descriptor, draft):
            with os.fdopen(descriptor, "w", encoding=encoding, newline="") as stream:
                yield stream
                stream.flush()
                os.fsync(descriptor)
            draft.replace(target)
    except OSError as error:
        raise LextuiError(
            f"{path} cannot be written: {error.strerror}.", "Choose another name or folder."
        ) from error


def save_table(path: Path, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """JSON or CSV, by the name's ending. The CSV has the mark by which Excel knows UTF-8."""
    as_json = path.suffix.lower() == ".json"
    with private_file(path, "utf-8" if as_json else "utf-8-sig") as stream:
        (write_json if as_json else write_csv)(stream, columns, rows)


def save_new_table(path: Path, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """The same, but never in the place of a file, which someone may have filled in."""
    if os.path.exists(user_path(path)):
        raise LextuiError(f"{path} exists already, and is not overwritten.", "Choose another name.")
    save_table(path, columns, rows)
