"""The receipt of one table."""

import numpy as np

from lextui.arrays import Floats
from lextui.children.records import LIST
from lextui.importing.blank_forms import stated_totals
from lextui.importing.filled import Filled
from lextui.importing.mapping import NO_WORD_IN_ROW, NOT_YET, Mapping, Reasons, any_reason
from lextui.importing.options import LAYOUTS
from lextui.importing.receipt import Receipt, Skipped
from lextui.phrases import count, some

MOST_LISTED = 1000


def layout_in_words(mapping: Mapping) -> str:
    """How the file is laid out."""
    if mapping.visits.adds_up:
        return LAYOUTS["diary"]
    if mapping.table.layout == "wide":
        columns = "two columns" if mapping.two_columns else "one column"
        return f"{LAYOUTS['wide']}, {columns} a word"
    return LAYOUTS[mapping.table.layout if mapping.answer_columns else "list"]


def receipt_of(mapping: Mapping, filled: Filled, faults: Reasons) -> Receipt:
    """`faults` are the reasons for which visits were left out."""
    words = mapping.words
    matched = len({item.word for item in words.items if item.word >= 0})
    unmatched = [item for item in words.items if item.word < 0]
    why_not = dict.fromkeys((item.written for item in unmatched), "")
    for item in unmatched[:MOST_LISTED]:
        why_not[item.written] = words.names.why_not(item.name, item.candidates)
    counted = np.where(any_reason(faults, len(mapping.visits)), np.nan, filled.said)
    warnings = _about_totals(mapping, counted, len(unmatched))
    if not mapping.coding.records_saying:
        warnings.append("The file does not record saying, so nothing can be predicted from it.")
    return Receipt(
        assumed=[_read_as(mapping, filled, matched), *mapping.assumed, *_notes(mapping, filled)],
        warnings=warnings,
        skipped=_skipped(mapping, faults),
        unmatched=why_not,
        matched=matched,
        lacks_saying=not mapping.coding.records_saying,
    )


def _read_as(mapping: Mapping, filled: Filled, matched: int) -> str:
    names = mapping.words.names
    form = filled.form or names.form
    shown = "no whole form" if form in (None, LIST) else f"{form} form"
    words = count(matched, "word")
    return f"Read as {layout_in_words(mapping)}: {names.pack.name}, {shown}, {words} matched."


def _notes(mapping: Mapping, filled: Filled) -> list[str]:
    lines = []
    table = mapping.table
    if table.layout == "long" and (status := mapping.roles.first("status")) is not None:
        lines.append(f"Answers are from the column {table.title(status)}.")
    labels = mapping.words.names.pack.labels
    aliases = [f"{one.name} as {labels[one.word]}" for one in mapping.words.items if one.by_alias]
    if aliases:
        lines.append(f"{count(len(aliases), 'word')} matched by another name: {some(aliases)}.")
    if filled.form == LIST:
        lines.append(
            "The file lists only words that are said, and is taken as all that the child says. "
            "A percentile needs the checklist that they came from: name it with --form."
        )
    others = dict.fromkeys(word for words in filled.other_words.values() for word in words)
    if others:
        said = f"{count(len(others), 'word')} said ({some(others)})"
        lines.append(f"Counted apart, as the checklist lacks them: {said}.")
    return lines


def _skipped(mapping: Mapping, faults: Reasons) -> list[Skipped]:
    """In the file's order, each with the first of its reasons."""
    table = mapping.table
    visits = mapping.visits
    found: dict[int, Skipped] = {}
    for reason, rows in mapping.skipped_rows.items():
        if reason not in (NOT_YET, NO_WORD_IN_ROW):
            for row in np.flatnonzero(rows)[:MOST_LISTED].tolist():
                found.setdefault(row, Skipped(table.place(row), "", reason))
    for reason, faulty in faults.items():
        for visit in np.flatnonzero(faulty).tolist():
            row = int(visits.first_row[visit])
            child = visits.ids[visits.child[visit]]
            found.setdefault(row, Skipped(table.place(row), child, reason))
    return [found[row] for row in sorted(found)]


def _about_totals(mapping: Mapping, counted: Floats, unmatched: int) -> list[str]:
    """The file's own total may also count the words that were not matched."""
    table = mapping.table
    column = mapping.roles.first("total")
    if column is None or table.roles(column)["total"].only_resembles:
        return []
    stated = stated_totals(mapping, mapping.visits)
    differences = [
        f"{table.place(mapping.visits.first_row[at])} has {stated[at]:g} for {counted[at]:g}"
        for at in np.flatnonzero((stated < counted) | (stated > counted + unmatched)).tolist()
    ]
    if not differences:
        return []
    return [
        f"The file's own total ({table.titles[column]}) disagrees with the words ticked in "
        f"{count(len(differences), 'form')}: {some(differences)}."
    ]
