"""Which of a pack's words a name in a file may stand for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from lextui.arrays import Ints
from lextui.lexicon.habits import Habits, habits_of
from lextui.lexicon.labels import plain, word_name
from lextui.lexicon.name_tables import (
    NameTable,
    concept_names,
    gloss_names,
    has_english_names,
    item_names,
    label_names,
    short_names,
)
from lextui.lexicon.pack import Pack
from lextui.lexicon.senses import before_number, may_have_parts, split_sense
from lextui.lexicon.spelling import letters_of, spelling

LEAST_LIKENESS = 75
_NUMBER = re.compile(r"\d+")

English = Literal["glosses", "concepts", "short names"]
"""The ways in which a file names another language's words in English."""


@dataclass(frozen=True)
class Candidates:
    """The words that a name may stand for."""

    words: tuple[int, ...] = ()
    by_alias: bool = False


@dataclass(frozen=True)
class Usage:
    """What all of a file's names say about each of them."""

    habits: Habits
    labelled: frozenset[int] = frozenset()
    """The words that the file names by their whole labels."""
    copies_labels: bool = False
    """Whether it has labels such as `soda/pop`, which no parent types."""

    @classmethod
    def of(cls, pack: Pack, names: Sequence[str]) -> "Usage":
        """From all the names that the file has."""
        labels = pack.index.keys() & map(word_name, names)
        labelled = frozenset(pack.index[label] for label in labels)
        return cls(habits_of(pack, names), labelled, any("/" in label for label in labels))


