"""The word inside a column's title, as in `Talk_dog`, `Animals (choice=dog)` or `12_DOGP`.

What stands around the word is taken off only if several other titles have the same around theirs.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lextui.importing.known import known_among
from lextui.lexicon.labels import unnumbered

FEWEST_SHARING = 3
LONGEST_WORD = 80
# A word may begin after the first of these, and end before any of the others.
_BEFORE = re.compile(r"[\s_.:=\[-]+")
_AFTER = [
    re.compile(r"[\])]$"),
    re.compile(r"[\s_.:-]+[(\[]?[^\W_]+[)\]]?$"),
    re.compile(r"[\s_.:-]+[(\[]?understands\W+(and\W+)?says\W*$", re.IGNORECASE),
    re.compile(r"\]\s*\[[^\]]+\]$"),
]
# What survey tools put between a question and its choice.
_SURVEY_MARK = re.compile(r"(___|\[|=| - )$")
# A bare last letter marks one of a word's two columns only if the other column is there too.
_PARTNERS = {"u": "ps", "c": "p", "p": "uc", "s": "u"}
_BEGINS_A_WORD = re.compile(r"\W*[^\W\d_]")
_DIGITS = re.compile(r"\d+")


class Unwrapped(NamedTuple):
    """A title in its parts."""

    name: str
    before: str = ""
    after: str = ""

    @property
    def wrapper(self) -> tuple[str, str]:
        """Equal for titles that differ only in their word and its number."""
        return _DIGITS.sub("#", self.before), self.after

    @property
    def shape(self) -> tuple[str, str]:
        """Equal also for the titles of two questions of one survey."""
        mark = _SURVEY_MARK.search(self.before)
        return (mark[0], self.after) if mark else self.wrapper


def unwrap(titles: Sequence[str]) -> list[Unwrapped]:
    """Each title's word, or the whole title if it has none."""
    whole = [Unwrapped(unnumbered(title)) for title in titles]
    known = known_among([parts.name for parts in whole])
    if 2 * len(known) > len(set(titles)):
        return whole
    lower_case = {title.lower() for title in titles}
    ways = [list(_ways(title, lower_case)) for title in titles]
    every = [way for title_ways in ways for way in title_ways]
    words = {every[place] for place in known_among([way.name for way in every])}
    sharing = Counter(way.wrapper for way in words)
    shapes = Counter(way.shape for way in words)

    def is_shared(way: Unwrapped) -> bool:
        # A section of one or two words has a wrapper of its own, in the shape of the others.
        return (shapes[way.shape] if way in words else sharing[way.wrapper]) >= FEWEST_SHARING

    def merit(way: Unwrapped) -> tuple[bool, int, int]:
        return way in words, sharing[way.wrapper], -len(way.name)

    chosen = [
        max(filter(is_shared, title_ways), key=merit, default=bare)
        for title_ways, bare in zip(ways, whole, strict=True)
    ]
    return chosen if sum(way in words for way in chosen) > len(known) else whole


def _ways(title: str, lower_case: set[str]) -> Iterator[Unwrapped]:
    """Each way to cut a title into a word and something around it."""
    starts = {0, *(gap.end() for gap in _BEFORE.finditer(title))}
    ends = {len(title), *(found.start() for after in _AFTER if (found := after.search(title)))}
    stem = title[:-1].lower()
    if any(stem + letter in lower_case for letter in _PARTNERS.get(title[-1:].lower(), "")):
        ends.add(len(title) - 1)
    for start in sorted(starts):
        for end in sorted(ends):
            name = title[start:end]
            if name != title and len(name) <= LONGEST_WORD and _BEGINS_A_WORD.match(name):
                yield Unwrapped(name, title[:start], title[end:])
