"""Mend a study's table of fields, where it gives a column to another word than its name says.

Some tables were filled in by position, for a form in another order, so that the column `bowl` is
given to the item `box`.
"""

import re

import numpy as np
import pandas as pd
from rapidfuzz import fuzz
from rapidfuzz.process import cdist
from scipy.optimize import linear_sum_assignment

from lextui.arrays import Floats, Ints
from lextui.lexicon.labels import plain, unnumbered

# Likeness runs from 0 to 100. A column is in doubt if its name is `ALIKE` to another item's,
# and by `MARGIN` more than to its own.
ALIKE = 75
MARGIN = 10
# A column stays with its listed item unless another is clearly better.
BONUS_FOR_STAYING = MARGIN / 2
# Where fewer columns are named for their items, the names are codes or in another language.
LEAST_SHARE_NAMED = 0.5

MERE_NUMBER = re.compile(r"item_?\d+")
LANGUAGE_PREFIX = re.compile("^[a-z]{2}_(?=..)")


def corrected_columns(column_of: dict[str, str], items: pd.DataFrame) -> dict[str, str]:
    """The right column for each item that `column_of` has wrong.

    The columns in doubt are dealt out again among their items, by the likeness of their names.
    """
    is_named = [
        item in column_of and not MERE_NUMBER.fullmatch(column_of[item]) for item in items.index
    ]
    named = items[is_named]
    if named.empty:
        return {}
    columns = [column_of[item] for item in named.index]
    likeness = _likeness(columns, named)
    if np.mean(likeness.diagonal() >= ALIKE) < LEAST_SHARE_NAMED:
        return {}
    doubted = _in_doubt(likeness)
    merit = likeness + BONUS_FOR_STAYING * np.eye(len(columns))
    rows, chosen = linear_sum_assignment(merit[np.ix_(doubted, doubted)], maximize=True)
    return {
        named.index[item]: columns[column]
        for column, item in zip(doubted[rows], doubted[chosen], strict=True)
        if column != item
    }


def _likeness(columns: list[str], items: pd.DataFrame) -> Floats:
    """Of each column's name to each item, under whichever of the item's names is nearest."""
    names = [plain(unnumbered(LANGUAGE_PREFIX.sub("", column))) for column in columns]
    by_kind_of_name = [
        cdist(names, items[kind].map(plain).tolist(), scorer=fuzz.ratio)
        for kind in ("label", "spoken", "short")
    ]
    likeness: Floats = np.max(by_kind_of_name, axis=0)
    return likeness


def _in_doubt(likeness: Floats) -> Ints:
    """The columns that look like another item, and the columns of those items."""
    bar = np.maximum(ALIKE, likeness.diagonal() + MARGIN)
    suspects = np.flatnonzero(likeness.max(axis=1) >= bar)
    return np.union1d(suspects, likeness[suspects].argmax(axis=1))
