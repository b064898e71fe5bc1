"""The Rasch model: a child of ability θ says a word of difficulty b with probability σ(θ − b)."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked, says

# Weak normal priors keep a child who says nothing, or a word that nobody says, finite.
PRECISION = 0.05
FEWEST_ANSWERS = 10
ABILITY_GRID = np.linspace(-12, 10, 111)
GRID_STEP = ABILITY_GRID[1] - ABILITY_GRID[0]


def sigmoid(logit: Floats) -> Floats:
    """σ(x) = 1 / (1 + e⁻ˣ), in a form that cannot overflow."""
    chance: Floats = 0.5 + 0.5 * np.tanh(0.5 * logit)
    return chance


@dataclass(frozen=True, eq=False)
class Rasch:
    """The difficulty b of each word, with a mean of 0; NaN for a word that is not rated."""

    difficulty: Floats

    @cached_property
    def rated(self) -> Bools:
        """The words that have a difficulty. No others count towards an ability."""
        return ~np.isnan(self.difficulty)

    @classmethod
    def fit(cls, answers: Ints, rounds: int = 15) -> "Rasch":
        """The likeliest difficulties: the abilities and one Newton step on b take turns."""
        rated = asked(answers).sum(axis=0) >= FEWEST_ANSWERS
        answers = answers[:, rated]
        was_asked = asked(answers)
        said = says(answers).sum(axis=0)
        model = cls(np.zeros(answers.shape[1], np.float32))
        for _ in range(rounds):
            chance = sigmoid(model.logits(answers)) * was_asked
            slope = chance.sum(axis=0) - said - PRECISION * model.difficulty
            curvature = (chance * (1 - chance)).sum(axis=0) + PRECISION
            difficulty = model.difficulty + (slope / curvature).clip(-1, 1)
            model = cls((difficulty - difficulty.mean()).astype(np.float32))
        of_all_words = np.full(len(rated), np.nan, np.float32)
        of_all_words[rated] = model.difficulty
        return cls(of_all_words)

    def ability(self, answers: Ints) -> Floats:
        """For each visit, the θ at which as many of the words asked are expected as were said.

        It depends on the count alone, and is comparable between forms of different lengths.
        """
        flat = answers.reshape(-1, answers.shape[-1])
        said = (says(flat) & self.rated).sum(axis=1, dtype=np.uint16)
        expected, form = self._expected_words(asked(flat))
        above = (expected[form] < said[:, None]).sum(axis=1, dtype=np.uint8)
        above = above.clip(1, len(ABILITY_GRID) - 1)
        low = expected[form, above - 1]
        high = expected[form, above]
        between = ((said - low) / (high - low)).clip(0, 1)
        ability: Floats = ABILITY_GRID[above - 1] + between * GRID_STEP
        return ability.reshape(answers.shape[:-1]).astype(np.float32)

    def _expected_words(self, was_asked: Bools) -> tuple[Floats, Ints]:
        """Curves of the words expected against θ, and which curve is each visit's.

        Visits on one form mostly follow each other, so they share a curve.
        """
        new_form = np.ones(len(was_asked), bool)
        new_form[1:] = (was_asked[1:] != was_asked[:-1]).any(axis=1)
        expected = was_asked[new_form].astype(np.float32) @ self._curves
        return expected + PRECISION * ABILITY_GRID, new_form.cumsum() - 1

    @cached_property
    def _curves(self) -> Floats:
        curves = sigmoid(ABILITY_GRID - self.difficulty[:, None])
        return np.nan_to_num(curves).astype(np.float32)

    def logits(self, answers: Ints) -> Floats:
        """The log odds that a child of each visit's vocabulary size says each word."""
        return self.ability(answers)[..., None] - self.difficulty
