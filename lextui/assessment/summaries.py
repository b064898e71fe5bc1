"""What can be said of a child without a model: in a line of the caseload, or on her own screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from lextui.assessment.bilingual import UNDERSTATES, Totals, totals
from lextui.assessment.percentile import Size, by_category, sizes, why_no_percentile
from lextui.children.answers import asked, says
from lextui.children.caseload import Caseload, in_groups
from lextui.children.cohort import Cohort
from lextui.children.records import Child, Visit
from lextui.lexicon.pack import load_pack


@dataclass(frozen=True)
class Summary:
    """One child in one language, at her latest visit in it."""

    id: str
    language: str
    size: Size
    visits: int
    change: int | None
    """Words gained since the visit before, among those asked at both."""
    totals: Totals | None
    """Of all her languages, if she is bilingual."""


def summaries(caseload: Caseload) -> list[Summary]:
    """One for each child and each of her languages, in the caseload's order."""
    together = totals(caseload.children)
    found: list[Summary] = []
    for language in caseload.languages:
        for group in in_groups(caseload.in_language(language).children):
            found += _summaries(group, together)
    return sorted(found, key=lambda summary: caseload.places[summary.id])


def _summaries(children: Sequence[Child], together: dict[str, Totals]) -> Iterator[Summary]:
    visits = Cohort.of_children(children).merged()
    now = visits.answers[visits.last]
    before = visits.answers[np.maximum(visits.last - 1, visits.first)]
    asked_at_both = asked(now) & asked(before)
    gains = (says(now) & asked_at_both).sum(axis=1) - (says(before) & asked_at_both).sum(axis=1)
    seen_before = visits.last > visits.first
    changes = [int(gain) if seen else None for gain, seen in zip(gains, seen_before, strict=True)]
    for child, size, change in zip(children, sizes(visits, visits.last), changes, strict=True):
        hers = together.get(child.id)
        yield Summary(child.id, visits.language, size, len(child.visits), change, hers)


@dataclass(frozen=True, eq=False)
class Overview:
    """One child in one language, beside her others."""

    child: Child
    """With her visits in every language."""
    language: str
    size: Size
    categories: dict[str, tuple[int, int]]
    """For each, the words said and the words asked."""
    totals: Totals | None
    """Of all her languages, if she is bilingual."""

    @property
    def visit(self) -> Visit:
        """Her latest in the language."""
        return self.child.in_language(self.language).visits[-1]

    @property
    def percentile_note(self) -> str:
        """Why the norms give no percentile, or that it understates her; often empty."""
        if self.totals and self.size.quantile is not None:
            return UNDERSTATES
        return why_no_percentile(self.size, load_pack(self.language))


def overview_of(child: Child, language: str) -> Overview:
    """At her latest visit in one of her languages."""
    visits = Cohort.in_language([child], language).merged()
    return Overview(
        child=child,
        language=language,
        size=sizes(visits, visits.last)[0],
        categories=by_category(load_pack(language), visits.answers[-1]),
        totals=totals([child]).get(child.id),
    )
