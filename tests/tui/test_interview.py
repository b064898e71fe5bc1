"""The interview: what it asks, what it saves, and that no answer is lost."""

import datetime

import pytest

import lextui as api
from lextui.assessment.assessing import assess_child
from lextui.assessment.outcome import outcomes
from lextui.children.answers import Answer
from lextui.children.caseload import Caseload
from lextui.children.journal import Journal
from lextui.children.plans import Pair, Plan, PlannedWord
from lextui.children.profile import profile_text
from lextui.errors import LextuiError
from lextui.lexicon.pack import load_pack
from lextui.tui.child.questioning import Purpose, Questioning, mixed
from tests.children.invented import answers, child, visit
from tests.tui.driver import explorer
from tests.tui.test_children import prose

REPLIES = "ynnyy" * 5
PAIRS = [("zebra", "goose"), ("sofa", "bench"), ("melon", "raisin")]


def plan_of(pairs, age=18.0):
    planned = [[PlannedWord(word, 0.5, (0.5,) * 12) for word in pair] for pair in pairs]
    drawn = tuple(Pair(target, control, drawn=True) for target, control in planned)
    return Plan("en", datetime.date(2026, 1, 5), age, 3, drawn)


@pytest.fixture
def profile(write):
    ada = child("Ada", visit(18, {"dog": 5, "moose": 5, "cat": 1}), plans=(plan_of(PAIRS),))
    return str(write(profile_text(Caseload((ada,))), "clinic.json"))


def interviewed(record, replies=REPLIES):
    questioning = Questioning(record, "en", 24)
    for reply in replies:
        questioning.answer(reply == "y")
    return questioning


async def begin(ui, age="24"):
    ui.app.page.action_edit("interview")
    await ui.settle()
    await ui.burst(f"{age}\n")


async def test_a_burst_of_answers_gives_the_apis_questions_and_estimate(profile):
    expected = api.Interview("en", age_months=24)
    for reply in REPLIES:
        expected.answer(expected.next_word(), reply == "y")
    size, low, high, _ = expected.estimate()
    async with explorer(profile=profile) as ui:
        await begin(ui)
        assert "Question 1 of 25" in ui.text
        await ui.burst(f"uny\nuu{REPLIES}yy")
        assert f"about {size} words ({low} to {high})" in ui.text
        await ui.burst("u")
        assert "y yes" in ui.text
        await ui.burst(f"{REPLIES[-1]}\n")
        assert answers(ui.state.child.visits[-1]) == answers(expected.visit())
        await ui.burst("u")
        assert len(ui.state.child.visits) == 1
        assert not ui.state.children.unsaved


async def test_the_plans_words_count_toward_its_outcome(profile):
    async with explorer(profile=profile) as ui:
        await begin(ui)
        await ui.burst(f"{REPLIES}p")
        assert "The plan's words" in ui.text
        assert "target" not in ui.text
        await ui.burst("yyyyyy\n")
        [outcome] = outcomes(ui.state.child, "en")
        assert outcome.tally.pairs == len(PAIRS)


async def test_leaving_asks_first_and_a_discarded_interview_leaves_nothing(profile):
    async with explorer(profile=profile) as ui:
        await begin(ui)
        await ui.burst("yn\x1b")
        assert "Save the 2 answers" in ui.text
        await ui.burst("\x1b")
        assert "Question 3 of 25" in ui.text
        await ui.press("ctrl+q")
        assert "Leave the interview?" in ui.text
        await ui.burst("↓↓\n")
        assert len(ui.state.child.visits) == 1
        assert ui.app.store._workspace.journal is None


async def test_answers_survive_the_window(profile):
    async with explorer(profile=profile) as ui:
        await begin(ui)
        await ui.burst("ynyu")
        ui.app.store._workspace.journal.release()
    [ada] = Journal.abandoned().read().children
    assert sorted(answers(ada.visits[-1]).values()) == [Answer.NOT_SAID, Answer.SAYS]


async def test_an_answer_that_cannot_be_kept_is_not_taken(profile, monkeypatch):
    def refuse(*_):
        raise LextuiError("The disk is full.")

    monkeypatch.setattr(Journal, "write", refuse)
    async with explorer(profile=profile) as ui:
        await begin(ui)
        await ui.burst("y")
        assert "The disk is full." in ui.text
        assert "Question 1 of 25" in ui.text


