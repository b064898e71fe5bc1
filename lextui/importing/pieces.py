"""The words and the headings within the cells of a list."""

import re

from lextui.importing.known import is_any_word
from lextui.importing.vocabulary import aspect_in, is_section, kind_of, looks_like
from lextui.lexicon.labels import unnumbered

_BETWEEN_WORDS = re.compile(r"[,;|\n](?![^(]*\))")
_AND = re.compile(r"(?:^|\s)(?:and|und|en|y|&)\s")
_BULLET = re.compile(r"^[-*•·]\s+")


def pieces(text: str) -> list[str]:
    """The words of one cell, without bullets or numbers.

    >>> pieces("- dog, 2. cat; kip (dier, eten)")
    ['dog', 'cat', 'kip (dier, eten)']
    """
    parts = (_BULLET.sub("", unnumbered(part.strip())) for part in _BETWEEN_WORDS.split(text))
    return [word for part in parts if part for word in _apart(part)]


def _apart(piece: str) -> list[str]:
    """`ball and milk` is two words, and `peanut butter and jelly` may be one."""
    words = _AND.split(piece)
    is_several = len(words) > 1 and not is_any_word(piece) and any(map(is_any_word, words))
    return list(filter(None, words)) if is_several else [piece]


def status_in(title: str) -> str | None:
    """`says`, `understands` or `no`, if a title tells that of the words listed under it.

    >>> status_in("Only understands"), status_in("Not yet"), status_in("Animals")
    ('understands', 'no', None)
    """
    return aspect_in(title) or ("no" if looks_like("denial", title) else None)


def is_heading(text: str) -> bool:
    """Whether a text among the words is a total, a section's title or a status, and no word."""
    is_status = len(text) > 1 and kind_of(text) in ("says", "understands")
    is_title = is_status or is_section(text) or looks_like("summary", text)
    return is_title and not is_any_word(text)


def split_heading(text: str) -> tuple[str, str]:
    """The heading that a piece of a list is or begins with, and its word.

    >>> split_heading("Animals: dog"), split_heading("Not yet"), split_heading("dog")
    (('Animals', 'dog'), ('Not yet', ''), ('', 'dog'))
    """
    label, colon, rest = text.partition(":")
    if colon and looks_like("summary", label):
        return label, ""
    if colon and (not rest or is_section(label) or status_in(label)):
        return label, rest.strip()
    is_denial = " " in text and kind_of(text) == "no"
    return (text, "") if is_denial or is_heading(text) else ("", text)
