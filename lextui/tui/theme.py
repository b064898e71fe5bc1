"""Colours and glyphs. Every colour is one of xterm's 256, so it looks the same over SSH."""

from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.theme import Theme

# xterm numbers. The heat ramps change in brightness all the way, and avoid red against green.
SCHEMES = {
    "dark": {
        "paper": 233,
        "text": 253,
        "muted": 245,
        "faint": 238,
        "accent": 81,
        "good": 114,
        "warn": 215,
        "bar": 236,
    },
    "light": {
        "paper": 231,
        "text": 234,
        "muted": 241,
        "faint": 251,
        "accent": 25,
        "good": 28,
        "warn": 130,
        "bar": 254,
    },
}
RAMPS = {"dark": (236, 24, 31, 37, 114, 227), "light": (254, 152, 73, 31, 24, 17)}
# One for each category of the CDI, in its order.
HUES = {
    "dark": (
        222, 114, 75, 213, 209, 147, 217, 80, 180, 149, 111, 227,
        177, 203, 122, 186, 141, 153, 215, 108, 175, 110, 250,
    ),
    "light": (
        136, 28, 26, 163, 166, 61, 131, 30, 94, 64, 25, 100,
        91, 160, 29, 58, 56, 67, 130, 65, 125, 24, 240,
    ),
}  # fmt: skip
HEAT_GLYPHS = "·:░▒▓█"
# From this level of a ramp up, the paper's colour stands out on it more than the text's.
FIRST_STRONG_LEVEL = 3


def _hex(number: int) -> str:
    return RichColor.from_ansi(number).get_truecolor().hex


def _colours(theme: str) -> dict[str, str]:
    return {role: _hex(number) for role, number in SCHEMES[theme].items()}


def textual_theme(name: str) -> Theme:
    """The same colours as `Ink`, for Textual's own widgets and the style sheet."""
    colour = _colours(name)
    return Theme(
        name,
        primary=colour["accent"],
        foreground=colour["text"],
        background=colour["paper"],
        surface=colour["paper"],
        panel=colour["bar"],
        warning=colour["warn"],
        success=colour["good"],
        dark=name == "dark",
        variables={
            "muted": colour["muted"],
            "faint": colour["faint"],
            "block-cursor-foreground": colour["paper"],
        },
    )


class Ink:
    """The styles that panels draw with.

    `solid` says that the terminal has 256 colours. Without them, heat is drawn in glyphs of rising
    weight.
    """

    def __init__(self, theme: str, solid: bool) -> None:
        colour = _colours(theme)
        self.solid = solid
        self.paper = Style(bgcolor=colour["paper"])
        self.text = self._on_paper(colour["text"])
        self.muted = self._on_paper(colour["muted"])
        self.accent = self._on_paper(colour["accent"])
        self.good = self._on_paper(colour["good"])
        self.warn = self._on_paper(colour["warn"])
        self.faint = self._on_paper(colour["faint"]) if solid else self.muted
        self.bold = self.text + Style(bold=True)
        self.key = self.accent + Style(bold=True)
        self.cursor = self.text + Style(reverse=True, bold=True)
        self.selected = self.warn + Style(reverse=True, bold=True)
        self._hues = [self._on_paper(_hex(number)) for number in HUES[theme]]

        self.ramp = [Style(bgcolor=_hex(number)) for number in RAMPS[theme]]
        levels = range(len(self.ramp))
        self.on_ramp = [self._figures_on(level, colour) for level in levels]
        # Two levels in one cell, at `upper * len(ramp) + lower`.
        self.stacked = [self._stack(upper, lower) for upper in levels for lower in levels]

    def _on_paper(self, colour: str) -> Style:
        return self.paper + Style(color=colour)

    def _figures_on(self, level: int, colour: dict[str, str]) -> Style:
        if not self.solid:
            return self.text
        role = "text" if level < FIRST_STRONG_LEVEL else "paper"
        return self.ramp[level] + Style(color=colour[role])

    def _stack(self, upper: int, lower: int) -> Segment:
        """A glyph cannot be halved, so it shows the higher level."""
        if upper == lower or not self.solid:
            return self.heat(max(upper, lower))
        return Segment("▀", Style(color=self.ramp[upper].bgcolor, bgcolor=self.ramp[lower].bgcolor))

    def heat(self, level: int, width: int = 1) -> Segment:
        """So many cells at one level of the ramp."""
        if self.solid:
            return Segment(" " * width, self.ramp[level])
        return Segment(HEAT_GLYPHS[level] * width, self.text)

    def hue(self, number: int) -> Style:
        """The colour of a category. The colours repeat if there are more categories."""
        return self._hues[number % len(self._hues)]
