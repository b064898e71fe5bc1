"""A language's graph of words, and the encoder's weights as a convolution over it."""

import numpy as np
import torch
from torch import Tensor, nn

from lextui.arrays import Floats, Ints
from lextui.children.answers import asked, says
from lextui.lexicon.pack import Pack
from lextui.prediction.rasch import Rasch, sigmoid
from lextui.training.encoder import CURVE_TERMS, UNDERSTANDING_TERMS, WordWeights
from lextui.training.plan import EncoderRecipe

# In standard errors of the correlation, which choose a word's neighbours.
BONUS_A_LAYER = 1.5
FIRST_LOADINGS = 0.03


def free_layers(pack: Pack) -> dict[str, Floats]:
    """The matrices of the simulation's layers whose terms allow any use."""
    return {
        name: layer.matrix(len(pack.words))
        for name, layer in pack.layers.items()
        if layer.about.use == "simulation" and not layer.about.restricted
    }


def choose_neighbours(answers: Ints, rasch: Rasch, layers: Floats, count: int) -> Ints:
    """For each word, those that go with it most at one vocabulary size, or that layers link."""
    chance = np.nan_to_num(sigmoid(rasch.logits(answers))) * asked(answers)
    surprise = (says(answers) & rasch.rated) - chance
    variance = chance * (1 - chance)
    standard_errors = (surprise.T @ surprise) / np.sqrt(variance.T @ variance + 1)
    merit = standard_errors + BONUS_A_LAYER * (layers > 0).sum(axis=0)
    np.fill_diagonal(merit, -np.inf)
    return np.argsort(-merit, axis=1, kind="stable")[:, :count]


class WordGraph(nn.Module):
    """Each weight of a word is its own, plus its category's, plus its neighbours' in the layers.

    With few forms the own parts stay near 0, and the graph decides.
    """

    category: Tensor
    mean_of_linked: Tensor
    neighbours: Tensor
    link_features: Tensor

    def __init__(self, pack: Pack, layers: Floats, neighbours: Ints, themes: int) -> None:
        super().__init__()
        size = len(pack.words)
        names, category = np.unique([word.category for word in pack.words], return_inverse=True)
        meaning = layers[:1].sum(axis=0)
        mean_of_linked = meaning / np.maximum(meaning.sum(axis=1, keepdims=True), 1e-6)
        same_category = category[:, None] == category
        features = np.stack([*layers, same_category], axis=-1).astype(np.float32)
        on_links = features[np.arange(size)[:, None], neighbours]
        self.register_buffer("category", torch.tensor(category))
        self.register_buffer("mean_of_linked", torch.tensor(mean_of_linked))
        self.register_buffer("neighbours", torch.tensor(neighbours.astype(np.int16)))
        self.register_buffer("link_features", torch.tensor(on_links))

        terms = CURVE_TERMS + UNDERSTANDING_TERMS
        self.own_curves = nn.Parameter(torch.zeros(terms, size))
        self.category_curves = nn.Parameter(torch.zeros(terms, len(names)))
        self.own_loadings = nn.Parameter(FIRST_LOADINGS * torch.randn(size, themes))
        self.category_loadings = nn.Parameter(FIRST_LOADINGS * torch.randn(len(names), themes))
        self.own_links = nn.Parameter(torch.zeros(neighbours.shape))
        self.layer_weights = nn.Parameter(torch.zeros(features.shape[-1]))

    def forward(self) -> WordWeights:
        """The weights as they stand."""
        from_graph = self.mean_of_linked @ self.own_loadings + self.category_loadings[self.category]
        return WordWeights(
            curves=self.own_curves + self.category_curves[:, self.category],
            loadings=self.own_loadings + from_graph,
            neighbours=self.neighbours,
            link_weights=self.own_links + self.link_features @ self.layer_weights,
        )

    def penalty(self, recipe: EncoderRecipe) -> Tensor:
        """Minus the log of the normal priors on the weights."""
        loadings = self.own_loadings.square().sum() + self.category_loadings.square().sum()
        return (
            recipe.curve_penalty * self.own_curves.square().sum()
            + recipe.loading_penalty * loadings
            + recipe.link_penalty * self.own_links.square().sum()
        )
