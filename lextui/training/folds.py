"""A language's children in parts, each with an encoder that has not seen them.

An encoder is surer of the children that it learned from. So the growth half learns, and all is
calibrated and checked, on children who are new to their encoder, as a user's will be.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lextui.arrays import Floats
from lextui.children.cohort import Cohort
from lextui.lexicon.languages import DEFAULT
from lextui.prediction.cases import Cases, Split, cases, folds
from lextui.training.encoder import GraphEncoder
from lextui.training.encoder_training import fit_encoder
from lextui.training.loop import seeded, tensor
from lextui.training.plan import Plan
from lextui.training.temporal import GrowthNetwork, TemporalNetwork, WordIdentity
from lextui.training.temporal_training import case_logits
from lextui.training.training_set import TrainingSet


@dataclass(frozen=True, eq=False)
class Part:
    """Some children, and the encoder that was fitted on `others`."""

    held_out: Cohort
    others: TrainingSet
    encoder: GraphEncoder

    @cached_property
    def cases(self) -> Cases:
        """The held-out children's."""
        return cases(self.held_out)

    def network(
        self, growth: GrowthNetwork, identity: WordIdentity | None = None
    ) -> TemporalNetwork:
        """A whole model on this part's encoder."""
        network = TemporalNetwork(self.others.pack, self.encoder, growth, identity)
        return network.to(self.encoder.difficulty.device)

    def logits(self, network: TemporalNetwork) -> Floats:
        """For each of its cases and each word."""
        return case_logits(network, self.others.rasch, self.cases)

    @cached_property
    def norms(self) -> Floats:
        """The probabilities of the baseline that was fitted on the other children."""
        now = self.cases.now
        visits = self.held_out
        return self.others.norms.predict(visits.answers[now], visits.age[now], self.cases.months)

    @cached_property
    def standing(self) -> Floats:
        """For each case, what calibration sees: ability, age, and ability for that age."""
        now = self.cases.now
        ability = self.others.rasch.ability(self.held_out.answers[now])
        age = self.held_out.age[now]
        return self.encoder.standing(tensor(age).float(), tensor(ability)).cpu().numpy()


@dataclass(frozen=True, eq=False)
class LanguageFolds:
    """One language's children, ready for the growth half."""

    whole: Part
    """The test children, and the encoder that ships."""
    folds: list[Part]
    """The other children, unless they have too few repeat visits to learn from."""

    @property
    def code(self) -> str:
        """Of the language."""
        return self.whole.others.pack.code

    @property
    def parts(self) -> list[Part]:
        """Every child is in one."""
        return [*self.folds, self.whole]


def _part(held_out: Cohort, others: Cohort, plan: Plan) -> Part:
    children = TrainingSet(others)
    recipe = plan.large_encoder if others.language == DEFAULT else plan.encoder
    encoder = fit_encoder(others, children.rasch, recipe, seeded(plan.seed))
    return Part(held_out, children, encoder)


def prepare(children: Split, plan: Plan, learns_growth: bool = True) -> LanguageFolds:
    """Fit a language's encoders."""
    seen = children.seen
    whole = _part(children.test, seen, plan)
    fold = folds(seen, plan.folds)
    rests = [TrainingSet(seen.visits(fold != number)) for number in range(plan.folds)]
    if not (learns_growth and all(rest.has_repeat_visits for rest in rests)):
        return LanguageFolds(whole, [])
    held_out = [seen.visits(np.equal(fold, number)) for number in range(plan.folds)]
    parts = [_part(one, rest.visits, plan) for one, rest in zip(held_out, rests, strict=True)]
    return LanguageFolds(whole, parts)
