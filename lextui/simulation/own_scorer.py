"""A scorer that the user wrote, as a Python function of words."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.errors import LextuiError
from lextui.networks.network import Network

if TYPE_CHECKING:
    from lextui.simulation.scorers import Scorer

# From the words known and the last of them, to scores by word.
OwnScorer: TypeAlias = Callable[[frozenset[str], str], Mapping[str, float]]
CONTRACT = "It takes the known words and the last one, and returns a dict of words and numbers."


def as_scorer(network: Network, function: OwnScorer) -> "Scorer":
    """The function's scores as the raw α. A word that it leaves out scores 0."""
    words = np.array(network.words, object)

    def score(waiting: Bools, last: Ints) -> Floats:
        runs = zip(waiting, words[last], strict=True)
        given = (function(frozenset(words[~row]), word) for row, word in runs)
        return np.array([_by_place(network, scores) for scores in given])

    return score


def _by_place(network: Network, scores: Any) -> Floats:
    if not hasattr(scores, "items"):
        raise LextuiError(f"Your scorer returned a {type(scores).__name__}.", CONTRACT)
    row = np.zeros(len(network))
    for word, score in scores.items():
        place = network.index[word] if word in network.index else network.find(word)
        try:
            row[place] = score
        except (TypeError, ValueError):
            raise LextuiError(f"Your scorer gave {word!r} the score {score!r}.", CONTRACT) from None
    if not np.isfinite(row).all():
        place = int(np.isfinite(row).argmin())
        problem = f"Your scorer gave {network.words[place]!r} the score {row[place]}."
        raise LextuiError(problem, "Every score must be a finite number.")
    return row
