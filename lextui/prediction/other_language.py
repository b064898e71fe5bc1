"""What a bilingual child's other language says of each word in this one."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.assessment.bilingual import MOST_MONTHS_APART
from lextui.children.answers import asked, says
from lextui.children.cohort import Cohort
from lextui.lexicon.languages import without_dialect
from lextui.lexicon.pack import load_pack
from lextui.prediction.cases import GAP_DECIMALS

# Two languages' forms of one visit merge by the larger value.
UNKNOWN, NOT_SAID_THERE, SAID_THERE = range(3)
# Keeps the mean defined for a child of whom no other form says anything.
LEAST_WEIGHT = 1e-9


@cache
def _same_concept(language: str, other: str) -> Floats:
    """Entry (u, v) is 1 if the other language's word u has the concept of this one's word v."""
    own = np.array([word.concept for word in load_pack(language).words])
    theirs = np.array([word.concept for word in load_pack(other).words])
    return np.array((theirs[:, None] == own) & (own != ""), np.float32)


def _visits_beside(visits: Cohort, rows: Ints, other: Cohort) -> tuple[list[int], list[int]]:
    """The places in `rows` whose child has a form in `other` at about that age, and those forms."""
    numbers = {name: number for number, name in enumerate(other.names)}
    places = []
    forms = []
    for place, row in enumerate(rows.tolist()):
        child = numbers.get(visits.names[visits.child[row]])
        if child is None:
            continue
        hers = np.arange(other.first[child], other.last[child] + 1)
        apart = np.abs(other.age[hers] - visits.age[row]).round(GAP_DECIMALS)
        if apart.min() <= MOST_MONTHS_APART:
            places.append(place)
            forms.append(int(hers[apart.argmin()]))
    return places, forms


def said_elsewhere(visits: Cohort, rows: Ints, others: Iterable[Cohort]) -> Ints:
    """For each of these visits and each word, what her other languages' forms say of its concept.

    A child is the same in two cohorts if her name is. Another dialect is no other language.
    """
    found = np.full((len(rows), visits.answers.shape[1]), UNKNOWN, np.int8)
    for other in others:
        if without_dialect(other.language) == without_dialect(visits.language):
            continue
        places, forms = _visits_beside(visits, rows, other)
        if places:
            same = _same_concept(visits.language, other.language)
            was_asked = asked(other.answers[forms]) @ same > 0
            was_said = says(other.answers[forms]) @ same > 0
            theirs = np.select([was_said, was_asked], [SAID_THERE, NOT_SAID_THERE], UNKNOWN)
            found[places] = np.maximum(found[places], theirs)
    return found


def contrast(elsewhere: Ints, probability: Floats) -> Floats:
    """1 for a concept that she says there and 0 for one that she does not, less her mean of that.

    The mean weighs each word by p(1 − p), so that adding this to the log odds reorders her words
    and leaves the number expected as it was. A word whose probability is NaN does not count.
    """
    is_known = elsewhere != UNKNOWN
    is_said = elsewhere == SAID_THERE
    weight = np.nan_to_num(probability * (1 - probability)) * is_known
    total = weight.sum(axis=-1, keepdims=True) + LEAST_WEIGHT
    mean = (weight * is_said).sum(axis=-1, keepdims=True) / total
    centred: Floats = (is_said - mean) * is_known
    return centred


def with_other_language(probability: Floats, elsewhere: Ints, weight: float) -> Floats:
    """The probabilities once their log odds have gained `weight` times the `contrast`."""
    factor = np.exp(weight * contrast(elsewhere, probability))
    shifted: Floats = probability * factor / (1 - probability + probability * factor)
    return shifted.astype(probability.dtype)
