"""How like children's order a simulated order is. A sequence here is the category of each word in turn."""

import numpy as np

from lextui.arrays import Floats, Ints

LEVELS = np.arange(1, 18) / 20


def recovered(order: Ints, normative: Ints) -> Ints:
    """R(k) for k = 1, 2, …: how many of the first k words are among children's first k.

    >>> recovered(np.array([0, 2, 1]), np.array([0, 1, 2])).tolist()
    [1, 1, 3]
    """
    # A word counts from the first k at which it is in both lists.
    counts_from = np.maximum(np.arange(len(order)), np.argsort(normative)[order])
    return np.bincount(counts_from, minlength=len(normative)).cumsum()[: len(order)]


def chance_recovered(size: int) -> Floats:
    """The expected R(k) of a shuffle, k² / N."""
    return np.arange(1, size + 1) ** 2 / size


def explored(recovery: Ints | Floats, levels: Floats = LEVELS) -> Floats:
    """Coverage: the share k/N of a whole run that it takes for R(k)/N to reach each level. Lower is better."""
    return (np.searchsorted(recovery, (levels * len(recovery)).round(9)) + 1) / len(recovery)


def persistence(sequence: Ints) -> float:
    """The mean length of a run of one category.

    >>> persistence(np.array([1, 1, 1, 2, 3, 3]))
    2.0
    """
    return len(sequence) / (int(np.count_nonzero(np.diff(sequence))) + 1)


def burstiness(sequence: Ints) -> float:
    """(σ − m) / (σ + m) of the steps between a category's words, averaged over categories.

    A category needs two such gaps to have a spread; the result is NaN until one has.

    >>> burstiness(np.array([1, 2, 1, 2, 1, 2]))
    -1.0
    """
    steps = np.argsort(sequence, kind="stable")
    within = np.diff(sequence[steps]) == 0
    category, gaps = sequence[steps][1:][within], np.diff(steps)[within]
    count, total, squares = (np.bincount(category, weights) for weights in (None, gaps, gaps**2))
    measured = count >= 2
    if not measured.any():
        return float("nan")
    mean = total[measured] / count[measured]
    deviation = np.sqrt(np.maximum(squares[measured] / count[measured] - mean**2, 0))
    return float(np.mean((deviation - mean) / (deviation + mean)))


def transitions(sequence: Ints, categories: int) -> Floats:
    """Entry (i, j) is the probability that a word of category i is followed by one of category j."""
    counts = np.bincount(
        sequence[:-1] * categories + sequence[1:], minlength=categories**2
    ).reshape(categories, -1)
    shares: Floats = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
    return shares


def categories_by_age(category: Ints, aoa: Floats) -> Ints:
    """The categories from the earliest learned to the latest, as the paper's figures order them."""
    known = ~np.isnan(aoa)
    total, count = np.bincount(category, np.where(known, aoa, 0)), np.bincount(category, known)
    return np.argsort(
        np.divide(total, count, out=np.full(len(total), np.inf), where=count > 0), kind="stable"
    )
