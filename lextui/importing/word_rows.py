"""Which rows of a long table or a list give which words."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.errors import LextuiError
from lextui.importing.forms import matches_given
from lextui.importing.item_ids import are_ids, item_id, words_by_id, words_of_ids
from lextui.importing.language import Chosen, choose_names
from lextui.importing.mapping import NO_ITEM, NO_WORD, Item, Roles, Words
from lextui.importing.neighbours import NEAR, is_in_form_order
from lextui.importing.options import ReadingOptions
from lextui.importing.pieces import is_heading
from lextui.importing.runs import from_above, from_below, repeats_above
from lextui.importing.table import Table
from lextui.importing.vocabulary import NO_ANSWER, categories_in, kind_of
from lextui.lexicon.labels import unnumbered
from lextui.lexicon.names import Names
from lextui.lexicon.spelling import spelling
from lextui.tables.sheet import group_rows

MOST_DIFFERENT_WORDS = 50_000
FEWEST_SENSES = 2


def propose_word_rows(table: Table, roles: Roles, options: ReadingOptions) -> Words:
    """Each different word, or word and category, is an item."""
    cells = table.body.cells[:, roles.columns("word", "category")]
    cells[~_about_words(table, roles)] = 0
    group, different = _different_rows(table, cells)
    if len(different) > MOST_DIFFERENT_WORDS:
        problem = f"{table.name} has more than {MOST_DIFFERENT_WORDS:,} different words."
        raise LextuiError(problem, "Check --word-column.")
    texts = [[table.body.texts[cell] for cell in row] for row in different.tolist()]
    real = [at for at, (word, *_) in enumerate(texts) if word and not is_heading(word)]
    if not real:
        raise LextuiError(f"{table.name} has no rows with a word.", "Put a word in each row.")
    written = [texts[at][0] for at in real]
    is_checklist = _leaves_words_unticked(table, roles)
    notes: list[str] = []
    if are_ids(written):
        names, items = _by_id(table, roles, written, options)
    else:
        names, notes = _names(table, written, is_checklist, options)
        # `COUNT` is a sign, though it looks like a row of sums.
        real = sorted({*real, *(at for at, row in enumerate(texts) if row[0] in names.pack.index)})
        given = matches_given(names.pack, options)
        items = [_by_name(names, given, *texts[at]) for at in real]
    item_of_group = np.full(len(different), NO_ITEM, np.int32)
    item_of_group[real] = np.arange(len(real))
    words = Words(names, items, roles["word"], item_of_row=item_of_group[group])
    words = _with_senses_by_id(
        table, replace(words, is_form_named=bool(options.form), notes=tuple(notes))
    )
    return _with_senses_by_place(words) if is_checklist else words


def _different_rows(table: Table, cells: Ints) -> tuple[Ints, Ints]:
    """Each row's place among the different rows, and those."""
    if cells.shape[1] > 1:
        group, first = group_rows(cells)
        return group, cells[first]
    # Millions of words are looked up much quicker than they are sorted.
    different = np.array(table.body.distinct(cells))
    places = np.zeros(len(table.body.texts), np.int32)
    places[different] = np.arange(len(different))
    return places[cells[:, 0]], different[:, None]


def _about_words(table: Table, roles: Roles) -> Bools:
    """Wordbank's downloads have rows about grammar and gestures too."""
    body = table.body
    for column in roles.columns("kind"):
        is_word: Bools = body.translate(body.cells[:, column], lambda kind: kind == "word", bool)
        if is_word.any():
            return is_word
    return np.ones(len(table), bool)


def _leaves_words_unticked(table: Table, roles: Roles) -> bool:
    kinds = set(map(kind_of, table.all_texts(roles.answers)))
    return table.layout != "list" and bool(kinds & {"no", *NO_ANSWER})


def _names(table: Table, written: list[str], is_checklist: bool, options: ReadingOptions) -> Chosen:
    different = list({spelling(word) or word: unnumbered(word) for word in written}.values())
    asked = range(len(different)) if is_checklist else None
    return choose_names(table.name, different, asked, options)


