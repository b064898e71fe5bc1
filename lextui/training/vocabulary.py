"""The graph half of the multiplex T-GCN: from one visit, what each word's neighbours say about it.

It learns from every form, single visits included, by filling in hidden words.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from lextui.arrays import Floats
from lextui.children.answers import Answer
from lextui.children.cohort import Cohort
from lextui.lexicon.pack import Pack
from lextui.prediction.rasch import Rasch
from lextui.training.loop import Progress, descend, tensor

WORD_FEATURES, VISIT_FEATURES = 11, 6
LEARNED_SCALE = 0.1
UNSAID = (Answer.UNDERSTANDS, Answer.NEITHER, Answer.NOT_ASKED)


@dataclass(frozen=True)
class VocabularyRecipe:
    width: int = 192
    dropout: float = 0.2
    hidden_share: float = 0.25
    epochs: int = 30
    fewest_steps: int = 500
    batch: int = 128
    rate: float = 3e-3
    decay: float = 1.0
    learned_layer_decay: float = 6.0


class Encoded(NamedTuple):
    says: Tensor
    """The log odds that each word is said, judging by the other words."""
    understands: Tensor
    unasked: Tensor
    words: Tensor
    visit: Tensor
    latent: Tensor


def layer_stack(pack: Pack) -> dict[str, Floats]:
    """Every layer of the pack, and the CDI categories as one more. Entry (v, u) weighs u's message to v."""
    categories = np.array([word.category for word in pack.words])
    matrices = {name: layer.matrix(len(pack.words)) for name, layer in pack.layers.items()}
    matrices["category"] = (categories[:, None] == categories) - np.eye(
        len(categories), dtype=np.float32
    )
    return {
        name: matrix / np.sqrt(np.maximum(matrix.sum(axis=1, keepdims=True), 1))
        for name, matrix in matrices.items()
    }


class Multiplex(nn.Module):
    """One adjacency matrix from many: a weighted sum of the fixed layers, and a layer learned from co-acquisition."""

    layers: Tensor

    def __init__(self, layers: Tensor) -> None:
        super().__init__()
        self.register_buffer("layers", layers)
        self.mix = nn.Parameter(torch.zeros(2, len(layers)))
        self.learned = nn.Parameter(torch.zeros(2, *layers.shape[1:]))

    def forward(self) -> Tensor:
        """For saying and for understanding. No word is its own neighbour."""
        mixed = torch.tensordot(self.mix, self.layers, 1) + LEARNED_SCALE * self.learned
        adjacency: Tensor = mixed * (1 - torch.eye(mixed.shape[1], device=mixed.device))
        return adjacency


class Vocabulary(nn.Module):
    difficulty: Tensor
    adjacency: Tensor

    def __init__(self, rasch: Rasch, recipe: VocabularyRecipe) -> None:
        super().__init__()
        size, width = len(rasch.difficulty), recipe.width
        self.register_buffer("difficulty", torch.tensor(rasch.difficulty))
        self.register_buffer("adjacency", torch.zeros(2, size, size))
        self.from_words = nn.Linear(3 * size, width, bias=False)
        self.from_visit = nn.Linear(VISIT_FEATURES, width)
        self.middle = nn.Linear(width, width)
        self.gate = nn.Linear(width, 2)
        self.read_out = nn.Parameter(torch.zeros(2, size, width))
        self.lines = nn.Parameter(torch.zeros(4, size))
        self.dropout = nn.Dropout(recipe.dropout)

    def forward(
        self,
        answers: Tensor,
        age: Tensor,
        ability: Tensor,
        words: Tensor,
        adjacency: Tensor | None = None,
    ) -> Encoded:
        """The whole form goes in; only `words` come out, which makes a question about one word cheap."""
        adjacency = self.adjacency if adjacency is None else adjacency
        answers, ability = answers.float(), ability.unsqueeze(-1)
        asked, said = (
            (answers > Answer.NOT_ASKED.value).float(),
            (answers >= Answer.SAYS_ONLY.value).float(),
        )
        understood, neither = (
            (answers == Answer.UNDERSTANDS.value).float(),
            (answers == Answer.NEITHER.value).float(),
        )

        def total(values: Tensor) -> Tensor:
            return values.sum(-1, keepdim=True)

        def shrunk(residual: Tensor, information: Tensor) -> Tensor:
            return residual * ((information + 20) / 60).rsqrt()

        # What the child says and understands, less what is usual at her vocabulary size.
        chance = torch.sigmoid(ability - self.difficulty)
        information = total(chance * (1 - chance) * asked)
        saying = shrunk((said - chance) * asked, information)
        unsaid = understood + neither
        odds = torch.log((total(understood) + 1) / (total(neither) + 1))
        easiness = total(self.difficulty * unsaid) / (total(unsaid) + 1) - self.difficulty
        understanding = (understood - torch.sigmoid(odds + easiness / 2)) * unsaid
        understanding = shrunk(understanding, total(understanding * understanding))

        summary = [ability / 3, (age.unsqueeze(-1) - 20) / 8, odds / 2, (total(unsaid) > 0).float()]
        visit = torch.cat(
            [*summary, torch.log(information + 1) / 2 - 1, asked.mean(-1, keepdim=True)], -1
        )
        latent = functional.silu(
            self.from_words(torch.cat([saying, understanding, (asked - 1) / 10], -1))
            + self.from_visit(visit)
        )
        latent = latent + functional.silu(self.middle(self.dropout(latent)))

        heard = saying @ adjacency[0].index_select(0, words).T
        grasped = understanding @ adjacency[1].index_select(0, words).T
        gate, dropped, lines = (
            2 * torch.sigmoid(self.gate(latent)),
            self.dropout(latent),
            self.lines.index_select(1, words),
        )
        own = [
            dropped @ self.read_out[i].index_select(0, words).T
            + lines[i]
            + lines[i + 2] * ability / 3
            for i in (0, 1)
        ]
        usual = ability - self.difficulty.index_select(0, words)
        says = own[0] + gate[..., :1] * heard + grasped / 2
        understands = own[1] + gate[..., 1:] * heard + grasped + odds
        answer, *residuals = (
            values.index_select(-1, words) for values in (answers, saying, understanding)
        )
        states = [answer >= Answer.SAYS_ONLY.value, *(answer == state.value for state in UNSAID)]
        features = torch.stack(
            [
                *(state.float() for state in states),
                *residuals,
                usual / 4,
                says,
                understands / 2,
                heard,
                grasped,
            ],
            -1,
        )
        return Encoded(usual + says, understands, states[-1].float(), features, visit, latent)


