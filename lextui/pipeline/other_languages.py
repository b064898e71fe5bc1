"""The names of the words on the forms of every Wordbank language that no recipe uses."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from lextui.lexicon.labels import alternatives, unnumbered
from lextui.lexicon.word_index import OtherLanguage
from lextui.pipeline.catalogue import read_catalogue, read_table
from lextui.pipeline.recipe import Recipe

# The general rule would give "French French" and "Quebecois French".
PLAIN_NAMES = {"French (French)": "European French", "French (Quebecois)": "Quebec French"}


def other_languages_words(
    sources: Path, recipes: Iterable[Recipe]
) -> dict[OtherLanguage, set[str]]:
    """For each language that none of `recipes` takes a form from, all the names of its words."""
    catalogue = read_catalogue(sources)
    with_pack = {language for recipe in recipes for language, _ in recipe.forms.values()}
    names_of: dict[OtherLanguage, set[str]] = defaultdict(set)
    for instrument in catalogue.instruments:
        if instrument["language"] in with_pack:
            continue
        language = _other_language(instrument["language"])
        words = read_table(catalogue.root / instrument["file"]).query("type == 'word'")
        for label, short in zip(words["definition"], words["item"], strict=True):
            names_of[language] |= _names(label, short)
    return dict(names_of)


def _other_language(wordbank_name: str) -> OtherLanguage:
    """A language under its plain name, with the dialect first.

    >>> _other_language("Spanish (Mexican)")
    OtherLanguage(name='Mexican Spanish', signed=False)
    """
    dialect_first = re.sub(r"(.+) \((.+)\)", r"\2 \1", wordbank_name)
    name = PLAIN_NAMES.get(wordbank_name, dialect_first)
    return OtherLanguage(name, signed=name.endswith("Sign Language"))


def _names(label: str, short: str) -> set[str]:
    without_sense = re.sub(r"\(.*?\)", "", label)
    names = {label, without_sense, *alternatives(label)}
    if not _is_mere_id(short):
        names |= {short, unnumbered(short)}
    return names


def _is_mere_id(short: str) -> bool:
    """Whether an item's short name says nothing of its word.

    >>> [_is_mere_id(short) for short in ("item_31", "p1_c02_i16", "NA", "31_motyl", "di4di5")]
    [True, True, True, False, False]
    """
    is_numbered = re.search(r"\d", short) is not None
    has_letters_in_a_row = re.search(r"[^\W\d_]{2}", short.removeprefix("item")) is not None
    return short == "NA" or (is_numbered and not has_letters_in_a_row)