def _by_name(names: Names, given: dict[str, int], written: str, category: str = "") -> Item:
    name = unnumbered(written)
    if spelling(written) in given:
        return Item(written, given[spelling(written)], name, by_alias=True)
    found = names.candidates(name)
    words = found.words
    if len(words) > 1:
        words = names.by_spelling(name, names.within(words, categories_in(category)) or words)
    if len(words) == 1:
        return Item(written, words[0], name, by_alias=found.by_alias)
    return Item(written, NO_WORD, name, words)


def _by_id(
    table: Table, roles: Roles, written: list[str], options: ReadingOptions
) -> tuple[Names, list[Item]]:
    if "form_id" in roles and not (options.form and options.language):
        hint = (
            "In wordbankr, call get_instrument_data with item_info = TRUE and "
            "administration_info = TRUE; or give --language and --form."
        )
        raise LextuiError(f"{table.name} has item ids, but not their words.", hint)
    names, by_id = words_by_id(table.name, written, options)
    return names, [Item(text, by_id.get(item_id(text), NO_WORD)) for text in written]


def _with_senses_by_id(table: Table, words: Words) -> Words:
    """Wordbank's downloads give two items of one category the same label, but not the same id."""
    names = words.names
    if not (names.form and table.titled("item_id")):
        return words
    by_id = words_of_ids(names.pack, names.form)
    ids = table.body.cells[:, table.titled("item_id")[0]]
    items = list(words.items)
    item_of_row = words.item_of_row.copy()
    for number, item in enumerate(words.items):
        senses = names.candidates(item.name).words
        if len(senses) < FEWEST_SENSES:
            continue
        rows = np.flatnonzero(words.item_of_row == number)
        cells = np.unique(ids[rows]).tolist()
        told = [by_id.get(item_id(table.body.texts[cell]), NO_WORD) for cell in cells]
        if len(cells) > 1 and set(told) <= set(senses):
            for cell, word in zip(cells, told, strict=True):
                item_of_row[rows[ids[rows] == cell]] = len(items)
                items.append(Item(item.written, word, item.name))
    return _with_items(words, items, item_of_row) if len(items) > len(words.items) else words


def _with_senses_by_place(words: Words) -> Words:
    """On a checklist in the form's order, the rows around a bare `chicken` tell which it is."""
    if not any(item.senses for item in words.items):
        return words
    # With 1 added, a row without a word is an empty cell.
    places = words.names.places
    cells = np.append(places, NO_WORD).astype(np.int16)[words.word_of_row] + 1
    if not is_in_form_order(cells[(cells > 0) & ~repeats_above(cells)]):
        return words
    around = np.array([from_above(cells), from_below(cells)]) - 1
    items = list(words.items)
    item_of_row = words.item_of_row.copy()
    for number, item in enumerate(words.items):
        if not item.senses:
            continue
        rows = np.flatnonzero(words.item_of_row == number)
        distances = np.array(
            [np.abs(around[:, rows] - at).min(axis=0) for at in places[item.senses]]
        )
        for place, word in enumerate(item.senses):
            is_nearest = (distances.argmin(axis=0) == place) & (distances[place] <= NEAR)
            item_of_row[rows[is_nearest]] = len(items)
            items.append(Item(item.written, word, item.name))
    notes = *words.notes, "Homographs were told apart by their place in the form."
    return replace(_with_items(words, items, item_of_row), notes=notes)


def _with_items(words: Words, items: list[Item], item_of_row: Ints) -> Words:
    """With those of the items that still have a row."""
    used = np.unique(item_of_row[item_of_row >= 0])
    renumbered = np.where(item_of_row >= 0, np.searchsorted(used, item_of_row), NO_ITEM)
    return replace(
        words,
        items=[items[number] for number in used],
        item_of_row=renumbered.astype(np.int32),
    )