def masked_loss(
    network: Vocabulary,
    rasch: Rasch,
    visits: Cohort,
    share: float,
    rng: np.random.Generator,
    adjacency: Tensor | None = None,
) -> Tensor:
    """Hide a share of the answers, and score the guesses at them."""
    hide = rng.random(visits.answers.shape, np.float32) < share
    shown = np.where(hide, np.int8(Answer.NOT_ASKED), visits.answers)
    words = tensor(np.arange(hide.shape[1]))
    encoded = network(
        tensor(shown), tensor(visits.age).float(), tensor(rasch.ability(shown)), words, adjacency
    )
    truth = tensor(np.where(hide, visits.answers, np.int8(Answer.NOT_ASKED)))
    asked, understood = truth > Answer.NOT_ASKED.value, truth == Answer.UNDERSTANDS.value
    unsaid = understood | (truth == Answer.NEITHER.value)
    loss = functional.binary_cross_entropy_with_logits
    saying = loss(
        encoded.says, (truth >= Answer.SAYS_ONLY.value).float(), asked.float(), reduction="sum"
    )
    understanding = loss(encoded.understands, understood.float(), unsaid.float(), reduction="sum")
    return (saying + understanding) / asked.sum().clamp(min=1)


def fit_vocabulary(
    visits: Cohort,
    rasch: Rasch,
    layers: dict[str, Floats],
    recipe: VocabularyRecipe,
    rng: np.random.Generator,
    progress: Progress,
) -> tuple[Vocabulary, Floats]:
    """The frozen network, and the weight that each fixed layer got for saying."""
    size = len(rasch.difficulty)
    stack = tensor(np.array([*layers.values()], np.float32).reshape(len(layers), size, size))
    network, multiplex = (
        Vocabulary(rasch, recipe).to(stack.device),
        Multiplex(stack).to(stack.device),
    )
    matrices = [network.from_words.weight, network.middle.weight, network.read_out]
    others = [
        p
        for p in (*network.parameters(), multiplex.mix)
        if all(p is not matrix for matrix in matrices)
    ]
    decays: list[tuple[Sequence[Tensor], float]] = [
        (matrices, recipe.decay),
        ([multiplex.learned], recipe.learned_layer_decay),
        (others, 0.0),
    ]
    forms = len(visits.age)
    steps = max(recipe.fewest_steps, recipe.epochs * forms // recipe.batch)
    order = np.concatenate(
        [rng.permutation(forms) for _ in range(steps * recipe.batch // forms + 1)]
    )

    def loss(step: int) -> Tensor:
        batch = visits.visits(np.sort(order[step * recipe.batch : (step + 1) * recipe.batch]))
        return masked_loss(network, rasch, batch, recipe.hidden_share, rng, multiplex())

    descend(loss, decays, recipe.rate, progress(range(steps), "vocabularies"), steps)
    network.adjacency = multiplex().detach()
    return network.eval().requires_grad_(False), multiplex.mix[0].detach().cpu().numpy()
