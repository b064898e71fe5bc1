"""The temporal half of the multiplex T-GCN: GRUs over the visits, and a head for the months ahead.

The bare numbers here bring features to a scale of about 1. They are part of the network.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from lextui.training.encoder import VISIT_FEATURES, WORD_FEATURES, Encoded, GraphEncoder
from lextui.training.plan import TemporalRecipe

CHILD_WIDTH = 32
EMBEDDING = 16
PACE_FEATURES = 3
TIME_FUNCTIONS = 3


class WordIdentity(nn.Module):
    """The parameters that belong to particular words. A network without them fits any language."""

    def __init__(self, encoder: GraphEncoder, recipe: TemporalRecipe) -> None:
        super().__init__()
        _, size, latent = encoder.read_out.shape
        self.embedding = nn.Parameter(torch.randn(size, EMBEDDING) / 100)
        self.read_out = nn.Parameter(torch.zeros(size, latent))
        self.to_word = nn.Linear(EMBEDDING, recipe.width, bias=False)
        self.to_child = nn.Sequential(
            nn.Linear(latent, EMBEDDING), nn.Linear(EMBEDDING, CHILD_WIDTH, bias=False)
        )
        self.from_child = nn.Linear(CHILD_WIDTH, EMBEDDING)
        self.dropout = nn.Dropout(recipe.dropout)


def _change(value: Tensor) -> Tensor:
    """Since the visit before; 0 at the first."""
    before = torch.cat([value[:1], value[:-1]])
    return (value - before).unsqueeze(-1)


def _pace(age: Tensor, ability: Tensor) -> list[Tensor]:
    """The time since the visit before, the gain in ability, and their ratio."""
    gain = _change(ability / 3)
    gap = _change(age / 8)
    return [2 * gap, 2 * gain, gain / (gap + 0.15)]


def _time_term(weights: Tensor, months: Tensor) -> Tensor:
    """Rising functions of time with positive weights, so no probability falls with the months."""
    rising = [torch.log(months / 3), (months - 3) / 6, torch.relu(months - 6) / 12]
    time = torch.stack(rising, -1).unsqueeze(1)
    return (functional.softplus(weights) * time).sum(-1)


class TemporalNetwork(nn.Module):
    """The whole model: a frozen graph encoder, a GRU for the child and a GRU for each word."""

    calibration: Tensor
    """The intercept and slope that are applied to the log odds."""

    def __init__(self, encoder: GraphEncoder, recipe: TemporalRecipe, portable: bool) -> None:
        super().__init__()
        width = recipe.width
        self.encoder = encoder
        self.register_buffer("calibration", torch.tensor([0.0, 1.0]))
        self.identity = None if portable else WordIdentity(encoder, recipe)
        self.child_in = nn.Linear(VISIT_FEATURES + PACE_FEATURES, CHILD_WIDTH)
        self.child_mid = nn.Linear(CHILD_WIDTH, CHILD_WIDTH)
        self.child_gru = nn.GRU(CHILD_WIDTH, CHILD_WIDTH)
        self.word_in = nn.Linear(WORD_FEATURES, width, bias=False)
        self.word_from_child = nn.Linear(CHILD_WIDTH, width)
        self.word_gru = nn.GRU(width, width)
        self.head_in = nn.Linear(2 * width, width, bias=False)
        self.head_from_child = nn.Linear(CHILD_WIDTH, width)
        self.head = nn.Linear(width, 1 + TIME_FUNCTIONS, bias=False)
        self.child_head = nn.Linear(CHILD_WIDTH, 1 + TIME_FUNCTIONS)
        self.skip = nn.Linear(WORD_FEATURES, 1, bias=False)

    def _follow_child(self, child: Tensor) -> Tensor:
        """The child's state at each visit."""
        child = functional.silu(self.child_mid(functional.silu(child)))
        remembered: Tensor = self.child_gru(child)[0]
        return child + remembered

    def _follow_words(self, word: Tensor, child: Tensor) -> Tensor:
        """For each word, a log odds and the weights of the functions of time."""
        word = functional.silu(word)
        memory = self.word_gru(word.flatten(1, 2))[1].reshape_as(word[-1])
        hidden = self.head_in(torch.cat([memory, word[-1]], -1))
        hidden = hidden + self.head_from_child(child[-1]).unsqueeze(1)
        terms: Tensor = self.head(functional.silu(hidden)) + self.child_head(child[-1]).unsqueeze(1)
        return terms

    def logits(
        self, answers: Tensor, age: Tensor, ability: Tensor, months: Tensor, words: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The log odds that an unsaid word is said by then, before calibration.

        Second, the chance that a word that was not asked is said already.
        """
        encoded: Encoded = self.encoder(answers, age, ability, words)
        child = self.child_in(torch.cat([encoded.visit, *_pace(age, ability)], -1))
        if self.identity:
            latent = self.identity.dropout(encoded.latent)
            embedding = self.identity.embedding.index_select(0, words)
            child = child + 0.3 * self.identity.to_child(latent)
        child = self._follow_child(child)

        word = self.word_in(encoded.words) + self.word_from_child(child).unsqueeze(2)
        if self.identity:
            word = word + self.identity.to_word(embedding)
        terms = self._follow_words(word, child)

        logit = terms[..., 0] + self.skip(encoded.words[-1])[..., 0] + 0.6 * encoded.says[-1]
        if self.identity:
            own = latent[-1] @ self.identity.read_out.index_select(0, words).T
            logit = logit + self.identity.from_child(child[-1]) @ embedding.T + own / 10
        logit = logit + _time_term(terms[..., 1:], months)
        return logit, torch.sigmoid(encoded.says[-1]) * encoded.unasked[-1]

    def forward(
        self, answers: Tensor, age: Tensor, ability: Tensor, months: Tensor, words: Tensor
    ) -> Tensor:
        """The probability that each word is newly said: σ(a + b · logit) · (1 − said already)."""
        logit, already = self.logits(answers, age, ability, months, words)
        return torch.sigmoid(self.calibration[0] + self.calibration[1] * logit) * (1 - already)
