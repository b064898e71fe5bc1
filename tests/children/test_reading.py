import csv
import io
import json

import numpy as np
import pytest

from lextui.children.caseload import Answer, asked, says
from lextui.children.reading import read_profiles
from lextui.children.receipt import Options
from lextui.errors import LextuiError, Question
from lextui.lexicon.labels import spoken_form
from lextui.lexicon.pack import load_pack
from lextui.tables import files as sheet_files
from lextui.tables import sheet

HEADER = "child,age_months,word,status\n"


def said(reading, visit=0):
    labels = load_pack(reading.forms.language).labels
    return {labels[word] for word in np.flatnonzero(says(reading.forms.answers[visit]))}


def answer(reading, word, visit=0):
    return reading.forms.answers[visit, load_pack(reading.forms.language).index[word]]


def wide(
    pack,
    form="WS",
    name=str,
    codes=("0", "1", "1"),
    first=("child", "age"),
    sizes=((60, 60), (200, 200)),
):
    """Children who say the earliest words and understand the next; with the words that each says."""
    words = pack.forms[form].words
    rank = np.argsort(np.argsort([pack.words[word].aoa for word in words]))
    rows = [[*first, *(name(pack.labels[word]) for word in words)]]
    for number, (says_up_to, understands_up_to) in enumerate(sizes):
        rows.append(
            [
                f"c{number}",
                "21",
                *(codes[2 if r < says_up_to else int(r < understands_up_to)] for r in rank),
            ]
        )
    return rows, [{pack.labels[word] for word in words[rank < size]} for size, _ in sizes]


def test_every_real_file_gives_its_counts(shared):
    expected = list(
        csv.DictReader(io.StringIO((shared / "user-files" / "answers.csv").read_text()))
    )
    for file in {row["file"] for row in expected}:
        reading = read_profiles(
            shared / "user-files" / file, Options("de", "WS") if "item_ids" in file else None
        )
        rows = [row for row in expected if row["file"] == file and not row["note"]]
        assert reading.forms.children == [row["child"] for row in rows]
        np.testing.assert_allclose(
            reading.forms.ages, [float(row["age"]) for row in rows], atol=0.3
        )
        short = np.array(
            [(row["produces"], row["understands_only"]) for row in rows], int
        ) - np.transpose(reading.forms.counts())
        assert short.min() >= 0
        assert short.sum(axis=1).max() <= len(reading.receipt.unmatched) <= 21, file


def test_no_is_kept_apart_from_not_asked(write):
    rows = "a,18,dog,produces\na,18,cat,no\nb,18,dog,understands\nb,18,cat,no\n"
    reading = read_profiles(write(HEADER + rows))
    assert [answer(reading, word) for word in ("dog", "cat", "cow")] == [
        Answer.SAYS,
        Answer.NOT_SAID,
        Answer.NOT_ASKED,
    ]
    assert [answer(reading, word, 1) for word in ("dog", "cat")] == [
        Answer.UNDERSTANDS,
        Answer.NEITHER,
    ]
    assert asked(read_profiles(write(HEADER + "a,18,dog,produces\n")).forms.answers).all()


def test_a_typed_list(write):
    reading = read_profiles(
        write("Mummy, nappy\n- biscuit\nchicken\norange (colour)\nelefant\nno\nchild\n", "Ada.txt")
    )
    assert said(reading) == {"mommy", "diaper", "cookie", "orange (description)", "no", "child"}
    assert reading.forms.children == ["Ada"]
    assert reading.receipt.unmatched == {
        "chicken": "ambiguous: chicken (animal) or chicken (food)",
        "elefant": "did you mean elephant?",
    }
    assert answer(reading, "chicken (food)") == Answer.NOT_ASKED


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
def test_words_under_other_names(write, english, name):
    rows, expected = wide(english, name=name)
    reading = read_profiles(write(rows))
    assert (said(reading), said(reading, 1), reading.receipt.matched) == (*expected, 680)
    assert reading.forms.children == ["c0", "c1"]


@pytest.mark.parametrize("code", ["de", "es"])
@pytest.mark.parametrize(
    ("encoding", "delimiter"), [("utf-8-sig", ","), ("utf-16", "\t"), ("cp1252", ";")]
)
def test_a_file_as_people_save_it(write, code, encoding, delimiter):
    rows, expected = wide(load_pack(code), name=str.lower)
    rows[1][1] = "19,5"
    reading = read_profiles(
        write(
            [["CDI export"], [], *rows[:2], [""] * 5, rows[0], rows[2]],
            "x.csv",
            encoding,
            delimiter,
        )
    )
    assert (reading.forms.language, reading.forms.ages.tolist()) == (code, [19.5, 21])
    assert [said(reading), said(reading, 1)] == expected


