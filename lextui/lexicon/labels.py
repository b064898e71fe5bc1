"""From a CDI label to what a child would say."""

import re
import unicodedata
from functools import lru_cache


def word_name(definition: str) -> str:
    """A word's name in lextui: its CDI label without the footnote mark.

    >>> word_name("daddy*")
    'daddy'
    """
    return definition.replace("*", "").strip()


def alternatives(label: str) -> list[str]:
    """The ways to say a label, without its sense in brackets.

    >>> alternatives("soda/pop"), alternatives("mamá_mami"), alternatives("chicken (food)")
    (['soda', 'pop'], ['mamá', 'mami'], ['chicken'])
    """
    bare = re.sub(r"[(（].*?[)）]|[*!]", "", label)
    return [" ".join(part.split()) for part in re.split("[/_／]", bare) if part.strip()]


def spoken_form(label: str) -> str:
    """The first way to say a label, by which dictionaries and norms are searched."""
    return [*alternatives(label), label][0]


@lru_cache(maxsize=20_000)
def plain(text: str) -> str:
    """Text without case, accents, spaces or punctuation, for comparing.

    >>> plain("Don't"), plain("  FÜßE"), plain("chicken.animal")
    ('dont', 'fusse', 'chickenanimal')
    """
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text.casefold()))


def unnumbered(name: str) -> str:
    """A column's name without the item number before it, as in `192_face`."""
    return re.sub(r"^\s*\d+[\W_]+(?=\w)", "", name)
