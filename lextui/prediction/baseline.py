"""The norms baseline: what can be predicted from a word's difficulty and a child's size and age alone."""

from dataclasses import dataclass

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.prediction.cases import Cases
from lextui.prediction.rasch import Rasch, sigmoid


def logistic_regression(features: Floats, outcome: Floats, rounds: int = 12) -> Floats:
    """Newton's method, with just enough ridge to be solvable when a feature is constant."""
    weights = np.zeros(features.shape[1])
    for _ in range(rounds):
        chance = sigmoid(features @ weights)
        curvature = (features.T * (chance * (1 - chance))) @ features + np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (outcome - chance) - weights)
    return weights


@dataclass(frozen=True, eq=False)
class Norms:
    rasch: Rasch
    weights: Floats

    @staticmethod
    def _child(rasch: Rasch, answers: Ints, age: Floats, months: Floats) -> Floats:
        ability, age, gap = rasch.ability(answers) / 4, (age - 20) / 10, np.log(months)
        return np.stack(
            [np.ones_like(age), ability, ability**2, age, age**2, gap, months / 6, ability * age],
            axis=1,
        )

    @classmethod
    def fit(cls, rasch: Rasch, cases: Cases) -> "Norms":
        visits = cases.cohort
        child = cls._child(rasch, visits.answers[cases.now], visits.age[cases.now], cases.months)
        case, word = np.nonzero(cases.candidates)
        features = np.column_stack([rasch.difficulty[word], child[case]])
        return cls(rasch, logistic_regression(features, cases.said[case, word].astype(float)))

    def predict(self, answers: Ints, age: Floats, months: Floats) -> Floats:
        """For each visit and word, the probability that it is said `months` later, if it is not said yet."""
        child = self._child(self.rasch, answers, age, months) @ self.weights[1:]
        return sigmoid(child[:, None] + self.weights[0] * self.rasch.difficulty)
