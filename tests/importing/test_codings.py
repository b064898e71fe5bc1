"""Ticks, crosses, 2s, slips, empty cells, blank forms and adaptive tests."""

import random

import pytest

from tests.importing.checks import asks, counts, earliest, labels_of, read, said, seen, wide

FIVE = "child,age,dog,cat,ball,milk,shoe\n"
INFANTS = (30, 120), (80, 170)


def test_012_is_read_where_the_answers_bear_it_out(write):
    rows = wide(INFANTS, form="WG", codes="012")
    assert [(len(one.said), len(one.understood)) for one in seen(write(rows))] == list(INFANTS)
    rows[1][rows[1].index("2", 2)] = "produces"
    assert counts(write(rows))[0] == ("c0", 21, 30)


@pytest.mark.parametrize(
    ("codes", "doubt"),
    [
        ("021", "1 may mean says"),
        ("112", "hardly any 0"),
        ("001", "could mean"),
        ("0AB", "not clear"),
    ],
)
def test_other_codings_are_asked_about(write, codes, doubt):
    asks(write(wide(INFANTS, form="WG", codes=codes)), f"{doubt}.*--coding")


def test_a_coding_that_is_given(write):
    path = write(wide(INFANTS, form="WG", codes="0AB"))
    assert seen(path, coding="B=says,A=understands")[0].said == earliest(30, "WG")
    path = write(wide(INFANTS, form="WG", codes="011"))
    assert read(path, coding="understands").receipt.lacks_saying


@pytest.mark.parametrize(
    ("no", "yes"),
    [
        *[
            ("", mark)
            for mark in ("x", "X", "✓", "✔️", "☑", "👍", "*", "+", "Y", "TRUE", "1.0", "1E+00")
        ],
        ("NA", "Y"),
        ("-", "+"),
        ("✗", "✓"),
        ("❌", "✅"),
        ("☐", "☒"),
        ("0", "x"),
        ("nein", "ja"),
        ("Not yet", "Says"),
    ],
)
def test_ticks(write, no, yes):
    [visit] = seen(write(f"{FIVE}Ann,18,{yes},{no},{yes},{no},{no}\n"))
    assert (visit.said, visit.asked) == ({"dog", "ball"}, 5)


@pytest.mark.parametrize("cells", ["✓,x,,✓,x", "x,o,x,,o", "yes,x,x,x,x", "1,11,0,0,1", "x,?,*,,"])
def test_marks_that_could_mean_either(write, cells):
    asks(write(f"{FIVE}Ann,18,{cells}\n"), "not clear")


@pytest.mark.parametrize("twos", [1, 2, 4])
def test_stray_2s_do_not_turn_says_into_understands(write, twos):
    rows = wide([(150, 0)])
    rows[1][-twos:] = "2" * twos
    path = write(rows)
    asks(path, "may be a slip")
    assert said(path, coding="1=says,2=skip") == earliest(150)


def test_one_form_in_another_coding(write):
    rows = wide([(60, 0), (100, 0)]) + wide([(200, 0)], codes="002")[1:]
    asks(write(rows), "have no 2")


def test_a_yes_among_012_is_not_taken_for_a_1(write):
    rows = wide(INFANTS, form="WG", codes="012")
    rows[1][9] = "yes"
    asks(write(rows), "'yes'")


@pytest.mark.parametrize("slip", ["maybe", "sometimes", "signs", "3", "y?", "yes, often", "empty"])
def test_an_unknown_answer_is_a_question_and_the_rest_still_counts(write, slip):
    path = write([["word", "Can say?"], ["dog", "yes"], ["cat", slip], ["cow", "no"], ["pig", "y"]])
    asks(path, "row 3")
    [visit] = seen(path, unclear="skip")
    assert (visit.said, visit.asked) == ({"dog", "pig"}, 3)


@pytest.mark.parametrize("label", ["Total", "SUM", "Total saying", "n of children", ""])
def test_a_row_of_sums_is_no_child(write, label):
    path = write(f"{FIVE}Ann,18,1,0,1,0,0\nBen,20,1,1,1,0,0\n{label},,2,1,2,0,0\n")
    assert counts(path) == [("Ann", 18, 2), ("Ben", 20, 3)]


