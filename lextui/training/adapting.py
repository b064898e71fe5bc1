"""What a language's own repeat visits add to the shared growth: identities, and calibration."""

from collections.abc import Sequence

import numpy as np

from lextui.arrays import Floats
from lextui.prediction.baseline import logistic_regression
from lextui.prediction.cases import cases
from lextui.training.folds import Part
from lextui.training.growth import telling_cases
from lextui.training.loop import Decays, all_but, seeded
from lextui.training.plan import Plan
from lextui.training.temporal import UNCALIBRATED, GrowthNetwork, TemporalNetwork, WordIdentity
from lextui.training.temporal_training import Lesson, teach

# The words of a case rise and fall together, so hundreds of them tell as much as a few would.
CALIBRATION_RIDGE = 1000
# A slope of 0 or less would flatten or reverse the ranking.
LEAST_SLOPE = 0.1
FEWEST_STEPS = 10


def adapted(part: Part, growth: GrowthNetwork, plan: Plan) -> TemporalNetwork:
    """The part's network, with word identities from the children that its encoder has seen."""
    recipe = plan.identity
    pairs = telling_cases(cases(part.others.visits, recipe.reach))
    if not len(pairs):
        return part.network(growth).eval()
    rng = seeded(plan.seed)
    identity = WordIdentity(part.encoder, plan.identity_dropout)
    network = part.network(growth, identity)
    children = len(np.unique(pairs.cohort.child[pairs.now]))
    steps = int(np.clip(recipe.epochs * children // recipe.batch, FEWEST_STEPS, recipe.steps))
    of_words = [identity.embedding, identity.read_out]
    decays: Decays = [(of_words, recipe.decay), (all_but(identity.parameters(), of_words), 0.0)]
    teach([Lesson(network, part.others.rasch, pairs)], np.ones(1), decays, steps, recipe, rng)
    return network.eval()


def fit_calibration(parts: Sequence[Part], logits: Sequence[Floats]) -> Floats:
    """The line, as `TemporalNetwork.calibration` holds it, that best fits held-out log odds."""
    rows = []
    said = []
    for part, logit in zip(parts, logits, strict=True):
        case, word = np.nonzero(part.cases.candidates & part.others.rasch.rated)
        rows.append(np.column_stack([logit[case, word], np.ones(len(case)), part.standing[case]]))
        said.append(part.cases.said[case, word])
    features = np.concatenate(rows)
    outcome = np.concatenate(said).astype(float)
    change = logistic_regression(features, outcome, features[:, 0], CALIBRATION_RIDGE)
    line = UNCALIBRATED + change
    line[0] = max(line[0], LEAST_SLOPE)
    return line.astype(np.float32)


def calibrated(part: Part, logit: Floats, line: Floats) -> Floats:
    """The part's log odds after a line from `fit_calibration`."""
    after: Floats = line[0] * logit + (line[1] + part.standing @ line[2:])[:, None]
    return after
