"""Wide, combining and right-to-left words, in the drawing functions and in the commands' tables."""

import re

import pytest
from rich.cells import cell_len
from rich.style import Style

from lextui.charset.bidi import fenced
from lextui.charset.glosses import Glosses
from lextui.lexicon.pack import Word
from lextui.tui.widgets.lines import fit, paragraph
from lextui.tui.widgets.plot import Canvas

MARKS = {0x200E: "<", 0x200F: ">"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1  כלב  0.5", "1  <כלב<  0.5"),
        ("כלב  דג", "<כלב<  <דג<"),
        ("a דב/ דובי → דג, ג'וק 3", "a <דב/ דובי< → <דג<, <ג'וק< 3"),
        ("a جبن (جبنة) 0.45", "a <جبن (جبنة)< 0.45"),
        ("a (صوت) باع 0.45", "a <>(صوت) باع< 0.45"),
        ("a חמוצ… 0.45", "a <חמוצ…>< 0.45"),
        ("\x1b[1m \x1b[2mדג\x1b[0m\x1b[3mדב\x1b[0m", "\x1b[1m <\x1b[2mדג<\x1b[0m\x1b[3mדב<\x1b[0m"),
        ("いぬ → Löwe", "いぬ → Löwe"),
    ],
)
def test_each_right_to_left_label_is_fenced_by_itself(text, expected):
    assert fenced(text).translate(MARKS) == expected


def test_text_is_cut_and_wrapped_by_cells():
    assert [fit("いぬねこ", width) for width in (4, 5, 9)] == ["い …", "いぬ…", "いぬねこ "]
    assert fit("سَوسَوسَو", 4) == "سَوسَ…"
    wrapped = paragraph("いぬ, ねこ, アイスクリーム, うし", 10, Style())
    assert [line[0].text for line in wrapped] == ["いぬ,", "ねこ,", "アイスクリ", "ーム, うし"]


def test_the_canvas_keeps_marks_and_never_half_a_character():
    canvas = Canvas(7, 3, Style())
    canvas.text(0, 0, "いぬ猫", Style())
    canvas.text(1, 0, "ab", Style())
    canvas.text(2, 1, "سَو", Style())
    canvas.text(0, 2, "アイスクリーム", Style())
    rows = ["".join(segment.text for segment in line) for line in canvas.lines()]
    assert rows == [" ab 猫 ", "  سَو   ", "アイス "]


def test_english_stands_in_for_whole_words_that_ascii_cannot_show():
    concepts = {"犬": "dog", "犬 (小)": "", "Löwe": "lion", "кот": "cat"}
    glosses = Glosses()
    glosses.offer([Word(label, "", "", concept, "", None) for label, concept in concepts.items()])
    assert (
        glosses.put_into("犬 → кот, котик, Löwe, 犬 (小)") == "[dog] → [cat], котик, Löwe, 犬 (小)"
    )


@pytest.mark.parametrize("language", ["ja", "ar-SA"])
def test_a_tables_columns_start_in_the_same_cells(lextui, language):
    arguments = "simulate", "--language", language, "--steps", 40, "--model", "shortest-path"
    rows = lextui(*arguments, "--format", "csv").rows
    head, *lines = lextui(*arguments).out.splitlines()
    assert {cell_len(line) for line in lines[1:]} == {len(head)}
    for line, row in zip(lines, rows, strict=True):
        before = line[: line.rindex(row["category"])]
        assert cell_len(before) == head.index("category")
        assert re.sub("[\u200e\u200f]", "", before)[6:].rstrip() == row["word"]
        assert not re.search("[\u0600-\u06ff][^\u200e]*$", before)


def test_a_word_copied_from_a_table_is_found(lextui):
    rows = lextui(
        "simulate", "--language", "he", "--start", fenced("כלב"), "--steps", 1, "--format", "csv"
    ).rows
    assert rows[0]["word"] == "כלב"


def test_an_ascii_terminals_table_has_english(lextui, monkeypatch):
    monkeypatch.setattr("lextui.cli.tables.shows_only_ascii", lambda _stream: True)
    table = lextui("simulate", "--language", "he", "--start", "כלב", "--steps", 1).out
    assert table.splitlines()[1].split()[:3] == ["1", "[dog]", "animals"]
