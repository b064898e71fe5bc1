"""Train models on a split of children, export them, and write their manifests."""

import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from lextui.arrays import Floats
from lextui.children.cohort import Cohort
from lextui.errors import LextuiError
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.baseline import Norms, logistic_regression
from lextui.prediction.card import Card
from lextui.prediction.cases import Cases, Split, cases, folds
from lextui.prediction.evaluation import predictions
from lextui.prediction.features import cleaned
from lextui.prediction.models import DEFAULT, FEEDFORWARD, open_model
from lextui.prediction.paper_table import FILES
from lextui.prediction.rasch import Rasch
from lextui.prediction.scores import tally
from lextui.training.export import export
from lextui.training.growth import Growth, GrowthRecipe, case_logits, fit_growth
from lextui.training.influence import strongest_links
from lextui.training.loop import Progress, seeded, silent, tensor
from lextui.training.paper import FeedForward, LayerNetwork, PaperRecipe, calibrate, fit_levels
from lextui.training.vocabulary import VocabularyRecipe, fit_vocabulary, layer_stack

FEWEST_CASES, FEWEST_TO_CALIBRATE = 20, 300
SPLIT = "By child: SHA-256 of the child's name; 0 mod 5 is test, and of the rest, quotient 0 mod 5 is validation."


@dataclass(frozen=True)
class Plan:
    source: str
    """Where the children come from, for the manifest."""
    seed: int = 0
    vocabulary: VocabularyRecipe = field(default_factory=VocabularyRecipe)
    growth: GrowthRecipe = field(default_factory=GrowthRecipe)
    paper: PaperRecipe = field(default_factory=PaperRecipe)
    folds: int = 5
    fixed_layers: bool = True
    progress: Progress = silent


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """The children that a model learns from, and what is fitted to them in closed form."""

    visits: Cohort

    @property
    def pack(self) -> Pack:
        return load_pack(self.visits.language)

    @cached_property
    def rasch(self) -> Rasch:
        return Rasch(Rasch.fit(self.visits.answers).difficulty.round(4))

    @cached_property
    def cases(self) -> Cases:
        found = cases(self.visits)
        if len(found) < FEWEST_CASES:
            problem = (
                f"There are {len(found)} pairs of visits 0.5 to 12.5 months apart to learn from."
            )
            raise LextuiError(
                problem,
                f"Training needs at least {FEWEST_CASES}; add children, or --sources for Wordbank's.",
            )
        return found

    @cached_property
    def norms(self) -> Norms:
        return Norms.fit(self.rasch, self.cases)

    def envelope(self, rows: Any) -> list[list[float]]:
        """By age, the range of ability that all but a hundredth of these visits, within two months, fall in."""
        age, ability = self.visits.age[rows], self.rasch.ability(self.visits.answers[rows])
        months = range(int(np.quantile(age, 0.002)), int(np.quantile(age, 0.998)) + 1)
        near = {month: ability[np.abs(age - month) <= 2].astype(float) for month in months}
        return [
            [month, *np.quantile(seen, [0.005, 0.995]).round(2).tolist()]
            for month, seen in near.items()
            if len(seen)
        ]

    def card(self, name: str, kind: str, plan: Plan, growth_from: "TrainingSet") -> Card:
        own = growth_from is self
        data = {
            "source": plan.source,
            "children": len(self.visits.names),
            "visits": len(self.visits.age),
        }
        data |= {
            "pairs_of_visits": len(growth_from.cases),
            "growth_learned_in": growth_from.visits.language,
        }
        return Card(
            name, kind, self.pack.code, data, SPLIT, plan.seed, list(self.pack.labels),
            difficulty=self.rasch.difficulty.astype(float).round(4).tolist(),
            baseline=(self if len(cases(self.visits)) >= FEWEST_CASES else growth_from).norms.weights.round(6).tolist(),
            envelope=self.envelope(self.cases.now if own else slice(None)),
        )  # fmt: skip


def _finish(card: Card, folder: Path, test: Cohort) -> Card:
    """Score the exported file, as users will run it, on the test children."""
    card.save(folder)
    held_out = cases(test)
    if len(held_out):
        predicted = predictions(open_model(folder, load_pack(card.language), "cpu"), held_out)
        scores = {
            name: tally(p, held_out.candidates, held_out.said).scores()
            for name, p in predicted.items()
        }
        card = replace(card, scores={"test_cases": len(held_out), **scores})
        card.save(folder)
    return card


@dataclass(frozen=True, eq=False)
class Fitted:
    children: TrainingSet
    layers: dict[str, Floats]
    mix: Floats
    networks: list[Growth]
    """The children's own; then, if asked for, the one without the parameters that belong to particular words."""


