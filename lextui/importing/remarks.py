"""The receipt of one table."""

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer, says
from lextui.children.records import LIST
from lextui.importing.answers import Entries
from lextui.importing.empties import stated_totals
from lextui.importing.gaps import NOT_YET
from lextui.importing.mapping import Mapping
from lextui.importing.options import LAYOUTS
from lextui.importing.receipt import Receipt, Skipped
from lextui.importing.vocabulary import NAMED
from lextui.phrases import count, some

MOST_LISTED = 1000


def is_list(mapping: Mapping, entries: Entries) -> bool:
    """Whether a long table has only the words that are ticked, so that the others are a no."""
    assert mapping.visits
    if mapping.visits.adds_up or mapping.table.layout == "list" or says(entries.answer).all():
        return True
    # Wordbank's downloads, which have item ids, are often filtered to the rows that were ticked.
    columns = range(len(mapping.table.titles))
    has_ids = any("item_id" in mapping.table.roles(column) for column in columns)
    return has_ids and not (entries.answer == Answer.NOT_SAID).any()


def form_of_list(mapping: Mapping) -> str:
    """A diary that is kept on a whole checklist shows its form. No other list does."""
    assert mapping.words
    return (NOT_YET in mapping.skipped_rows and mapping.words.names.form) or LIST


def layout_in_words(mapping: Mapping) -> str:
    """How the file is laid out."""
    if mapping.visits and mapping.visits.adds_up:
        return LAYOUTS["diary"]
    if mapping.words and mapping.table.layout == "wide":
        return f"{LAYOUTS['wide']}, {'two columns' if mapping.two_columns else 'one column'} a word"
    if mapping.words and not mapping.answer_columns:
        return LAYOUTS["list"]
    return LAYOUTS[mapping.table.layout]


def receipt(
    mapping: Mapping,
    faults: dict[str, Bools],
    said: Ints,
    form: str | None,
    other_words: dict[int, tuple[str, ...]],
) -> Receipt:
    """`faults` and `said` have an entry for each of the mapping's visits."""
    assert mapping.words and mapping.coding
    words = mapping.words
    found = Receipt(matched=len({item.word for item in words.items if item.word >= 0}))
    shown = words.names.form if form is None else form.replace(LIST, "")
    found.assumed = [
        f"Read as {layout_in_words(mapping)}: {words.names.pack.name}, "
        f"{f'{shown} form' if shown else 'no whole form'}, {count(found.matched, 'word')} matched.",
        *mapping.notes,
        *_about_words(mapping, form, other_words),
    ]
    unmatched = [item for item in words.items if item.word < 0]
    found.unmatched = dict.fromkeys((item.written for item in unmatched), "")
    for item in unmatched[:MOST_LISTED]:
        found.unmatched[item.written] = words.names.why_not(item.name, item.candidates)
    found.skipped = _skipped(mapping, faults)
    kept = ~np.logical_or.reduce(list(faults.values()))
    found.warnings = _about_totals(mapping, np.where(kept, said, np.nan), len(unmatched))
    if not mapping.coding.records_saying:
        found.lacks_saying = True
        found.warnings.append(
            "The file does not record saying, so nothing can be predicted from it."
        )
    return found


def _about_words(
    mapping: Mapping, form: str | None, other_words: dict[int, tuple[str, ...]]
) -> list[str]:
    assert mapping.words
    lines = []
    labels = mapping.words.names.pack.labels
    aliases = [f"{one.name} as {labels[one.word]}" for one in mapping.words.items if one.by_alias]
    if aliases:
        lines.append(f"{count(len(aliases), 'word')} matched by another name: {some(aliases)}.")
    if form == LIST:
        lines.append(
            "The file lists only words that are said, and is taken as all that the child says. "
            "A percentile needs the checklist that they came from: name it with --form."
        )
    if others := list(dict.fromkeys(word for words in other_words.values() for word in words)):
        lines.append(
            f"Counted apart, as the checklist lacks them: {count(len(others), 'word')} said "
            f"({some(others)})."
        )
    return lines


def _skipped(mapping: Mapping, faults: dict[str, Bools]) -> list[Skipped]:
    assert mapping.visits
    table = mapping.table
    visits = mapping.visits
    found: dict[int, Skipped] = {}
    for reason, rows in mapping.skipped_rows.items():
        for row in np.flatnonzero(rows)[:MOST_LISTED].tolist() if reason != NOT_YET else []:
            found.setdefault(row, Skipped(table.place(row), "", reason))
    for reason, faulty in faults.items():
        for visit in np.flatnonzero(faulty).tolist():
            row = int(visits.first_row[visit])
            found.setdefault(
                row, Skipped(table.place(row), visits.ids[visits.child[visit]], reason)
            )
    return [found[row] for row in sorted(found)]


def _about_totals(mapping: Mapping, counted: Floats, unmatched: int) -> list[str]:
    """The file's own total may also count the words that were not matched."""
    assert mapping.visits
    column = mapping.column("total")
    if column is None or mapping.table.roles(column)["total"][0] != NAMED:
        return []
    stated = stated_totals(mapping)
    differences = [
        f"{mapping.table.place(mapping.visits.first_row[visit])} has {stated[visit]:g} for "
        f"{counted[visit]:g}"
        for visit in np.flatnonzero((stated < counted) | (stated > counted + unmatched)).tolist()
    ]
    if not differences:
        return []
    return [
        f"The file's own total ({mapping.table.titles[column]}) disagrees with the words ticked in "
        f"{count(len(differences), 'form')}: {some(differences)}."
    ]
