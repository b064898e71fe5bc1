"""What a growth model adds to the words' norms, in predicting the words that children learn next.

Every fit is cross-validated by child, and every score ranks one child's words against each other.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked, says
from lextui.networks.network import Network, adjacency
from lextui.prediction.cases import Cases
from lextui.prediction.rasch import Rasch, sigmoid
from lextui.prediction.scores import auc_by_case, can_be_ranked
from lextui.simulation.activation import all_peaks
from lextui.simulation.from_child import places
from lextui.simulation.measures import interval
from lextui.simulation.settings import ACQUISITION, ATTACHMENT, LURE, SPREADING, Flow, Settings

FOLDS = 5
RESAMPLES = 2000
NEWTON_ROUNDS = 6
# In log odds. A full Newton step can overshoot.
LONGEST_CASE_STEP = 2
LONGEST_WORD_STEP = 1
# The precision of a word's own departure from the pack's norms, which is about ±0.5 in log odds.
WORD_PRECISION = 4
CASE_PRECISION = 0.01
DIGITS = 4

# From how far each word is known (0 to 1), one row a case, to each word's score.
Influence = Callable[[Floats], Floats]


class Gain(NamedTuple):
    """The mean AUC of a case, and its gain over the norms with a 95% interval over children."""

    auc: float
    gain: float
    low: float
    high: float


def influences(network: Network) -> Iterator[tuple[str, Influence]]:
    """The growth models, by their names in `simulate`, for a child who knows many words."""
    links = adjacency(network).astype(np.float32).toarray()
    peaks = all_peaks(network, Flow(), [Settings.retention])[0].astype(np.float32)
    np.fill_diagonal(peaks, 0)

    def attachment(known: Floats) -> Floats:
        neighbours = known @ links
        total = (neighbours * known) @ links
        mean: Floats = total / np.maximum(neighbours, 1)
        return mean

    yield SPREADING, lambda known: known @ peaks
    yield ATTACHMENT, attachment
    yield ACQUISITION, lambda known: np.broadcast_to(links.sum(axis=0), known.shape)
    yield LURE, lambda known: known @ links


@dataclass(frozen=True, eq=False)
class Trials:
    """Repeat visits on a network's words: one row a case, and one column a word."""

    child: Ints
    """Numbered from 0."""
    known: Floats
    """1 for a word said at the first visit; for one not asked, the chance that it is."""
    usual: Floats
    """The chance that a child of that vocabulary size says the word."""
    candidates: Bools
    learned: Bools
    ease: Floats
    """Each word's, in log odds."""

    @classmethod
    def of(cls, pairs: Cases, rasch: Rasch, network: Network) -> "Trials":
        """The cases in which some, but not all, of enough words were learned."""
        place = places(network, pairs.cohort.language)
        words = np.argsort(place)[-len(network) :]
        candidates = (pairs.candidates & rasch.rated)[:, words]
        learned = pairs.said[:, words] & candidates
        telling = can_be_ranked(candidates, learned)
        rows = pairs.now[telling]
        answers = pairs.cohort.answers[rows]
        usual = np.nan_to_num(sigmoid(rasch.logits(answers))) if len(rows) else answers
        return cls(
            child=np.unique(pairs.cohort.child[rows], return_inverse=True)[1],
            known=np.where(asked(answers), says(answers), usual)[:, words].astype(np.float32),
            usual=usual[:, words].astype(np.float32),
            candidates=candidates[telling],
            learned=learned[telling],
            ease=-np.nan_to_num(rasch.difficulty[words]),
        )

    @property
    def children(self) -> int:
        """How many there are."""
        return len(np.unique(self.child))


