"""The top of a file with the mapping over it, for a user to check and correct."""

from dataclasses import dataclass

import numpy as np

from lextui.children.ages import MONTHS_IN, parse_number
from lextui.children.records import LIST
from lextui.errors import Choice, LextuiError, Question
from lextui.importing.codes import IN_WORDS, MEANINGS, code
from lextui.importing.language import form_choices
from lextui.importing.mapping import Mapping
from lextui.importing.options import DATE_ORDERS, LAYOUTS, ReadingOptions
from lextui.importing.propose import Proposal
from lextui.importing.remarks import layout_in_words
from lextui.importing.table import Table
from lextui.importing.vocabulary import ROLE_NAMES, is_answer
from lextui.lexicon.folders import languages
from lextui.lexicon.labels import plain
from lextui.lexicon.pack import load_pack

ROWS = 5
MOST_COLUMNS_OFFERED = 150
MOST_TEXTS = 20
ROLES_IN_WORDS = {
    "child": "child",
    "form_id": "form's id",
    "visit": "visit",
    "age": "age",
    "born": "birth date",
    "date": "date",
    "sex": "sex",
    "completed": "finished?",
    "total": "own total",
    "word": "word",
    "category": "category",
    "status": "answer",
    "says": "says",
    "understands": "understands",
}
NOT_READ = "not read"
OPEN = "not settled"


@dataclass(frozen=True)
class Column:
    """One column of the preview."""

    title: str
    read_as: str
    cells: tuple[str, ...]
    is_private: bool
    """Whether its cells may name a child."""


@dataclass(frozen=True)
class Setting:
    """One part of the mapping: what it is now, and what it can be changed to."""

    title: str
    now: str
    choices: list[Choice]


@dataclass(frozen=True, eq=False)
class Preview:
    """Small, so that it can be kept after the file is let go."""

    name: str
    options: ReadingOptions
    """All that the user has said, now or about an earlier file."""
    header_key: str | None
    columns: list[Column]
    """Those that are read come first."""
    settings: list[Setting]
    public: frozenset[str]
    """The texts of the file that name no child: words, answers and known titles."""


class Unsettled(LextuiError):
    """An error in reading one table, with the choices that would settle it, if there are any."""

    def __init__(self, cause: LextuiError, preview: Preview) -> None:
        super().__init__(cause.problem, cause.hint)
        self.choices = cause.choices if isinstance(cause, Question) else []
        self.preview = preview


def preview_of(proposal: Proposal, options: ReadingOptions, header_key: str | None) -> Preview:
    """As much as the proposal has settled."""
    sheet = proposal.sheet
    mapping = proposal.mapping or Mapping(Table("long", [""] * sheet.cells.shape[1], sheet))
    table = mapping.table
    read_as = _read_as(mapping)
    top = table.body.rows(slice(ROWS))
    is_public = set(mapping.roles.get("age", []))
    if mapping.words:
        is_public |= {*mapping.words.columns, *mapping.answer_columns}
    columns = [
        Column(title, read_as.get(at, NOT_READ), tuple(top.column(at)), at not in is_public)
        for at, title in enumerate(table.titles)
    ]
    public = {title for title in table.titles if plain(title) in ROLE_NAMES}
    if mapping.words:
        public |= {item.written for item in mapping.words.items if item.word >= 0}
    texts = _answer_texts(mapping)
    public |= {text for text in texts if is_answer(text) or parse_number(text) >= 0}
    return Preview(
        sheet.name,
        options,
        header_key,
        sorted(columns, key=lambda column: column.read_as == NOT_READ),
        [
            *_shape(proposal, mapping),
            *_people(mapping, read_as),
            *_answers(mapping, texts, options),
        ],
        frozenset(public),
    )


def _read_as(mapping: Mapping) -> dict[int, str]:
    found = {
        column: ROLES_IN_WORDS[role]
        for role, columns in mapping.roles.items()
        for column in columns
        if role in ROLES_IN_WORDS
    }
    found |= {column: f"age in {unit}" for column, unit in mapping.times.ages.items()}
    if mapping.words and mapping.table.is_wide:
        labels = mapping.words.names.pack.labels
        words = [labels[one.word] if one.word >= 0 else "other word" for one in mapping.words.items]
        found |= dict(zip(mapping.words.columns, words, strict=True))
        found |= {c: f"{w} (u)" for c, w in zip(mapping.words.understanding, words, strict=False)}
    return found


