"""Step 2 for a long table or a list: which rows give which words."""

import numpy as np

from lextui.arrays import Bools
from lextui.errors import LextuiError
from lextui.importing import language
from lextui.importing.mapping import NO_WORD, Item, Mapping, Words
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table
from lextui.importing.vocabulary import is_one_of, kind_of
from lextui.lexicon.labels import plain, unnumbered
from lextui.lexicon.names import NO_TWIN, SENSES, Names
from lextui.tables.sheet import group_rows

NOT_AN_ITEM = -1
MOST_DIFFERENT_WORDS = 50_000


def propose_word_rows(mapping: Mapping, options: ReadingOptions) -> Mapping:
    """Each different word, or word and category, is an item."""
    table = mapping.table
    [column] = mapping.roles["word"]
    cells = table.body.cells[:, [column, *mapping.roles.get("category", [])]]
    cells[~_about_words(mapping)] = 0
    group, first = group_rows(cells)
    if len(first) > MOST_DIFFERENT_WORDS:
        problem = f"{table.name} has more than {MOST_DIFFERENT_WORDS:,} different words."
        raise LextuiError(problem, "Check --word-column.")
    texts = [[table.body.texts[cell] for cell in row] for row in cells[first].tolist()]
    real = [at for at, (word, *_) in enumerate(texts) if word and not _is_heading(word)]
    if not real:
        raise LextuiError(f"{table.name} has no rows with a word.", "Put a word in each row.")
    written = [texts[at][0] for at in real]
    if 2 * sum(bool(language.item_id(word)) for word in written) > len(written):
        names, items = _by_id(table, mapping, written, options)
    else:
        names = _names(mapping, written, options)
        given = language.matches_given(names.pack, options)
        items = [_by_name(names, given, *texts[at]) for at in real]
    item_of_group = np.full(len(first), NOT_AN_ITEM, np.int32)
    item_of_group[real] = np.arange(len(real))
    return mapping.updated(words=Words(names, items, [column], item_of_row=item_of_group[group]))


def _about_words(mapping: Mapping) -> Bools:
    """Wordbank's downloads have rows about grammar and gestures too."""
    body = mapping.table.body
    for column in mapping.roles.get("kind", []):
        is_word: Bools = body.translate(body.cells[:, column], lambda one: one == "word", bool)
        if is_word.any():
            return is_word
    return np.ones(len(body.cells), bool)


def _is_heading(text: str) -> bool:
    """A section's title or a total, which people put among the words."""
    is_section = plain(unnumbered(text)) in SENSES and plain(text).endswith(("s", "rooms", "drink"))
    return is_one_of("summary", text) or (is_section and not language.known_among([text]))


def _names(mapping: Mapping, written: list[str], options: ReadingOptions) -> Names:
    table = mapping.table
    different = list({plain(word) or word: unnumbered(word) for word in written}.values())
    roles = "status", "says", "understands"
    columns = [column for role in roles for column in mapping.roles.get(role, [])]
    kinds = {
        kind_of(table.body.texts[cell])
        for cell in table.body.distinct(table.body.cells[:, columns])
    }
    is_checklist = table.layout != "list" and bool(kinds & {"no", "blank", "missing"})
    asked = range(len(different)) if is_checklist else None
    pack = language.choose_language(table.name, different, asked, options)
    return language.choose_form(pack, different, options)


def _by_name(names: Names, given: dict[str, int], written: str, category: str = "") -> Item:
    name = unnumbered(written)
    if plain(written) in given:
        return Item(written, given[plain(written)], name, by_alias=True)
    found = names.candidates(name)
    in_category = names.within(found.words, SENSES.get(plain(unnumbered(category)), ()))
    words = names.by_spelling(name, in_category or found.words)
    if len(words) == 1 and words[0] != NO_TWIN:
        return Item(written, words[0], name, by_alias=found.by_alias)
    return Item(written, NO_WORD, name, words)


def _by_id(
    table: Table, mapping: Mapping, written: list[str], options: ReadingOptions
) -> tuple[Names, list[Item]]:
    if "form_id" in mapping.roles and not (options.form and options.language):
        hint = (
            "In wordbankr, call get_instrument_data with item_info = TRUE and "
            "administration_info = TRUE; or give --language and --form."
        )
        raise LextuiError(f"{table.name} has item ids, but not their words.", hint)
    names, by_id = language.words_by_id(table.name, options)
    words = (by_id.get(language.item_id(text) or "", NO_WORD) for text in written)
    return names, [Item(text, word) for text, word in zip(written, words, strict=True)]