def test_spreadsheets_json_and_standard_input(write, english, tmp_path, lextui):
    import openpyxl

    rows, expected = wide(english, codes=(0, 1, 1))
    book = openpyxl.Workbook()
    book.active.append(["Notes about this study"])
    for row in [book.create_sheet("data") and rows[0], *rows[1:]]:
        book["data"].append(row)
    book.save(tmp_path / "x.xlsx")
    records = write(
        json.dumps([dict(zip(rows[0][1:], row[1:], strict=True)) for row in rows[1:]]), "x.json"
    )
    assert (
        said(read_profiles(tmp_path / "x.xlsx"), 1)
        == said(read_profiles(records), 1)
        == expected[1]
    )
    assert lextui("inspect", "-", "--format", "csv", stdin=b"dog\ncat\n").rows[0]["produces"] == "2"


def test_codings(write, english):
    sizes = ((30, 150), (80, 250))
    rows, expected = wide(english, "WG", codes=("0", "1", "2"), sizes=sizes)
    assert np.transpose(read_profiles(write(rows)).forms.counts()).tolist() == [
        [30, 120],
        [80, 170],
    ]
    for codes, doubt in [
        (("0", "2", "1"), "1 may mean says"),
        (("1", "1", "2"), "no 0"),
        (("0", "0", "1"), "could mean"),
        (("0", "A", "B"), "not clear"),
    ]:
        with pytest.raises(Question, match=f"{doubt}.*--coding"):
            read_profiles(write(wide(english, "WG", codes=codes, sizes=sizes)[0]))
    chosen = read_profiles(
        write(wide(english, "WG", codes=("0", "A", "B"), sizes=sizes)[0]),
        Options(coding="B=says,A=understands"),
    )
    assert said(chosen) == expected[0]
    assert (
        said(read_profiles(write(wide(english, codes=("NA", "Y", "Y"))[0]))) == wide(english)[1][0]
    )


def test_two_columns_a_word_keep_saying_without_understanding(write):
    header = "id,age," + ",".join(
        f"{word}_u,{word}_p" for word in ("dog", "cat", "cow", "pig", "duck")
    )
    reading = read_profiles(
        write(f"{header}\na,15,1,1,1,1,0,1,1,0,0,0\nb,15,0,1,0,1,0,1,1,0,0,0\n")
    )
    assert [answer(reading, word) for word in ("dog", "cow", "pig", "duck")] == [
        5,
        Answer.SAYS_ONLY,
        3,
        2,
    ]
    assert answer(reading, "cow", 1) == Answer.SAYS


def test_item_ids_need_the_form(write):
    path = write([["id", "age", *(f"item_{n}" for n in range(1, 589))], ["a", 20, 1, *[0] * 587]])
    with pytest.raises(Question, match="--language and --form"):
        read_profiles(path)
    assert said(read_profiles(path, Options("de", "ws"))) == {"Krokodil"}


@pytest.mark.parametrize(
    ("columns", "cells", "months"),
    [
        ("age", "1;9", 21),
        ("Age", "6 month", 6),
        ("age", "548", 18),
        ("age_days", "548", 18),
        ("age_years,age_months", "1,9", 21),
        ("dob,date", "14/10/2022,20/06/2024", 20.21),
        ("dob,date", "2022-10-04,3 June 2024", 19.98),
    ],
)
def test_ages(write, columns, cells, months):
    assert read_profiles(write(f"child,{columns},word\na,{cells},dog\n")).forms.ages.tolist() == [
        months
    ]


def test_dates_that_could_be_swapped_are_asked_about(write):
    path = write("child,dob,date,word\na,01/02/2022,03/11/2023,dog\n")
    with pytest.raises(Question, match="--dates dmy"):
        read_profiles(path)
    assert [
        read_profiles(path, Options(dates=order)).forms.ages[0].round() for order in ("dmy", "mdy")
    ] == [21, 14]


