"""Train the default model: of every language with a new growth half, or of one with the old."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from lextui.arrays import Floats
from lextui.prediction.checks import FEWEST_TO_CHECK
from lextui.prediction.links import related
from lextui.prediction.manifest import DEFAULT, ONNX_FILE, Manifest
from lextui.training import checking
from lextui.training.adapting import adapted, fit_calibration
from lextui.training.bilingual import other_language_effect
from lextui.training.export import export
from lextui.training.folds import LanguageFolds
from lextui.training.growth import Shared, fit_growth
from lextui.training.influence import strongest_links
from lextui.training.loop import seeded, tensor
from lextui.training.plan import Plan
from lextui.training.temporal import GrowthNetwork, TemporalNetwork
from lextui.training.training_set import BASELINE_DECIMALS, save_with_scores


@dataclass(frozen=True, eq=False)
class Fitted:
    """One language's model, before it is exported."""

    language: LanguageFolds
    network: TemporalNetwork
    logits: list[Floats] = field(default_factory=list)
    """For each of the language's parts, from a model that has not seen it."""
    checks: dict[str, Any] = field(default_factory=dict)


def fit_language(
    language: LanguageFolds,
    growth: GrowthNetwork,
    plan: Plan,
    fold_growths: Sequence[GrowthNetwork] = (),
) -> Fitted:
    """The shared growth, adapted and calibrated if the language has repeat visits of its own.

    `fold_growths` has, for each fold, a growth half that has not seen its children.
    """
    if not language.folds:
        return Fitted(language, language.whole.network(growth).eval())
    growths = [*(fold_growths or [growth] * len(language.folds)), growth]
    networks = [adapted(*pair, plan) for pair in zip(language.parts, growths, strict=True)]
    logits = [part.logits(one) for part, one in zip(language.parts, networks, strict=True)]
    network = networks[-1]
    network.calibration = tensor(fit_calibration(language.folds, logits[:-1]))
    if not fold_growths:
        return Fitted(language, network)
    logits = checking.each_calibrated_on_the_rest(language, logits)
    checks = {"cross_validated": checking.compared(language.parts, logits)}
    return Fitted(language, network, logits, checks)


def _left_out(languages: Sequence[LanguageFolds], plan: Plan) -> dict[str, checking.Scores]:
    """Each language's scores under a growth half that has seen none of its repeat visits."""
    scores = {}
    for language in plan.progress(languages, "leaving languages out"):
        # A bilingual child is in two languages.
        strangers = {name for part in language.folds for name in part.held_out.names}
        growth = fit_growth([one for one in languages if one is not language], plan, strangers)
        logits = [part.logits(part.network(growth)) for part in language.parts]
        scores[language.code] = checking.compared(language.parts, logits)
    return scores


def _growth_without_each_fold(
    languages: Sequence[LanguageFolds], plan: Plan
) -> list[GrowthNetwork]:
    growths = []
    for fold in plan.progress(range(plan.folds), "cross-validating"):
        strangers = {name for one in languages for name in one.folds[fold].held_out.names}
        growths.append(fit_growth(languages, plan, strangers))
    return growths


def fit_all(languages: Sequence[LanguageFolds], plan: Plan) -> tuple[Shared, list[Fitted]]:
    """A growth half from all the languages' repeat visits, and each one's model with its checks.

    The first language must have repeat visits, and at least one other.
    """
    teachers = [language for language in languages if language.folds]
    growth = fit_growth(teachers, plan)
    left_out = _left_out(teachers, plan)
    fold_growths = _growth_without_each_fold(teachers, plan)
    models = []
    for language in plan.progress(languages, "adapting"):
        model = fit_language(language, growth, plan, fold_growths)
        if language.folds:
            model.checks["left_out"] = left_out[language.code]
        models.append(model)

    # The last part of each is its test children, who decide nothing.
    parts = [part for language in teachers for part in language.folds]
    logits = [logit for model in models for logit in model.logits[:-1]]
    cohorts = [language.whole.others.visits for language in languages]
    large = [scores for scores in left_out.values() if scores["cases"] >= FEWEST_TO_CHECK]
    about = {
        "pairs_of_visits": {one.code: len(one.whole.others.cases) for one in teachers},
        "left_out": checking.mean_of(large or list(left_out.values())),
        "other_language": other_language_effect(parts, logits, cohorts),
        "baseline": languages[0].whole.others.norms.weights.round(BASELINE_DECIMALS).tolist(),
    }
    return Shared(growth, about), models


def write_multiplex(model: Fitted, shared: Shared, folder: Path, plan: Plan) -> Manifest:
    """Export the model to a folder, and give its manifest with the scores on the test children."""
    children = model.language.whole.others
    about = shared.about
    has_own = children.has_repeat_visits
    baseline = children.norms.weights if has_own else np.array(about["baseline"])
    manifest = children.manifest(DEFAULT, "multiplex", plan, baseline)
    among = related(children.pack)
    manifest = replace(
        manifest,
        data=manifest.data | {"growth_learned_in": list(about["pairs_of_visits"])},
        links=strongest_links(
            model.network, children.rasch, children.visits, among, seeded(plan.seed)
        ),
        other_language=about["other_language"]["weight"],
        checks=model.checks | {"in_new_languages": about["left_out"]},
        version=export(model.network, children.rasch, folder / ONNX_FILE),
    )
    return save_with_scores(manifest, folder, model.language.whole.held_out)
