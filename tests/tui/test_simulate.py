import csv
import shlex

import lextui as api
from tests.tui.driver import explorer


async def test_stepping_shows_the_commands_run():
    words = api.simulate(steps=60).word.tolist()
    async with explorer() as ui:
        await ui.press("right", "right", "right", "left")
        assert f"3 of 680  {words[2]} → {words[3]}" in ui.text
        await ui.press("g")
        await ui.enter("50")
        assert f"50 of 680  {words[49]} → " in ui.text
        await ui.press("slash")
        await ui.enter(words[20])
        assert f"20 of 680  {words[19]} → {words[20]}" in ui.text
        await ui.press("right_square_bracket")
        assert "at tick 1" in ui.text
        await ui.press("a", "full_stop")
        assert "Exploration δ" in ui.text
        assert ui.app.page.runner.pointed != ui.app.page.frame().next
        await ui.press("end", "right")
        assert "Every word is learned" in ui.text
        await ui.press("space")
        ui.app.page._advance()
        await ui.press("space")
        assert 1 < ui.app.page.runner.step < 20


async def test_settings_change_live_and_the_export_repeats_them(lextui, tmp_path):
    async with explorer() as ui:
        await ui.burst("ldeutsch\n")
        await ui.press("R", "m", "s", "y", "space", "enter", "x", "down", "enter", "w")
        await ui.enter("hund")
        assert "1 of 588  Hund → " in ui.text
        assert "spreading+ r 0.7 μ 0.4 seed 2" in ui.text
        line = ui.app.page.export().command
        await ui.press("e", "enter", "enter", "e", "up", "enter", "enter")
    with (tmp_path / "simulate.csv").open(encoding="utf-8-sig") as stream:
        assert (
            list(csv.DictReader(stream)) == lextui(*shlex.split(line)[1:], "--format", "csv").rows
        )
    assert "meaning" not in line
    assert "Hund" in (tmp_path / "simulate.svg").read_text(encoding="utf-8")


async def test_the_mouse_names_a_word_and_changes_screen():
    async with explorer() as ui:
        await ui.pilot.click("#heatmap", offset=(5, 1))
        await ui.settle()
        assert "uh oh 0." in ui.text
        await ui.pilot.click("#tabs", offset=(24, 0))
        await ui.settle()
        assert "Neighbourhood" in ui.text
