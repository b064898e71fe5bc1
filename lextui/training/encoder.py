"""The graph half of the multiplex T-GCN: from one visit, what each word's neighbours say of it.

The bare numbers here bring features to a scale of about 1. They are part of the network.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from lextui.children.answers import Answer
from lextui.prediction.rasch import Rasch
from lextui.training.plan import EncoderRecipe

WORD_FEATURES = 11
VISIT_FEATURES = 6
# The two channels of the adjacency, the gate and the read-out.
SAYING = 0
UNDERSTANDING = 1
UNSAID = (Answer.UNDERSTANDS, Answer.NEITHER, Answer.NOT_ASKED)


class Encoded(NamedTuple):
    """What the graph encoder makes of each visit."""

    says: Tensor
    """The log odds that each word is said, judging by the other words."""
    understands: Tensor
    unasked: Tensor
    words: Tensor
    """`WORD_FEATURES` numbers for each word."""
    visit: Tensor
    """`VISIT_FEATURES` numbers for the whole form."""
    latent: Tensor


class Residuals(NamedTuple):
    """What a child says and understands, less what is usual at her vocabulary size."""

    saying: Tensor
    understanding: Tensor
    asked: Tensor
    odds: Tensor
    """The log odds that she understands a word that she does not say."""
    visit: Tensor


def _total(values: Tensor) -> Tensor:
    return values.sum(-1, keepdim=True)


def _shrunk(residual: Tensor, information: Tensor) -> Tensor:
    """Scaled so that a sum over words is as large on a short form as on a long one."""
    return residual * ((information + 20) / 60).rsqrt()


def _residuals(answers: Tensor, age: Tensor, ability: Tensor, difficulty: Tensor) -> Residuals:
    asked = (answers > Answer.NOT_ASKED.value).float()
    said = (answers >= Answer.SAYS_ONLY.value).float()
    understood = (answers == Answer.UNDERSTANDS.value).float()
    neither = (answers == Answer.NEITHER.value).float()

    chance = torch.sigmoid(ability - difficulty)
    information = _total(chance * (1 - chance) * asked)
    saying = _shrunk((said - chance) * asked, information)

    unsaid = understood + neither
    odds = torch.log((_total(understood) + 1) / (_total(neither) + 1))
    easiness = _total(difficulty * unsaid) / (_total(unsaid) + 1) - difficulty
    understanding = (understood - torch.sigmoid(odds + easiness / 2)) * unsaid
    understanding = _shrunk(understanding, _total(understanding * understanding))

    summary = [
        ability / 3,
        (age.unsqueeze(-1) - 20) / 8,
        odds / 2,
        (_total(unsaid) > 0).float(),
        torch.log(information + 1) / 2 - 1,
        asked.mean(-1, keepdim=True),
    ]
    return Residuals(saying, understanding, asked, odds, torch.cat(summary, -1))


def _states(answers: Tensor) -> list[Tensor]:
    """Ones and zeros for said, understood, neither and not asked."""
    states = [answers >= Answer.SAYS_ONLY.value, *(answers == state.value for state in UNSAID)]
    return [state.float() for state in states]


class GraphEncoder(nn.Module):
    """Passes a visit's residuals along the graph, and through a summary of the whole form."""

    difficulty: Tensor
    adjacency: Tensor

    def __init__(self, rasch: Rasch, recipe: EncoderRecipe) -> None:
        super().__init__()
        size = len(rasch.difficulty)
        width = recipe.width
        self.register_buffer("difficulty", torch.tensor(rasch.difficulty))
        self.register_buffer("adjacency", torch.zeros(2, size, size))
        self.from_words = nn.Linear(3 * size, width, bias=False)
        self.from_visit = nn.Linear(VISIT_FEATURES, width)
        self.middle = nn.Linear(width, width)
        self.gate = nn.Linear(width, 2)
        self.read_out = nn.Parameter(torch.zeros(2, size, width))
        # For each word, an intercept for each channel and then a slope on ability for each.
        self.lines = nn.Parameter(torch.zeros(4, size))
        self.dropout = nn.Dropout(recipe.dropout)

    def _latent(self, residuals: Residuals) -> Tensor:
        form = torch.cat(
            [residuals.saying, residuals.understanding, (residuals.asked - 1) / 10], -1
        )
        latent = functional.silu(self.from_words(form) + self.from_visit(residuals.visit))
        return latent + functional.silu(self.middle(self.dropout(latent)))

    def _from_latent(self, latent: Tensor, ability: Tensor, words: Tensor) -> list[Tensor]:
        """For each channel, the log odds that the summary of the form adds to each word."""
        dropped = self.dropout(latent)
        lines = self.lines.index_select(1, words)
        terms = []
        for channel in (SAYING, UNDERSTANDING):
            read = dropped @ self.read_out[channel].index_select(0, words).T
            terms.append(read + lines[channel] + lines[channel + 2] * ability / 3)
        return terms

    def forward(
        self,
        answers: Tensor,
        age: Tensor,
        ability: Tensor,
        words: Tensor,
        adjacency: Tensor | None = None,
    ) -> Encoded:
        """The whole form goes in and only `words` come out, so that one word is cheap to ask."""
        if adjacency is None:
            adjacency = self.adjacency
        answers = answers.float()
        ability = ability.unsqueeze(-1)
        residuals = _residuals(answers, age, ability, self.difficulty)
        latent = self._latent(residuals)

        heard = residuals.saying @ adjacency[SAYING].index_select(0, words).T
        grasped = residuals.understanding @ adjacency[UNDERSTANDING].index_select(0, words).T
        gate = 2 * torch.sigmoid(self.gate(latent))
        own = self._from_latent(latent, ability, words)
        usual = ability - self.difficulty.index_select(0, words)
        says = own[SAYING] + gate[..., :1] * heard + grasped / 2
        understands = own[UNDERSTANDING] + gate[..., 1:] * heard + grasped + residuals.odds

        *answered, unasked = _states(answers.index_select(-1, words))
        features = [
            *answered,
            unasked,
            residuals.saying.index_select(-1, words),
            residuals.understanding.index_select(-1, words),
            usual / 4,
            says,
            understands / 2,
            heard,
            grasped,
        ]
        stacked = torch.stack(features, -1)
        return Encoded(usual + says, understands, unasked, stacked, residuals.visit, latent)
