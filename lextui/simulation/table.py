"""A run as the table that the command, the explorer's export and the Python API all give."""

from typing import Any

import numpy as np

from lextui.simulation.growth import Run

COLUMNS = ("step", "word", "category", "alpha", "delta", "gamma", "norm_rank")


def run_rows(run: Run) -> list[tuple[Any, ...]]:
    """From the start word on, which has no scores. A word without an age has no `norm_rank`."""
    network = run.network
    ranks = None if network.normative is None else np.argsort(network.normative) + 1
    return [
        (
            step,
            network.words[word],
            network.categories[network.category[word]] or None,
            *(scores if step > 1 else [None] * 3),
            None if ranks is None or np.isnan(network.aoa[word]) else int(ranks[word]),
        )
        for step, (word, scores) in enumerate(
            zip(
                run.order[run.given - 1 :].tolist(),
                run.scores[run.given - 1 :].round(12).tolist(),
                strict=True,
            ),
            1,
        )
    ]
