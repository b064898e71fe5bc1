"""Checklists with the words down the rows: long tables, and one column a form."""

import pytest

from tests.importing.checks import (
    answers,
    asks,
    bare,
    counts,
    earliest,
    labels_of,
    refuses,
    said,
    sections,
    seen,
)

TICKS = "dog,x,x\ncat,,x\nball,x,x\nmilk,,\n"


@pytest.mark.parametrize(
    "text",
    [
        "dog,x\ncat,\nball,x\nmilk,\n",
        "dog,x\ncat\nball,x\nmilk\n",
        "x,dog\n,cat\nx,ball\n,milk\n",
        "1,dog,1\n2,cat,0\n3,ball,1\n4,milk,0\n",
        "animals,dog,yes\nanimals,cat,no\ntoys,ball,yes\nfood,milk,no\n",
        "Word\ndog,x\ncat,\nball,x\nmilk,\n",
        "No.,Word,Ann\n1,dog,✓\n2,cat,\n3,ball,✓\n4,milk,\n",
        "Word,Yes,No\ndog,x,\ncat,,x\nball,x,\nmilk,,x\n",
        "Word,Says,Notes\ndog,x,since May\ncat,,\nball,x,\nmilk,,signs it\n",
        "Target,Done\ndog,TRUE\ncat,FALSE\nball,TRUE\nmilk,FALSE\n",
        "Group,Word,Said?\nPets,dog,y\nPets,cat,n\nOther,ball,y\nOther,milk,n\n",
        "Word,Says\nAnimals,\ndog,1\ncat,0\nSubtotal,1\nOther:,\nball,1\nmilk,0\nTOTAL,2\n",
    ],
)
def test_one_childs_ticks(write, text):
    [visit] = seen(write(text))
    assert (visit.said, visit.asked) == ({"dog", "ball"}, 4)


@pytest.mark.parametrize(
    "header",
    [
        "word,understands,understands and says",
        "Word,Understands but does not say,Says",
        "Item,Comprehension,Production",
        "word,U,P",
        ",Understands,Says",
    ],
)
def test_a_column_for_understanding_and_one_for_saying(write, header):
    [visit] = seen(write(f"{header}\ndog,,x\ncat,x,\nball,,\n"))
    assert (visit.said, visit.understood, visit.asked) == ({"dog"}, {"cat"}, 3)


@pytest.mark.parametrize(
    "top",
    [
        "Name:,Ann\nAge:,18\nWord,Says\n",
        "Word checklist\nChild: Ann,Age: 1;6\n\nWord,Says\n",
        "word,Ann\nage,18\n",
        "child,Ann\nage (months),18\n",
    ],
)
def test_a_name_and_an_age_above_the_words(write, top):
    assert counts(write(top + "dog,x\ncat,\nball,x\n")) == [("Ann", 18, 2)]


@pytest.mark.parametrize(
    ("top", "expected"),
    [
        ("word,Ann,Ben\n", [("Ann", None), ("Ben", None)]),
        (",Ann,Ben\n", [("Ann", None), ("Ben", None)]),
        ("word,Ann,Ben\nage,18,21\nsex,f,m\n", [("Ann", 18), ("Ben", 21)]),
        ("child,Ann,Ben\nage,18,21\n", [("Ann", 18), ("Ben", 21)]),
        ("age,18,21\nword,Ann,Ben\n", [("Ann", 18), ("Ben", 21)]),
        (",Ann,Ben\nword,18,21\n", [("Ann", 18), ("Ben", 21)]),
        (",Ann,Ben\nAge in months,18,21\n", [("Ann", 18), ("Ben", 21)]),
        ("word,101,102\nage,1;6,1;9\n", [("101", 18), ("102", 21)]),
        ("Name,Ann,\nword,18m,21m\n", [("Ann", 18), ("Ann", 21)]),
        ("word,18 months,21 months\n", [("file", 18), ("file", 21)]),
        ("word,Age 1;6,Age 1;9\n", [("file", 18), ("file", 21)]),
        ("word,Visit 1,Visit 2\nage,18,21\n", [("file", 18), ("file", 21)]),
        ("DOB:,2024-01-01\nword,2025-07-01,2025-10-01\n", [("file", 17.97), ("file", 20.99)]),
    ],
)
def test_one_column_a_form(write, top, expected):
    visits = seen(write(top + TICKS))
    assert [(one.child, one.age) for one in visits] == expected
    assert [(len(one.said), one.asked) for one in visits] == [(2, 4), (3, 4)]


