"""One step of a run."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.networks.network import Network
from lextui.simulation import metrics
from lextui.simulation.activation import spread
from lextui.simulation.growth import Choice, Run
from lextui.simulation.settings import Flow


@lru_cache(maxsize=2)
def _ticks(network: Network, flow: Flow, retention: float, seed: int) -> Floats:
    return np.array(list(spread(network, flow, retention, np.array([seed]))))[..., 0]


@dataclass(frozen=True, eq=False)
class Step:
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
        return self.run.network

    @property
    def order(self) -> Ints:
        return self.run.order[: self.step]

    @property
    def seed(self) -> int:
        return int(self.order[-1])

    @property
    def next(self) -> int | None:
        return int(self.run.order[self.step]) if self.step < len(self.run.order) else None

    @property
    def cursor(self) -> int:
        return next(word for word in (self.pointed, self.next, self.seed) if word is not None)

    @cached_property
    def learned(self) -> Bools:
        return np.bincount(self.order, minlength=len(self.network)) > 0

    @cached_property
    def choice(self) -> Choice | None:
        return None if self.next is None else self.run.choice(self.step)

    @property
    def _spreading(self) -> Floats:
        return _ticks(self.network, self.run.settings.flow, self.run.settings.retention, self.seed)

    @property
    def activation(self) -> Floats:
        activation: Floats = self._spreading[self.tick - 1]
        return activation

    @cached_property
    def heat(self) -> Floats:
        """From 0 to 1. All the ticks share one scale, that of the highest peak among the words still to learn."""
        if self.choice is None:
            return np.zeros(len(self.network))
        if not self.tick:
            scores: Floats = getattr(self.choice, self.score)
            return scores
        peak = self._spreading[:, ~self.learned].max()
        return self.activation / (peak or 1)

    @cached_property
    def links(self) -> dict[int, dict[str, float]]:
        return self.network.links(self.seed)

    def leaders(self, count: int) -> list[int]:
        """The word that is chosen, then those that come closest."""
        if self.choice is None or self.next is None:
            return []
        ranked = np.argsort(-self.choice.gamma, kind="stable")[
            : min(count, len(self.network) - self.step)
        ].tolist()
        return [self.next, *(word for word in ranked if word != self.next)][:count]

    @property
    def _orders(self) -> dict[str, Ints]:
        normative = self.network.normative
        return {"model": self.order} | (
            {} if normative is None else {"children": normative[: self.step]}
        )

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
        return (
            None
            if self.network.normative is None
            else metrics.recovered(self.order, self.network.normative)
        )

    @property
    def explored(self) -> tuple[float, float, float]:
        """The highest level reached, or else the first; and k/N there, for the model and for chance."""
        assert self.recovered is not None
        size = len(self.network)
        level = metrics.LEVELS[
            [max(int(np.sum(metrics.LEVELS * size <= self.recovered[-1] + 1e-9)) - 1, 0)]
        ]
        model = metrics.explored(np.pad(self.recovered, (0, size - self.step), "edge"), level)[0]
        return (
            level[0],
            model if model <= 1 else np.nan,
            metrics.explored(metrics.chance_recovered(size), level)[0],
        )

    @property
    def transitions(self) -> tuple[Ints, dict[str, Floats]]:
        network = self.network
        by_age = metrics.categories_by_age(network.category, network.aoa)
        matrices = {
            name: metrics.transitions(network.category[order], len(by_age))
            for name, order in self._orders.items()
        }
        return by_age, {name: matrix[np.ix_(by_age, by_age)] for name, matrix in matrices.items()}
