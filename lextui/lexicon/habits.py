"""Which marks the writer of a file types, and which she leaves out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from lextui.lexicon.name_tables import label_names
from lextui.lexicon.pack import Pack
from lextui.lexicon.spelling import firm, letters_of, marks_in, spelling, without

# Those who type no accents still have a key for ñ.
TILDE = "\u0303"
# Among words with accents, a single one without may be another word.
FEWEST_OMISSIONS = 2


@dataclass(frozen=True)
class Habits:
    """By default, those of a name that stands alone: it may lack any mark."""

    language: str
    omitted: frozenset[str] = frozenset()
    """The marks that the file is seen to leave out."""
    is_careful: bool = False
    """Whether the file has accents, so that a name lacks no others than those."""

    def meant(self, name: str, entries: Sequence[tuple[int, str]]) -> list[int]:
        """Of some words with names of these letters, those that the name may stand for.

        `far` is `får` too only in a file that leaves the ring out, and `får` is never `far`.
        """
        if all(other == name for _, other in entries):
            return [word for word, _ in entries]
        # A capital I is dotless in Turkish, unless the keyboard was not.
        for written in dict.fromkeys([spelling(name, self.language), spelling(name)]):
            spelled = [(word, spelling(other, self.language)) for word, other in entries]
            same = [word for word, one in spelled if written in (one, without(one, self.omitted))]
            if words := same or [word for word, one in spelled if self._is_like(written, one)]:
                return words
        return []

    def _is_like(self, written: str, spelled: str) -> bool:
        spelled = firm(spelled, self.language)
        written = firm(written, self.language)
        lacking = self.omitted if self.is_careful else marks_in(spelled) - marks_in(written)
        return written == without(spelled, lacking)

    def hides_marks_of(self, labels: Iterable[str]) -> bool:
        """Whether the file would write any of these without one of its marks."""
        return any(marks_in(spelling(label, self.language)) & self.omitted for label in labels)


def habits_of(pack: Pack, names: Iterable[str]) -> Habits:
    """A mark is omitted if more of the file's words lack it than have it."""
    table = label_names(pack)
    typed: Counter[str] = Counter()
    omitted: Counter[str] = Counter()
    for name in set(names):
        written = spelling(name, pack.code)
        spelled = {spelling(other, pack.code) for _, other in table.get(letters_of(name), [])}
        typed.update(marks_in(written))
        if spelled and written not in spelled:
            omitted.update(set.intersection(*map(marks_in, spelled)) - marks_in(written))
    is_careful = bool(typed.keys() - {TILDE})
    least = FEWEST_OMISSIONS if is_careful else 1
    left_out = frozenset(mark for mark, excess in (omitted - typed).items() if excess >= least)
    return Habits(pack.code, left_out, is_careful)
