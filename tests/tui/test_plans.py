"""The Child screen's first sentence, growth chart and plan."""

import csv
import re
from dataclasses import replace

import numpy as np
import pytest

from lextui.assessment.assessing import assess_child
from lextui.assessment.word_filter import WordFilter, first_sound
from lextui.children import edits
from lextui.children.answers import Answer
from lextui.children.caseload import Caseload
from lextui.children.profile import profile_text
from lextui.children.records import Visit
from lextui.errors import LextuiError
from lextui.importing.sources import read_source
from lextui.tui.child.filter_dialog import typed_filter
from tests.children.invented import child, targets
from tests.tui.driver import explorer
from tests.tui.test_children import listed, prose


@pytest.fixture(scope="module")
def visits():
    return read_source("example").caseload.children[0].visits


@pytest.fixture
def profile(write):
    return lambda *children: str(write(profile_text(Caseload(children)), "clinic.json"))


def panel(ui, name):
    return ["".join(part.text for part in line) for line in ui.app.page.panels[name].lines]


def later(ui, english, learned):
    """Add a visit two months on, at which only these words are new."""
    record = ui.state.child
    last = record.visits[-1]
    visit = edits.answered(last, {english.index[word]: Answer.SAYS for word in learned})
    ui.app.store.put_child(edits.with_visit(record, None, replace(visit, age=last.age + 2)))


async def test_a_small_chart_keeps_sizes_apart_and_gives_the_range(profile, visits):
    tom = child("Tom", *visits, sex="male")
    *_, before, now = assess_child(tom, "en")
    async with explorer(profile=profile(tom)) as ui:
        await ui.press("escape")
        assert f"Tom, 24 months, says {now.size.size} words: the " in ui.text
        assert "percentile for boys" in ui.text
        assert "Words he is likely" in ui.text
        assert "expect {} ({}–{})".format(*now.ahead) in ui.text
        chart = panel(ui, "growth")
        assert max(line.count("●") for line in chart) == 1
        assert all(str(one.size.size) in "".join(chart) for one in (before, now))


async def test_a_plan_is_drawn_from_a_filter_and_its_outcome_shown(profile, visits, english):
    async with explorer((120, 36), profile=profile(child("Mia", *visits, sex="female"))) as ui:
        await ui.burst("\x1bP3\t\tverbs, /b k s/\n")
        [plan] = ui.state.child.plans
        words = [english.words[english.index[word]] for word in plan.targets + plan.controls]
        assert len(words) == 6
        assert {word.category for word in words} == {"action_words"}
        assert set(map(first_sound, words)) <= set("bks")
        assert f"Made on {plan.date}" in ui.text
        assert set(plan.targets) <= set(listed(ui))
        await ui.press("P")
        assert "There is a plan already" in ui.text
        await ui.press("enter", "escape")
        assert ui.state.child.plans == (plan,)

        later(ui, english, plan.targets[:2])
        await ui.settle()
        assert f"✓ 2 of 3 targets learned: {', '.join(plan.targets[:2])}" in ui.text
        assert re.search(r"targets .* 2 of 3 .*\n.*controls .* 0 of 3", ui.text)
        assert "could be luck" in " ".join(panel(ui, "plan"))
        assert "She fell below the last forecast's range" in prose(ui)
        await ui.press("P")
        assert "Keep 1 target, and add new words" in ui.text
        await ui.press("enter", "enter")
        carried, *new = ui.state.child.plans[1].pairs
        assert (carried.target.word, carried.drawn) == (plan.targets[2], False)
        assert all(pair.drawn for pair in new)
        first_page = ui.text
        await ui.press("v")
        assert f"✓ {plan.targets[0]}" in first_page + ui.text


async def test_a_pin_gets_a_control_keeps_the_cursor_and_is_exported(profile, visits, tmp_path):
    async with explorer(profile=profile(child("Mia", *visits))) as ui:
        await ui.press("escape", "down", "down")
        word = listed(ui)[2]
        await ui.press("p")
        [[pair]] = [plan.pairs for plan in ui.state.child.plans]
        assert (pair.target.word, pair.drawn) == (word, False)
        assert listed(ui)[ui.app.page.selected] == word
        rows = "\n".join(panel(ui, "words"))
        assert f"★ {word}" in rows
        assert re.search(f"○ {pair.control.word} .* do not teach", rows)
        await ui.press("g")
        assert "pinned, not drawn" in ui.text
        await ui.burst("e" + "↓" * 7 + "\n\n")
        await ui.burst("e" + "↓" * 6 + "\n\n")
        await ui.press("u")
        assert not ui.state.child.plans
    with (tmp_path / "plan.csv").open(encoding="utf-8-sig") as plan:
        assert [row["word"] for row in csv.DictReader(plan)] == [word, pair.control.word]
    with (tmp_path / "visits.csv").open(encoding="utf-8-sig") as table:
        assert [float(row["age_months"]) for row in csv.DictReader(table)] == [18, 20, 22, 24]


async def test_pins_without_a_plan_stay_and_join_the_next(profile, visits):
    mia = child("Mia", *visits, pinned=targets("mommy", "zebra"))
    async with explorer(profile=profile(mia)) as ui:
        await ui.press("escape")
        assert "✓ mommy  ★ zebra" in ui.text
        await ui.press("P", "enter")
        assert ui.state.child.plans[0].targets[0] == "zebra"
        assert "✓ mommy" in ui.text


async def test_words_that_were_not_asked_come_last_and_are_marked(profile, visits, english):
    answers = np.zeros_like(visits[-1].answers)
    answers[::40] = visits[-1].answers[::40]
    ivy = child("Ivy", Visit("en", 24, answers), sex="female")
    unsaid = {english.labels[word] for word in np.flatnonzero((answers > 0) & (answers < 4))}
    async with explorer((200, 55), profile=profile(ivy)) as ui:
        await ui.press("escape")
        assert re.search(r"says about \d+ words \(\d+ to \d+\)", ui.text)
        assert set(listed(ui)[: len(unsaid)]) == unsaid
        assert re.search(r"\? \D* – +\D* not asked: she may already say it", ui.text)
        assert f"{len(unsaid)} words are known to be unsaid" in ui.text


async def test_a_child_who_says_every_word_has_no_plan(profile, english):
    answers = np.full(len(english.words), Answer.SAYS, np.int8)
    async with explorer(profile=profile(child("Al", Visit("en", 36, answers)))) as ui:
        await ui.press("escape", "p", "w", "b", "b", "b")
        assert "more than is typical at 30 months" in prose(ui)
        assert "says every word" in ui.text
        await ui.press("P", "enter")
        assert "No two words" in ui.notices


def test_a_filter_is_typed_by_parts_of_names(english):
    assert typed_filter(english, "verb, anim /b m") == WordFilter(
        ("verbs",), ("animals",), ("b", "m")
    )
    with pytest.raises(LextuiError, match="'zzz'"):
        typed_filter(english, "zzz")