class Names:
    """A pack's words under every name they go by, with one form's names first if that is known."""

    def __init__(
        self,
        pack: Pack,
        form: str | None = None,
        usage: Usage | None = None,
        english: English | None = None,
    ) -> None:
        self.pack = pack
        self.form = form
        self.usage = usage or Usage(Habits(pack.code))
        self.english = english

    def exact(self, name: str) -> Candidates:
        """By a label, an alias or a gloss, whatever its case and spacing."""
        glossed = self._glossed(name) if self.english else ()
        if glossed and self.english != "short names":
            return Candidates(glossed, by_alias=True)
        own = self._in(label_names(self.pack), name)
        if words := self._main_first(name, tuple(dict.fromkeys([*self._on_form(name, own), *own]))):
            return Candidates(words, by_alias=not own)
        if plain(name) in self.pack.aliases and self._takes_other_names:
            word = self.pack.index[self.pack.aliases[plain(name)]]
            # Another form's code may stand for a gesture on this one.
            if not (self.english and self.form) or word in self.form_order:
                return Candidates((word,), by_alias=True)
        return Candidates(glossed, by_alias=bool(glossed))

    def _in(self, table: NameTable, name: str) -> list[int]:
        entries = table.get(letters_of(name))
        return self.usage.habits.meant(name, entries) if entries else []

    def _glossed(self, name: str) -> tuple[int, ...]:
        forms = [self.form] if self.form else self.pack.forms
        table = concept_names if self.english == "concepts" else gloss_names
        found = (self._in(table(self.pack, form), name) for form in forms)
        return tuple(next(filter(None, found), []))

    def _on_form(self, name: str, own: list[int]) -> list[int]:
        """By the form's own names for its items. `own` are the words with such a label."""
        if not self.form:
            return []
        words = self._in(item_names(self.pack, self.form), name)
        if own:
            # The form's `får` may be like `far`, but is no rival of a word that is spelled so.
            alike = {word for word, _ in label_names(self.pack)[letters_of(name)]}
            words = [word for word in words if word not in alike]
        short = [
            word
            for word, other in short_names(self.pack, self.form).get(letters_of(name), [])
            # `i_3_11` is not `i_31_1`.
            if _NUMBER.findall(other) == _NUMBER.findall(name)
            if self.usage.habits.meant(name, [(word, other)])
        ]
        return words + short if short and self._takes_other_names else words

    def _printed_as(self, name: str) -> list[int]:
        """The words that the form prints exactly so."""
        table = item_names(self.pack, self.form) if self.form else {}
        return [word for word, one in table.get(letters_of(name), []) if one == word_name(name)]

    @property
    def _takes_other_names(self) -> bool:
        """`dog` in a Finnish diary is an English word, whatever Finnish labs call their columns."""
        return bool(self.english) or not has_english_names(self.pack)

    def _main_first(self, name: str, words: tuple[int, ...]) -> tuple[int, ...]:
        """A word that only other forms have gives way to the main form's, except on such a form."""
        if len(words) <= 1:
            return words
        main = tuple(word for word in words if word < self.pack.main_count)
        on_form = tuple(word for word in words if word in self.form_order)
        if on_form and (self._printed_as(name) or not set(on_form) <= set(main)):
            return on_form
        # Beside `inside/in`, which the file has too, `inside` is the infant form's own word.
        is_label = self.pack.index.get(word_name(name)) in words
        is_copied = self.usage.copies_labels and not self.form
        if is_label and (is_copied or self.usage.labelled.issuperset(main)):
            return words
        return main or words

    @cached_property
    def form_order(self) -> dict[int, int]:
        """Each of the form's words, with its place there. Empty without a form."""
        words = self.pack.forms[self.form].words.tolist() if self.form else []
        return {word: place for place, word in enumerate(words)}

    def candidates(self, name: str) -> Candidates:
        """Also by a name with a number or a sense after it, or with alternatives."""
        found = self.exact(name)
        if found.words or not may_have_parts(name):
            return found
        unnumbered = before_number(name)
        # Among codes, `I6` is no second sense of a word.
        if unnumbered and not (self.english and len(unnumbered) == 1):
            words = self.candidates(unnumbered).words
            return Candidates(words, by_alias=len(words) == 1)
        head, categories = split_sense(name)
        if categories:
            return Candidates(self.within(self.candidates(head).words, categories), by_alias=True)
        if "/" in name:
            parts = {self.candidates(part).words for part in name.split("/")} - {()}
            if len(parts) == 1:
                return Candidates(parts.pop(), by_alias=True)
        return Candidates()

    def within(self, words: Iterable[int], categories: Sequence[str]) -> tuple[int, ...]:
        """Those of the words that are of one of the categories."""
        return tuple(word for word in words if self.pack.words[word].category in categories)

    def spelling_tells(self, words: Iterable[int]) -> bool:
        """Whether a name's spelling can tell these words apart. A gloss's cannot."""
        labels = (self.pack.labels[word] for word in words)
        is_glossed = self.english in ("glosses", "concepts")
        return not is_glossed and not self.usage.habits.hides_marks_of(labels)

    def by_spelling(self, name: str, words: Sequence[int]) -> tuple[int, ...]:
        """Those spelled most like the name: `Essen` is not `essen`, nor `pop` `soda/pop`."""
        if self.spelling_tells(words):
            for alike in self._spelled_as(word_name(name), words):
                if alike:
                    return tuple(alike)
        return tuple(word for word in words if word in self.form_order) or tuple(words)

    def _spelled_as(self, name: str, words: Sequence[int]) -> Iterator[list[int]]:
        labels = self.pack.labels
        yield [word for word in words if labels[word] == name]
        yield [word for word in self._printed_as(name) if word in words]
        for spelled in (str.casefold, spelling):
            yield [word for word in words if spelled(labels[word]) == spelled(name)]

    def with_letters_of(self, name: str) -> set[int]:
        """The form's words whose names differ from this one in their marks at most."""
        entries = label_names(self.pack).get(letters_of(name), [])
        return {word for word, _ in entries if word in self.form_order}

    @cached_property
    def places(self) -> Ints:
        """Where each word stands on the main form. Another form's stands with its neighbour."""
        places = np.arange(len(self.pack.words))
        for form in reversed([self.form or self.pack.main_form, *self.pack.forms]):
            place = 0
            for word in self.pack.forms[form].words.tolist():
                place = word if word < self.pack.main_count else place
                places[word] = place
        return places

    def in_form_order(self, words: Iterable[int]) -> list[int]:
        """As the form has them, and then those that it lacks."""
        order = self.form_order
        return sorted(words, key=lambda word: order.get(word, len(order) + word))

    def why_not(self, name: str, words: Sequence[int]) -> str:
        """Why a name with these candidates is no one word. A near miss is only ever suggested."""
        if len(words) > 1:
            return f"ambiguous: {self._either(words)}"
        if words and self.form and words[0] not in self.form_order:
            return f"not a word of the {self.form} form"
        if words:
            return f"{self._either(words)} is already in the file"
        near = self.nearest(name)
        return f"did you mean {self._either(near)}?" if near else ""

    def nearest(self, name: str) -> list[int]:
        """The words of the name that is spelled most like this one, if any is close."""
        from rapidfuzz import fuzz, process

        own = label_names(self.pack)
        near = process.extractOne(
            letters_of(name), own.keys(), scorer=fuzz.ratio, score_cutoff=LEAST_LIKENESS
        )
        return list(dict.fromkeys(word for word, _ in own[near[0]])) if near else []

    def _either(self, words: Iterable[int]) -> str:
        return " or ".join(self.pack.labels[word] for word in words)
