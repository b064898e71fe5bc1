"""Read a download of the Small World of Words, in any of its official layouts."""

import csv
import io
import zipfile
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from lextui.errors import LextuiError
from lextui.tables.files import MOST_BYTES, decode, load_bytes

# The column of first responses in each layout, the strength tables first.
RESPONSE_COLUMNS = ("response", "r1", "response_corrected_1", "asso1")
# In a strength table, how often a response came first, or among all three.
COUNT_COLUMNS = ("r1", "r123")
NOT_RESPONSES = {
    "",
    "NA",
    "x",
    "Unknown word",
    "No more responses",
    "No conozco la palabra",
    "No más respuestas",
}
DELIMITERS = "\t;,"
R_SUFFIXES = (".rda", ".rdata")
# How far into a file its header is looked for.
HEADER_LINES = 20
HEADER_CHARACTERS = 8192
ZIPPED_HEADER_BYTES = 4096


class Associations(NamedTuple):
    """What a SWOW table says."""

    file_name: str
    strengths: "pd.Series[float]"
    """By `cue` and `response`: the response's share of all those to the cue."""
    counted: str
    """Which responses were counted, in words."""


class _Layout(NamedTuple):
    delimiter: str
    header_line: int
    response_column: str
    count_column: str | None
    """None in a table of trials, where each row counts once."""


def read_associations(path: Path) -> Associations:
    """The associations in a table of strengths or of trials, zipped or not."""
    name, data = _load_table(path)
    layout = _table_layout(name, data)
    rows = _read_rows(name, data, layout)
    is_response = ~rows["response"].isin(NOT_RESPONSES) & (rows["times"] > 0)
    times = rows[is_response].groupby(["cue", "response"])["times"].sum()
    strengths = times / times.groupby("cue").transform("sum")
    counted = "all three responses" if layout.count_column == "r123" else "first responses"
    return Associations(name, strengths, counted)


def _load_table(path: Path) -> tuple[str, bytes]:
    """The name and bytes of the file, or of the table in a zip; no bytes if it holds none."""
    data = load_bytes(path)
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return path.name, data
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            tables = [member for member in archive.infolist() if _is_table(archive, member)]
            if not tables:
                return path.name, b""
            table = min(tables, key=_drawbacks)
            if table.file_size > MOST_BYTES:
                limit = f"{MOST_BYTES // 10**6:,} MB"
                raise LextuiError(f"{table.filename} in {path.name} is larger than {limit}.")
            return Path(table.filename).name, archive.read(table)
    except (zipfile.BadZipFile, RuntimeError, NotImplementedError) as error:
        hint = "Download it again, or unzip it first."
        raise LextuiError(f"{path.name} cannot be unzipped: {error}.", hint) from error


def _is_table(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bool:
    with archive.open(member) as file:
        start = file.read(ZIPPED_HEADER_BYTES).decode("utf-8-sig", errors="ignore")
    return _find_layout(start) is not None


def _drawbacks(member: zipfile.ZipInfo) -> tuple[bool, bool, bool]:
    """Worst first: counting all three responses, being trials, and being the uncleaned trials."""
    name = member.filename
    return "R123" in name, "strength" not in name, "complete" in name


def _table_layout(name: str, data: bytes) -> _Layout:
    if data and not name.lower().endswith(R_SUFFIXES):
        layout = _find_layout(decode(name, data).read(HEADER_CHARACTERS))
        if layout is not None:
            return layout
    raise LextuiError(
        f"{name} is not a SWOW table: it has no column `cue` with a column of responses.",
        "Use a CSV from smallworldofwords.org, zipped or not. "
        "From R, write the table out tab-separated.",
    )


def _find_layout(start: str) -> _Layout | None:
    for number, line in enumerate(start.splitlines()[:HEADER_LINES]):
        for delimiter in DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter), [])
            header = {_column_name(cell) for cell in cells}
            response = _first_among(RESPONSE_COLUMNS, header)
            if "cue" in header and response:
                is_strength_table = response == "response"
                count = _first_among(COUNT_COLUMNS, header) if is_strength_table else None
                return _Layout(delimiter, number, response, count)
    return None


def _read_rows(name: str, data: bytes, layout: _Layout) -> pd.DataFrame:
    """Each row's `cue` and `response`, and how many `times` it counts."""
    text = decode(name, data)
    # The strength tables are unquoted, and some of their responses begin with a quotation mark.
    unquoted = layout.delimiter == "\t" and '"cue"' not in text.read(HEADER_CHARACTERS)
    text.seek(0)
    wanted = {"cue", layout.response_column, layout.count_column}
    try:
        table = pd.read_csv(
            text,
            sep=layout.delimiter,
            skiprows=layout.header_line,
            dtype=str,
            na_filter=False,
            quoting=csv.QUOTE_NONE if unquoted else csv.QUOTE_MINIMAL,
            usecols=lambda column: _column_name(column) in wanted,
        )
    except pd.errors.ParserError as error:
        raise LextuiError(f"{name} cannot be read: {error}", "Download it again.") from error
    table = table.rename(columns=_column_name)
    cues = table["cue"].str.strip()
    responses = table[layout.response_column].str.strip()
    rows = pd.DataFrame({"cue": cues, "response": responses, "times": 1})
    if layout.count_column:
        with_decimal_points = table[layout.count_column].str.replace(",", ".")
        rows["times"] = pd.to_numeric(with_decimal_points, errors="coerce").fillna(0)
    return rows


def _column_name(cell: object) -> str:
    return str(cell).strip().lower()


def _first_among(columns: tuple[str, ...], header: set[str]) -> str | None:
    return next((column for column in columns if column in header), None)
