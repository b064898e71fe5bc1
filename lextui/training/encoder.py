"""The graph half of the multiplex T-GCN: from one visit, what the other words say of each word.

The bare numbers here bring features to a scale of about 1. They are part of the network.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from lextui.children.answers import Answer

# A word's curve for saying has an intercept, a slope and a bend in ability, and a slope in age.
CURVE_TERMS = 4
# Its curve for understanding has an intercept, and a slope in how much the child understands.
UNDERSTANDING_TERMS = 2
VISIT_FEATURES = 9
AGE_KNOTS = torch.arange(4.0, 52.0, 4.0)
MONTHS_A_PIECE = 4.0


class WordWeights(NamedTuple):
    """All that an encoder has learned of particular words."""

    curves: Tensor
    """A row for each term of saying and then of understanding."""
    loadings: Tensor
    """A row for each word: how far it belongs to each of the language's themes."""
    neighbours: Tensor
    """A row for each word: the words that it hears from."""
    link_weights: Tensor

    def adjacency(self) -> Tensor:
        """Entry (v, u) weighs u's message to v. The runtime builds it once, on loading."""
        # Zeros made from the weights, or the export would store every one.
        zeros = (0 * self.link_weights[:, :1]).repeat(1, len(self.link_weights))
        return zeros.scatter(1, self.neighbours.long(), self.link_weights)


class Encoded(NamedTuple):
    """What the graph encoder makes of each visit. All but the last two have a column a word."""

    curve: Tensor
    """The log odds that a child of this vocabulary size and age says the word."""
    pull: Tensor
    """What the child's other words add to that: through the themes, and along the links."""
    surprise: Tensor
    """Her own answer for saying, less what the curve expects; and likewise for understanding."""
    understanding: Tensor
    """The log odds that she understands the word if she does not say it, before any pull."""
    visit: Tensor
    """`VISIT_FEATURES` numbers for the whole form."""
    latent: Tensor


def _total(values: Tensor) -> Tensor:
    return values.sum(-1, keepdim=True)


def chosen(values: Tensor, words: Tensor | None, axis: int) -> Tensor:
    """The part for these words, or with None for all."""
    return values if words is None else values.index_select(axis, words)


def age_pieces(age: Tensor) -> Tensor:
    """The months that lie in each stretch between two knots, so that any rising line is a sum."""
    return (age.unsqueeze(-1) - AGE_KNOTS.to(age.device)).clamp(0, MONTHS_A_PIECE)


