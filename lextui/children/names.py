"""Which of a pack's words a name in a file may stand for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from rapidfuzz import fuzz, process

from lextui.children.receipt import Options
from lextui.errors import LextuiError, Question, unknown
from lextui.lexicon.categories import CATEGORIES
from lextui.lexicon.folders import languages
from lextui.lexicon.labels import alternatives, plain, word_name
from lextui.lexicon.pack import Pack, load_pack

NO_TWIN = -1
UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
NOUNS = [name for name, category in CATEGORIES.items() if category.word_class == "nouns"]
# Model-labelled: the categories that a sense after a word points to, as in `orange (colour)`.
SENSES = (
    {plain(name): [name] for name in CATEGORIES}
    | dict.fromkeys(
        ["verb", "v", "action", "aux", "auxiliary", "helpingverb"],
        ("action_words", "helping_verbs"),
    )
    | dict.fromkeys(["noun", "n", "object", "thing"], NOUNS)
    | dict.fromkeys(
        ["colour", "color", "adjective", "adj", "description", "descriptive"],
        ("descriptive_words",),
    )
    | dict.fromkeys(["food", "fruit", "meat", "drink", "beverage"], ("food_drink",))
    | {
        "animal": ["animals"],
        "bird": ["animals"],
        "place": ["places"],
        "toy": ["toys"],
        "bodypart": ["body_parts"],
    }
)


@dataclass(frozen=True)
class Candidates:
    words: tuple[int, ...] = ()
    by_alias: bool = False


class Names:
    """A pack's words under every name they go by, with the names of one form first if that is known."""

    def __init__(self, pack: Pack, form: str | None = None) -> None:
        self.pack, self.form = pack, form
        self._on_form: defaultdict[str, list[int]] = defaultdict(list)
        if form:
            for names, word in zip(
                pack.forms[form].names, pack.forms[form].items.tolist(), strict=True
            ):
                _enter(self._on_form, word, names.split("|")[1:])

    def candidates(self, name: str) -> Candidates:
        key, own = plain(name), _own_names(self.pack)
        on_form, words = self._on_form.get(key, []), own.get(key, [])
        # The form's own items come first: on the Oxford CDI, `nail` is no twin of the American one.
        if on_form or words:
            return Candidates(
                tuple(dict.fromkeys([*on_form, *([] if NO_TWIN in on_form else words)])), not words
            )
        if key in self.pack.aliases:
            return Candidates((self.pack.index[self.pack.aliases[key]],), by_alias=True)
        if numbered := re.fullmatch(r"(.*?[^\W\d_].*?)[\W_]*\d{1,3}", name):
            words = list(self.candidates(numbered[1]).words)
            return Candidates(tuple(words), by_alias=len(words) == 1)
        if with_sense := re.fullmatch(r"(.+?)\s*\((.+)\)\W*|(.+)[_. -]([^\W_]+)", name):
            head, sense = (part for part in with_sense.groups() if part)
            if plain(sense) in SENSES:
                return Candidates(
                    self.within(self.candidates(head).words, SENSES[plain(sense)]), by_alias=True
                )
        parts = (
            {self.candidates(part).words for part in name.split("/")} - {()}
            if "/" in name
            else set()
        )
        return Candidates(parts.pop(), by_alias=True) if len(parts) == 1 else Candidates()

    def within(self, words: Iterable[int], categories: Sequence[str]) -> tuple[int, ...]:
        return tuple(
            word
            for word in words
            if word != NO_TWIN and self.pack.words[word].category in categories
        )

    def by_spelling(self, name: str, words: Sequence[int]) -> tuple[int, ...]:
        """Those of `words` that are spelled most like the name: `él` is not `el`, nor `Essen` `essen`."""
        name = word_name(name)
        for spelled in (str, str.casefold, plain):
            alike = tuple(
                w for w in words if w != NO_TWIN and spelled(self.pack.labels[w]) == spelled(name)
            )
            if alike:
                return alike
        on_form = tuple(word for word in words if word in self._on_form.get(plain(name), []))
        return on_form or tuple(words)

    def why_not(self, name: str, words: Sequence[int]) -> str:
        """For the receipt. A near miss is only ever suggested."""
        if NO_TWIN in words:
            return f"no twin on the {self.pack.name} WS form"
        if len(words) > 1:
            return "ambiguous: " + " or ".join(self.pack.labels[word] for word in words)
        if words and self.form and words[0] not in self.pack.forms[self.form].words:
            return f"not a word of the {self.form} form"
        if words:
            return f"{self.pack.labels[words[0]]} is already in the file"
        own = _own_names(self.pack)
        near = process.extractOne(plain(name), own.keys(), scorer=fuzz.ratio, score_cutoff=75)
        return (
            f"did you mean {' or '.join(self.pack.labels[word] for word in own[near[0]])}?"
            if near
            else ""
        )


