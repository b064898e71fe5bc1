"""The second paper's models: one T-GCN for each layer, and the feed-forward baseline."""

import numpy as np
import torch
from torch import Tensor, nn

from lextui.arrays import Floats
from lextui.children.answers import Answer
from lextui.prediction.features import DEPTH
from lextui.prediction.levels import levels

HIDDEN_UNITS = 500
CALIBRATION_FEATURES = 5


class LayerNetwork(nn.Module):
    """Zhao et al.'s T-GCN: a GRU whose gates see levels and states after a graph convolution.

    The convolution's matrix is D^-½ (A + I) D^-½.
    """

    linked: Tensor
    adjacency: Tensor

    def __init__(self, weights: Floats, width: int) -> None:
        super().__init__()
        # A word without edges has only its self-loop, so the matrix leaves it out.
        linked = np.flatnonzero(weights.any(axis=0))
        looped = weights[np.ix_(linked, linked)] + np.eye(len(linked), dtype=np.float32)
        degree = looped.sum(axis=0)
        self.register_buffer("linked", torch.tensor(linked))
        self.register_buffer("adjacency", torch.tensor(looped / np.sqrt(np.outer(degree, degree))))
        self.gates = nn.Conv1d(width + 2, 2 * width, 1)
        self.candidate = nn.Conv1d(width + 2, width, 1)
        self.read_out = nn.Parameter(torch.zeros(width, len(weights)))
        self.shared = nn.Linear(width, 1)
        self.pooled = nn.Linear(width, len(weights))
        self.own_level = nn.Parameter(torch.tensor(4.0))
        self.width = width

    def _convolve(self, level: Tensor, state: Tensor) -> Tensor:
        """Axes are child, feature and word.

        The word's own level rides along, or its neighbours would drown it.
        """
        features = torch.cat([level, state], 1)
        mixed = features.index_select(2, self.linked) @ self.adjacency
        return torch.cat([level, features.scatter(2, self.linked.expand_as(mixed), mixed)], 1)

    def forward(self, window: Tensor) -> Tensor:
        """The logit of each word's level at the next visit."""
        # Zeros made from the input, so that the export keeps the number of children free.
        state = window[0].unsqueeze(1).expand(-1, self.width, -1) * 0
        for visit in range(window.shape[0]):
            level = window[visit].unsqueeze(1)
            gates = torch.sigmoid(self.gates(self._convolve(level, state)))
            update, reset = torch.split(gates, self.width, 1)
            kept = update * state
            candidate = torch.tanh(self.candidate(self._convolve(level, reset * state)))
            state = kept + (1 - update) * candidate
        own = (state * (self.read_out + self.shared.weight.T)).sum(1)
        logit: Tensor = own + self.pooled(4 * state.mean(2)) + self.own_level * (window[-1] - 0.3)
        return logit


class FeedForward(nn.Module):
    """One input and one output a word, and one hidden layer."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(size, HIDDEN_UNITS), nn.ReLU(), nn.Linear(HIDDEN_UNITS, size)
        )

    def forward(self, window: Tensor) -> Tensor:
        """The logit of each word's level at the next visit, from the last visit alone."""
        logit: Tensor = self.layers(window[-1])
        return logit


class Calibrated(nn.Module):
    """A level model behind the common interface: a probability from its level and the months."""

    table: Tensor
    weights: Tensor

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network
        self.register_buffer("table", torch.tensor(levels(np.arange(len(Answer)))))
        self.register_buffer("weights", torch.zeros(CALIBRATION_FEATURES))

    def logit(self, answers: Tensor) -> Tensor:
        """The logit of the next level. A short history has its first visit repeated."""
        window = self.table[answers.long()]
        padding = [window[:1]] * (DEPTH - 1)
        logit: Tensor = self.network(torch.cat([*padding, window])[-DEPTH:])
        return logit

    def features(self, logit: Tensor, answers: Tensor, months: Tensor) -> Tensor:
        """What the probability is a logistic function of. The months come last."""
        level = self.table[answers[-1].long()]
        one = torch.ones_like(logit)
        damped = torch.sign(logit) * torch.log1p(logit.abs())
        time = torch.log(months).unsqueeze(1) * one
        return torch.stack([one, damped, torch.sigmoid(logit), level, time], -1)

    def forward(
        self, answers: Tensor, age: Tensor, ability: Tensor, months: Tensor, words: Tensor
    ) -> tuple[Tensor, Tensor]:
        """For `words`, the probability that each is newly said, and its next level."""
        logit = self.logit(answers)
        probability = torch.sigmoid(self.features(logit, answers, months) @ self.weights)
        return probability.index_select(1, words), torch.sigmoid(logit).index_select(1, words)
