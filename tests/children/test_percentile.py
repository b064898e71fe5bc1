import math

import numpy as np
import pytest

from lextui.assessment.overview import overview_of
from lextui.assessment.percentile import by_category, sizes
from lextui.assessment.summaries import summaries
from lextui.children.answers import Answer
from lextui.children.caseload import Caseload
from lextui.children.cohort import Cohort
from lextui.children.edits import new_visit
from lextui.children.forms import forms_of
from lextui.importing.options import ReadingOptions
from lextui.importing.sources import read_source
from tests.children.invented import child, visit

MEDIAN = 9
UPPER_QUARTILE = 14


def size_of(words, said, age):
    answers = np.zeros((1, 681), np.int8)
    answers[0, words] = Answer.NOT_SAID
    answers[0, words[:said]] = Answer.SAYS
    return sizes(Cohort.of("en", ["a"], np.array([age]), answers), np.array([0]))[0]


@pytest.mark.parametrize(
    ("form", "age", "norm", "expected"),
    [
        ("WS", 16.5, MEDIAN, pytest.approx(0.5, abs=0.01)),
        ("WG", 16, UPPER_QUARTILE, pytest.approx(0.75, abs=0.01)),
        ("WS", 40, MEDIAN, None),
        ("WS", math.nan, MEDIAN, None),
    ],
)
def test_percentiles_come_from_the_form_that_was_used(english, form, age, norm, expected):
    norms = english.forms[form]
    found = size_of(norms.words, round(norms.sizes[16 - norms.ages[0], norm]), age)
    assert (found.form, found.quantile) == (form, expected)


def test_the_ends_of_the_norms(english):
    shown = [size_of(english.forms["WS"].words, said, 24).percentile for said in (0, 680)]
    assert shown == ["<5", ">95"]


def test_a_hundred_words_of_a_form_give_no_percentile(english):
    found = size_of(english.forms["WS"].words[::6][:100], 50, 24)
    assert (found.form, found.words, found.percentile) == (None, 50, "–")


@pytest.mark.parametrize(
    ("form", "expected"), [(None, (None, "–", ["list"])), ("WS", ("WS", "50", ["WS"]))]
)
def test_a_list_has_no_percentile_until_its_form_is_given(english, write, form, expected):
    median = round(english.forms["WS"].sizes[24 - 16, MEDIAN])
    path = write("\n".join(english.labels[:median]), "Ada.txt")
    caseload = read_source(path, ReadingOptions(age=24, form=form)).caseload
    [summary] = summaries(caseload)
    assert summary.size.words == median
    assert (summary.size.form, summary.size.percentile, forms_of(caseload.children[0])) == expected


@pytest.mark.parametrize(
    ("language", "form", "age", "expected"),
    [
        ("en", "WS", 24, ""),
        ("en", "WS", 40, "The WS form has percentiles from 16 to 30 months."),
        ("bfi", "WG", 20, "The WG form gives no percentile: only 31 children in Wordbank did it"),
    ],
)
def test_a_missing_percentile_is_explained(language, form, age, expected):
    blank = new_visit(child("Ada"), language, form, age)
    note = overview_of(child("Ada", blank), language).percentile_note
    assert note.startswith(expected)
    assert bool(note) == bool(expected)


def test_the_examples_summaries():
    several, _, late = summaries(read_source("example").caseload)
    assert (several.visits, late.visits) == (4, 1)
    assert several.change > 0
    assert late.change is None
    assert late.size.quantile < 0.1


def test_a_change_counts_only_the_words_asked_at_both_visits():
    before = visit(18, {"dog": 5, "cat": 1, "pig": 5})
    after = visit(21, {"dog": 5, "cat": 5, "cow": 5})
    assert summaries(Caseload((child("Ada", before, after),)))[0].change == 1


def test_the_make_up_counts_what_was_asked(english):
    answers = visit(18, {"dog": 5, "cat": 1, "ball": 3}).answers
    assert by_category(english, answers) == {"animals": (1, 2), "toys": (0, 1)}
