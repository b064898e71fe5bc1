"""Which words bear most on each word, measured on the trained model. Reasons are sought among them."""

import numpy as np
import torch

from lextui.arrays import Floats
from lextui.children.answers import Answer, asked, says
from lextui.children.cohort import Cohort
from lextui.prediction.features import Histories
from lextui.prediction.rasch import Rasch
from lextui.prediction.reasons import MOST_LINKS
from lextui.training.growth import Growth
from lextui.training.loop import tensor

SAMPLED_VISITS = 16
# A fixed layer gets the credit for a link when it supplies this much of the link's weight.
LEAST_SHARE = 0.1


@torch.no_grad()
def strongest_links(
    network: Growth,
    rasch: Rasch,
    visits: Cohort,
    layers: dict[str, Floats],
    mix: Floats,
    rng: np.random.Generator,
) -> list[list[str]]:
    """Switch each word of some forms between no and yes, and see how far every other word's log odds move."""
    size = len(rasch.difficulty)
    words, effect = np.arange(size), np.zeros((size, size))
    share = says(visits.answers).mean(axis=1)
    fitting = (share > 0.03) & (share < 0.7) & (asked(visits.answers).mean(axis=1) > 0.9)
    rows = np.flatnonzero(fitting) if fitting.any() else np.arange(len(share))
    for row in rng.choice(rows, SAMPLED_VISITS):
        answers = np.tile(visits.answers[row], (1, size + 1, 1))
        said = says(visits.answers[row])
        answers[0, words, words] = np.where(said, Answer.NOT_SAID, Answer.SAYS)
        inputs = Histories(
            answers, np.full((1, size + 1), visits.age[row]), np.full(size + 1, 3.0)
        ).inputs(rasch, words)
        logit = (
            network.logits(**{name: tensor(value) for name, value in inputs.items()})[0]
            .cpu()
            .numpy()
        )
        effect += np.where(said, -1, 1)[:, None] * (logit[:-1] - logit[-1])
    np.fill_diagonal(effect, 0)

    names = ["learned", *layers]
    floor = LEAST_SHARE * np.abs(network.vocabulary.adjacency[0].cpu().numpy()) + 1e-9
    credit = np.argmax(
        [floor, *(weight * matrix for weight, matrix in zip(mix, layers.values(), strict=True))],
        axis=0,
    )
    strongest = np.argsort(-effect, axis=0)[:MOST_LINKS].T
    return [
        [
            f"{names[credit[word, other]]}:{other}"
            for other in strongest[word]
            if effect[other, word] > 0
        ]
        for word in words
    ]
