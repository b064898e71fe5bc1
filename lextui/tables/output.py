"""Tables out, as CSV or JSON, and files written whole or not at all. Users' text stays text."""

import contextlib
import csv
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from lextui.errors import LextuiError
from lextui.tables.drafts import draft_in
from lextui.tables.paths import user_path

FORMULA_STARTS = ("=", "+", "-", "@")
_ROWS_AT_ONCE = 5000
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Listing(NamedTuple):
    """A table on its way out."""

    columns: Sequence[str]
    rows: Iterable[Sequence[Any]]


def printable(text: str) -> str:
    """Text that cannot steer a terminal: a control character becomes a space or a mark."""
    return _CONTROLS.sub(lambda control: " " if control[0].isspace() else "\ufffd", text)


def is_missing(cell: Any) -> bool:
    """Whether a cell is None or NaN, which alone differs from itself."""
    return cell is None or bool(cell != cell)


def from_spreadsheet(text: str) -> str:
    """Undo what `write_csv` does to text that looks like a formula."""
    return text[1:] if text.startswith("'") and text[1:].startswith(FORMULA_STARTS) else text


def write_csv(stream: TextIO, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(columns)
    remaining = iter(rows)
    while block := list(islice(remaining, _ROWS_AT_ONCE)):
        texts = {cell for cell in set(chain.from_iterable(block)) if isinstance(cell, str)}
        guarded = {text: f"'{text}" for text in texts if text.startswith(FORMULA_STARTS)}
        if guarded:
            block = [[guarded.get(cell, cell) for cell in row] for row in block]
        writer.writerows(block)


def write_json(stream: TextIO, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """A list of records, one a line. A number that is not defined is null."""
    encode = json.JSONEncoder(ensure_ascii=False).encode
    opening = "["
    for row in rows:
        cells = [None if is_missing(cell) else cell for cell in row]
        record = dict(zip(columns, cells, strict=True))
        stream.write(f"{opening}\n{encode(record)}")
        opening = ","
    stream.write("[]\n" if opening == "[" else "\n]\n")


def write_json_object(stream: TextIO, members: Mapping[str, Any]) -> None:
    """An object of tables and other values. A table's rows are written as they are computed."""
    separator = ""
    stream.write("{")
    for name, value in members.items():
        stream.write(f"{separator}{json.dumps(name)}: ")
        if isinstance(value, Listing):
            write_json(stream, *value)
        else:
            print(json.dumps(value, indent=1), file=stream)
        separator = ","
    stream.write("}\n")


def _unwritable(path: Path, error: OSError) -> LextuiError:
    problem = f"{path} cannot be written: {error.strerror}."
    return LextuiError(problem, "Choose another name or folder.")


def make_folder(path: Path) -> Path:
    """The folder that a user named for results, which exists from now on."""
    folder = user_path(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(path, error) from error
    return folder


@contextlib.contextmanager
def private_file(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A file for its owner alone. It replaces `path` only once it is whole and on the disk."""
    try:
        target = Path(os.path.realpath(user_path(path)))
        with draft_in(target.parent) as (descriptor, draft):
            with os.fdopen(descriptor, "w", encoding=encoding, newline="") as stream:
                yield stream
                stream.flush()
                os.fsync(descriptor)
            draft.replace(target)
    except OSError as error:
        raise _unwritable(path, error) from error


def save_table(path: Path, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """JSON or CSV, by the name's ending. The CSV has the mark by which Excel knows UTF-8."""
    if path.suffix.lower() == ".json":
        with private_file(path) as stream:
            write_json(stream, columns, rows)
    else:
        with private_file(path, "utf-8-sig") as stream:
            write_csv(stream, columns, rows)


def save_new_table(path: Path, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    """The same, but never in the place of a file, which someone may have filled in."""
    if os.path.exists(user_path(path)):
        raise LextuiError(f"{path} exists already, and is not overwritten.", "Choose another name.")
    save_table(path, columns, rows)


def write_by_key(value: dict[str, Any], path: Path) -> None:
    """Write JSON with one key to a line, so that rebuilt data is small and has a readable diff."""
    dump = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
    lines = [f" {dump(key)}: {dump(part)}" for key, part in value.items()]
    path.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
