"""The parts of a mapping that a user can change, each with what it can be changed to."""

import re
from dataclasses import dataclass

import numpy as np

from lextui.children.ages import MONTHS_IN
from lextui.children.records import LIST
from lextui.errors import Choice
from lextui.importing.codes import IN_WORDS, MEANINGS, code
from lextui.importing.forms import form_choices
from lextui.importing.mapping import Mapping
from lextui.importing.options import DATE_ORDERS, LAYOUTS, ReadingOptions
from lextui.importing.propose import Draft, Proposal
from lextui.importing.remarks import layout_in_words
from lextui.importing.table import Table
from lextui.lexicon.languages import all_languages

OPEN = "not settled"
MOST_ROWS_OFFERED = 10
MOST_COLUMNS_OFFERED = 150
MOST_TEXTS = 20


@dataclass(frozen=True)
class Setting:
    """One part of the mapping: what it is now, and what it can be changed to."""

    title: str
    now: str
    choices: list[Choice]


def settings_of(proposal: Proposal, table: Table, texts: list[str]) -> list[Setting]:
    """`texts` are those of the answers."""
    draft = proposal.draft
    return [
        *_shape(proposal, table),
        *_columns(draft, table),
        *_answers(proposal, texts),
        *_unmatched_words(draft, proposal.options),
    ]


def answer_texts(proposal: Proposal) -> list[str]:
    """The commonest texts among the answers, as far as it is known where those are."""
    if isinstance(proposal.outcome, Mapping):
        return sorted(proposal.outcome.coding.meanings)[:MOST_TEXTS]
    draft = proposal.draft
    if draft.table is None or not draft.answer_columns:
        return []
    body = draft.table.body
    tally = body.tally(body.columns(draft.answer_columns))
    return sorted(body.texts[cell] for cell in np.argsort(-tally)[:MOST_TEXTS] if tally[cell])


def _choices(option: str, meanings: dict[str, str]) -> list[Choice]:
    return [Choice(option, value, meaning) for value, meaning in meanings.items()]


def _shape(proposal: Proposal, table: Table) -> list[Setting]:
    draft = proposal.draft
    if isinstance(proposal.outcome, Mapping):
        layout = layout_in_words(proposal.outcome)
    else:
        layout = OPEN if draft.table is None else LAYOUTS[table.layout]
    lines = {str(line): f"row {line}" for line in draft.sheet.lines[:MOST_ROWS_OFFERED].tolist()}
    header = f"row {table.header_line}" if table.header_line else "none"
    packs = {code: language.name for code, language in all_languages().items()}
    language = draft.words.names.pack.name if draft.words else OPEN
    settings = [
        Setting("Layout", layout, _choices("layout", LAYOUTS)),
        Setting("Header", header, _choices("header_row", {"0": "none"} | lines)),
        Setting("Language", language, _choices("language", packs)),
    ]
    if draft.words:
        names = draft.words.names
        no_form = Choice("form", LIST, "none: a diary or a list")
        settings.append(Setting("Form", names.form or "none", [no_form, *form_choices(names.pack)]))
    return settings


def _columns(draft: Draft, table: Table) -> list[Setting]:
    words = set(draft.answer_columns) if table.is_wide else set()
    offered = [column for column in table.columns if column not in words][:MOST_COLUMNS_OFFERED]
    titles = {table.title(column): table.title(column) for column in offered}

    def column_setting(title: str, option: str, columns: list[int]) -> Setting:
        now = ", ".join(map(table.title, columns)) or "none"
        return Setting(title, now, _choices(option, titles))

    roles = draft.roles
    settings = [
        column_setting("Child's column", "id_column", roles.columns("child")),
        column_setting("Age column", "age_column", roles.columns("age")),
    ]
    if "age" in roles:
        unit = next(iter(draft.times.ages.values()), OPEN)
        units = _choices("age_unit", {one: one for one in MONTHS_IN})
        settings.append(Setting("Unit of age", unit, units))
    if roles.columns("born", "date"):
        orders = {None: OPEN, True: DATE_ORDERS["dmy"], False: DATE_ORDERS["mdy"]}
        order = orders[draft.times.day_first] if draft.times.of_visit else OPEN
        settings.append(Setting("Dates", order, _choices("dates", DATE_ORDERS)))
    if table.layout == "long":
        settings.append(column_setting("Word column", "word_column", roles.columns("word")))
        settings.append(column_setting("Answer column", "answer_column", roles.answers))
    return settings


def _answers(proposal: Proposal, texts: list[str]) -> list[Setting]:
    in_words = {MEANINGS[meaning]: words for meaning, words in IN_WORDS.items()}
    meanings = proposal.outcome.coding.meanings if isinstance(proposal.outcome, Mapping) else {}
    return [
        Setting(
            f"The answer {text!r}" if text else "An empty answer",
            in_words[meanings[text]] if text in meanings else OPEN,
            [proposal.options.also("coding", code(text, one), IN_WORDS[one]) for one in MEANINGS],
        )
        for text in texts
    ]


def _unmatched_words(draft: Draft, options: ReadingOptions) -> list[Setting]:
    if draft.words is None:
        return []
    names = draft.words.names
    settings = []
    for item in [item for item in draft.words.items if item.word < 0][:MOST_TEXTS]:
        near = item.candidates or names.nearest(item.name)
        labels = [names.pack.labels[word] for word in near]
        name = re.sub("[,=]", " ", item.written)
        choices = [options.also("match", f"{name}={one}", one) for one in labels]
        if choices:
            settings.append(Setting(f"The word {item.written!r}", "counted apart", choices))
    return settings
