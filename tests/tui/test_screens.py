import csv
import os
import random
import re
import shlex
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.color import Color, ColorSystem
from rich.console import Console
from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Size

import lextui as api
from lextui.tui import theme, tour
from lextui.tui.actions import ACTIONS, EVERYWHERE, SCREENS, actions_of
from lextui.tui.terminal.pacing import Pacer
from lextui.tui.terminal.terse import terse
from tests.tui.driver import explorer

STYLES = [
    {"color": color, "bgcolor": paper, "reverse": reverse or None}
    for color in (None, "#ff0000", "#5fd7ff")
    for paper in (None, "#121212", "#ffff5f")
    for reverse in (False, True)
]


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 60)])
async def test_snapshots(size, monkeypatch):
    """In glyphs, so that the text holds the heatmaps too. UPDATE_SNAPSHOTS=1 rewrites them."""
    monkeypatch.setenv("NO_COLOR", "1")
    async with explorer(size) as ui:
        await ui.press("pagedown")
        for number, name in enumerate(SCREENS, 1):
            await ui.press(str(number))
            path = Path(__file__).parent / "snapshots" / f"{name}-{size[0]}x{size[1]}.txt"
            if os.environ.get("UPDATE_SNAPSHOTS"):
                path.write_text(ui.text, encoding="utf-8")
            assert ui.text == path.read_text(encoding="utf-8")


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


async def test_walking_the_network_with_a_child_over_it():
    async with explorer() as ui:
        await ui.press("3", "2", "right")
        assert "mommy → daddy" in ui.text
        assert "daddy ✓" in ui.text
        await ui.press("left", "p")
        await ui.enter("zebra")
        assert re.search(r"mommy → .*→\s.*zebra.*\(", ui.text, re.DOTALL), ui.text
        await ui.press("v", "v")
        assert "familiarity" in ui.text
        await ui.press("1", "c")
        assert "from child" in ui.text
        assert "T-GCN: " in ui.text


async def test_a_cell_of_the_lab_opens_as_the_very_same_run():
    async with explorer(language="de") as ui:
        for key in ("4", "escape"):
            ui.app.post_message(events.Key(key, None))
        await ui.settle()
        assert "Cancelled" in ui.text
        await ui.press("space", "c", "right", "up")
        assert "spreading r 0.7 μ 0.4" in ui.text
        assert "spreading r 0.8 μ 0.3" in ui.text
        await ui.press("v")
        assert "Burstiness, shortest-path" in ui.text
        lab = ui.app.page
        await ui.press("enter")
        assert (
            ui.app.page.runner.run.order.tolist() == lab.result.sweep.orders[0, lab.cell].tolist()
        )


async def test_the_labs_ablation_is_the_commands(write, lextui):
    ring = [(f"w{word}", f"w{(word + 1) % 20}", "ring") for word in range(20)]
    spokes = [("w0", f"w{word}", "spokes") for word in range(2, 19, 2)]
    network = write([("source", "target", "layer"), *ring, *spokes], "net.csv")
    words = [(f"w{word}", "ab"[word % 2], 10 + word * 7 % 20) for word in range(20)]
    words = write([("word", "category", "aoa"), *words], "words.csv")
    files = "--network", network, "--words", words
    rows = lextui("sweep", *files, "--ablation", "--format", "csv").rows
    async with explorer(network=network, words=words) as ui:
        await ui.press("4", "b")
        shown = [line.split() for line in ui.text.splitlines()]
    assert len(rows) > 2
    for row in rows:
        expected = [*row["layers"].split(), row["links"], f"{float(row['mean_explored']):.3f}"]
        assert expected in [line[: len(expected)] for line in shown]


async def test_a_bare_network_says_what_it_lacks(write):
    async with explorer(network=write("a,b\nb,[/x]\n")) as ui:
        assert "no categories" in ui.text
        assert "3 words and 2 links" in ui.notices
        await ui.press("4")
        assert "lacks" in ui.text
        assert not ui.notices


async def test_help_the_palette_and_a_small_terminal():
    async with explorer() as ui:
        await ui.press("question_mark")
        assert "One cell is one word" in ui.text
        await ui.press("escape", "ctrl+p")
        await ui.enter("to the last word")
        assert "680 of 680" in ui.text
        await ui.pilot.resize_terminal(79, 24)
        assert "at least 80 columns" in ui.text
        await ui.pilot.resize_terminal(80, 24)
        await ui.settle()
        assert "680 of 680" in ui.text
        for number, name in enumerate(SCREENS, 1):
            await ui.press(str(number))
            keys = [key for action in actions_of(name) for key in action.keys.split(",")]
            assert len(keys) == len(set(keys))
            for action in actions_of(name):
                owner, _, method = action.call.split("(")[0].rpartition(".")
                assert hasattr(ui.app if owner else ui.app.page, f"action_{method}")