def _norms(trials: Trials, taught_by: Bools) -> Floats:
    """Log odds from a case's own level, and each word's ease as these cases correct it.

    The level is fitted for every case, since it moves no word past another.
    """
    share = trials.learned.sum(axis=1, keepdims=True) / trials.candidates.sum(axis=1, keepdims=True)
    mean_ease = (trials.candidates @ trials.ease / trials.candidates.sum(axis=1))[:, None]
    level = (np.log(share / (1 - share)) - mean_ease).astype(np.float32)
    correction = np.zeros_like(trials.ease)
    slope = 1.0

    def surprise_and_information() -> tuple[Floats, Floats]:
        chance = sigmoid(level + slope * trials.ease + correction) * trials.candidates
        return trials.learned - chance, chance * (1 - chance)

    for _ in range(NEWTON_ROUNDS):
        surprise, information = surprise_and_information()
        step = surprise.sum(axis=1) / (information.sum(axis=1) + CASE_PRECISION)
        level += step.clip(-LONGEST_CASE_STEP, LONGEST_CASE_STEP)[:, None]
        surprise, information = (part[taught_by] for part in surprise_and_information())
        ease = _centred(trials.ease, information)
        slope += float((surprise * ease).sum() / ((information * ease**2).sum() + 1))
        surprise, information = (part[taught_by] for part in surprise_and_information())
        pull = surprise.sum(axis=0) - WORD_PRECISION * correction
        step = pull / (information.sum(axis=0) + WORD_PRECISION)
        correction += step.clip(-LONGEST_WORD_STEP, LONGEST_WORD_STEP)
    logits: Floats = level + slope * trials.ease + correction
    return logits


def _centred(values: Floats, weights: Floats) -> Floats:
    """Less each case's weighted mean, which its own level has taken up."""
    total = weights.sum(axis=1, keepdims=True) + CASE_PRECISION
    centred: Floats = values - (values * weights).sum(axis=1, keepdims=True) / total
    return centred


class Comparison:
    """The norms, fitted once, against which any number of models are tried."""

    def __init__(self, trials: Trials, seed: int) -> None:
        self.trials = trials
        generator = np.random.default_rng(seed)
        self._fold = generator.permutation(trials.children)[trials.child] % FOLDS
        self._logits = np.empty(trials.known.shape, np.float32)
        for fold in range(FOLDS):
            held_out = self._fold == fold
            self._logits[held_out] = _norms(trials, ~held_out)[held_out]
        chance = sigmoid(self._logits) * trials.candidates
        self._surprise = trials.learned - chance
        self._information = chance * (1 - chance)
        self._auc = auc_by_case(self._logits, trials.candidates, trials.learned)
        even = np.full(trials.children, 1 / trials.children)
        self._resamples = generator.multinomial(trials.children, even, RESAMPLES).astype(np.float32)

    @property
    def norms_auc(self) -> float:
        """The mean AUC of the norms alone."""
        return round(float(self._auc.mean()), DIGITS)

    def _features(self, influence: Influence) -> Floats:
        """The model's score, and what it would be for a usual child of the same size.

        Both are in units of their joint spread in the case, so that small vocabularies count.
        """
        own = _centred(influence(self.trials.known), self._information)
        usual = _centred(influence(self.trials.usual), self._information)
        weights = self._information / self._information.sum(axis=1, keepdims=True)
        spread = np.sqrt((weights * (own**2 + usual**2)).sum(axis=1, keepdims=True))
        scale = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 0)
        return np.stack([own * scale, usual * scale])

    def gain(self, influence: Influence) -> Gain:
        """What the model adds, with weights fitted on other children than those it is scored on."""
        trials = self.trials
        features = self._features(influence)
        # The effects are small, so one Newton step from no effect finds their weights.
        slopes = np.einsum("fcw,cw->cf", features, self._surprise)
        curvatures = np.einsum("fcw,gcw->cfg", features * self._information, features)
        weights = np.empty_like(slopes)
        for fold in range(FOLDS):
            others = self._fold != fold
            curvature = curvatures[others].sum(axis=0) + np.eye(len(features))
            weights[~others] = np.linalg.solve(curvature, slopes[others].sum(axis=0))
        logits = self._logits + np.einsum("cf,fcw->cw", weights, features)
        auc = auc_by_case(logits, trials.candidates, trials.learned)
        gains = np.bincount(trials.child, auc - self._auc)
        resampled = (self._resamples @ gains) / (self._resamples @ np.bincount(trials.child))
        figures = [auc.mean(), (auc - self._auc).mean(), *interval(resampled)]
        return Gain(*(np.round(figures, DIGITS) + 0.0).tolist())
