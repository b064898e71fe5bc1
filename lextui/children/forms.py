"""Which of a language's forms a visit was made on."""

import numpy as np

from lextui.children.answers import asked
from lextui.children.cohort import Cohort
from lextui.children.records import Child, Visit
from lextui.lexicon.pack import load_pack

# A count compares with a form's norms only if nearly all of the form's words were asked.
LEAST_COVERED = 0.95


def whole_forms(cohort: Cohort) -> list[str | None]:
    """For each visit, the form that it asks nearly whole, or None. A list of words has none."""
    forms = load_pack(cohort.language).forms
    was_asked = asked(cohort.answers)
    covered = np.array([was_asked[:, form.words].sum(axis=1) for form in forms.values()])
    lengths = np.array([[len(form.words)] for form in forms.values()])
    left_out = lengths - covered
    added = was_asked.sum(axis=1) - covered
    closest = (left_out + added).argmin(axis=0)
    visits = np.arange(len(closest))
    whole = (covered >= LEAST_COVERED * lengths)[closest, visits] & ~cohort.listed
    names = list(forms)
    return [names[form] if fits else None for form, fits in zip(closest, whole, strict=True)]


def forms_of(child: Child) -> list[str | None]:
    """For each of her visits, the form that was named, or else the one that the words tell."""
    told: dict[Visit, str | None] = {}
    for part in map(child.in_language, child.languages):
        told.update(zip(part.visits, whole_forms(Cohort.of_children([part])), strict=True))
    return [visit.form or told[visit] for visit in child.visits]
