"""English in brackets, for words that a terminal without UTF-8 would show as question marks."""

import re
from collections.abc import Callable, Sequence
from typing import Protocol

from lextui.charset.stand_ins import in_ascii


class Glossed(Protocol):
    """A word with its English."""

    @property
    def label(self) -> str:
        """As it is written."""

    @property
    def concept(self) -> str:
        """In English; empty if that is not known."""


class Glosses:
    """The English of the open language's words. Nothing is computed until a terminal needs it."""

    def __init__(self) -> None:
        self.wanted = False
        """Whether the explorer's terminal shows only ASCII."""
        self._words: Sequence[Glossed] = ()
        self._replace: Callable[[str], str] | None = None

    def offer(self, words: Sequence[Glossed]) -> None:
        """Take these words in place of the last."""
        self._words = words
        self._replace = None

    def put_into(self, text: str) -> str:
        """The text with `[dog]` for `犬`. This comes before it is measured or cut."""
        if self._replace is None:
            self._replace = _replacer(self._words)
        return self._replace(text)


def _loses_letters(label: str) -> bool:
    return "?" in in_ascii("".join(filter(str.isalpha, label)))


def _replacer(words: Sequence[Glossed]) -> Callable[[str], str]:
    # A word without English stays among them, lest a part of it be taken for another word.
    english = {
        word.label: f"[{word.concept}]" if word.concept else word.label
        for word in words
        if _loses_letters(word.label)
    }
    if not english:
        return str
    longest_first = "|".join(map(re.escape, sorted(english, key=len, reverse=True)))
    label = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)")
    return lambda text: label.sub(lambda found: english[found[0]], text)


GLOSSES = Glosses()


def legible(text: str) -> str:
    """The text as the explorer's terminal can show its words."""
    return GLOSSES.put_into(text) if GLOSSES.wanted and not text.isascii() else text
