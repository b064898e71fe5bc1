import asyncio
import textwrap

import pytest
from textual import events

from lextui.assessment.interview import Estimate
from lextui.tui.bars import CAPTION_LINES
from lextui.tui.tour import playing
from lextui.tui.tour.one_child import about_estimate
from lextui.tui.tour.stage import Stage
from tests.tui.driver import explorer

pytestmark = pytest.mark.usefixtures("few_rewirings")
SLOW_WORK = ("Loading", "Reading…", "Laying out", "Running", "working", "esc cancels")


async def watch(ui, monkeypatch, until=None):
    """The screen under each caption, and the seconds that the tour would take."""
    screens = {}
    waits = []
    has_arrived = asyncio.Event()

    async def wait(stage, seconds):
        waits.append(seconds)
        caption = stage.store.state.caption.split("\n")[0]
        if caption not in screens:
            await ui.pilot.pause(0.02)
            screens[caption] = ui.text
        if until and until in caption:
            has_arrived.set()
            await stage._sleep(None)

    monkeypatch.setattr(Stage, "wait", wait)
    await ui.pilot.press("T")
    while ui.app.is_touring and not has_arrived.is_set():
        await asyncio.sleep(0.02)
    return screens, sum(waits)


def check_captions(screens):
    for caption, screen in screens.items():
        assert len(textwrap.wrap(caption, 78)) <= CAPTION_LINES, caption
        assert caption in " ".join(screen.replace("\u200e", "").split()), screen
        assert not [text for text in SLOW_WORK if text in screen], screen


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


async def test_the_whole_tour_is_true_of_its_screens_and_leaves_nothing(monkeypatch, home):
    async with explorer() as ui:
        await ui.press("m", "right")
        state = ui.state
        picture = ui.text
        screens, seconds = await watch(ui, monkeypatch)
        await ui.settle()
        assert (ui.state, ui.text, ui.notices) == (state, picture, "")
    assert not files_in(home)
    assert 120 <= seconds <= 180
    check_captions(screens)
    for caption, screen in screens.items():
        above = "\n".join(screen.splitlines()[: -CAPTION_LINES - 1])
        figures = [word.strip(".,") for word in caption.split() if "%" in word]
        assert all(one in above for one in figures if one not in ("0%", "100%")), screen
    assert "do not teach" in list(screens.values())[-1]


@pytest.mark.parametrize("key", ["p", "click"])
async def test_taking_over_in_the_interview_spares_the_users_caseload(key, monkeypatch, home):
    for title in ("Activation", "Real children", "Luck?"):
        monkeypatch.setattr(playing, "CHAPTERS", dict(playing.CHAPTERS))
        del playing.CHAPTERS[title]
    async with explorer() as ui:
        await ui.press("3", "right", "x")
        state = ui.state
        journal = files_in(home)
        await watch(ui, monkeypatch, until="These answers")
        assert "25 answers" in ui.text
        if key == "click":
            ui.app.post_message(events.MouseUp(None, 5, 5, 0, 0, 1, False, False, False))
        else:
            await ui.pilot.press(key)
        await ui.settle()
        assert ui.app.screen is ui.app.pages["child"]
        assert ui.state == state
        assert journal
        assert files_in(home) == journal


async def test_space_pauses_and_another_key_takes_over():
    async with explorer(tour=True) as ui:
        while "Which word does a toddler learn next" not in ui.text:
            await ui.pilot.pause(0.02)
        await ui.press("space")
        assert "space goes on" in ui.text
        await ui.press("right")
        assert not ui.app.is_touring
        assert "2 of 680" in ui.text


def test_an_estimate_that_misses_is_called_a_miss():
    estimate = Estimate(300, 250, 350, None)
    assert "within" in about_estimate(estimate, 350)
    assert "outside" in about_estimate(estimate, 351)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en-GB", "ja", "he", "ase"])
async def test_the_tour_in_other_languages(language, monkeypatch):
    async with explorer(language=language) as ui:
        screens, _ = await watch(ui, monkeypatch)
    check_captions(screens)
    assert "That is the tour" in list(screens)[-1]
