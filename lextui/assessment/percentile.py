"""Where a child's vocabulary stands: its size against other children's, and its make-up."""

from dataclasses import dataclass

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.answers import asked, says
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


def why_no_percentile(size: Size, pack: Pack) -> str:
    """A sentence, if a whole form was asked and the norms give no percentile for it."""
    if size.quantile is not None or size.form is None:
        return ""
    form = pack.forms[size.form]
    if form.why_no_norms:
        return f"The {size.form} form gives no percentile: {form.why_no_norms}."
    if np.isnan(size.age):
        return ""
    return f"The {size.form} form has percentiles from {form.ages[0]} to {form.ages[-1]} months."


def by_category(pack: Pack, answers: Ints) -> dict[str, tuple[int, int]]:
    """For each category that a visit asks, in the form's order: the words said, and asked."""
    said: dict[str, list[bool]] = {}
    for word in np.flatnonzero(asked(answers)):
        said.setdefault(pack.words[word].category, []).append(bool(says(answers[word])))
    return {category: (sum(words), len(words)) for category, words in said.items()}
