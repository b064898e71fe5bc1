"""Recipes: all that is particular to a language is one file in recipes/."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lextui.errors import unknown

RECIPES = Path(__file__).with_name("recipes")


@dataclass(frozen=True)
class Recipe:
    """Where a language's words, senses and sounds come from, and its corrections."""

    code: str
    name: str
    forms: dict[str, list[str]]
    """lextui's name for each form, to Wordbank's language and form. `WS` supplies the words."""
    wordnet: dict[str, str]
    """Source, citation and terms; the corpus and table of lemmas, unless they are Princeton's."""
    phonology: dict[str, Any]
    """Source, citation, terms and long phonemes; epitran's code and repairs, unless CMUdict."""
    english_norms: bool = False
    """Whether to add the layers from adults' norms for English words."""
    spoken: dict[str, str] = field(default_factory=dict)
    """Model-labelled spoken forms, for the labels that the general rule gets wrong."""
    aliases: dict[str, list[str]] = field(default_factory=dict)
    """Model-labelled: for a label, what else people call that word."""
    transcriptions: dict[str, str] = field(default_factory=dict)
    """Model-labelled transcriptions, for the words that CMUdict or epitran lacks or gets wrong."""


def recipe_codes() -> list[str]:
    """The codes of the languages that have a recipe."""
    return sorted(path.stem for path in RECIPES.glob("*.toml"))


def load_recipe(code: str) -> Recipe:
    """The recipe of a language, such as `en`."""
    if code not in recipe_codes():
        raise unknown("language", code, recipe_codes())
    text = (RECIPES / f"{code}.toml").read_text(encoding="utf-8")
    return Recipe(code, **tomllib.loads(text))
