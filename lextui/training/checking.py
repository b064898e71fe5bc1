"""Scores on children whom no part of the model has seen, beside the norms baseline."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lextui.arrays import Floats
from lextui.prediction.manifest import DEFAULT
from lextui.prediction.rasch import sigmoid
from lextui.prediction.scores import DIGITS, MEASURES, Tally, tally
from lextui.training.adapting import calibrated, fit_calibration
from lextui.training.folds import LanguageFolds, Part

Scores = dict[str, Any]


def pooled_scores(tallies: Sequence[Tally]) -> dict[str, float]:
    """The measures over all these cases."""
    sums = np.concatenate([one.sums for one in tallies])
    return Tally(sums, np.concatenate([one.calibration for one in tallies])).scores()


def compared(parts: Sequence[Part], logits: Sequence[Floats]) -> Scores:
    """The number of cases, and the scores of these log odds and of the baseline."""
    model = []
    norms = []
    for part, logit in zip(parts, logits, strict=True):
        model.append(tally(sigmoid(logit), part.cases.candidates, part.cases.said))
        norms.append(tally(part.norms, part.cases.candidates, part.cases.said))
    ranked = sum(one.ranked for one in model)
    total = sum(len(part.cases) for part in parts)
    scores = {DEFAULT: pooled_scores(model), "norms": pooled_scores(norms)}
    return {"cases": total, "ranked": ranked, **scores}


def mean_of(all_scores: Sequence[Scores]) -> Scores:
    """Each language counts alike."""

    def means(name: str) -> dict[str, float]:
        table = [[scores[name][measure] for measure in MEASURES] for scores in all_scores]
        return dict(zip(MEASURES, np.mean(table, axis=0).round(DIGITS).tolist(), strict=True))

    return {"languages": len(all_scores), DEFAULT: means(DEFAULT), "norms": means("norms")}


def each_calibrated_on_the_rest(language: LanguageFolds, logits: Sequence[Floats]) -> list[Floats]:
    """The log odds of each of `language.parts`, after a line from the folds that are not it."""
    found = []
    for part, logit in zip(language.parts, logits, strict=True):
        rest = [place for place, fold in enumerate(language.folds) if fold is not part]
        line = fit_calibration([language.folds[one] for one in rest], [logits[one] for one in rest])
        found.append(calibrated(part, logit, line))
    return found
