"""Each word's input score: a ridge regression of how early it is learned, in other languages."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from lextui.arrays import Floats
from lextui.lexicon.categories import kinds_of
from lextui.lexicon.input_scores import PARTS
from lextui.lexicon.languages import without_dialect
from lextui.lexicon.pack import Pack
from lextui.pipeline.childes import standardised
from lextui.pipeline.recipe import load_recipe

RIDGE = 10
# The statistics that each part of the score takes, by the start of their names.
STATISTICS = {
    "often": ("frequency", "concept_frequency"),
    "simple": ("utterance", "concept_utterance", "alone", "last"),
    "concrete": ("concreteness", "babiness"),
}


def _length(pack: Pack) -> Floats:
    """Standardised, on a log scale. A sign's gloss says nothing of its length."""
    words = pack.words[: pack.main_count]
    if load_recipe(pack.code).signed:
        return np.zeros((len(words), 1))
    lengths = [word.length for word in words]
    return standardised(pd.DataFrame(np.log(lengths))).fillna(0).to_numpy()


def _features(pack: Pack, heard: pd.DataFrame) -> list[Floats]:
    """A block of centred columns for each of `PARTS`."""
    blocks = {
        part: heard.loc[:, heard.columns.str.startswith(names)].to_numpy()
        for part, names in STATISTICS.items()
    }
    classes = np.array([kinds_of(word.category) for word in pack.words[: pack.main_count]], float)
    # Frequency tells more among nouns than among function words.
    by_class = classes * blocks["often"].mean(axis=1, keepdims=True)
    blocks["often"] = np.hstack([blocks["often"], by_class])
    blocks |= {"short": _length(pack), "kind": classes}
    return [blocks[part] - blocks[part].mean(axis=0) for part in PARTS]


def _earliness(pack: Pack) -> Floats:
    """The standardised rank, highest for the first word learned; NaN for a word without an age."""
    ages = pd.DataFrame([word.aoa for word in pack.words[: pack.main_count]], dtype=float)
    return -standardised(ages.rank()).to_numpy().ravel()


def input_parts(packs: Sequence[Pack], heard: Mapping[str, pd.DataFrame]) -> dict[str, Floats]:
    """For each pack, a row a word and a column for each of `PARTS`.

    A pack's weights have seen the ages of no dialect of its language.
    """
    blocks = {pack.code: _features(pack, heard[pack.code]) for pack in packs}
    features = np.vstack([np.hstack(each) for each in blocks.values()])
    earliness = np.concatenate([_earliness(pack) for pack in packs])
    languages = np.repeat(
        [without_dialect(pack.code) for pack in packs], [pack.main_count for pack in packs]
    )
    found = {}
    for code, own in blocks.items():
        others = (languages != without_dialect(code)) & ~np.isnan(earliness)
        seen = features[others]
        hold = RIDGE * np.eye(seen.shape[1])
        weights = np.linalg.solve(seen.T @ seen + hold, seen.T @ earliness[others])
        ends = np.cumsum([block.shape[1] for block in own])
        parts = [block @ part for block, part in zip(own, np.split(weights, ends), strict=False)]
        found[code] = np.column_stack(parts)
    return found