class GraphEncoder(nn.Module):
    """Compares each answer with what is usual, and passes the surprises between the words."""

    difficulty: Tensor
    rated: Tensor
    age_curve: Tensor
    """The mean ability at the first knot, and its gain a month in each piece."""
    curves: Tensor
    loadings: Tensor
    neighbours: Tensor
    link_weights: Tensor

    def __init__(self, difficulty: Tensor, age_curve: Tensor, themes: int, width: int) -> None:
        super().__init__()
        self.register_buffer("difficulty", difficulty.nan_to_num())
        self.register_buffer("rated", (~difficulty.isnan()).float())
        self.register_buffer("age_curve", age_curve)
        self.understanding_weight = nn.Parameter(torch.tensor(0.7))
        self.caution = nn.Parameter(torch.tensor(1.0))
        self.second_step = nn.Parameter(torch.tensor(0.5))
        self.to_latent = nn.Linear(themes + VISIT_FEATURES, width)
        self.from_latent = nn.Linear(width, themes + 1)
        nn.init.zeros_(self.from_latent.weight)
        nn.init.zeros_(self.from_latent.bias)

    def freeze(self, weights: WordWeights) -> None:
        """Keep these as the encoder's own, and learn no more."""
        for name, value in weights._asdict().items():
            self.register_buffer(name, value.detach())
        self.eval().requires_grad_(False)

    @property
    def weights(self) -> WordWeights:
        """Those that it was frozen with."""
        return WordWeights(self.curves, self.loadings, self.neighbours, self.link_weights)

    def usual_ability(self, age: Tensor) -> Tensor:
        """The mean ability of the language's children at each age."""
        return self.age_curve[0] + age_pieces(age) @ self.age_curve[1:]

    def standing(self, age: Tensor, ability: Tensor) -> Tensor:
        """For each visit: her ability, her age, and her ability for that age."""
        for_age = ability - self.usual_ability(age)
        return torch.stack([ability / 3, (age - 20) / 8, for_age / 2], -1)

    def _themes(self, surprise: Tensor, information: Tensor, loadings: Tensor) -> Tensor:
        """Two Newton steps to the likeliest z in: log odds = curve + loadings · z, z ~ N(0, 1).

        So a short form, or a child who says little, moves the themes less.
        """
        variance = 1 / (1 + self.caution.abs() * (information @ loadings.square()))
        themes = variance * (surprise @ loadings)
        unexplained = surprise - information * (themes @ loadings.T)
        return themes + self.second_step * variance * (unexplained @ loadings - themes)

    def forward(
        self,
        answers: Tensor,
        age: Tensor,
        ability: Tensor,
        words: Tensor | None,
        weights: WordWeights,
    ) -> Encoded:
        """The whole form goes in and only `words` come out, so that one word is cheap to ask."""
        answers = answers.float() * self.rated
        asked = answers.clamp(max=1)
        said = (answers - Answer.UNDERSTANDS.value).clamp(0, 1)
        reached_neither = (answers - Answer.NOT_SAID.value).clamp(0, 1)
        unsaid = reached_neither - said
        understood = (answers - Answer.NEITHER.value).clamp(0, 1) - said

        level = (ability / 3).clamp(-3, 2.5)
        older = (age.clamp(max=40) - 22) / 6 - 1.2 * level
        terms = torch.stack([torch.ones_like(level), level, level * level / 2, older], -1)
        curve = terms @ weights.curves[:CURVE_TERMS] + (ability.unsqueeze(-1) - self.difficulty)
        chance = torch.sigmoid(curve) * asked
        information = chance - chance * chance

        odds = torch.log((_total(understood) + 1) / (_total(unsaid) - _total(understood) + 1))
        ease = weights.curves[CURVE_TERMS] - self.difficulty / 2
        mean_ease = (unsaid @ ease.unsqueeze(-1)) / (_total(unsaid) + 1)
        understanding = ease - mean_ease + odds * (1.2 + weights.curves[CURVE_TERMS + 1])
        grasp = torch.sigmoid(understanding) * unsaid

        count = _total(asked)
        summary = [
            self.standing(age, ability),
            odds / 2,
            _total(unsaid).clamp(max=1),
            torch.log(_total(information) + 1) / 2 - 1,
            count / 700,
            (asked @ self.difficulty.unsqueeze(-1)) / (count + 1),
            _total((said - chance).square()) / (_total(information) + 5) - 1,
        ]
        visit = torch.cat(summary, -1)

        surprise = said - chance + self.understanding_weight * (understood - grasp)
        information = information + self.understanding_weight.square() * (grasp - grasp * grasp)
        themes = self._themes(surprise, information, weights.loadings)
        latent = functional.silu(self.to_latent(torch.cat([themes, visit], -1)))
        change = self.from_latent(functional.dropout(latent, 0.1, self.training))
        through_themes = (themes + change[..., 1:]) @ chosen(weights.loadings, words, 0).T
        heard = surprise @ chosen(weights.adjacency(), words, 0).T
        return Encoded(
            curve=chosen(curve, words, -1),
            pull=through_themes + 2 * torch.sigmoid(change[..., :1]) * heard,
            surprise=chosen(surprise, words, -1),
            understanding=chosen(understanding, words, -1),
            visit=visit,
            latent=latent,
        )
