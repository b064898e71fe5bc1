"""What a column's title, or the text of a cell, says by itself. The words are in vocabulary.toml."""

import re
import tomllib
import unicodedata
from functools import lru_cache
from pathlib import Path

from lextui.lexicon.labels import plain

_DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_NAMES: dict[str, list[str]] = {role: one["names"].split() for role, one in _DATA["roles"].items()}
_KINDS = {token: kind for kind, tokens in _DATA["answers"].items() for token in tokens.split()}
_VALUES = {group: set(values.split()) for group, values in _DATA["values"].items()}
_WHOLE_NUMBER = re.compile(r"(-?\d+)(?:[.,]0+)?")
_OTHER_NUMBER = re.compile(r"-?\d*[.,]\d+")
_EMOJI_STYLE = "\ufe0f"

NAMED = 0
RESEMBLED = 1
ROLE_NAMES = {name for names in _NAMES.values() for name in names}
NO_ANSWER = {"blank", "missing"}


def _spaced(title: str) -> str:
    """A title's words in lower case, without accents.

    >>> _spaced("AgeAtEngCDI"), _spaced("Child's año_2")
    ('age at eng cdi', 'child s ano 2')
    """
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title))
    return " ".join(map(plain, words))


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace("\\\n", ""))


_PATTERNS = {
    role: (_pattern(about["like"]), _pattern(about.get("unlike", "(?!)")))
    for role, about in _DATA["roles"].items()
    if "like" in about
}


@lru_cache(maxsize=4096)
def roles_of(title: str) -> dict[str, tuple[int, int]]:
    """The roles that a title may have, each with its rank: the lower, the more telling.

    >>> roles_of("KID ID"), roles_of("AgeAtEngCDI"), roles_of("mother_age")
    ({'child': (0, 2)}, {'age': (1, 0)}, {})
    """
    name = plain(title)
    if name in ROLE_NAMES:
        return {role: (NAMED, names.index(name)) for role, names in _NAMES.items() if name in names}
    words = _spaced(title)
    return {
        role: (RESEMBLED, 0)
        for role, (like, unlike) in _PATTERNS.items()
        if like.search(words) and not unlike.search(words)
    }


def unit_in(title: str) -> str | None:
    """The unit of age that a title names, if it names just one."""
    named = [unit for unit, pattern in _DATA["units"].items() if re.search(pattern, _spaced(title))]
    return named[0] if len(named) == 1 else None


@lru_cache(maxsize=4096)
def aspect_in(title: str) -> str | None:
    """`says` or `understands`, if the title tells what a tick under it stands for.

    >>> aspect_in("Understands and says"), aspect_in("_u"), aspect_in("Doesn't say")
    ('says', 'understands', None)
    """
    words = _spaced(title)
    if re.search(r"\b(not|\w+n t|never)\b", words):
        understands = re.search(_DATA["aspects"]["understands"], words)
        return "understands" if understands and understands.start() == 0 else None
    return next((name for name, like in _DATA["aspects"].items() if re.search(like, words)), None)


def token(text: str) -> str:
    """An answer in plain form; 1, 1.0 and 1,00 are one answer, and -1 another."""
    if whole := _WHOLE_NUMBER.fullmatch(text):
        return whole[1]
    if _OTHER_NUMBER.fullmatch(text) or "?" in text:
        return text
    return plain(text) or text.replace(_EMOJI_STYLE, "")


@lru_cache(maxsize=4096)
def kind_of(text: str) -> str:
    """One of the vocabulary's kinds of answer; else `blank`, `mark` for a symbol, or `unknown`."""
    if not text:
        return "blank"
    key = token(text)
    if key in _KINDS:
        return _KINDS[key]
    return "mark" if len(key) == 1 and unicodedata.category(key)[0] in "SP" else "unknown"


def is_answer(text: str) -> bool:
    """Whether a text is one that files answer with."""
    return kind_of(text) not in ("blank", "unknown")


def is_one_of(group: str, text: str) -> bool:
    """Whether a text is among the vocabulary's `values` of this group."""
    return token(text) in _VALUES[group]
