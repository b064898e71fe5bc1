"""The names that a pack's words go by, each table keyed by the names' letters."""

import re
from collections.abc import Iterable
from functools import cache

from lextui.lexicon.labels import alternatives, plain, unnumbered
from lextui.lexicon.languages import all_languages
from lextui.lexicon.pack import Pack
from lextui.lexicon.senses import before_number
from lextui.lexicon.spelling import letters_of

NameTable = dict[str, list[tuple[int, str]]]
"""For some letters, each word that has a name with them, and that name."""

SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
# A pack's labs name their columns in English if this share of its aliases are glosses.
LEAST_GLOSSES = 0.3
_SENSE = re.compile(r"[(（\[].*?[)）\]]")
_OR = re.compile("[・,、;]")


def names_in(label: str) -> list[str]:
    """A label, and the ways to write it without its sense.

    >>> names_in("Bär (animals)")
    ['Bär (animals)', 'Bär', 'baer (animals)', 'baer']
    """
    if label.isascii() and label.isalpha():
        return [label]
    without_sense = _SENSE.sub("", label).strip()
    ways = [part.strip() for way in alternatives(without_sense) for part in _OR.split(way)]
    names = [label, unnumbered(label), without_sense, *alternatives(label), *ways]
    spelled_out = [name.lower().translate(SPELLED_OUT) for name in names if not name.isascii()]
    return list(dict.fromkeys([*names, *filter(str.isascii, spelled_out)]))


def _table(entries: Iterable[tuple[int, str]]) -> NameTable:
    table: NameTable = {}
    for word, name in dict.fromkeys(entries):
        table.setdefault(letters_of(name), []).append((word, name))
    table.pop("", None)
    return table


@cache
def label_names(pack: Pack) -> NameTable:
    """The names in the labels of all the pack's words."""
    return _table((word, name) for word, one in enumerate(pack.labels) for name in names_in(one))


def _items(pack: Pack, form: str) -> Iterable[tuple[int, list[str]]]:
    names = (item.split("|")[1:] for item in pack.forms[form].names)
    return zip(pack.forms[form].words.tolist(), names, strict=True)


@cache
def item_names(pack: Pack, form: str) -> NameTable:
    """The labels that a form prints, which may differ from its words' own."""
    printed = ((word, names[0]) for word, names in _items(pack, form))
    return _table((word, way) for word, name in printed for way in (name, unnumbered(name)))


@cache
def short_names(pack: Pack, form: str) -> NameTable:
    """Wordbank's column names for a form. None that is a label without marks, or with a number.

    One lab's `chicken1` is the animal, and another's the food.
    """
    return _table(
        (word, short)
        for word, (label, *others) in _items(pack, form)
        for short in others
        if letters_of(before_number(short) or short) not in map(letters_of, names_in(label))
    )


@cache
def gloss_names(pack: Pack, form: str) -> NameTable:
    """Wordbank's English for a form's items."""
    return _table(zip(pack.forms[form].words.tolist(), pack.forms[form].glosses, strict=False))


@cache
def concept_names(pack: Pack, form: str) -> NameTable:
    """Wordbank's English concepts for a form's items, unless the language is English."""
    words = pack.forms[form].words.tolist() if pack.forms[form].glosses else []
    return _table((word, pack.words[word].concept) for word in words)


@cache
def has_english_names(pack: Pack) -> bool:
    """Whether the aliases and short names are English, as Finnish labs' are, and the labels not."""
    language = all_languages().get(pack.code)
    glosses = {plain(gloss) for form in pack.forms.values() for gloss in form.glosses}
    are_glosses = len(glosses & pack.aliases.keys()) > LEAST_GLOSSES * len(pack.aliases)
    return are_glosses and not (language and language.signed)
