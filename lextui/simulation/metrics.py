"""How like children's order a simulated order is.

A sequence here is the category of each word in turn.
"""

import numpy as np

from lextui.arrays import Floats, Ints

# The shares of all words at which coverage is measured: 0.05 to 0.85.
LEVELS = np.arange(1, 18) / 20
# So that a product such as 0.55 × 100 does not ask for a 56th word.
LEVEL_DIGITS = 9
# A category needs so many gaps between its words to have a spread.
FEWEST_GAPS = 2


def recovered(order: Ints, normative: Ints) -> Ints:
    """R(k) for k = 1, 2, …: how many of the first k words are among children's first k.

    >>> recovered(np.array([0, 2, 1]), np.array([0, 1, 2])).tolist()
    [1, 1, 3]
    """
    return recovered_throughout(order, normative)[: len(order)]


def recovered_throughout(order: Ints, normative: Ints) -> Ints:
    """R(k) for k = 1 to N, if no more words are learned than those of `order`."""
    # A word counts from the first k at which it is in both lists.
    counts_from = np.maximum(np.arange(len(order)), np.argsort(normative)[order])
    return np.bincount(counts_from, minlength=len(normative)).cumsum()


def words_needed(size: int, levels: Floats = LEVELS) -> Floats:
    """The R(k) at which each level is reached, among `size` words."""
    return (levels * size).round(LEVEL_DIGITS)


def explored(recovery: Ints | Floats, levels: Floats = LEVELS) -> Floats:
    """Coverage: the share k/N of a run that it takes for R(k)/N to reach each level.

    Lower is better.

    >>> explored(np.array([0, 1, 2, 4]), np.array([0.25, 0.75])).tolist()
    [0.5, 1.0]
    """
    size = len(recovery)
    return (np.searchsorted(recovery, words_needed(size, levels)) + 1) / size


def persistence(sequence: Ints) -> float:
    """The mean number of words in a row from one category.

    >>> persistence(np.array([1, 1, 1, 2, 3, 3]))
    2.0
    """
    switches = int(np.count_nonzero(np.diff(sequence)))
    return len(sequence) / (switches + 1)


def burstiness(sequence: Ints) -> float:
    """(σ − m) / (σ + m) of the steps between a category's words, averaged over categories.

    A category needs two such gaps to have a spread; the result is NaN until one has.

    >>> burstiness(np.array([1, 2, 1, 2, 1, 2]))
    -1.0
    """
    steps = np.argsort(sequence, kind="stable")
    within = np.diff(sequence[steps]) == 0
    category = sequence[steps][1:][within]
    gaps = np.diff(steps)[within]
    count = np.bincount(category)
    total = np.bincount(category, gaps)
    squares = np.bincount(category, gaps**2)
    measured = count >= FEWEST_GAPS
    if not measured.any():
        return float("nan")
    mean = total[measured] / count[measured]
    return float(burstiness_of_gaps(mean, squares[measured] / count[measured]).mean())


def burstiness_of_gaps(mean: Floats, mean_square: Floats) -> Floats:
    """(σ − m) / (σ + m), from the gaps' mean m and the mean of their squares."""
    deviation = np.sqrt(np.maximum(mean_square - mean**2, 0))
    each: Floats = (deviation - mean) / (deviation + mean)
    return each


def transitions(sequence: Ints, categories: int) -> Floats:
    """Entry (i, j) is the probability that category i's word is followed by category j's."""
    pairs = sequence[:-1] * categories + sequence[1:]
    counts = np.bincount(pairs, minlength=categories**2).reshape(categories, -1)
    shares: Floats = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    return shares


def categories_by_age(category: Ints, aoa: Floats) -> Ints:
    """The categories from the earliest learned to the latest, as the paper's figures order them."""
    known = ~np.isnan(aoa)
    total = np.bincount(category, np.where(known, aoa, 0))
    count = np.bincount(category, known)
    mean_age = np.divide(total, count, out=np.full(len(total), np.inf), where=count > 0)
    return np.argsort(mean_age, kind="stable")
