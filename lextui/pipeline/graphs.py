"""From a matrix of similarities to a layer. Ties go to the word that comes first on the form."""

import numpy as np

from lextui.arrays import Bools, Floats
from lextui.lexicon.pack import Layer, Provenance

NEIGHBOURS = 10
EDGE_LIMIT = 2000


def layer(
    about: Provenance, weights: Floats | Bools, covered: Bools, limit: int | None = None
) -> Layer:
    """The pairs of covered words with a positive weight; with `limit`, only the strongest."""
    upper = np.triu(np.where(np.outer(covered, covered), weights, 0).astype(float).round(4), 1)
    edges = np.argwhere(upper > 0)
    edges = edges[np.sort(np.argsort(-upper[edges[:, 0], edges[:, 1]], kind="stable")[:limit])]
    return Layer(
        about,
        int(covered.sum()),
        edges.astype(np.int16),
        upper[edges[:, 0], edges[:, 1]].astype(np.float32),
    )


def nearest(similarity: Floats, covered: Bools) -> Bools:
    """Link each covered word to its ten most similar covered words."""
    # Rounding keeps the last digits, which vary between processors, from choosing among equals.
    ranked = np.where(covered & ~np.eye(len(covered), dtype=bool), similarity.round(5), -np.inf)
    chosen = np.zeros(ranked.shape, bool)
    np.put_along_axis(
        chosen, np.argsort(-ranked, axis=1, kind="stable")[:, :NEIGHBOURS], True, axis=1
    )
    chosen &= covered[:, None] & np.isfinite(ranked)
    return chosen | chosen.T


def cosines(vectors: Floats) -> Floats:
    """Between rows. A row of zeros is similar to nothing."""
    unit: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
    return unit @ unit.T
