"""The paper's grid of settings, run in lock-step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np

from lextui.arrays import Ints
from lextui.errors import LextuiError
from lextui.networks.network import Network
from lextui.simulation.growth import STRIDE, Growth
from lextui.simulation.measures import Measures, measure
from lextui.simulation.scorers import TABLE_LIMIT
from lextui.simulation.settings import SHORTEST_PATH, SPREADING, Settings

# Hears the share of the work that is done, and may raise to cancel it.
Report: TypeAlias = Callable[[float], None]

RETENTIONS = tuple(tenths / 10 for tenths in range(10))
MUS = tuple(tenths / 10 for tenths in range(11))
PAPER_MODELS = (SPREADING, SHORTEST_PATH)
SPREADING_SETTINGS = len(RETENTIONS) * len(MUS)
MOST_REPEATS = 1000


@dataclass(frozen=True, eq=False)
class Sweep:
    """A whole run for each seed and setting."""

    network: Network
    settings: list[Settings]
    """With the first of the seeds."""
    orders: Ints
    """The axes are seed, setting and step."""

    @cached_property
    def by_seed(self) -> Measures:
        """The measures of each seed and setting."""
        return measure(self.network, self.orders)

    @cached_property
    def mean(self) -> Measures:
        """The measures of each setting, averaged over the seeds."""
        return Measures(
            explored=self.by_seed.explored.mean(axis=0),
            persistence=self.by_seed.persistence.mean(axis=0),
            burstiness=self.by_seed.burstiness.mean(axis=0),
        )

    def of(self, model: str) -> Ints:
        """The places of a model's settings."""
        return np.flatnonzero([one.model == model for one in self.settings])


def grid(base: Settings, models: Sequence[str]) -> list[Settings]:
    """`base` with each model, retention and μ; μ varies fastest. Only spreading has retentions."""
    settings = []
    for model in models:
        retentions = RETENTIONS if model == SPREADING else [base.retention]
        for retention in retentions:
            settings += [replace(base, model=model, retention=retention, mu=mu) for mu in MUS]
    return settings


def sweep(
    network: Network,
    base: Settings,
    repeats: int = 1,
    known: Sequence[int] = (),
    report: Report = lambda _share: None,
    models: Sequence[str] = PAPER_MODELS,
) -> Sweep:
    """The runs of every setting of the grid, for `repeats` seeds in a row."""
    _check_size(network, repeats)
    orders = []
    for repeat in range(repeats):
        seeded = replace(base, seed=base.seed + repeat)
        growth = Growth(network, grid(seeded, models), known)
        while growth.length < len(network):
            report((repeat + growth.length / len(network)) / repeats)
            growth.advance(growth.length + STRIDE)
        orders.append(growth.order.astype(np.int16))
    return Sweep(network, grid(base, models), np.array(orders))


def _check_size(network: Network, repeats: int) -> None:
    if not 1 <= repeats <= MOST_REPEATS:
        raise LextuiError(f"The number of repeats is {repeats}.", f"Give 1 to {MOST_REPEATS:,}.")
    if len(network) > TABLE_LIMIT:
        raise LextuiError(
            f"{network.name} has {len(network):,} words, and a sweep takes up to {TABLE_LIMIT:,}.",
            "Single runs still work: use `lextui simulate` or the Simulate screen.",
        )
