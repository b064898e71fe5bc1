import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lextui.errors import LextuiError
from lextui.tables import sheet
from lextui.tables.files import decode, load_bytes, read_text
from lextui.tables.json_files import json_sheet, read_json

TEXT = '"Bär, niño",€\r\n'


def rows(found):
    return [found.row(row) for row in range(len(found.cells))]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_a_byte_order_mark_is_heeded_and_dropped(encoding):
    text = decode("x", f"\ufeff{TEXT}".encode(encoding))
    assert text.read() == TEXT
    text.seek(0)
    assert text.read() == TEXT


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_valid_utf_8_is_utf_8(text):
    assert decode("x", text.encode()).read() == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "before",
    ['<?xml version="1.0" encoding="koi8-r"?>', '<meta charset="shift_jis">', "a,b\n" * 50_000],
    ids=["xml", "html", "much ASCII"],
)
def test_nothing_in_the_text_changes_its_encoding(before, encoding):
    assert decode("x", (before + TEXT).encode(encoding)).read() == before + TEXT


def test_a_byte_of_no_encoding_spoils_only_itself():
    assert decode("x", b"B\xe4r,\x81").read() == "Bär,\x81"


def test_an_empty_file_is_read_in_silence():
    code = "from lextui.tables.files import read_text; print(read_text('x', b'').cells.size)"
    assert (
        subprocess.check_output([sys.executable, "-c", code], stderr=subprocess.STDOUT).strip()
        == b"0"
    )


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_delimiters_and_line_ends(delimiter, ending):
    lines = ["A title, with a comma", "", "id#age#word", 'a#"19,5"# dog ', "b#20#cat"]
    found = read_text("x", ending.join(lines).replace("#", delimiter).encode())
    assert rows(found)[1:] == [["id", "age", "word"], ["a", "19,5", "dog"], ["b", "20", "cat"]]
    assert found.lines.tolist() == [1, 3, 4, 5]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'a,b,c\n1,2,"3\n4,5,6\n', "row 2: a quote is never closed"),
        (b'a,"' + b"x" * 200_000, "cannot be read as a table"),
        (b"\0\1\2\3\0", "not text"),
    ],
    ids=["quote", "long quote", "binary"],
)
def test_what_cannot_be_read_says_why(data, message):
    with pytest.raises(LextuiError, match=message):
        read_text("x", data)


def test_a_stray_nul_after_a_text_is_dropped():
    assert rows(read_text("x", b"dog\0,cat\n" * 2 + b"dog,cat\n" * 500)) == [["dog", "cat"]] * 502


def test_a_file_past_the_limits_is_refused(write, monkeypatch):
    monkeypatch.setattr(sheet, "MOST_ROWS", 5)
    with pytest.raises(LextuiError, match="more than 5 rows"):
        read_text("x", b"dog\n" * 7)
    with pytest.raises(LextuiError, match="is larger than"):
        load_bytes(write("dog\n"), most=3)


@pytest.mark.parametrize(
    "text",
    [
        '[{"id": 7.0, "word": "dog"}, {"word": "cat", "id": 7}]',
        '{"id": [7, 7], "word": ["dog", "cat"]}',
        '{"id": 7, "words": ["dog", "cat"]}',
        '[["id", "word"], [7, "dog"], [7, "cat"]]',
    ],
)
def test_json_in_any_shape(text):
    found = json_sheet("x", read_json("x", text.encode()))
    assert rows(found) == [["id", "word"], ["7", "dog"], ["7", "cat"]]


def test_a_huge_number_stays_text():
    found = json_sheet("x", read_json("x", b"[[1e999, " + b"9" * 5000 + b"]]"))
    assert rows(found) == [["1e999", "9" * 5000]]
    assert rows(sheet.sheet_of("x", [[10**5000, True, 2.0]])) == [["1" + "0" * 5000, "1", "2"]]


def test_deep_json_is_refused():
    with pytest.raises(LextuiError, match="nested too deeply"):
        read_json("x", b"[" * 100_000)
    deep = []
    for _ in range(100_000):
        deep = [deep]
    with pytest.raises(LextuiError, match="nested too deeply"):
        json_sheet("x", deep)
