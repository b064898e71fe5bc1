import numpy as np
import pytest

from lextui.children.answers import Answer
from lextui.pipeline.plausibility import implausible_forms

WORDS = 100


def dropped(forms):
    """Of forms given as child, age and number of words said, those that the rule drops."""
    children, ages, sizes = zip(*forms, strict=True)
    said = np.arange(WORDS) < np.array(sizes)[:, None]
    answers = np.where(said, Answer.SAYS, Answer.NOT_SAID)
    # Words that the form does not ask must not keep it from being full.
    answers = np.pad(answers, [(0, 0), (0, WORDS)], constant_values=Answer.NOT_ASKED)
    implausible = implausible_forms(children, np.array(ages, float), answers)
    return [form for form, drop in zip(forms, implausible, strict=True) if drop]


def single_visits(count, size):
    return [(f"{size}-{number}", 28, size) for number in range(count)]


def test_full_forms_go_where_they_outnumber_the_nearly_full():
    full = single_visits(10, size=100)
    assert dropped(full + single_visits(9, size=90) + single_visits(50, size=89)) == full


def test_children_stay_at_a_ceiling_that_is_reached_gradually():
    assert dropped(single_visits(10, size=100) + single_visits(10, size=90)) == []


def test_a_few_full_forms_say_nothing_about_a_study():
    assert dropped(single_visits(9, size=100)) == []


@pytest.mark.parametrize(
    ("sizes", "dropped_sizes"),
    [
        ([80, 3, 60], [80]),
        ([80, 45, 20], [80, 45]),
        ([80, 40], []),
        ([26, 2], [26]),
        ([25, 2], []),
        ([3, 40, 99], []),
    ],
)
def test_a_large_vocabulary_that_halves_goes_only_from_a_filled_in_study(sizes, dropped_sizes):
    visits = [("A", 12 + 6 * visit, size) for visit, size in enumerate(sizes)]
    forms = dropped(visits + single_visits(10, size=100))
    assert [size for child, _, size in forms if child == "A"] == dropped_sizes
    assert dropped(visits) == []


def test_a_study_without_forms_drops_none():
    assert implausible_forms([], np.empty(0), np.empty((0, WORDS), np.int8)).tolist() == []
