"""Algorithm 1: the vocabulary grows one word at a time."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.errors import LextuiError
from lextui.lexicon.network import Network
from lextui.simulation.activation import structural_scores
from lextui.simulation.settings import Settings

# Scores that are equal on paper can differ in their last digits. This close, they are a tie.
TIE = 1e-9


def scaled(structural: Floats, waiting: Bools) -> Floats:
    """α, by min-max over the words not yet learned, so that the seed's own activation does not flatten it."""
    candidates = structural[waiting]
    low, high = candidates.min(), candidates.max()
    return (structural - low) / (high - low) if high - low > TIE * high else np.zeros_like(structural)


def exploration(counts: Ints, tie_breaks: Floats) -> Floats:
    """Eq. 6: δ for each category, from 1 for the least used to 0 for the most. `tie_breaks` are in [0, 1)."""
    rank = np.argsort(np.argsort(counts + tie_breaks))
    return 1 - rank / max(len(counts) - 1, 1)


@dataclass(frozen=True, eq=False)
class Choice:
    """Every word's scores at one step. They mean nothing for the words already learned."""

    waiting: Bools
    alpha: Floats
    delta: Floats
    gamma: Floats


@dataclass(frozen=True, eq=False)
class Rule:
    """The scores of Eq. 1 for a network and settings, with all the random draws of the seed."""

    network: Network
    settings: Settings

    @cached_property
    def structural(self) -> Floats:
        return structural_scores(self.network, self.settings)

    @cached_property
    def draws(self) -> Floats:
        """One row a step: a draw for each category, then one to choose among tied words."""
        return np.random.default_rng(self.settings.seed).random((len(self.network), len(self.network.categories) + 1))

    def score(self, learned: Ints) -> Choice:
        """The scores from which the word after `learned` is chosen."""
        category, mu = self.network.category, self.settings.mu
        waiting = np.ones(len(category), bool)
        waiting[learned] = False
        counts = np.bincount(category[learned], minlength=len(self.network.categories))
        alpha = scaled(self.structural[learned[-1]], waiting)
        delta = exploration(counts, self.draws[len(learned), :-1])[category]
        return Choice(waiting, alpha, delta, np.where(waiting, (1 - mu) * alpha + mu * delta, -1))


@dataclass(frozen=True, eq=False)
class Run:
    rule: Rule
    order: Ints
    """The words as they were learned, the start word first."""
    scores: Floats
    """α, δ and γ of each word when it was chosen; NaN for the start word."""

    @property
    def network(self) -> Network:
        return self.rule.network

    @property
    def settings(self) -> Settings:
        return self.rule.settings


def start_word(network: Network, settings: Settings) -> int:
    if settings.start is not None:
        return network.find(settings.start)
    return 0 if network.normative is None else int(network.normative[0])


def grow(network: Network, settings: Settings, steps: int | None = None) -> Run:
    """Learn `steps` words, counting the start word; by default all of them.

    >>> network = Network.of(["a", "b", "c"], ["x", "x", "x"], [1, 2, 3], {"line": np.array([[0, 2], [2, 1]])})
    >>> [network.words[word] for word in grow(network, Settings()).order]
    ['a', 'c', 'b']
    """
    if steps is not None and steps < 1:
        raise LextuiError(f"The number of steps is {steps}.", "Give 1 or more; the start word is the first.")
    rule = Rule(network, settings)
    order = np.full(min(steps or len(network), len(network)), start_word(network, settings))
    scores = np.full((len(order), 3), np.nan)
    for step in range(1, len(order)):
        choice = rule.score(order[:step])
        tied = np.flatnonzero(choice.gamma >= choice.gamma.max() - TIE)
        word = order[step] = tied[int(rule.draws[step, -1] * len(tied))]  # Eq. 2
        scores[step] = choice.alpha[word], choice.delta[word], choice.gamma[word]
    return Run(rule, order, scores)