def test_bad_rows_do_not_stop_the_others(write, english):
    rows, _ = wide(english, first=("child", "age"))
    header, good, other = (
        [*row, total, done]
        for row, total, done in zip(
            rows, ("Total Produced", 61, 200), ("completed", "TRUE", "TRUE"), strict=True
        )
    )
    bad = [
        [*other[:-1], "FALSE"],
        ["x", "999", *good[2:]],
        good,
        [*other, "extra"],
        good[:300],
        ["y", "20", *["?!"] * 680, 0, "TRUE"],
    ]
    reading = read_profiles(write([header, good, *bad, ["c0", "24", *["0"] * 680, 0, "TRUE"]]))
    assert reading.forms.ages.tolist() == [21, 24]
    assert [(one.place, one.reason.split(":")[0]) for one in reading.receipt.skipped] == [
        ("row 3", "unfinished"),
        ("row 4", "no age"),
        ("row 6", "more cells than the header has"),
        ("row 7", "the row is cut short"),
        ("row 8", "answers that cannot be read"),
        ("row 5", "a duplicate"),
    ]
    assert "row 2 has 61 for 60" in reading.receipt.warnings[0]
    assert "60 words said at one visit vanished" in reading.receipt.warnings[1]


def test_close_visits_are_merged_only_for_a_model(write):
    caseload = read_profiles(
        write(HEADER + "a,18,dog,produces\na,18.3,cat,produces\na,18.6,cow,produces\n")
    ).caseload
    assert len(caseload.age) == 3
    assert says(caseload.merged().answers).sum(axis=1).tolist() == [2, 1]


def test_a_folder_merges_children_only_where_it_says_so(write, tmp_path):
    write(HEADER + "Ada,18,dog,produces\n1,18,dog,produces\n", "lab/a.csv")
    write(HEADER + "Ada,18,dog,produces\n1,18,dog,produces\n", "lab/a copy.csv")
    write(HEADER + "Ada,21,dog,produces\n1,20,cat,produces\n", "lab/b.csv")
    write("nothing,of,use\n1,2,3\n", "lab/c.csv")
    reading = read_profiles(tmp_path / "lab")
    assert (reading.caseload.names, reading.caseload.age.tolist()) == (
        ("Ada", "1", "1 (b.csv)"),
        [18, 21, 18, 20],
    )
    assert any(line.startswith("Merged") and "Ada" in line for line in reading.receipt.assumed)
    assert reading.receipt.skipped[0].place == "c.csv"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("subject_id,age,produced\n1,15,20\n", "totals only"),
        (
            "data_id,item_id,value,produces,understands\n1,item_1,produces,TRUE,NA\n",
            "item_info = TRUE",
        ),
        ("word,Ada,Ben\ndog,1,0\ncat,0,1\n", "seems to hold answers"),
        (HEADER + 'a,18,"dog,produces\na,18,cat,produces\n', "row 2: a quote is never closed"),
        (HEADER, "no rows"),
        ("", "empty"),
        ("{", "not valid JSON"),
        ("\0\1\2\3\0", "not text"),
    ],
)
def test_what_cannot_be_read_says_why(write, text, message):
    with pytest.raises(LextuiError, match=message):
        read_profiles(write(text))


def test_a_file_past_the_limit_is_refused(write, monkeypatch):
    monkeypatch.setattr(sheet, "MOST_ROWS", 5)
    with pytest.raises(LextuiError, match="more than 5 rows"):
        read_profiles(write("dog\n" * 7))


def test_gestures_grammar_and_other_forms_columns_do_not_confuse_it(write, english):
    rows, expected = wide(
        english, "WG", codes=("no", "understands", "produces"), sizes=((30, 150), (80, 250))
    )
    others = [
        label for word, label in enumerate(english.labels) if word not in english.forms["WG"].words
    ]
    extra = [["waves", "chase", "dance", *others[:200]], *[["yes", "yes", "2", *["NA"] * 200]] * 2]
    reading = read_profiles(write([row + more for row, more in zip(rows, extra, strict=True)]))
    assert (said(reading), reading.receipt.matched, reading.receipt.unmatched) == (
        expected[0],
        395,
        {},
    )


def test_an_age_written_in_two_ways_is_one_visit(write):
    assert said(read_profiles(write(HEADER + "a,18,dog,produces\na,18.0,cat,produces\n"))) == {
        "dog",
        "cat",
    }


