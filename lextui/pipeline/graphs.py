"""From a matrix of similarities to a layer. Ties go to the word that comes first on the form."""

import numpy as np

from lextui.arrays import Bools, Floats
from lextui.lexicon.pack import Layer, Provenance

NEIGHBOURS = 10
# Rounding keeps the last digits, which vary between processors, from choosing among equals.
WEIGHT_DECIMALS = 4
SIMILARITY_DECIMALS = 5
LEAST_LENGTH = 1e-12


def layer(
    about: Provenance, weights: Floats | Bools, covered: Bools, limit: int | None = None
) -> Layer:
    """The pairs of covered words with a positive weight; with `limit`, only the strongest."""
    both_covered = np.outer(covered, covered)
    rounded = np.where(both_covered, weights, 0).astype(float).round(WEIGHT_DECIMALS)
    edges = np.argwhere(np.triu(rounded, k=1) > 0)
    edge_weights = rounded[edges[:, 0], edges[:, 1]]
    strongest = np.argsort(-edge_weights, kind="stable")[:limit]
    kept = np.sort(strongest)
    return Layer(
        about=about,
        covered=int(covered.sum()),
        edges=edges[kept].astype(np.int16),
        weights=edge_weights[kept].astype(np.float32),
    )


def nearest(similarity: Floats, covered: Bools) -> Bools:
    """Symmetric links from each covered word to its ten most similar covered words."""
    candidates = covered & ~np.eye(len(covered), dtype=bool)
    scores = np.where(candidates, similarity.round(SIMILARITY_DECIMALS), -np.inf)
    best = np.argsort(-scores, axis=1, kind="stable")[:, :NEIGHBOURS]
    chosen = np.zeros(scores.shape, bool)
    np.put_along_axis(chosen, best, True, axis=1)
    chosen &= covered[:, None] & np.isfinite(scores)
    return chosen | chosen.T


def cosines(vectors: Floats) -> Floats:
    """The cosine of each pair of rows. A row of zeros is similar to nothing."""
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    unit: Floats = vectors / np.maximum(lengths, LEAST_LENGTH)
    return unit @ unit.T
