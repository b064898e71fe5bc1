"""A run as the table that the command, the explorer's export and the Python API all give."""

from typing import Any

import numpy as np

from lextui.simulation.growth import Run


def run_table(run: Run) -> dict[str, list[Any]]:
    """Columns by name. The start word has no scores, and a network without ages has no `norm_rank`."""
    network, normative = run.network, run.network.normative
    alpha, delta, gamma = ([None, *column[1:].tolist()] for column in run.scores.T)
    return {
        "step": list(range(1, len(run.order) + 1)),
        "word": [network.words[word] for word in run.order],
        "category": [network.categories[category] for category in network.category[run.order]],
        "alpha": alpha,
        "delta": delta,
        "gamma": gamma,
        "norm_rank": [None] * len(run.order) if normative is None else (np.argsort(normative)[run.order] + 1).tolist(),
    }
