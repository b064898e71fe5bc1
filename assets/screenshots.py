"""Remake the manual's pictures from the real explorer. Needs Pillow and the DejaVu fonts.

python assets/screenshots.py
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

os.environ.update(TEXTUAL_COLOR_SYSTEM="256", LEXTUI_HOME=tempfile.mkdtemp())
sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.tui.driver import explorer

SIZE, WIDTH, HEIGHT = (120, 40), 10, 20
SCENES = {
    "simulate": ["pagedown"] * 6,
    "child": ["3"],
    "network": ["2", "slash", *"dog", "enter"],
    "lab": ["4", "b"],
}
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16.6) for weight in ("", "-Bold")]
BRAILLE = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]


def picture(strips):
    image = Image.new("RGB", (SIZE[0] * WIDTH, SIZE[1] * HEIGHT))
    pen = ImageDraw.Draw(image)
    for row, strip in enumerate(strips):
        for column, (character, style) in enumerate(
            (c, part.style) for part in strip for c in part.text
        ):
            paper = style.bgcolor.get_truecolor()
            ink = style.color.get_truecolor() if style.color else paper
            ink, paper = (paper, ink) if style.reverse else (ink, paper)
            x, y = column * WIDTH, row * HEIGHT
            pen.rectangle((x, y, x + WIDTH, y + HEIGHT), paper)
            if character == "▀":
                pen.rectangle((x, y, x + WIDTH, y + HEIGHT // 2 - 1), ink)
            elif "\u2800" <= character <= "\u28ff":  # The font has no Braille.
                for across, down in (
                    dot for bit, dot in enumerate(BRAILLE) if ord(character) >> bit & 1
                ):
                    pen.circle((x + 2 + 5 * across, y + 2 + 5 * down), 1.4, ink)
            else:
                pen.text((x, y), character, ink, FONTS[bool(style.bold)])
    return image


async def main():
    async with explorer(SIZE) as ui:
        for name, keys in SCENES.items():
            await ui.press(*keys)
            picture(ui.app.screen._compositor.render_strips()).save(
                Path(__file__).with_name(f"{name}.png"), optimize=True
            )


asyncio.run(main())
