"""One list of words for a language: its main form's, then what each other form adds."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from itertools import chain, product
from typing import Any

import numpy as np
import pandas as pd
from rapidfuzz import fuzz

from lextui.arrays import Ints
from lextui.lexicon.categories import describe
from lextui.lexicon.labels import alternatives, plain

NO_WORD = -1
# From 0 to 100. Below it, two items with one concept are two words: `tiny` is not `little`.
LEAST_LIKENESS = 60
# From a row of items to the keys by which it may be the same word as another form's.
Keys = Callable[[Any], Iterable[tuple[Hashable, ...]]]


def _ways_to_say(item: Any) -> list[str]:
    return [re.sub(r"\W", "", way.casefold()) for way in alternatives(item.label)]


def _are_spelled_alike(item: Any, word: Any) -> bool:
    if item.is_unnamed or word.is_unnamed:
        return True
    pairs = product([item.label, *_ways_to_say(item)], [word.label, *_ways_to_say(word)])
    return any(fuzz.ratio(plain(one), plain(other)) >= LEAST_LIKENESS for one, other in pairs)


# Surest first. A label alone is not enough where a form has it twice, in two senses.
MATCH_BY: list[Keys] = [
    lambda item: [(item.label, item.category, item.lemma)],
    lambda item: [(item.label, item.category)],
    lambda item: [(item.spoken, item.lemma)],
    lambda item: [(way, item.lemma) for way in _ways_to_say(item)],
    lambda item: [(way, item.category) for way in _ways_to_say(item)],
    lambda item: [(item.lemma, item.category)],
    lambda item: [] if item.is_homograph else [(item.label.casefold(),)],
]


def pool_words(forms: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """The words of all the forms, each under a label of its own.

    Each form's items get the column `position`: their word's place.
    """
    main, *others = forms.values()
    words = main.reset_index(drop=True)
    main["position"] = np.arange(len(main))
    for items in others:
        positions = match_items(items, words)
        is_new = positions == NO_WORD
        positions[is_new] = len(words) + np.arange(is_new.sum())
        words = pd.concat([words, items[is_new]], ignore_index=True)
        items["position"] = positions
    words["category"] = words["category"].fillna("other")
    return words.assign(label=_distinct_labels(words, fixed=len(main)))


def match_items(items: pd.DataFrame, words: pd.DataFrame) -> Ints:
    """For each item of a form, the position of the same word in `words`, or `NO_WORD`.

    No word is taken twice.
    """
    item_rows = _rows(items)
    word_rows = _rows(words)
    positions = np.full(len(items), NO_WORD)
    for keys_of in MATCH_BY:
        free = _free_words(word_rows, keys_of, taken=set(positions.tolist()))
        for place in np.flatnonzero(positions == NO_WORD):
            item = item_rows[place]
            for word in chain.from_iterable(free.get(key, []) for key in keys_of(item)):
                if word not in positions and _are_spelled_alike(item, word_rows[word]):
                    positions[place] = word
                    break
    return positions


def _rows(items: pd.DataFrame) -> list[Any]:
    is_homograph = items["spoken"].duplicated(keep=False)
    return list(items.assign(is_homograph=is_homograph).itertuples())


def _free_words(words: list[Any], keys_of: Keys, taken: set[int]) -> dict[Hashable, list[int]]:
    """For each complete key, the words with it that are not taken."""
    free: dict[Hashable, list[int]] = {}
    for position, word in enumerate(words):
        for key in keys_of(word):
            if position not in taken and all(isinstance(part, str) for part in key):
                free.setdefault(key, []).append(position)
    return free


def _distinct_labels(words: pd.DataFrame, fixed: int) -> list[str]:
    """Words with one label get their sense in brackets, as on the American form.

    A word of the main form, which is one of the first `fixed`, is not renamed for another form's.
    """
    labels = words["label"].tolist()
    for label in words["label"][words["label"].duplicated()].unique():
        places = np.flatnonzero(words["label"] == label)
        on_main_form = places[places < fixed]
        renamed = places[places >= fixed] if len(on_main_form) == 1 else places
        senses = dict(zip(places, _senses(words.iloc[places]), strict=True))
        for place in renamed:
            labels[place] = f"{label} ({senses[place]})"
    return labels


def _senses(homographs: pd.DataFrame) -> list[str]:
    """The first of these that tells them apart: category, English gloss, number."""
    categories = [describe(category).name for category in homographs["category"]]
    glosses = [gloss.lower().replace("(", "").replace(")", "") for gloss in homographs["gloss"]]
    for senses in (categories, glosses):
        if all(senses) and len(set(senses)) == len(senses):
            return senses
    return [str(number) for number in range(1, len(homographs) + 1)]
