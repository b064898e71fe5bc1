"""Folders, workbooks, DataFrames, templates, previews, and the real files."""

import csv
import io
import re
import shlex

import openpyxl
import pandas as pd
import pytest

import lextui as api
from lextui.children.forms import forms_of
from lextui.errors import LextuiError
from lextui.importing.preview import Unsettled
from lextui.importing.template import template_table
from lextui.lexicon.languages import languages
from lextui.lexicon.pack import load_pack
from lextui.lexicon.word_index import indexed_forms
from tests.importing.checks import asks, counts, earliest, labels_of, read, refuses, seen, seen_in

HEADER = "child,age_months,word,status\n"
# Each has a trap: a word that is a title of sums, labels that repeat, a number in a label, labels
# that differ in brackets alone, commas in labels, words that the main form lacks, and no "no".
TRICKY = [
    "ase CDITwo",
    "ase FormBOne",
    "zh-TW WG",
    "nl Swingley",
    "es-CL WG",
    "en WG",
    "en-GB TEDS Twos",
]
FORMS = [
    pytest.param(code, form, marks=() if f"{code} {form}" in TRICKY else pytest.mark.slow)
    for code, form, _ in indexed_forms()
]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    path.parent.mkdir(exist_ok=True)
    book.save(path)
    return path


def test_a_folder_merges_children_only_where_it_says_so(write, tmp_path):
    write(HEADER + "Ada,18,dog,produces\n1,18,dog,produces\n", "lab/a.csv")
    write(HEADER + "Ada,18,dog,produces\n1,18,dog,produces\n", "lab/a copy.csv")
    write(HEADER + "Ada,21,dog,produces\n1,20,cat,produces\n", "lab/b.csv")
    write("nothing,of,use\n1,2,3\n", "lab/c.csv")
    reading = read(tmp_path / "lab")
    ages = {one.id: [visit.age for visit in one.visits] for one in reading.caseload.children}
    assert ages == {"Ada": [18, 21], "1": [18], "1 (b.csv)": [20]}
    assert any(line.startswith("Merged") and "Ada" in line for line in reading.receipt.assumed)
    assert reading.receipt.skipped[0].place == "c.csv"


def test_the_answer_to_one_files_question_does_not_lose_the_others(write, tmp_path):
    write("Who,word\nAnn,dog\nAnn,cat\nBen,dog\n", "lab/a.csv")
    write("dog\ncat\ncow\n", "lab/Cy.txt")
    asks(tmp_path / "lab", "'Who'")
    found = counts(tmp_path / "lab", id_column="Who")
    assert found == [("Cy", None, 3), ("Ann", None, 2), ("Ben", None, 1)]


def test_a_folder_in_two_languages(write, tmp_path):
    write("dog\ncat\nshoe\nmilk\n", "lab/Ann.txt")
    write("Hund\nKatze\nSchuh\nMilch\n", "lab/Ben.txt")
    assert read(tmp_path / "lab").languages == ["en", "de"]
    assert read(tmp_path / "lab", language="de").languages == ["de"]


def test_a_workbooks_guides_and_master_list_are_no_children(tmp_path):
    path = workbook(
        tmp_path / "x.xlsx",
        Instructions=[["dog"], ["cat"]],
        Start=[["Put an x beside each word that she says"], ["for example"], ["dog"]],
        Master=[[label] for label in labels_of()],
        Ann=[["word", "says"], ["dog", "x"], ["cat", None]],
        Ben=[["word", "says"], ["dog", "x"], ["cat", "x"]],
    )
    assert counts(path) == [("Ann", None, 1), ("Ben", None, 2)]


def test_sheets_of_one_name_in_two_workbooks_are_two_children(tmp_path):
    for name, word in (("Ann", "dog"), ("Ben", "shoe")):
        workbook(tmp_path / "lab" / f"{name}.xlsx", Notes=[["none"]], CDI=[[word], ["cow"]])
    assert [child for child, *_ in counts(tmp_path / "lab")] == ["Ann CDI", "Ben CDI"]


def test_cells_merged_down_a_column(tmp_path):
    book = openpyxl.Workbook()
    for row in (["child", "age", "word"], ["Ada", 18, "dog"], [None, None, "cat"]):
        book.active.append(row)
    for cells in ("A2:A3", "B2:B3"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "x.xlsx")
    assert counts(tmp_path / "x.xlsx") == [("Ada", 18, 2)]


