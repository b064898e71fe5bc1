"""The language and the form that a download from Wordbank names in columns of its own."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lextui.errors import Choice, LextuiError, Question
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table
from lextui.lexicon.languages import language_code
from lextui.lexicon.pack import load_pack
from lextui.phrases import count, some


class Stated(NamedTuple):
    """The rows of one language, and the options with what the file says of them."""

    table: Table
    options: ReadingOptions
    notes: tuple[str, ...] = ()


def as_stated(table: Table, options: ReadingOptions) -> Stated:
    """In any other file, a column `language` may well be the one that the family speaks."""
    if not {"data_id", "language"} <= set(table.titles) - _ignored(table, options):
        return Stated(table, options)
    column = table.titles.index("language")
    codes = {text: _code(text) for text in table.all_texts([column]) if text}
    known = list(dict.fromkeys(filter(None, codes.values())))
    if not known:
        return Stated(table, options)
    wanted = language_code(options.language) if options.language else None
    notes: tuple[str, ...] = ()
    if len(set(codes.values())) > 1:
        if wanted not in known:
            choices = (Choice("language", code, text) for text, code in codes.items() if code)
            raise Question(f"{table.name} has forms in several languages.", choices)
        others = [text for text, code in codes.items() if code != wanted]
        is_other = table.body.translate(table.body.cells[:, column], others.__contains__, bool)
        notes = (f"Left out {count(int(is_other.sum()), 'row')} in {some(others)}.",)
        table = replace(table, body=table.body.rows(np.flatnonzero(~is_other)))
    elif wanted not in (None, *known):
        return Stated(table, options)
    code = wanted or known[0]
    stated = replace(options, language=code, form=options.form or _form(table, code))
    return Stated(table, stated, notes)


def _ignored(table: Table, options: ReadingOptions) -> set[str]:
    return {table.titles[column] for column in table.find_any(options.ignore)}


def _code(text: str) -> str | None:
    with suppress(LextuiError):
        return language_code(text)
    return None


def _form(table: Table, code: str) -> str | None:
    if "form" not in table.titles:
        return None
    form, *others = table.all_texts([table.titles.index("form")])
    return form if not others and form in load_pack(code).forms else None
