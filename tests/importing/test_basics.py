"""The plain profile, lab sheets, and files as people save them."""

import json

import openpyxl
import pytest

from lextui.children.answers import Answer
from lextui.lexicon.labels import spoken_form
from lextui.lexicon.pack import load_pack
from tests.importing.checks import (
    answers,
    asks,
    bare,
    counts,
    earliest,
    labels_of,
    read,
    refuses,
    said,
    seen,
    seen_in,
    wide,
)

HEADER = "child,age_months,word,status\n"
BOTH = [earliest(60), earliest(200)]


def answer(reading, word, visit=0):
    return reading.records[visit].visits[0].answers[load_pack(reading.language).index[word]]


def test_no_is_kept_apart_from_not_asked(write):
    rows = "a,18,dog,produces\na,18,cat,no\nb,18,dog,understands\nb,18,cat,no\n"
    reading = read(write(HEADER + rows))
    first = [answer(reading, word) for word in ("dog", "cat", "cow")]
    assert first == [Answer.SAYS, Answer.NOT_SAID, Answer.NOT_ASKED]
    assert [answer(reading, "dog", 1), answer(reading, "cat", 1)] == [3, Answer.NEITHER]
    assert seen(write(HEADER + "a,18,dog,produces\n"))[0].asked == 680


@pytest.mark.parametrize(
    "name",
    [
        str.upper,
        spoken_form,
        "Talk_{}".format,
        lambda label: "en_" + label.replace(" ", "_").replace("'", "_"),
        "192_{}".format,
    ],
)
def test_words_under_other_names(write, name):
    reading = read(write(wide(name=name)))
    assert [(one.child, one.said) for one in seen_in(reading)] == [("c0", BOTH[0]), ("c1", BOTH[1])]
    assert reading.receipt.matched == 680


@pytest.mark.parametrize("code", ["de", "es"])
@pytest.mark.parametrize(
    ("encoding", "delimiter"), [("utf-8-sig", ","), ("utf-16", "\t"), ("cp1252", ";")]
)
def test_a_file_as_people_save_it(write, code, encoding, delimiter):
    rows = wide(name=str.lower, language=code)
    rows[1][1] = "19,5"
    pasted = [["CDI export"], [], *rows[:2], [""] * 5, rows[0], rows[2]]
    reading = read(write(pasted, "x.csv", encoding, delimiter))
    assert reading.language == code
    expected = [(19.5, earliest(60, language=code)), (21, earliest(200, language=code))]
    assert [(one.age, one.said) for one in seen_in(reading)] == expected


def test_spreadsheets_json_and_standard_input(write, tmp_path, lextui):
    rows = wide(codes=(0, 1, 1))
    book = openpyxl.Workbook()
    book.active.append(["Notes about this study"])
    data = book.create_sheet("data")
    for row in rows:
        data.append(row)
    book.save(tmp_path / "x.xlsx")
    records = [dict(zip(rows[0][1:], row[1:], strict=True)) for row in rows[1:]]
    assert seen(tmp_path / "x.xlsx")[1].said == BOTH[1]
    assert seen(write(json.dumps(records), "x.json"))[1].said == BOTH[1]
    assert lextui("inspect", "-", "--format", "csv", stdin=b"dog\ncat\n").rows[0]["produces"] == "2"


def test_two_columns_a_word_keep_saying_without_understanding(write):
    titles = ",".join(f"{word}_u,{word}_p" for word in ("dog", "cat", "cow", "pig", "duck"))
    rows = "a,15,1,1,1,1,0,1,1,0,0,0\nb,15,0,1,0,1,0,1,1,0,0,0\n"
    reading = read(write(f"id,age,{titles}\n{rows}"))
    found = [answer(reading, word) for word in ("dog", "cow", "pig", "duck")]
    assert found == [Answer.SAYS, Answer.SAYS_ONLY, Answer.UNDERSTANDS, Answer.NEITHER]
    assert answer(reading, "cow", 1) == Answer.SAYS


def test_a_bare_letter_marks_a_column_only_beside_its_partner(write):
    text = "id,age,DOGP,DOGU,CATP,CATU,CUPP,CUPU,BEEP,BEEU\na,15,1,1,0,1,0,0,1,1\n"
    [visit] = seen(write(text))
    assert (visit.said, visit.understood) == ({"dog", "bee"}, {"cat"})
    rows = wide(name="en_{}".format)
    plurals = [["childs", "mans", "foots", "tooths"], ["1"] * 4, ["1"] * 4]
    path = write([row + more for row, more in zip(rows, plurals, strict=True)])
    assert [one.said for one in seen(path)] == BOTH


def test_a_word_over_two_titled_columns(write):
    text = ",,dog,,cat,,cow,\nchild,age,U,S,U,S,U,S\nAnn,15,x,x,x,,,\n"
    [visit] = seen(write(text))
    assert visit == ("Ann", 15, {"dog"}, {"cat"}, 3)


