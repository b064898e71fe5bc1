import math

import numpy as np
import pytest

from lextui.assessment.assessing import assess
from lextui.assessment.overview import by_category, overview_of
from lextui.children.answers import Answer
from lextui.children.cohort import Cohort
from lextui.children.edits import new_visit
from lextui.children.forms import forms_of
from lextui.importing.options import ReadingOptions
from lextui.importing.sources import read_source
from tests.children.invented import child, visit

MEDIAN = 9
UPPER_QUARTILE = 14


def assessed(words, said, age):
    answers = np.zeros((1, 681), np.int8)
    answers[0, words] = Answer.NOT_SAID
    answers[0, words[:said]] = Answer.SAYS
    return assess(Cohort.of("en", ["a"], np.array([age]), answers))[0]


@pytest.mark.parametrize(
    ("form", "age", "norm", "expected"),
    [
        ("WS", 16.5, MEDIAN, pytest.approx(50, abs=1)),
        ("WG", 16, UPPER_QUARTILE, pytest.approx(75, abs=1)),
        ("WS", 40, MEDIAN, None),
        ("WS", math.nan, MEDIAN, None),
    ],
)
def test_percentiles_come_from_the_form_that_was_used(english, form, age, norm, expected):
    norms = english.forms[form]
    found = assessed(norms.words, round(norms.sizes[16 - norms.ages[0], norm]), age)
    assert (found.form, found.percentile and found.percentile.value) == (form, expected)


def test_the_ends_of_the_norms(english):
    shown = [assessed(english.forms["WS"].words, said, 24).percentile.text for said in (0, 680)]
    assert shown == ["<5", ">95"]


def test_a_hundred_words_of_a_form_give_a_percentile_with_a_range(english):
    found = assessed(english.forms["WS"].words[::6][:100], 50, 24)
    assert (found.form, found.produces) == (None, 50)
    assert found.percentile.low < found.percentile.value < found.percentile.high


@pytest.mark.parametrize(
    ("form", "expected"), [(None, (None, None, ["list"])), ("WS", ("WS", "50", ["WS"]))]
)
def test_a_list_has_no_percentile_until_its_form_is_given(english, write, form, expected):
    median = round(english.forms["WS"].sizes[24 - 16, MEDIAN])
    path = write("\n".join(english.labels[:median]), "Ada.txt")
    [ada] = read_source(path, ReadingOptions(age=24, form=form)).caseload.children
    overview = overview_of(ada, "en")
    now = overview.now
    assert overview.chart.visits == [(24, (median, median, median))]
    assert (now.form, now.percentile and now.percentile.text, forms_of(ada)) == expected
    assert bool(overview.chart.ahead) == bool(overview.chart.lines) == bool(form)


@pytest.mark.parametrize(
    ("language", "form", "age", "expected"),
    [
        ("en", "WS", 24, ""),
        ("en", "WS", 40, "American English has percentiles from 8 to 30 months."),
        ("bfi", "WG", 20, "British Sign Language has no percentiles: only 31 children"),
    ],
)
def test_a_missing_percentile_is_explained(language, form, age, expected):
    blank = new_visit(child("Ada"), language, form, age)
    note = overview_of(child("Ada", blank), language).percentile_note
    assert note.startswith(expected)
    assert bool(note) == bool(expected)


def test_the_make_up_counts_what_was_asked(english):
    answers = visit(18, {"dog": 5, "cat": 1, "ball": 3}).answers
    assert by_category(english, answers) == {"animals": (1, 2), "toys": (0, 1)}
