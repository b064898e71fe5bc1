"""Train the default model, calibrate it, carry it to other languages, and write it."""

import copy
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from lextui.arrays import Floats
from lextui.children.cohort import Cohort
from lextui.prediction.baseline import logistic_regression
from lextui.prediction.cases import cases, folds
from lextui.prediction.manifest import Manifest
from lextui.prediction.models import DEFAULT
from lextui.training.encoder_training import fit_encoder, layer_stack
from lextui.training.export import export
from lextui.training.influence import strongest_links
from lextui.training.loop import seeded, tensor
from lextui.training.plan import Plan
from lextui.training.temporal import TemporalNetwork
from lextui.training.temporal_training import case_logits, fit_temporal
from lextui.training.training_set import TrainingSet, save_with_scores

FEWEST_TO_CALIBRATE = 300
# A slope of 0 or less would flatten or reverse the ranking.
LEAST_SLOPE = 0.1
# Other languages have a tenth of the forms, so their encoder is narrower and held more tightly.
CARRIED_WIDTH = 48
CARRIED_DECAY = 3.0
CARRIED_LAYER_DECAY = 20.0


@dataclass(frozen=True, eq=False)
class Fitted:
    """A trained multiplex model, before it is exported."""

    children: TrainingSet
    layers: dict[str, Floats]
    mix: Floats
    """The weight of each of `layers`."""
    networks: list[TemporalNetwork]
    """The children's own; then, if asked for, a portable one that knows no particular word."""


def fit_multiplex(children: TrainingSet, plan: Plan, portable: bool = False) -> Fitted:
    """The graph encoder, and the temporal network on top of it, without calibration."""
    rng = seeded(plan.seed)
    rasch = children.rasch
    layers = layer_stack(children.pack) if plan.fixed_layers else {}
    encoder, mix = fit_encoder(children.visits, rasch, layers, plan.encoder, rng, plan.progress)
    pairs = cases(children.visits, plan.temporal.reach)

    def fit(*, portable: bool) -> TemporalNetwork:
        network = TemporalNetwork(encoder, plan.temporal, portable)
        return fit_temporal(network, pairs, rasch, children.pack, plan.temporal, rng, plan.progress)

    networks = [fit(portable=False)]
    if portable:
        networks.append(fit(portable=True))
    return Fitted(children, layers, mix, networks)


def _cross_validated(visits: Cohort, plan: Plan, portable: bool) -> tuple[Floats, Floats]:
    """A row of held-out log odds for each network, and whether each of those words was said."""
    fold = folds(visits, plan.folds)
    logits = []
    said = []
    for number in range(plan.folds):
        others = TrainingSet(visits.visits(fold != number))
        networks = fit_multiplex(others, plan, portable).networks
        held_out = cases(visits.visits(fold == number))
        candidates = held_out.candidates
        logits.append([case_logits(one, others.rasch, held_out)[candidates] for one in networks])
        said.append(held_out.said[candidates])
    return np.concatenate(logits, axis=1), np.concatenate(said).astype(float)


def fit_calibrated(children: TrainingSet, plan: Plan, portable: bool = False) -> Fitted:
    """`fit_multiplex`, with a line a + b · logit fitted by cross-validation if cases allow.

    Without it, a network is too sure of children that it has not seen.
    """
    # Counted first, so that too few cases are refused before any training.
    enough = len(children.cases) >= FEWEST_TO_CALIBRATE
    fitted = fit_multiplex(children, plan, portable)
    if not enough:
        return fitted
    logits, said = _cross_validated(children.visits, plan, portable)
    for network, logit in zip(fitted.networks, logits, strict=True):
        features = np.column_stack([np.ones(len(logit)), logit])
        intercept, slope = logistic_regression(features, said)
        network.calibration = tensor(np.array([intercept, max(slope, LEAST_SLOPE)])).float()
    return fitted


def carry_over(origin: Fitted, children: TrainingSet, plan: Plan) -> Fitted:
    """For a language with few repeat visits or none: its own encoder, and another's growth."""
    _, portable = origin.networks
    network = copy.deepcopy(portable)
    layers = layer_stack(children.pack)
    recipe = replace(
        plan.encoder,
        width=min(plan.encoder.width, CARRIED_WIDTH),
        decay=CARRIED_DECAY,
        learned_layer_decay=CARRIED_LAYER_DECAY,
    )
    rng = seeded(plan.seed)
    encoder, mix = fit_encoder(children.visits, children.rasch, layers, recipe, rng, plan.progress)
    network.encoder = encoder
    return Fitted(children, layers, mix, [network])


def _caution(children: TrainingSet, growth_from: TrainingSet, test: Cohort) -> str:
    if growth_from is children:
        return ""
    repeats = len(cases(children.visits)) + len(cases(test))
    how_many = f"only {repeats}" if repeats else "no"
    origin = growth_from.pack.name
    return f"Growth is carried over from {origin}, with {how_many} repeat visits to check on."


def write_multiplex(
    fitted: Fitted, growth_from: TrainingSet, test: Cohort, folder: Path, plan: Plan
) -> Manifest:
    """Export the model to a folder, and give its manifest with the scores on `test`."""
    children = fitted.children
    network = fitted.networks[0]
    manifest = children.manifest(DEFAULT, "multiplex", plan, growth_from)
    rng = seeded(plan.seed)
    links = strongest_links(
        network, children.rasch, children.visits, fitted.layers, fitted.mix, rng
    )
    version = export(network, children.rasch, folder / "model.onnx")
    caution = _caution(children, growth_from, test)
    manifest = replace(manifest, links=links, version=version, caution=caution)
    return save_with_scores(manifest, folder, test)
