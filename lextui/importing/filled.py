"""What a table holds for each of its visits, under a whole mapping. Nothing here guesses."""

from dataclasses import dataclass

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.children.answers import Answer, asked, says, understands_only
from lextui.children.edits import unanswered
from lextui.children.records import LIST, name_key, pack_exceptions
from lextui.importing.answers import Entries, any_in_visit, read_cells, read_entries
from lextui.importing.mapping import NOT_YET, Mapping
from lextui.importing.runs import filled_rows
from lextui.tables.output import printable
from lextui.tables.sheet import check_size

_BYTES_A_WORD = np.dtype(np.uint16).itemsize


@dataclass(frozen=True, eq=False)
class Filled:
    """The lists and arrays have an entry for each visit, as `Visit` takes it."""

    usual: list[Ints]
    exceptions: list[bytes]
    said: Ints
    is_answered: Bools
    other_words: dict[int, tuple[str, ...]]
    form: str | None


def fill_wide(mapping: Mapping, form: str | None) -> Filled:
    """From a table with one row a form. `form` is the one that the user named."""
    read = read_cells(mapping, mapping.visits.first_row)
    positions = mapping.words.positions
    unmatched = np.flatnonzero(positions < 0)
    visit, other = np.nonzero(says(read[:, unmatched]))
    answers = _in_pack_order(read, positions, len(mapping.words.names.pack.words))
    # On a form with a word that is only understood, every "no" is a no to understanding too.
    asks_understanding = filled_rows(understands_only(answers)) | _asks_understanding(mapping)
    if asks_understanding.any():
        answers[(answers == Answer.NOT_SAID.value) & asks_understanding[:, None]] = Answer.NEITHER
    return Filled(
        usual=list(answers),
        exceptions=[b""] * len(answers),
        said=says(answers).sum(axis=1, dtype=np.int32),
        is_answered=filled_rows(asked(answers)),
        other_words=_other_words(mapping, visit, unmatched[other]),
        form=form,
    )


def _in_pack_order(read: Ints, positions: Ints, size: int) -> Ints:
    """A column for each of the pack's words. Of two names for one, the higher answer counts."""
    if np.array_equal(positions, np.arange(size)):
        return read
    items = np.flatnonzero(positions >= 0)
    source = np.full(size, -1)
    source[positions[items]] = items
    answers = read.take(source, axis=1)
    answers[:, source < 0] = Answer.NOT_ASKED
    for item in np.setdiff1d(items, source):
        word = positions[item]
        answers[:, word] = np.maximum(answers[:, word], read[:, item])
    return answers


def _asks_understanding(mapping: Mapping) -> bool:
    names = mapping.words.names
    on_form = bool(names.form and names.pack.forms[names.form].asks_understanding)
    return mapping.two_columns or on_form


def _other_words(mapping: Mapping, visit: Ints, item: Ints) -> dict[int, tuple[str, ...]]:
    """For each visit, the names of these items, each once."""
    names = [printable(one.name) for one in mapping.words.items]
    found: dict[int, dict[str, str]] = {}
    for at, number in zip(visit.tolist(), item.tolist(), strict=True):
        if names[number]:
            found.setdefault(at, {}).setdefault(name_key(names[number]), names[number])
    return {at: tuple(words.values()) for at, words in found.items()}


