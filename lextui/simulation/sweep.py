"""The paper's grid of settings, run in lock-step."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.errors import LextuiError
from lextui.networks.network import Network, adjacency
from lextui.simulation.growth import STRIDE, Growth
from lextui.simulation.metrics import LEVELS, burstiness, explored, persistence, recovered
from lextui.simulation.scorers import TABLE_LIMIT
from lextui.simulation.settings import SHORTEST_PATH, SPREADING, Settings

RETENTIONS = tuple(tenths / 10 for tenths in range(10))
MUS = tuple(tenths / 10 for tenths in range(11))
COLUMNS = ("model", "retention", "mu", "level", "explored", "persistence", "burstiness")
ABLATION_COLUMNS = (
    "layers",
    "links",
    "mean_explored",
    "best_explored",
    "persistence",
    "burstiness",
)
MOST_REPEATS = 1000


@dataclass(frozen=True, eq=False)
class Measures:
    """Of several orders, along the leading axes. NaN where the network lacks the ages or the categories."""

    explored: Floats
    """The last axis is the level."""
    persistence: Floats
    burstiness: Floats


def measure(network: Network, orders: Ints) -> Measures:
    flat, shape = orders.reshape(-1, len(network)), orders.shape[:-1]
    coverage, runs = np.full((len(flat), len(LEVELS)), np.nan), np.full((2, len(flat)), np.nan)
    for row, order in enumerate(flat):
        if network.normative is not None:
            coverage[row] = explored(recovered(order, network.normative))
        if network.has_categories:
            runs[:, row] = persistence(network.category[order]), burstiness(network.category[order])
    return Measures(coverage.reshape(*shape, -1), runs[0].reshape(shape), runs[1].reshape(shape))


@dataclass(frozen=True, eq=False)
class Sweep:
    network: Network
    settings: list[Settings]
    """With the first of the seeds."""
    orders: Ints
    """The axes are seed, setting and step."""

    @cached_property
    def by_seed(self) -> Measures:
        return measure(self.network, self.orders)

    @cached_property
    def mean(self) -> Measures:
        return Measures(*(values.mean(axis=0) for values in vars(self.by_seed).values()))

    def of(self, model: str) -> Ints:
        return np.flatnonzero([one.model == model for one in self.settings])

    def table(self) -> tuple[Sequence[str], list[tuple[Any, ...]]]:
        """A row for each setting and level. Several seeds add the 2.5th and 97.5th percentiles of each measure."""
        by_seed, columns = self.by_seed, list(COLUMNS)
        values = np.stack(
            np.broadcast_arrays(
                by_seed.explored, by_seed.persistence[..., None], by_seed.burstiness[..., None]
            ),
            -1,
        )
        cells = values.mean(axis=0)
        if len(self.orders) > 1:
            bounds = np.moveaxis(np.quantile(values, [0.025, 0.975], axis=0), 0, -1)
            cells = np.concatenate([cells, bounds.reshape(*cells.shape[:2], -1)], axis=-1)
            columns += [f"{name}_{side}" for name in COLUMNS[4:] for side in ("low", "high")]
        return columns, [
            (
                one.model,
                one.retention if one.model == SPREADING else None,
                one.mu,
                level,
                *(x if x == x else None for x in row),
            )
            for one, levels in zip(self.settings, cells.round(10).tolist(), strict=True)
            for level, row in zip(LEVELS.tolist(), levels, strict=True)
        ]


def grid(base: Settings, models: Sequence[str]) -> list[Settings]:
    return [
        replace(base, model=model, retention=retention, mu=mu)
        for model in models
        for retention in (RETENTIONS if model == SPREADING else [base.retention])
        for mu in MUS
    ]


def sweep(
    network: Network,
    base: Settings,
    repeats: int = 1,
    known: Sequence[int] = (),
    report: Callable[[float], None] = lambda _share: None,
    models: Sequence[str] = (SPREADING, SHORTEST_PATH),
) -> Sweep:
    """Every setting for `repeats` seeds in a row. `report` hears the share done, and may raise to cancel."""
    if not 1 <= repeats <= MOST_REPEATS:
        raise LextuiError(f"The number of repeats is {repeats}.", f"Give 1 to {MOST_REPEATS:,}.")
    if len(network) > TABLE_LIMIT:
        problem = (
            f"{network.name} has {len(network):,} words, and a sweep takes up to {TABLE_LIMIT:,}."
        )
        raise LextuiError(
            problem, "Single runs still work: use `lextui simulate` or the Simulate screen."
        )
    orders = []
    for repeat in range(repeats):
        growth = Growth(network, grid(replace(base, seed=base.seed + repeat), models), known)
        while growth.length < len(network):
            report((repeat + growth.length / len(network)) / repeats)
            growth.advance(growth.length + STRIDE)
        orders.append(growth.order.astype(np.int16))
    return Sweep(network, grid(base, models), np.array(orders))


def ablation(
    network: Network, base: Settings, known: Sequence[int], report: Callable[[float], None]
) -> Iterator[tuple[Any, ...]]:
    """The spreading grid with all layers, without each, with each alone, and with none."""
    names = list(network.layers)
    variants = {"all": names}
    if len(names) > 1:
        variants |= {
            f"without {name}": [other for other in names if other != name] for name in names
        }
        variants |= {f"only {name}": [name] for name in names}
    variants["none"] = []
    for done, (title, layers) in enumerate(variants.items()):
        part = network.with_layers(layers)
        report(done / len(variants))
        # Weights are required of the whole network, and not of each part of it.
        weighted = base.flow.weighted and (title == "all" or part.has_weights)
        settings = replace(base, flow=replace(base.flow, weighted=weighted))
        found = sweep(part, settings, known=known, models=[SPREADING]).mean
        means = (
            found.explored.mean(),
            found.explored.min(axis=0).mean(),
            found.persistence.mean(),
            found.burstiness.mean(),
        )
        yield title, adjacency(part).nnz // 2, *(round(float(value), 4) for value in means)
