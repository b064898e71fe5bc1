"""How a plan turned out: targets learned, controls learned, and how sure the difference is."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from lextui.children.answers import asked, says
from lextui.children.plans import Pair, Plan
from lextui.children.records import Child, Visit
from lextui.lexicon.pack import load_pack
from lextui.phrases import count

SURE_BELOW = 0.05


class PairResult(NamedTuple):
    """One pair at a later visit that asked both of its words."""

    pair: Pair
    target_learned: bool
    control_learned: bool
    months: float
    """Since the visit from which the plan's chances count."""


@dataclass(frozen=True)
class Tally:
    """The results of one plan, or of many."""

    results: tuple[PairResult, ...]

    @classmethod
    def of_all(cls, tallies: Iterable["Tally"]) -> "Tally":
        """Pooled."""
        return cls(tuple(result for tally in tallies for result in tally.results))

    @property
    def pairs(self) -> int:
        """How many were asked again."""
        return len(self.results)

    @property
    def targets_learned(self) -> int:
        """Of those pairs."""
        return sum(result.target_learned for result in self.results)

    @property
    def controls_learned(self) -> int:
        """Of those pairs."""
        return sum(result.control_learned for result in self.results)

    @property
    def targets_expected(self) -> float:
        """Untaught, by the chances on the day of the plan, in the time that really passed."""
        return sum(one.pair.target.chance_within(one.months) for one in self.results)

    @property
    def controls_expected(self) -> float:
        """Likewise."""
        return sum(one.pair.control.chance_within(one.months) for one in self.results)

    def _decided(self) -> tuple[int, int]:
        """The drawn pairs of which only the target was learned, and only the control."""
        drawn = [one for one in self.results if one.pair.drawn]
        wins = sum(one.target_learned > one.control_learned for one in drawn)
        return wins, sum(one.target_learned < one.control_learned for one in drawn)

    @property
    def p(self) -> float:
        """How often the draws alone would give so large a gap, either way: the exact sign test."""
        wins, losses = self._decided()
        ways = sum(math.comb(wins + losses, fewer) for fewer in range(min(wins, losses) + 1))
        return float(min(1, 2 * ways / 2 ** (wins + losses)))

    @property
    def sentence(self) -> str:
        """How sure the difference is."""
        if not self.results:
            return "No later visit has asked about these words yet."
        drawn = sum(result.pair.drawn for result in self.results)
        if drawn and self.p < SURE_BELOW:
            wins, losses = self._decided()
            side = "ahead of" if wins > losses else "behind"
            which = "Targets" if drawn == self.pairs else "Drawn targets"
            return f"{which} are {side} matched words, by more than luck gives 1 time in 20."
        if self.targets_learned == self.controls_learned:
            return "Targets and matched words were learned equally often."
        side = "Ahead of" if self.targets_learned > self.controls_learned else "Behind"
        if not drawn:
            return f"{side} matched words, but targets that were not drawn prove little."
        pairs = count(drawn, "pair" if drawn == self.pairs else "drawn pair")
        return f"{side} matched words, but with {pairs} that could be luck."


class Outcome(NamedTuple):
    """A plan, and what her visits since then show."""

    plan: Plan
    tally: Tally
    learned: frozenset[str]
    """The plan's words that she said when they were last asked."""


def outcomes(child: Child, language: str) -> list[Outcome]:
    """Her plans in a language, oldest first. Each runs until the visit at which the next begins."""
    plans = [plan for plan in child.plans if plan.language == language]
    visits = child.in_language(language).visits
    ends = [*(plan.age for plan in plans[1:]), math.inf]
    return [
        _outcome(plan, [visit for visit in visits if plan.age < visit.age <= end])
        for plan, end in zip(plans, ends, strict=False)
    ]


def _outcome(plan: Plan, visits: list[Visit]) -> Outcome:
    index = load_pack(plan.language).index
    results: dict[Pair, PairResult] = {}
    said: dict[str, bool] = {}
    for visit in visits:
        answers = visit.answers
        words = [word for word in plan.targets + plan.controls if asked(answers[index[word]])]
        now = {word: bool(says(answers[index[word]])) for word in words}
        said |= now
        for pair in plan.pairs:
            if pair.target.word in now and pair.control.word in now:
                learned = now[pair.target.word], now[pair.control.word]
                results[pair] = PairResult(pair, *learned, visit.age - plan.age)
    return Outcome(plan, Tally(tuple(results.values())), frozenset(filter(said.get, said)))


def caseload_tally(children: Iterable[Child]) -> Tally:
    """Every plan of every child, in any language."""
    with_plans = (child for child in children if child.plans)
    return Tally.of_all(
        outcome.tally
        for child in with_plans
        for language in child.languages
        for outcome in outcomes(child, language)
    )
