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
HUES = {
    "dark": (
        222,
        114,
        75,
        213,
        209,
        147,
        217,
        80,
        180,
        149,
        111,
        227,
        177,
        203,
        122,
        186,
        141,
        153,
        215,
        108,
        175,
        110,
        250,
    ),
    "light": (
        136,
        28,
        26,
        163,
        166,
        61,
        131,
        30,
        94,
        64,
        25,
        100,
        91,
        160,
        29,
        58,
        56,
        67,
        130,
        65,
        125,
        24,
        240,
    ),
}
HEAT_GLYPHS = "·:░▒▓█"


def _hex(number: int) -> str:
    return RichColor.from_ansi(number).get_truecolor().hex


def textual_theme(name: str) -> Theme:
    colour = {role: _hex(number) for role, number in SCHEMES[name].items()}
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
    """The styles that panels draw with. Without 256 colours, heat is drawn in glyphs of rising weight."""

    def __init__(self, theme: str, solid: bool) -> None:
        colour = {role: _hex(number) for role, number in SCHEMES[theme].items()}
        self.solid, self.paper = solid, Style(bgcolor=colour["paper"])
        self.text, self.muted, self.accent, self.good, self.warn, faint = (
            self.paper + Style(color=colour[role])
            for role in ("text", "muted", "accent", "good", "warn", "faint")
        )
        self.faint = faint if solid else self.muted
        self.bold, self.key = self.text + Style(bold=True), self.accent + Style(bold=True)
        self.cursor = self.text + Style(reverse=True, bold=True)
        self.selected = self.warn + Style(reverse=True, bold=True)
        self.ramp = [Style(bgcolor=_hex(number)) for number in RAMPS[theme]]
        # Figures on the ramp, in whichever of ink and paper stands out.
        self.on_ramp = [
            style + Style(color=colour["text" if level < 3 else "paper"]) if solid else self.text
            for level, style in enumerate(self.ramp)
        ]
        # Two levels in one cell, the upper and the lower; in glyphs, the higher of them.
        self.stacked = [
            self.heat(max(upper, lower))
            if upper == lower or not solid
            else Segment(
                "▀", Style(color=self.ramp[upper].bgcolor, bgcolor=self.ramp[lower].bgcolor)
            )
            for upper in range(len(self.ramp))
            for lower in range(len(self.ramp))
        ]
        self._hues = [self.paper + Style(color=_hex(number)) for number in HUES[theme]]

    def heat(self, level: int, width: int = 1) -> Segment:
        return (
            Segment(" " * width, self.ramp[level])
            if self.solid
            else Segment(HEAT_GLYPHS[level] * width, self.text)
        )

    def hue(self, number: int) -> Style:
        return self._hues[number % len(self._hues)]
