"""Visits a week apart, checks of a plan's words, and targets that go on into the next plan."""

from dataclasses import replace
from itertools import compress

import pytest

import lextui as api
from lextui.assessment.assessing import assess_child
from lextui.assessment.interview import answers_to
from lextui.assessment.overview import overview_of
from lextui.children import edits
from lextui.children.answers import Answer
from lextui.children.caseload import Caseload
from lextui.children.profile import profile_text
from lextui.children.records import PLAN_CHECK, Target, Visit
from lextui.importing.sources import read_source
from lextui.prediction.manifest import DEFAULT
from lextui.prediction.models import load_model
from lextui.services.planning import PlanChoice, make_plan, toggle_target


@pytest.fixture(scope="module")
def model():
    return load_model("en", DEFAULT, "cpu")


@pytest.fixture(scope="module")
def planned(model):
    child = read_source("example").caseload.children[0]
    return edits.with_plan(child, make_plan(child, model, PlanChoice(targets=4)))


@pytest.fixture
def checked(planned, english):
    """A month on, she says the first target and no other word of the plan."""
    [plan] = planned.plans
    said = dict.fromkeys(plan.targets + plan.controls, False) | {plan.targets[0]: True}
    check = Visit("en", plan.age + 1, answers_to(english, said), form=PLAN_CHECK)
    return edits.with_visit(planned, None, check)


def test_a_check_counts_for_the_plan_and_leaves_her_sizes_alone(planned, checked):
    overview = overview_of(checked, "en")
    assert overview.assessed == assess_child(planned, "en")
    assert overview.progress == overview_of(planned, "en").progress
    tally = overview.outcomes[0].tally
    assert (tally.pairs, tally.targets_learned, tally.controls_learned) == (4, 1, 0)


def test_a_saved_check_takes_its_learned_words_off_the_list(checked, write):
    path = write(profile_text(Caseload((checked,))), "clinic.json")
    learned, unlearned, *_ = checked.plans[0].targets
    listed = set(api.predict(path, top=30)["word"])
    assert (learned in listed, unlearned in listed) == (False, True)


def test_the_first_pin_after_a_visit_keeps_the_unlearned_targets(checked, model):
    earlier, new = toggle_target(checked, "zebra", model, 3).plans
    assert set(new.targets) == {"zebra", *earlier.targets[1:]}
    assert not any(pair.drawn for pair in new.pairs)


def test_a_pin_that_was_learned_is_no_success_of_the_next_plan(checked, model):
    learned = checked.plans[0].targets[0]
    child = toggle_target(edits.toggle_pin(checked, Target("en", learned)), "zebra", model, 3)
    overview = overview_of(child, "en")
    assert overview.said(overview.targets) == []


def test_an_interview_a_week_after_a_check_takes_no_older_answers(checked, english):
    answers = answers_to(english, {"zebra": False})
    interview = Visit("en", checked.visits[-1].age + 0.25, answers)
    overview = overview_of(edits.with_visit(checked, None, interview), "en")
    [plan] = checked.plans
    assert set(compress(english.labels, overview.answers)) == {
        "zebra",
        *plan.targets,
        *plan.controls,
    }


def test_a_form_a_week_later_joins_the_visit_and_counts_for_the_plan(planned, english):
    last = planned.visits[-1]
    learned = {english.index[word]: Answer.SAYS for word in planned.plans[0].targets}
    visit = replace(edits.answered(last, learned), age=last.age + 0.25)
    overview = overview_of(edits.with_visit(planned, None, visit), "en")
    assert overview.now.produces == assess_child(planned, "en")[-1].produces + len(learned)
    assert overview.outcomes[0].tally.targets_learned == len(learned)
    assert not overview.progress.fell_below
    assert "The visit at 24.25 months counts as one with" in overview.visits_note
