"""Which columns of a wide table are words, among others that only look so."""

import pytest

from tests.importing.checks import asks, counts, earliest, labels_of, read, said, seen_in, wide


def infant_form():
    return wide([(30, 120), (80, 170)], form="WG", codes=("no", "understands", "produces"))


def test_gestures_grammar_and_other_forms_columns_do_not_confuse_it(write):
    others = [label for label in labels_of() if label not in labels_of("WG")][:200]
    extra = [["waves", "chase", "dance", *others], *[["yes", "yes", "2", *["NA"] * 200]] * 2]
    reading = read(write([row + more for row, more in zip(infant_form(), extra, strict=True)]))
    assert seen_in(reading)[0].said == earliest(30, "WG")
    assert (reading.receipt.matched, reading.receipt.unmatched) == (396, {})


def test_a_phrase_is_no_word_though_the_form_lacks_that_words_column(write):
    rows = wide([(0, 0), (80, 0)], form="WG", codes=("", "understands", "produces"))
    gone = [rows[0].index(word) for word in ("stop", "careful")]
    rows = [[cell for at, cell in enumerate(row) if at not in gone] for row in rows]
    phrases = ["are you hungry", "careful", "be quiet", "come here", "stop", "sit down", "spit it"]
    cells = [phrases, ["understands"] * 7, ["understands"] * 7]
    reading = read(write([r[:2] + more + r[2:] for r, more in zip(rows, cells, strict=True)][::2]))
    assert seen_in(reading)[0].understood == set()
    assert any("Not taken as words" in line for line in reading.receipt.assumed)


def test_words_that_were_moved_together_are_still_words(write):
    rows = infant_form()
    at = rows[0].index("towel")
    gestures = [[f"gesture {n}" for n in range(20)], ["no"] * 20, ["no"] * 20]
    moved = [
        row[:2] + row[at : at + 4] + more + row[2:at] + row[at + 4 :]
        for row, more in zip(rows, gestures, strict=True)
    ]
    assert read(write(moved)).receipt.matched == 396


def test_child_is_a_word_among_words_in_any_order(write):
    header, *rows = wide([(680, 0), (0, 0)], name=str.upper)
    order = sorted(range(2, 682), key=header.__getitem__)
    header[0] = "ParticipantId"
    path = write([row[:2] + [row[at] for at in order] for row in (header, *rows)])
    assert counts(path) == [("c0", 21, 680), ("c1", 21, 0)]


def test_two_names_of_one_item_both_count(write):
    assert said(write("child,age,soda,pop,dog,cat\nAnn,20,0,1,1,0\n")) == {"soda/pop", "dog"}


@pytest.mark.parametrize(
    "titles",
    [
        "dog,cat,cow,dog,cat,cow",
        "dog,cat,cow,dog.1,cat.1,cow.1",
        "t1_dog,t1_cat,t1_cow,t2_dog,t2_cat,t2_cow",
    ],
)
def test_two_forms_in_one_row_are_a_question(write, titles):
    path = write(f"child,age,{titles}\nAnn,20,1,0,0,1,1,1\n")
    earlier, later = asks(path, "two columns for one word")
    assert said(path, ignore=earlier.split()[1].strip("'")) == {"dog"}
    assert said(path, ignore=later.split()[1].strip("'")) == {"dog", "cat", "cow"}


def test_an_address_beside_a_few_words_is_no_word(write):
    path = write("child,age,country,dog,cat,cow\nAnn,20,US,1,0,1\nBen,21,UK,0,0,1\n")
    assert counts(path) == [("Ann", 20, 2), ("Ben", 21, 1)]
    path = write("child,age,pig,dog,cat,cow\nAnn,20,often,1,0,1\nBen,21,rarely,0,0,1\n")
    assert "--ignore pig" in asks(path, "'often'")
