"""One step of a run."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.networks.network import Network
from lextui.networks.word_map import WordMap
from lextui.simulation import metrics
from lextui.simulation.activation import spread
from lextui.simulation.growth import Run
from lextui.simulation.rule import StepScores
from lextui.simulation.settings import Flow
from lextui.simulation.why import Why
from lextui.simulation.yardsticks import recovered_by_chance

ROUNDING = 1e-9
# Where the shades of heat begin. Most words get a sliver of the activation, so its ramp spends its
# steps on small values.
ALPHA_STEPS = (0.15, 0.25, 0.4, 0.6, 0.8)
EVEN_STEPS = (0.17, 0.33, 0.5, 0.67, 0.83)


@dataclass(frozen=True, eq=False)
class Runs:
    """The user's run, those of the usual rules by their names, and the map of their words."""

    own: Run
    usual: dict[str, Run]
    word_map: WordMap


class Likeness(NamedTuple):
    """How many of children's first words a rule has by some step."""

    name: str
    words: float
    is_this_run: bool = False


@lru_cache(maxsize=2)
def _ticks(network: Network, flow: Flow, retention: float, seed: int) -> Floats:
    return np.array(list(spread(network, flow, retention, np.array([seed]))))[..., 0]


@dataclass(frozen=True)
class Step:
    """A run at one step, and what the user is looking at in it."""

    shown: Runs
    step: int
    """How many words are learned."""
    score: str
    tick: int
    """0 for the peak."""
    pointed: int | None
    predicted: tuple[str, ...]

    @property
    def run(self) -> Run:
        """The user's."""
        return self.shown.own

    @property
    def word_map(self) -> WordMap:
        """The network's."""
        return self.shown.word_map

    @property
    def network(self) -> Network:
        """The run's."""
        return self.run.network

    @property
    def order(self) -> Ints:
        """The words learned so far."""
        return self.run.order[: self.step]

    @property
    def seed(self) -> int:
        """The word last learned."""
        return int(self.order[-1])

    @property
    def next(self) -> int | None:
        """The word to be learned next; None at the end."""
        return int(self.run.order[self.step]) if self.step < len(self.run.order) else None

    @property
    def cursor(self) -> int:
        """The word that the user points at, or else the next."""
        return next(word for word in (self.pointed, self.next, self.seed) if word is not None)

    @cached_property
    def learned(self) -> Bools:
        """For each word, whether it is learned."""
        return np.bincount(self.order, minlength=len(self.network)) > 0

    @cached_property
    def choice(self) -> StepScores | None:
        """Every word's scores for the next step; None at the end."""
        return None if self.next is None else self.run.choice(self.step)

    @property
    def _spreading(self) -> Floats:
        return _ticks(self.network, self.run.settings.flow, self.run.settings.retention, self.seed)

    @property
    def activation(self) -> Floats:
        """Every word's, at the tick."""
        activation: Floats = self._spreading[self.tick - 1]
        return activation

    @property
    def reached(self) -> int:
        """How many other words hold some activation at the tick."""
        return int(np.count_nonzero(np.delete(self.activation, self.seed)))

    @cached_property
    def heat(self) -> Floats:
        """From 0 to 1. The ticks share one scale: the highest peak among the words to learn."""
        if self.choice is None:
            return np.zeros(len(self.network))
        if not self.tick:
            scores: Floats | None = getattr(self.choice, self.score)
            return np.zeros(len(self.network)) if scores is None else scores
        peak = self._spreading[:, ~self.learned].max()
        return self.activation / (peak or 1)

    @property
    def heat_steps(self) -> tuple[float, ...]:
        """The values at which the levels above the lowest begin."""
        return ALPHA_STEPS if self.score == "alpha" else EVEN_STEPS

    @cached_property
    def levels(self) -> Ints:
        """Each word's level of heat; 0 for the words learned."""
        return np.digitize(np.where(self.learned, 0, self.heat), self.heat_steps)

    def hottest(self, count: int) -> list[int]:
        """The words still to learn with the most heat. At a tick, only those that have any."""
        words = np.flatnonzero(~self.learned & (self.heat > 0 if self.tick else True))
        hottest: list[int] = words[np.argsort(-self.heat[words], kind="stable")[:count]].tolist()
        return hottest

    @cached_property
    def why(self) -> Why | None:
        """The reasons for the next word; None at the end."""
        return None if self.choice is None else Why(self.run, self.step, self.choice)

    @cached_property
    def _by_score(self) -> Ints:
        assert self.choice
        return np.argsort(-self.choice.gamma, kind="stable")

    def leaders(self, count: int) -> list[int]:
        """The word that is chosen, then those that come closest."""
        if self.choice is None or self.next is None:
            return []
        waiting = len(self.network) - self.step
        ranked = self._by_score[: min(count, waiting)].tolist()
        return [self.next, *(word for word in ranked if word != self.next)][:count]

    @property
    def _orders(self) -> dict[str, Ints]:
        orders = {"model": self.order}
        if self.network.normative is not None:
            orders["children"] = self.network.normative[: self.step]
        return orders

    @cached_property
    def runs(self) -> dict[str, list[float]]:
        """Persistence and burstiness, of the model and of children."""
        sequences = [self.network.category[order] for order in self._orders.values()]
        return {
            measure.__name__: [*map(measure, sequences), np.nan][:2]
            for measure in (metrics.persistence, metrics.burstiness)
        }

    @cached_property
    def recovered(self) -> Ints | None:
        """After each step, how many of its words are among as many of children's first."""
        normative = self.network.normative
        return None if normative is None else metrics.recovered(self.order, normative)

    @cached_property
    def in_both(self) -> Bools:
        """For each word, whether it is learned and among as many of children's first."""
        early = np.zeros(len(self.network), bool)
        if self.network.normative is not None:
            early[self.network.normative[: self.step]] = True
        return early & self.learned

    @cached_property
    def by_chance(self) -> Floats:
        """After each step of a whole run, how many words chance would have recovered."""
        return recovered_by_chance(self.run)

    @cached_property
    def likeness(self) -> list[Likeness]:
        """This run, unless it is one of the usual rules; those rules; and chance."""
        normative = self.network.normative
        assert normative is not None
        runs = self.shown.usual
        if all(run.settings != self.run.settings for run in runs.values()):
            runs = {"this run": self.run} | runs
        rows = []
        for name, run in runs.items():
            words = int(np.isin(run.order[: self.step], normative[: self.step], kind="table").sum())
            rows.append(Likeness(name, words, run.settings == self.run.settings))
        return [*rows, Likeness("chance", round(float(self.by_chance[self.step - 1]), 1))]

    @property
    def explored(self) -> tuple[float, float, float]:
        """The highest level reached, or else the first; and k/N there, of the model and chance."""
        assert self.recovered is not None
        size = len(self.network)
        reached = int(np.sum(metrics.LEVELS * size <= self.recovered[-1] + ROUNDING))
        level = metrics.LEVELS[[max(reached - 1, 0)]]
        to_the_end = np.pad(self.recovered, (0, size - self.step), "edge")
        model = metrics.explored(to_the_end, level)[0]
        chance = metrics.explored(self.by_chance, level)[0]
        return level[0], model if model <= 1 else np.nan, chance

    def transitions(self, group: Ints) -> tuple[Ints, dict[str, Floats]]:
        """Groups of words by age, and in that order the model's matrix and children's."""
        by_age = metrics.categories_by_age(group, self.network.aoa)
        matrices = {
            name: metrics.transitions(group[order], len(by_age))
            for name, order in self._orders.items()
        }
        return by_age, {name: matrix[np.ix_(by_age, by_age)] for name, matrix in matrices.items()}


@lru_cache(maxsize=4)
def remembered(step: Step) -> Step:
    """The same step as it was last made, with all that has been computed for it since."""
    return step
