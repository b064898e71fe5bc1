"""The benchmark's measures. Each comes from sums over cases, so a bootstrap only reweights."""

from dataclasses import dataclass

import numpy as np
from scipy.stats import rankdata

from lextui.arrays import Bools, Floats

FEWEST_CANDIDATES = 20
TOP = 10
BINS = 10
DIGITS = 4
# For F1, a word is called when it is at least this likely.
CALLED_FROM = 0.5
LEAST_PROBABILITY = 1e-7
RANKING_MEASURES = ("auc", "precision_at_10")
MEASURES = (*RANKING_MEASURES, "log_loss", "calibration_error", "f1")


@dataclass(frozen=True, eq=False)
class Tally:
    """The sums that the measures are made of, one row a case."""

    sums: Floats
    calibration: Floats
    """For each tenth of the range of probability, the words expected less the words said."""

    @property
    def ranked(self) -> int:
        """How many of the cases count for AUC and precision."""
        return int(self.sums[:, 0].sum())

    def measures(self, weights: Floats) -> Floats:
        """Each of `MEASURES` for each row of weights on the cases.

        AUC and precision are means over cases; the others are pooled over words.
        """
        ranked, auc, precision, words, loss, hits, called, said = (weights @ self.sums).T
        error = np.abs(weights @ self.calibration).sum(axis=-1)
        with np.errstate(invalid="ignore"):
            f1 = 2 * hits / (called + said)
            return np.array([auc / ranked, precision / ranked, loss / words, error / words, f1])

    def scores(self) -> dict[str, float]:
        """The measures that are defined for these cases, by name."""
        values = self.measures(np.ones(len(self.sums))).round(DIGITS).tolist()
        named = zip(MEASURES, values, strict=True)
        return {name: value for name, value in named if not np.isnan(value)}


def can_be_ranked(candidates: Bools, said: Bools) -> Bools:
    """The cases that have enough candidates, of which some but not all are said."""
    words = candidates.sum(axis=1)
    positives = said.sum(axis=1)
    enough: Bools = (words >= FEWEST_CANDIDATES) & (positives > 0) & (positives < words)
    return enough


def auc_by_case(scores: Floats, candidates: Bools, said: Bools) -> Floats:
    """Mann and Whitney's U / (n₁n₀), where U = (the ranks of the words said) − n₁(n₁ + 1) / 2."""
    positives = said.sum(axis=1)
    negatives = candidates.sum(axis=1) - positives
    others = (~candidates).sum(axis=1, keepdims=True)
    ranks = rankdata(np.where(candidates, scores, -np.inf), axis=1) - others
    wins = (ranks * said).sum(axis=1) - positives * (positives + 1) / 2
    auc: Floats = wins / np.maximum(positives * negatives, 1)
    return auc


def _precision(scores: Floats, said: Bools) -> Floats:
    likeliest = np.argsort(-scores, axis=1, kind="stable")[:, :TOP]
    precision: Floats = np.take_along_axis(said, likeliest, axis=1).mean(axis=1)
    return precision


def _calibration(scores: Floats, said: Bools) -> Floats:
    tenth = np.minimum(np.floor(scores * BINS), BINS - 1)
    surplus = scores - said
    return np.stack([(surplus * (tenth == number)).sum(axis=1) for number in range(BINS)], axis=1)


def tally(probability: Floats, candidates: Bools, said: Bools) -> Tally:
    """The sums over each case's candidate words. AUC and precision count if it `can_be_ranked`."""
    probability = probability.astype(float)
    candidates = candidates & ~np.isnan(probability)
    said = said & candidates
    ranked = can_be_ranked(candidates, said)
    # Below every probability, so that the other words rank last and fall in no bin.
    scores = np.where(candidates, probability, -1)
    likelihood = np.where(said, scores, 1 - scores).clip(LEAST_PROBABILITY)
    called = scores >= CALLED_FROM
    columns = (
        ranked,
        auc_by_case(scores, candidates, said) * ranked,
        _precision(scores, said) * ranked,
        candidates.sum(axis=1),
        -(np.log(likelihood) * candidates).sum(axis=1),
        (called & said).sum(axis=1),
        called.sum(axis=1),
        said.sum(axis=1),
    )
    return Tally(np.stack(columns, axis=1), _calibration(scores, said))
