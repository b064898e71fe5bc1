import csv
import re
import shlex

import numpy as np
import pytest

import lextui as api
from lextui.simulation.settings import TICKS, USUAL_INPUT
from lextui.tui.simulate.arrangement import arrangement
from lextui.tui.widgets.lines import length
from tests.tui.driver import explorer


def assert_at(ui, step, words):
    top, opening, *_ = ui.text.splitlines()
    assert f"word {step} of" in top
    assert re.findall("[◉▶] (.*?) (?:[ .,]|$)", opening) == words[step - 1 : step + 1]


def assert_repeats(export, lextui):
    rows = lextui(*shlex.split(export.command)[1:], "--format", "csv").rows
    assert [row["word"] for row in rows] == [row[1] for row in export.data.rows]


async def test_stepping_shows_the_commands_run():
    words = api.simulate(steps=60).word.tolist()
    async with explorer() as ui:
        await ui.press("right", "right", "right", "left")
        assert_at(ui, 3, words)
        await ui.press("g")
        await ui.enter("50")
        assert_at(ui, 50, words)
        await ui.press("slash")
        await ui.enter(words[20])
        assert "word 20 of 680" in ui.text
        await ui.press("right_square_bracket")
        assert "Tick 1 of 50" in ui.text
        await ui.press("a", "full_stop")
        assert "exploration: least" in ui.text
        assert ui.app.page.runner.pointed != ui.app.page.frame().next
        await ui.press("end", "right")
        assert "Every word is learned" in ui.text
        await ui.press("space")
        ui.app.page._next_word()
        await ui.press("space")
        assert 1 < ui.app.page.runner.step < 20
        await ui.press("g")
        await ui.enter("12")
        await ui.press("f")
        listed = "".join(part.text for line in ui.app.page.panels["history"].lines for part in line)
        assert re.search(".*".join(map(re.escape, words[:12])), listed)


async def test_the_ticks_play_to_the_end_and_the_heat_travels():
    async with explorer() as ui:
        page = ui.app.page
        await ui.press("right_square_bracket")
        first = page.frame()
        assert first.reached == first.why.neighbours.sum()
        page.action_spread()
        assert page.ticks_player.is_playing
        assert page.frame().reached > first.reached
        for _ in range(TICKS - 1):
            page._next_tick()
        assert (page.tick, page.ticks_player.is_playing) == (0, False)


async def test_a_small_terminal_names_twelve_words_at_every_step():
    async with explorer() as ui:
        page = ui.app.page
        for step in range(1, 681):
            page.action_jump(step)
            frame = page.frame()
            page.map.show(frame, ui.app.ink)
            assert len(page.map.picture.written) >= 12
            assert {frame.seed, frame.cursor} <= set(page.map.picture.written)


async def test_one_key_adds_the_input_and_the_yardsticks_are_real_runs(lextui):
    plain, helped = (api.simulate(steps=26, input=weight) for weight in (0, USUAL_INPUT))
    async with explorer((120, 36)) as ui:
        await ui.press("pagedown", "i")
        assert_at(ui, 26, api.simulate(steps=27, input=USUAL_INPUT).word.tolist())
        assert re.search(rf"  paper's rule\W+{(plain.norm_rank <= 26).sum()}\n", ui.text)
        assert re.search(rf"▶ rule with input\W+{(helped.norm_rank <= 26).sum()}\n", ui.text)
        export = ui.app.page.export()
        await ui.press("i")
        assert "--input" not in ui.app.page.export().command
    assert_repeats(export, lextui)


async def test_a_users_column_is_the_input_until_another_network_opens(lextui, write):
    edges = write("a,b\nb,c\nc,d\nd,a\n")
    words = write("word,frequency\na,1\nb,2\nc,9\nd,3\n", "words.csv")
    async with explorer(network=edges, words=words) as ui:
        await ui.press("i", "enter")
        assert "its frequency is high" in " ".join(ui.text.split())
        exports = [ui.app.page.export()]
        await ui.press("i")
        exports.append(ui.app.page.export())
        await ui.press("i", "enter")
        await ui.burst("ldeutsch\n")
        assert "German, paper's rule" in ui.text
    for export in exports:
        assert_repeats(export, lextui)
    async with explorer(network=edges) as ui:
        await ui.press("i")
        assert "no input scores" in ui.notices


async def test_settings_change_live_and_the_export_repeats_them(lextui, tmp_path):
    async with explorer((120, 36)) as ui:
        await ui.burst("ldeutsch\n")
        await ui.press("R", "m", "s", "y", "space", "enter")
        await ui.burst("x↓↓↓↓↓↓\nx↓↓↓↓↓↓↓↓↓\nw")
        await ui.enter("hund")
        assert "starts from  ◉ Hund" in ui.text
        assert "retention 0.7, exploration μ 0.4, one-way links, ties to" in ui.text
        line = ui.app.page.export().command
        await ui.press("e", "enter", "enter", "e", "up", "enter", "enter")
    with (tmp_path / "simulate.csv").open(encoding="utf-8-sig") as stream:
        assert (
            list(csv.DictReader(stream)) == lextui(*shlex.split(line)[1:], "--format", "csv").rows
        )
    assert "meaning" not in line
    assert "--ties form" in line
    assert "Hund" in (tmp_path / "simulate.svg").read_text(encoding="utf-8")


async def test_the_mouse_names_a_word_and_changes_screen():
    async with explorer() as ui:
        page = ui.app.page
        word, (columns, row) = list(page.map.picture.written.items())[-1]
        await ui.pilot.click("#map", offset=(columns.start + 1, row + 1))
        await ui.settle()
        assert f"× {page.frame().network.words[word]}: activation" in ui.text
        await ui.pilot.click("#why", offset=(3, 2))
        await ui.settle()
        assert page.runner.pointed == page.frame().next
        await ui.press("v")
        await ui.pilot.click("#heatmap", offset=(8, 1))
        await ui.settle()
        assert "uh oh: activation" in ui.text
        await ui.pilot.click("#tabs", offset=(24, 0))
        await ui.settle()
        assert ui.app.page.NAME == "network"


@pytest.mark.parametrize("size", [(80, 19), (80, 21), (110, 27), (120, 33), (180, 46), (250, 21)])
def test_each_view_fills_the_screen_and_each_panel_is_in_one(size):
    views = arrangement(*size, from_child=True)
    for view in views:
        covered = np.zeros(size, int)
        for region in view.values():
            covered[region.x : region.right, region.y : region.bottom] += 1
        assert (covered == 1).all()
    assert len({name for view in views for name in view}) == 8


@pytest.mark.parametrize(
    ("language", "size"), [("ja", (80, 24)), ("ar-SA", (120, 36)), ("nl", (200, 55))]
)
async def test_every_view_fits_in_any_script(language, size):
    async with explorer(size, language) as ui:
        page = ui.app.page
        await ui.press("i", "pagedown", "pagedown")
        for _ in page.views():
            for panel in page.panels.values():
                if panel.display:
                    assert 0 < max(map(length, panel.lines)) <= panel.size.width, panel
            await ui.press("v")
