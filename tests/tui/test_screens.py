import os
import random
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

from lextui.tui import theme
from lextui.tui.actions import ACTIONS, EVERYWHERE, SCREENS, actions_of
from lextui.tui.terminal.pacing import Pacer
from lextui.tui.terminal.terse import terse
from tests.tui.driver import explorer

STYLES = [
    {"color": color, "bgcolor": paper, "reverse": reverse or None, "bold": bold or None}
    for color in (None, "#ff0000", "#5fd7ff")
    for paper in (None, "#121212", "#ffff5f")
    for reverse in (False, True)
    for bold in (False, True)
]


async def test_snapshots(monkeypatch):
    """In glyphs, so that the text holds the heatmaps too. UPDATE_SNAPSHOTS=1 rewrites them."""
    monkeypatch.setenv("NO_COLOR", "1")
    async with explorer() as ui:
        await ui.press("pagedown")
        for number, name in enumerate(SCREENS, 1):
            await ui.press(str(number))
            for width, height in [(80, 24), (120, 40), (200, 60)]:
                await ui.pilot.resize_terminal(width, height)
                await ui.settle()
                path = Path(__file__).parent / "snapshots" / f"{name}-{width}x{height}.txt"
                if os.environ.get("UPDATE_SNAPSHOTS"):
                    path.write_text(ui.text, encoding="utf-8")
                assert ui.text == path.read_text(encoding="utf-8"), path.name


async def test_a_bare_network_says_what_it_lacks(write):
    async with explorer(network=write("a,b\nb,[/x]\n")) as ui:
        assert "3 words and 2 links" in ui.notices
        await ui.press("v", "v")
        assert "no ages" in ui.text
        await ui.press("v", "v")
        assert "no categories" in ui.text
        await ui.press("4")
        assert "lacks" in ui.text
        assert not ui.notices


async def test_help_the_palette_and_a_small_terminal():
    async with explorer() as ui:
        await ui.press("question_mark")
        assert "A dot is a word" in ui.text
        await ui.press("escape", "ctrl+p")
        await ui.enter("to the last word")
        assert "680 of 680" in ui.text
        await ui.pilot.resize_terminal(79, 24)
        assert "at least 80 columns" in ui.text
        await ui.pilot.resize_terminal(80, 24)
        await ui.settle()
        assert "680 of 680" in ui.text
        for number, name in enumerate(SCREENS, 1):
            await ui.burst(f"{number}\x1b")  # The escape cancels the Lab's grids.
            keys = [key for action in actions_of(name) for key in action.keys.split(",")]
            assert len(keys) == len(set(keys))
            for action in actions_of(name):
                owner, _, method = action.call.split("(")[0].rpartition(".")
                assert hasattr(ui.app if owner else ui.app.page, f"action_{method}")


@pytest.mark.usefixtures("few_rewirings")
async def test_ascii_leaves_no_other_character():
    async with explorer(ascii=True) as ui:
        for key in (
            "i",
            "right",
            *"vvvv",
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
                while ui.app.typeahead.held and ui.app.is_running:
                    await ui.pilot.pause(0.01)
        await ui.settle()
        assert ui.app.is_running
        assert ui.app.return_code is None
