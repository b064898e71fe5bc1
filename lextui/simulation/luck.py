"""What luck alone gives: the whole grid on shuffled words, and on rewired networks."""

import math

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.simulation.measures import Measures
from lextui.simulation.sweep import Sweep

SHUFFLED_GRIDS = 199
# The same shuffles serve every seed, so that they add no noise of their own to a verdict.
SHUFFLING_SEED = 0
# More seeds would only narrow the shuffles' spread a little, at a cost that grows with each.
MOST_SHUFFLED_SEEDS = 20
# Measures that are equal on paper can differ after so many digits, by the order of their sums.
EXACT_DIGITS = 12
ROUNDING = 10.0**-EXACT_DIGITS


def distinct_runs(sweep: Sweep, model: str) -> float:
    """How many different orders a model's settings give, on average over the seeds."""
    runs = sweep.orders[:, sweep.of(model)]
    return float(np.mean([len({order.tobytes() for order in of_seed}) for of_seed in runs]))


def shuffled_grids(sweep: Sweep) -> Measures:
    """The measures of the grid with its words swapped at random; the axes are shuffle, seed, run.

    One swap serves all the runs. So each run becomes a random order, while runs that were the same
    or alike stay so, across settings and seeds: the grid keeps its effective size. The start word
    stays, because a run is given it.
    """
    network = sweep.network
    orders = sweep.orders[:MOST_SHUFFLED_SEEDS]
    shape = (SHUFFLED_GRIDS, *orders.shape[:-1])
    found = Measures.blank(shape)
    swaps = shuffles(len(network), int(orders[0, 0, 0]), SHUFFLED_GRIDS, SHUFFLING_SEED)
    for seed, runs in enumerate(orders):
        places = runs.astype(np.intp)
        for shuffle, swap in enumerate(swaps):
            found.fill((shuffle, seed), network, places, swap)
    return found


def shuffles(size: int, kept: int, count: int, seed: int) -> Ints:
    """Rows of the numbers up to `size` in random orders, with one of them kept in its own place."""
    swaps = np.tile(np.arange(size, dtype=np.int16), (count, 1))
    others = np.arange(size) != kept
    swaps[:, others] = np.random.default_rng(seed).permuted(swaps[:, others], axis=1)
    return swaps


def permutation_p(as_extreme: Ints | np.integer, count: int) -> Floats:
    """(1 + shuffles as extreme) / (1 + shuffles): the real result counts as one of them."""
    return np.asarray((as_extreme + 1) / (count + 1))


def p_shuffled(by_seed: Floats, by_shuffle_and_seed: Floats) -> float:
    """How often a shuffled grid shows as large an effect, each averaged over its seeds."""
    null = by_shuffle_and_seed.mean(axis=1)
    as_large = null >= by_seed.mean() - ROUNDING
    return float(permutation_p(as_large.sum(), len(null)))


def p_rewired(by_seed: Floats, by_network: Floats) -> float:
    """How often a rewired network would show as large an effect, by a one-tailed t test.

    The real network is one network, however many seeds it ran with. So its mean is set against the
    spread between rewired networks, less the part that comes from their having one seed each.
    """
    # Slow to import, and a sweep without statistics does without it.
    from scipy.special import stdtr

    seeds = len(by_seed)
    networks = len(by_network)
    of_seeds = by_seed.var(ddof=1) if seeds > 1 else 0.0
    of_rewired = by_network.var(ddof=1)
    of_networks = max(of_rewired - of_seeds, 0)
    error = math.sqrt(of_networks + of_seeds / seeds + of_rewired / networks)
    lead = round(float(by_seed.mean() - by_network.mean()), EXACT_DIGITS)
    if lead == 0 or error == 0:
        return 0.0 if lead > 0 else 1.0
    return float(stdtr(networks - 1, -lead / error))
