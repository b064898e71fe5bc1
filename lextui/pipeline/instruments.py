"""Wordbank's forms: the words that each asks, and which of the pack's words they are."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from lextui.arrays import Ints
from lextui.lexicon.labels import plain, spoken_form, unnumbered, word_name
from lextui.pipeline.catalogue import read_table

CATEGORY_NAMES = {"descriptive_words (adverbs)": "adverbs", "prepositions": "locations"}
EMPTY_CELLS = ["", "NA"]
NO_WORD = -1
# Surest first. A label alone is not enough: the Oxford CDI's `nail` is on a finger, and the
# American one in the toolbox.
MATCH_BY = [
    ["label", "category"],
    ["spoken", "lemma"],
    ["lemma", "category"],
    ["spoken", "category"],
    ["lemma"],
]


@dataclass(frozen=True, eq=False)
class Instrument:
    """One CDI form, and the ages in months that it is meant for."""

    items: pd.DataFrame
    """The form's words by item id; `position` is the pack word that each is, or `NO_WORD`."""
    youngest: int
    oldest: int
    own_dialect: bool
    """Whether it is in the dialect of the pack's WS form."""


def read_items(path: Path) -> pd.DataFrame:
    """The words of a form's item file, by item id."""
    table = read_table(path).query("type == 'word'").set_index("itemID")
    label = table["definition"].map(word_name)
    return pd.DataFrame(
        {
            "label": label,
            "short": table["item"].map(unnumbered),
            "asks_understanding": table["choices"].str.contains("understands"),
            "spoken": label.map(spoken_form).str.lower(),
            "category": table["category"].replace(CATEGORY_NAMES),
            "lemma": table["uni_lemma"].mask(table["uni_lemma"].isin(EMPTY_CELLS)),
            "gloss": table["gloss"].mask(table["gloss"].isin(EMPTY_CELLS)),
        }
    )


def match_items(items: pd.DataFrame, words: pd.DataFrame, aliases: dict[str, list[str]]) -> Ints:
    """For each item of a form, the position of the same word in `words`, or `NO_WORD`.

    No word is taken twice. The aliases are the last resort.
    """
    positions = np.full(len(items), NO_WORD)
    for columns in MATCH_BY:
        free = _free_words(words[columns], taken=positions)
        for item, key in enumerate(items[columns].itertuples(index=False, name=None)):
            if positions[item] == NO_WORD:
                positions[item] = free.pop(key, NO_WORD)

    labels = words["label"].tolist()
    word_of_alias = {
        plain(alias): labels.index(label) for label, others in aliases.items() for alias in others
    }
    for item, label in enumerate(items["label"]):
        word = word_of_alias.get(plain(label), NO_WORD)
        if positions[item] == NO_WORD and word not in positions:
            positions[item] = word
    return positions


def _free_words(keys: pd.DataFrame, taken: Ints) -> dict[tuple[str, ...], int]:
    """For each complete key, the first word with it that is not taken."""
    free: dict[tuple[str, ...], int] = {}
    for position, key in enumerate(keys.itertuples(index=False, name=None)):
        is_complete = all(isinstance(part, str) for part in key)
        if is_complete and position not in taken:
            free.setdefault(key, position)
    return free
