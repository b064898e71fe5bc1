"""How well a file's names fit each language, by the index alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lextui.importing.known import by_language, first_forms, form_sizes
from lextui.lexicon.languages import all_languages, without_dialect
from lextui.lexicon.senses import stems
from lextui.lexicon.word_index import Kind, look_up

# The share of a checklist's names that must be words of the language, or of a form's words found.
NEARLY_ALL = 0.85
MOST_SENSES = 6


@dataclass(frozen=True, eq=False)
class Fit:
    """One language's share of a file's names. The sets hold the names' places."""

    code: str
    words: set[int]
    named: set[int]
    """The words, and the glosses and codes of its forms."""
    covered: float
    """The share that the file has of one of its forms, the fullest."""
    misfit: int | None
    """If the file is one of its forms, by how many names the two differ."""
    has_form: bool = False
    """Whether the file has nearly all of a form in the language's own words."""

    @property
    def name(self) -> str:
        """The language's."""
        return all_languages()[self.code].name

    @property
    def by_stand_ins(self) -> bool:
        """Whether most of its items are named by glosses or codes."""
        return 2 * len(self.words) < len(self.named) and not self.has_form

    @property
    def found(self) -> set[int]:
        """The names that count if the file is in this language."""
        return self.named if self.by_stand_ins else self.words

    def is_dialect_of(self, other: "Fit") -> bool:
        """Whether the two are one language."""
        return without_dialect(self.code) == without_dialect(other.code)


def _ways(names: Sequence[str]) -> list[list[str]]:
    """Each name with its stems. One that many names have, as `i_2_19` has `i`, is a code's."""
    shortened = [list(stems(name))[1:] for name in names]
    sharing = Counter(stem for ways in shortened for stem in set(ways))
    return [
        [name, *(stem for stem in ways if sharing[stem] <= MOST_SENSES)]
        for name, ways in zip(names, shortened, strict=True)
    ]


def fits_of(names: Sequence[str]) -> dict[str, Fit]:
    """By code, American English first."""
    ways = _ways(names)
    starts = np.cumsum([0, *map(len, ways)])[:-1]
    found = look_up([stem for way in ways for stem in way])
    # Without its number a code is another's, so only words are looked for by their stems.
    words = np.logical_or.reduceat(found[:, Kind.WORD], starts, axis=1)
    named = words | found[:, Kind.STAND_IN, starts]
    words_of = by_language(words)
    named_of = by_language(named)
    hits = named.sum(axis=1)
    covered = hits / form_sizes()
    # A file's other names may be gestures or grammar, which no language has.
    most = max(words_of.sum(axis=1).max(), hits[covered >= NEARLY_ALL].max(initial=0))
    is_whole = (covered >= NEARLY_ALL) & (hits >= NEARLY_ALL * most)
    is_worded = words.sum(axis=1) >= NEARLY_ALL * form_sizes()
    misfits = np.maximum(form_sizes() - hits, 0) + most - hits
    firsts = list(first_forms().values())
    fits = {}
    for row, forms in enumerate(map(slice, firsts, [*firsts[1:], None])):
        code = list(first_forms())[row]
        fits[code] = Fit(
            code,
            words=set(words_of[row].nonzero()[0].tolist()),
            named=set(named_of[row].nonzero()[0].tolist()),
            covered=covered[forms].max(),
            misfit=min(misfits[forms][is_whole[forms]].tolist(), default=None),
            has_form=is_worded[forms].any(),
        )
    return {code: fits[code] for code in all_languages() if code in fits}
