"""Diaries, which add up; and lists of words."""

import pandas as pd
import pytest

import lextui
from lextui.children.records import LIST
from tests.importing.checks import asks, counts, earliest, labels_of, read, refuses, said, seen

NINE = {"dog", "cat", "ball", "no", "cow", "up", "child", "pig", "milk"}


def sizes(path, **options):
    return [len(one.said) for one in seen(path, **options)]


@pytest.mark.parametrize(
    "text",
    [
        "word,age\ndog,12\ncat,12\nball,14\nmilk,15\n",
        'Age,New words\n1;0,"dog, cat"\n1;2,ball\n1;3,milk\n',
        "dog,2026-01-05\ncat,2026-01-05\nball,2026-03-02\nmilk,2026-04-20\n",
        "Date,Word\n5 Jan 2026,dog\n5 Jan 2026,cat\n2 March 2026,ball\n20 April 2026,milk\n",
        "Her words\n5 Jan 2026: dog, cat\n2 March 2026: ball\n20 April 2026: milk\n",
        "Born: 2025-01-10\n\nJan 5, 2026: dog, cat\nMar 2, 2026: ball\nApr 20, 2026: milk\n",
        "2026-01-05 dog, cat\n2026-03-02 ball\n2026-04-20 milk\n",
        "12 months - dog, cat\n14 months - ball\n15 months - milk\n",
        "12 months\ndog\ncat\n\n14 months:\nball\n\n15 months\nmilk\n",
        "dog (12 months)\ncat (12 months)\nball (14 mo)\nmilk (1y 3m)\n",
        "session,word\n1,dog\n1,cat\n2,ball\n3,milk\n",
        "word,age first said (weeks)\ndog,52\ncow,\ncat,52\nball,60\npig,-\nmilk,65\n",
        "word,age,How she says it,Notes\ndog,12,gog,\ncat,12,tat,at the vet\nball,14,ba,\n"
        "milk,15,mi,\n",
        "word,age,What happened\ndog,12,saw one\ncat,12,\nball,14,in the park\nmilk,15,\n",
        "She said,Meaning,Age\ngog,dog,12\ntat,cat,12\nba,ball,14\nmi,milk,15\n",
        "word,first said,status\ndog,12,says\ncat,12,says\ncow,12,understands\nball,14,says\n"
        "pig,,no\nmilk,15,says\n",
    ],
)
def test_a_diary_adds_up(write, text):
    assert sizes(write(text)) == [2, 3, 4]


@pytest.mark.parametrize(
    "text",
    [
        "5 Jan: dog, cat\n2 March: daddy\n",
        "5 Jan 2026: dog, cat, daddy\n",
        "1 dog\n2 daddy\n3 cat\n",
    ],
)
def test_words_without_whole_dates_are_one_list(write, text):
    assert said(write(text)) == {"dog", "cat", "daddy"}


@pytest.mark.parametrize(
    "text",
    [
        "[x] dog\n[ ] cat\n[x] ball\n[ ] cow\n[x] milk\n",
        "Her words\n☑ dog\n☐ cat\n☑ ball\n☐ cow\n☑ milk\n",
        "dog ✓\ncat\nball ✓\ncow\nmilk ✓\n",
        "dog ✓, cat, ball ✓, cow, milk ✓\n",
        "dog: yes\ncat: no\nball: yes\ncow: no\nmilk: yes\n",
        "dog - says\ncat - understands\nball - says\ncow - no\nmilk - says\n",
        "dog, ball and milk\n",
        "dog, ball, and milk\n",
    ],
)
def test_words_typed_with_their_marks_or_as_a_sentence(write, text):
    assert said(write(text)) == {"dog", "ball", "milk"}


def test_the_receipt_names_the_answers_column_and_forms_that_disagree(write):
    long = read(write("child,age,word,round one\nA,18,dog,1\nA,18,cat,0\n"))
    assert "Answers are from the column round one." in long.receipt.assumed
    wide = read(write("child,age,dog,cat,ball,cow,pig\nA,18,1,0,0,0,0\nA,18,1,1,0,0,0\n"))
    assert "the same child and age: A at 18 months" in wide.receipt.warnings[0]


def test_a_stray_mark_is_no_column_of_answers(write):
    path = write("child,age,word,,\nA,18,dog,,\nA,18,cat,,\n,,,,x\n")
    assert said(path) == {"dog", "cat"}


