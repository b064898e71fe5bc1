"""The languages that have a pack, read from an index so that no pack needs loading."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from lextui.errors import LextuiError, unknown
from lextui.lexicon.folders import PACKS

INDEX = "languages.json"
DEFAULT = "en"


@dataclass(frozen=True)
class Language:
    """A language or dialect, by its BCP 47 code."""

    code: str
    name: str
    own_name: str
    """What its speakers call it; empty if that is its name."""
    also: list[str]
    """Other codes and names that mean it, Wordbank's among them."""
    signed: bool
    """Whether it is a sign language, whose words are English glosses."""


@cache
def all_languages() -> dict[str, Language]:
    """By code: American English first, and then by name."""
    listed = [Language(**entry) for entry in json.loads((PACKS / INDEX).read_bytes())]
    listed.sort(key=lambda language: (language.code != DEFAULT, language.name))
    return {language.code: language for language in listed}


def languages() -> list[str]:
    """The codes of the built languages, English first."""
    return list(all_languages())


def language_code(text: str) -> str:
    """The code of the language that a user means by a code or a name, in any case.

    >>> [language_code(text) for text in ("fr_ca", "pt", "Norwegian", "Deutsch", "en-US")]
    ['fr-CA', 'pt-PT', 'nb', 'de', 'en']
    """
    if text in all_languages():
        return text
    wanted = text.strip().replace("_", "-").casefold()
    for language in all_languages().values():
        if wanted in map(str.casefold, [language.code, language.name, *language.also]):
            return language.code
    meant = [
        language
        for language in all_languages().values()
        if wanted and wanted in [language.own_name.casefold(), *language.name.casefold().split()]
    ]
    if len(meant) == 1:
        return meant[0].code
    if meant:
        listed = ", ".join(f"{language.code} ({language.name})" for language in meant)
        raise LextuiError(f"Several languages go by {text!r}.", f"Choose from: {listed}.")
    error = unknown("language", text, languages())
    raise LextuiError(error.problem, f"{error.hint} `lextui data languages` lists them.".strip())


def without_dialect(code: str) -> str:
    """The same for all the dialects of one language, as `en` is for `en-GB`."""
    return code.partition("-")[0]


def language_names(codes: Iterable[str]) -> str:
    """For a sentence.

    >>> language_names(["de"]), language_names(["de", "nl", "he"])
    ('German', 'German, Dutch and Hebrew')
    """
    *others, last = [all_languages()[code].name for code in codes]
    return f"{', '.join(others)} and {last}" if others else last


def save_index(listed: Iterable[Language], folder: Path) -> None:
    """Write the index into the folder of packs, a language to a line."""
    lines = [json.dumps(asdict(language), ensure_ascii=False) for language in listed]
    (folder / INDEX).write_bytes(("[\n" + ",\n".join(lines) + "\n]\n").encode())
