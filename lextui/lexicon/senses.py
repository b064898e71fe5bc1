"""What files write after a word to tell its senses apart: `orange (colour)`, `chicken_2`."""

import re
from collections.abc import Iterator, Sequence

from lextui.lexicon.categories import CATEGORIES
from lextui.lexicon.labels import plain

_NOUNS = [name for name, category in CATEGORIES.items() if category.word_class == "nouns"]
# Model-labelled: the categories that a sense after a word points to, as in `orange (colour)`.
_SENSE_WORDS = {
    "verb v action aux auxiliary helpingverb ww verbo": ["action_words", "helping_verbs"],
    "noun n object thing": _NOUNS,
    "colour color adjective adj description descriptive": ["descriptive_words"],
    "food fruit meat drink beverage drank eten essen comida": ["food_drink"],
    "animal bird dier tier": ["animals"],
    "place": ["places"],
    "toy": ["toys"],
    "bodypart": ["body_parts"],
    "word": list(CATEGORIES),
}
SENSES = (
    {plain(category.name): [name] for name, category in CATEGORIES.items()}
    | {plain(name): [name] for name in CATEGORIES}
    | {sense: names for senses, names in _SENSE_WORDS.items() for sense in senses.split()}
)
_NUMBERED = re.compile(r"(.*?[^\W\d_].*?)[\W_]*\d{1,3}\)?")
_WITH_SENSE = re.compile(r"(.+?)\s*\((.+)\)\W*|(.+)[_. -]([^\W_]+)")
_LONGEST_NAME = 100


def may_have_parts(name: str) -> bool:
    """`food drink` is a section, and not food in the sense of a drink."""
    return not name.isalpha() and len(name) <= _LONGEST_NAME and plain(name) not in SENSES


def before_number(name: str) -> str:
    """The name without the number after it. Empty if it has none."""
    numbered = _NUMBERED.fullmatch(name)
    return numbered[1] if numbered else ""


def split_sense(name: str) -> tuple[str, Sequence[str]]:
    """The name without its sense, and the categories of that sense. No categories without one."""
    if with_sense := _WITH_SENSE.fullmatch(name):
        head, sense = filter(None, with_sense.groups())
        return head, SENSES.get(plain(sense), ())
    return name, ()


def stems(name: str) -> Iterator[str]:
    """The name, and what is left of it without a number, a sense or its alternatives.

    >>> list(stems("soda/pop (food)"))
    ['soda/pop (food)', 'soda/pop', 'soda', 'pop']
    """
    yield name
    if not may_have_parts(name):
        return
    head, categories = split_sense(name)
    if unnumbered := before_number(name):
        yield from stems(unnumbered)
    elif categories:
        yield from stems(head)
    elif "/" in name:
        for part in name.split("/"):
            yield from stems(part)