async def test_a_new_child_is_interviewed_and_her_checklist_adds_no_noes(english):
    async with explorer(profile="example") as ui:
        await ui.burst("nDee\n↓\n24\n" + "↓" * len(english.forms) + f"\n{REPLIES}")
        assert "percentile for girls" in " ".join(ui.text.replace("│", " ").split())
        await ui.burst("\n")
        [dee] = ui.state.children.caseload.children
        before = answers(dee.visits[0])
        assert (dee.sex, len(before)) == ("female", len(REPLIES))
        await ui.burst("i")
        await ui.press("up", "enter")
        assert len(answers(ui.state.child.visits[0])) == len(before) + 1
        await ui.press("enter")
        assert answers(ui.state.child.visits[0]) == before


@pytest.mark.parametrize(("language", "verb"), [("ase", "sign"), ("ja", "say"), ("he", "say")])
async def test_the_word_is_shown_in_any_script(write, language, verb):
    first = visit(18, {load_pack(language).labels[0]: 5}, language)
    path = write(profile_text(Caseload((child("Ada", first),))), "clinic.json")
    async with explorer(profile=str(path)) as ui:
        await begin(ui)
        assert f"Does the child {verb}" in ui.text
        assert api.Interview(language, age_months=24).next_word() in ui.text


async def test_a_week_later_only_the_plans_words_are_asked(profile):
    async with explorer(profile=profile) as ui:
        await begin(ui, "18.25")
        await ui.burst("pyyyyyd\n")
        assert "plan's words were checked" in prose(ui)
        [outcome] = outcomes(ui.state.child, "en")
        assert outcome.tally.pairs == len(PAIRS) - 1


def test_a_word_that_the_parent_is_unsure_of_is_not_counted():
    questioning = Questioning(child("Ada"), "en", 24)
    word = questioning.word
    questioning.answer(None)
    assert (questioning.done, questioning.word == word) == (0, False)
    questioning.undo()
    questioning.answer(True)
    assert questioning.interview.answers == {word: True}


def test_confirming_does_not_ask_what_she_said_before(english):
    earlier = dict.fromkeys(english.labels[:600:2], 5)
    questioning = interviewed(child("Ada", visit(18, earlier)))
    questioning.begin(Purpose.NEXT_WORDS)
    while questioning.word:
        questioning.answer(False)
    assert len(questioning.confirmed) == 10
    assert not earlier.keys() & questioning.confirmed


def test_an_interview_at_the_same_age_goes_on_where_it_stopped():
    whole = interviewed(child("Ada")).recorded(None)
    begun = interviewed(child("Ada"), REPLIES[:12]).recorded(None)
    resumed = interviewed(begun, REPLIES[12:]).recorded(None)
    assert list(map(answers, resumed.visits)) == list(map(answers, whole.visits))


def test_a_plans_unsaid_words_do_not_lower_her_size():
    easy = [("mommy", "daddy"), ("ball", "dog"), ("hi", "bye")]
    questioning = interviewed(child("Ada", plans=(plan_of(easy),)))
    before = assess_child(questioning.recorded(None), "en")
    questioning.begin(Purpose.PLAN)
    while questioning.word:
        questioning.answer(False)
    ada = questioning.recorded(None)
    assert assess_child(ada, "en") == before
    assert outcomes(ada, "en")[0].tally.pairs == len(easy)


def test_next_words_are_asked_until_ten_are_unsaid():
    questioning = interviewed(child("Ada"))
    questioning.begin(Purpose.NEXT_WORDS)
    for reply in "yn" * 10:
        questioning.answer(reply == "y")
    assert (questioning.word, len(questioning.confirmed)) == (None, 10)
    last = questioning.confirmed[-1]
    questioning.begin(Purpose.SIZE)
    questioning.undo()
    assert (questioning.word, questioning.round.purpose) == (last, Purpose.NEXT_WORDS)


def test_the_order_of_a_plans_words_does_not_tell_the_targets():
    swapped = [pair[::-1] for pair in reversed(PAIRS)]
    assert mixed(plan_of(PAIRS)) == mixed(plan_of(swapped))


def test_a_plan_is_asked_about_only_at_a_later_visit():
    ada = child("Ada", plans=(plan_of(PAIRS),))
    assert [len(Questioning(ada, "en", age).plan_words) for age in (18, 21)] == [0, 6]
