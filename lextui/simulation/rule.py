"""The score by which the next word is chosen: γ = (1 − w)[(1 − μ) α + μ δ] + w ε.

With no weight w on the input ε, it is the paper's Eq. 1.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.networks.network import INPUT, Network
from lextui.simulation.scorers import Scorer, prepare, scorer, spreading_on_demand
from lextui.simulation.settings import SPREADING, Flow, Settings

# Scores that are equal on paper can differ in their last digits. This close, they are a tie.
TIE = 1e-9
# Each block of steps has its own generator, so that any step's draws can be found again quickly.
STEPS_IN_A_BLOCK = 256


@dataclass(frozen=True, eq=False)
class StepScores:
    """The scores at one step, one row a run. α, γ and ε are NaN for the words learned."""

    alpha: Floats
    delta: Floats
    gamma: Floats
    epsilon: Floats | None
    """None for a network without input scores, and for a grid that gives them no weight."""


@dataclass(frozen=True, eq=False)
class Knowledge:
    """What some runs have learned so far, one row a run. `Growth` updates the arrays in place."""

    waiting: Bools
    """Whether each word is still to be learned."""
    mask: Floats
    """NaN for a learned word and 0 for the rest: adding it is quicker than indexing."""
    counts: Ints
    """The words learned in each category."""

    @classmethod
    def of(cls, network: Network, words: Ints) -> "Knowledge":
        """The knowledge of runs that have learned these words, one row a run."""
        runs = np.arange(len(words))[:, None]
        waiting = np.ones((len(words), len(network)), bool)
        waiting[runs, words] = False
        counts = np.zeros((len(words), len(network.categories)), int)
        np.add.at(counts, (runs, network.category[words]), 1)
        return cls(waiting, np.where(waiting, 0, np.nan), counts)


def _scaled(scores: Floats) -> Floats:
    """Min-max over the waiting words, in place, so that the seed's own score flattens nothing."""
    low = np.fmin.reduce(scores, axis=1, keepdims=True)
    high = np.fmax.reduce(scores, axis=1, keepdims=True)
    span = high - low
    scores -= low
    # Where all the words tie, the score is 0.
    scores *= 1 / np.where(span > TIE * np.abs(high), span, np.inf)
    return scores


class Rule:
    """γ for some runs that differ only in their model, retention, μ, seed and weight on the input.

    For `few_steps`, activation spreads from one word at a time, not from all of them beforehand.
    An `own` scorer takes the place of the model's.
    """

    def __init__(
        self,
        network: Network,
        settings: Sequence[Settings],
        few_steps: bool = False,
        own: Scorer | None = None,
    ) -> None:
        self.network = network
        self.few_steps = few_steps
        flow = settings[0].flow
        if flow.weighted:
            network.check_weights()
        if not few_steps and not own:
            prepare(network, flow, (one.retention for one in settings if one.model == SPREADING))
        self._scorers = [(slice(None), own)] if own else list(self._shared_scorers(settings))
        self._weight = np.array([[one.choosing.input] for one in settings])
        self._input = self._input_scores(settings)
        categories = len(network.categories)
        # With one category there is nothing to explore, and at μ = 1 every word would tie.
        self._mu = np.array([[one.mu if categories > 1 else 0] for one in settings])
        self._delta_by_rank = 1 - np.arange(categories) / max(categories - 1, 1)
        self._seeds = list(dict.fromkeys(one.seed for one in settings))
        self._seed_of_run = np.array([self._seeds.index(one.seed) for one in settings])
        self._rows = np.arange(len(settings))[:, None]
        self._draws: dict[int, Floats] = {}

    def _input_scores(self, settings: Sequence[Settings]) -> Floats | None:
        """A single run reports ε even where it has no weight."""
        predictor = settings[0].choosing.predictor
        is_reported = len(settings) == 1 and INPUT in self.network.columns
        if self._weight.any() or predictor is not None or is_reported:
            return self.network.input_of(predictor)
        return None

    def _shared_scorers(self, settings: Sequence[Settings]) -> Iterator[tuple[slice, Scorer]]:
        """Each stretch of runs that share a model and a retention, and its scorer."""
        start = 0
        stretches = itertools.groupby(settings, lambda one: (one.model, one.retention))
        for (model, retention), runs in stretches:
            end = start + len(list(runs))
            yield slice(start, end), self._scorer(model, settings[0].flow, retention)
            start = end

    def _scorer(self, model: str, flow: Flow, retention: float) -> Scorer:
        if model != SPREADING:
            return scorer(self.network, model, flow, 0)
        if self.few_steps:
            return spreading_on_demand(self.network, flow, retention)
        return scorer(self.network, model, flow, retention)

    def draws(self, learned: int) -> Floats:
        """The draws after `learned` words, a row a run: one for each category, then for ties."""
        block, row = divmod(learned, STEPS_IN_A_BLOCK)
        if block not in self._draws:
            generators = (np.random.default_rng([seed, block]) for seed in self._seeds)
            shape = (STEPS_IN_A_BLOCK, len(self._delta_by_rank) + 1)
            self._draws = {block: np.stack([one.random(shape) for one in generators], axis=1)}
        draws: Floats = self._draws[block][row].take(self._seed_of_run, axis=0)
        return draws

    def score(self, knowledge: Knowledge, last: Ints, learned: int) -> StepScores:
        """α, γ and ε by word, and δ by category, after `learned` words that end with `last`."""
        alpha = self._alpha(knowledge, last)
        delta = self._delta(knowledge, learned)
        gamma = (self._mu * delta).take(self.network.category, axis=1)
        gamma += (1 - self._mu) * alpha
        if self._input is None:
            return StepScores(alpha, delta, gamma, None)
        epsilon = _scaled(self._input + knowledge.mask)
        gamma *= 1 - self._weight
        gamma += self._weight * epsilon
        return StepScores(alpha, delta, gamma, epsilon)

    def _alpha(self, knowledge: Knowledge, last: Ints) -> Floats:
        alpha = np.empty(knowledge.waiting.shape)
        for rows, score in self._scorers:
            raw = score(knowledge.waiting[rows], last[rows])
            np.add(raw, knowledge.mask[rows], out=alpha[rows])
        return _scaled(alpha)

    def _delta(self, knowledge: Knowledge, learned: int) -> Floats:
        """Eq. 6: from 1 for the category with the fewest words learned, to 0 for the most."""
        # A draw is below 1, so it orders only the categories that are equally frequent.
        frequency = knowledge.counts + self.draws(learned)[:, :-1]
        delta = np.empty(frequency.shape)
        delta[self._rows, frequency.argsort(axis=1)] = self._delta_by_rank
        return delta
