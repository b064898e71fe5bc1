"""Wordbank's forms, and the words that each asks."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from lextui.lexicon.labels import spoken_form, unnumbered, word_name
from lextui.pipeline.catalogue import read_table
from lextui.pipeline.recipe import Recipe

CATEGORY_NAMES = {
    "descriptive_words (adverbs)": "adverbs",
    "descriptive_words (adjectives)": "descriptive_words",
    "prepositions": "locations",
    "sounds2": "baby_talk",
    "others": "other",
    "unknown": "other",
}
EMPTY_CELLS = ["", "NA"]


@dataclass(frozen=True, eq=False)
class Instrument:
    """One CDI form, and the ages in months that it is meant for."""

    items: pd.DataFrame
    """The form's words by item id; `position` is the pack word that each is."""
    youngest: int
    oldest: int


def read_items(path: Path, recipe: Recipe, form: str) -> pd.DataFrame:
    """The words of a form's item file, by item id. An id that is repeated is one item."""
    rows = read_table(path).query("type == 'word'")
    rows = rows.mask(rows.isin(EMPTY_CELLS))
    # Of each column, `first` takes the first cell that is not empty.
    table = rows.groupby(rows["itemID"].str.lower(), sort=False).first()
    definition = table["item" if form in recipe.labelled_by_item else "definition"]
    stand_in = table["gloss"].str.lower().fillna(table["itemID"])
    label = definition.fillna(stand_in).replace(recipe.labels).map(word_name)
    gloss = table["gloss"].map(word_name, na_action="ignore")
    choices = table.get("choices", pd.Series(None, table.index, object))
    return pd.DataFrame(
        {
            "label": label,
            "is_unnamed": definition.isna(),
            "short": table["item"].fillna(label).map(unnumbered),
            "asks_understanding": choices.map(lambda text: "understand" in text, "ignore"),
            "spoken": label.map(spoken_form).str.lower(),
            "category": table["category"].replace(CATEGORY_NAMES),
            "lemma": table["uni_lemma"],
            "gloss": gloss.fillna(table["uni_lemma"]).fillna(""),
        }
    )
