"""A word's score γ as the sum of its parts, in points out of 100."""

from typing import NamedTuple

import numpy as np

from lextui.simulation.growth import Run
from lextui.simulation.rule import StepScores
from lextui.simulation.settings import SHORTEST_PATH, SPREADING

POINTS = 100


class Part(NamedTuple):
    """One term of γ = (1 − w)[(1 − μ) α + μ δ] + w ε."""

    score: str
    """Its name in `StepScores`."""
    weight: float
    value: float
    points: int


def structure_name(model: str) -> str:
    """What α is under a model, in a word."""
    return {SPREADING: "activation", SHORTEST_PATH: "closeness"}.get(model, "linkage")


def weights(run: Run) -> dict[str, float]:
    """The weight of each score that has any. They add up to 1."""
    given = run.settings.choosing.input
    mu = run.settings.mu if len(run.network.categories) > 1 else 0
    every = {"alpha": (1 - given) * (1 - mu), "delta": (1 - given) * mu, "epsilon": given}
    return {score: weight for score, weight in every.items() if weight}


def parts(run: Run, choice: StepScores, word: int) -> list[Part]:
    """The parts of a waiting word's score, rounded so that they add up to its rounded total."""
    weighted = weights(run)
    values = [float(getattr(choice, score)[word]) for score in weighted]
    exact = POINTS * np.array(values) * list(weighted.values())
    points = exact.astype(int)
    missing = round(POINTS * float(choice.gamma[word])) - points.sum()
    points[np.argsort(points - exact, kind="stable")[:missing]] += 1
    return list(map(Part, weighted, weighted.values(), values, points.tolist()))