def _choices(option: str, values: dict[str, str]) -> list[Choice]:
    return [Choice(option, value, meaning) for value, meaning in values.items()]


def _shape(proposal: Proposal, mapping: Mapping) -> list[Setting]:
    layout = layout_in_words(mapping) if proposal.mapping else OPEN
    lines = {str(line): f"row {line}" for line in proposal.sheet.lines[: 2 * ROWS].tolist()}
    header = lines.get(str(mapping.table.header_line), "none")
    names = mapping.words.names if mapping.words else None
    packs = {code: load_pack(code).name for code in languages()}
    settings = [
        Setting("Layout", layout, _choices("layout", LAYOUTS)),
        Setting("Header", header, _choices("header_row", {"0": "none"} | lines)),
        Setting("Language", names.pack.name if names else OPEN, _choices("language", packs)),
    ]
    if names:
        no_form = Choice("form", LIST, "none: a diary or a list")
        settings.append(Setting("Form", names.form or "none", [no_form, *form_choices(names.pack)]))
    return settings


def _people(mapping: Mapping, read_as: dict[int, str]) -> list[Setting]:
    table = mapping.table
    words = {*mapping.words.columns, *mapping.words.understanding} if mapping.words else set()
    offered = [c for c in range(len(table.titles)) if c not in words or not table.is_wide]
    titles = {table.title(c): table.title(c) for c in offered[:MOST_COLUMNS_OFFERED]}

    def column_setting(title: str, option: str, *roles: str) -> Setting:
        columns = [column for role in roles for column in mapping.roles.get(role, [])]
        return Setting(
            title, ", ".join(map(table.title, columns)) or "none", _choices(option, titles)
        )

    settings = [
        column_setting("Child's column", "id_column", "child"),
        column_setting("Age column", "age_column", "age"),
    ]
    if "age" in mapping.roles:
        units = _choices("age_unit", {unit: unit for unit in MONTHS_IN})
        settings.append(
            Setting("Unit of age", next(iter(mapping.times.ages.values()), OPEN), units)
        )
    if {"born", "date"} & mapping.roles.keys():
        order = {None: OPEN, True: DATE_ORDERS["dmy"], False: DATE_ORDERS["mdy"]}
        settings.append(
            Setting("Dates", order[mapping.times.day_first], _choices("dates", DATE_ORDERS))
        )
    if not table.is_wide:
        settings.append(column_setting("Word column", "word_column", "word"))
        settings.append(
            column_setting("Answer column", "answer_column", "status", "says", "understands")
        )
    return settings


def _answer_texts(mapping: Mapping) -> list[str]:
    if not mapping.words:
        return []
    if mapping.coding:
        return sorted(mapping.coding.meanings)[:MOST_TEXTS]
    if not mapping.answer_columns:
        return []
    body = mapping.table.body
    tally = body.tally(body.columns(mapping.answer_columns))
    return sorted(body.texts[cell] for cell in np.argsort(-tally)[:MOST_TEXTS] if tally[cell])


def _answers(mapping: Mapping, texts: list[str], options: ReadingOptions) -> list[Setting]:
    in_words = {MEANINGS[meaning]: words for meaning, words in IN_WORDS.items()}
    meanings = mapping.coding.meanings if mapping.coding else {}
    settings = [
        Setting(
            f"The answer {text!r}" if text else "An empty answer",
            in_words[meanings[text]] if text in meanings else OPEN,
            [options.also("coding", code(text, one), IN_WORDS[one]) for one in MEANINGS],
        )
        for text in texts
    ]
    if mapping.words is None:
        return settings
    names = mapping.words.names
    for item in [item for item in mapping.words.items if item.word < 0][:MOST_TEXTS]:
        near = [word for word in item.candidates or names.nearest(item.name) if word >= 0]
        labels = [names.pack.labels[word] for word in near]
        choices = [options.also("match", f"{plain(item.written)}={one}", one) for one in labels]
        if choices:
            settings.append(Setting(f"The word {item.written!r}", "counted apart", choices))
    return settings