@pytest.mark.parametrize(
    "text",
    [
        "dog,cat,ball\nno,cow,up\nchild,pig,milk\n",
        "dog, cat, ball, no, cow, up, child, pig, milk",
        "dog;cat;ball;cow;up;child;pig;milk\nno\n",
        "1. dog\n2. cat\n3. ball\n4. no\n5. cow\n6. up\n7. child\n8. pig\n9. milk\n",
        "Words\ndog\ncat\nball\nno\ncow\nup\nchild\npig\nmilk\n",
    ],
)
def test_a_list_in_any_shape(write, text):
    assert said(read_profiles(write(text))) == {
        "dog",
        "cat",
        "ball",
        "no",
        "cow",
        "up",
        "child",
        "pig",
        "milk",
    }


def test_a_long_list_on_a_few_lines(write, english):
    labels = english.labels[300:]
    assert said(read_profiles(write([labels[:150], labels[150:300], labels[300:]]))) == set(labels)


@pytest.mark.parametrize("oddity", ["", "/", " 1", "10", "é", "长", '"a,b"', "1,1", "\n"])
def test_the_quick_way_through_digits_gives_the_same_cells(oddity):
    rows = [
        ",".join([f"{row:04}", *(str((row * column) % 10).strip("7") for column in range(60))])
        for row in range(500)
    ]
    rows[300] = rows[300][:-1] + oddity
    text = "\n".join(["title", *rows])
    quick, plain = (
        sheet_files.read_text("x", text.encode()),
        sheet.sheet_of("x", csv.reader(io.StringIO(text))),
    )
    assert [quick.row(row) for row in range(len(quick.cells))] == [
        plain.row(row) for row in range(len(plain.cells))
    ]
    assert quick.lines.tolist() == plain.lines.tolist()


def test_cells_merged_down_a_column(tmp_path):
    import openpyxl

    book = openpyxl.Workbook()
    for row in (["child", "age", "word"], ["Ada", 18, "dog"], [None, None, "cat"]):
        book.active.append(row)
    for cells in ("A2:A3", "B2:B3"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "x.xlsx")
    assert said(read_profiles(tmp_path / "x.xlsx")) == {"dog", "cat"}


def test_the_wg_pdf_numbers_its_waters_backwards(write, english):
    rows, _ = wide(
        english, "WG", codes=("Off", "understands", "understands and says"), sizes=((100, 380),)
    )
    labels, seen = rows[0][2:], set()
    rows[1][2 + labels.index("water (not beverage)")] = "Off"
    for column, label in enumerate(labels, 2):
        bare = label.split(" (")[0]
        rows[0][column] = bare + "1" * ((bare in seen) != (bare == "water"))
        seen.add(bare)
    reading = read_profiles(write(rows))
    codes = {
        "Off": Answer.NEITHER,
        "understands": Answer.UNDERSTANDS,
        "understands and says": Answer.SAYS,
    }
    assert [answer(reading, label) for label in labels] == [codes[cell] for cell in rows[1][2:]]
    assert answer(reading, "water (beverage)") != answer(reading, "water (not beverage)")


@pytest.mark.parametrize(
    "codes", [("", "U", "P"), ("NA", "understood", "said"), ("no", "comprende", "Comprende y dice")]
)
def test_wordbanks_older_long_layout_in_other_codings(write, english, codes):
    (header, cells), [expected] = wide(english, "WG", codes=codes, sizes=((40, 200),))
    rows = [
        ["data_id", "age", "sex", "mom_ed", "value", "item_id", "type", "category", "definition"]
    ]
    rows += [[7, 14, "", "", "often", "item_1", "gestures_first", "NA", "Waves bye-bye"]]
    for number, (label, cell) in enumerate(zip(header[2:], cells[2:], strict=True)):
        rows.append(
            [
                7,
                14,
                "",
                "",
                cell,
                f"item_{number + 34}",
                "word",
                english.words[english.index[label]].category,
                label.split(" (")[0],
            ]
        )
    reading = read_profiles(write(rows))
    assert (said(reading), reading.forms.counts()[1][0], asked(reading.forms.answers).sum()) == (
        expected,
        160,
        395,
    )


def test_the_receipt_quotes_the_answers_of_two_columns_as_written(tmp_path):
    path = tmp_path / "two.csv"
    path.write_text(
        "child,age_months,word,says,understands\nA,20,dog,says,says\nA,20,cat,no,says\nA,20,ball,no,no\n"
    )
    assert "Coding: no = no, says = yes." in read_profiles(path).receipt.assumed
