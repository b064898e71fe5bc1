"""The graph encoder learns from every form, single visits included, by filling in hidden words."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from lextui.arrays import Floats
from lextui.children.answers import Answer
from lextui.children.cohort import Cohort
from lextui.lexicon.pack import Pack
from lextui.prediction.rasch import Rasch
from lextui.training.encoder import SAYING, GraphEncoder
from lextui.training.loop import DEVICE, Decays, Progress, all_but, descend, tensor
from lextui.training.plan import EncoderRecipe

LEARNED_SCALE = 0.1


def layer_stack(pack: Pack) -> dict[str, Floats]:
    """Every layer of the pack, and the CDI categories as one more.

    Entry (v, u) weighs u's message to v: the edge's weight over the root of v's degree.
    """
    size = len(pack.words)
    categories = np.array([word.category for word in pack.words])
    matrices = {name: layer.matrix(size) for name, layer in pack.layers.items()}
    matrices["category"] = (categories[:, None] == categories) - np.eye(size, dtype=np.float32)
    return {
        name: matrix / np.sqrt(np.maximum(matrix.sum(axis=1, keepdims=True), 1))
        for name, matrix in matrices.items()
    }


class LayerMix(nn.Module):
    """One adjacency matrix: a weighted sum of the fixed layers, plus a layer that is learned."""

    layers: Tensor

    def __init__(self, layers: Tensor) -> None:
        super().__init__()
        self.register_buffer("layers", layers)
        self.weights = nn.Parameter(torch.zeros(2, len(layers)))
        self.learned = nn.Parameter(torch.zeros(2, *layers.shape[1:]))

    def forward(self) -> Tensor:
        """For saying and for understanding. No word is its own neighbour."""
        mixed = torch.tensordot(self.weights, self.layers, 1) + LEARNED_SCALE * self.learned
        adjacency: Tensor = mixed * (1 - torch.eye(mixed.shape[1], device=mixed.device))
        return adjacency


def _log_loss(logits: Tensor, outcome: Tensor, counted: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(
        logits, outcome.float(), counted.float(), reduction="sum"
    )


def _masked_loss(
    encoder: GraphEncoder,
    adjacency: Tensor,
    rasch: Rasch,
    visits: Cohort,
    hidden_share: float,
    rng: np.random.Generator,
) -> Tensor:
    """Hide a share of the answers, and score the guesses at them."""
    hide = rng.random(visits.answers.shape, np.float32) < hidden_share
    blank = np.int8(Answer.NOT_ASKED)
    shown = np.where(hide, blank, visits.answers)
    age = tensor(visits.age).float()
    words = tensor(np.arange(hide.shape[1]))
    encoded = encoder(tensor(shown), age, tensor(rasch.ability(shown)), words, adjacency)

    truth = tensor(np.where(hide, visits.answers, blank))
    asked = truth > Answer.NOT_ASKED.value
    understood = truth == Answer.UNDERSTANDS.value
    unsaid = understood | (truth == Answer.NEITHER.value)
    saying = _log_loss(encoded.says, truth >= Answer.SAYS_ONLY.value, asked)
    understanding = _log_loss(encoded.understands, understood, unsaid)
    return (saying + understanding) / asked.sum().clamp(min=1)


def _decays(encoder: GraphEncoder, mix: LayerMix, recipe: EncoderRecipe) -> Decays:
    matrices = [encoder.from_words.weight, encoder.middle.weight, encoder.read_out]
    others = all_but([*encoder.parameters(), mix.weights], matrices)
    return [(matrices, recipe.decay), ([mix.learned], recipe.learned_layer_decay), (others, 0.0)]


def fit_encoder(
    visits: Cohort,
    rasch: Rasch,
    layers: dict[str, Floats],
    recipe: EncoderRecipe,
    rng: np.random.Generator,
    progress: Progress,
) -> tuple[GraphEncoder, Floats]:
    """The frozen encoder, and the weight that each fixed layer got for saying."""
    size = len(rasch.difficulty)
    stack = np.array([*layers.values()], np.float32).reshape(len(layers), size, size)
    encoder = GraphEncoder(rasch, recipe).to(DEVICE)
    mix = LayerMix(tensor(stack)).to(DEVICE)
    forms = len(visits.age)
    steps = max(recipe.fewest_steps, recipe.epochs * forms // recipe.batch)
    epochs = steps * recipe.batch // forms + 1
    order = np.concatenate([rng.permutation(forms) for _ in range(epochs)])

    def loss(step: int) -> Tensor:
        rows = order[step * recipe.batch : (step + 1) * recipe.batch]
        batch = visits.visits(np.sort(rows))
        return _masked_loss(encoder, mix(), rasch, batch, recipe.hidden_share, rng)

    decays = _decays(encoder, mix, recipe)
    descend(loss, decays, recipe.rate, progress(range(steps), "vocabularies"), steps)
    encoder.adjacency = mix().detach()
    encoder.eval().requires_grad_(False)
    return encoder, mix.weights[SAYING].detach().cpu().numpy()
