"""Train the second paper's models, and write them."""

import copy
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from lextui.arrays import Ints
from lextui.children.answers import asked
from lextui.errors import LextuiError
from lextui.lexicon.pack import Pack
from lextui.prediction.baseline import logistic_regression
from lextui.prediction.cases import Cases, Split, cases
from lextui.prediction.features import batches, depths, histories
from lextui.prediction.levels import OPTIMISTIC, cleaned, levels
from lextui.prediction.manifest import PAPER, Manifest
from lextui.prediction.models import FEEDFORWARD
from lextui.prediction.paper_table import FILES
from lextui.training.export import export
from lextui.training.loop import DEVICE, seeded, shuffled_batches, tensor
from lextui.training.paper import Calibrated, FeedForward, LayerNetwork
from lextui.training.plan import PaperRecipe, Plan
from lextui.training.training_set import TrainingSet, save_with_scores

CASES_AT_ONCE = 128
# An epoch is stale unless it brings the validation error below this share of the best so far.
IMPROVED_BELOW = 0.998
OUTPUTS = ("probability", "level")


def _error(model: Calibrated, pairs: Cases, chosen: Ints) -> Tensor:
    """The absolute error of the level, summed over the words asked at the next visit."""
    visits = pairs.cohort
    now = pairs.now[chosen]
    depth = int(depths(visits, now).min())
    window = histories(visits, now, pairs.months[chosen], depth).answers
    then = visits.answers[pairs.then[chosen]]
    predicted = torch.sigmoid(model.logit(tensor(window)))
    error = (predicted - tensor(levels(then))).abs()
    return (error * tensor(asked(then))).sum()


def fit_levels(
    network: nn.Module,
    train: Cases,
    validation: Cases,
    rate: float,
    recipe: PaperRecipe,
    rng: np.random.Generator,
) -> Calibrated:
    """The best model on the validation children, by Adam on the mean absolute error."""
    model = Calibrated(network).to(DEVICE)
    optimiser = torch.optim.Adam(model.parameters(), rate, fused=True)
    checks = shuffled_batches(depths(validation.cohort, validation.now), CASES_AT_ONCE, rng)
    words_in_batch = recipe.batch * train.cohort.answers.shape[1]
    best = copy.deepcopy(model)
    best_error = np.inf
    stale = 0
    for _ in range(recipe.most_epochs):
        for batch in shuffled_batches(depths(train.cohort, train.now), recipe.batch, rng):
            optimiser.zero_grad()
            torch.autograd.backward(_error(model, train, batch) / words_in_batch)
            optimiser.step()
        with torch.no_grad():
            error = sum(float(_error(model, validation, batch)) for batch in checks)
        stale = 0 if error < IMPROVED_BELOW * best_error else stale + 1
        if error < best_error:
            best = copy.deepcopy(model)
            best_error = error
        if stale >= recipe.patience:
            break
    return best.eval()


@torch.no_grad()
def calibrate(model: Calibrated, seen: Cases, truth: Cases) -> None:
    """Fit "says it at the next visit". `seen` is cleaned, and `truth` is the same as recorded."""
    candidates = truth.candidates
    said = truth.said
    features = []
    outcomes = []
    for places, batch in batches(seen.cohort, seen.now, seen.months, CASES_AT_ONCE):
        answers = tensor(batch.answers)
        months = tensor(batch.months).float()
        of_all_words = model.features(model.logit(answers), answers, months).cpu().numpy()
        features.append(of_all_words[candidates[places]])
        outcomes.append(said[places][candidates[places]])
    weights = logistic_regression(
        np.concatenate(features).astype(float), np.concatenate(outcomes).astype(float)
    )
    # More time never makes a word less likely.
    weights[-1] = max(weights[-1], 0)
    model.weights = tensor(weights).float()


def _untrained(name: str, pack: Pack, recipe: PaperRecipe) -> tuple[nn.Module, float]:
    """A network, and its learning rate."""
    size = len(pack.words)
    if name == FEEDFORWARD:
        return FeedForward(size), recipe.feedforward_rate
    return LayerNetwork(pack.layers[name].matrix(size), recipe.width), recipe.rate


def _cleaned_cases(pairs: Cases, cleaning: str) -> Cases:
    return replace(pairs, cohort=cleaned(pairs.cohort, cleaning))


def train_paper(
    split: Split, folder: Path, plan: Plan, names: list[str] | None = None
) -> list[Manifest]:
    """Write each model, for both cleanings, in a folder of its own, and give the manifests."""
    children = TrainingSet(split.train)
    children.check_repeat_visits()
    checks = cases(split.validation)
    if not len(checks):
        problem = "No validation child has two visits."
        raise LextuiError(problem, "The paper's models need some to stop early on.")
    train = {cleaning: _cleaned_cases(children.cases, cleaning) for cleaning in FILES}
    validation = {cleaning: _cleaned_cases(checks, cleaning) for cleaning in FILES}

    def write(name: str, cleaning: str) -> str:
        rng = seeded(plan.seed)
        network, rate = _untrained(name, children.pack, plan.paper)
        model = fit_levels(network, train[cleaning], validation[cleaning], rate, plan.paper, rng)
        calibrate(model, validation[cleaning], checks)
        return export(model, children.rasch, folder / name / FILES[cleaning], OUTPUTS)

    names = names or [*children.pack.layers_for("paper"), FEEDFORWARD]
    manifests = []
    for name in plan.progress(names, "the paper's models"):
        versions = {cleaning: write(name, cleaning) for cleaning in FILES}
        manifest = children.manifest(name, PAPER, plan, children.norms.weights)
        manifest = replace(manifest, version=versions[OPTIMISTIC])
        manifests.append(save_with_scores(manifest, folder / name, split.test))
    return manifests