def test_a_diary_in_any_order_with_a_word_twice(write):
    words = ["dog", "cat", "ball", "milk", "cow", "pig", "shoe", "hat", "dog"]
    rows = [["word", "age"], *([word, 20 - number] for number, word in enumerate(words))]
    assert sizes(write(rows)) == [8, 8, 7, 6, 5, 4, 3, 2, 1]


@pytest.mark.parametrize(
    "rows",
    [
        "Ann,12,dog\nBen,13,cat\nAnn,14,cat\nBen,15,cow\n",
        "Ann,12,dog\n,14,cat\nBen,13,cat\n,15,cow\n",
    ],
)
def test_a_diary_of_several_children(write, rows):
    found = sorted(counts(write("child,age,word\n" + rows)))
    assert found == [("Ann", 12, 1), ("Ann", 14, 2), ("Ben", 13, 1), ("Ben", 15, 2)]


def test_a_missing_name_among_children_who_take_turns(write):
    rows = "Ann,12,dog\nBen,12,cat\nAnn,13,cat\n,13,cow\nAnn,14,pig\nBen,14,dog\n"
    asks(write("child,age,word\n" + rows), "row 5: no child is named")


def test_dates_count_back_from_the_age_or_on_from_the_birth(write):
    rows = "dog,2026-01-01\ncat,2026-03-03\n"
    assert counts(write("word,date\n" + rows), age="1;6") == [("file", 16, 1), ("file", 18, 2)]
    path = write("Name: Ann\nBorn: 2025-01-01\nword,date\n" + rows)
    assert counts(path) == [("Ann", 11.99, 1), ("Ann", 14, 2)]


def test_words_that_no_form_lists_are_counted_apart(write):
    others = ["Elmo", "Peppa", "digger", "avocado", "iPad", "spider", "hummus", "dinosaur", "again"]
    words = [*others, "dog", "cat", "ball", "milk", "mommy", "car"]
    reading = read(write([["word", "age"], *([word, 12 + n] for n, word in enumerate(words))]))
    assert (reading.language, reading.records[-1].visits[0].other_words) == ("en", tuple(others))
    assert sizes(write([["word", "age"], *([word, 20] for word in words)])) == [6]


def test_the_childs_own_forms_beside_their_meanings(write):
    path = write("word,meaning,age\ndog,dog,12\nbaba,bottle,13\nwawa,milk,14\n")
    asks(path, "'meaning' has more CDI words")
    assert sizes(path, word_column="meaning") == [1, 2, 3]


@pytest.mark.parametrize(
    "cells", [("yes", "no", "yes", "no"), ("alone", "copied", "alone", "alone")]
)
def test_a_diary_with_a_column_that_may_be_answers(write, cells):
    rows = zip(("dog", "cat", "cow", "pig"), (12, 13, 14, 15), cells, strict=True)
    path = write([["word", "age", "Prompted?"], *rows])
    asks(path, "'Prompted\\?'")
    assert sizes(path, ignore="Prompted?") == [1, 2, 3, 4]


def test_a_note_that_a_word_is_only_understood(write):
    path = write("word,age,notes\ndog,12,\ncat,13,only understands it\ncow,14,\n")
    asks(path, "row 3: a note")
    assert sizes(path, unclear="skip") == [1, 2]


def test_a_date_that_is_written_once_a_day(write):
    rows = "dog,12\ncat,\nball,13\nmilk,14\ncow,\npig,15\n"
    assert sizes(write("word,age\n" + rows)) == [2, 3, 5, 6]
    assert sizes(write("word,age\ndog,18\ncat,\nball,\n")) == [3]


def test_a_word_without_a_date_may_not_be_said_yet(write):
    path = write("word,date\ndog,2026-01-05\ncat,\nball,2026-03-02\n")
    asks(path, "row 3: a word has no date")
    assert sizes(path, coding="empty=no") == [1, 2]
    assert sizes(path, coding="empty=says") == [2, 3]


@pytest.mark.parametrize("size", [30, 500])
def test_a_diary_on_a_whole_checklist_has_its_form(write, size):
    rows = [[one, 18 + len(one) % 3 if one in earliest(size) else ""] for one in labels_of()]
    reading = read(write([["word", "age"], *rows]))
    last = reading.caseload.children[0].visits[-1]
    assert ((last.answers == 5).sum(), last.form) == (size, "WS")


def test_a_date_that_cannot_be_read_would_lose_a_word(write):
    path = write("word,date\ndog,2026-01-05\ncat,last spring\nball,2026-03-02\n")
    asks(path, "row 3.*no date or age that can be read")
    assert sizes(path, unclear="skip") == [1, 2]


