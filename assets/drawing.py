"""Draws the explorer's screen as a terminal would. Needs Pillow and the DejaVu fonts."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw, ImageFont
from rich.segment import Segment
from rich.style import Style

CELL_WIDTH = 10
CELL_HEIGHT = 20
FONTS = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16.6) for weight in ("", "-Bold")]
BRAILLE = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]


def draw_cell(pen: ImageDraw.ImageDraw, x: int, y: int, character: str, style: Style) -> None:
    """One character, with its top left corner at a pixel."""
    paper = style.bgcolor.get_truecolor()
    ink = style.color.get_truecolor() if style.color else paper
    if style.reverse:
        ink, paper = paper, ink
    pen.rectangle((x, y, x + CELL_WIDTH, y + CELL_HEIGHT), paper)
    if character == "▀":
        pen.rectangle((x, y, x + CELL_WIDTH, y + CELL_HEIGHT // 2 - 1), ink)
    elif "\u2800" <= character <= "\u28ff":  # The font has no Braille.
        for bit, (across, down) in enumerate(BRAILLE):
            if ord(character) >> bit & 1:
                pen.circle((x + 2 + 5 * across, y + 2 + 5 * down), 1.4, ink)
    else:
        pen.text((x, y), character, ink, FONTS[bool(style.bold)])


def picture(strips: Sequence[Iterable[Segment]], columns: int) -> Image.Image:
    """A screen's lines, as a terminal would draw them."""
    image = Image.new("RGB", (columns * CELL_WIDTH, len(strips) * CELL_HEIGHT))
    pen = ImageDraw.Draw(image)
    for row, strip in enumerate(strips):
        cells = [(character, part.style) for part in strip for character in part.text]
        for column, (character, style) in enumerate(cells):
            draw_cell(pen, column * CELL_WIDTH, row * CELL_HEIGHT, character, style)
    return image
