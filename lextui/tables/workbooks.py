"""The sheets of an xlsx, xls or ods file."""

import io
import re
import zipfile
import zlib

from lextui.errors import LextuiError
from lextui.tables.sheet import Sheet, check_size, sheet_of

SPREADSHEET_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
# The reader lays out every cell up to the farthest one, at about 50 bytes each.
MOST_EMPTY_CELLS = 4_000_000
LEAST_FILLED = 0.02
_SAVE_AGAIN = "Save it again as xlsx or CSV."
_BLOCK_BYTES = 1 << 24
# A cell that has a value: its column and its row.
_XLSX_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')


def read_workbook(name: str, data: bytes) -> list[Sheet]:
    """Every sheet. Where there are several, each is named after the file and its title."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_extent(name, data)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = []
        for title in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(title, load_merged_cells=not _is_ods(data))
            check_size(name, sheet.total_height, sheet.total_height * sheet.total_width)
            rows = sheet.to_python(skip_empty_area=False)
            # A name or an age that is merged down a column stands for each of its rows.
            for (top, column), (bottom, _) in (
                [] if _is_ods(data) else sheet.merged_cell_ranges or []
            ):
                for row in rows[top + 1 : bottom + 1]:
                    row[column : column + 1] = rows[top][column : column + 1]
            place = f"{name}, sheet {title}" if len(workbook.sheet_names) > 1 else name
            sheets.append(sheet_of(place, rows))
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        problem = f"{name} cannot be read as a spreadsheet: {error}."
        raise LextuiError(problem, _SAVE_AGAIN) from error
    return sheets


def _is_ods(data: bytes) -> bool:
    """An ods file begins with its type, uncompressed."""
    return b"opendocument.spreadsheet" in data[:100]


def _check_extent(name: str, data: bytes) -> None:
    """Refuse a sheet that is nearly all empty because of a far cell, before it is laid out."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for part in archive.namelist():
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", part):
                filled, column, row = _xlsx_extent(archive, part)
                cells = row * _column_number(column)
                check_size(name, row, filled)
                if cells > MOST_EMPTY_CELLS and filled < LEAST_FILLED * cells:
                    problem = f"{name} has a stray cell: a sheet reaches as far as {column}{row}."
                    hint = "Go there with Ctrl+End, delete it, and save the file again."
                    raise LextuiError(problem, hint)


def _xlsx_extent(archive: zipfile.ZipFile, part: str) -> tuple[int, str, int]:
    """The cells with a value, and the last column and row that have one."""
    filled = last_row = 0
    columns = {b"A"}
    with archive.open(part) as stream:
        rest = b""
        while block := stream.read(_BLOCK_BYTES):
            whole, _, rest = (rest + block).rpartition(b">")
            if cells := _XLSX_CELL.findall(whole + b">"):
                filled += len(cells)
                columns.update(column for column, _ in cells)
                last_row = max(last_row, int(cells[-1][1]))
    return filled, max((column.decode() for column in columns), key=_column_number), last_row


def _column_number(letters: str) -> int:
    return sum(
        (ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(letters[::-1])
    )
