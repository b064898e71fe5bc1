"""The children that a model learns from, and the manifest that records them."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from lextui.children.cohort import Cohort
from lextui.errors import LextuiError
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.baseline import Norms
from lextui.prediction.cases import Cases, cases
from lextui.prediction.envelope import envelope_of
from lextui.prediction.evaluation import predictions
from lextui.prediction.manifest import Manifest
from lextui.prediction.models import open_model
from lextui.prediction.rasch import Rasch
from lextui.prediction.scores import tally
from lextui.training.plan import Plan

FEWEST_CASES = 20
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
        return Rasch(Rasch.fit(self.visits.answers).difficulty.round(4))

    @cached_property
    def cases(self) -> Cases:
        """Each visit with the next. Too few to learn from are refused."""
        found = cases(self.visits)
        if len(found) < FEWEST_CASES:
            raise LextuiError(
                f"There are {len(found)} pairs of visits 0.5 to 12.5 months apart to learn from.",
                f"Training needs at least {FEWEST_CASES}; "
                "add children, or --sources for Wordbank's.",
            )
        return found

    @cached_property
    def norms(self) -> Norms:
        """The baseline for these children."""
        return Norms.fit(self.rasch, self.cases)

    def manifest(self, name: str, kind: str, plan: Plan, growth_from: "TrainingSet") -> Manifest:
        """A manifest without links or scores. `growth_from` gave the repeat visits."""
        rows = self.cases.now if growth_from is self else slice(None)
        ability = self.rasch.ability(self.visits.answers[rows])
        has_own_baseline = len(cases(self.visits)) >= FEWEST_CASES
        norms = self.norms if has_own_baseline else growth_from.norms
        data = {
            "source": plan.source,
            "children": len(self.visits.names),
            "visits": len(self.visits.age),
            "pairs_of_visits": len(growth_from.cases),
            "growth_learned_in": growth_from.visits.language,
        }
        return Manifest(
            name=name,
            kind=kind,
            language=self.pack.code,
            data=data,
            split=SPLIT,
            seed=plan.seed,
            words=list(self.pack.labels),
            difficulty=self.rasch.difficulty.astype(float).round(4).tolist(),
            baseline=norms.weights.round(6).tolist(),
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
