"""Send a frame in fewer bytes.

Textual sets both colours and resets them around every stretch of text. A heatmap has hundreds of
stretches, and mostly only one colour changes between them.
"""

import re
from functools import lru_cache
from typing import NamedTuple

RESET = "\x1b[0m"
# Text in one style, after any movements of the cursor.
STRETCH = re.compile(r"((?:\n|\x1b\[\d+;\d+H)*)\x1b\[([\d;]+)m([^\x1b]*)\x1b\[0m")
STRETCHES = re.compile(f"(?:{STRETCH.pattern})+")
FOREGROUND = re.compile(r"38;5;\d+|38;2;\d+;\d+;\d+|[39][0-7]")
CODE = re.compile(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+")
# The codes that end bold and reverse. Any other effect is ended by a reset.
UNDO = {"1": "22", "7": "27"}


class _Style(NamedTuple):
    effects: list[str]
    ink: str
    paper: str


def _parse(style: str) -> _Style:
    codes = CODE.findall(style)
    effects = [code for code in codes if len(code) == 1]
    ink = "".join(code for code in codes if FOREGROUND.fullmatch(code))
    paper = "".join(code for code in codes if code not in (*effects, ink))
    return _Style(effects, ink, paper)


@lru_cache(maxsize=4096)
def _change(before: str, after: str, blank: bool) -> tuple[str, str]:
    """What to send to go from one style to another, and the style that the terminal then has."""
    old = _parse(before)
    new = _parse(after)
    if blank and not new.effects:
        new = new._replace(ink=old.ink)  # Spaces look the same in any ink.
    colours = [(old.ink, new.ink), (old.paper, new.paper)]
    colour_dropped = any(had and not wanted for had, wanted in colours)
    if colour_dropped or not {*old.effects, *new.effects} <= UNDO.keys():
        return f"\x1b[0;{after}m", after
    changes = [UNDO[effect] for effect in old.effects if effect not in new.effects]
    changes += [effect for effect in new.effects if effect not in old.effects]
    codes = ";".join(changes + [wanted for had, wanted in colours if wanted != had])
    style = ";".join(filter(None, [*new.effects, new.ink, new.paper]))
    return f"\x1b[{codes}m" if codes else "", style


def _shorten(stretches: re.Match[str]) -> str:
    style = ""
    parts: list[str] = []
    for moves, wanted, text in STRETCH.findall(stretches[0]):
        codes, style = _change(style, wanted, text.isspace())
        parts += moves, codes, text
    return "".join(parts) + RESET


def terse(output: str) -> str:
    """Output that draws the same picture.

    >>> terse("\\x1b[31;40ma\\x1b[0m\\x1b[32;40mb\\x1b[0m")
    '\\x1b[31;40ma\\x1b[32mb\\x1b[0m'
    """
    return STRETCHES.sub(_shorten, output)
