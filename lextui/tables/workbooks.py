"""The sheets of an xlsx, xls or ods file."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from lextui.errors import LextuiError
from lextui.tables.extents import check_extents
from lextui.tables.sheet import Sheet, sheet_of

_ZIP_MARK = b"PK\x03\x04"
_XLS_MARK = b"\xd0\xcf\x11\xe0"
SPREADSHEET_MARKS = (_ZIP_MARK, _XLS_MARK)


class _Merge(NamedTuple):
    """Cells that are merged down a column. Rows and columns count from 0."""

    column: int
    top: int
    bottom: int


def read_workbook(name: str, data: bytes) -> list[Sheet]:
    """Every sheet. Where there are several, each is named after the file and its title."""
    read = _xls_sheets if data.startswith(_XLS_MARK) else _zipped_sheets
    try:
        sheets = list(read(name, data))
    except LextuiError:
        raise
    # The readers have no common error: a damaged file makes them fail in any way.
    except Exception as error:
        problem = f"{name} cannot be read as a spreadsheet: {error}."
        hint = "Save it again as xlsx or CSV, without a password."
        raise LextuiError(problem, hint) from error
    if not sheets:
        raise LextuiError(f"{name} has no sheet.")
    return sheets if len(sheets) > 1 else [replace(sheets[0], name=name)]


def _zipped_sheets(name: str, data: bytes) -> Iterator[Sheet]:
    """Of an xlsx or ods file."""
    from python_calamine import CalamineWorkbook, MergedCellsNotSupported

    check_extents(name, data)
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for title in workbook.sheet_names:
        try:
            sheet = workbook.get_sheet_by_name(title, load_merged_cells=True)
            ranges = sheet.merged_cell_ranges
        except MergedCellsNotSupported:
            sheet = workbook.get_sheet_by_name(title, load_merged_cells=False)
            ranges = []
        merges = [_Merge(column, top, bottom) for (top, column), (bottom, _) in ranges]
        rows: Iterable[list[Any]] = []
        if sheet.start:
            # The reader leaves out the empty columns on the left.
            margin: list[Any] = [""] * sheet.start[1]
            rows = (margin + row for row in sheet.iter_rows())
        yield _sheet(f"{name}, sheet {title}", rows, merges)


def _xls_sheets(name: str, data: bytes) -> Iterator[Sheet]:
    """xlrd keeps each row only as long as it is, so a far cell costs nothing."""
    import xlrd

    workbook = xlrd.open_workbook(
        file_contents=data, ragged_rows=True, formatting_info=True, logfile=io.StringIO()
    )

    def value(cell: Any) -> Any:
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, workbook.datemode)
            return moment.time() if cell.value < 1 else moment
        return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value

    for sheet in workbook.sheets():
        rows = (list(map(value, row)) for row in sheet.get_rows())
        merges = [_Merge(column, top, end - 1) for top, end, column, _ in sheet.merged_cells]
        yield _sheet(f"{name}, sheet {sheet.name}", rows, merges)


def _sheet(name: str, rows: Iterable[list[Any]], merges: list[_Merge]) -> Sheet:
    filled = {number: row for number, row in enumerate(rows) if row.count("") < len(row)}
    # In a workbook, no row is cut short.
    width = max(map(len, filled.values()), default=0)
    for row in filled.values():
        row += [""] * (width - len(row))
    # A name or an age that is merged down a column stands for each of its rows.
    for column, top, bottom in merges:
        if top in filled and column < width:
            for number in filled.keys() & range(top + 1, bottom + 1):
                filled[number][column] = filled[top][column]
    sheet = sheet_of(name, filled.values())
    lines = np.array(list(filled), np.int32) + 1
    return replace(sheet, lines=lines[sheet.lines - 1])
