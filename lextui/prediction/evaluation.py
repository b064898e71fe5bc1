"""The next-visit benchmark: a model beside the norms baseline, with intervals over children."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from lextui.arrays import Bools, Floats
from lextui.assessment.percentile import sizes
from lextui.children.answers import says
from lextui.prediction.cases import Cases
from lextui.prediction.models import Model
from lextui.prediction.scores import MEASURES, tally

RESAMPLES = 1000
COLUMNS = ("group", "cases", "model", "measure", "score", "low", "high")


def predictions(model: Model, cases: Cases) -> dict[str, Floats]:
    """The model's probabilities, and those of the baseline that was fitted on the same children."""
    visits, now = cases.cohort, cases.now
    return {
        model.name: model.predict(model.prepared(visits), now, cases.months),
        "norms": model.card.norms.predict(visits.answers[now], visits.age[now], cases.months),
    }


def groups(cases: Cases) -> dict[str, Bools]:
    months, visits = cases.months, cases.visits
    size = says(cases.cohort.answers[cases.now]).sum(axis=1)
    late = [
        one.age >= 18 and one.quantile is not None and one.quantile <= 0.1
        for one in sizes(cases.cohort, cases.now)
    ]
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
        "late talkers": np.array(late, bool),
        "1 visit": visits == 1,
        "2 visits": visits == 2,
        "3 or more visits": visits >= 3,
    }


def benchmark(
    cases: Cases, predicted: dict[str, Floats], ranked: dict[str, Floats], seed: int = 0
) -> Iterator[tuple[Any, ...]]:
    """Rows under `COLUMNS`, with 95% bootstrap intervals. `gain` is the first model less the norms, paired.

    The `ranked` baselines give an order of words and no probabilities, so they get AUC and precision alone.
    """
    candidates, said = cases.candidates, cases.said
    tallies = {
        name: tally(probability, candidates, said)
        for name, probability in (predicted | ranked).items()
    }
    for group, members in groups(cases).items():
        if not members.any():
            continue
        children, child = np.unique(cases.cohort.child[cases.now][members], return_inverse=True)
        drawn = np.random.default_rng(seed).multinomial(
            len(children), np.full(len(children), 1 / len(children)), RESAMPLES
        )
        weights = np.zeros((1 + RESAMPLES, len(cases)))
        weights[0, members], weights[1:, members] = 1, drawn[:, child]
        scores = {name: counted.measures(weights) for name, counted in tallies.items()}
        scores["gain"] = next(iter(scores.values())) - scores["norms"]
        for name, values in scores.items():
            for measure, (score, *resampled) in zip(MEASURES, values, strict=True):
                if not np.isnan(score) and (name not in ranked or measure in MEASURES[:2]):
                    bounds = np.nanquantile(resampled, [0.025, 0.975])
                    yield (
                        group,
                        int(members.sum()),
                        name,
                        measure,
                        *np.round([score, *bounds], 4).tolist(),
                    )
