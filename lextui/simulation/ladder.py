"""How far the rule gets from chance to children's order, beside what else gets as far."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lextui.arrays import Floats
from lextui.networks.rewiring import rewired
from lextui.simulation.criterion import Criterion
from lextui.simulation.effects import Grids
from lextui.simulation.growth import grow
from lextui.simulation.luck import ROUNDING, p_rewired
from lextui.simulation.measures import measure
from lextui.simulation.settings import SPREADING
from lextui.simulation.statistics import SIGNIFICANT, Analysis
from lextui.simulation.sweep import Report, Sweep, sweep
from lextui.tables.output import Listing

REWIRINGS = 5
# The input does far better than the rule if it gets so many times as far.
FAR = 2
COLUMNS = ("order", "taken", "explored", "progress", "low", "high")
DIGITS = 4
DELAY = Criterion("mean k/N")


class Order(Enum):
    """Where the orders of a rung come from. The value is the name in print."""

    RANDOM = "random orders"
    REWIRED = "rewired networks"
    RULE = "paper's rule"
    WITH_INPUT = "rule with input"
    INPUT = "input alone"
    PERFECT = "perfect order"


class Taken(Enum):
    """How a rung's orders make one number."""

    BEST = "at best"
    """The best of 110 at each level, averaged over the levels, as the paper does it."""
    AVERAGE = "on average"
    ONCE = "once"


class Rung(NamedTuple):
    """One kind of order on the ladder."""

    order: Order
    taken: Taken
    explored: float
    """k/N, averaged over the levels."""
    progress: float
    """The share of the way from chance to a perfect order."""


class Links(Enum):
    """The rule on the real links, beside the rule on rewired ones."""

    AHEAD = auto()
    ALIKE = auto()
    """Between the worst of the rewirings and the best."""
    UNCLEAR = auto()
    """Outside those, but where one more rewiring could fall."""
    BEHIND = auto()


class Input(Enum):
    """The input alone, beside the rule."""

    FAR_AHEAD = auto()
    AHEAD = auto()
    ALIKE = auto()
    BEHIND = auto()
    WITHIN_LUCK = auto()


@dataclass(frozen=True, eq=False)
class Ladder:
    """The paper's grid, the grid with input if there is any, and the rewirings so far."""

    rule: Analysis
    with_input: Analysis | None = None
    rewirings: tuple[float, ...] = ()
    """The k/N of each, at its best."""

    def progress(self, explored: float) -> float:
        """The share of the way from chance to a perfect order that a mean k/N stands for."""
        return float(DELAY.progress(explored, self.rule))

    @property
    def margin(self) -> float:
        """By how much one random order in 20 lowers k/N."""
        null = DELAY.of(self.rule.null)
        return float(null.mean() - np.quantile(null, SIGNIFICANT))

    @cached_property
    def rungs(self) -> dict[tuple[Order, Taken], Rung]:
        """From chance to a perfect order."""
        rule = self.rule
        explored = {
            (Order.RANDOM, Taken.AVERAGE): float(rule.null.explored.mean()),
            (Order.RANDOM, Taken.BEST): float(Grids.shuffled(rule).best(SPREADING).mean()),
        }
        if self.rewirings:
            explored[Order.REWIRED, Taken.BEST] = float(np.mean(self.rewirings))
        explored[Order.RULE, Taken.BEST] = _at_best(rule.sweep)
        explored[Order.RULE, Taken.AVERAGE] = float(_spreading(rule.sweep).mean())
        if self.with_input:
            grid = self.with_input.sweep
            explored[Order.WITH_INPUT, Taken.AVERAGE] = float(_spreading(grid).mean())
            explored[Order.INPUT, Taken.ONCE] = _input_alone(grid)
        explored[Order.PERFECT, Taken.ONCE] = float(rule.norms.explored.mean())
        return {key: Rung(*key, value, self.progress(value)) for key, value in explored.items()}

    @property
    def rewired_range(self) -> tuple[float, float]:
        """The progress of the worst rewiring, and of the best."""
        return self.progress(max(self.rewirings)), self.progress(min(self.rewirings))

    @property
    def is_complete(self) -> bool:
        """Whether all the rewirings are there."""
        return len(self.rewirings) >= REWIRINGS

    def with_a_rewiring(self, report: Report) -> "Ladder":
        """One more rewired network, with the same seeds as the real one, in turn."""
        real = self.rule.sweep
        base = real.settings[0]
        number = len(self.rewirings)
        network = rewired(real.network, base.seed * REWIRINGS + number)
        seeded = replace(base, seed=base.seed + number % len(real.orders))
        best = _at_best(sweep(network, seeded, report=report, models=[SPREADING]))
        return replace(self, rewirings=(*self.rewirings, best))

    def links_verdict(self) -> Links | None:
        """None until all the rewirings are there."""
        if not self.is_complete:
            return None
        return beside_rewirings(self.rungs[Order.RULE, Taken.BEST].explored, self.rewirings)

    def input_verdict(self) -> Input | None:
        """To be ahead, the input must pass the rule's best by more than luck. None without it."""
        if not self.with_input:
            return None
        alone = self.rungs[Order.INPUT, Taken.ONCE].progress
        best = self.rungs[Order.RULE, Taken.BEST].progress
        luck = self.progress(self.rungs[Order.RANDOM, Taken.AVERAGE].explored - self.margin)
        if alone <= luck:
            return Input.WITHIN_LUCK
        if alone > best + luck:
            return Input.FAR_AHEAD if alone > FAR * best else Input.AHEAD
        if alone < self.rungs[Order.RULE, Taken.AVERAGE].progress - luck:
            return Input.BEHIND
        return Input.ALIKE

    def listing(self) -> Listing:
        """A row for each rung. `low` and `high` are the progress of the extreme rewirings."""
        rows = []
        for order, taken, *numbers in self.rungs.values():
            spread = self.rewired_range if order is Order.REWIRED else ()
            cells = [round(number, DIGITS) + 0.0 for number in (*numbers, *spread)]
            blanks = [] if spread else [None, None]
            rows.append((order.value, taken.value, *cells, *blanks))
        return Listing(COLUMNS, rows)


def beside_rewirings(real: float, rewirings: tuple[float, ...]) -> Links:
    """A k/N is ahead or behind if it is outside the 95% prediction interval of the rewirings'.

    That is their mean ± t s √(1 + 1/n), for n rewirings with the standard deviation s: the
    reproduction's test, two-tailed and for one seed.

    >>> [beside_rewirings(real, (0.61, 0.62, 0.63)).name for real in (0.5, 0.6, 0.62, 0.7)]
    ['AHEAD', 'UNCLEAR', 'ALIKE', 'BEHIND']
    """
    if min(rewirings) - ROUNDING <= real <= max(rewirings) + ROUNDING:
        return Links.ALIKE
    p_higher = p_rewired(np.array([real]), np.array(rewirings))
    if p_higher < SIGNIFICANT / 2:
        return Links.BEHIND
    return Links.AHEAD if 1 - p_higher < SIGNIFICANT / 2 else Links.UNCLEAR


def _spreading(grid: Sweep) -> Floats:
    """k/N by seed, spreading setting and level."""
    return grid.by_seed.explored[:, grid.of(SPREADING)]


def _at_best(grid: Sweep) -> float:
    """The best is taken within each seed, so that many seeds compare with one."""
    return float(_spreading(grid).min(axis=1).mean())


def _input_alone(grid: Sweep) -> float:
    run = grow(grid.network, grid.settings[0].with_input(1))
    return float(measure(grid.network, run.order).explored.mean())
