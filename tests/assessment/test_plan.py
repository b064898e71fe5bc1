import datetime
import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import lextui as api
from lextui.assessment.outcome import caseload_tally, outcomes
from lextui.children import edits
from lextui.children.answers import Answer
from lextui.children.caseload import Caseload
from lextui.children.profile import parse_profile, profile_text
from lextui.children.records import Child, Target
from lextui.lexicon.categories import describe
from lextui.prediction.models import load_model
from lextui.services.planning import PlanChoice, make_plan, toggle_target
from tests.assessment.test_assess import interviewed, visit

TYPICAL = "synthetic: typical"


@pytest.fixture(scope="module")
def planned():
    child = Child("a", "a", (visit(150, 22),))
    return edits.with_plan(child, make_plan(child, load_model("en"), PlanChoice()))


def seen_again(child, learned, pack, months=3):
    last = child.visits[-1]
    later = edits.answered(last, {pack.index[word]: Answer.SAYS for word in learned})
    return edits.with_visit(child, None, replace(later, age=last.age + months))


def test_pairs_match_in_chance_class_and_length(lextui, english):
    rows = lextui("plan", "example", "--child", TYPICAL, "--months", 2, "--format", "csv").rows
    assert ",".join(rows[0]) == "child,pair,role,word,probability"
    assert [row["role"] for row in rows] == ["target", "control"] * 10
    assert len({row["word"] for row in rows}) == 20
    chances = api.predict("example", child=TYPICAL, months=2, top=0).set_index("word").probability
    for pair in zip(rows[::2], rows[1::2], strict=True):
        one, other = (english.words[english.index[row["word"]]] for row in pair)
        assert describe(one.category).word_class == describe(other.category).word_class
        assert abs(len(one.phonemes.split()) - len(other.phonemes.split())) <= 1
        assert abs(chances[one.label] - chances[other.label]) <= 0.05
        assert float(pair[0]["probability"]) == pytest.approx(chances[one.label], abs=1e-5)


def test_the_draw_is_fair_and_repeatable(planned):
    plans = [make_plan(planned, load_model("en"), PlanChoice(seed=seed)) for seed in range(1, 31)]
    assert plans[0].pairs == planned.plans[0].pairs
    assert len({frozenset(plan.targets + plan.controls) for plan in plans}) == 1
    likelier = [pair.target.chance > pair.control.chance for plan in plans for pair in plan.pairs]
    assert 0.4 < np.mean(likelier) < 0.6


def test_filters_combine(english):
    found = api.plan("example", child=TYPICAL, word_class="verb", starts_with="/b m d/")
    words = [english.words[english.index[word]] for word in found.word]
    assert {word.category for word in words} == {"action_words"}
    assert {word.phonemes.split()[0] for word in words} <= set("bmd")
    assert "Too few unsaid words match" in " ".join(found.attrs["receipt"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--word-class", "gerunds"], "no word class 'gerunds'"),
        (["--starts-with", "q"], "starts with the sound 'q'"),
        (["--starts-with", "b", "--language", "he"], "no transcriptions"),
        (["--targets", 0], "number of targets"),
        (["--outcome"], "No child here has a plan"),
        (["--save", "plans.csv"], "End its name in .json"),
    ],
)
def test_bad_choices_are_named(lextui, options, message):
    result = lextui("plan", "example", *options)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_after_an_interview_only_words_known_to_be_unsaid_are_planned():
    interview = interviewed(visit(150, 22), 50)
    plan = make_plan(Child("a", "a", (interview.visit(),)), load_model("en"), PlanChoice())
    assert plan.pairs
    assert all(interview.answers[word] is False for word in plan.targets + plan.controls)


