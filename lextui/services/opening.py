"""Open children."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from lextui.arrays import Bools
from lextui.assessment.bilingual import totals
from lextui.children.answers import asked, says, understands_only
from lextui.children.caseload import Caseload, in_groups
from lextui.children.cohort import Cohort
from lextui.children.joining import Joining
from lextui.children.records import Child, languages_of
from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.importing.parts import note_joining
from lextui.importing.reading import Reading, checked
from lextui.importing.sources import read_source
from lextui.lexicon.languages import language_names
from lextui.services.listener import Listener
from lextui.services.requests import ChildrenChoice
from lextui.tables.output import Listing

VISIT_COLUMNS = ("child", "age_months", "produces", "understands_only", "asked")
BILINGUAL_COLUMNS = ("child", "each_language", "total", "concepts", "note")


def open_children(source: Any, options: ReadingOptions) -> Reading:
    """From a file, a folder, `-`, `example`, or a DataFrame."""
    if isinstance(source, str | Path):
        return read_source(source, options)
    from lextui.importing.frames import read_frame

    return read_frame(source, options)


def joined(caseload: Caseload, source: str, reading: Reading) -> Caseload | None:
    """The caseload with another file's children, or None if that holds nothing new.

    The file's receipt gets a line for the children who were merged, or kept apart.
    """
    joining = Joining()
    joining.add("open", caseload.children)
    joining.add(Path(source).name, reading.records)
    note_joining(joining, reading.receipt)
    together = checked(Reading(reading.language, joining.records, reading.receipt)).caseload
    return None if _extent(together) == _extent(caseload) else together


def _extent(caseload: Caseload) -> list[tuple[Any, ...]]:
    """All that joining can add to."""
    return [
        (len(child.visits), child.sex, child.born, child.pinned, child.rejected, child.plans)
        for child in caseload.children
    ]


def visit_counts(reading: Reading) -> Listing:
    """A row for each form, in the file's order. A list does not say how many words were asked.

    Among several languages, each row ends with its own.
    """
    records = reading.records
    if reading.is_narrowed:
        records = [record.in_language(reading.language) for record in records]
    groups = in_groups([record for record in records if record.visits])
    if len(reading.languages) > 1:
        return Listing((*VISIT_COLUMNS, "language"), chain.from_iterable(map(_mixed_rows, groups)))
    cohorts = map(Cohort.of_children, groups)
    return Listing(VISIT_COLUMNS, chain.from_iterable(map(_visit_rows, cohorts)))


def _mixed_rows(records: Sequence[Child]) -> Iterator[tuple[Any, ...]]:
    rows = {}
    for language in languages_of(records):
        theirs = [record for record in records if language in record.languages]
        rows[language] = _visit_rows(Cohort.in_language(theirs, language))
    for record in records:
        for visit in record.visits:
            yield *next(rows[visit.language]), visit.language


def _visit_rows(visits: Cohort) -> Iterator[tuple[Any, ...]]:
    def counts(words: Bools) -> list[int]:
        # Sums in the default eight bytes take several times as long.
        return list(words.sum(axis=1, dtype=np.int16).tolist())

    lengths = zip(counts(asked(visits.answers)), visits.listed.tolist(), strict=True)
    return zip(
        [visits.names[child] for child in visits.child.tolist()],
        [None if math.isnan(age) else age for age in visits.age.tolist()],
        counts(says(visits.answers)),
        counts(understands_only(visits.answers)),
        [None if listed else total for total, listed in lengths],
        strict=True,
    )


def bilingual_counts(reading: Reading) -> Listing:
    """A list of rows, one for each bilingual child at her latest forms."""
    if len(reading.caseload.languages) < 2:
        return Listing(BILINGUAL_COLUMNS, [])
    children = reading.caseload.with_any_of(reading.languages).children
    names = {child.id: child.name for child in children}
    rows = [
        (names[id], hers.each_language, hers.words, hers.concepts, hers.why_not_added)
        for id, hers in totals(children).items()
    ]
    return Listing(BILINGUAL_COLUMNS, rows)


def chosen_children(reading: Reading, name: str | None) -> Caseload:
    """The child of this name, or all, if they have a form in a language that is wanted."""
    named = reading.caseload.only(name)
    chosen = named.with_any_of(reading.languages)
    if named.children and not chosen.children:
        problem = f"{name} has no form in {language_names(reading.languages)}."
        raise LextuiError(problem, "Leave out --language.")
    return chosen


def open_chosen(
    source: Any, choice: ChildrenChoice, listener: Listener
) -> tuple[Reading, Caseload]:
    """What was read, with its brief receipt told, and the children who were asked for."""
    reading = open_children(source, choice.reading)
    listener.note(*reading.receipt.brief())
    return reading, chosen_children(reading, choice.child)


def other_words(reading: Reading) -> dict[str, list[str]]:
    """For each child who says any, the words that the checklist lacks."""
    found = {}
    caseload = reading.caseload
    if reading.is_narrowed:
        caseload = caseload.in_language(reading.language)
    for child in caseload.children:
        if words := [word for visit in child.visits for word in visit.other_words]:
            found[child.name] = list(dict.fromkeys(words))
    return found
