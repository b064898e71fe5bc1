"""Which word each of Wordbank's items and columns is."""

import re

import numpy as np
import pandas as pd
from rapidfuzz import fuzz
from rapidfuzz.process import cdist
from scipy.optimize import linear_sum_assignment

from lextui.arrays import Ints
from lextui.lexicon.labels import plain, unnumbered

MATCH_BY = [
    ["label", "category"],
    ["spoken", "lemma"],
    ["lemma", "category"],
    ["spoken", "category"],
    ["lemma"],
]
# A column is in doubt if its name is this like another item's, and by this much more than like its own.
ALIKE, MARGIN = 75, 10


def match_items(items: pd.DataFrame, words: pd.DataFrame, aliases: dict[str, list[str]]) -> Ints:
    """For each item of a form, the position of the same word in `words`, or -1. No word is taken twice.

    A label alone is not enough: the Oxford CDI's `nail` is on a finger, and the American one in the toolbox.
    """
    positions = np.full(len(items), -1)
    for key in MATCH_BY:
        free: dict[tuple[str, ...], int] = {}
        for position, values in enumerate(words[key].itertuples(index=False, name=None)):
            if position not in positions and all(isinstance(value, str) for value in values):
                free.setdefault(values, position)
        for item, values in enumerate(items[key].itertuples(index=False, name=None)):
            if positions[item] < 0:
                positions[item] = free.pop(values, -1)
    labels = words["label"].tolist()
    twins = {
        plain(alias): labels.index(label) for label, others in aliases.items() for alias in others
    }
    for item, label in enumerate(items["label"]):
        if positions[item] < 0 and twins.get(plain(label), -1) not in positions:
            positions[item] = twins[plain(label)]
    return positions


def corrected_columns(column_of: dict[str, str], items: pd.DataFrame) -> dict[str, str]:
    """The right column for each item that a study's table of fields has wrong.

    Some tables were filled in by position, for a form in another order, so that the column `bowl` is given to the
    item `box`. The columns in doubt are dealt out again among their items, by the likeness of their names.
    """
    listed = items[
        [not re.fullmatch(r"item_?\d+", column_of.get(item, "item_0")) for item in items.index]
    ]
    if listed.empty:
        return {}
    columns = [column_of[item] for item in listed.index]
    names = [plain(unnumbered(re.sub("^[a-z]{2}_(?=..)", "", column))) for column in columns]
    likeness = np.max(
        [
            cdist(names, listed[key].map(plain).tolist(), scorer=fuzz.ratio)
            for key in ("label", "spoken", "short")
        ],
        axis=0,
    )
    suspects = np.flatnonzero(
        likeness.max(axis=1) >= np.maximum(ALIKE, likeness.diagonal() + MARGIN)
    )
    doubted = np.union1d(suspects, likeness.argmax(axis=1)[suspects])
    rows, chosen = linear_sum_assignment(
        (likeness + MARGIN / 2 * np.eye(len(names)))[np.ix_(doubted, doubted)], True
    )
    return {
        listed.index[item]: columns[row]
        for row, item in zip(doubted[rows], doubted[chosen], strict=True)
        if row != item
    }
