import io
import tracemalloc
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from lextui.errors import LextuiError
from lextui.tables import extents
from lextui.tables.workbooks import read_workbook

# A table at B2:F4 with a name merged down, and an x in the last cell, IV65536.
XLS = Path(__file__).with_name("far-cell.xls").read_bytes()
ODS_CONTENT = """<office:document-content
 xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
 xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
><office:body><office:spreadsheet>{}</office:spreadsheet></office:body></office:document-content>"""
ODS_X = '<table:table-cell office:value-type="string"><text:p>x</text:p></table:table-cell>'


def xlsx(cells, merged=(), bold=()):
    book = openpyxl.Workbook()
    for place, value in cells.items():
        book.active[place] = value
    for area in merged:
        book.active.merge_cells(area)
    for place in bold:
        book.active[place].font = openpyxl.styles.Font(bold=True)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def ods(*corners):
    """Each sheet has an x in A1 and in its corner, and is formatted to the very end."""

    def cells(count):
        return f'<table:table-cell table:number-columns-repeated="{count}"/>'

    def row(content, count=1):
        return f'<table:table-row table:number-rows-repeated="{count}">{content}</table:table-row>'

    tables = [
        f'<table:table table:name="s{number}">{row(ODS_X + cells(1023))}'
        f"{row(cells(1024), last_row - 2)}{row(cells(last_column - 1) + ODS_X)}"
        f"{row(cells(1024), 1_048_576 - last_row)}</table:table>"
        for number, (last_row, last_column) in enumerate(corners)
    ]
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", ODS_CONTENT.format("".join(tables)))
    return stream.getvalue()


def by_line(sheet):
    return {line: sheet.row(row) for row, line in enumerate(sheet.lines.tolist())}


def test_an_xlsx_keeps_places_dates_and_cells_merged_down():
    cells = {"B3": "Ada", "C3": date(2026, 6, 20), "D3": 18.5, "C4": True, "D4": 0, "D6": 0}
    [sheet] = read_workbook("x", xlsx(cells, merged=["B3:B4"]))
    assert sheet.name == "x"
    assert by_line(sheet) == {
        3: ["", "Ada", "2026-06-20", "18.5"],
        4: ["", "Ada", "1", "0"],
        6: ["", "", "", "0"],
    }


def test_an_empty_sheet_has_no_rows():
    assert by_line(read_workbook("x", xlsx({}))[0]) == {}


def test_an_xls_is_read_whole_in_little_memory_despite_a_far_cell():
    tracemalloc.start()
    try:
        [sheet] = read_workbook("x", XLS)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 50_000_000
    lines = by_line(sheet)
    assert lines.pop(65536)[255] == "x"
    assert {line: row[:6] for line, row in lines.items()} == {
        2: ["", "child", "date", "age", "word", "says"],
        3: ["", "Ada", "2026-06-20", "18.5", "Bär", "1"],
        4: ["", "Ada", "", "18", "cat", "0"],
    }


def test_each_sheet_of_an_ods_is_read_and_named():
    sheets = read_workbook("x", ods((4, 2), (3, 3)))
    assert {sheet.name: by_line(sheet) for sheet in sheets} == {
        "x, sheet s0": {1: ["x", ""], 4: ["", "x"]},
        "x, sheet s1": {1: ["x", "", ""], 3: ["", "", "x"]},
    }


@pytest.mark.parametrize("block", [16, 1 << 20])
@pytest.mark.parametrize(
    ("data", "corner"),
    [
        (xlsx({"A1": 1, "XFD1048576": "x"}), "XFD1048576"),
        (xlsx({"A1": 1, "ZZ1": 1, "A900000": 1}), "ZZ900000"),
        (ods((4, 2), (500_000, 52)), "AZ500000"),
    ],
    ids=["xlsx", "two far cells", "ods"],
)
def test_a_far_cell_is_named_before_the_sheet_is_laid_out(data, corner, block, monkeypatch):
    monkeypatch.setattr(extents, "_BLOCK_BYTES", block)
    with pytest.raises(LextuiError, match=f"stray cell: a sheet reaches as far as {corner}\\."):
        read_workbook("x", data)


def test_a_far_cell_that_is_only_formatted_does_no_harm():
    [sheet] = read_workbook("x", xlsx({"A1": "dog"}, bold=["XFD1", "XFD1048576"]))
    assert by_line(sheet) == {1: ["dog"]}


def test_a_large_table_that_is_mostly_blank_is_no_stray_cell(monkeypatch):
    monkeypatch.setattr(extents, "MOST_EMPTY_CELLS", 100)
    header = {f"{letter}1": letter for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
    [sheet] = read_workbook("x", xlsx(header | {f"A{row}": row for row in range(2, 101)}))
    assert sheet.cells.shape == (100, 26)


@pytest.mark.parametrize("data", [xlsx({"A1": 1}), ods((4, 2)), XLS], ids=["xlsx", "ods", "xls"])
def test_a_workbook_that_was_cut_short_is_refused(data):
    with pytest.raises(LextuiError, match="cannot be read as a spreadsheet"):
        read_workbook("x", data[: len(data) // 3])
