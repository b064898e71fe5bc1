"""Where a child's vocabulary stands: its size against other children's, and its make-up."""

from dataclasses import dataclass

import numpy as np

from lextui.arrays import Ints
from lextui.children.caseload import Caseload, asked, says
from lextui.lexicon.pack import QUANTILES, Pack, load_pack

# A visit must ask nearly all of a form's words for its count to compare with that form's.
LEAST_COVERED = 0.85


@dataclass(frozen=True)
class Standing:
    age: float
    form: str | None
    """The form whose norms apply, if one does."""
    words: int
    quantile: float | None
    """In steps of the pack's quantiles: 0 stands for below the 5th, and 1 for above the 95th."""

    @property
    def percentile(self) -> str:
        if self.quantile is None:
            return "–"
        return (
            "<5"
            if self.quantile == 0
            else ">95"
            if self.quantile == 1
            else f"{100 * self.quantile:.0f}"
        )


def standings(caseload: Caseload, rows: Ints) -> list[Standing]:
    pack = load_pack(caseload.language)
    was_asked, said = asked(caseload.answers[rows]), says(caseload.answers[rows])
    covered = np.array([was_asked[:, form.words].sum(axis=1) for form in pack.forms.values()])
    lengths = np.array([[len(form.words)] for form in pack.forms.values()])
    ages = caseload.age[rows]
    normed = np.array([np.isin(np.floor(ages), form.ages) for form in pack.forms.values()])
    # The form that differs least from what was asked; among near equals, one with norms at this age.
    closest = (lengths + was_asked.sum(axis=1) - 2 * covered - normed).argmin(axis=0)
    counts = np.array([said[:, form.words].sum(axis=1) for form in pack.forms.values()])
    names, found = list(pack.forms), []
    for visit, (number, age, words) in enumerate(
        zip(closest.tolist(), ages.tolist(), said.sum(axis=1).tolist(), strict=True)
    ):
        form, quantile = pack.forms[names[number]], None
        whole = covered[number, visit] >= LEAST_COVERED * len(form.words)
        if whole and normed[number, visit]:
            sizes = form.sizes[int(age) - form.ages[0]]
            # Where many children have the same count, the child stands in the middle of them.
            below, above = (
                np.interp(counts[number, visit] + side, sizes, QUANTILES, 0, 1)
                for side in (-1e-3, 1e-3)
            )
            quantile = (
                float(below + above) / 2
                if below > 0 or above == 0
                else max(float(above) / 2, QUANTILES[0])
            )
        found.append(Standing(age, names[number] if whole else None, words, quantile))
    return found


@dataclass(frozen=True)
class Summary:
    standing: Standing
    visits: int
    change: int | None
    """Words gained since the visit before, among those asked at both."""


def summaries(caseload: Caseload) -> list[Summary]:
    """Each child at her latest visit."""
    visits = caseload.merged()
    now, before = (
        visits.answers[visits.last],
        visits.answers[np.maximum(visits.last - 1, visits.first)],
    )
    change = (says(now) & asked(before)).sum(axis=1) - (says(before) & asked(now)).sum(axis=1)
    columns = (
        standings(visits, visits.last),
        np.bincount(caseload.child).tolist(),
        [
            gain if seen else None
            for gain, seen in zip(change.tolist(), visits.last > visits.first, strict=True)
        ],
    )
    return list(map(Summary, *columns))


def by_category(pack: Pack, answers: Ints) -> dict[str, tuple[int, int]]:
    """For each category that a visit asks, in the form's order: the words said and the words asked."""
    counts: dict[str, tuple[int, int]] = {}
    for word, was_asked, said in zip(pack.words, asked(answers), says(answers), strict=True):
        if was_asked:
            before = counts.get(word.category, (0, 0))
            counts[word.category] = before[0] + int(said), before[1] + 1
    return counts