def test_each_typist_may_have_her_own_no(write):
    rows = wide([(60, 0)]) + wide([(0, 0), (90, 0)], codes=("", "1", "1"))[2:]
    assert [(len(one.said), one.asked) for one in seen(write(rows))] == [(60, 680), (90, 680)]


@pytest.mark.parametrize(("size", "gap", "slip"), [(60, "", "0"), (500, "", "0"), (60, "NA", "")])
def test_one_no_among_gaps_does_not_make_them_not_asked(write, size, gap, slip):
    rows = wide([(size, 0)], codes=(gap, "1", "1"))
    rows[1][rows[1].index(gap)] = slip
    path = write(rows)
    asks(path, "not clear what the")
    assert seen(path, coding=f"{gap or 'empty'}=no")[0].asked >= 679


def test_ticks_under_a_title_that_denies(write):
    path = write("word,Not yet\ndog,\ncat,x\ncow,\n")
    choice, _ = asks(path, "not said")
    assert said(path, coding=choice.split()[1]) == {"dog", "cow"}


def with_blank_form(age, codes=("", "1", "1")):
    return [*wide([(60, 0)], codes=codes), ["Ben", age, *[""] * 680]]


def test_a_blank_form_of_a_talking_age_is_a_question(write):
    path = write(with_blank_form(26))
    asks(path, "row 3: nothing is ticked")
    assert counts(path, unclear="skip") == [("c0", 21, 60)]
    assert counts(path, coding="empty=no")[1] == ("Ben", 26, 0)
    assert counts(write(with_blank_form(12)))[1] == ("Ben", 12, 0)


def test_a_blank_form_is_skipped_where_the_file_shows_it(write):
    assert len(seen(write(with_blank_form(12, "011")))) == 1
    rows = with_blank_form(26)
    rows[2][0] = "c0"
    assert [one.reason for one in read(write(rows)).receipt.skipped] == ["the form is blank"]


@pytest.mark.parametrize("no", ["", "0"])
def test_a_total_without_its_words_is_skipped(write, no):
    header, first = wide([(60, 0)], codes=(no, "1", "1"))
    rows = [[*header, "Words produced"], [*first, 60], ["Ben", 16, *[no] * 680, 35]]
    rows.append(["Cy", 26, *[no] * 680, 0])
    assert counts(write(rows)) == [("c0", 21, 60), ("Cy", 26, 0)]


@pytest.mark.parametrize("gap", ["", "NA", "-99"])
def test_an_abandoned_form_was_asked_only_as_far_as_it_goes(write, gap):
    rows = wide()
    rows[2][202:] = [gap] * 480
    assert [one.asked for one in seen(write(rows))] == [680, 200]


def adaptive(children):
    chance = random.Random(0)
    tests = [dict.fromkeys(chance.sample(labels_of(), 25), True) for _ in range(children)]
    # The last of several says all that she is asked.
    for test in tests[: max(children - 1, 1)]:
        test.update(dict.fromkeys(list(test)[:10], False))
    return tests, [({word for word in test if test[word]}, 25) for test in tests]


@pytest.mark.parametrize("children", [1, 6])
@pytest.mark.parametrize(("gap", "no", "yes"), [("", "False", "True"), ("NA", "0", "1")])
def test_an_adaptive_test_wide(write, children, gap, no, yes):
    tests, expected = adaptive(children)
    codes = {None: gap, False: no, True: yes}
    rows = [["id", "age", *labels_of()]]
    rows += [
        [n, 24, *(codes[test.get(one)] for one in labels_of())] for n, test in enumerate(tests)
    ]
    assert [(one.said, one.asked) for one in seen(write(rows))] == expected


@pytest.mark.parametrize("child", ["kid {}", "Ann"])
def test_an_adaptive_test_long(write, child):
    tests, expected = adaptive(4)
    rows = [["subject_id", "age", "trial", "item", "response", "theta"]]
    for number, test in enumerate(tests):
        for trial, (word, says) in enumerate(test.items()):
            rows.append([child.format(number), 18 + 2 * number, trial, word, int(says), trial / 7])
    assert [(one.said, one.asked) for one in seen(write(rows))] == expected
