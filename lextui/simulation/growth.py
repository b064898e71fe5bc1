"""Algorithm 1: the vocabulary grows one word at a time. Many runs take each step together."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.errors import LextuiError
from lextui.networks.network import Network
from lextui.simulation.scorers import Scorer, prepare, scorer, spreading_on_demand
from lextui.simulation.settings import SPREADING, Flow, Settings

# Scores that are equal on paper can differ in their last digits. This close, they are a tie.
TIE = 1e-9
# Steps between reports of progress.
STRIDE = 10


@dataclass(frozen=True, eq=False)
class Choice:
    """Every word's scores at one step, one row a run. α and γ are NaN for the words already learned."""

    alpha: Floats
    delta: Floats
    gamma: Floats


class Rule:
    """Eq. 1 for some runs that share a network, a flow and a seed, and so their random draws.

    For `few_steps`, activation spreads from one word at a time, not from all of them beforehand.
    """

    def __init__(
        self, network: Network, settings: Sequence[Settings], few_steps: bool = False
    ) -> None:
        self.network = network
        self.few_steps = few_steps
        flow = settings[0].flow
        if flow.weighted:
            network.check_weights()
        if not few_steps:
            prepare(network, flow, (one.retention for one in settings if one.model == SPREADING))
        self._scorers, start = [], 0
        for (model, retention), runs in itertools.groupby(
            settings, lambda one: (one.model, one.retention)
        ):
            rows = slice(start, start := start + len(list(runs)))
            self._scorers.append((rows, self._scorer(model, flow, retention)))
        # With one category there is nothing to explore, and at μ = 1 every word would tie.
        self._mu = np.array([[one.mu if len(network.categories) > 1 else 0] for one in settings])
        self._deltas = 1 - np.arange(len(network.categories)) / max(len(network.categories) - 1, 1)
        self._seed = settings[0].seed
        self._draws: dict[int, Floats] = {}

    def _scorer(self, model: str, flow: Flow, retention: float) -> Scorer:
        if model != SPREADING:
            return scorer(self.network, model, flow, 0)
        if self.few_steps:
            return spreading_on_demand(self.network, flow, retention)
        return scorer(self.network, model, flow, retention)

    def draws(self, learned: int) -> Floats:
        """For the step after `learned` words: a draw for each category, then one to choose among tied words."""
        block, row = divmod(learned, 256)
        if block not in self._draws:
            self._draws = {
                block: np.random.default_rng([self._seed, block]).random(
                    (256, len(self._deltas) + 1)
                )
            }
        draws: Floats = self._draws[block][row]
        return draws

    def score(self, waiting: Bools, learned: Floats, last: Ints, counts: Ints, step: int) -> Choice:
        """`learned` is NaN for a learned word and 0 for the rest; `counts` is the words so far in each category."""
        alpha = np.empty(waiting.shape)
        for rows, score in self._scorers:
            np.add(score(waiting[rows], last[rows]), learned[rows], out=alpha[rows])
        # Min-max over the words not yet learned, so that the seed's own activation does not flatten α.
        low, high = (
            np.fmin.reduce(alpha, axis=1, keepdims=True),
            np.fmax.reduce(alpha, axis=1, keepdims=True),
        )
        alpha -= low
        alpha *= 1 / np.where(high - low > TIE * high, high - low, np.inf)
        # Eq. 6: a draw below 1 orders the categories that are equally frequent.
        delta = self._deltas[(counts + self.draws(step)[:-1]).argsort(axis=1).argsort(axis=1)]
        gamma = (self._mu * delta).take(self.network.category, axis=1)
        gamma += (1 - self._mu) * alpha
        return Choice(alpha, delta, gamma)


