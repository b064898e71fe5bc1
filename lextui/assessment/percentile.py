"""Where a child's vocabulary stands: its size against other children's, and its make-up."""

from dataclasses import dataclass

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.answers import asked, says
from lextui.children.caseload import Caseload
from lextui.children.cohort import Cohort
from lextui.children.forms import whole_forms
from lextui.lexicon.pack import QUANTILES, Pack, load_pack

_JUST_BESIDE = 1e-3


@dataclass(frozen=True)
class Size:
    """The vocabulary at one visit."""

    age: float
    form: str | None
    """The form whose norms apply, if one does."""
    words: int
    quantile: float | None
    """0 stands for below the 5th percentile, and 1 for above the 95th."""

    @property
    def percentile(self) -> str:
        """As it is shown."""
        if self.quantile is None:
            return "–"
        if self.quantile == 0:
            return "<5"
        if self.quantile == 1:
            return ">95"
        return f"{100 * self.quantile:.0f}"


def sizes(cohort: Cohort, rows: Ints) -> list[Size]:
    """The size at each of these visits, with its percentile where a form's norms apply."""
    visits = cohort.visits(rows)
    forms = load_pack(cohort.language).forms
    found = []
    for age, name, said in zip(
        visits.age.tolist(), whole_forms(visits), says(visits.answers), strict=True
    ):
        quantile = None
        if name and np.floor(age) in forms[name].ages:
            form = forms[name]
            norms = form.sizes[int(age) - form.ages[0]]
            quantile = _quantile(int(said[form.words].sum()), norms)
        found.append(Size(age, name, int(said.sum()), quantile))
    return found


def _quantile(words: int, norms: Floats) -> float:
    """Where many children have the same count, a child stands in the middle of them."""
    beside = [words - _JUST_BESIDE, words + _JUST_BESIDE]
    below, above = np.interp(beside, norms, QUANTILES, left=0, right=1).tolist()
    if below == 0 and above > 0:
        return float(max(above / 2, QUANTILES[0]))
    return float(below + above) / 2


@dataclass(frozen=True)
class Summary:
    """One child at her latest visit."""

    size: Size
    visits: int
    change: int | None
    """Words gained since the visit before, among those asked at both."""


def summaries(caseload: Caseload) -> list[Summary]:
    """Each child at her latest visit, in the caseload's order."""
    return [summary for cohort in caseload.cohorts() for summary in _summaries(cohort)]


def _summaries(cohort: Cohort) -> list[Summary]:
    visits = cohort.merged()
    now = visits.answers[visits.last]
    before = visits.answers[np.maximum(visits.last - 1, visits.first)]
    asked_at_both = asked(now) & asked(before)
    gains = (says(now) & asked_at_both).sum(axis=1) - (says(before) & asked_at_both).sum(axis=1)
    seen_before = visits.last > visits.first
    changes = [int(gain) if seen else None for gain, seen in zip(gains, seen_before, strict=True)]
    counts = np.bincount(cohort.child).tolist()
    return list(map(Summary, sizes(visits, visits.last), counts, changes))


def by_category(pack: Pack, answers: Ints) -> dict[str, tuple[int, int]]:
    """For each category that a visit asks, in the form's order: the words said, and asked."""
    said: dict[str, list[bool]] = {}
    for word in np.flatnonzero(asked(answers)):
        said.setdefault(pack.words[word].category, []).append(bool(says(answers[word])))
    return {category: (sum(words), len(words)) for category, words in said.items()}
