"""Where a child stands at each visit: her size, its percentile, and the range ahead."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.assessment.ahead import Course
from lextui.assessment.curves import curves_of
from lextui.assessment.norm_tables import (
    ABOVE_95TH,
    BELOW_FIFTH,
    covers,
    norms_for,
    percentiles,
    typical_age,
)
from lextui.assessment.size import Sizes, estimate_sizes
from lextui.children.answers import asked, says
from lextui.children.cohort import Cohort
from lextui.children.forms import whole_forms
from lextui.children.records import Child
from lextui.lexicon.half_ages import HalfAge
from lextui.lexicon.pack import Pack, load_pack

USUAL_MONTHS = 3
# Fewer answers say less of a child than her age does.
FEWEST_ASKED = 5


class Range(NamedTuple):
    """A number of words, and the middle 80% of what it may be."""

    size: int
    low: int
    high: int

    @property
    def is_exact(self) -> bool:
        """Whether it was counted, and not estimated."""
        return self.low == self.high


class Percentile(NamedTuple):
    """Among children of her age. 2.5 stands for below the 5th, and 97.5 for above the 95th."""

    value: float
    low: float
    high: float
    """At the ends of her size's range. They equal `value` where the form was done whole."""
    form: str
    """Whose norms these are."""
    sex: str | None
    """Hers, if the norms are for her sex alone."""

    @property
    def text(self) -> str:
        """For a table."""
        return {BELOW_FIFTH: "<5", ABOVE_95TH: ">95"}.get(self.value, f"{self.value:.0f}")


@dataclass(frozen=True, slots=True)
class Assessment:
    """One visit. Forms less than half a month apart are one."""

    age: float
    asked: int | None
    """None for a list of words, which does not say what was asked."""
    produces: int
    form: str | None
    """The form that was done whole, if one was."""
    size: Range | None
    """On the language's main form. None for a list, and for a handful of answers."""
    percentile: Percentile | None
    typical_age: HalfAge | None
    """For a child who is older than the norms."""
    ahead: Range | None

    @property
    def is_partial(self) -> bool:
        """Whether only some of a form's words were asked, as in an interview."""
        return self.asked is not None and self.form is None


def assess_child(child: Child, language: str, months: float = USUAL_MONTHS) -> list[Assessment]:
    """Her visits in one language, oldest first."""
    return assess(Cohort.measured([child], language), [child.sex], months)


def assess(
    visits: Cohort, sexes: Sequence[str | None] = (), months: float = USUAL_MONTHS
) -> list[Assessment]:
    """One for each of these merged visits. `sexes` has one for each child, or none."""
    course = Course.of(visits)
    sex = np.array(sexes or [None] * len(visits.names), object)[visits.child]
    forms = whole_forms(visits)
    questions = asked(visits.answers).sum(axis=1)
    has_size = ~visits.listed & (questions >= FEWEST_ASKED)
    standing = _percentiles(visits, np.array(forms, object), sex, np.flatnonzero(has_size))
    sizes = _ranges(course.sizes)
    ahead = _ranges(course.ahead_of_each(months))
    produces = says(visits.answers).sum(axis=1).tolist()
    pack = load_pack(visits.language)
    found = []
    for row, age in enumerate(visits.age.tolist()):
        size = sizes[row] if has_size[row] else None
        is_unplaced = size is not None and row not in standing
        found.append(
            Assessment(
                age=age,
                asked=None if visits.listed[row] else int(questions[row]),
                produces=produces[row],
                form=forms[row],
                size=size,
                percentile=standing.get(row),
                typical_age=_typical_age(pack, sizes[row], age, sex[row]) if is_unplaced else None,
                ahead=ahead[row] if size and not math.isnan(age) else None,
            )
        )
    return found


def _ranges(sizes: Sizes) -> list[Range]:
    return list(map(Range._make, np.transpose(sizes).tolist()))


def _percentiles(visits: Cohort, done: Ints, sex: Ints, rows: Ints) -> dict[int, Percentile]:
    """By the norms of the form that was done, or else of the longest that has them for her age."""
    forms = load_pack(visits.language).forms
    chosen = np.full(len(done), None, object)
    for name, form in reversed(forms.items()):
        chosen[covers(form, visits.age)] = name
    for name, form in forms.items():
        chosen[covers(form, visits.age) & (done == name)] = name
    found: dict[int, Percentile] = {}
    for name, one_sex in set(zip(chosen[rows], sex[rows], strict=True)):
        if name is not None:
            alike = rows[(chosen[rows] == name) & (sex[rows] == one_sex)]
            placed = _on_form(
                visits.language, name, one_sex, visits.answers[alike], visits.age[alike]
            )
            found.update(zip(alike.tolist(), placed, strict=True))
    return found


def _on_form(code: str, name: str, sex: str | None, answers: Ints, age: Floats) -> list[Percentile]:
    form = load_pack(code).forms[name]
    table, normed_sex = norms_for(code, name, sex)
    norms = table[age.astype(int) - form.ages[0]]
    counts = estimate_sizes(curves_of(code), answers, age, form.words)
    values = np.transpose([percentiles(count, norms) for count in counts]).tolist()
    return [Percentile(value, low, high, name, normed_sex) for value, low, high in values]


def _typical_age(pack: Pack, size: Range, age: float, sex: str | None) -> HalfAge | None:
    form = pack.forms[pack.main_form]
    if not len(form.ages) or not age > form.ages[-1]:
        return None
    return typical_age(size.size, form.ages, norms_for(pack.code, pack.main_form, sex)[0])
