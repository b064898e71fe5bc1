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
        "forecast": 24,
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
        "forecast": 153,
    },
}
RAMPS = {"dark": (236, 24, 31, 37, 114, 227), "light": (254, 152, 73, 31, 24, 17)}
# A category has the colour of its word class.
WORD_CLASSES = ("nouns", "verbs", "adjectives", "function words", "other")
HUES = {"dark": (108, 174, 180, 110, 140), "light": (65, 131, 94, 25, 97)}
# The colours of the word map, and of the parts of a score.
MAP_SCHEMES = {
    "dark": {
        "land": 234,
        "source": 231,
        "link": 94,
        "trail": 24,
        "learned": 74,
        "activation": 215,
        "exploration": 189,
        "input": 67,
    },
    "light": {
        "land": 255,
        "source": 16,
        "link": 179,
        "trail": 110,
        "learned": 25,
        "activation": 166,
        "exploration": 97,
        "input": 31,
    },
}
# Heat on the map, as dots that grow. Without 256 colours, each level has a glyph of its own.
GLOWS = {"dark": (240, 61, 97, 168, 215, 221), "light": (250, 146, 140, 175, 208, 202)}
BLACK = 16
DOT_GLYPHS = "··••●●"
# Two faint levels differ in size alone, since each change of colour costs bytes.
DOT_COLOURS = (0, 2, 2, 3, 4, 5)
PLAIN_DOT_GLYPHS = "·.:+*#"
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

        self.norms = Style(bgcolor=colour["bar"])
        self.forecast = Style(bgcolor=colour["forecast"])
        self.ramp = [Style(bgcolor=_hex(number)) for number in RAMPS[theme]]
        levels = range(len(self.ramp))
        self.on_ramp = [self._figures_on(level, colour) for level in levels]

        on_map = {role: _hex(number) for role, number in MAP_SCHEMES[theme].items()}
        self.land = Style(bgcolor=on_map["land"]) if solid else self.paper
        self.source = self._on_paper(on_map["source"]) + Style(reverse=True, bold=True)
        self.next = self.accent + Style(reverse=True, bold=True)
        self.link = self._on_paper(on_map["link"]) if solid else self.warn
        self.trail = self._on_paper(on_map["trail"]) if solid else self.accent
        self.learned = self._on_paper(on_map["learned"])
        self.parts = {
            part: self._on_paper(on_map[part]) for part in ("activation", "exploration", "input")
        }
        glows = [self._on_paper(_hex(number)) for number in GLOWS[theme]]
        if not solid:
            # Rounded to 16 colours, the faint ones would vanish and the next be an alarming red.
            glows = [self.muted if level < FIRST_STRONG_LEVEL else self.warn for level in levels]
        pens = [glows[level] for level in DOT_COLOURS]
        self.dots = list(map(Segment, DOT_GLYPHS if solid else PLAIN_DOT_GLYPHS, pens))
        self._fills = [self.ramp[0], *(Style(bgcolor=glow.color) for glow in glows[1:])]
        # For a word that is written out on the map, at each level of heat.
        self.tags = [self._tag(level, glow) for level, glow in enumerate(glows)]

    def _tag(self, level: int, glow: Style) -> Style:
        if level < FIRST_STRONG_LEVEL:
            return self.text
        if not self.solid:
            return glow + Style(reverse=True)
        return Style(color=_hex(BLACK), bgcolor=glow.color)

    def _on_paper(self, colour: str) -> Style:
        return self.paper + Style(color=colour)

    def _figures_on(self, level: int, colour: dict[str, str]) -> Style:
        if not self.solid:
            return self.text
        role = "text" if level < FIRST_STRONG_LEVEL else "paper"
        return self.ramp[level] + Style(color=colour[role])

    def heat(self, level: int, width: int = 1) -> Segment:
        """So many cells at one level of the ramp."""
        if self.solid:
            return Segment(" " * width, self.ramp[level])
        return Segment(HEAT_GLYPHS[level] * width, self.text)

    def glow(self, level: int, width: int = 1) -> Segment:
        """As `heat`, in the colours of the map's dots."""
        return Segment(" " * width, self._fills[level]) if self.solid else self.heat(level, width)

    def hue(self, number: int) -> Style:
        """The colour of a word class. The colours repeat for any higher number."""
        return self._hues[number % len(self._hues)]
