"""What can be said of a child without a model, in a line of the caseload."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lextui.assessment.assessing import Assessment, assess
from lextui.assessment.bilingual import Totals, totals
from lextui.assessment.norm_tables import ABOVE_95TH, BELOW_FIFTH
from lextui.assessment.outcome import Tally, caseload_tally
from lextui.assessment.progress import Progress, progress
from lextui.children.caseload import Caseload, in_groups
from lextui.children.cohort import Cohort
from lextui.children.records import Child


@dataclass(frozen=True, slots=True)
class Summary:
    """One child in one language."""

    id: str
    language: str
    latest: Assessment
    before: Assessment | None
    """The visit before her latest."""
    visits: int
    progress: Progress | None
    totals: Totals | None
    """Of all her languages, if she is bilingual."""
    tally: Tally | None
    """Of her plans in this language, if she has any."""

    @property
    def trend(self) -> float | None:
        """The change in percentile. Beyond the same end of the norms twice, it is not known."""
        if self.progress is None or self.latest.percentile is None:
            return None
        change = self.progress.percentile_change
        is_beyond_norms = self.latest.percentile.value in (BELOW_FIFTH, ABOVE_95TH)
        return None if is_beyond_norms and change == 0 else change

    @property
    def is_pace_estimated(self) -> bool:
        """Whether either of the two sizes that give her words a month was not counted."""
        sizes = [visit.size for visit in (self.before, self.latest) if visit]
        return not all(size and size.is_exact for size in sizes)


def summaries(caseload: Caseload) -> list[Summary]:
    """One for each child and each of her languages, in the caseload's order."""
    together = totals(caseload.children)
    found: list[Summary] = []
    for language in caseload.languages:
        for group in in_groups(caseload.in_language(language).children):
            found += _summaries(group, together)
    return sorted(found, key=lambda summary: caseload.places[summary.id])


def _summaries(children: Sequence[Child], together: dict[str, Totals]) -> Iterator[Summary]:
    visits = Cohort.measured(children, children[0].visits[0].language)
    assessed = assess(visits, [child.sex for child in children])
    rows = zip(visits.first.tolist(), visits.last.tolist(), strict=True)
    for child, (first, last), change in zip(
        children, rows, progress(visits, assessed), strict=True
    ):
        has_plan = any(plan.language == visits.language for plan in child.plans)
        yield Summary(
            id=child.id,
            language=visits.language,
            latest=assessed[last],
            before=assessed[last - 1] if last > first else None,
            visits=len(child.measured(visits.language).visits),
            progress=change,
            totals=together.get(child.id),
            tally=caseload_tally([child]) if has_plan else None,
        )
