"""Which columns of a wide table give which words."""

from lextui.errors import LextuiError
from lextui.importing.candidates import aspect_of, kinds_in, paired, possible_columns, unasked
from lextui.importing.fits import NEARLY_ALL
from lextui.importing.forms import SAME_FORM, choose_form, matches_given
from lextui.importing.homographs import settle_homographs
from lextui.importing.item_ids import are_ids, item_id, words_by_id
from lextui.importing.language import Chosen, choose_names
from lextui.importing.mapping import NO_WORD, Item, Words
from lextui.importing.neighbours import Neighbours, WordColumn
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table
from lextui.importing.twins import without_twins
from lextui.lexicon.names import Names
from lextui.lexicon.spelling import spelling
from lextui.phrases import some

# Fewer words than this beyond a whole form are its gestures, such as `chase`.
FEWEST_ADDED = 10
# A lab's own words may stand this many columns before or after the CDI's.
BESIDE = 10


def propose_word_columns(table: Table, options: ReadingOptions) -> Words:
    """A column gives a word only by its name. Its place can only tell senses apart, or bar it."""
    columns = paired(table, possible_columns(table, options))
    if are_ids([column.parts.name for column in columns]):
        return _by_id(table, columns, options)
    of_other_forms = unasked(table, columns)
    names, notes = _look_up(table, columns, of_other_forms, options)
    notes += settle_homographs(columns, names)
    neighbours = Neighbours(columns, names.places)
    columns = [column for column in columns if column not in of_other_forms]
    named = [column for column in columns if column.word is not None]
    for column in named:
        column.stands_apart = column.number in neighbours.apart
    taken = without_twins(table, named, neighbours, options)
    barred = _not_words(table, taken, names, neighbours)
    if answered := [column.written for column in barred if kinds_in(table, column)]:
        notes.append(f"Not taken as words, as they stand apart from the form's: {some(answered)}.")
    columns = [column for column in columns if column not in barred]
    return _words(table, names, columns, [one for one in taken if one not in barred], notes)


def _by_id(table: Table, columns: list[WordColumn], options: ReadingOptions) -> Words:
    names, by_id = words_by_id(table.name, [column.parts.name for column in columns], options)
    columns = [column for column in columns if item_id(column.parts.name) in by_id]
    for column in columns:
        column.words = (by_id[item_id(column.parts.name)],)
    return _words(table, names, columns, [one for one in columns if one.word is not None], [])


def _look_up(
    table: Table, columns: list[WordColumn], unanswered: set[WordColumn], options: ReadingOptions
) -> Chosen:
    """Give each column the words that its name may stand for."""
    written = [column.parts.name for column in columns]
    filled = [at for at, column in enumerate(columns) if table.sampled_texts[column.number]]
    names, notes = choose_names(table.name, written, filled, options)
    if unanswered:
        answered = [column.parts.name for column in columns if column not in unanswered]
        of_answered = choose_form(names.pack, answered, options, bool(names.english))
        names = of_answered if of_answered.form else names
    given = matches_given(names.pack, options)
    for column in columns:
        found = names.candidates(column.parts.name)
        told = given.get(spelling(column.written), given.get(spelling(column.parts.name)))
        column.words = found.words if told is None else (told,)
        column.by_alias = found.by_alias or told is not None
    _match_misspelled(columns, names)
    return Chosen(names, notes)


def _match_misspelled(columns: list[WordColumn], names: Names) -> None:
    """On a whole form that lacks `Maçã`, `Maça` can be no other word."""
    found = {word for column in columns for word in column.words}
    if not names.form or len(found) < NEARLY_ALL * len(names.form_order):
        return
    for column in columns:
        is_on_form = any(word in names.form_order for word in column.words)
        if not is_on_form and (lacking := names.with_letters_of(column.parts.name) - found):
            column.words = tuple(sorted(lacking))
            column.by_alias = True


def _not_words(
    table: Table, taken: list[WordColumn], names: Names, neighbours: Neighbours
) -> list[WordColumn]:
    """The columns that only share a word's name: an address, a phrase, a gesture."""
    on_form = set(names.pack.forms[names.form].words.tolist()) if names.form else set()
    is_whole_form = bool(on_form) and len(taken) >= (1 - SAME_FORM) * len(on_form)
    beyond = {column for column in taken if is_whole_form and column.word not in on_form}
    if len(beyond) >= FEWEST_ADDED:
        beyond = set()
    sure = [column for column in taken if not column.stands_apart and column not in beyond]
    answers = set().union(*(table.sampled_texts[column.number] for column in sure))

    def is_barred(column: WordColumn) -> bool:
        texts = table.sampled_texts[column.number]
        has_other_answers = bool(texts) and not texts & answers
        if column in beyond:
            is_outside = column.stands_apart or column.number not in neighbours.vocabulary
            return is_outside or has_other_answers
        if column.stands_apart and (has_other_answers or not (texts or is_whole_form)):
            return True
        return is_whole_form and neighbours.is_out_of_place(column)

    return list(filter(is_barred, taken))


def _words(
    table: Table, names: Names, columns: list[WordColumn], taken: list[WordColumn], notes: list[str]
) -> Words:
    if not taken:
        raise LextuiError(f"{table.name} has no column of answers under a CDI word.")
    chosen = set(taken)
    others = _other_words(table, [one for one in columns if one not in chosen], taken, names)
    listed = sorted([*taken, *others], key=lambda column: column.number)
    aspects = set(map(aspect_of, taken))

    def item(column: WordColumn) -> Item:
        if column not in chosen:
            return Item(column.written, NO_WORD, column.parts.name, column.words)
        return Item(column.written, column.words[0], column.parts.name, by_alias=column.by_alias)

    return Words(
        names,
        items=list(map(item, listed)),
        columns=[column.number for column in listed],
        understanding=[one.understanding for one in listed if one.understanding is not None],
        aspect=aspects.pop() if len(aspects) == 1 else None,
        apart=[column.number for column in taken if column.stands_apart],
        notes=tuple(notes),
    )


def _other_words(
    table: Table, rest: list[WordColumn], taken: list[WordColumn], names: Names
) -> list[WordColumn]:
    """The columns among or beside the words that are answered in the same way."""
    among = [column for column in taken if not column.stands_apart] or taken
    kinds = kinds_in(table, *among)
    inside = range(among[0].number, among[-1].number + 1)
    # Around a whole form stand its gestures and phrases; around a lab's own list, more words.
    near = inside if names.form else range(inside.start - BESIDE, inside.stop + BESIDE)

    def is_asked(column: WordColumn) -> bool:
        found = kinds_in(table, column)
        if not found:
            return column.number in inside and "no" not in kinds
        is_item = len(column.words) > 1
        return found <= kinds and (is_item or column.number in near)

    return list(filter(is_asked, rest))