def fill_long(mapping: Mapping, form: str | None) -> Filled:
    """From a table with one row a word. `form` is the one that the user named."""
    pack = mapping.words.names.pack
    visits = len(mapping.visits)
    entries = read_entries(mapping)
    is_list = _is_list(mapping, entries)
    usual: Ints = np.zeros(len(pack.words), np.int8)
    if is_list:
        form = form or _form_of_list(mapping)
        usual = unanswered(pack, form)
        if form == LIST:
            usual[pack.main_count :] = Answer.NOT_ASKED
    if mapping.visits.adds_up:
        entries = _added_up(mapping, entries)
    _, visit, item, answer = entries
    is_other = (mapping.words.positions[item] < 0) & says(answer)
    other_words = _other_words(mapping, visit[is_other], item[is_other])
    asks_understanding = any_in_visit(understands_only(answer)[:, None], visit)[:, 0]
    is_neither = (answer == Answer.NOT_SAID.value) & (asks_understanding | mapping.two_columns)
    answer[is_neither] = Answer.NEITHER
    visit, word, answer = _highest(mapping, visit, item, answer)
    packed = pack_exceptions(word, answer)
    ends = (_BYTES_A_WORD * np.bincount(visit, minlength=visits).cumsum()).tolist()
    return Filled(
        usual=[usual] * visits,
        exceptions=[packed[start:end] for start, end in zip([0, *ends], ends, strict=False)],
        said=np.bincount(visit[says(answer)], minlength=visits),
        is_answered=(np.bincount(visit[asked(answer)], minlength=visits) > 0) | is_list,
        other_words=other_words,
        form=form,
    )


def _is_list(mapping: Mapping, entries: Entries) -> bool:
    """Whether a long table has only the words that are ticked, so that the others are a no."""
    if mapping.visits.adds_up or not mapping.is_checklist:
        return True
    if says(entries.answer).all():
        # A child may say every word of a short form.
        whole = len(mapping.words.names.form_order) * np.count_nonzero(mapping.visits.usable)
        return len(entries.answer) != whole or not whole
    # Wordbank's downloads, which have item ids, are often filtered to the rows that were ticked.
    has_ids = bool(mapping.table.titled("item_id"))
    return has_ids and not (entries.answer == Answer.NOT_SAID).any()


def _form_of_list(mapping: Mapping) -> str:
    """A download may name its form, and a diary that is kept on a whole checklist shows it."""
    form = mapping.words.names.form
    is_known = mapping.words.is_form_named or NOT_YET in mapping.skipped_rows
    return form if form and is_known else LIST


def _added_up(mapping: Mapping, entries: Entries) -> Entries:
    """Each word of a diary, at its own visit and at all of the child's later ones."""
    visits = mapping.visits
    order = visits.in_order(visits.usable)
    rank = np.zeros(len(visits), int)
    rank[order] = np.arange(len(order))
    end_of_child = np.searchsorted(visits.child[order], visits.child, side="right")
    known = np.flatnonzero(entries.answer >= Answer.UNDERSTANDS.value)
    start = rank[entries.visit[known]]
    copies = end_of_child[entries.visit[known]] - start
    check_size(f"{mapping.table.name}, added up,", int(copies.sum()), 0)
    entry = np.repeat(known, copies)
    nth_copy = np.arange(len(entry)) - np.repeat(copies.cumsum() - copies, copies)
    later = order[np.repeat(start, copies) + nth_copy]
    return Entries(entries.row[entry], later, entries.item[entry], entries.answer[entry])


def _highest(mapping: Mapping, visit: Ints, item: Ints, answer: Ints) -> tuple[Ints, Ints, Ints]:
    """The visit, word and answer of each word once, with its highest answer, by visit."""
    size = len(mapping.words.names.pack.words)

    def keys_of(visit: Ints, word: Ints | int, answer: Ints | int) -> Ints:
        """One number that sorts by all three."""
        return np.asarray((visit.astype(np.int64) * size + word) * len(Answer) + answer)

    word = mapping.words.positions[item]
    parts = [keys_of(visit, word, answer)[word >= 0]]
    # A bare "chicken" is one of two words, so neither of them is a no.
    for number, one in enumerate(mapping.words.items):
        parts += [keys_of(visit[item == number], sense, Answer.NOT_ASKED) for sense in one.senses]
    keys = np.concatenate(parts)
    keys.sort()
    is_highest = np.diff(keys // len(Answer), append=-1) != 0
    cell, answers = np.divmod(keys[is_highest], len(Answer))
    visits, words = np.divmod(cell, size)
    return visits.astype(np.int32), words.astype(np.int16), answers.astype(np.int8)
