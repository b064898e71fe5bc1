"""The paper's three measures, taken of many orders at once."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.networks.network import Network
from lextui.simulation.metrics import FEWEST_GAPS, LEVELS, burstiness_of_gaps, words_needed

CategoryMeasure: TypeAlias = Literal["persistence", "burstiness"]
CATEGORY_MEASURES: tuple[CategoryMeasure, ...] = ("persistence", "burstiness")
MIDDLE_95 = (0.025, 0.975)


@dataclass(frozen=True, eq=False)
class Measures:
    """Of several orders, along the leading axes. NaN where the network lacks ages or categories."""

    explored: Floats
    """The last axis is the level."""
    persistence: Floats
    burstiness: Floats

    @classmethod
    def blank(cls, shape: tuple[int, ...]) -> "Measures":
        """Of orders in this shape, with nothing measured yet."""
        return cls(*(np.full(each, np.nan) for each in ((*shape, len(LEVELS)), shape, shape)))

    def fill(self, place: tuple[int, ...], network: Network, orders: Ints, swap: Ints) -> None:
        """Measure one whole order, or rows of them, with each word w taken as `swap[w]`."""
        rows = np.atleast_2d(orders)
        shape = orders.shape[:-1]
        if network.normative is not None:
            ranks = np.argsort(network.normative).astype(np.int32)
            self.explored[place] = _explored(ranks[swap].take(rows)).reshape(*shape, -1)
        if network.has_categories:
            category = network.category.astype(np.min_scalar_type(len(network.categories)))
            sequences = category[swap].take(rows)
            switches = np.count_nonzero(np.diff(sequences), axis=1)
            self.persistence[place] = (len(network) / (switches + 1)).reshape(shape)
            self.burstiness[place] = _burstiness(network, sequences).reshape(shape)

    def named(self, name: CategoryMeasure) -> Floats:
        """The persistence or the burstiness."""
        return self.persistence if name == "persistence" else self.burstiness


def measure(network: Network, orders: Ints) -> Measures:
    """The measures of whole orders, which lie along the last axis."""
    found = Measures.blank(orders.shape[:-1])
    for place in np.ndindex(orders.shape[:-2]):
        found.fill(place, network, orders[place].astype(np.intp), np.arange(len(network)))
    return found


def _explored(ranks: Ints) -> Floats:
    """`metrics.explored` of many runs, from the rank that children give each word in turn."""
    size = ranks.shape[1]
    counts_from = np.maximum(ranks, np.arange(size, dtype=ranks.dtype), dtype=np.int32)
    counts_from.sort(axis=1)
    needed = np.ceil(words_needed(size)).astype(int)
    explored: Floats = (counts_from[:, needed - 1] + 1) / size
    return explored


def _burstiness(network: Network, sequences: Ints) -> Floats:
    """`metrics.burstiness` of many whole runs, which all have as many words of each category."""
    sizes = np.bincount(network.category)
    measured = sizes > FEWEST_GAPS
    if not measured.any():
        return np.full(len(sequences), np.nan)
    lasts = sizes.cumsum() - 1
    firsts = lasts - sizes + 1
    steps = np.argsort(sequences, axis=1, kind="stable")
    gaps = np.empty_like(steps)
    np.subtract(steps[:, 1:], steps[:, :-1], out=gaps[:, 1:])
    gaps[:, firsts] = 0
    gaps *= gaps
    count = sizes[measured] - 1
    mean = (steps[:, lasts] - steps[:, firsts])[:, measured] / count
    mean_square = np.add.reduceat(gaps, firsts, axis=1)[:, measured] / count
    burstiness: Floats = burstiness_of_gaps(mean, mean_square).mean(axis=1)
    return burstiness


def interval(by_seed: Floats) -> Floats:
    """The 2.5th and 97.5th percentiles over the first axis, which they replace."""
    bounds: Floats = np.quantile(by_seed, MIDDLE_95, axis=0)
    return bounds