def test_numbers_over_the_columns_could_be_ages_or_children(write):
    path = write("word,18,21\n" + TICKS)
    asks(path, "ages or children")
    assert counts(path, age_column="heading") == [("file", 18, 2), ("file", 21, 3)]
    assert counts(path, id_column="heading") == [("18", None, 2), ("21", None, 3)]


def test_three_digits_beside_a_word_are_no_date(write):
    rows = "dog,1,1,1\ncat,1,1,1\nchicken (food),0,1,1\n"
    found = counts(write("child,Ann,Ben,Cy\n" + rows))
    assert found == [("Ann", None, 2), ("Ben", None, 3), ("Cy", None, 3)]


def test_two_columns_a_child(write):
    top = ",Ann,,Ben,\nword,understands,says,understands,says\n"
    visits = seen(write(top + "dog,x,x,x,\ncat,x,,,\ncow,,,x,x\n"))
    found = [(one.child, one.said, one.understood) for one in visits]
    assert found == [("Ann", {"dog"}, {"cat"}), ("Ben", {"cow"}, {"dog"})]


def test_a_column_of_totals_or_notes_is_no_child(write):
    rows = "dog,1,1,2,\ncat,0,1,1,ok\nball,1,1,2,ok\n"
    assert counts(write("word,Ann,Ben,Total,Notes\n" + rows)) == [
        ("Ann", None, 2),
        ("Ben", None, 3),
    ]


@pytest.mark.parametrize("sizes", [[200], [200, 600]])
@pytest.mark.parametrize("heading", [str.upper, "3. {} (12)".format])
def test_a_whole_form_with_headings_and_subtotals(write, sizes, heading):
    rows = [["Word", *("Ann", "Ben")[: len(sizes)]]]
    for title, labels in sections().items():
        rows.append([heading(title), *("" for _ in sizes)])
        for label in labels:
            rows.append([bare(label), *("x" if label in earliest(n) else "" for n in sizes)])
        rows.append([f"Total {title}", *(len(earliest(n) & set(labels)) for n in sizes)])
    found = [(one.said, one.asked) for one in seen(write(rows))]
    assert found == [(earliest(size), 680) for size in sizes]


@pytest.mark.parametrize(
    "text",
    [
        "word,Ann\ndog,sometimes\ncat,\nball,often\n",
        "word,level\ndog,A\ncat,B\nball,A\nmilk,C\n",
        "word,Status\ndog,mastered\ncat,emerging\nball,mastered\n",
    ],
)
def test_a_column_of_unknown_answers_is_never_dropped(write, text):
    asks(write(text), "not clear")


def test_a_coding_shows_which_column_holds_the_answers(write):
    assert said(write("word,level\ndog,A\ncat,B\n"), coding="A=says,B=no") == {"dog"}


def test_two_columns_that_could_hold_the_answers(write):
    path = write("word,says at home,says at nursery\n" + TICKS)
    asks(path, "several columns")
    assert said(path, answer_column="says at home") == {"dog", "ball"}


def test_blocks_of_words_side_by_side_are_refused(write):
    refuses(write("dog,x,milk,\ncat,x,shoe,x\ncow,,ball,x\n"), "in one column")


def long_form(name, age, size):
    return [[name, age, *pair] for pair in zip(labels_of(), answers(size), strict=True)]


@pytest.mark.parametrize(("column", "slip"), [(0, "Anne"), (1, "81"), (1, "1 8")])
def test_a_slip_in_one_rows_name_or_age(write, column, slip):
    rows = [["child", "age", "word", "says"], *long_form("Ann", 18, 60)]
    rows[1][column] = slip
    path = write(rows)
    asks(path, "row 2: the name, age or date differs")
    assert counts(path, unclear="skip") == [("Ann", 18, 59)]


def test_a_name_that_is_a_word_makes_no_header_of_its_row(write):
    path = write("child,age,word,status\nBen,19,aap,no\nBen,19,beer,says\nBen,19,koe,says\n")
    assert counts(path) == [("Ben", 19, 2)]


def test_a_comma_too_many(write):
    path = write("word,says\ndog,1\ncat,0\ncow,1,since May\n")
    asks(path, "row 4.*more cells")
    assert said(path, ignore="3-3") == {"dog", "cow"}
