"""The norms baseline: a prediction from a word's difficulty and a child's size and age alone."""

from dataclasses import dataclass

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.prediction.cases import Cases
from lextui.prediction.rasch import Rasch, sigmoid

MOST_ROUNDS = 12
SETTLED = 1e-4


def logistic_regression(
    features: Floats, outcome: Floats, offset: Floats | float = 0, ridge: float = 1
) -> Floats:
    """The weights w of P(outcome) = σ(offset + features · w), by Newton's method.

    The ridge holds them toward 0, and keeps it solvable when a feature is constant.
    """
    weights = np.zeros(features.shape[1])
    hold = ridge * np.eye(len(weights))
    for _ in range(MOST_ROUNDS):
        chance = sigmoid(offset + features @ weights)
        curvature = (features.T * (chance * (1 - chance))) @ features + hold
        step = np.linalg.solve(curvature, features.T @ (outcome - chance) - ridge * weights)
        weights += step
        if np.abs(step).max() < SETTLED:
            break
    return weights


def _child_features(rasch: Rasch, answers: Ints, age: Floats, months: Floats) -> Floats:
    """One row a visit. Scaled to about 1, so that the ridge holds all the weights alike."""
    ability = rasch.ability(answers) / 4
    age = (age - 20) / 10
    constant = np.ones_like(age)
    gap = np.log(months)
    columns = [constant, ability, ability**2, age, age**2, gap, months / 6, ability * age]
    return np.stack(columns, axis=1)


@dataclass(frozen=True, eq=False)
class Norms:
    """A logistic regression on the word's difficulty, the child's ability and age, and the gap."""

    rasch: Rasch
    weights: Floats
    """That of the word's difficulty, then those of the child's features."""

    @classmethod
    def fit(cls, rasch: Rasch, cases: Cases) -> "Norms":
        """The baseline that best fits the candidate words of these cases."""
        visits = cases.cohort
        now = cases.now
        child = _child_features(rasch, visits.answers[now], visits.age[now], cases.months)
        case, word = np.nonzero(cases.candidates & rasch.rated)
        features = np.column_stack([rasch.difficulty[word], child[case]])
        said = cases.said[case, word].astype(float)
        return cls(rasch, logistic_regression(features, said))

    def predict(self, answers: Ints, age: Floats, months: Floats) -> Floats:
        """For each visit and word not said yet, the probability that it is said `months` later."""
        child = _child_features(self.rasch, answers, age, months) @ self.weights[1:]
        return sigmoid(child[:, None] + self.weights[0] * self.rasch.difficulty)
