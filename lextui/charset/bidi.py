"""Keep right-to-left words in their own cells.

A terminal that applies the bidi algorithm turns a Hebrew or Arabic word around, as it should, but
takes along the numbers, blanks and words that follow it. A left-to-right mark on each side stops
that. It takes no cell, so other terminals line up as before. Isolates would do as well, but they
come in pairs, and a repaint of part of a row can leave one open.
"""

import re

LEFT_TO_RIGHT = "\u200e"
RIGHT_TO_LEFT = "\u200f"
# Hebrew, Arabic and their neighbours, with their vowel signs, digits and punctuation.
_SCRIPTS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe"
# What may stand within one label. A comma, an arrow, two blanks or a change of style parts two.
_WITHIN = "(?:[-/_'\"!?()\u200c]|[. ](?! ))"
_ANY = re.compile(f"[{_SCRIPTS}]")
_BRACKET = re.compile(r"(?:\x1b\[[\d;]*m)*\(")
_PHRASE = re.compile(
    f"(?:(?P<blank>^(?!\x1b)| )(?P<between>[^ {_SCRIPTS}]*))?"
    f"(?P<phrase>[{_SCRIPTS}]+(?:{_WITHIN}+[{_SCRIPTS}]+)*(?:{_WITHIN}*…|[)])?)"
)


def fenced(text: str) -> str:
    """Text, with or without escape sequences, whose right-to-left phrases move nothing else.

    >>> fenced("1  כלב  0.5").replace(LEFT_TO_RIGHT, "|")
    '1  |כלב|  0.5'
    """
    if text.isascii() or not _ANY.search(text):
        return text
    return _PHRASE.sub(_fence, text)


def _fence(found: re.Match[str]) -> str:
    phrase = found["phrase"]
    if phrase.endswith("…"):
        phrase += RIGHT_TO_LEFT  # The sign of a cut belongs at the word's end, on its left.
    if found["blank"] is None:
        return phrase + LEFT_TO_RIGHT
    # This mark keeps a row from being taken for a right-to-left one. A terminal stores it with the
    # character before it, so it follows a blank and never an escape sequence.
    opening = LEFT_TO_RIGHT
    if _BRACKET.fullmatch(found["between"]) and ")" in phrase:
        opening += RIGHT_TO_LEFT  # A bracket that opens the label is turned with it.
    return found["blank"] + opening + found["between"] + phrase + LEFT_TO_RIGHT


def unfenced(text: str) -> str:
    """Text without the marks, which come along when a word is copied from the screen."""
    return text.replace(LEFT_TO_RIGHT, "").replace(RIGHT_TO_LEFT, "")