def _enter(index: defaultdict[str, list[int]], word: int, names: Iterable[str]) -> None:
    for key in {plain(name) for name in names} - {""}:
        index[key].append(word)


@cache
def _own_names(pack: Pack) -> dict[str, list[int]]:
    index: defaultdict[str, list[int]] = defaultdict(list)
    for word, label in enumerate(pack.labels):
        names = [
            label,
            re.sub(r"\(.*?\)", "", label),
            re.sub("[()]", "", label),
            *alternatives(label),
        ]
        _enter(
            index,
            word,
            [*names, *(name.lower().translate(UMLAUTS) for name in names if not name.isascii())],
        )
    return dict(index)


def is_known(name: str, pack: Pack) -> bool:
    return plain(name) in _own_names(pack) or plain(name) in pack.aliases


def recognise_language(file: str, names: Sequence[str], options: Options) -> Pack | None:
    """The pack that has the most of these names; None if none has any."""
    hits: dict[str, int] = {}
    for code in languages():
        hits[code] = sum(is_known(name, load_pack(code)) for name in names)
        if hits[code] > max(100, len(names) / 2) and options.language in (None, code):
            return load_pack(code)
    best = max(hits, key=hits.__getitem__)
    if options.language:
        pack = load_pack(options.language)
        if hits[best] > 2 * hits[pack.code] + 5:
            problem = f"The words in {file} are {load_pack(best).name}, not {pack.name}."
            raise LextuiError(problem, f"Use --language {best}, or leave the option out.")
        return pack
    tied = {code: load_pack(code).name for code in hits if hits[code] == hits[best]}
    if hits[best] and len(tied) > 1:
        raise Question(f"The words in {file} could be of several languages.", "language", tied)
    return load_pack(best) if hits[best] else None


def named_form(pack: Pack, form: str) -> str:
    for name in pack.forms:
        if name.casefold() == form.casefold():
            return name
    raise unknown(f"{pack.name} form", form, pack.forms)


def recognise_form(pack: Pack, names: Sequence[str], options: Options) -> Names:
    """The names of the form that the user gave, else of the one whose words nearly all and nearly alone are here."""
    if options.form:
        return Names(pack, named_form(pack, options.form))
    anywhere = Names(pack)
    known = {word for name in names for word in anywhere.candidates(name).words}
    differences = {
        name: len(known ^ set(form.words.tolist())) / len(form.words)
        for name, form in pack.forms.items()
    }
    closest = min(differences, key=differences.__getitem__)
    return Names(pack, closest) if differences[closest] < 0.3 else anywhere


def item_number(name: str) -> str | None:
    """`item_12` for the ways in which files write that id."""
    number = re.fullmatch(r"(?:item|i|q|v)?0*(\d+)", plain(name))
    return f"item_{number[1]}" if number else None


def words_by_id(file: str, options: Options) -> tuple[Names, dict[str, int]]:
    """Item ids differ between forms, so the user must name the form."""
    problem = f"{file} names its items by id, and ids mean nothing without --language and --form."
    if not options.language:
        raise Question(problem, "language", {code: load_pack(code).name for code in languages()})
    pack = load_pack(options.language)
    if not options.form:
        raise Question(
            problem, "form", {name: f"{len(form.items)} words" for name, form in pack.forms.items()}
        )
    name = named_form(pack, options.form)
    form = pack.forms[name]
    return Names(pack, name), dict(
        zip((names.split("|")[0] for names in form.names), form.items.tolist(), strict=True)
    )
