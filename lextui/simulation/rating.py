"""How like children's order any order of words is, beside chance."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.errors import LextuiError
from lextui.networks.network import Network
from lextui.simulation.luck import permutation_p
from lextui.simulation.metrics import burstiness, explored, persistence, recovered

FIRST_WORDS = 50
FEWEST_WORDS = 3
SHUFFLES = 1000
DIGITS = 4
MEASURES = ("rho", "first_50", "explored", "persistence", "burstiness")


class Rating(NamedTuple):
    """One measure of an order. `chance` is the mean of random orders of the same length."""

    measure: str
    value: float
    children: float
    chance: float
    p: float
    """How often a random order is at least as near to children's value."""


def places_of(network: Network, words: Sequence[str]) -> Ints:
    """The words' places in the network. Each may stand once."""
    places = [network.find(word) for word in words]
    if len(places) < FEWEST_WORDS:
        raise LextuiError(f"An order needs at least {FEWEST_WORDS} words.")
    [(place, uses)] = Counter(places).most_common(1)
    if uses > 1:
        problem = f"{network.words[place]!r} stands {uses} times in the order."
        raise LextuiError(problem, "Keep the place at which it is learned.")
    return np.array(places)


def _measures(network: Network, order: Ints) -> Floats:
    """Each of `MEASURES`; NaN for one that the network or the order's length does not allow."""
    found = dict.fromkeys(MEASURES, np.nan)
    if network.normative is not None:
        found["rho"] = _rank_correlation(network, order)
        recovery = recovered(order, network.normative)
        if len(order) >= FIRST_WORDS:
            found["first_50"] = recovery[FIRST_WORDS - 1]
        if len(order) == len(network):
            found["explored"] = explored(recovery).mean()
    if network.has_categories:
        found["persistence"] = persistence(network.category[order])
        found["burstiness"] = burstiness(network.category[order])
    return np.array(list(found.values()), float)


def _rank_correlation(network: Network, order: Ints) -> float:
    """Spearman's ρ between the place in the order and the age, over the words that have one."""
    from scipy.stats import rankdata

    ages = network.aoa[order]
    ages = ages[~np.isnan(ages)]
    if len(ages) < FEWEST_WORDS or not np.ptp(ages):
        return np.nan
    return float(np.corrcoef(np.arange(len(ages)), rankdata(ages))[0, 1])


def rate(network: Network, order: Ints, seed: int) -> list[Rating]:
    """The measures that are defined for this order. The network must have ages."""
    if network.normative is None:
        raise LextuiError(
            f"{network.name} has no ages, so there is no children's order to rate against.",
            "Give the column aoa in a words file.",
        )
    generator = np.random.default_rng(seed)
    shuffles = (generator.permutation(len(network))[: len(order)] for _ in range(SHUFFLES))
    null = np.array([_measures(network, shuffle) for shuffle in shuffles])
    own = _measures(network, order)
    children = _measures(network, network.normative[: len(order)])
    ratings = []
    for name, value, aim, by_chance in zip(MEASURES, own, children, null.T, strict=True):
        by_chance = by_chance[~np.isnan(by_chance)]
        if np.isnan(value + aim) or not len(by_chance):
            continue
        as_near = np.sum(np.abs(by_chance - aim) <= abs(value - aim))
        figures = [value, aim, by_chance.mean(), permutation_p(as_near, len(by_chance))]
        ratings.append(Rating(name, *np.round(figures, DIGITS).tolist()))
    return ratings
