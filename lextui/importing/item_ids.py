"""Files that name their items by Wordbank's ids, such as `item_12`."""

import re
from collections.abc import Sequence

from lextui.children.records import LIST
from lextui.errors import Choice, LextuiError, Question
from lextui.importing.forms import form_choices, named_form
from lextui.importing.majority import mostly
from lextui.importing.options import ReadingOptions
from lextui.lexicon.languages import all_languages, language_code
from lextui.lexicon.names import Names
from lextui.lexicon.pack import Pack, load_pack
from lextui.lexicon.word_index import Kind, indexed_forms, look_up

# The other items of a form are its gestures and its grammar.
LEAST_WORDS = 0.4
_ID = re.compile(r"(?:(?:item|i|q|v)[ _.]?)?0*([0-9]{1,4})", re.IGNORECASE)
_EXPORT_LABELS = "Export the words with their labels."


def item_id(name: str) -> str:
    """`item_12`, for the ways in which files write that id. Empty for any other name."""
    number = _ID.fullmatch(name)
    return f"item_{number[1]}" if number else ""


def are_ids(names: Sequence[str]) -> bool:
    """Whether most of the names are ids."""
    return mostly(lambda name: bool(item_id(name)), names)


def words_by_id(
    file: str, names: Sequence[str], options: ReadingOptions
) -> tuple[Names, dict[str, int]]:
    """The word of each item id. Ids differ between forms, so the user must name the form."""
    ids = set(map(item_id, names)) - {""}
    problem = f"{file} names its items by id, and ids mean nothing without --language and --form."
    forms = _forms_with(ids)
    wanted = [language_code(options.language)] if options.language else all_languages()
    codes = [code for code in wanted if code in forms]
    if not codes:
        problem = f"The item ids in {file} are not those of a supported form."
        raise LextuiError(problem, _EXPORT_LABELS)
    if not options.language:
        raise Question(
            problem, (Choice("language", code, all_languages()[code].name) for code in codes)
        )
    pack = load_pack(codes[0])
    fitting = forms[pack.code]
    form = named_form(pack, options.form or LIST)
    if form == LIST:
        problem = f"{file} names its items by id, and ids differ between the {pack.name} forms."
        raise Question(problem, (one for one in form_choices(pack) if one.value in fitting))
    if form not in fitting:
        problem = f"The item ids in {file} are not those of the {form} form."
        raise LextuiError(problem, _EXPORT_LABELS)
    return Names(pack, form), words_of_ids(pack, form)


def words_of_ids(pack: Pack, form: str) -> dict[str, int]:
    """The word of each of a form's item ids."""
    ids = (names.split("|")[0] for names in pack.forms[form].names)
    return dict(zip(ids, pack.forms[form].words.tolist(), strict=True))


def _forms_with(ids: set[str]) -> dict[str, list[str]]:
    """By language, the forms that have enough of the ids."""
    counts = look_up(list(ids))[:, Kind.ID].sum(axis=1)
    forms: dict[str, list[str]] = {}
    for form, found in zip(indexed_forms(), counts, strict=True):
        if found >= LEAST_WORDS * len(ids):
            forms.setdefault(form.language, []).append(form.name)
    return forms
