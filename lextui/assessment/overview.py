"""What can be said of one child without a model."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from lextui.arrays import Ints
from lextui.assessment.assessing import USUAL_MONTHS, Assessment, Range, assess
from lextui.assessment.bilingual import SIZE_UNDERSTATES, UNDERSTATES, Totals, totals
from lextui.assessment.growth_chart import GrowthChart, growth_chart
from lextui.assessment.outcome import Outcome, outcomes
from lextui.assessment.progress import Progress, progress
from lextui.assessment.sentences import months_old, why_no_percentile
from lextui.children.answers import asked, says
from lextui.children.cohort import Cohort
from lextui.children.records import Child, Visit
from lextui.children.targets import by_language, said_words
from lextui.lexicon.pack import Pack, load_pack


@dataclass(frozen=True, eq=False)
class Overview:
    """One child in one language, beside her others."""

    child: Child
    """With her visits in every language."""
    language: str
    assessed: list[Assessment]
    """Oldest first."""
    answers: Ints
    """At the last of those, with any check of her plan since."""
    progress: Progress | None
    chart: GrowthChart | None
    categories: dict[str, tuple[int, int]]
    """For each, the words said and the words asked."""
    outcomes: list[Outcome]
    """Of her plans, oldest first."""
    totals: Totals | None
    """Of all her languages, if she is bilingual."""

    @property
    def now(self) -> Assessment:
        """At her latest visit."""
        return self.assessed[-1]

    @property
    def visit(self) -> Visit:
        """Her latest in the language, other than a check of her plan."""
        return self.child.measured(self.language).visits[-1]

    @property
    def visits_note(self) -> str:
        """Why her size is not for the age of her very last visit; mostly empty."""
        latest = self.child.in_language(self.language).visits[-1]
        if latest.age > self.visit.age:
            return f"At {months_old(latest.age)} only the plan's words were checked."
        if self.now.age < self.visit.age:
            when = months_old(self.visit.age)
            return f"The visit at {when} counts as one with those of the half month before."
        return ""

    @property
    def percentile_note(self) -> str:
        """Why the norms give no percentile, and that one language understates her; often empty."""
        if self.totals and self.now.percentile:
            return UNDERSTATES
        why_not = why_no_percentile(self.now, load_pack(self.language))
        return f"{why_not} {SIZE_UNDERSTATES}" if self.totals and self.now.typical_age else why_not

    @property
    def pinned(self) -> list[str]:
        """In this language, whether she has learned them or not."""
        return by_language(self.child.pinned).get(self.language, [])

    @property
    def unplanned(self) -> list[str]:
        """The pinned words that no plan holds."""
        planned = {word for outcome in self.outcomes for word in outcome.plan.targets}
        return [word for word in self.pinned if word not in planned]

    @property
    def targets(self) -> list[str]:
        """Those of her latest plan, and her pinned words but for an earlier plan's successes."""
        planned = self.outcomes[-1].plan.targets if self.outcomes else []
        done = self.said([word for one in self.outcomes[:-1] for word in one.plan.targets])
        return list(dict.fromkeys([*planned, *(word for word in self.pinned if word not in done)]))

    @property
    def controls(self) -> list[str]:
        """Those of her latest plan."""
        return self.outcomes[-1].plan.controls if self.outcomes else []

    def said(self, words: list[str]) -> list[str]:
        """Those of these words that she said when they were last asked."""
        said = said_words(self.child.in_language(self.language).visits)
        return [word for word in words if word in said]


@lru_cache(maxsize=4)
def overview_of(child: Child, language: str, months: float = USUAL_MONTHS) -> Overview:
    """At her latest visit in one of her languages, with the range so many months ahead."""
    pack = load_pack(language)
    visits = Cohort.measured([child], language)
    assessed = assess(visits, [child.sex], months)
    return Overview(
        child=child,
        language=language,
        assessed=assessed,
        answers=Cohort.in_language([child], language).merged().answers[-1],
        progress=progress(visits, assessed)[0],
        chart=growth_chart(pack, assessed, child.sex, months) or _diary_chart(assessed),
        categories=by_category(pack, visits.answers[-1]),
        outcomes=outcomes(child, language),
        totals=totals([child]).get(child.id),
    )


def _diary_chart(assessed: list[Assessment]) -> GrowthChart | None:
    """The words listed at each age. They are no sizes, so they get no norms and no forecast."""
    lists = [one for one in assessed if one.asked is None and not math.isnan(one.age)]
    points = [(one.age, Range(one.produces, one.produces, one.produces)) for one in lists]
    return GrowthChart(points, None, np.empty(0), {}, None) if points else None


def by_category(pack: Pack, answers: Ints) -> dict[str, tuple[int, int]]:
    """For each category that a visit asks, in the form's order: the words said, and asked."""
    said: dict[str, list[bool]] = {}
    for word in np.flatnonzero(asked(answers)):
        said.setdefault(pack.words[word].category, []).append(bool(says(answers[word])))
    return {category: (sum(words), len(words)) for category, words in said.items()}
