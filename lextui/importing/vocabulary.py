"""What a column's title, or a cell's text, says by itself. The words are in vocabulary.toml."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from lextui.lexicon.labels import plain
from lextui.lexicon.senses import SENSES

_DATA = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
_NAMES: dict[str, list[str]] = {role: one["names"].split() for role, one in _DATA["roles"].items()}
_ANSWERS: dict[str, str] = _DATA["answers"]
_KINDS = {token: kind for kind, tokens in _ANSWERS.items() for token in tokens.split()}
_VALUES = {group: set(values.split()) for group, values in _DATA["values"].items()}
_SECTIONS = {word: name for name, words in _DATA["sections"].items() for word in words.split()}
_JOINING = "joining"
_WHOLE_NUMBER = re.compile(r"(-?\d+)(?:[.,]0+)?(?:[eE]\+?0+)?")
_OTHER_NUMBER = re.compile(r"-?\d*[.,]\d+")
_EMOJI_STYLE = "\ufe0f"
_CACHED = 4096

ROLE_NAMES = {name for names in _NAMES.values() for name in names}
NO_ANSWER = {"blank", "missing"}


class Rank(NamedTuple):
    """How well a title tells a role. The lower, the better."""

    only_resembles: bool
    place: int = 0
    """Among the role's names."""


@lru_cache(maxsize=_CACHED)
def _spaced(title: str) -> str:
    """A title's words in lower case, without accents.

    >>> _spaced("AgeAtEngCDI"), _spaced("Child's año_2")
    ('age at eng cdi', 'child s ano 2')
    """
    words = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title))
    return " ".join(map(plain, words))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("\\\n", ""))


def _matches(pattern: str | None, text: str) -> bool:
    return pattern is not None and bool(_compiled(pattern).search(_spaced(text)))


def looks_like(name: str, text: str) -> bool:
    """Whether a text fits the vocabulary's pattern of this name.

    >>> looks_like("summary", "Animals subtotal"), looks_like("denial", "Doesn't say")
    (True, True)
    """
    return _matches(_DATA["patterns"][name], text)


@lru_cache(maxsize=_CACHED)
def roles_of(title: str) -> dict[str, Rank]:
    """The roles that a title may have.

    >>> [list(roles_of(title)) for title in ("KID ID", "AgeAtEngCDI", "mother_age")]
    [['child'], ['age'], []]
    """
    name = plain(title)
    if name in ROLE_NAMES:
        named = {role: names for role, names in _NAMES.items() if name in names}
        return {role: Rank(False, names.index(name)) for role, names in named.items()}
    return {
        role: Rank(only_resembles=True)
        for role, about in _DATA["roles"].items()
        if _matches(about.get("like"), title) and not _matches(about.get("unlike"), title)
    }


def unit_in(title: str) -> str | None:
    """The unit of age that a title names, if it names just one."""
    named = [unit for unit, pattern in _DATA["units"].items() if _matches(pattern, title)]
    return named[0] if len(named) == 1 else None


@lru_cache(maxsize=_CACHED)
def aspect_in(title: str) -> str | None:
    """`says` or `understands`, if the title tells what a tick under it stands for.

    >>> aspect_in("Understands and says"), aspect_in("_u"), aspect_in("Doesn't say")
    ('says', 'understands', None)
    >>> aspect_in("Understands but does not say")
    'understands'
    """
    denial = _compiled(_DATA["patterns"]["denial"]).search(_spaced(title))
    affirmed = _spaced(title)[: denial.start()] if denial else title
    return next((name for name, like in _DATA["aspects"].items() if _matches(like, affirmed)), None)


@lru_cache(maxsize=_CACHED)
def categories_in(title: str) -> tuple[str, ...]:
    """The categories of words that a title points to.

    >>> categories_in("Which animals does she say?")
    ('animals',)
    """
    if plain(title) in SENSES:
        return tuple(SENSES[plain(title)])
    named = (_SECTIONS.get(word, _JOINING) for word in _spaced(title).split())
    return tuple(category for category in named if category != _JOINING)


def is_section(text: str) -> bool:
    """Whether a text is no more than the title of a section of a form.

    >>> is_section("3. VEHICLES (Real or Toy) (14)"), is_section("toy box")
    (True, False)
    """
    bare = re.sub(r"\(.*?\)|\d", " ", text)
    return all(word in _SECTIONS for word in _spaced(bare).split()) and bool(categories_in(bare))


def token(text: str) -> str:
    """An answer in plain form; 1, 1.0 and 1,00 are one answer, and -1 another."""
    if whole := _WHOLE_NUMBER.fullmatch(unicodedata.normalize("NFKC", text)):
        return whole[1]
    is_literal = bool(_OTHER_NUMBER.fullmatch(text)) or "?" in text or not plain(text)
    # Commas separate the answers of --coding, so no token has one.
    return text.replace(_EMOJI_STYLE, "").replace(",", ".") if is_literal else plain(text)


@lru_cache(maxsize=_CACHED)
def kind_of(text: str) -> str:
    """One of the vocabulary's kinds of answer; else `blank`, `mark` for a symbol, or `unknown`."""
    if not text:
        return "blank"
    key = token(text)
    if key in _KINDS:
        return _KINDS[key]
    is_symbol = len(key) == 1 and unicodedata.category(key)[0] in "SP"
    return "mark" if is_symbol else "unknown"


def is_answer(text: str) -> bool:
    """Whether a text is one that files answer with."""
    return kind_of(text) not in ("blank", "unknown")


def is_one_of(group: str, text: str) -> bool:
    """Whether a text is among the vocabulary's `values` of this group."""
    return token(text) in _VALUES[group]
