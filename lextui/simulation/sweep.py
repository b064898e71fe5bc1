"""The paper's grid of settings, run in lock-step."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from lextui.arrays import Ints
from lextui.errors import LextuiError
from lextui.networks.network import Network
from lextui.simulation.batches import Report as Report
from lextui.simulation.batches import whole_orders
from lextui.simulation.measures import Measures, measure
from lextui.simulation.scorers import TABLE_LIMIT, prepare
from lextui.simulation.settings import SHORTEST_PATH, SPREADING, Settings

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
    settings = grid(base, models)
    stand_ins = [_stand_in(network, one, settings[0]) for one in settings]
    distinct = list(dict.fromkeys(stand_ins))
    report(0)
    prepare(network, base.flow, (one.retention for one in distinct if one.model == SPREADING))
    # The seed varies fastest, so that the runs of a batch read the same few tables.
    runs = [replace(one, seed=base.seed + repeat) for one in distinct for repeat in range(repeats)]
    orders = whole_orders(network, runs, known, report).reshape(len(distinct), repeats, -1)
    places = [distinct.index(one) for one in stand_ins]
    return Sweep(network, settings, orders[places].swapaxes(0, 1))


def _stand_in(network: Network, settings: Settings, first: Settings) -> Settings:
    """Settings that give the same run. Where α has no weight, the model makes no difference."""
    if settings.choosing.input == 1:
        return first
    if settings.mu == 1 and len(network.categories) > 1:
        return replace(first, mu=settings.mu)
    return settings


def _check_size(network: Network, repeats: int) -> None:
    if not 1 <= repeats <= MOST_REPEATS:
        raise LextuiError(f"The number of repeats is {repeats}.", f"Give 1 to {MOST_REPEATS:,}.")
    if len(network) > TABLE_LIMIT:
        raise LextuiError(
            f"{network.name} has {len(network):,} words, and a sweep takes up to {TABLE_LIMIT:,}.",
            "Single runs still work: use `lextui simulate` or the Simulate screen.",
        )
