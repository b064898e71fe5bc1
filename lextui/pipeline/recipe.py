"""Recipes: all that is particular to a language is one file in recipes/."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lextui.errors import unknown

RECIPES = Path(__file__).with_name("recipes")


@dataclass(frozen=True)
class Recipe:
    code: str
    name: str
    forms: dict[str, list[str]]
    """lextui's name for each form, to Wordbank's language and form. `WS` supplies the words."""
    wordnet: dict[str, str]
    """Source, citation and terms, and the corpus and table of lemmas unless it is Princeton's own."""
    phonology: dict[str, Any]
    english_norms: bool = False
    spoken: dict[str, str] = field(default_factory=dict)
    """Model-labelled spoken forms, for the labels that the general rule gets wrong."""
    aliases: dict[str, list[str]] = field(default_factory=dict)
    """Model-labelled: for a label, what else people call that word."""
    transcriptions: dict[str, str] = field(default_factory=dict)
    """Model-labelled transcriptions, for the words that the dictionary or epitran lacks or gets wrong."""


def recipe_codes() -> list[str]:
    return sorted(path.stem for path in RECIPES.glob("*.toml"))


def load_recipe(code: str) -> Recipe:
    if code not in recipe_codes():
        raise unknown("language", code, recipe_codes())
    return Recipe(code, **tomllib.loads((RECIPES / f"{code}.toml").read_text(encoding="utf-8")))
