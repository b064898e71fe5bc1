"""Step 3: what the columns that are not words are for. All others are background, never kept."""

from collections.abc import Iterable

import numpy as np

from lextui.children.ages import parse_age, parse_date
from lextui.errors import Choice, Question
from lextui.importing.down import holds_answers
from lextui.importing.mapping import Mapping
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table
from lextui.importing.vocabulary import NAMED, aspect_in, is_answer, kind_of
from lextui.lexicon.labels import plain
from lextui.tables.sheet import group_rows

Roles = dict[str, list[int]]
ONE_COLUMN = ["form_id", "visit", "born", "date", "sex", "completed", "total", "kind", "category"]
FEWEST_TO_BE_ROW_NUMBERS = 3


def propose_roles(mapping: Mapping, options: ReadingOptions) -> Mapping:
    """By their titles. Where two columns could do, and it would matter, that is a question."""
    table = mapping.table
    taken = set(table.find_all(options.ignore))
    roles: Roles = {}
    if mapping.words:
        taken |= {*mapping.words.columns, *mapping.words.understanding}
    else:
        roles["word"] = [_word_column(table, options)]
    taken |= {*roles.get("word", []), *table.spoken_for(options)}
    found = _by_title(table, [c for c in range(len(table.titles)) if c not in taken])
    roles |= {role: found[role][:1] for role in ONE_COLUMN if role in found}
    roles |= _time_columns(table, found, options)
    roles |= _child_columns(table, found, options)
    if not table.is_wide:
        others = [column for column in range(len(table.titles)) if column not in taken]
        roles |= _answer_columns(table, found, roles, others, options)
    return mapping.updated(roles={role: columns for role, columns in roles.items() if columns})


def _word_column(table: Table, options: ReadingOptions) -> int:
    if options.word_column and table.layout != "list":
        return table.find(options.word_column)
    ranks = {
        column: (role == "item_id", not _has_letters(table, column), rank)
        for column in range(len(table.titles))
        for role, rank in table.roles(column).items()
        if role in ("word", "item_id")
    }
    return min(ranks, key=ranks.__getitem__)


def _has_letters(table: Table, column: int) -> bool:
    return any(character.isalpha() for text in table.sample(column) for character in text)


def _by_title(table: Table, columns: Iterable[int]) -> Roles:
    """For each role, the columns that could have it, the most telling first."""
    ranked: dict[str, list[tuple[tuple[int, int], int]]] = {}
    for column in columns:
        for role, rank in table.roles(column).items():
            is_empty = all(kind_of(text) == "missing" for text in table.sample(column))
            is_row_number = role in ("id", "form_id") and _numbers_the_rows(table, column)
            if (role in ("status", "age") or not is_empty) and not is_row_number:
                ranked.setdefault(role, []).append((rank, column))
    return {role: [column for _, column in sorted(pairs)] for role, pairs in ranked.items()}


def _numbers_the_rows(table: Table, column: int) -> bool:
    """In a long table, an id that never repeats is no child's and no form's."""
    rows = len(table.body.cells)
    if table.layout != "long" or rows < FEWEST_TO_BE_ROW_NUMBERS:
        return False
    return len(table.body.distinct(table.body.cells[:, column])) == rows


def _time_columns(table: Table, found: Roles, options: ReadingOptions) -> Roles:
    roles: Roles = {}
    first_said = [] if table.is_wide else found.get("first_said", [])[:1]
    for column in first_said:
        is_date = any(map(parse_date, table.sample(column)))
        roles = {"first_said": [column], "date" if is_date else "age": [column]}
    if options.age_column:
        return roles | {"age": table.find_all(options.age_column)}
    titled = found.get("age", [])
    usable = [c for c in titled if any(parse_age(text) > 0 for text in table.sample(c))]
    named = [column for column in usable if table.roles(column)["age"][0] == NAMED]
    return {"age": named or usable} | roles


def splits(table: Table, columns: list[int], other: int) -> bool:
    """Whether some rows that agree in these columns differ in another. Empty cells agree."""
    cells = table.body.cells[:, [*columns, other]]
    cells = cells[cells.all(axis=1)]
    return len(group_rows(cells)[1]) > len(group_rows(cells[:, :-1])[1])


