"""The next-visit benchmark: a model beside the norms baseline, with intervals over children."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.assessment.assessing import Assessment, assess
from lextui.children.answers import says
from lextui.prediction.cases import Cases
from lextui.prediction.models import Model
from lextui.prediction.scores import DIGITS, MEASURES, RANKING_MEASURES, tally

RESAMPLES = 1000
MIDDLE_95 = (0.025, 0.975)
LATE_TALKER_AGE = 18
LATE_TALKER_PERCENTILE = 10
COLUMNS = ("group", "cases", "model", "measure", "score", "low", "high")


def predictions(model: Model, cases: Cases) -> dict[str, Floats]:
    """The model's probabilities, and those of the baseline that was fitted on the same children."""
    visits = cases.cohort
    now = cases.now
    return {
        model.name: model.predict(model.prepared(visits), now, cases.months),
        "norms": model.manifest.norms.predict(visits.answers[now], visits.age[now], cases.months),
    }


def late_talkers(cases: Cases) -> Bools:
    """The cases that begin with a whole form at or below the 10th percentile, from 18 months."""

    def is_late(visit: Assessment) -> bool:
        if visit.percentile is None or visit.percentile.form != visit.form:
            return False
        return visit.age >= LATE_TALKER_AGE and visit.percentile.value <= LATE_TALKER_PERCENTILE

    assessed = assess(cases.cohort)
    return np.array([is_late(assessed[row]) for row in cases.now.tolist()], bool)


def groups(cases: Cases) -> dict[str, Bools]:
    """The groups that are scored apart, and which cases are in each."""
    months = cases.months
    visits = cases.visits
    size = says(cases.cohort.answers[cases.now]).sum(axis=1)
    return {
        "all": np.ones(len(cases), bool),
        "under 2 months ahead": months < 2,
        "2 to 5 months ahead": (months >= 2) & (months < 5),
        "5 to 9 months ahead": (months >= 5) & (months < 9),
        "9 or more months ahead": months >= 9,
        "under 10 words": size < 10,
        "10 to 49 words": (size >= 10) & (size < 50),
        "50 to 199 words": (size >= 50) & (size < 200),
        "200 or more words": size >= 200,
        "late talkers": late_talkers(cases),
        "1 visit": visits == 1,
        "2 visits": visits == 2,
        "3 or more visits": visits >= 3,
    }


def _bootstrap_weights(child: Ints, members: Bools, seed: int) -> Floats:
    """Weights on the cases: first the group as it is, then each resample of its children."""
    children, owner = np.unique(child[members], return_inverse=True)
    evenly = np.full(len(children), 1 / len(children))
    drawn = np.random.default_rng(seed).multinomial(len(children), evenly, RESAMPLES)
    weights = np.zeros((1 + RESAMPLES, len(members)))
    weights[0, members] = 1
    weights[1:, members] = drawn[:, owner]
    return weights


def _intervals(values: Floats, wanted: tuple[str, ...]) -> Iterator[tuple[Any, ...]]:
    """Measure, score, low and high, for each wanted measure that is defined."""
    for measure, (score, *resampled) in zip(MEASURES, values, strict=True):
        if measure in wanted and not np.isnan(score):
            low, high = np.nanquantile(resampled, MIDDLE_95)
            yield measure, *np.round([score, low, high], DIGITS).tolist()


def benchmark(
    cases: Cases, predicted: dict[str, Floats], ranked: dict[str, Floats], seed: int = 0
) -> Iterator[tuple[Any, ...]]:
    """Rows under `COLUMNS`, with 95% bootstrap intervals.

    `gain` is the first model less the norms, paired. The `ranked` baselines give an order of
    words and no probabilities, so they get AUC and precision alone.
    """
    candidates = cases.candidates
    said = cases.said
    models = predicted | ranked
    tallies = {name: tally(scores, candidates, said) for name, scores in models.items()}
    first_model = next(iter(models))
    for group, members in groups(cases).items():
        if not members.any():
            continue
        weights = _bootstrap_weights(cases.cohort.child[cases.now], members, seed)
        scores = {name: counted.measures(weights) for name, counted in tallies.items()}
        scores["gain"] = scores[first_model] - scores["norms"]
        for name, values in scores.items():
            wanted = RANKING_MEASURES if name in ranked else MEASURES
            for interval in _intervals(values, wanted):
                yield group, int(members.sum()), name, *interval
