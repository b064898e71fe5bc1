"""One step of a run."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.networks.network import Network
from lextui.simulation import metrics
from lextui.simulation.activation import spread
from lextui.simulation.growth import Run, StepScores
from lextui.simulation.settings import Flow

ROUNDING = 1e-9


@lru_cache(maxsize=2)
def _ticks(network: Network, flow: Flow, retention: float, seed: int) -> Floats:
    return np.array(list(spread(network, flow, retention, np.array([seed]))))[..., 0]


@dataclass(frozen=True, eq=False)
class Step:
    """A run at one step, and what the user is looking at in it."""

    run: Run
    step: int
    """How many words are learned."""
    score: str
    tick: int
    """0 for the peak."""
    pointed: int | None
    predicted: list[str]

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

    @cached_property
    def heat(self) -> Floats:
        """From 0 to 1. The ticks share one scale: the highest peak among the words to learn."""
        if self.choice is None:
            return np.zeros(len(self.network))
        if not self.tick:
            scores: Floats = getattr(self.choice, self.score)
            return scores
        peak = self._spreading[:, ~self.learned].max()
        return self.activation / (peak or 1)

    @cached_property
    def links(self) -> dict[int, dict[str, float]]:
        """The neighbours of the word last learned, with their layers."""
        return self.network.links(self.seed)

    def leaders(self, count: int) -> list[int]:
        """The word that is chosen, then those that come closest."""
        if self.choice is None or self.next is None:
            return []
        waiting = len(self.network) - self.step
        ranked = np.argsort(-self.choice.gamma, kind="stable")[: min(count, waiting)].tolist()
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

    @property
    def by_chance(self) -> float:
        """How many words a shuffle would have recovered by now: k²/N."""
        return self.step**2 / len(self.network)

    @property
    def explored(self) -> tuple[float, float, float]:
        """The highest level reached, or else the first; and k/N there, of the model and chance."""
        assert self.recovered is not None
        size = len(self.network)
        reached = int(np.sum(metrics.LEVELS * size <= self.recovered[-1] + ROUNDING))
        level = metrics.LEVELS[[max(reached - 1, 0)]]
        to_the_end = np.pad(self.recovered, (0, size - self.step), "edge")
        model = metrics.explored(to_the_end, level)[0]
        chance = metrics.explored(metrics.chance_recovered(size), level)[0]
        return level[0], model if model <= 1 else np.nan, chance

    @property
    def transitions(self) -> tuple[Ints, dict[str, Floats]]:
        """The categories by age, and in that order the model's matrix and children's."""
        network = self.network
        by_age = metrics.categories_by_age(network.category, network.aoa)
        matrices = {
            name: metrics.transitions(network.category[order], len(by_age))
            for name, order in self._orders.items()
        }
        return by_age, {name: matrix[np.ix_(by_age, by_age)] for name, matrix in matrices.items()}
