"""Algorithm 1: the vocabulary grows one word at a time. Many runs take each step together."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.errors import LextuiError
from lextui.networks.network import Network
from lextui.simulation.rule import TIE, Knowledge, Rule, StepScores
from lextui.simulation.scorers import Scorer
from lextui.simulation.settings import Settings

# Steps between reports of progress.
STRIDE = 10
NOT_GIVEN = -1


@dataclass(frozen=True, eq=False)
class Run:
    """The words of one run, in the order in which they were learned."""

    network: Network
    settings: Settings
    given: int
    """How many of the words were known at the start, the start word included."""
    order: Ints
    scores: Floats
    """α, δ, γ and ε of each word when it was chosen; NaN for the words given."""
    few_steps: bool = False
    """As `Rule` takes it."""

    def choice(self, learned: int) -> StepScores:
        """Every word's α, δ, γ and ε when the word after the first `learned` is chosen."""
        knowledge = Knowledge.of(self.network, self.order[None, :learned])
        rule = Rule(self.network, [self.settings], self.few_steps)
        found = rule.score(knowledge, self.order[[learned - 1]], learned)
        delta = found.delta[0, self.network.category]
        epsilon = None if found.epsilon is None else found.epsilon[0]
        return StepScores(found.alpha[0], delta, found.gamma[0], epsilon)


class Growth:
    """Runs in progress. Each begins with its known words, the last of which is the start word."""

    def __init__(
        self,
        network: Network,
        settings: Sequence[Settings],
        known: Sequence[int] = (),
        few_steps: bool = False,
        own: Scorer | None = None,
    ) -> None:
        self.rule = Rule(network, settings, few_steps, own)
        self.settings = settings
        self.scores = np.full((len(settings), len(network), 4), np.nan)
        self._runs = np.arange(len(settings))
        self.begin_with([known] * len(settings))

    def begin_with(self, known: Sequence[Sequence[int]]) -> None:
        """Start anew, each run from its own known words, which may be more or fewer."""
        network = self.rule.network
        self.order = np.full((len(known), len(network)), NOT_GIVEN, np.intp)
        lengths = []
        for order, words in zip(self.order, known, strict=True):
            start = _start_word(network, self.settings[0], words)
            given = [*(word for word in words if word != start), start]
            order[: len(given)] = given
            lengths.append(len(given))
        self.given = max(lengths)
        self.length = min(lengths)
        self._knowledge = Knowledge.of(network, self.order[:, : self.length])

    def advance(self, length: int) -> None:
        """Learn words until there are `length`, or none is left."""
        size = len(self.rule.network)
        for step in range(self.length, min(length, size)):
            choice = self.rule.score(self._knowledge, self.order[:, step - 1], step)
            winners = self._winners(choice.gamma, step)
            if step < self.given:  # Some runs are still among their known words.
                given = self.order[:, step]
                winners = np.where(given == NOT_GIVEN, winners, self._runs * size + given)
            self._learn(choice, winners, step)

    def _winners(self, gamma: Floats, step: int) -> Ints:
        """Eq. 2: the word with the highest γ in each run, as a place in the flattened `gamma`."""
        highest = np.fmax.reduce(gamma, axis=1, keepdims=True)
        tied = np.flatnonzero(gamma >= highest - TIE)
        runs, words = gamma.shape
        if len(tied) <= runs:
            return tied
        # The tied words of all the runs are in one list; each run takes from its own stretch.
        bounds = np.searchsorted(tied, np.arange(runs + 1) * words)
        if self.settings[0].choosing.ties == "form":
            by_form = np.lexsort((self.rule.network.listed[tied % words], tied // words))
            firsts: Ints = tied[by_form[bounds[:-1]]]
            return firsts
        drawn = (self.rule.draws(step)[:, -1] * np.diff(bounds)).astype(int)
        winners: Ints = tied[bounds[:-1] + drawn]
        return winners

    def _learn(self, choice: StepScores, winners: Ints, step: int) -> None:
        category = self.rule.network.category
        words = winners % len(category)
        their_categories = (self._runs, category[words])
        self.order[:, step] = words
        self.scores[:, step, 0] = choice.alpha.take(winners)
        self.scores[:, step, 1] = choice.delta[their_categories]
        self.scores[:, step, 2] = choice.gamma.take(winners)
        if choice.epsilon is not None:
            self.scores[:, step, 3] = choice.epsilon.take(winners)
        self._knowledge.waiting.put(winners, False)
        self._knowledge.mask.put(winners, np.nan)
        self._knowledge.counts[their_categories] += 1
        self.length = step + 1

    def run(self, number: int = 0) -> Run:
        """One of the runs, as far as it has come."""
        order = self.order[number, : self.length]
        scores = self.scores[number, : self.length]
        settings = self.settings[number]
        return Run(self.rule.network, settings, self.given, order, scores, self.rule.few_steps)


def _start_word(network: Network, settings: Settings, known: Sequence[int]) -> int:
    if settings.start is not None:
        return network.find(settings.start)
    if len(known):
        return known[-1]
    return 0 if network.normative is None else int(network.normative[0])


def grow(
    network: Network,
    settings: Settings,
    steps: int | None = None,
    known: Sequence[int] = (),
    progress: Callable[[range], Iterable[int]] = iter,
    own: Scorer | None = None,
) -> Run:
    """The run that learns `steps` words, counting the start word; by default all of them.

    >>> from lextui.networks.network import Edges
    >>> line = Edges(np.array([[0, 2], [2, 1]]), np.ones(2))
    >>> network = Network.of(["a", "b", "c"], ["x", "x", "x"], [1, 2, 3], {"line": line})
    >>> [network.words[word] for word in grow(network, Settings()).order]
    ['a', 'c', 'b']
    """
    if steps is not None and steps < 1:
        problem = f"The number of steps is {steps}."
        raise LextuiError(problem, "Give 1 or more; the start word is the first.")
    growth = Growth(network, [settings], known, own=own)
    before_the_start = growth.given - 1
    length = min(len(network), before_the_start + (steps or len(network)))
    for reached in progress(range(growth.given, length, STRIDE)):
        growth.advance(min(reached + STRIDE, length))
    return growth.run()
