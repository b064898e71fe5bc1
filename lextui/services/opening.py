"""Open children."""

import math
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from lextui.arrays import Bools
from lextui.children.answers import asked, says, understands_only
from lextui.children.caseload import Caseload, in_cohorts
from lextui.children.cohort import Cohort
from lextui.children.joining import Joining
from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.importing.sources import Reading, checked, note_joining, read_source
from lextui.lexicon.pack import load_pack
from lextui.tables.output import Listing

VISIT_COLUMNS = ("child", "age_months", "produces", "understands_only", "asked")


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
    if reading.language != caseload.language:
        theirs = load_pack(reading.language).name
        problem = f"{source} is {theirs}, and the children who are open are not."
        raise LextuiError(problem, "Open it by itself.")
    joining = Joining(caseload.language)
    joining.add("open", caseload.children)
    joining.add(Path(source).name, reading.records)
    note_joining(joining, reading.receipt)
    together = checked(Reading(caseload.language, joining.records, reading.receipt)).caseload
    return None if _extent(together) == _extent(caseload) else together


def _extent(caseload: Caseload) -> list[tuple[Any, ...]]:
    """All that joining can add to."""
    return [
        (len(child.visits), child.sex, child.born, child.pinned, child.rejected)
        for child in caseload.children
    ]


def visit_counts(reading: Reading) -> Listing:
    """A row for each form, in the file's order. A list does not say how many words were asked."""
    cohorts = in_cohorts([record for record in reading.records if record.visits])
    return Listing(VISIT_COLUMNS, chain.from_iterable(map(_visit_rows, cohorts)))


def _visit_rows(visits: Cohort) -> Iterator[tuple[Any, ...]]:
    def counts(words: Bools) -> list[int]:
        # Sums in the default eight bytes take several times as long.
        return list(words.sum(axis=1, dtype=np.int16).tolist())

    totals = zip(counts(asked(visits.answers)), visits.listed.tolist(), strict=True)
    return zip(
        [visits.names[child] for child in visits.child.tolist()],
        [None if math.isnan(age) else age for age in visits.age.tolist()],
        counts(says(visits.answers)),
        counts(understands_only(visits.answers)),
        [None if listed else total for total, listed in totals],
        strict=True,
    )


def other_words(reading: Reading) -> dict[str, list[str]]:
    """For each child who says any, the words that the checklist lacks."""
    found = {}
    for child in reading.caseload.children:
        if words := [word for visit in child.visits for word in visit.other_words]:
            found[child.name] = list(dict.fromkeys(words))
    return found
