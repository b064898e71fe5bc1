"""Reading: from a whole mapping to children's records and a receipt. Nothing here guesses."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.children.answers import Answer, asked, says, understands_only
from lextui.children.edits import unanswered
from lextui.children.records import SEXES, Child, Visit, name_key, pack_exceptions
from lextui.importing import remarks
from lextui.importing.answers import Entries, any_in_visit, read_cells, read_entries
from lextui.importing.language import named_form
from lextui.importing.mapping import Mapping
from lextui.importing.options import ReadingOptions
from lextui.importing.receipt import Receipt
from lextui.tables.output import printable
from lextui.tables.sheet import check_size


@dataclass(frozen=True, eq=False)
class _Filled:
    """What the file holds for each of its visits."""

    usual: list[Ints]
    exceptions: list[bytes]
    said: Ints
    is_answered: Bools
    other_words: dict[int, tuple[str, ...]]
    form: str | None


def apply(mapping: Mapping, options: ReadingOptions) -> tuple[list[Child], Receipt]:
    """A record for each form that can be used, in the file's order."""
    assert mapping.words and mapping.visits
    named = named_form(mapping.words.names.pack, options.form) if options.form else None
    filled = _wide(mapping, named) if mapping.table.is_wide else _long(mapping, named)
    faults = mapping.visits.faults | {"no answers": ~filled.is_answered}
    kept = np.flatnonzero(~np.logical_or.reduce(list(faults.values())))
    records = list(_records(mapping, filled, kept))
    copies = np.zeros(len(filled.said), bool)
    copies[kept] = _copies(records, mapping.visits.child[kept])
    faults["a duplicate: the same child, age and answers"] = copies
    if copies.any():
        records = [record for record, copy in zip(records, copies[kept], strict=True) if not copy]
    return records, remarks.receipt(mapping, faults, filled.said, filled.form, filled.other_words)