def _child_columns(table: Table, found: Roles, options: ReadingOptions) -> Roles:
    if options.id_column:
        return {"child": table.find_all(options.id_column)}
    sure = found.get("child", [])
    candidates = [*sure, *found.get("id", [])]
    # R and pandas write the names of rows under no title.
    if table.layout == "wide" and not table.titles[0] and _has_letters(table, 0):
        candidates.append(0)
    if not candidates:
        return {}
    first, *others = candidates
    title = table.title(first)
    for other in sure[1:] if sure else others:
        if splits(table, [first], other):
            both = [title, table.title(other)]
            raise Question(
                f"In {table.name}, the columns {both[0]!r} and {both[1]!r} could each name the child.",
                [Choice("id_column", one, f"{one} names the child") for one in both[::-1]],
            )
    for study in found.get("study", []):
        if study != first and splits(table, [first], study):
            name = table.title(study)
            raise Question(
                f"In {table.name}, the same {title!r} stands under more than one {name!r}.",
                [
                    Choice("id_column", f"{name},{title}", "those are different children"),
                    Choice("id_column", title, "that is one child"),
                ],
            )
    return {"child": [first]}


def _answer_columns(
    table: Table, found: Roles, roles: Roles, others: list[int], options: ReadingOptions
) -> Roles:
    """A long table is taken as a list of words said only if no column could hold answers."""
    if options.answer_column:
        return _by_aspect(table, table.find_all(options.answer_column))
    used = {column for columns in roles.values() for column in columns}
    free = [column for column in others if column not in used]
    about_aspects = [c for c in free if aspect_in(table.titles[c]) and holds_answers(table, c)]
    about_aspects += [
        column
        for column in roles.get("total", [])
        if aspect_in(table.titles[column]) and all(map(is_answer, table.sample(column)))
    ]
    unexplained = [c for c in free if not table.roles(c) and c not in about_aspects]
    if "child" not in roles and "form_id" not in roles and table.layout != "list":
        _check_no_child_column(table, roles, unexplained, options)
    if table.layout == "list":
        return {"status": found["status"][:1]}
    if about_aspects and ("says" in _aspects(table, about_aspects) or "status" not in found):
        columns = about_aspects
    elif "status" in found:
        columns = found["status"][:1]
    else:
        columns = _likely_answers(table, roles, unexplained)
    if len(columns) > len(set(_aspects(table, columns))):
        problem = f"In {table.name}, several columns could hold the answers."
        titles = list(map(table.title, columns))
        choices = [Choice("answer_column", title, f"read only {title}") for title in titles]
        raise Question(problem, [*choices, Choice("layout", "across", "each is a form")])
    total = [column for column in roles.get("total", []) if column not in columns]
    return _by_aspect(table, columns) | {"total": total}


def _aspects(table: Table, columns: list[int]) -> list[str]:
    return [aspect_in(table.titles[column]) or "status" for column in columns]


def _by_aspect(table: Table, columns: list[int]) -> Roles:
    return {role: [column] for role, column in zip(_aspects(table, columns), columns, strict=True)}


def _likely_answers(table: Table, roles: Roles, unexplained: list[int]) -> list[int]:
    """A column that is the same throughout each visit is about the child, unless no other is left."""
    visit = [
        column for role in ("child", "form_id", "age", "date") for column in roles.get(role, [])
    ]
    candidates = [
        column
        for column in unexplained
        if holds_answers(table, column) and (table.titles[column] or table.sample(column))
    ]
    varying = [column for column in candidates if _varies(table, visit, column)]
    constant = [c for c in candidates if all(map(is_answer, table.sample(c)))]
    return varying or constant


def _varies(table: Table, visit: list[int], column: int) -> bool:
    cells = table.body.cells[:, [*visit, column]]
    return len(group_rows(cells)[1]) > len(group_rows(cells[:, :-1])[1])


def _check_no_child_column(
    table: Table, roles: Roles, unexplained: list[int], options: ReadingOptions
) -> None:
    """Under a title that is not known, children's names would be merged into one child."""
    for column in unexplained:
        cells = table.body.cells[:, column]
        names = set(table.sample(column))
        stretches = np.count_nonzero(np.diff(cells[cells > 0])) + 1
        is_named = len(names) > 1 and not any(map(is_answer, names)) and not _is_categories(names)
        in_blocks = stretches == len(table.body.distinct(cells[cells > 0])) < len(cells) * 0.75
        if is_named and in_blocks and cells[0]:
            title = table.title(column)
            raise Question(
                f"In {table.name}, the column {title!r} divides the words into groups.",
                [
                    Choice("id_column", title, "it names the child"),
                    Choice("age_column", title, "it gives the age"),
                    Choice("answer_column", title, "it holds the answers"),
                    options.also("ignore", title, "it does not matter"),
                ],
            )


def _is_categories(names: set[str]) -> bool:
    from lextui.lexicon.names import SENSES

    return 2 * sum(plain(name) in SENSES for name in names) > len(names)
