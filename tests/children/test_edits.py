from collections import Counter
from datetime import date

import pytest

from lextui.children import edits
from lextui.children.answers import Answer
from lextui.children.records import LIST, Child, Target
from lextui.errors import LextuiError
from tests.children.invented import ages, answers, child, targets, visit

NOBODY = Child("Ada", "Ada", ())
BORN = date(2025, 1, 1)


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("WS", {Answer.NOT_SAID: 680, Answer.NOT_ASKED: 1}),
        ("WG", {Answer.NEITHER: 396, Answer.NOT_ASKED: 285}),
        (LIST, {Answer.NOT_SAID: 680, Answer.NOT_ASKED: 1}),
    ],
)
def test_a_form_begins_unanswered(english, form, expected):
    assert Counter(edits.unanswered(english, form).tolist()) == expected


@pytest.mark.parametrize(
    ("form", "carried"),
    [("WG", {"dog": 5, "cat": 4, "ball": 3}), ("WS", {"dog": 5, "cat": 4, "zebra": 5})],
)
def test_a_new_visit_carries_over_what_its_form_asks(form, carried):
    before = visit(15, {"dog": 5, "cat": 4, "ball": 3, "zebra": 5}, other_words=("Elmo",))
    ada = child("Ada", before, visit(24, {"cow": 5}))
    new = edits.new_visit(ada, "en", form, 18, date(2026, 7, 1))
    assert {word: one for word, one in answers(new).items() if one > Answer.NEITHER} == carried
    assert (new.age, new.form, new.date, new.other_words) == (18, form, date(2026, 7, 1), ("Elmo",))


@pytest.mark.parametrize(
    ("form", "age", "message"), [("XL", 18, "no American English form"), ("WS", 0, "age")]
)
def test_a_new_visit_needs_a_form_and_an_age(form, age, message):
    with pytest.raises(LextuiError, match=message):
        edits.new_visit(NOBODY, "en", form, age)


def test_a_new_visit_carries_over_only_its_own_language():
    ada = child("Ada", visit(15, {"Hund": 5}, "de"), visit(16, {"ball": 5}))
    said = answers(edits.new_visit(ada, "de", "WS", 18))
    assert [word for word, answer in said.items() if answer == Answer.SAYS] == ["Hund"]


def test_a_visit_is_added_replaced_and_taken_away():
    first = visit(18)
    twin = visit(18)
    ada = child("Ada", first, twin)
    assert ages(edits.with_visit(ada, None, visit(15))) == [15, 18, 18]
    assert ages(edits.with_visit(ada, first, visit(20))) == [18, 20]
    assert edits.with_visit(ada, first, None).visits == (twin,)


def test_one_word_understood_on_a_ws_form_changes_that_word_alone(english):
    blank = edits.new_visit(NOBODY, "en", "WS", 18)
    marked = edits.answered(blank, {english.index["dog"]: Answer.UNDERSTANDS})
    assert answers(marked) == dict.fromkeys(english.labels[:680], 1) | {"dog": Answer.UNDERSTANDS}
    assert answers(blank) == dict.fromkeys(english.labels[:680], 1)
    assert edits.answer_for_no(marked) == Answer.NOT_SAID
    assert answers(edits.answered(marked, {})) == answers(marked)


def test_a_tick_taken_back_denies_understanding_only_where_that_was_asked():
    assert edits.answer_for_no(visit(form="WG")) == Answer.NEITHER
    assert edits.answer_for_no(visit(18, {"dog": Answer.NEITHER})) == Answer.NEITHER
    assert edits.answer_for_no(visit(form=LIST)) == Answer.NOT_SAID


def test_other_words_stand_once():
    before = visit(other_words=("Elmo", "Nana"))
    after = edits.with_other_words(before, add=["elmo", "Big\tBird"], drop=["Nana"])
    assert after.other_words == ("Elmo", "Big Bird")


def test_an_age_follows_from_two_dates():
    assert edits.age_on(BORN, date(2026, 7, 1)) == 17.94
    with pytest.raises(LextuiError, match="would be -12 months old"):
        edits.age_on(BORN, date(2024, 1, 1))


def test_a_new_date_changes_the_age_only_if_the_birth_date_is_known():
    day = date(2026, 1, 1)
    known = edits.redated(child("Ada", born=BORN), visit(18), day)
    unknown = edits.redated(child("Ada"), visit(18), day)
    undated = edits.redated(child("Ada", born=BORN), known, None)
    assert [(one.age, one.date) for one in (known, unknown, undated)] == [
        (11.99, day),
        (18, day),
        (11.99, None),
    ]


def test_a_new_birth_date_changes_the_ages_of_dated_visits():
    ada = child("Ada", visit(15), visit(18, date=date(2026, 1, 1)))
    changed = edits.with_birth_date(ada, BORN)
    assert (changed.born, ages(changed)) == (BORN, [11.99, 15])
    assert ages(edits.with_birth_date(changed, None)) == [11.99, 15]


def test_a_word_is_never_both_pinned_and_rejected():
    ada = child("Ada", pinned=targets("cat"), rejected=targets("dog"))
    changes = [
        (edits.toggle_pin, "dog", (("cat", "dog"), ())),
        (edits.toggle_pin, "cat", ((), ("dog",))),
        (edits.toggle_rejection, "cat", ((), ("dog", "cat"))),
        (edits.toggle_rejection, "dog", (("cat",), ())),
    ]
    for toggle, word, expected in changes:
        changed = toggle(ada, Target("en", word))
        assert [changed.pinned, changed.rejected] == [targets(*words) for words in expected]


def test_a_new_visit_after_an_interview_carries_over_what_was_last_known():
    form = visit(15, {"dog": 5, "cat": 5, "ball": 3, "cow": 2}, form="WG", other_words=("Elmo",))
    interview = visit(17, {"cat": 1, "ball": 1, "cow": 5})
    new = edits.new_visit(child("Ada", form, interview), "en", "WG", 18)
    carried = {word: one for word, one in answers(new).items() if one > Answer.NEITHER}
    assert (carried, new.other_words) == ({"dog": 5, "ball": 3, "cow": 5}, ("Elmo",))
