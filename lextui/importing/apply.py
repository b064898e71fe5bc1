"""Reading: from a whole mapping to children's records and a receipt. Nothing here guesses."""

import datetime
import math
from collections.abc import Iterator
from functools import cache
from itertools import compress

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.children.records import SEXES, Child, Visit
from lextui.importing.filled import Filled, fill_long, fill_wide
from lextui.importing.forms import named_form
from lextui.importing.mapping import Mapping, any_reason
from lextui.importing.options import ReadingOptions
from lextui.importing.receipt import DUPLICATE, Receipt
from lextui.importing.remarks import receipt_of

# Arrays become Python numbers so many visits at a time, so that memory stays flat.
VISITS_AT_ONCE = 10_000


def apply(mapping: Mapping, options: ReadingOptions) -> tuple[list[Child], Receipt]:
    """A record for each form that can be used, in the file's order."""
    visits = mapping.visits
    form = named_form(mapping.words.names.pack, options.form) if options.form else None
    filled = fill_wide(mapping, form) if mapping.table.is_wide else fill_long(mapping, form)
    faults = visits.faults | {"no answers": ~filled.is_answered}
    kept = np.flatnonzero(~any_reason(faults, len(visits)))
    records = list(_records(mapping, filled, kept))
    is_copy = _copies(records, visits.child[kept])
    faults[DUPLICATE] = np.zeros(len(visits), bool)
    faults[DUPLICATE][kept] = is_copy
    if is_copy.any():
        records = list(compress(records, ~is_copy))
    return records, receipt_of(mapping, filled, faults)


def _records(mapping: Mapping, filled: Filled, kept: Ints) -> Iterator[Child]:
    visits = mapping.visits
    language = mapping.words.names.pack.code
    keeps_dates = mapping.times.day_first is not None
    sexes = None, *SEXES
    # A million visits have a few dozen ages between them, and share those objects.
    shared = cache(float)

    @cache
    def date(day: int) -> datetime.date | None:
        return datetime.date.fromordinal(day) if day and keeps_dates else None

    columns = visits.child, visits.age, visits.day, visits.born, visits.sex
    for part in np.array_split(kept, len(kept) // VISITS_AT_ONCE + 1):
        rows = zip(part.tolist(), *(column[part].tolist() for column in columns), strict=True)
        for at, child, age, day, born, sex in rows:
            visit = Visit(
                language,
                math.nan if math.isnan(age) else shared(age),
                filled.usual[at],
                filled.exceptions[at],
                filled.form,
                date(day),
                filled.other_words.get(at, ()),
            )
            yield Child(visits.ids[child], visits.ids[child], (visit,), sexes[sex], date(born))


def _copies(records: list[Child], child: Ints) -> Bools:
    """The records that repeat an earlier one of the same child."""
    is_copy = np.zeros(len(records), bool)
    seen = set()
    for place in np.flatnonzero(np.bincount(child)[child] > 1).tolist():
        key = records[place].id, hash(records[place].visits[0].fingerprint)
        is_copy[place] = key in seen
        seen.add(key)
    return is_copy
