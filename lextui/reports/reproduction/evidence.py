"""A network's runs over many seeds, beside the two kinds of luck."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import numpy as np

from lextui.arrays import Floats
from lextui.networks.network import Network
from lextui.networks.rewiring import rewired
from lextui.simulation.effects import Grids
from lextui.simulation.luck import p_rewired, p_shuffled
from lextui.simulation.measures import measure
from lextui.simulation.metrics import FEWEST_GAPS
from lextui.simulation.settings import Settings
from lextui.simulation.statistics import SIGNIFICANT, Analysis
from lextui.simulation.sweep import Report, sweep

# A new network costs several times as much as a new seed, so there are fewer of them.
SEEDS_PER_REWIRED = 2
FEWEST_REWIRED = 5
# Other seeds could take a p between this and `SIGNIFICANT` to either side.
CLEARLY_NOT = 0.1
# Of a network's time, for the progress bar.
SHARE_OF_REAL_RUNS = 0.35

YES = "yes"
NO = "no"
UNCLEAR = "too close to call"
REWIRED_TOO = "beats shuffles, but not rewired networks"
REWIRED_UNCLEAR = "beats shuffles; too close to call against rewired networks"

# A number for each grid, which is higher the more the grid favours a claim.
Effect: TypeAlias = Callable[[Grids], Floats]


@dataclass(frozen=True, eq=False)
class Study:
    """The grid on one network, and on rewired copies of it."""

    analysis: Analysis
    shuffled: Grids
    """One grid for each shuffle and seed."""
    rewired: Grids
    """One grid for each rewired network."""

    @property
    def network(self) -> Network:
        """The real one."""
        return self.analysis.sweep.network

    @property
    def real(self) -> Grids:
        """One grid for each seed."""
        return Grids.real(self.analysis)


def has_category_measures(network: Network) -> bool:
    """Whether there are two categories to pass between, and one large enough to be bursty."""
    sizes = np.bincount(network.category)
    return len(sizes) > 1 and bool(sizes.max() > FEWEST_GAPS)


# By the code of the language, or `OWN`.
Studies: TypeAlias = Mapping[str, Study]
OWN = "network"


def study(network: Network, base: Settings, repeats: int, report: Report) -> Study:
    """Run the grid with so many seeds, and once on each of some rewired networks."""
    real = sweep(network, base, repeats, report=lambda share: report(share * SHARE_OF_REAL_RUNS))
    analysis = Analysis(real)
    count = max(repeats // SEEDS_PER_REWIRED, FEWEST_REWIRED)
    orders = []
    for done in range(count):
        report(SHARE_OF_REAL_RUNS + (1 - SHARE_OF_REAL_RUNS) * done / count)
        seed = base.seed + done
        orders.append(sweep(rewired(network, seed), replace(base, seed=seed)).orders[0])
    of_rewired = Grids(analysis, measure(network, np.array(orders)))
    return Study(analysis, Grids.shuffled(analysis), of_rewired)


class Luck(NamedTuple):
    """An effect on the real networks, on shuffles and on rewired networks."""

    real: float
    shuffled: float
    rewired: float
    p_shuffles: float
    p_rewired: float

    @property
    def answer(self) -> str:
        """Whether the effect is more than luck, in words."""
        if self.p_shuffles >= SIGNIFICANT:
            return UNCLEAR if max(self.p_shuffles, self.p_rewired) < CLEARLY_NOT else NO
        if self.p_rewired >= SIGNIFICANT:
            return REWIRED_UNCLEAR if self.p_rewired < CLEARLY_NOT else REWIRED_TOO
        return YES


def against_luck(studies: Studies, effect: Effect) -> Luck:
    """Test an effect's mean over the networks."""
    real = np.mean([effect(one.real) for one in studies.values()], axis=0)
    shuffled = np.mean([effect(one.shuffled) for one in studies.values()], axis=0)
    by_network = np.mean([effect(one.rewired) for one in studies.values()], axis=0)
    return Luck(
        real=float(real.mean()),
        shuffled=float(shuffled.mean()),
        rewired=float(by_network.mean()),
        p_shuffles=p_shuffled(real, shuffled),
        p_rewired=p_rewired(real, by_network),
    )
