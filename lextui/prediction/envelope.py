"""The ages and abilities that a model learned from, and who lies outside them."""

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked
from lextui.prediction.manifest import Manifest

AGE_QUANTILES = (0.002, 0.998)
ABILITY_QUANTILES = (0.005, 0.995)
MONTHS_POOLED = 2
MONTHS_YOUNGER = 1
MONTHS_OLDER = 2
FEWEST_ASKED = 50
# On the log-odds scale of ability.
FAR = 0.5
# Past this quantile of difficulty, ability only counts the last few words of the form.
HARDEST_WORDS = 0.95


def envelope_of(age: Floats, ability: Floats) -> list[list[float]]:
    """Rows of age, lowest ability and highest: the range of 99% of the visits near that age."""
    youngest, oldest = (int(np.quantile(age, share)) for share in AGE_QUANTILES)
    rows = []
    for month in range(youngest, oldest + 1):
        near = ability[np.abs(age - month) <= MONTHS_POOLED].astype(float)
        if len(near):
            rows.append([month, *np.quantile(near, ABILITY_QUANTILES).round(2).tolist()])
    return rows


def doubts(manifest: Manifest, age: Floats, answers: Ints) -> dict[str, Bools]:
    """Each way to be far from what the model learned from, gravest first, and the visits so."""
    ages, lowest, highest = np.array(manifest.envelope).T
    # A few infants' forms have wrong ages. No age's ceiling can be above a later one's.
    highest = np.minimum.accumulate(highest[::-1])[::-1]
    ability = manifest.rasch.ability(answers)
    capped = np.minimum(ability, np.nanquantile(manifest.rasch.difficulty, HARDEST_WORDS))
    unseen_age = (age < ages[0] - MONTHS_YOUNGER) | (age > ages[-1] + MONTHS_OLDER)
    few_asked = asked(answers).sum(axis=1) < FEWEST_ASKED
    far_larger = capped > np.interp(age, ages, highest) + FAR
    far_smaller = ability < np.interp(age, ages, lowest) - FAR
    span = f"{ages[0]:.0f}–{ages[-1]:.0f}"
    return {
        f"the age is outside the {span} months that the model learned from": unseen_age,
        f"fewer than {FEWEST_ASKED} words were asked": few_asked,
        "the vocabulary is far larger than the model has seen at this age": far_larger,
        "the vocabulary is far smaller than the model has seen at this age": far_smaller,
    }