def _records(mapping: Mapping, filled: _Filled, kept: Ints) -> Iterator[Child]:
    assert mapping.words and mapping.visits
    visits = mapping.visits
    language = mapping.words.names.pack.code
    keeps_dates = mapping.times.day_first is not None
    sexes = None, *SEXES
    shared = cache(float)  # A million visits have a few dozen ages between them.

    @cache
    def date(day: int) -> datetime.date | None:
        return datetime.date.fromordinal(day) if day and keeps_dates else None

    columns = visits.child, visits.age, visits.day, visits.born, visits.sex
    for part in np.array_split(kept, len(kept) // 10_000 + 1):
        rows = zip(part.tolist(), *(column[part].tolist() for column in columns), strict=True)
        for at, child, age, day, born, sex in rows:
            visit = Visit(
                language,
                shared(age) if age == age else np.nan,
                filled.usual[at],
                filled.exceptions[at],
                filled.form,
                date(day),
                filled.other_words.get(at, ()),
            )
            yield Child(visits.ids[child], visits.ids[child], (visit,), sexes[sex], date(born))


def _copies(records: list[Child], child: Ints) -> Bools:
    copies = np.zeros(len(records), bool)
    seen = set()
    for place in np.flatnonzero(np.bincount(child)[child] > 1).tolist():
        key = records[place].id, records[place].visits[0].fingerprint
        copies[place] = key in seen
        seen.add(key)
    return copies


def _asks_understanding(mapping: Mapping) -> bool:
    assert mapping.words
    names = mapping.words.names
    on_form = bool(names.form and names.pack.forms[names.form].asks_understanding)
    return mapping.two_columns or (on_form and mapping.table.is_wide)


def _other_words(mapping: Mapping, visit: Ints, item: Ints) -> dict[int, tuple[str, ...]]:
    """For each visit, the names of these items, each once."""
    assert mapping.words
    names = [printable(one.name) for one in mapping.words.items]
    found: dict[int, dict[str, str]] = {}
    for at, number in zip(visit.tolist(), item.tolist(), strict=True):
        if names[number]:
            found.setdefault(at, {}).setdefault(name_key(names[number]), names[number])
    return {at: tuple(words.values()) for at, words in found.items()}


def _wide(mapping: Mapping, form: str | None) -> _Filled:
    assert mapping.words and mapping.visits
    read = read_cells(mapping, mapping.visits.first_row)
    positions = mapping.words.positions
    size = len(mapping.words.names.pack.words)
    source = np.full(size, -1)
    source[positions[positions >= 0]] = np.flatnonzero(positions >= 0)
    answers = (
        read if np.array_equal(source, np.arange(read.shape[1])) else read.take(source, axis=1)
    )
    answers[:, source < 0] = Answer.NOT_ASKED
    # On a form with a word that is only understood, every "no" is a no to understanding too.
    asks = understands_only(answers).any(axis=1) | _asks_understanding(mapping)
    if asks.any():
        answers += (answers == Answer.NOT_SAID.value) & asks[:, None]
    unmatched = np.flatnonzero(positions < 0)
    visit, other = np.nonzero(says(read[:, unmatched]))
    return _Filled(
        usual=list(answers),
        exceptions=[b""] * len(answers),
        said=says(answers).sum(axis=1, dtype=np.int32),
        is_answered=asked(answers).any(axis=1),
        other_words=_other_words(mapping, visit, unmatched[other]),
        form=form,
    )


def _long(mapping: Mapping, form: str | None) -> _Filled:
    assert mapping.words and mapping.visits
    pack = mapping.words.names.pack
    total = len(mapping.visits.age)
    entries = read_entries(mapping)
    is_list = remarks.is_list(mapping, entries)
    usual = np.zeros(len(pack.words), np.int8)
    if is_list:
        form = form or remarks.form_of_list(mapping)
        usual = unanswered(pack, form)
    if mapping.visits.adds_up:
        entries = _added_up(mapping, entries)
    _, visit, item, answer = entries
    word = mapping.words.positions[item]
    is_other = (word < 0) & says(answer)
    others = _other_words(mapping, visit[is_other], item[is_other])
    asks = any_in_visit(understands_only(answer)[:, None], visit)[:, 0] | mapping.two_columns
    answer = answer + ((answer == Answer.NOT_SAID.value) & asks)
    visit, word, answer = _highest(mapping, visit, item, answer)
    packed = pack_exceptions(word, answer)
    ends = (2 * np.bincount(visit, minlength=total).cumsum()).tolist()
    is_answered = np.bincount(visit[asked(answer)], minlength=total) > 0
    return _Filled(
        usual=[usual] * total,
        exceptions=[packed[start:end] for start, end in zip([0, *ends], ends, strict=False)],
        said=np.bincount(visit[says(answer)], minlength=total),
        is_answered=is_answered | is_list,
        other_words=others,
        form=form,
    )


def _added_up(mapping: Mapping, entries: Entries) -> Entries:
    """Each word of a diary, at its own visit and at all of the child's later ones."""
    assert mapping.visits
    visits = mapping.visits
    usable = np.flatnonzero(visits.usable)
    order = usable[np.lexsort((visits.day[usable], visits.age[usable], visits.child[usable]))]
    rank = np.zeros(len(visits.age), int)
    rank[order] = np.arange(len(order))
    ends = np.searchsorted(visits.child[order], visits.child, side="right")
    known = np.flatnonzero(entries.answer >= Answer.UNDERSTANDS.value)
    start = rank[entries.visit[known]]
    lengths = ends[entries.visit[known]] - start
    check_size(f"{mapping.table.name}, added up,", int(lengths.sum()), 0)
    entry = np.repeat(known, lengths)
    later = np.arange(len(entry)) - np.repeat(lengths.cumsum() - lengths - start, lengths)
    return Entries(entries.row[entry], order[later], entries.item[entry], entries.answer[entry])


def _highest(mapping: Mapping, visit: Ints, item: Ints, answer: Ints) -> tuple[Ints, Ints, Ints]:
    """By visit, each word once with its highest answer.

    A bare "chicken" is one of two words, so neither of them is a no.
    """
    assert mapping.words
    size = len(mapping.words.names.pack.words)
    word = mapping.words.positions[item]
    keys = [((visit.astype(np.int64) * size + word) * len(Answer) + answer)[word >= 0]]
    for number, one in enumerate(mapping.words.items):
        senses = [sense for sense in one.candidates if sense >= 0]
        for sense in senses if len(senses) > 1 else []:
            keys.append((visit[item == number].astype(np.int64) * size + sense) * len(Answer))
    key = np.concatenate(keys)
    key.sort()
    cell = key // len(Answer)
    last = np.diff(cell, append=-1) != 0
    answers = (key[last] % len(Answer)).astype(np.int8)
    return (cell[last] // size).astype(np.int32), (cell[last] % size).astype(np.int16), answers
