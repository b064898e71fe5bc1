"""The word inside a column's title, as in `Talk_dog`, `Animals (choice=dog)` or `12_dogp`.

What stands around the word is taken off only if several other titles have the same around theirs.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lextui.importing.language import known_among
from lextui.lexicon.labels import unnumbered

FEWEST_SHARING = 3
LONGEST_WORD = 45
# A word may begin after any of these, and end before them or before a letter that marks a column.
_BEFORE = re.compile(r"[\s_.:=\[-]+")
_AFTER = [
    re.compile(r"[\])]$"),
    re.compile(r"[upsc]$"),
    re.compile(r"[\s_.:-]+[(\[]?[^\W_]+[)\]]?$"),
    re.compile(r"[\s_.:-]+[(\[]?understands\W+(and\W+)?says\W*$", re.IGNORECASE),
]
_BEGINS_A_WORD = re.compile(r"\W*[^\W\d_]")


class Unwrapped(NamedTuple):
    """A title in its parts."""

    name: str
    before: str = ""
    after: str = ""

    @property
    def wrapper(self) -> tuple[str, str]:
        """Equal for titles that differ only in their word and its number."""
        return re.sub(r"\d+", "#", self.before), self.after


def unwrap(titles: Sequence[str]) -> list[Unwrapped]:
    """Each title's word, or the whole title if it has none."""
    whole = [Unwrapped(unnumbered(title)) for title in titles]
    known = known_among([one.name for one in whole])
    if len(known) > len(set(titles)) / 2:
        return whole
    ways = [list(_ways(title)) for title in titles]
    every = [way for title_ways in ways for way in title_ways]
    words = {every[place] for place in known_among([way.name for way in every])}
    sharing = Counter(way.wrapper for way in words)

    def merit(way: Unwrapped) -> tuple[bool, int, int]:
        return way in words, sharing[way.wrapper], -len(way.name)

    chosen = [
        max((way for way in its if sharing[way.wrapper] >= FEWEST_SHARING), key=merit, default=bare)
        for its, bare in zip(ways, whole, strict=True)
    ]
    return chosen if sum(way in words for way in chosen) > len(known) else whole


def _ways(title: str) -> Iterator[Unwrapped]:
    """Each way to cut a title into a word and something around it."""
    starts = {0, *(gap.end() for gap in _BEFORE.finditer(title))}
    ends = {len(title), *(found.start() for after in _AFTER if (found := after.search(title)))}
    for start in sorted(starts):
        for end in sorted(ends):
            name = title[start:end]
            if name != title and len(name) <= LONGEST_WORD and _BEGINS_A_WORD.match(name):
                yield Unwrapped(name, title[:start], title[end:])
