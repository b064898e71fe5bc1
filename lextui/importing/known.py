"""Which texts are words, while it is not yet known in which language."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.lexicon.languages import DEFAULT
from lextui.lexicon.senses import stems
from lextui.lexicon.word_index import Kind, indexed_forms, look_up

# Nearly any short text is a word in one of forty languages, so it takes this many to count.
FEWEST_AMONG_OTHERS = 4
# Glosses and codes count only where they are this share of a form.
LEAST_OF_A_FORM = 0.5


@cache
def first_forms() -> dict[str, int]:
    """For each language, the place of its first form in the index."""
    codes = [form.language for form in indexed_forms()]
    return {code: codes.index(code) for code in codes}


@cache
def form_sizes() -> Ints:
    """How many words each form of the index has."""
    return np.array([form.size for form in indexed_forms()])


def by_language(on_forms: Bools) -> Bools:
    """A row for each language of `first_forms`, from a row for each form."""
    return np.logical_or.reduceat(on_forms, list(first_forms().values()))


def known_among(names: Sequence[str]) -> set[int]:
    """The places of the names that are words, in the one language that has the most."""
    different = list(dict.fromkeys(names))
    found = look_up(different)
    if not found.any():
        return set()
    words = by_language(found[:, Kind.WORD])
    stand_ins = found[:, Kind.WORD] | found[:, Kind.STAND_IN]
    rows = np.concatenate(
        [
            words[[list(first_forms()).index(DEFAULT)]],
            words[words.sum(axis=1) >= min(FEWEST_AMONG_OTHERS, len(different) / 2)],
            stand_ins[stand_ins.sum(axis=1) >= LEAST_OF_A_FORM * form_sizes()],
        ]
    )
    known = {different[place] for place in rows[rows.sum(axis=1).argmax()].nonzero()[0].tolist()}
    return {place for place, name in enumerate(names) if name in known}


@lru_cache(maxsize=4096)
def is_any_word(name: str) -> bool:
    """Whether a name may stand for a word of any spoken language, as `drink_2` does."""
    return bool(look_up(list(stems(name)))[:, Kind.WORD].any())