def test_lists_made_at_several_visits_do_not_add_up(write):
    rows = "Ann,18,dog\nAnn,18,cat\nAnn,18,pig\nAnn,21,dog\nAnn,21,cat\nAnn,21,cow\n"
    assert sizes(write("child,age,word\n" + rows)) == [3, 3]
    path = write("child,age,word\n" + rows.replace("21,cat", "21,hen"))
    asks(path, "leave out words")
    assert (sizes(path, layout="diary"), sizes(path, layout="long")) == ([3, 5], [3, 3])


def test_a_plain_profile_that_looks_like_a_diary(write):
    rows = "A,12,dog,produces\nA,13,cat,produces\nA,15,cow,produces\n"
    asks(write("child,age_months,word,status\n" + rows), "leave out words")


def test_a_row_without_an_age_is_skipped():
    columns = {"child": [7, 7, 7], "age_months": [18, 18, None], "word": ["dog", "cat", "cow"]}
    assert len(lextui.predict(pd.DataFrame(columns), top=0)) == 678


def test_a_typed_list(write):
    text = "Mummy, nappy\n- biscuit\nchicken\norange (colour)\nelefant\nno\nchild\n"
    path = write(text, "Ada.txt")
    [visit] = seen(path)
    assert visit.said == {"mommy", "diaper", "cookie", "orange (description)", "no", "child"}
    assert (visit.child, visit.asked) == ("Ada", 678)
    assert read(path).receipt.unmatched == {
        "chicken": "ambiguous: chicken (animal) or chicken (food)",
        "elefant": "did you mean elephant?",
    }
    assert {"elephant", "chicken (food)"} < said(
        path, match="elefant=elephant,chicken=chicken (food)"
    )


@pytest.mark.parametrize(
    "text",
    [
        "dog,cat,ball\nno,cow,up\nchild,pig,milk\n",
        "dog, cat, ball, no, cow, up, child, pig, milk",
        "dog;cat;ball;cow;up;child;pig;milk\nno\n",
        "1. dog\n2. cat\n3. ball\n4. no\n5. cow\n6. up\n7. child\n8. pig\n9. milk\n",
        "Words\ndog\ncat\nball\nno\ncow\nup\nchild\npig\nmilk\n",
        "Animals\ndog\ncat\ncow\npig\nFood\nmilk\nPeople\nchild\nOther:\nball\nno\nup\nTotal: 9\n",
        "Animals: dog, cat, cow, pig\nToys: ball\nFood: milk, up, no, child\n",
        "Animals,Toys,Routines,People\ndog,ball,no,child\ncat,milk,,\ncow,up,,\npig,,,\n",
        "Says,Not yet\n" + "".join(f"{word},\n" for word in sorted(NINE)) + ",shoe\n,hat\n",
    ],
)
def test_a_list_in_any_shape(write, text):
    assert said(write(text)) == NINE


def test_a_long_list_on_a_few_lines(write):
    labels = labels_of()[300:]
    assert said(write([labels[:150], labels[150:300], labels[300:]])) == set(labels)


@pytest.mark.parametrize(
    "text",
    [
        "Says,Understands\ndog,milk\ncat,shoe\n,hat\n",
        "Says: dog, cat\nUnderstands: milk, shoe, hat\n",
        "Says\ndog\ncat\n\nUnderstands\nmilk\nshoe\nhat\n",
        "dog\ncat\nOnly understands:\nmilk\nshoe\nhat\n",
        "says,dog,cat\nunderstands,milk,shoe,hat\n",
        'child,words said,words understood\nAnn,"dog, cat","dog, milk, shoe, hat"\n',
    ],
)
def test_words_listed_as_understood_are_not_said(write, text):
    [visit] = seen(write(text))
    assert (visit.said, visit.understood) == ({"dog", "cat"}, {"milk", "shoe", "hat"})


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Ben\ndog,cat\nball,cow\n",
        "Ann,dog,cat\nBen,cow,pig\n",
        "Says,Targets\ndog,cat\nup,cow\n",
    ],
)
def test_lists_that_may_not_all_be_one_childs_words(write, text):
    asks(write(text), "several children|'Targets'")


def test_a_list_has_a_form_only_if_the_user_names_it(write):
    path = write("dog\ncat\n")
    assert read(path).records[0].visits[0].form == LIST
    assert seen(path, form="WG")[0].asked == 396
    refuses(path, "no American English form", form="short")
