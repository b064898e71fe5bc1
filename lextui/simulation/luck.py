"""What luck alone gives: the whole grid on shuffled words, and on rewired networks."""

import math

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.networks.network import Network
from lextui.simulation.measures import Measures
from lextui.simulation.metrics import FEWEST_GAPS, LEVELS
from lextui.simulation.sweep import Sweep

SHUFFLED_GRIDS = 199
# The same shuffles serve every seed, so that they add no noise of their own to a verdict.
SHUFFLING_SEED = 0
# More seeds would only narrow the shuffles' spread a little, at a cost that grows with each.
MOST_SHUFFLED_SEEDS = 20
# Measures that are equal on paper can differ after so many digits, by the order of their sums.
EXACT_DIGITS = 12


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
    found = Measures(
        explored=np.empty((*shape, len(LEVELS))),
        persistence=np.full(shape, np.nan),
        burstiness=np.full(shape, np.nan),
    )
    swaps = _swaps(len(network), start=int(orders[0, 0, 0]))
    ranks = np.argsort(np.array(network.normative)).astype(np.int16)
    category = network.category.astype(np.min_scalar_type(len(network.categories)))
    for seed, runs in enumerate(orders):
        places = runs.astype(np.intp)
        for shuffle, swap in enumerate(swaps):
            found.explored[shuffle, seed] = _explored(ranks[swap].take(places))
            if network.has_categories:
                sequences = category[swap].take(places)
                switches = np.count_nonzero(np.diff(sequences), axis=1)
                found.persistence[shuffle, seed] = len(network) / (switches + 1)
                found.burstiness[shuffle, seed] = _burstiness(network, sequences)
    return found


def _swaps(size: int, start: int) -> Ints:
    generator = np.random.default_rng(SHUFFLING_SEED)
    swaps = np.tile(np.arange(size), (SHUFFLED_GRIDS, 1))
    others = np.arange(size) != start
    swaps[:, others] = generator.permuted(swaps[:, others], axis=1)
    return swaps


def _explored(ranks: Ints) -> Floats:
    """`metrics.explored` of many runs, from the rank that children give each word in turn."""
    size = ranks.shape[1]
    counts_from = np.maximum(ranks, np.arange(size, dtype=ranks.dtype), dtype=np.int32)
    counts_from.sort(axis=1)
    words_needed = np.ceil((LEVELS * size).round(9)).astype(int)
    explored: Floats = (counts_from[:, words_needed - 1] + 1) / size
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
    deviation = np.sqrt(np.maximum(mean_square - mean**2, 0))
    burstiness: Floats = ((deviation - mean) / (deviation + mean)).mean(axis=1)
    return burstiness


def p_shuffled(by_seed: Floats, by_shuffle_and_seed: Floats) -> float:
    """How often a shuffled grid shows as large an effect, each averaged over its seeds."""
    null = by_shuffle_and_seed.mean(axis=1)
    as_large = null >= by_seed.mean() - 10.0**-EXACT_DIGITS
    return float((as_large.sum() + 1) / (len(null) + 1))


def p_rewired(by_seed: Floats, by_network: Floats) -> float:
    """How often a rewired network would show as large an effect, by a one-tailed t test.

    The real network is one network, however many seeds it ran with. So its mean is set against the
    spread between rewired networks, less the part that comes from their having one seed each.
    """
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
