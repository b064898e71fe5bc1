"""Make a child's plan, and pin a word into it."""

import datetime
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.assessment.matching import Matcher
from lextui.assessment.questions import askable
from lextui.assessment.word_filter import WordFilter
from lextui.children import edits
from lextui.children.answers import asked
from lextui.children.cohort import Cohort
from lextui.children.plans import LONGEST_MONTHS, Pair, Plan, PlannedWord
from lextui.children.records import Child, Target
from lextui.children.targets import by_language, said_words, target_groups
from lextui.errors import LextuiError
from lextui.lexicon.pack import load_pack
from lextui.prediction.forecast import chances_by_month
from lextui.prediction.models import Model
from lextui.services.requests import ForecastChoice, PlanRequest

CHANCE_DIGITS = 6
MONTHLY_DIGITS = 3


@dataclass(frozen=True)
class PlanChoice:
    """What a plan depends on, besides the child and the model."""

    months: float = ForecastChoice.months
    targets: int = PlanRequest.targets
    """Her pinned words count among them, and are all kept."""
    seed: int = PlanRequest.seed
    words: WordFilter = field(default_factory=WordFilter)
    carried: tuple[str, ...] = ()
    """Targets of the plan before that go on, as if they were pinned."""


class _Planner:
    """One child's chances today, and the words that her plan may use."""

    def __init__(self, child: Child, last: Ints, chances: Floats, plan: Plan) -> None:
        self.pack = load_pack(plan.language)
        self.child = child
        self.empty = plan
        self._chances = chances.astype(float)
        pinned, undecided, _ = target_groups(child, self.pack)
        # A word that her last visit did not ask may be said already, and would pass as learned.
        self.unsaid: Bools = asked(last) & ~np.isnan(self._chances[0])
        self.pinned: list[int] = np.flatnonzero(pinned & self.unsaid).tolist()
        free = undecided & self.unsaid & askable(self.pack)
        # An earlier plan's target has been taught, so it can be no control, and so not be drawn.
        for earlier in child.plans:
            if earlier.language == plan.language and earlier.age < plan.age:
                free[[self.pack.index[word] for word in earlier.targets]] = False
        self.matcher = Matcher(self.pack, self._chances[0], free)
        for word in self.pinned:
            self.matcher.take(word)

    def carry(self, words: Sequence[str]) -> None:
        """Treat those of an earlier plan's targets that are still unsaid as pinned."""
        for word in (self.pack.index[label] for label in words):
            if self.unsaid[word] and word not in self.pinned:
                self.pinned.append(word)
                self.matcher.take(word)

    def pair(self, target: int, control: int, drawn: bool) -> Pair:
        """With both words' chances."""
        return Pair(self._planned(target), self._planned(control), drawn)

    def _planned(self, word: int) -> PlannedWord:
        chance, *by_month = self._chances[:, word].tolist()
        monthly = tuple(round(one, MONTHLY_DIGITS) for one in by_month)
        return PlannedWord(self.pack.labels[word], round(chance, CHANCE_DIGITS), monthly)

    def pinned_pairs(self, words: list[int]) -> list[Pair]:
        """Each with the word that is most like it."""
        controls = {word: self.matcher.control_for(word) for word in words}
        return [self.pair(word, one, False) for word, one in controls.items() if one is not None]


def _planners(
    children: Sequence[Child], model: Model, months: float, to_keep: bool = True
) -> Iterator[_Planner]:
    language = model.manifest.language
    visits = Cohort.in_language(children, language)
    others = Cohort.in_other_languages(children, language)
    horizons = [months, *range(1, LONGEST_MONTHS + 1)] if to_keep else [months]
    chances = chances_by_month(visits, model, np.array(horizons, float), others)
    merged = visits.merged()
    ages = visits.age[visits.last].tolist()
    today = datetime.date.today()
    for child, row, hers, age in zip(children, merged.last, chances, ages, strict=True):
        yield _Planner(child, merged.answers[row], hers, Plan(language, today, age, months, ()))


def unlearned_targets(child: Child, language: str) -> list[str]:
    """Those of the plan before her last visit that she does not say, less any rejected since."""
    visits = child.in_language(language).visits
    plan = edits.plan_before(child, language, visits[-1].age)
    done = said_words(visits).union(by_language(child.rejected).get(language, []))
    return [word for word in plan.targets if word not in done] if plan else []


def make_plan(child: Child, model: Model, choice: PlanChoice) -> Plan:
    """Her pinned words with their controls, then drawn pairs of her likeliest words.

    It has fewer pairs than were asked for, or none, if too few words match.
    """
    return make_plans([child], model, choice, to_keep=True)[0]


def make_plans(
    children: Sequence[Child], model: Model, choice: PlanChoice, to_keep: bool
) -> list[Plan]:
    """One for each child. Only plans `to_keep` get the chances for every month."""
    passing = choice.words.passing(load_pack(model.manifest.language))
    planners = _planners(children, model, choice.months, to_keep)
    return [_drawn_up(planner, passing, choice) for planner in planners]


def _drawn_up(planner: _Planner, passing: Bools, choice: PlanChoice) -> Plan:
    planner.carry(choice.carried)
    pairs = planner.pinned_pairs(planner.pinned)
    matched = planner.matcher.pairs(passing)
    # Each child and visit has draws of its own, so that no seed favours the likelier words of all.
    occasion = f"{choice.seed} {planner.child.id} {planner.empty.age}"
    generator = random.Random(occasion)
    wanted = min(max(choice.targets - len(pairs), 0), len(planner.pack.words))
    for words in islice(matched, wanted):
        target, control = words if generator.random() < 1 / 2 else reversed(words)
        pairs.append(planner.pair(target, control, drawn=True))
    return replace(planner.empty, pairs=tuple(pairs))


def toggle_target(child: Child, word: str, model: Model, months: float) -> Child:
    """Pin a word into today's plan, with a matched control; or take it and its pair out again.

    The first pin after a visit begins a plan, in which the last one's unlearned targets go on.
    """
    target = Target(model.manifest.language, word)
    plan = edits.open_plan(child, target.language)
    if target in child.pinned or (plan and word in plan.targets):
        return edits.without_target(child, target)
    child = edits.toggle_pin(child, target)
    [planner] = _planners([child], model, plan.months if plan else months)
    index = planner.pack.index
    if index[word] not in planner.pinned:
        problem = f"Her last visit does not show that {word} is still unsaid."
        raise LextuiError(problem, "Ask about it first, and enter the answer.")
    if plan is None:
        plan = planner.empty
        planner.carry(unlearned_targets(child, target.language))
    # If the word was a control, its target needs another, and is no longer a drawn one.
    kept = [pair for pair in plan.pairs if pair.control.word != word]
    orphans = [index[pair.target.word] for pair in plan.pairs if pair not in kept]
    for used in plan.targets + plan.controls:
        planner.matcher.take(index[used])
    unpaired = [one for one in planner.pinned if planner.pack.labels[one] not in plan.targets]
    added = planner.pinned_pairs([one for one in orphans if planner.unsaid[one]] + unpaired)
    return edits.with_plan(child, replace(plan, pairs=(*kept, *added)))
