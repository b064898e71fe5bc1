"""Which of a pack's words a name in a file may stand for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from lextui.lexicon.categories import CATEGORIES
from lextui.lexicon.labels import alternatives, plain, word_name
from lextui.lexicon.pack import Pack

NO_TWIN = -1
"""In place of a word, for an item of a form that the pack's own words lack."""
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
LEAST_LIKENESS = 75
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
SENSES = {plain(name): [name] for name in CATEGORIES} | {
    sense: categories for senses, categories in _SENSE_WORDS.items() for sense in senses.split()
}
_NUMBERED = re.compile(r"(.*?[^\W\d_].*?)[\W_]*\d{1,3}")
_WITH_SENSE = re.compile(r"(.+?)\s*\((.+)\)\W*|(.+)[_. -]([^\W_]+)")
_LONGEST_NAME = 100


@dataclass(frozen=True)
class Candidates:
    """The words that a name may stand for."""

    words: tuple[int, ...] = ()
    by_alias: bool = False


class Names:
    """A pack's words under every name they go by, with one form's names first if that is known."""

    def __init__(self, pack: Pack, form: str | None = None) -> None:
        self.pack = pack
        self.form = form
        self._on_form = _form_names(pack, form) if form else {}

    def exact(self, name: str) -> Candidates:
        """By a label or an alias, whatever its case, accents and spacing."""
        key = plain(name)
        on_form = self._on_form.get(key, [])
        own = _own_names(self.pack).get(key, [])
        # The form's own items come first: on the Oxford CDI, `nail` is no twin of the American one.
        if NO_TWIN in on_form:
            return Candidates(tuple(dict.fromkeys(on_form)), by_alias=not own)
        if on_form or own:
            return Candidates(tuple(dict.fromkeys([*on_form, *own])), by_alias=not own)
        if key in self.pack.aliases:
            return Candidates((self.pack.index[self.pack.aliases[key]],), by_alias=True)
        return Candidates()

    def candidates(self, name: str) -> Candidates:
        """Also by a name with a number or a sense after it, or with alternatives."""
        found = self.exact(name)
        # `food drink` is a section, and not food in the sense of a drink.
        if found.words or len(name) > _LONGEST_NAME or plain(name) in SENSES:
            return found
        if numbered := _NUMBERED.fullmatch(name):
            words = self.candidates(numbered[1]).words
            return Candidates(words, by_alias=len(words) == 1)
        if with_sense := _WITH_SENSE.fullmatch(name):
            head, sense = filter(None, with_sense.groups())
            if plain(sense) in SENSES:
                words = self.within(self.candidates(head).words, SENSES[plain(sense)])
                return Candidates(words, by_alias=True)
        if "/" in name:
            parts = {self.candidates(part).words for part in name.split("/")} - {()}
            if len(parts) == 1:
                return Candidates(parts.pop(), by_alias=True)
        return Candidates()

    def within(self, words: Iterable[int], categories: Sequence[str]) -> tuple[int, ...]:
        """Those of the words that are of one of the categories."""
        real = (word for word in words if word != NO_TWIN)
        return tuple(word for word in real if self.pack.words[word].category in categories)

    def by_spelling(self, name: str, words: Sequence[int]) -> tuple[int, ...]:
        """Those spelled most like the name: `él` is not `el`, nor `Essen` `essen`."""
        labels = {word: self.pack.labels[word] for word in words if word != NO_TWIN}
        for spelled in (str, str.casefold, plain):
            wanted = spelled(word_name(name))
            if alike := tuple(word for word, label in labels.items() if spelled(label) == wanted):
                return alike
        on_form = tuple(word for word in words if word in self._on_form.get(plain(name), []))
        return on_form or tuple(words)

    def why_not(self, name: str, words: Sequence[int]) -> str:
        """Why a name with these candidates is no one word. A near miss is only ever suggested."""
        if NO_TWIN in words:
            return f"no twin on the {self.pack.name} WS form"
        if len(words) > 1:
            return f"ambiguous: {self._either(words)}"
        if words and self.form and words[0] not in self.pack.forms[self.form].words:
            return f"not a word of the {self.form} form"
        if words:
            return f"{self._either(words)} is already in the file"
        near = self.nearest(name)
        return f"did you mean {self._either(near)}?" if near else ""

    def nearest(self, name: str) -> list[int]:
        """The words of the name that is spelled most like this one, if any is close."""
        from rapidfuzz import fuzz, process

        own = _own_names(self.pack)
        near = process.extractOne(
            plain(name), own.keys(), scorer=fuzz.ratio, score_cutoff=LEAST_LIKENESS
        )
        return own[near[0]] if near else []

    def _either(self, words: Iterable[int]) -> str:
        return " or ".join(self.pack.labels[word] for word in words)


@cache
def _form_names(pack: Pack, form: str) -> dict[str, list[int]]:
    index: defaultdict[str, list[int]] = defaultdict(list)
    for names, word in zip(pack.forms[form].names, pack.forms[form].words.tolist(), strict=True):
        _enter(index, word, names.split("|")[1:])
    return dict(index)


def _enter(index: defaultdict[str, list[int]], word: int, names: Iterable[str]) -> None:
    for key in {plain(name) for name in names} - {""}:
        index[key].append(word)


@cache
def _own_names(pack: Pack) -> dict[str, list[int]]:
    index: defaultdict[str, list[int]] = defaultdict(list)
    for word, label in enumerate(pack.labels):
        without_sense = re.sub(r"\(.*?\)", "", label)
        names = [label, without_sense, *alternatives(label)]
        spelled_out = [name.lower().translate(UMLAUTS) for name in names if not name.isascii()]
        _enter(index, word, [*names, *spelled_out])
    return dict(index)


def is_known(name: str, pack: Pack) -> bool:
    """Whether a pack has the name as it stands, for one of its words or on one of its forms."""
    return plain(name) in _all_names(pack)


@cache
def _all_names(pack: Pack) -> set[str]:
    on_forms = (name for form in pack.forms for name in _form_names(pack, form))
    return {*_own_names(pack), *pack.aliases, *on_forms}
