"""The growth half that all languages share: how it is trained, and the files that keep it."""

import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch

from lextui.prediction.cases import Cases, cases
from lextui.prediction.scores import FEWEST_CANDIDATES
from lextui.tables.output import write_by_key
from lextui.training.folds import LanguageFolds, Part
from lextui.training.loop import DEVICE, seeded
from lextui.training.plan import Plan
from lextui.training.temporal import GrowthNetwork
from lextui.training.temporal_training import Lesson, teach

FOLDER = "growth"
# A language is drawn as its number of children to this power. At 1 English and Norwegian would
# drown the rest, and at 0 the smallest samples would be learned by heart.
BALANCE = 0.75


@dataclass(frozen=True, eq=False)
class Shared:
    """What every language's model takes from the others."""

    growth: GrowthNetwork
    about: dict[str, Any]
    """The languages and pairs of visits that it learned from, its checks, and two sets of weights:
    English's `baseline`, for the languages that cannot fit one, and `other_language`.
    """

    def save(self, models: Path) -> None:
        """Write it into a folder of models."""
        folder = models / FOLDER
        folder.mkdir(parents=True, exist_ok=True)
        weights = {name: value.cpu().numpy() for name, value in self.growth.state_dict().items()}
        np.savez_compressed(folder / "weights.npz", **weights)
        write_by_key(self.about, folder / "about.json")

    @classmethod
    def read(cls, models: Path) -> "Shared":
        """The one that `save` wrote."""
        growth = GrowthNetwork()
        with np.load(models / FOLDER / "weights.npz") as weights:
            growth.load_state_dict({name: torch.tensor(value) for name, value in weights.items()})
        about = json.loads((models / FOLDER / "about.json").read_bytes())
        return cls(growth.to(DEVICE).requires_grad_(False), about)


def telling_cases(pairs: Cases) -> Cases:
    """Those with enough words to predict. Two short forms may share next to none."""
    return pairs[np.flatnonzero(pairs.candidates.sum(axis=1) >= FEWEST_CANDIDATES)]


def _lesson(part: Part, growth: GrowthNetwork, strangers: Collection[str], plan: Plan) -> Lesson:
    visits = part.held_out
    allowed = np.array([name not in strangers for name in visits.names], bool)
    pairs = cases(visits.visits(allowed[visits.child]), plan.growth.reach)
    return Lesson(part.network(growth), part.others.rasch, telling_cases(pairs))


def fit_growth(
    languages: Sequence[LanguageFolds], plan: Plan, strangers: Collection[str] = ()
) -> GrowthNetwork:
    """From the repeat visits of these languages, but none of the children named `strangers`."""
    rng = seeded(plan.seed)
    growth = GrowthNetwork().to(DEVICE)
    lessons = []
    shares = []
    for language in languages:
        own = [_lesson(part, growth, strangers, plan) for part in language.folds]
        own = [lesson for lesson in own if len(lesson.cases)]
        children = sum(len(np.unique(one.cases.cohort.child[one.cases.now])) for one in own)
        pairs = sum(len(lesson.cases) for lesson in own)
        lessons += own
        shares += [children**BALANCE * len(lesson.cases) / pairs for lesson in own]
    decays = [(list(growth.parameters()), plan.growth.decay)]
    teach(lessons, np.array(shares), decays, plan.growth.steps, plan.growth, rng)
    return growth.requires_grad_(False)