class Growth:
    """Runs in progress. All begin with the `given` words, the last of which is the start word."""

    def __init__(
        self,
        network: Network,
        settings: Sequence[Settings],
        known: Sequence[int] = (),
        few_steps: bool = False,
    ) -> None:
        self.rule = Rule(network, settings, few_steps)
        self.settings = settings
        start = _start_word(network, settings[0], known)
        given = [*(word for word in known if word != start), start]
        self.given = self.length = len(given)
        self.order = np.zeros((len(settings), len(network)), np.intp)
        self.order[:, : self.given] = given
        self.scores = np.full((len(settings), len(network), 3), np.nan)
        self._waiting, self._learned, self._counts = _state(network, self.order[:, : self.given])

    def advance(self, length: int) -> None:
        """Learn words until there are `length`, or none is left."""
        runs, category = np.arange(len(self.order)), self.rule.network.category
        for step in range(self.length, min(length, len(category))):
            choice = self.rule.score(
                self._waiting, self._learned, self.order[:, step - 1], self._counts, step
            )
            # Eq. 2. The tied words of all the runs, in one list; each run draws from its own stretch of it.
            tied = np.flatnonzero(
                choice.gamma >= np.fmax.reduce(choice.gamma, axis=1, keepdims=True) - TIE
            )
            if len(tied) > len(runs):
                bounds = np.searchsorted(tied, np.arange(len(runs) + 1) * len(category))
                tied = tied[bounds[:-1] + (self.rule.draws(step)[-1] * np.diff(bounds)).astype(int)]
            words = self.order[:, step] = tied % len(category)
            chosen = runs, category[words]
            self.scores[:, step].T[:] = (
                choice.alpha.take(tied),
                choice.delta[chosen],
                choice.gamma.take(tied),
            )
            self._waiting.put(tied, False)
            self._learned.put(tied, np.nan)
            self._counts[chosen] += 1
            self.length = step + 1

    def run(self, number: int = 0) -> "Run":
        """One of the runs, as far as it has come."""
        done = number, slice(self.length)
        return Run(
            self.rule.network,
            self.settings[number],
            self.given,
            self.order[done],
            self.scores[done],
            self.rule.few_steps,
        )


def _state(network: Network, order: Ints) -> tuple[Bools, Floats, Ints]:
    """For runs that have all learned the same words."""
    waiting = np.ones((len(order), len(network)), bool)
    waiting[:, order[0]] = False
    counts = np.bincount(network.category[order[0]], minlength=len(network.categories))
    return waiting, np.where(waiting, 0, np.nan), np.tile(counts, (len(order), 1))


def _start_word(network: Network, settings: Settings, known: Sequence[int]) -> int:
    if settings.start is not None:
        return network.find(settings.start)
    if len(known):
        return known[-1]
    return 0 if network.normative is None else int(network.normative[0])


@dataclass(frozen=True, eq=False)
class Run:
    network: Network
    settings: Settings
    given: int
    """How many of the words were known at the start, the start word included."""
    order: Ints
    scores: Floats
    """α, δ and γ of each word when it was chosen; NaN for the words given."""
    few_steps: bool = False

    def choice(self, learned: int) -> Choice:
        """The scores from which the word after the first `learned` is chosen, with δ for each word."""
        waiting, mask, counts = _state(self.network, self.order[None, :learned])
        found = Rule(self.network, [self.settings], self.few_steps).score(
            waiting, mask, self.order[[learned - 1]], counts, learned
        )
        return Choice(found.alpha[0], found.delta[0, self.network.category], found.gamma[0])


def grow(
    network: Network,
    settings: Settings,
    steps: int | None = None,
    known: Sequence[int] = (),
    progress: Callable[[range], Iterable[int]] = iter,
) -> Run:
    """Learn `steps` words, counting the start word; by default all of them.

    >>> from lextui.networks.network import Edges
    >>> line = Edges(np.array([[0, 2], [2, 1]]), np.ones(2))
    >>> network = Network.of(["a", "b", "c"], ["x", "x", "x"], [1, 2, 3], {"line": line})
    >>> [network.words[word] for word in grow(network, Settings()).order]
    ['a', 'c', 'b']
    """
    if steps is not None and steps < 1:
        raise LextuiError(
            f"The number of steps is {steps}.", "Give 1 or more; the start word is the first."
        )
    growth = Growth(network, [settings], known)
    length = min(len(network), growth.given - 1 + (steps or len(network)))
    for reached in progress(range(growth.given, length, STRIDE)):
        growth.advance(min(reached + STRIDE, length))
    return growth.run()
