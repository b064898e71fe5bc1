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
from lextui.training.multiplex import carry_over, fit_multiplex
from lextui.training.plan import Plan
from lextui.training.temporal_training import case_logits
from lextui.training.training_set import TrainingSet

PLAN = Plan("Wordbank")
FEWEST_CASES = 140
FOLDS = 5


def predictions(fitted, held_out):
    """Without the calibration step, which would take five more fits each time."""
    visits = held_out.cohort
    now = held_out.now
    children = fitted.children
    return {
        "multiplex": sigmoid(case_logits(fitted.networks[0], children.rasch, held_out)),
        "norms": children.norms.predict(visits.answers[now], visits.age[now], held_out.months),
    }


def rows(title, fitted, held_out):
    for name, probability in predictions(fitted, held_out).items():
        scores = tally(probability, held_out.candidates, held_out.said).scores()
        yield title, len(held_out), name, *scores.values()


def studies(english, _sources):
    """Leave one study out."""
    visits = english.seen
    found = []
    study = np.array([name.split(":")[0] for name in visits.names])[visits.child]
    for name in np.unique(study).tolist():
        held_out = cases(visits.visits(study == name))
        if len(held_out) >= FEWEST_CASES:
            fitted = fit_multiplex(TrainingSet(visits.visits(study != name)), PLAN)
            found += rows(name, fitted, held_out)
    show("table", ("left out", "cases", "model", *MEASURES), found)


def graphs(english, _sources):
    """With and without the fixed layers, on the validation children, for two seeds."""
    found = []
    for seed in (0, 1):
        for title, fixed in (("with", True), ("without", False)):
            plan = replace(PLAN, seed=seed, fixed_layers=fixed)
            fitted = fit_multiplex(TrainingSet(english.train), plan)
            found += rows(f"{title}, seed {seed}", fitted, cases(english.validation))
    show("table", ("fixed layers", "cases", "model", *MEASURES), found)


def dutch(english, sources):
    """Every Dutch repeat visit, by five-fold cross-validation over children.

    The baseline is fitted on Dutch visits.
    """
    origin = fit_multiplex(TrainingSet(english.seen), PLAN, portable=True)
    visits = read_wordbank(sources, load_recipe("nl")).cohort().merged()
    every = cases(visits)
    fold = folds(visits, FOLDS)
    predicted = {name: np.zeros(every.said.shape) for name in ("multiplex", "norms")}
    for number in range(FOLDS):
        fitted = carry_over(origin, TrainingSet(visits.visits(fold != number)), PLAN)
        held_out = fold[every.now] == number
        for name, probability in predictions(fitted, every[held_out]).items():
            predicted[name][held_out] = probability
    show("table", COLUMNS, [row for row in benchmark(every, predicted, {}) if row[0] == "all"])


if __name__ == "__main__":
    sources = Path(sys.argv[1])
    english = split(read_wordbank(sources, load_recipe("en")).cohort())
    for name in sys.argv[2:] or ["studies", "graphs", "dutch"]:
        globals()[name](english, sources)
        print(flush=True)
