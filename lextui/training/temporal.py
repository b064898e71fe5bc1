"""The temporal half of the multiplex T-GCN: a GRU over the visits, and a head for the months ahead.

The bare numbers here bring features to a scale of about 1. They are part of the network.
"""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from lextui.children.answers import Answer
from lextui.lexicon.categories import WORD_KINDS, kinds_of
from lextui.lexicon.pack import Pack
from lextui.training.encoder import CURVE_TERMS, VISIT_FEATURES, Encoded, GraphEncoder, chosen

CHILD_WIDTH = 32
WORD_WIDTH = 16
EMBEDDING = 16
PACE_FEATURES = 3
# Of each word: at the last visit, and remembered from those before it.
PRESENT_FEATURES = 7
PAST_FEATURES = 3
WORD_FEATURES = PRESENT_FEATURES + PAST_FEATURES
LASTING_FEATURES = 1 + CURVE_TERMS + len(WORD_KINDS)
TIME_FUNCTIONS = 3
# In a language that it has not seen, the network is too sure of what is particular to a word.
# So its log odds count for this much, and those from the word's difficulty alone for the rest.
TRUST = 0.7
# The line that is applied to the log odds: a slope, an intercept, and slopes in the visit's
# ability, age, and ability for her age.
UNCALIBRATED = (1.0, 0.0, 0.0, 0.0, 0.0)


def _change(value: Tensor) -> Tensor:
    """Since the visit before; 0 at the first."""
    before = torch.cat([value[:1], value[:-1]])
    return (value - before).unsqueeze(-1)


def _pace(age: Tensor, ability: Tensor) -> list[Tensor]:
    """The time since the visit before, the gain in ability, and their ratio."""
    gain = _change(ability / 3)
    gap = _change(age / 8)
    return [2 * gap, 2 * gain, gain / (gap + 0.15)]


def _in_time(time: Tensor, weights: Tensor) -> Tensor:
    """Positive weights on rising functions, so that no probability falls with the months."""
    return (1.5 * time.unsqueeze(1) @ torch.sigmoid(weights))[:, 0]


class Logits(NamedTuple):
    """For each child and word. The first three are log odds that it is said by then, if unsaid."""

    final: Tensor
    full: Tensor
    """From all that the growth half knows of the word."""
    plain: Tensor
    """From its difficulty alone."""
    already: Tensor
    """The chance that a word that was not asked is said already."""


class GrowthNetwork(nn.Module):
    """How words are learned over time. It knows no particular word, so all languages share it."""

    def __init__(self) -> None:
        super().__init__()
        self.child_in = nn.Linear(VISIT_FEATURES + PACE_FEATURES, CHILD_WIDTH)
        self.child_mid = nn.Linear(CHILD_WIDTH, CHILD_WIDTH)
        self.gru = nn.GRU(CHILD_WIDTH, CHILD_WIDTH)
        self.memory_gate = nn.Linear(2 * CHILD_WIDTH, PAST_FEATURES)
        self.word_in = nn.Parameter(torch.randn(WORD_WIDTH, WORD_FEATURES) / 4)
        self.lasting_in = nn.Parameter(torch.randn(WORD_WIDTH, LASTING_FEATURES) / 4)
        self.word_from_child = nn.Linear(CHILD_WIDTH, WORD_WIDTH)
        # The child's state gives the weights of each word's last layer.
        self.read_out = nn.Linear(CHILD_WIDTH, (1 + TIME_FUNCTIONS) * WORD_WIDTH)
        self.skip = nn.Linear(CHILD_WIDTH, WORD_FEATURES)
        self.child_head = nn.Linear(CHILD_WIDTH, 1 + TIME_FUNCTIONS)
        self.plain_head = nn.Linear(CHILD_WIDTH, 2 + TIME_FUNCTIONS)
        with torch.no_grad():
            for layer in (self.read_out, self.skip, self.child_head, self.plain_head):
                layer.weight.div_(10)
                layer.bias.div_(10)
            # It starts as the curve and the pull alone.
            self.skip.bias[:2] = torch.tensor([3.0, 0.6])
            self.child_head.bias[1:] = -1


class WordIdentity(nn.Module):
    """What a language's own repeat visits teach of particular words."""

    def __init__(self, encoder: GraphEncoder, dropout: float) -> None:
        super().__init__()
        size = len(encoder.difficulty)
        latent = encoder.to_latent.out_features
        self.embedding = nn.Parameter(torch.randn(size, EMBEDDING) / 100)
        self.read_out = nn.Parameter(torch.zeros(size, latent))
        self.to_word = nn.Linear(EMBEDDING, WORD_WIDTH, bias=False)
        self.from_child = nn.Linear(CHILD_WIDTH + latent, EMBEDDING)
        self.trust = nn.Parameter(torch.tensor(TRUST))
        self.dropout = nn.Dropout(dropout)

    def forward(self, child: Tensor, latent: Tensor, words: Tensor) -> Tensor:
        """What is added to each word's log odds."""
        latent = self.dropout.forward(latent)
        liking = self.from_child(torch.cat([child, latent], -1))
        embedded: Tensor = liking @ chosen(self.embedding, words, 0).T
        return embedded + latent @ chosen(self.read_out, words, 0).T / 10