def test_item_ids_need_the_form(write):
    path = write([["id", "age", *(f"item_{n}" for n in range(1, 589))], ["a", 20, 1, *[0] * 587]])
    assert "--language de" in asks(path, "--language and --form")
    assert said(path, language="de", form="ws") == {"Krokodil"}
    path = write([["id", "age", *(f"item_{n}" for n in range(2001, 2100))], ["a", 20, *[1] * 99]])
    refuses(path, "not those of a supported form")


def test_bad_rows_do_not_stop_the_others(write):
    ends = [["Total Produced", "completed"], [61, "TRUE"], [200, "TRUE"]]
    header, good, other = (row + end for row, end in zip(wide(), ends, strict=True))
    bad = [
        [*other[:-1], "FALSE"],
        ["x", "999", *good[2:]],
        good,
        [*other, "extra"],
        good[:300],
        ["y", "20", *["?!"] * 680, 0, "TRUE"],
    ]
    path = write([header, good, *bad, ["c0", "24", *["0"] * 680, 0, "TRUE"]])
    asks(path, "row 8.*'\\?!'")
    reading = read(path, unclear="skip")
    assert [one.age for one in seen_in(reading)] == [21, 24]
    assert [(one.place, one.reason.split(":")[0]) for one in reading.receipt.skipped] == [
        ("row 3", "unfinished"),
        ("row 4", "no age"),
        ("row 5", "a duplicate"),
        ("row 6", "more cells than the header has"),
        ("row 7", "the row is cut short"),
        ("row 8", "no answers"),
    ]
    assert "row 2 has 61 for 60" in reading.receipt.warnings[0]
    assert "60 words said at one visit vanished" in reading.receipt.warnings[1]


def test_close_visits_stay_separate(write):
    path = write(HEADER + "a,18,dog,produces\na,18.3,cat,produces\na,18.6,cow,produces\n")
    assert counts(path) == [("a", 18, 1), ("a", 18.3, 1), ("a", 18.6, 1)]


def test_an_age_written_in_two_ways_is_one_visit(write):
    assert said(write(HEADER + "a,18,dog,produces\na,18.0,cat,produces\n")) == {"dog", "cat"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("subject_id,age,produced\n1,15,20\n", "totals only"),
        ("id,age,race,Words Understood,Words Produced\n1,15,white,80,20\n", "totals only"),
        ("child,visit,CDI total\nAnn,1,12\nAnn,2,80\n", "totals only"),
        ("id,ethnicity,q01a,q02a\n" + "1,white,0,1\n" * 9, "no row or column of CDI words"),
        (
            "data_id,item_id,value,produces,understands\n1,item_1,produces,TRUE,NA\n",
            "item_info = TRUE",
        ),
        (HEADER + 'a,18,"dog,produces\na,18,cat,produces\n', "row 2: a quote is never closed"),
        ("Tick each word that your child can say\nAsk us if you need help\ndog\n", "sentences"),
        (HEADER, "no rows"),
        (HEADER * 2, "no rows"),
        ("", "empty"),
        ("{", "not valid JSON"),
        ("\0\1\2\3\0", "not text"),
    ],
)
def test_what_cannot_be_read_says_why(write, text, message):
    refuses(write(text), message)


def test_the_wg_pdf_numbers_its_waters_backwards(write):
    codes = {"Off": Answer.NEITHER, "understands": 3, "understands and says": Answer.SAYS}
    rows = wide([(100, 280)], form="WG", codes=list(codes))
    labels = labels_of("WG")
    rows[1][2 + labels.index("water (not beverage)")] = "Off"
    for column, name in enumerate(map(bare, labels), 2):
        is_second = name in map(bare, labels[: column - 2])
        rows[0][column] = f"{name}1" if is_second != (name == "water") else name
    reading = read(write(rows))
    assert [answer(reading, label) for label in labels] == [codes[cell] for cell in rows[1][2:]]
    assert answer(reading, "water (beverage)") != answer(reading, "water (not beverage)")


@pytest.mark.parametrize(
    "codes", [("", "U", "P"), ("NA", "understood", "said"), ("no", "comprende", "Comprende y dice")]
)
def test_wordbanks_older_long_layout_in_other_codings(write, english, codes):
    rows = [
        ["data_id", "age", "sex", "mom_ed", "value", "item_id", "type", "category", "definition"]
    ]
    rows += [[7, 14, "", "", "often", "item_1", "gestures_first", "NA", "Waves bye-bye"]]
    cells = zip(labels_of("WG"), answers(40, 160, codes, "WG"), strict=True)
    for number, (label, cell) in enumerate(cells, 34):
        category = english.words[english.index[label]].category
        rows.append([7, 14, "", "", cell, f"item_{number}", "word", category, bare(label)])
    [visit] = seen(write(rows))
    assert (visit.said, len(visit.understood), visit.asked) == (earliest(40, "WG"), 160, 396)


def test_the_receipt_quotes_the_answers_of_two_columns_as_written(write):
    rows = "A,20,dog,says,says\nA,20,cat,no,says\nA,20,ball,no,no\n"
    reading = read(write("child,age_months,word,says,understands\n" + rows))
    assert "Coding: no = no, says = yes." in reading.receipt.assumed
