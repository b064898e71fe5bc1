"""Quantiles of vocabulary size for girls and for boys."""

import numpy as np
import pandas as pd
from scipy.special import ndtr, ndtri

from lextui.arrays import Floats
from lextui.children.answers import says
from lextui.children.records import SEXES
from lextui.lexicon.pack import QUANTILES, Pack
from lextui.pipeline.norms import FEWEST_FOR_PERCENTILES, in_range, norm_sample
from lextui.pipeline.quantiles import size_quantiles
from lextui.pipeline.studies import Study
from lextui.pipeline.wordbank import Wordbank


def quantiles_by_sex(sample: list[Study], most_words: int) -> dict[str, Floats]:
    """For each sex, a table like `Form.sizes`; none unless both have enough children.

    A sex's curves are the whole sample's, read at quantiles shifted by that sex's mean normal score
    within a month. One shift is far steadier than curves from half of each month's children.
    """
    ages = np.concatenate([study.ages for study in sample])
    sizes = np.concatenate([says(study.answers).sum(axis=1) for study in sample])
    sexes = np.array([study.sexes.get(child, "") for study in sample for child in study.children])
    children = np.concatenate([study.children for study in sample])
    if any(len(set(children[sexes == sex])) < FEWEST_FOR_PERCENTILES for sex in SEXES):
        return {}
    by_month = pd.Series(sizes).groupby(np.floor(ages))
    scores = ndtri(((by_month.rank() - 0.5) / by_month.transform("size")).to_numpy())
    found = {}
    for sex in SEXES:
        shares = ndtr(ndtri(QUANTILES) + scores[sexes == sex].mean())
        found[sex] = size_quantiles(ages, sizes, most_words, shares)[1]
    return found


def sex_norms(wordbank: Wordbank, pack: Pack) -> dict[str, Floats]:
    """The tables of all the forms that have them, under names such as `WS.female`."""
    found: dict[str, Floats] = {}
    for name, form in pack.forms.items():
        if len(form.ages):
            sample = [in_range(wordbank, study) for study in norm_sample(wordbank, name)]
            tables = quantiles_by_sex(sample, len(form.words))
            found |= {f"{name}.{sex}": table for sex, table in tables.items()}
    return found