def fit_multiplex(children: TrainingSet, plan: Plan, portable: bool = False) -> Fitted:
    pairs, rng = cases(children.visits, plan.growth.reach), seeded(plan.seed)
    layers = layer_stack(children.pack) if plan.fixed_layers else {}
    vocabulary, mix = fit_vocabulary(
        children.visits, children.rasch, layers, plan.vocabulary, rng, plan.progress
    )
    networks = [
        fit_growth(
            Growth(vocabulary, plan.growth, anonymous),
            pairs,
            children.rasch,
            children.pack,
            plan.growth,
            rng,
            plan.progress,
        )
        for anonymous in (False, True)[: 1 + portable]
    ]
    return Fitted(children, layers, mix, networks)


def fit_calibrated(children: TrainingSet, plan: Plan, portable: bool = False) -> Fitted:
    """A network is too sure of children that it has not seen. Cross-validation measures that, and corrects it."""
    enough = len(children.cases) >= FEWEST_TO_CALIBRATE
    fitted, fold = fit_multiplex(children, plan, portable), folds(children.visits, plan.folds)
    logits, said = [], []
    for number in range(plan.folds if enough else 0):
        part = fit_multiplex(TrainingSet(children.visits.visits(fold != number)), plan, portable)
        held_out = cases(children.visits.visits(fold == number))
        logits.append(
            [
                case_logits(network, part.children.rasch, held_out)[held_out.candidates]
                for network in part.networks
            ]
        )
        said.append(held_out.said[held_out.candidates])
    for network, logit in zip(
        fitted.networks, np.concatenate(logits, axis=1) if logits else [], strict=False
    ):
        line = logistic_regression(
            np.column_stack([np.ones(len(logit)), logit]), np.concatenate(said).astype(float)
        )
        network.calibration = tensor(np.maximum(line, [-np.inf, 0.1])).float()
    return fitted


def carry_over(origin: Fitted, children: TrainingSet, plan: Plan) -> Fitted:
    """For a language with few repeat visits or none: its own single visits, and another's growth."""
    network, layers = copy.deepcopy(origin.networks[1]), layer_stack(children.pack)
    # A tenth of the forms: a narrower network, held more tightly.
    recipe = replace(
        plan.vocabulary, width=min(plan.vocabulary.width, 48), decay=3.0, learned_layer_decay=20.0
    )
    network.vocabulary, mix = fit_vocabulary(
        children.visits, children.rasch, layers, recipe, seeded(plan.seed), plan.progress
    )
    return Fitted(children, layers, mix, [network])


def write_multiplex(
    fitted: Fitted, growth_from: TrainingSet, test: Cohort, folder: Path, plan: Plan
) -> Card:
    children, network, caution = fitted.children, fitted.networks[0], ""
    if growth_from is not children:
        repeats = len(cases(children.visits)) + len(cases(test))
        checked = (
            f"only {repeats} repeat visits to check on"
            if repeats
            else "no repeat visits to check on"
        )
        caution = f"Growth is carried over from {growth_from.pack.name}, with {checked}."
    card = replace(
        children.card(DEFAULT, "multiplex", plan, growth_from),
        links=strongest_links(
            network, children.rasch, children.visits, fitted.layers, fitted.mix, seeded(plan.seed)
        ),
        version=export(network, children.rasch, folder / "model.onnx"),
        caution=caution,
    )
    return _finish(card, folder, test)


def train_paper(
    split: Split, folder: Path, plan: Plan, names: list[str] | None = None
) -> list[Card]:
    """The second paper's models, each for both cleanings, in a folder of its own."""
    children, checks = TrainingSet(split.train), cases(split.validation)
    pack, size, cards = children.pack, len(children.pack.words), []
    if not len(checks):
        raise LextuiError(
            "No validation child has two visits.", "The paper's models need some to stop early on."
        )
    seen = {
        cleaning: [
            replace(pairs, cohort=cleaned(pairs.cohort, cleaning))
            for pairs in (children.cases, checks)
        ]
        for cleaning in FILES
    }
    for name in plan.progress(
        names or [*pack.layers_for("paper"), FEEDFORWARD], "the paper's models"
    ):
        versions = []
        for cleaning, file in FILES.items():
            rng, (train, validation) = seeded(plan.seed), seen[cleaning]
            if name == FEEDFORWARD:
                model = fit_levels(
                    FeedForward(size),
                    train,
                    validation,
                    plan.paper.feedforward_rate,
                    plan.paper,
                    rng,
                )
            else:
                network = LayerNetwork(pack.layers[name].matrix(size), plan.paper.width)
                model = fit_levels(network, train, validation, plan.paper.rate, plan.paper, rng)
            calibrate(model, validation, checks)
            versions.append(
                export(model, children.rasch, folder / name / file, ("probability", "level"))
            )
        cards.append(
            _finish(
                replace(children.card(name, "paper", plan, children), version=versions[0]),
                folder / name,
                split.test,
            )
        )
    return cards
