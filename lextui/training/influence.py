"""Which words bear most on each word, measured on the trained model."""

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer, asked, says
from lextui.children.cohort import Cohort
from lextui.prediction.features import Histories
from lextui.prediction.links import MOST_LINKS
from lextui.prediction.rasch import Rasch
from lextui.training.temporal import TemporalNetwork
from lextui.training.temporal_training import history_logits

SAMPLED_VISITS = 8
MONTHS_AHEAD = 3.0
# Links show best on a nearly whole form that is neither empty nor full.
LEAST_SAID = 0.03
MOST_SAID = 0.7
LEAST_ASKED = 0.9


def _telling_visits(visits: Cohort) -> Ints:
    lengths = asked(visits.answers).sum(axis=1)
    said = says(visits.answers).sum(axis=1) / lengths
    nearly_whole = lengths > LEAST_ASKED * lengths.max()
    telling = (said > LEAST_SAID) & (said < MOST_SAID) & nearly_whole
    return np.flatnonzero(telling) if telling.any() else np.arange(len(said))


def _effects(network: TemporalNetwork, rasch: Rasch, answers: Ints, age: float) -> Floats:
    """Entry (u, v) is how far v's log odds rise when u is switched from no to yes."""
    words = np.arange(len(answers))
    said = says(answers)
    # One copy of the visit for each word switched, and a last that stays as it is.
    copies = len(words) + 1
    switched = np.tile(answers, (1, copies, 1))
    switched[0, words, words] = np.where(said, Answer.NOT_SAID, Answer.SAYS)
    batch = Histories(switched, np.full((1, copies), age), np.full(copies, MONTHS_AHEAD))
    logits = history_logits(network, rasch, batch)
    effects: Floats = np.where(said, -1, 1)[:, None] * (logits[:-1] - logits[-1])
    return effects


def strongest_links(
    network: TemporalNetwork, rasch: Rasch, visits: Cohort, among: Bools, rng: np.random.Generator
) -> list[list[int]]:
    """For each word, those of the pairs `among` whose being said raises it most, on some visits."""
    effect = np.zeros(among.shape)
    for row in rng.choice(_telling_visits(visits), SAMPLED_VISITS):
        effect += _effects(network, rasch, visits.answers[row], float(visits.age[row]))
    np.fill_diagonal(effect, 0)
    effect = np.where(among, np.nan_to_num(effect), 0)
    strongest = np.argsort(-effect, axis=0, kind="stable")[:MOST_LINKS].T
    return [others[effect[others, word] > 0].tolist() for word, others in enumerate(strongest)]
