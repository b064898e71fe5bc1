"""The second paper's models: one T-GCN for each layer, and the feed-forward baseline."""

import copy
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from lextui.arrays import Floats, Ints
from lextui.children.answers import Answer, asked
from lextui.prediction.baseline import logistic_regression
from lextui.prediction.cases import Cases
from lextui.prediction.features import DEPTH, batches, depths, histories, levels
from lextui.training.loop import DEVICE, shuffled_batches, tensor


@dataclass(frozen=True)
class PaperRecipe:
    width: int = 8
    batch: int = 32
    rate: float = 0.008
    feedforward_rate: float = 1e-3
    most_epochs: int = 40
    patience: int = 3


class LayerNetwork(nn.Module):
    """Zhao et al.'s T-GCN: a GRU whose gates see each word's level and state after a graph convolution."""

    linked: Tensor
    adjacency: Tensor

    def __init__(self, weights: Floats, width: int) -> None:
        super().__init__()
        # A word without edges has only its self-loop, so the matrix is kept for the linked words alone.
        linked = np.flatnonzero(weights.any(axis=0))
        looped = weights[np.ix_(linked, linked)] + np.eye(len(linked), dtype=np.float32)
        degree = looped.sum(axis=0)
        self.register_buffer("linked", torch.tensor(linked))
        self.register_buffer("adjacency", torch.tensor(looped / np.sqrt(np.outer(degree, degree))))
        self.gates, self.candidate = (
            nn.Conv1d(width + 2, 2 * width, 1),
            nn.Conv1d(width + 2, width, 1),
        )
        self.read_out = nn.Parameter(torch.zeros(width, len(weights)))
        self.shared, self.pooled = nn.Linear(width, 1), nn.Linear(width, len(weights))
        self.own_level = nn.Parameter(torch.tensor(4.0))
        self.width = width

    def _convolve(self, level: Tensor, state: Tensor) -> Tensor:
        """Axes are child, feature and word. The word's own level rides along, or its neighbours would drown it."""
        features = torch.cat([level, state], 1)
        mixed = features.index_select(2, self.linked) @ self.adjacency
        return torch.cat([level, features.scatter(2, self.linked.expand_as(mixed), mixed)], 1)

    def forward(self, window: Tensor) -> Tensor:
        """The logit of each word's level at the next visit."""
        state = window[0].unsqueeze(1).expand(-1, self.width, -1) * 0
        for visit in range(window.shape[0]):
            level = window[visit].unsqueeze(1)
            update, reset = torch.split(
                torch.sigmoid(self.gates(self._convolve(level, state))), self.width, 1
            )
            state = update * state + (1 - update) * torch.tanh(
                self.candidate(self._convolve(level, reset * state))
            )
        own = (state * (self.read_out + self.shared.weight.T)).sum(1)
        logit: Tensor = own + self.pooled(4 * state.mean(2)) + self.own_level * (window[-1] - 0.3)
        return logit


class FeedForward(nn.Module):
    """One input and one output a word, and 500 hidden units."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(nn.Linear(size, 500), nn.ReLU(), nn.Linear(500, size))

    def forward(self, window: Tensor) -> Tensor:
        logit: Tensor = self.layers(window[-1])
        return logit


class Calibrated(nn.Module):
    """A level model behind the common interface: a probability from its level and the months ahead."""

    table: Tensor
    weights: Tensor

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network
        self.register_buffer("table", torch.tensor(levels(np.arange(len(Answer)))))
        self.register_buffer("weights", torch.zeros(5))

    def logit(self, answers: Tensor) -> Tensor:
        """A child with fewer visits than the window has her first one repeated."""
        window = self.table[answers.long()]
        logit: Tensor = self.network(torch.cat([window[:1]] * (DEPTH - 1) + [window])[-DEPTH:])
        return logit

    def features(self, logit: Tensor, answers: Tensor, months: Tensor) -> Tensor:
        level, one = self.table[answers[-1].long()], torch.ones_like(logit)
        return torch.stack(
            [
                one,
                torch.sign(logit) * torch.log1p(logit.abs()),
                torch.sigmoid(logit),
                level,
                torch.log(months).unsqueeze(1) * one,
            ],
            -1,
        )

    def forward(
        self, answers: Tensor, age: Tensor, ability: Tensor, months: Tensor, words: Tensor
    ) -> tuple[Tensor, Tensor]:
        logit = self.logit(answers)
        probability = torch.sigmoid(self.features(logit, answers, months) @ self.weights)
        return probability.index_select(1, words), torch.sigmoid(logit).index_select(1, words)


def _error(model: Calibrated, cases: Cases, chosen: Ints) -> Tensor:
    """The absolute error of the level, summed over the words asked at the next visit."""
    visits, now = cases.cohort, cases.now[chosen]
    window = histories(visits, now, cases.months[chosen], int(depths(visits, now).min())).answers
    then = visits.answers[cases.then[chosen]]
    return (
        (torch.sigmoid(model.logit(tensor(window))) - tensor(levels(then))).abs()
        * tensor(asked(then))
    ).sum()


def fit_levels(
    network: nn.Module,
    train: Cases,
    validation: Cases,
    rate: float,
    recipe: PaperRecipe,
    rng: np.random.Generator,
) -> Calibrated:
    """Adam on the mean absolute error, stopping when that of the validation children no longer falls."""
    model = Calibrated(network).to(DEVICE)
    optimiser = torch.optim.Adam(model.parameters(), rate, fused=True)
    checks = shuffled_batches(depths(validation.cohort, validation.now), 128, rng)
    best, best_error, stale = copy.deepcopy(model), np.inf, 0
    for _ in range(recipe.most_epochs):
        for batch in shuffled_batches(depths(train.cohort, train.now), recipe.batch, rng):
            optimiser.zero_grad()
            torch.autograd.backward(
                _error(model, train, batch) / (recipe.batch * train.cohort.answers.shape[1])
            )
            optimiser.step()
        with torch.no_grad():
            error = sum(float(_error(model, validation, batch)) for batch in checks)
        stale = 0 if error < 0.998 * best_error else stale + 1
        if error < best_error:
            best, best_error = copy.deepcopy(model), error
        if stale >= recipe.patience:
            break
    return best.eval()


@torch.no_grad()
def calibrate(model: Calibrated, seen: Cases, truth: Cases) -> None:
    """Fit "says it at the next visit" on validation children: `seen` is cleaned, and `truth` is as recorded."""
    features, outcomes, candidates, said = [], [], truth.candidates, truth.said
    for places, batch in batches(seen.cohort, seen.now, seen.months, 128):
        answers = tensor(batch.answers)
        features.append(
            model.features(model.logit(answers), answers, tensor(batch.months).float())
            .cpu()
            .numpy()[candidates[places]]
        )
        outcomes.append(said[places][candidates[places]])
    weights = logistic_regression(
        np.concatenate(features).astype(float), np.concatenate(outcomes).astype(float)
    )
    # More time never makes a word less likely.
    weights[-1] = max(weights[-1], 0)
    model.weights = tensor(weights).float()