def test_the_outcome_counts_what_was_learned_against_that_days_chances(planned, english):
    plan = planned.plans[0]
    assert "No later visit" in outcomes(planned, "en")[0].tally.sentence
    child = seen_again(planned, plan.targets[:8] + plan.controls[:5], english)
    [outcome] = outcomes(child, "en")
    tally = outcome.tally
    assert (tally.pairs, tally.targets_learned, tally.controls_learned) == (10, 8, 5)
    assert outcome.learned == set(plan.targets[:8] + plan.controls[:5])
    expected = sum(pair.target.chance for pair in plan.pairs)
    assert tally.targets_expected == pytest.approx(expected, abs=0.01)
    assert (tally.p, tally.sentence) == (
        0.25,
        "Ahead of matched words, but with 10 pairs that could be luck.",
    )
    sooner = outcomes(seen_again(planned, [], english, months=1), "en")[0].tally
    assert sooner.targets_expected < expected - 1
    together = caseload_tally([child] * 3)
    assert (together.pairs, together.p) == (30, 2 / 2**9)
    assert "by more than luck" in together.sentence


def test_words_that_a_later_visit_did_not_ask_are_not_failures(planned, english):
    plan = planned.plans[0]
    later = seen_again(planned, [], english).visits[-1]
    later = edits.answered(later, {english.index[plan.controls[0]]: Answer.NOT_ASKED})
    assert outcomes(edits.with_visit(planned, None, later), "en")[0].tally.pairs == 9


def test_a_plan_ends_where_the_next_begins_and_follows_a_corrected_age(planned, english):
    first = planned.plans[0]
    corrected = edits.with_visit(planned, planned.visits[0], replace(planned.visits[0], age=22.5))
    assert edits.open_plan(corrected, "en").pairs == first.pairs
    child = seen_again(corrected, first.targets[:2], english)
    assert edits.open_plan(child, "en") is None
    child = edits.with_plan(child, make_plan(child, load_model("en"), PlanChoice()))
    second = child.plans[1]
    assert set(first.targets).isdisjoint(second.targets + second.controls)
    child = seen_again(child, first.targets, english)
    assert outcomes(child, "en")[0].tally.targets_learned == 2


def test_a_pinned_word_gets_a_control_and_is_not_drawn(planned, english):
    model = load_model("en")
    child = toggle_target(planned, "zebra", model, 3)
    *drawn, pinned = child.plans[0].pairs
    assert (tuple(drawn), pinned.target.word, pinned.drawn) == (
        planned.plans[0].pairs,
        "zebra",
        False,
    )
    assert abs(pinned.target.chance - pinned.control.chance) <= 0.05
    assert make_plan(child, model, PlanChoice()).targets[0] == "zebra"
    undone = toggle_target(child, "zebra", model, 3)
    assert (undone.plans, undone.pinned) == (planned.plans, ())

    stolen = toggle_target(planned, planned.plans[0].controls[0], model, 3).plans[0]
    assert set(stolen.targets) == {*planned.plans[0].targets, planned.plans[0].controls[0]}
    assert len(set(stolen.targets + stolen.controls)) == 22
    assert sum(pair.drawn for pair in stolen.pairs) == 9

    rejected = edits.toggle_rejection(planned, Target("en", planned.plans[0].targets[0]))
    assert rejected.plans[0].targets == planned.plans[0].targets[1:]


def test_plans_are_saved_and_their_outcome_is_read_back(lextui, planned, english):
    first = lextui("plan", "example", "--save", "kept.json", "--format", "csv").rows
    caseload = parse_profile("kept.json", json.loads(Path("kept.json").read_bytes()))
    assert [word for child in caseload.children for word in child.plans[0].targets] == [
        row["word"] for row in first[::2]
    ]
    assert caseload.children[0].plans[0].date == datetime.date.today()
    assert "exists already" in lextui("plan", "example", "--save", "kept.json").err
    assert lextui("plan", "kept.json", "--seed", 2, "--save", "kept.json").status == 0

    child = seen_again(planned, planned.plans[0].targets[:7], english)
    Path("one.json").write_text(profile_text(Caseload((child,))), encoding="utf-8")
    own, together = lextui("plan", "one.json", "--outcome", "--format", "csv").rows
    assert (own["targets_learned"], own["controls_learned"], own["p"]) == ("7", "0", "0.0156")
    assert together["child"] == "(all)"
