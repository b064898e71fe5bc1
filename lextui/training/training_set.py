"""The children that a model learns from, and the manifest that records them."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from lextui.arrays import Floats
from lextui.children.cohort import Cohort
from lextui.errors import LextuiError
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.baseline import Norms
from lextui.prediction.cases import Cases, cases
from lextui.prediction.envelope import envelope_of
from lextui.prediction.evaluation import predictions
from lextui.prediction.manifest import PAPER, Manifest
from lextui.prediction.models import open_model
from lextui.prediction.rasch import Rasch
from lextui.prediction.scores import tally
from lextui.training.plan import Plan

FEWEST_CASES = 20
DIFFICULTY_DECIMALS = 3
BASELINE_DECIMALS = 6
SPLIT = (
    "By child: SHA-256 of the child's name; 0 mod 5 is test, "
    "and of the rest, quotient 0 mod 5 is validation."
)


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """The children that a model learns from, and what is fitted to them without torch."""

    visits: Cohort

    @property
    def pack(self) -> Pack:
        """Of the children's language."""
        return load_pack(self.visits.language)

    @cached_property
    def rasch(self) -> Rasch:
        """The word difficulties, rounded as the manifest will store them."""
        return Rasch(Rasch.fit(self.visits.answers).difficulty.round(DIFFICULTY_DECIMALS))

    @cached_property
    def has_repeat_visits(self) -> bool:
        """Whether there are enough to learn from."""
        return len(self.cases) >= FEWEST_CASES

    def check_repeat_visits(self) -> None:
        """Refuse too few to learn from."""
        if not self.has_repeat_visits:
            pairs = len(self.cases)
            raise LextuiError(
                f"There are {pairs} pairs of visits 0.5 to 12.5 months apart to learn from.",
                f"Training needs at least {FEWEST_CASES}; "
                "add children, or --sources for Wordbank's.",
            )

    @cached_property
    def cases(self) -> Cases:
        """Each visit with the next."""
        return cases(self.visits)

    @cached_property
    def norms(self) -> Norms:
        """The baseline for these children."""
        return Norms.fit(self.rasch, self.cases)

    def manifest(self, name: str, kind: str, plan: Plan, baseline: Floats) -> Manifest:
        """A manifest without links or scores. `baseline` has the weights of the norms baseline."""
        # The paper's models learn from repeat visits alone.
        rows = self.cases.now if kind == PAPER else slice(None)
        ability = self.rasch.ability(self.visits.answers[rows])
        data = {
            "source": plan.source,
            "children": len(self.visits.names),
            "visits": len(self.visits.age),
            "pairs_of_visits": len(self.cases),
        }
        difficulties = self.rasch.difficulty.astype(float).round(DIFFICULTY_DECIMALS).tolist()
        return Manifest(
            name=name,
            kind=kind,
            language=self.pack.code,
            data=data,
            split=SPLIT,
            seed=plan.seed,
            words=list(self.pack.labels),
            difficulty=[None if math.isnan(one) else one for one in difficulties],
            baseline=baseline.round(BASELINE_DECIMALS).tolist(),
            envelope=envelope_of(self.visits.age[rows], ability),
        )


def save_with_scores(manifest: Manifest, folder: Path, test: Cohort) -> Manifest:
    """The manifest, saved with the test scores of the exported file as users will run it."""
    # The model cannot be opened without one.
    manifest.save(folder)
    held_out = cases(test)
    if not len(held_out):
        return manifest
    model = open_model(folder, load_pack(manifest.language), "cpu")
    scores = {
        name: tally(probability, held_out.candidates, held_out.said).scores()
        for name, probability in predictions(model, held_out).items()
    }
    scored = replace(manifest, scores={"test_cases": len(held_out), **scores})
    scored.save(folder)
    return scored
