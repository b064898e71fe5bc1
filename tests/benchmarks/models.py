"""How the default model does on other labs, without its graphs, and in Dutch.

No test child is used in English.

python -m tests.benchmarks.models SOURCES [studies] [graphs] [dutch]
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

from lextui.cli.tables import show
from lextui.pipeline.recipe import load_recipe
from lextui.pipeline.wordbank import read_wordbank
from lextui.prediction.cases import cases, folds, split
from lextui.prediction.evaluation import COLUMNS, benchmark
from lextui.prediction.rasch import sigmoid
from lextui.prediction.scores import MEASURES, tally
from lextui.training.growth import case_logits
from lextui.training.train import Plan, TrainingSet, carry_over, fit_multiplex

PLAN = Plan("Wordbank")
FEWEST_CASES = 140


def predictions(fitted, held_out):
    """Without the calibration step, which would take five more fits each time."""
    visits, now = held_out.cohort, held_out.now
    return {
        "multiplex": sigmoid(case_logits(fitted.networks[0], fitted.cohort.rasch, held_out)),
        "norms": fitted.cohort.norms.predict(visits.answers[now], visits.age[now], held_out.months),
    }


def rows(title, fitted, held_out):
    for name, probability in predictions(fitted, held_out).items():
        yield (
            title,
            len(held_out),
            name,
            *tally(probability, held_out.candidates, held_out.said).scores().values(),
        )


def studies(english, _sources):
    """Leave one study out."""
    visits, found = english.seen, []
    study = np.array([name.split(":")[0] for name in visits.names])[visits.child]
    for name in np.unique(study).tolist():
        held_out = cases(visits.visits(study == name))
        if len(held_out) >= FEWEST_CASES:
            found += rows(
                name, fit_multiplex(TrainingSet(visits.visits(study != name)), PLAN), held_out
            )
    show("table", ("left out", "cases", "model", *MEASURES), found)


def graphs(english, _sources):
    """With and without the fixed layers, on the validation children, for two seeds."""
    found = []
    for seed in (0, 1):
        for fixed in (True, False):
            fitted = fit_multiplex(
                TrainingSet(english.train), replace(PLAN, seed=seed, fixed_layers=fixed)
            )
            found += rows(
                f"{'with' if fixed else 'without'}, seed {seed}", fitted, cases(english.validation)
            )
    show("table", ("fixed layers", "cases", "model", *MEASURES), found)


def dutch(english, sources):
    """Every Dutch repeat visit, by five-fold cross-validation over children.

    The baseline is fitted on Dutch visits.
    """
    origin = fit_multiplex(TrainingSet(english.seen), PLAN, portable=True)
    visits = read_wordbank(sources, load_recipe("nl")).cohort().merged()
    every, fold = cases(visits), folds(visits, 5)
    predicted = {name: np.zeros(every.said.shape) for name in ("multiplex", "norms")}
    for number in range(5):
        fitted, held_out = (
            carry_over(origin, TrainingSet(visits.visits(fold != number)), PLAN),
            fold[every.now] == number,
        )
        for name, probability in predictions(fitted, every[held_out]).items():
            predicted[name][held_out] = probability
    show("table", COLUMNS, [row for row in benchmark(every, predicted, {}) if row[0] == "all"])


if __name__ == "__main__":
    sources = Path(sys.argv[1])
    english = split(read_wordbank(sources, load_recipe("en")).cohort())
    for name in sys.argv[2:] or ["studies", "graphs", "dutch"]:
        globals()[name](english, sources)
        print(flush=True)
