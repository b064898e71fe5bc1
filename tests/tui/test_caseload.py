"""The caseload's list: sizes, progress, who fell below, and the plans."""

import math
from dataclasses import replace

import pytest

from lextui.assessment.assessing import assess_child
from lextui.assessment.outcome import caseload_tally
from lextui.assessment.summaries import summaries
from lextui.children.caseload import Caseload
from lextui.children.profile import profile_text
from lextui.lexicon.pack import load_pack
from tests.children.invented import child, visit
from tests.tui.driver import explorer
from tests.tui.test_interview import plan_of


def form(age, words, step=1):
    """She says the earliest words. With a step, only every so many are asked."""
    pack = load_pack("en")
    ordered = sorted(pack.words[: pack.main_count], key=lambda word: word.aoa)
    answers = {word.label: 5 if place < words else 1 for place, word in enumerate(ordered)}
    return visit(age, dict(list(answers.items())[::step]))


@pytest.fixture
def caseload():
    plan = plan_of([("cow", "zebra"), ("pig", "moose")])
    children = (
        child("Ada", form(18, 60), form(21, 180), plans=(plan,), sex="female"),
        child("Bo", form(math.nan, 100)),
        child("Cy", form(21, 200), form(24, 203)),
        child("Di", form(24, 300, step=20)),
        child("Ed", visit(20, {"Hund": 5}, "de")),
    )
    return Caseload(children)


def rows(ui):
    lines = [line.split("│")[1].split() for line in ui.text.splitlines() if line.count("│") > 1]
    return {line[0]: line[1:] for line in lines if line and line[0].isalpha() and line[0].istitle()}


async def test_the_list_at_80_columns(caseload, write):
    ada = assess_child(caseload.children[0], "en")
    trend = round(ada[1].percentile.value - ada[0].percentile.value)
    estimate = assess_child(caseload.children[3], "en")[0].size.size
    tally = caseload_tally(caseload.children)
    async with explorer(profile=str(write(profile_text(caseload), "clinic.json"))) as ui:
        await ui.burst("c")
        shown = rows(ui)
        percentile = ada[1].percentile.text
        assert shown["Ada"] == ["English", "21", "180", percentile, f"{trend:+}", "40", "within"]
        assert shown["Cy"][-2:] == ["1", "BELOW"]
        assert (shown["Di"][2], shown["Ed"][2]) == (f"~{estimate}", "1+")
        assert "1 below the forecast" in ui.text
        text = " ".join(ui.text.replace("│", " ").split())
        assert f"{tally.targets_learned} of 2 targets learned (1.0 expected untaught)" in text
        assert tally.sentence in text
        await ui.burst("\t" * 3)
        assert list(rows(ui))[:5] == ["Ed", "Ada", "Cy", "Di", "Bo"]
        await ui.burst("\t" * 5 + "\n")
        assert ui.state.child.name == "Cy"


def test_no_trend_is_claimed_below_the_norms():
    [late] = summaries(Caseload((child("Ada", form(24, 3), form(27, 9)),)))
    assert (late.trend, late.progress.words_a_month) == (None, 2)


def test_a_plan_is_counted_once_in_a_bilingual_childs_rows(caseload):
    ada = caseload.children[0]
    both = replace(ada, visits=(*ada.visits, visit(21, {"Hund": 5}, "de")))
    english, german = summaries(Caseload((both,)))
    assert (english.tally.pairs, german.tally) == (2, None)