def test_a_far_cell_is_refused_before_it_is_laid_out(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = "dog"
    book.active["AZ900000"] = "x"
    book.save(tmp_path / "x.xlsx")
    refuses(tmp_path / "x.xlsx", "AZ900000")


WIDE = pd.DataFrame({"age": [18, 21], "dog": [1, 1], "cat": [0, 1], "cow": 0}, ["Ann", "Ben"])
LONG = WIDE.rename_axis("child").reset_index().melt(["child", "age"], var_name="word")


@pytest.mark.parametrize(
    "frame",
    [
        WIDE,
        WIDE.rename_axis("family"),
        WIDE.astype({"dog": bool, "cat": bool, "cow": bool}),
        WIDE.rename_axis("id").reset_index().set_axis([4, 9]),
        WIDE.T,
        WIDE.T.rename_axis("word"),
        LONG,
        LONG.set_index("child"),
        LONG.set_index(["child", "age", "word"]),
        LONG.set_index("word").rename_axis(None),
        LONG.set_index("child").rename_axis(None),
        LONG.set_axis([3, 5, 8, 13, 21, 34]),
    ],
)
def test_a_frames_index_may_be_the_child_or_the_words(frame):
    found = api.inspect(frame)[["child", "age_months", "produces", "asked"]]
    assert found.to_numpy().tolist() == [["Ann", 18, 1, 3], ["Ben", 21, 2, 3]]


def test_a_frames_numbers_are_children_only_in_a_wide_one():
    assert api.inspect(WIDE.set_axis([101, 102]))["child"].tolist() == ["101", "102"]
    assert api.inspect(pd.DataFrame({"word": ["dog", "cat"]}, [3, 7]))["produces"].tolist() == [2]


@pytest.mark.parametrize(("language", "form"), FORMS)
def test_a_template_reads_back(write, language, form):
    titles, rows = template_table(language, form)
    rows = [dict(zip(titles, row, strict=True)) for row in rows]
    asks(write([titles, *(row.values() for row in rows)]), "Nothing is ticked.*blank form")
    spoken = earliest(150, form, language)
    understood = earliest(250, form, language) - spoken if "understands" in titles else set()
    rows[0] |= {"child": "Ann", "sex": "f", "birth_date": "2025-01-01", "date": "2026-07-02"}
    for row in rows:
        if row["word"] in spoken | understood:
            row["says" if row["word"] in spoken else "understands"] = "x"
    reading = read(write([titles, *(row.values() for row in rows)]))
    assert seen_in(reading) == [("Ann", 17.97, spoken, understood, len(rows))]
    # Korean's WGComp has the very words of its WG.
    assert reading.language == language
    assert forms_of(reading.records[0]) == [form.replace("WGComp", "WG")]


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_each_language_has_examples(language):
    reading = read("example", language=language)
    assert (reading.language, reading.receipt.unmatched) == (language, {})
    assert reading.receipt.matched == load_pack(language).main_count


def test_a_template_is_of_the_main_form_unless_another_is_named():
    assert len(api.template("en-GB")) == len(api.template("British English", "oxford")) == 418
    assert len(api.template(form="ws short")) == 100


def test_a_preview_shows_the_mapping_and_each_setting_can_be_applied(write):
    path = write("pet name,child,age,dog,cat,brid\nRex,Ann,18,1,0,1\n")
    preview = read(path).preview
    assert [(one.title, one.read_as) for one in preview.columns] == [
        ("child", "child"),
        ("age", "age in months"),
        ("dog", "dog"),
        ("cat", "cat"),
        ("brid", "other word"),
        ("pet name", "not read"),
    ]
    for choice in (choice for setting in preview.settings for choice in setting.choices):
        value = int(choice.value) if choice.option == "header_row" else choice.value
        try:
            read(path, **{choice.option: value})
        except LextuiError as error:
            assert isinstance(error, Unsettled)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("word,Zelda,Ben\ndog,1,Zelda\ncat,0,1\ncow,1,0\n", {}),
        ("word,Zelda says,Ben says\ndog,1,1\ncat,0,1\n", {}),
        ("Zelda,word\nAnn,dog\nAnn,cat\nBen,dog\n", {}),
        ("word,Zelda\ndog,1\n", {"id_column": "nothing"}),
        ("Zelda,Ben\n1,2\n", {}),
    ],
)
def test_a_message_quotes_what_comes_from_the_file(write, text, options):
    with pytest.raises(Unsettled) as error:
        read(write(text), **options)
    meanings = [choice.meaning for choice in error.value.choices] or [error.value.hint]
    for message in (error.value.problem, *meanings):
        assert "Zelda" not in re.sub("'.*?'", "", message)


def table(path):
    return list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8"))))


def test_every_real_file_gives_its_counts(shared):
    expected = table(shared / "user-files" / "answers.csv")
    for file in dict.fromkeys(row["file"] for row in expected):
        options = {"language": "de", "form": "WS"} if "item_ids" in file else {}
        reading = read(shared / "user-files" / file, **options)
        rows = [row for row in expected if row["file"] == file and not row["note"]]
        for row, visit in zip(rows, seen_in(reading), strict=True):
            assert visit.child == row["child"]
            assert visit.age == pytest.approx(float(row["age"]), abs=0.3)
            assert len(visit.said) == int(row["produces"]), file
            assert len(visit.understood) == int(row["understands_only"]), file


# One file has three items three times each, and the other three words that its form lacks.
ON_THE_FORM = {"language_european_spanish.csv": "295", "language_mexican_list.txt": "33"}


def test_every_hard_file_gives_its_outcome(shared):
    folder = shared / "user-files" / "hard"
    for row in table(folder / "answers.csv"):
        options = {"age": shlex.split(row["options"])[1]} if row["options"] else {}
        try:
            visits = seen(folder / row["file"], **options)
        except LextuiError:
            assert "ask" in row["outcome"], row["file"]
            assert not row["file"].startswith("language"), row["file"]
            continue
        assert "read" in row["outcome"], row["file"]
        sizes = [str(len(visit.said)) for visit in visits]
        if row["produces"].startswith("last"):
            sizes = ["last", sizes[-1]]
        assert ON_THE_FORM.get(row["file"], row["produces"]) in ("", " ".join(sizes)), row["file"]
        assert row["children"] in ("", str(len({visit.child for visit in visits}))), row["file"]
