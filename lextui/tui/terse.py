"""Send a frame in fewer bytes.

Textual sets both colours and resets them around every stretch of text. A heatmap has hundreds of stretches, and
mostly only one colour changes between them.
"""

import re
from functools import lru_cache

RESET = "\x1b[0m"
# Text in one style, after any movements of the cursor.
STRETCH = re.compile(r"((?:\n|\x1b\[\d+;\d+H)*)\x1b\[([\d;]+)m([^\x1b]*)\x1b\[0m")
STRETCHES = re.compile(f"(?:{STRETCH.pattern})+")
FOREGROUND = re.compile(r"38;5;\d+|38;2;\d+;\d+;\d+|[39][0-7]")
CODE = re.compile(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+")


@lru_cache(maxsize=4096)
def _change(before: str, after: str, blank: bool) -> tuple[str, str]:
    """What to send to go from one style to another, and the style that the terminal then has."""

    def parts(style: str) -> tuple[list[str], str, str]:
        codes = CODE.findall(style)
        ink = "".join(code for code in codes if FOREGROUND.fullmatch(code))
        return (
            [code for code in codes if len(code) == 1],
            ink,
            "".join(c for c in codes if len(c) > 1 and c != ink),
        )

    (effects, ink, paper), (new_effects, new_ink, new_paper) = parts(before), parts(after)
    if blank and not new_effects:
        new_ink = ink  # Spaces look the same in any ink.
    if effects != new_effects or (ink and not new_ink) or (paper and not new_paper):
        return f"\x1b[0;{after}m", after
    codes = ";".join(new for old, new in ((ink, new_ink), (paper, new_paper)) if new != old)
    return f"\x1b[{codes}m" if codes else "", ";".join(filter(None, [*effects, new_ink, new_paper]))


def _shorten(stretches: re.Match[str]) -> str:
    style, parts = "", list[str]()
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
