"""Where the children of a file stand, visit by visit."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from lextui.assessment.assessing import Assessment, assess
from lextui.assessment.bilingual import UNDERSTATES, is_bilingual
from lextui.assessment.sentences import standing_text, why_no_percentile
from lextui.children.caseload import in_groups
from lextui.children.cohort import Cohort
from lextui.children.forms import form_title
from lextui.children.records import Child
from lextui.errors import LextuiError
from lextui.lexicon.pack import load_pack
from lextui.phrases import some
from lextui.prediction.forecast import check_months
from lextui.services.listener import Listener
from lextui.services.opening import open_chosen
from lextui.services.requests import AssessRequest
from lextui.tables.output import Listing

COLUMNS = (
    *("child", "age_months", "language", "asked", "produces", "size", "size_low", "size_high"),
    *("percentile", "ahead", "ahead_low", "ahead_high"),
)
NO_RANGE = (None, None, None)
AGE_DIGITS = 2
MEANING = (
    "Ranges hold 8 times in 10. A percentile of 2.5 means below the 5th, and 97.5 above the 95th. "
    "This describes and does not diagnose."
)


def assess_file(source: Any, request: AssessRequest, listener: Listener) -> Listing:
    """A row for each visit, oldest first for each child."""
    check_months(request.months)
    reading, caseload = open_chosen(source, request.children, listener)
    if reading.receipt.lacks_saying:
        raise LextuiError("The file does not record what the children say.", "A size needs that.")
    rows = []
    remarks: dict[str, dict[str, None]] = {}
    for group in in_groups(caseload.children):
        for child, language, visit in _assessed(group, reading.languages, request.months):
            rows.append(assessment_row(child.name, language, visit))
            for remark in _remarks(child, language, visit):
                remarks.setdefault(remark, {})[child.name] = None
    for code in reading.languages:
        pack = load_pack(code)
        form = f"the {pack.main_count} words of the {pack.name} form {form_title(pack.main_form)}"
        listener.note(f"Sizes are on {form}; ahead is {request.months:g} months on.")
    listener.note(*(f"{some(names)}: {remark}" for remark, names in remarks.items()), MEANING)
    return Listing(COLUMNS, rows)


def _assessed(
    children: Sequence[Child], languages: Sequence[str], months: float
) -> list[tuple[Child, str, Assessment]]:
    found = []
    for language in languages:
        if theirs := [child for child in children if language in child.languages]:
            visits = Cohort.measured(theirs, language)
            assessed = assess(visits, [child.sex for child in theirs], months)
            owners = (theirs[number] for number in visits.child.tolist())
            found += [(child, language, one) for child, one in zip(owners, assessed, strict=True)]
    if len(languages) > 1:
        places = {child.id: place for place, child in enumerate(children)}
        found.sort(key=lambda row: (places[row[0].id], math.isnan(row[2].age), row[2].age))
    return found


def assessment_row(name: str, language: str, visit: Assessment) -> tuple[Any, ...]:
    """Under `COLUMNS`."""
    age = None if math.isnan(visit.age) else round(visit.age, AGE_DIGITS)
    percentile = visit.percentile.value if visit.percentile else None
    counts = (name, age, language, visit.asked, visit.produces)
    return (*counts, *(visit.size or NO_RANGE), percentile, *(visit.ahead or NO_RANGE))


def _remarks(child: Child, language: str, visit: Assessment) -> Iterator[str]:
    if is_bilingual(child):
        yield UNDERSTATES
    if visit.typical_age:
        yield f"Older than the norms, with a number of words {standing_text(visit)}."
    elif not visit.percentile:
        yield why_no_percentile(visit, load_pack(language))
