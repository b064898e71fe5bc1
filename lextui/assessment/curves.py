"""A language's word curves: the chance of saying each word at each ability, and ability by age."""

from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked, says
from lextui.lexicon.folders import PACKS

FILE = "curves.npz"
# Ability is the Rasch model's, in log odds: 0 is about half of the form.
ABILITIES = np.linspace(-11, 9, 161)
# A curve is a line in these, so that it may bend once and has straight ends.
TERMS = np.array([np.ones_like(ABILITIES), ABILITIES, np.hypot(ABILITIES + 1, 2)])
# The prior on ability is Student's t, so that a late talker is not pulled far toward the usual.
PRIOR_FREEDOM = 4
# No answer is certain: a parent may slip.
LEAST_CHANCE = 1e-5


@dataclass(frozen=True, eq=False)
class Curves:
    """All that it takes to estimate a vocabulary from some of its words."""

    weights: Floats
    """For each word, the weights of `TERMS` in its log odds."""
    rated: Bools
    """The words that enough children were asked."""
    ages: Floats
    usual: Floats
    """The mean ability at each of `ages`."""
    spread: Floats
    """The standard deviation of ability around `usual`."""
    slack: Floats
    """Words are not independent. So the posterior's deviation counts the first of these times, and
    the second is the deviation of her ability on the other words from that on the words asked.
    """

    @cached_property
    def chances(self) -> Floats:
        """Entry (word, ability) is the chance that the word is said."""
        logits = np.maximum.accumulate(self.weights @ TERMS, axis=1)
        chances: Floats = (1 / (1 + np.exp(-logits))).clip(LEAST_CHANCE, 1 - LEAST_CHANCE)
        return chances

    @cached_property
    def _log_chances(self) -> tuple[Floats, Floats]:
        return np.log(self.chances), np.log1p(-self.chances)

    def usual_at(self, age: Floats) -> Floats:
        """The mean ability. Beyond the norms' ages, it is that at their nearer end."""
        return np.interp(age, self.ages, self.usual)

    def posterior(self, answers: Ints, age: Floats) -> Floats:
        """For each visit, the probability of each of `ABILITIES`. An age may be NaN."""
        of_yes, of_no = self._log_chances
        said = says(answers) & self.rated
        log = said @ of_yes + (asked(answers) & self.rated & ~said) @ of_no
        distance = np.nan_to_num((ABILITIES - self.usual_at(age)[:, None]) / self.spread)
        log -= (PRIOR_FREEDOM + 1) / 2 * np.log1p(distance**2 / PRIOR_FREEDOM)
        weights = np.exp(log - log.max(axis=1, keepdims=True))
        posterior: Floats = weights / weights.sum(axis=1, keepdims=True)
        return posterior

    def save(self, folder: Path) -> None:
        """Write them into a pack's folder."""
        arrays = {one.name: getattr(self, one.name) for one in fields(self)}
        np.savez_compressed(folder / FILE, **arrays)


@cache
def curves_of(code: str) -> Curves:
    """Those of a built-in pack."""
    with np.load(PACKS / code / FILE) as arrays:
        return Curves(**arrays)
