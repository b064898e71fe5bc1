"""The benchmark's measures. Each is a function of sums over cases, so that a bootstrap only reweights them."""

from dataclasses import dataclass

import numpy as np
from scipy.stats import rankdata

from lextui.arrays import Bools, Floats

FEWEST_CANDIDATES = 20
TOP = 10
BINS = 10
MEASURES = ("auc", "precision_at_10", "log_loss", "calibration_error", "f1")


@dataclass(frozen=True, eq=False)
class Tally:
    """One row a case."""

    sums: Floats
    calibration: Floats
    """For each tenth of the range of probability, the words expected less the words said."""

    def measures(self, weights: Floats) -> Floats:
        """Each of `MEASURES` for each row of weights on the cases.

        AUC and precision are means over cases; log loss, calibration error and F1 are pooled over words.
        """
        ranked, auc, precision, words, loss, hits, called, said = (weights @ self.sums).T
        error = np.abs(weights @ self.calibration).sum(axis=-1)
        with np.errstate(invalid="ignore"):
            return np.array(
                [
                    auc / ranked,
                    precision / ranked,
                    loss / words,
                    error / words,
                    2 * hits / (called + said),
                ]
            )

    def scores(self) -> dict[str, float]:
        values = self.measures(np.ones(len(self.sums))).round(4).tolist()
        return {
            name: value for name, value in zip(MEASURES, values, strict=True) if not np.isnan(value)
        }


def tally(probability: Floats, candidates: Bools, said: Bools) -> Tally:
    probability, said = probability.astype(float), said & candidates
    words, positives = candidates.sum(axis=1), said.sum(axis=1)
    ranked = (words >= FEWEST_CANDIDATES) & (positives > 0) & (positives < words)
    scores = np.where(candidates, probability, -1)
    ranks = rankdata(scores, axis=1) - (~candidates).sum(axis=1, keepdims=True)
    auc = ((ranks * said).sum(axis=1) - positives * (positives + 1) / 2) / np.maximum(
        positives * (words - positives), 1
    )
    precision = np.take_along_axis(
        said, np.argsort(-scores, axis=1, kind="stable")[:, :TOP], axis=1
    ).mean(axis=1)
    loss = -(np.log(np.where(said, probability, 1 - probability).clip(1e-7)) * candidates).sum(
        axis=1
    )
    called = scores >= 0.5
    columns = (
        ranked,
        auc * ranked,
        precision * ranked,
        words,
        loss,
        (called & said).sum(axis=1),
        called.sum(axis=1),
    )
    tenth, surplus = np.minimum(np.floor(scores * BINS), BINS - 1), probability - said
    calibration = np.stack(
        [(surplus * (tenth == number)).sum(axis=1) for number in range(BINS)], axis=1
    )
    return Tally(np.stack([*columns, positives], axis=1), calibration)
