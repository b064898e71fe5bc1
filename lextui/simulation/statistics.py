"""A sweep against the paper's null model, in which the words are learned in a random order."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lextui.arrays import Floats
from lextui.errors import LextuiError
from lextui.networks.network import Network
from lextui.simulation.luck import ROUNDING, permutation_p, shuffled_grids, shuffles
from lextui.simulation.measures import CategoryMeasure, Measures, measure
from lextui.simulation.sweep import Sweep

SHUFFLES = 2000
SIGNIFICANT = 0.05


def _share_at_most(null: Floats, values: Floats) -> Floats:
    """The one-tailed permutation p of each value."""
    as_low = (null[:, None] <= values + ROUNDING).sum(axis=0)
    return np.where(np.isnan(values), np.nan, permutation_p(as_low, len(null)))


def check_ages(network: Network) -> None:
    """Refuse a network that has nothing to be tested against."""
    if network.normative is None:
        raise LextuiError(
            f"{network.name} has no ages, so there is no children's order to test against.",
            "Give the column aoa in a --words file.",
        )


@dataclass(frozen=True, eq=False)
class Analysis:
    """A sweep beside children's order and shuffled orders. Its network must have ages."""

    sweep: Sweep

    def __post_init__(self) -> None:
        check_ages(self.sweep.network)

    @cached_property
    def norms(self) -> Measures:
        """The measures of children's own order."""
        return measure(self.sweep.network, np.array(self.sweep.network.normative))

    @cached_property
    def null(self) -> Measures:
        """The measures of random orders of the same words, which are given the runs' first."""
        network = self.sweep.network
        run = self.sweep.orders[0, 0]
        swaps = shuffles(len(network), run[0], SHUFFLES, self.sweep.settings[0].seed)
        return measure(network, swaps[:, run])

    @cached_property
    def shuffled(self) -> Measures:
        """The measures of whole grids of random orders, of the sweep's own effective size."""
        return shuffled_grids(self.sweep)

    def p_explored(self) -> Floats:
        """For each setting and level, how often a shuffle needs as low a k/N."""
        return _share_at_most(self.null.explored, self.sweep.mean.explored)

    def p_mean_explored(self) -> Floats:
        """For each setting, how often a shuffle needs as low a k/N, averaged over the levels."""
        null = self.null.explored.mean(axis=1)
        return _share_at_most(null, self.sweep.mean.explored.mean(axis=1))

    def distances(self, name: CategoryMeasure) -> tuple[Floats, Floats]:
        """|measure − children's|, for each shuffle and for each setting."""
        children = self.norms.named(name)
        null = np.abs(self.null.named(name) - children)
        runs = np.abs(self.sweep.mean.named(name) - children)
        return null, runs

    def p_closer(self, name: CategoryMeasure) -> Floats:
        """For each setting, how often a shuffle is as close to children's measure."""
        return _share_at_most(*self.distances(name))
