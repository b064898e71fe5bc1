"""How names are compared: by their letters, and by the marks that tell words apart."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from lextui.lexicon.languages import without_dialect

_ACCENTS = "\u0300-\u036f"
# Hebrew's and Arabic's vowel points, and the hamza, are left out by most who write them.
_POINTS = "\u05b0-\u05bd\u05c1\u05c2\u064b-\u065f\u0670"
# Unicode has no mark for these two, so two that no language uses stand in.
_DOTLESS = "\u0320"
_YO = "\u034f"
_KANA_MARKS = "\u3099\u309a"
_MARK = re.compile(f"[{_ACCENTS}{_POINTS}]")
_OPTIONAL = re.compile(f"[{_POINTS}{_YO}]")
_INNER_STRESS = re.compile("[\u0300-\u0302](?=.)")
_PUNCTUATION = re.compile(rf"(?:[^\w{_ACCENTS}{_POINTS}{_KANA_MARKS}]|[_\u0640])[{_ACCENTS}]*")
_PAIRS = {"и\u0306": "й", "е\u0308": f"е{_YO}", "i\u0307": "i"}
_LETTERS = str.maketrans(
    {"ı": f"i{_DOTLESS}", "ø": "o\u0338", "đ": "d\u0335", "æ": "ae", "œ": "oe", "ي": "ی", "ك": "ک"}
)
# In these languages an accent marks stress, which seldom tells longer words apart.
_STRESSED = {"ca", "el", "es", "fr", "it", "pt"}
FEWEST_LETTERS = 4
_CACHED = 20_000


@lru_cache(maxsize=_CACHED)
def spelling(text: str, language: str = "") -> str:
    """Text without case, spaces or punctuation, and with each mark after its letter.

    >>> spelling("Don't"), spelling("får") == spelling("far")
    ('dont', False)
    >>> spelling("Islak", "tr") == spelling("ıslak"), spelling("İnek", "tr")
    (True, 'inek')
    """
    if text.isascii() and language != "tr":
        return _PUNCTUATION.sub("", text.lower())
    if language == "tr":
        text = unicodedata.normalize("NFC", text).replace("I", "ı")
    letters = unicodedata.normalize("NFKD", text.casefold())
    for pair, letter in _PAIRS.items():
        letters = letters.replace(pair, letter)
    return _PUNCTUATION.sub("", letters.translate(_LETTERS))


def letters_of(text: str) -> str:
    """The spelling without any mark that a keyboard may lack. `й` and `ぎ` are letters.

    >>> letters_of("Kız"), letters_of("bjørn"), letters_of("мой")
    ('kiz', 'bjorn', 'мой')
    """
    spelled = spelling(text)
    return spelled if spelled.isascii() else _MARK.sub("", spelled)


def marks_in(spelled: str) -> set[str]:
    """The marks of a spelling."""
    return set(_MARK.findall(spelled))


def without(spelled: str, marks: Iterable[str]) -> str:
    """A spelling as it is typed by someone who leaves these marks out."""
    return spelled.translate(dict.fromkeys(map(ord, marks)))


def firm(spelled: str, language: str) -> str:
    """A spelling without the marks about which writers differ, Wordbank's labels among them.

    >>> firm(spelling("bâton"), "fr"), firm(spelling("él"), "es") == "el"
    ('baton', False)
    """
    kept = _OPTIONAL.sub("", spelled)
    is_long = len(_MARK.sub("", kept)) >= FEWEST_LETTERS
    is_stressed = without_dialect(language) in _STRESSED
    return _INNER_STRESS.sub("", kept) if is_long and is_stressed else kept


def rough(text: str) -> str:
    """The spelling that is left whichever language a text turns out to be in."""
    spelled = spelling(text)
    if spelled.isascii():
        return spelled
    return _INNER_STRESS.sub("", _OPTIONAL.sub("", spelled.replace(_DOTLESS, "")))
