"""The paper's three measures, taken of many orders at once."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.networks.network import Network
from lextui.simulation.metrics import LEVELS, burstiness, explored, persistence, recovered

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

    def named(self, name: CategoryMeasure) -> Floats:
        """The persistence or the burstiness."""
        return self.persistence if name == "persistence" else self.burstiness


def measure(network: Network, orders: Ints) -> Measures:
    """The measures of whole orders, which lie along the last axis."""
    shape = orders.shape[:-1]
    found = Measures(
        explored=np.full((*shape, len(LEVELS)), np.nan),
        persistence=np.full(shape, np.nan),
        burstiness=np.full(shape, np.nan),
    )
    for place in np.ndindex(shape):
        order = orders[place]
        if network.normative is not None:
            found.explored[place] = explored(recovered(order, network.normative))
        if network.has_categories:
            sequence = network.category[order]
            found.persistence[place] = persistence(sequence)
            found.burstiness[place] = burstiness(sequence)
    return found


def interval(by_seed: Floats) -> Floats:
    """The 2.5th and 97.5th percentiles over the first axis, which they replace."""
    bounds: Floats = np.quantile(by_seed, MIDDLE_95, axis=0)
    return bounds
