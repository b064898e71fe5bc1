"""Recipes: a language is a row of recipes/languages.toml, and perhaps a file of corrections."""

import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from lextui.errors import unknown
from lextui.lexicon.languages import without_dialect

RECIPES = Path(__file__).with_name("recipes")


@dataclass(frozen=True)
class Recipe:
    """Where a language's words, senses and sounds come from, and its corrections."""

    code: str
    wordbank: str
    """Wordbank's name for the language. The pack has all of its forms that ask about words."""
    name: str
    own_name: str = ""
    """What its speakers call it."""
    also: list[str] = field(default_factory=list)
    """Other codes and names that mean this pack."""
    main_form: str = "WS"
    """Its words come first, and make the network."""
    signed: bool = False
    in_paper: bool = False
    """Whether it is one of the first paper's four."""
    voice: str = ""
    """The voice of espeak-ng that transcribes the words, if `phonology` is not given."""
    alphabet: str = r"\w"
    """A pattern for the letters that the voice can read."""
    unspoken: str = ""
    """Why the words cannot be transcribed."""
    wordnet: dict[str, str] = field(default_factory=dict)
    """The corpus, table, source, citation and terms of the language's own lemmas."""
    phonology: dict[str, Any] = field(default_factory=dict)
    """Source, citation, terms and long phonemes; epitran's code and repairs, unless CMUdict."""
    english_norms: bool = False
    """Whether to add the layers from adults' norms for English words."""
    ages: dict[str, list[int]] = field(default_factory=dict)
    """Model-labelled: a form's youngest and oldest age, where Wordbank's are wrong."""
    labelled_by_item: list[str] = field(default_factory=list)
    """The forms whose definitions are garbled, so that their items' short names stand in."""
    labels: dict[str, str] = field(default_factory=dict)
    """Model-labelled labels, for the definitions that are garbled."""
    spoken: dict[str, str] = field(default_factory=dict)
    """Model-labelled spoken forms, for the labels that the general rule gets wrong."""
    aliases: dict[str, list[str]] = field(default_factory=dict)
    """Model-labelled: for a label, what else people call that word."""
    transcriptions: dict[str, str] = field(default_factory=dict)
    """Model-labelled transcriptions, for the words that CMUdict or epitran lacks or gets wrong."""

    @property
    def is_english(self) -> bool:
        """Whether it is a dialect of English."""
        return without_dialect(self.code) == "en"


@cache
def read_recipe_file(name: str) -> dict[str, Any]:
    """A file of recipes/, or nothing if there is none of that name."""
    path = RECIPES / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


def recipe_codes() -> list[str]:
    """The codes of the languages that have a recipe."""
    return sorted(read_recipe_file("languages"))


def load_recipe(code: str) -> Recipe:
    """The recipe of a language, such as `en`."""
    if code not in recipe_codes():
        raise unknown("language", code, recipe_codes())
    return Recipe(code, **read_recipe_file("languages")[code], **read_recipe_file(code))
