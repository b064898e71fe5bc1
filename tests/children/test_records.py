import math
from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from lextui.children.ages import age_in_months, typed_date
from lextui.children.answers import says
from lextui.children.caseload import Caseload
from lextui.children.cohort import Cohort
from lextui.children.records import LIST, oldest_first, pack_exceptions
from lextui.errors import LextuiError
from tests.children.invented import answers, child, visit


def test_exceptions_stand_over_the_usual_answers(english):
    words = np.array([english.index["cat"], len(english.words) - 1])
    changed = replace(visit(), exceptions=pack_exceptions(words, np.array([5, 3])))
    assert answers(changed) == {"dog": 5, "cat": 5, english.labels[-1]: 3}


def test_visits_are_ordered_by_age_then_date():
    ordered = [
        visit(15),
        visit(18, date=date(2026, 6, 1)),
        visit(18, date=date(2026, 6, 9)),
        visit(math.nan),
    ]
    assert list(oldest_first(ordered[::-1])) == ordered


def test_a_child_is_found_by_her_exact_name_first():
    caseload = Caseload((child("ann"), child("Ann"), child("c17", name="Ada Lee")))
    found = [caseload.find(name).id for name in ("Ann", "ann", "ada  lee", "c17")]
    assert found == ["Ann", "ann", "c17", "c17"]
    with pytest.raises(LextuiError, match="no child 'Ben'"):
        caseload.find("Ben")


@pytest.mark.parametrize(("form", "merged_age"), [(None, 18.15), (LIST, 18.3)])
def test_close_visits_are_merged_only_for_a_model(form, merged_age):
    said = {18.0: "dog", 18.3: "cat", 18.6: "cow"}
    ada = child("Ada", *(visit(age, {word: 5}, form=form) for age, word in said.items()))
    visits = Cohort.joined([Cohort.of_children([ada])])
    assert visits.age.tolist() == list(said)
    assert says(visits.merged().answers).sum(axis=1).tolist() == [2, 1]
    assert visits.merged().age.tolist() == pytest.approx([merged_age, 18.6])


def test_an_age_as_it_is_typed():
    assert [age_in_months(age) for age in (18, "1;6", " 18 months", "1.5y", "１８．０")] == [18] * 5
    for age in (0, 217, math.nan, math.inf, "nan", "soon", "1e999"):
        with pytest.raises(LextuiError, match="not a child's"):
            age_in_months(age)


def test_a_typed_date_is_never_guessed():
    assert typed_date("2026-06-02") == typed_date("2 June 2026") == date(2026, 6, 2)
    for text in ("02/06/2026", "June 2026", "9" * 400):
        with pytest.raises(LextuiError, match="year-month-day"):
            typed_date(text)
