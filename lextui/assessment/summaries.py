"""What can be said of a child without a model, in a line of the caseload."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from lextui.assessment.bilingual import Totals, totals
from lextui.assessment.percentile import Size, sizes
from lextui.children.answers import asked, says
from lextui.children.caseload import Caseload, in_groups
from lextui.children.cohort import Cohort
from lextui.children.records import Child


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
