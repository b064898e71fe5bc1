"""Which of a language's forms a visit was made on."""

import re

import numpy as np

from lextui.children.answers import asked
from lextui.children.cohort import Cohort
from lextui.children.records import Child, Visit
from lextui.lexicon.pack import load_pack

# A count compares with a form's norms only if nearly all of the form's words were asked.
LEAST_COVERED = 0.95
FORM_TITLES = {
    "WS": "Words and Sentences",
    "WG": "Words and Gestures",
    "WSShort": "Words and Sentences, short",
    "WGShort": "Words and Gestures, short",
    "WGProd": "Words and Gestures, saying",
    "WGProdShort": "Words and Gestures, saying, short",
    "WGComp": "Words and Gestures, understanding",
    "IC": "Infant checklist",
    "TC": "Toddler checklist",
}
_NEXT_WORD = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def form_title(name: str) -> str:
    """A form's name as it is printed on it.

    >>> form_title("WS"), form_title("FormBOne"), form_title("Oxford CDI")
    ('Words and Sentences', 'Form B One', 'Oxford CDI')
    """
    return FORM_TITLES.get(name) or _NEXT_WORD.sub(" ", name)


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
