"""The Rasch model: a child of ability θ says a word of difficulty b with probability σ(θ − b)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.answers import asked, says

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
        flat = answers.reshape(-1, answers.shape[-1])
        was_asked, said = asked(flat), says(flat).sum(axis=1, dtype=np.uint16)
        # Visits on one form mostly follow each other, and share one curve of expected words against θ.
        new_form = np.concatenate([[True], (was_asked[1:] != was_asked[:-1]).any(axis=1)])[
            : len(flat)
        ]
        expected, form = (
            was_asked[new_form].astype(np.float32) @ self._curves + PRECISION * ABILITY_GRID,
            new_form.cumsum() - 1,
        )
        above = (
            (expected[form] < said[:, None])
            .sum(axis=1, dtype=np.uint8)
            .clip(1, len(ABILITY_GRID) - 1)
        )
        low, high = expected[form, above - 1], expected[form, above]
        between = ((said - low) / (high - low)).clip(0, 1) * (ABILITY_GRID[1] - ABILITY_GRID[0])
        ability: Floats = (
            (ABILITY_GRID[above - 1] + between).reshape(answers.shape[:-1]).astype(np.float32)
        )
        return ability

    @cached_property
    def _curves(self) -> Floats:
        return sigmoid(ABILITY_GRID - self.difficulty[:, None]).astype(np.float32)

    def logits(self, answers: Ints) -> Floats:
        """The log odds that a child of each visit's vocabulary size says each word."""
        return self.ability(answers)[..., None] - self.difficulty