async def test_ascii_leaves_no_other_character():
    async with explorer(ascii=True) as ui:
        for key in (
            "right",
            "v",
            "3",
            "v",
            "v",
            "c",
            "escape",
            "i",
            "enter",
            "escape",
            "4",
            "v",
            "question_mark",
        ):
            await ui.press(key)
            assert ui.text.isascii(), {
                character for character in ui.text if not character.isascii()
            }


@pytest.mark.parametrize("name", theme.RAMPS)
def test_the_ramps_change_in_brightness_all_the_way(name):
    colours = [Color.from_ansi(number).get_truecolor().normalized for number in theme.RAMPS[name]]
    brightness = [0.2126 * r**2.2 + 0.7152 * g**2.2 + 0.0722 * b**2.2 for r, g, b in colours]
    assert brightness == sorted(set(brightness), reverse=name == "light")


async def test_the_tour_pauses_is_taken_over_and_ends(monkeypatch):
    assert 110 <= sum(scene.seconds for scene in tour.SCENES) <= 130
    async with explorer(tour=True) as ui:
        await ui.press("space")
        assert "space goes on" in ui.text
        await ui.press("right")
        assert (ui.app.tour, ui.app.page.runner.step) == (None, 2)
        monkeypatch.setattr(tour, "SCENES", [scene._replace(seconds=0.15) for scene in tour.SCENES])
        await ui.pilot.press("T")
        while ui.app.tour:
            await ui.pilot.pause(0.1)
        assert set(ui.app.pages) == set(SCREENS)
        assert not ui.notices


@given(
    st.lists(st.tuples(st.sampled_from(["x", " ", "▀"]), st.sampled_from(STYLES)), max_size=12),
    st.sampled_from(ColorSystem),
)
def test_terse_output_draws_the_same_picture(cells, system):
    def picture(output):
        text, console = Text.from_ansi(output), Console()
        styles = (text.get_style_at_offset(console, place) for place in range(len(text)))
        return [
            (
                c,
                s.bgcolor,
                bool(s.bold),
                bool(s.reverse),
                s.color if c != " " or s.reverse else None,
            )
            for c, s in zip(text.plain, styles, strict=True)
        ]

    output = "".join(Style(**style).render(text, color_system=system) for text, style in cells)
    assert picture(terse(output)) == picture(output)


def test_frames_wait_for_a_slow_terminal_but_not_for_a_mute_one():
    painted, written = [], []
    pacer = Pacer(
        lambda: painted.append(1), lambda *_: type("Timer", (), {"stop": lambda _: None})()
    )
    for _ in range(5):
        pacer.redraw()
        pacer.frame_written(written.append)
    assert (len(painted), len(written)) == (5, 2)
    pacer.answered()
    pacer.frame_written(written.append)
    for _ in range(50):
        pacer.redraw()
    assert len(painted) == 5
    pacer.answered()
    assert len(painted) == 6


@pytest.mark.slow
@pytest.mark.timeout(600)
async def test_thousands_of_random_keys_and_resizes():
    rng = random.Random(int(os.environ.get("MONKEY_SEED", 0)))
    keys = [
        action.keys.split(",")[0]
        for actions in (*ACTIONS.values(), EVERYWHERE)
        for action in actions
    ]
    # The picker could wander out of the test's folder, and the palette could quit.
    keys = (
        [key for key in keys if key not in ("q", "o", "O", "slash", "ctrl+p")]
        + ["enter"] * 12
        + ["escape"] * 8
        + list("1234") * 2
    )
    async with explorer() as ui:
        for number in range(2000):
            key = rng.choice(keys)
            ui.app.post_message(events.Key(key, key if len(key) == 1 else None))
            if rng.random() < 0.01:
                size = Size(
                    *rng.choice(
                        [(80, 24), (120, 40), (200, 60), (30, 8), (97, 31), (119, 70), (250, 24)]
                    )
                )
                ui.app._driver._size = size
                ui.app.post_message(events.Resize(size, size))
            if number % 8 == 0:
                await ui.pilot.pause(0)
                while ui.app.typeahead.holds_keys and ui.app.is_running:
                    await ui.pilot.pause(0.01)
        await ui.settle()
        assert ui.app.is_running
        assert ui.app.return_code is None
