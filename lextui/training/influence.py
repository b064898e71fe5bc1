"""Which words bear most on each word, measured on the trained model."""

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.answers import Answer, asked, says
from lextui.children.cohort import Cohort
from lextui.prediction.features import Histories
from lextui.prediction.links import MOST_LINKS
from lextui.prediction.rasch import Rasch
from lextui.training.encoder import SAYING
from lextui.training.temporal import TemporalNetwork
from lextui.training.temporal_training import history_logits

SAMPLED_VISITS = 16
MONTHS_AHEAD = 3.0
# Links show best on a nearly whole form that is neither empty nor full.
LEAST_SAID = 0.03
MOST_SAID = 0.7
LEAST_ASKED = 0.9
# A fixed layer gets the credit for a link when it supplies this much of the link's weight.
LEAST_SHARE = 0.1


def _telling_visits(visits: Cohort) -> Ints:
    said = says(visits.answers).mean(axis=1)
    nearly_whole = asked(visits.answers).mean(axis=1) > LEAST_ASKED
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


def _credit(network: TemporalNetwork, layers: dict[str, Floats], mix: Floats) -> Ints:
    """For each link, 0 for the learned layer, or else 1 more than the fixed layer's place."""
    adjacency = network.encoder.adjacency[SAYING].cpu().numpy()
    # Just above 0, so that a layer without the edge never wins a tie.
    least = LEAST_SHARE * np.abs(adjacency) + 1e-9
    supplied = [weight * matrix for weight, matrix in zip(mix, layers.values(), strict=True)]
    credit: Ints = np.argmax([least, *supplied], axis=0)
    return credit


def strongest_links(
    network: TemporalNetwork,
    rasch: Rasch,
    visits: Cohort,
    layers: dict[str, Floats],
    mix: Floats,
    rng: np.random.Generator,
) -> list[list[str]]:
    """For each word, `layer:index` of the words whose being said raises it most, on some visits."""
    size = len(rasch.difficulty)
    effect = np.zeros((size, size))
    for row in rng.choice(_telling_visits(visits), SAMPLED_VISITS):
        effect += _effects(network, rasch, visits.answers[row], float(visits.age[row]))
    np.fill_diagonal(effect, 0)

    names = ["learned", *layers]
    credit = _credit(network, layers, mix)
    strongest = np.argsort(-effect, axis=0)[:MOST_LINKS].T
    links = []
    for word, others in enumerate(strongest):
        raising = others[effect[others, word] > 0]
        links.append([f"{names[credit[word, other]]}:{other}" for other in raising])
    return links
