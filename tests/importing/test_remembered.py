"""A corrected mapping serves later files, but never gives them a wrong number unasked."""

import pytest

from lextui.children.records import LIST
from lextui.importing.options import ReadingOptions
from lextui.importing.preview import Unsettled
from lextui.importing.remembered import remember
from tests.importing.checks import asks, counts, read, said, wide


def correct(path, **options):
    """As the explorer does."""
    preview = read(path, **options).preview
    remember(preview.header_key, preview.options)


def test_columns_are_remembered(write):
    correct(write("Who,word\nAnn,dog\nAnn,cat\nBen,dog\n"), id_column="Who")
    later = write("Who,word\nCy,dog\nDi,cat\n")
    assert counts(later) == [("Cy", None, 1), ("Di", None, 1)]
    assert "--id-column Who" in read(later).receipt.assumed[-1]


def test_a_corrected_header_row_is_found_again(write):
    text = "age,sex\nname,thing,word\nAnn,x,dog\n"
    correct(write(text), header_row=2)
    assert read(write(text.replace("dog", "cat"))).preview.options.header_row == 2


def test_an_answer_under_a_checklists_header_is_remembered(write):
    correct(write(wide([(30, 0)], form="WG")), coding="says")
    assert counts(write(wide([(50, 0)], form="WG"))) == [("c0", 21, 50)]
    # It does not overrule a later file that has 2s.
    asks(write(wide([(50, 100)], form="WG", codes="012")), "another meaning")


def test_the_form_of_item_ids_is_remembered(write):
    header = ["id", "age", *(f"item_{n}" for n in range(1, 589))]
    correct(write([header, ["a", 20, *[0] * 587, 1]]), language="de", form="WS")
    assert said(write([header, ["b", 22, 1, *[0] * 587]])) == {"Krokodil"}


def test_a_generic_header_does_not_carry_a_coding(write):
    correct(write("word,status\ndog,A\ncat,B\n"), coding="A=says,B=no")
    asks(write("word,status\ndog,A\ncow,B\n"), "not clear")
    correct(write("word,status\ndog,1\ncat,0\n"), coding="understands")
    later = write("word,status\ndog,1\ncow,0\n")
    asks(later, "another meaning")
    assert said(later, coding="says") == {"dog"}


def test_a_generic_header_does_not_carry_a_language_a_form_or_a_unit(write):
    correct(write("word,age\ndog,78\ncat,78\n"), language="en", form="WG", age_unit="weeks")
    reading = read(write("word,age\nHund,20\nKatze,20\nBaby,20\n"))
    visit = reading.records[0].visits[0]
    assert (reading.language, visit.form, visit.age) == ("de", LIST, 20)


@pytest.mark.parametrize("coding", ["1=says,2=skip", "1=says,2=says", "2=says"])
def test_what_a_slip_meant_is_not_remembered(write, coding):
    rows = wide()
    rows[1][-1] = "2"
    correct(write(rows), coding=coding, unclear="skip", age="18")
    asks(write(wide(codes="012", sizes=[(0, 60), (100, 100)])), "answer 2")


@pytest.mark.parametrize(
    "damage", ["{", "[1]", '{"colour": 1}', '{"ignore": 5}', '{"coding": "x"}']
)
def test_a_damaged_memory_is_none(write, home, damage):
    path = write("word,says\ndog,1\ncat,0\n")
    correct(path, word_column="word")
    [kept] = (home / "mappings").iterdir()
    kept.write_text(damage)
    assert said(path) == {"dog"}


def test_the_key_is_the_same_before_and_after_a_correction(write):
    path = write("Who,word\nAnn,dog\nAnn,cat\nBen,dog\n")
    with pytest.raises(Unsettled) as question:
        read(path)
    remember(question.value.preview.header_key, ReadingOptions(ignore="Who"))
    assert said(path) == {"dog", "cat"}