def _kinds(pack: Pack) -> Tensor:
    by_word = np.array([kinds_of(word.category) for word in pack.words], np.int8)
    return torch.tensor(by_word.T.copy())


class TemporalNetwork(nn.Module):
    """The whole model: a language's frozen encoder, the growth half, and any word identities."""

    kinds: Tensor
    calibration: Tensor

    def __init__(
        self,
        pack: Pack,
        encoder: GraphEncoder,
        growth: GrowthNetwork,
        identity: WordIdentity | None,
    ) -> None:
        super().__init__()
        self.encoder = encoder
        self.growth = growth
        self.identity = identity
        self.register_buffer("kinds", _kinds(pack))
        self.register_buffer("calibration", torch.tensor(UNCALIBRATED))

    def _follow_child(self, encoded: Encoded, age: Tensor, ability: Tensor) -> Tensor:
        """The child's state at each visit."""
        child = self.growth.child_in(torch.cat([encoded.visit, *_pace(age, ability)], -1))
        child = functional.silu(self.growth.child_mid(functional.silu(child)))
        remembered: Tensor = self.growth.gru(child)[0]
        return child + remembered

    def _word_features(self, encoded: Encoded, answers: Tensor, child: Tensor) -> Tensor:
        """Axes are child, feature and word. The GRU's states gate what each earlier visit adds."""
        said = (answers - Answer.UNDERSTANDS.value).clamp(0, 1)
        gate = self.growth.memory_gate(torch.cat([child, child[-1:].expand_as(child)], -1))
        earlier = torch.stack([encoded.pull[:-1], encoded.surprise[:-1], said[:-1]], 2)
        past = (torch.sigmoid(gate[:-1]).unsqueeze(-1) * earlier).sum(0)
        now = answers[-1]
        present = [
            encoded.curve[-1] / 4,
            encoded.pull[-1],
            encoded.surprise[-1],
            encoded.understanding[-1] / 3,
            now.clamp(max=1),
            now.clamp(1, 2) - 1,
            now.clamp(2, 3) - 2,
        ]
        return torch.cat([torch.stack(present, 1), past], 1)

    def _lasting(self) -> Tensor:
        """What each word adds to the hidden layer, whoever the child is."""
        encoder = self.encoder
        curves = encoder.curves[:CURVE_TERMS]
        features = torch.cat([encoder.difficulty.unsqueeze(0) / 3, curves, self.kinds.float()])
        lasting = self.growth.lasting_in @ features
        if self.identity:
            lasting = lasting + self.identity.to_word(self.identity.embedding).T
        return lasting

    def _time(self, age: Tensor, months: Tensor) -> Tensor:
        """Rising functions of time. The last is the gain that is usual in the language."""
        usual_gain = self.encoder.usual_ability(age + months) - self.encoder.usual_ability(age)
        return torch.stack([torch.log(months / 3), (months - 3) / 6, usual_gain - 1], -1)

    def logits(
        self, answers: Tensor, age: Tensor, ability: Tensor, months: Tensor, words: Tensor
    ) -> Logits:
        """The model's answer in its parts."""
        growth = self.growth
        encoded: Encoded = self.encoder(answers, age, ability, words, self.encoder.weights)
        states = self._follow_child(encoded, age, ability)
        child = states[-1]
        answers = chosen(answers, words, -1).float()
        features = self._word_features(encoded, answers, states)
        hidden = growth.word_in @ features + growth.word_from_child(child).unsqueeze(-1)
        hidden = torch.relu(hidden + chosen(self._lasting(), words, -1))
        read_out = growth.read_out(child).reshape(-1, 1 + TIME_FUNCTIONS, WORD_WIDTH)
        terms = read_out @ hidden + growth.child_head(child).unsqueeze(-1)
        time = self._time(age[-1], months)
        skipped = (growth.skip(child).unsqueeze(1) @ features)[:, 0]
        full = terms[:, 0] + skipped + _in_time(time, terms[:, 1:])

        line = growth.plain_head(child).unsqueeze(-1)
        usual = ability[-1].unsqueeze(-1) - chosen(self.encoder.difficulty, words, 0)
        plain = (1 + line[:, 1]) * usual + (line[:, 0] + _in_time(time, line[:, 2:]))
        trust = self.identity.trust.clamp(0, 1) if self.identity else TRUST
        logit = plain + trust * (full - plain)
        if self.identity:
            logit = logit + self.identity(child, encoded.latent[-1], words)

        standing = self.encoder.standing(age[-1], ability[-1])
        offset = self.calibration[1] + standing @ self.calibration[2:]
        unasked = 1 - answers[-1].clamp(max=1)
        already = torch.sigmoid(encoded.curve[-1] + encoded.pull[-1]) * unasked
        return Logits(self.calibration[0] * logit + offset.unsqueeze(-1), full, plain, already)

    def forward(
        self, answers: Tensor, age: Tensor, ability: Tensor, months: Tensor, words: Tensor
    ) -> Tensor:
        """The probability that each word is newly said: σ(logit) · (1 − said already)."""
        logits = self.logits(answers, age, ability, months, words)
        return torch.sigmoid(logits.final) * (1 - logits.already)
