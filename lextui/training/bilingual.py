"""Whether a concept that a child says in one language is learned sooner in her other."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from lextui.arrays import Bools, Floats, Ints
from lextui.children.cohort import Cohort
from lextui.prediction.baseline import logistic_regression
from lextui.prediction.other_language import contrast, said_elsewhere, with_other_language
from lextui.prediction.scores import tally
from lextui.training.checking import pooled_scores
from lextui.training.folds import Part

# Standard errors, for a 95% interval.
MARGIN = 1.96
DECIMALS = 3


class _Case(NamedTuple):
    child: str
    probability: Floats
    """NaN for the words that are not candidates."""
    elsewhere: Ints
    said: Bools

    @property
    def study(self) -> str:
        return self.child.partition(":")[0]


def _bilingual_cases(part: Part, logit: Floats, cohorts: Sequence[Cohort]) -> Iterator[_Case]:
    pairs = part.cases
    elsewhere = said_elsewhere(pairs.cohort, pairs.now, cohorts)
    probability = np.where(pairs.candidates, special.expit(logit.astype(float)), np.nan)
    said = pairs.said
    for case in np.flatnonzero(elsewhere.any(axis=1)):
        child = pairs.cohort.names[pairs.cohort.child[pairs.now[case]]]
        yield _Case(child, probability[case], elsewhere[case], said[case])


def _weight(cases: Sequence[_Case]) -> tuple[float, float]:
    """The gain in log odds, beyond the model's own, and its standard error over children."""
    probability = np.concatenate([case.probability for case in cases])
    counted = ~np.isnan(probability)
    evidence = np.concatenate([contrast(one.elsewhere, one.probability) for one in cases])[counted]
    said = np.concatenate([case.said for case in cases])[counted].astype(float)
    offset = special.logit(probability[counted])
    [weight] = logistic_regression(evidence[:, None], said, offset)

    # The sandwich estimate: a child's words are not independent, so her slopes are summed first.
    child = np.repeat([case.child for case in cases], [len(case.said) for case in cases])[counted]
    chance = special.expit(offset + weight * evidence)
    slopes = pd.Series(evidence * (said - chance)).groupby(child).sum()
    curvature = np.sum(evidence**2 * chance * (1 - chance))
    error = np.sqrt(np.sum(slopes**2)) / curvature
    return round(float(weight), DECIMALS), round(float(error), DECIMALS)


def _scores(cases: Sequence[_Case], weights: Mapping[str, float]) -> dict[str, float]:
    tallies = []
    for case in cases:
        shifted = with_other_language(case.probability, case.elsewhere, weights[case.study])[None]
        tallies.append(tally(shifted, ~np.isnan(shifted), case.said[None]))
    return pooled_scores(tallies)


def other_language_effect(
    parts: Sequence[Part], logits: Sequence[Floats], cohorts: Sequence[Cohort]
) -> dict[str, Any]:
    """The `weight` to use, which is 0 unless its interval lies above 0, and the evidence.

    For the scores with it and without, each study gets the other studies' weight.
    """
    pairs = zip(parts, logits, strict=True)
    cases = [case for part, logit in pairs for case in _bilingual_cases(part, logit, cohorts)]
    studies = sorted({case.study for case in cases})
    if len(studies) < 2:
        return {"weight": 0}
    weight, error = _weight(cases)
    in_each = {study: _weight([one for one in cases if one.study == study]) for study in studies}
    of_the_rest = {
        study: _weight([one for one in cases if one.study != study])[0] for study in studies
    }
    return {
        "weight": weight if weight > MARGIN * error else 0,
        "estimate_and_error": {"all": (weight, error), **in_each},
        "cases": len(cases),
        "children": len({case.child for case in cases}),
        "with": _scores(cases, of_the_rest),
        "without": _scores(cases, dict.fromkeys(studies, 0)),
    }
