"""The Rasch model: a child of ability θ says a word of difficulty b with probability σ(θ − b)."""

from dataclasses import dataclass

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.caseload import asked, says

# Weak normal priors keep a child who says nothing, or a word that nobody says, finite.
PRECISION = 0.05
ABILITY_GRID = np.linspace(-12, 10, 111)


def sigmoid(logit: Floats) -> Floats:
    chance: Floats = 0.5 + 0.5 * np.tanh(0.5 * logit)
    return chance


@dataclass(frozen=True, eq=False)
class Rasch:
    difficulty: Floats

    @classmethod
    def fit(cls, answers: Ints, rounds: int = 30) -> "Rasch":
        """Alternate between the abilities and one Newton step on the difficulties."""
        was_asked, said = asked(answers), says(answers).sum(axis=0)
        model = cls(np.zeros(answers.shape[1], np.float32))
        for _ in range(rounds):
            chance = sigmoid(model.logits(answers)) * was_asked
            slope = chance.sum(axis=0) - said - PRECISION * model.difficulty
            step = (slope / ((chance * (1 - chance)).sum(axis=0) + PRECISION)).clip(-1, 1)
            difficulty = model.difficulty + step
            model = cls((difficulty - difficulty.mean()).astype(np.float32))
        return model

    def ability(self, answers: Ints) -> Floats:
        """For each visit, the θ at which as many of the words asked are expected as were said.

        It depends on the count alone, and is comparable between forms of different lengths.
        """
        curves = sigmoid(ABILITY_GRID - self.difficulty[:, None]).astype(np.float32)
        surplus = asked(answers).astype(np.float32) @ curves + PRECISION * ABILITY_GRID
        surplus -= says(answers).sum(axis=-1, keepdims=True)
        above = (surplus < 0).sum(axis=-1, keepdims=True).clip(1, len(ABILITY_GRID) - 1)
        low, high = np.take_along_axis(surplus, above - 1, -1), np.take_along_axis(surplus, above, -1)
        between = (low / (low - high)).clip(0, 1) * (ABILITY_GRID[1] - ABILITY_GRID[0])
        ability: Floats = (ABILITY_GRID[above - 1] + between)[..., 0].astype(np.float32)
        return ability

    def logits(self, answers: Ints) -> Floats:
        """The log odds that a child of each visit's vocabulary size says each word."""
        return self.ability(answers)[..., None] - self.difficulty
