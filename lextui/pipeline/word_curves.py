"""Fit a language's word curves, and calibrate the range of a size. No test child takes part."""

from dataclasses import replace
from itertools import product

import numpy as np
from scipy.optimize import isotonic_regression

from lextui.arrays import Bools, Floats, Ints
from lextui.assessment.curves import ABILITIES, TERMS, Curves
from lextui.assessment.questions import replay
from lextui.assessment.size import Evidence, estimate_sizes
from lextui.children.answers import asked, says
from lextui.children.cohort import Cohort
from lextui.children.forms import LEAST_COVERED
from lextui.lexicon.pack import Pack
from lextui.pipeline.quantiles import FEWEST_CHILDREN, local_line
from lextui.pipeline.wordbank import Wordbank
from lextui.prediction.cases import folds, split
from lextui.prediction.rasch import Rasch, sigmoid

ROUNDS = 40
# A full Newton step can overshoot for a word that next to nobody says.
LONGEST_STEP = 0.3
# How firmly a curve's intercept, slope and bend are held to those of the Rasch model.
HOLD = np.diag([0.1, 20.0, 40.0])
DECIMALS = 3
# A shorter form tells too little of a child's ability to teach the curves.
FEWEST_ASKED = 80
COVERAGE = 0.8
CALIBRATION_FOLDS = 3
MOST_REPLAYED = 500
INTERVIEWS = (10, 25, 50)
WIDENINGS = np.arange(1, 2.05, 0.1)
DEPARTURES = np.arange(0.1, 0.62, 0.05)


def _word_weights(answers: Ints, ability: Floats, difficulty: Floats) -> Floats:
    """A logistic regression for each word, on the counts at each point of the grid."""
    at_point = np.abs(ability[:, None] - ABILITIES).argmin(axis=1)[:, None] == range(len(ABILITIES))
    times_asked = asked(answers).T @ at_point.astype(np.float32)
    times_said = says(answers).T @ at_point.astype(np.float32)
    rasch = np.outer(-np.nan_to_num(difficulty), [1, 0, 0]) + np.array([0, 1, 0])
    weights = rasch.copy()
    for _ in range(ROUNDS):
        chance = sigmoid(weights @ TERMS)
        slope = (times_said - times_asked * chance) @ TERMS.T - (weights - rasch) @ HOLD
        curvature = (times_asked * chance * (1 - chance))[:, None] * TERMS @ TERMS.T + HOLD
        step = np.linalg.solve(curvature, slope[..., None])[..., 0]
        weights += step / np.maximum(np.abs(step).max(axis=1, keepdims=True) / LONGEST_STEP, 1)
    return np.array(weights.round(DECIMALS), np.float32)


def _by_age(age: Floats, ability: Floats) -> tuple[Floats, Floats]:
    """The months that the sample spans, and the mean ability in each, made to rise."""
    months, month_of, children = np.unique(age.round(), return_inverse=True, return_counts=True)
    means = np.bincount(month_of, ability) / children
    enough = children >= min(FEWEST_CHILDREN, np.median(children))
    months = months[enough]
    if len(months) == 1:
        return months, means[enough]
    smooth = [local_line(months - month, means[enough], children[enough]) for month in months]
    rising = isotonic_regression(np.array(smooth), weights=children[enough]).x
    return months, rising.round(DECIMALS)


def _fit(visits: Cohort, atypical: set[str]) -> Curves:
    visits = visits.visits(asked(visits.answers).sum(axis=1) >= FEWEST_ASKED)
    rasch = Rasch.fit(visits.answers)
    ability = rasch.ability(visits.answers)
    typical = np.array([name not in atypical for name in visits.names])[visits.child]
    if not typical.any():
        typical = ~typical
    ages, usual = _by_age(visits.age[typical], ability[typical])
    spread = np.std(ability - np.interp(visits.age, ages, usual)).round(DECIMALS)
    weights = _word_weights(visits.answers, ability, rasch.difficulty)
    return Curves(weights, rasch.rated, ages, usual, np.array(spread), np.array([1.0, 0.0]))


def whole_main_forms(visits: Cohort, pack: Pack, curves: Curves) -> Cohort:
    """The visits at which the main form was done, as far as any study has its words."""
    covered = asked(visits.answers[:, np.flatnonzero(curves.rated[: pack.main_count])])
    return visits.visits(covered.mean(axis=1) >= LEAST_COVERED)


def _calibrated(visits: Cohort, pack: Pack, atypical: set[str]) -> Floats:
    """The slack under which the ranges of new children's interviews hold as often as they say."""
    main = np.arange(pack.main_count)
    slacks = np.array(list(product(WIDENINGS, DEPARTURES)))
    held: dict[int, list[Bools]] = {}
    fold_of = folds(visits, CALIBRATION_FOLDS)
    for fold in range(CALIBRATION_FOLDS):
        curves = _fit(visits.visits(fold_of != fold), atypical)
        whole = whole_main_forms(visits.visits(fold_of == fold), pack, curves)
        sample = np.arange(len(whole.age))[:: len(whole.age) // MOST_REPLAYED + 1]
        whole = whole.visits(sample)
        truth = estimate_sizes(curves, whole.answers, whole.age, main).size
        for questions in INTERVIEWS:
            answers = replay(curves, pack, whole.answers, whole.age, questions)
            ranges = map(Evidence(curves, answers, whole.age, main).sizes, slacks)
            holds = np.array([(low <= truth) & (truth <= high) for _, low, high in ranges])
            held.setdefault(questions, []).append(holds)
    misses = [(np.hstack(parts).mean(axis=1) - COVERAGE) ** 2 for parts in held.values()]
    best: Floats = slacks[np.sum(misses, axis=0).argmin()].round(DECIMALS)
    return best


def fit_curves(wordbank: Wordbank, pack: Pack) -> Curves:
    """From all the language's forms but the test children's."""
    visits = split(wordbank.cohort()).seen
    odd = [study for study in wordbank.studies if study.correction.atypical]
    atypical = {child for study in odd for child in study.children}
    return replace(_fit(visits, atypical), slack=_calibrated(visits, pack, atypical))
