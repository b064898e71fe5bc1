"""What can be said of one child without a model."""

from dataclasses import dataclass

from lextui.assessment.bilingual import UNDERSTATES, Totals, totals
from lextui.assessment.percentile import Size, by_category, sizes, why_no_percentile
from lextui.children.cohort import Cohort
from lextui.children.records import Child, Visit
from lextui.lexicon.pack import load_pack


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
