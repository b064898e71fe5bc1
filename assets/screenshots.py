"""Remake the manual's pictures from the real explorer. Needs Pillow and the DejaVu fonts.

python assets/screenshots.py
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from PIL import Image

os.environ.update(TEXTUAL_COLOR_SYSTEM="256", LEXTUI_HOME=tempfile.mkdtemp())
sys.path.insert(0, str(Path(__file__).parents[1]))

from assets.drawing import picture
from tests.tui.driver import Driver, explorer

FOLDER = Path(__file__).parent
SIZE = 120, 36
SCENES = {
    "simulate": ["pagedown"],
    "network": ["2", "slash", *"dog", "enter"],
    "child": ["3", "P", "enter", "escape"],
    "lab": ["4"],
}
ANIMATION_SIZE = 110, 30
TICKS = 8
WORDS = 3
TICK_MILLISECONDS = 350
WORD_MILLISECONDS = 1400
COLOURS = 255


def screen(ui: Driver) -> Image.Image:
    """As it is now."""
    return picture(ui.app.screen._compositor.render_strips(), ui.app.size.width)


async def write_scenes() -> None:
    """A picture of each screen."""
    async with explorer(SIZE) as ui:
        for name, keys in SCENES.items():
            await ui.press(*keys)
            screen(ui).save(FOLDER / f"{name}.png", optimize=True)


async def write_animation() -> None:
    """The run that lextui opens with: a few words, one spreading, and a few more."""
    words = [("right", WORD_MILLISECONDS)] * WORDS
    ticks = [("right_square_bracket", TICK_MILLISECONDS)] * TICKS
    beats = [("home", WORD_MILLISECONDS), *words, *ticks, ("escape", WORD_MILLISECONDS), *words]
    frames = []
    async with explorer(ANIMATION_SIZE) as ui:
        for key, _ in beats:
            await ui.press(key)
            frames.append(screen(ui))
    first, *rest = _in_one_palette(frames)
    durations = [milliseconds for _, milliseconds in beats]
    first.save(FOLDER / "map.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def _in_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """So that a frame stores only the pixels that change."""
    width, height = frames[0].size
    sheet = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        sheet.paste(frame, (0, number * height))
    sheet = sheet.quantize(COLOURS)
    return [sheet.crop((0, top, width, top + height)) for top in range(0, sheet.height, height)]


asyncio.run(write_scenes())
asyncio.run(write_animation())
