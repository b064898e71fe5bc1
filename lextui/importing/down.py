"""Step 1, where the words run down the rows: a long table, lists, or one column a form."""

from dataclasses import replace

import numpy as np

from lextui.children.ages import parse_age, parse_date, parse_number
from lextui.errors import Choice, LextuiError, Question
from lextui.importing.language import known_among
from lextui.importing.lists import check_not_prose, one_word_a_row, pieces
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table
from lextui.importing.vocabulary import aspect_in, is_answer, roles_of
from lextui.lexicon.labels import plain
from lextui.lexicon.names import SENSES
from lextui.phrases import some
from lextui.tables.sheet import Sheet

# A column holds words if this share of its different texts are words.
LEAST_WORDS = 1 / 3
# A column of answers repeats a few texts.
MOST_ANSWER_TEXTS = 5
HEADING = "heading"
TODDLER_MONTHS = 8, 48
_ABOUT_A_VISIT = {"child", "form_id", "age", "date", "born", "first_said"}


def words_down(sheet: Sheet, table: Table, options: ReadingOptions) -> Table:
    """The table in the shape that its columns call for."""
    columns = [table.find(options.word_column)] if options.word_column else _word_columns(table)
    if options.layout == "list" and not table.header_line:
        columns = list(range(len(table.titles)))
    if not columns:
        raise _no_words(table)
    if options.layout == "across" or (options.layout is None and _is_across(table, columns)):
        return _turned(sheet, table, columns[0], options)
    if len(columns) > 1 or options.layout == "list" or _lists_words(table, columns[0]):
        if options.layout != "list":
            _check_lists(table, columns)
        return one_word_a_row(table, columns)
    # From here on, the column of words is known by its title.
    titles = list(table.titles)
    if not {"word", "item_id"} & table.roles(columns[0]).keys() and not options.word_column:
        titles[columns[0]] = "word"
    return replace(table, titles=titles)


def holds_answers(table: Table, column: int) -> bool:
    """Whether most of a column's cells are answers, or it repeats a few short texts."""
    texts = table.sample(column)
    different = set(texts)
    if 2 * sum(map(is_answer, texts)) >= len(texts) and not _counts_up(texts):
        return True
    is_category = all(plain(text) in SENSES for text in different)
    is_date = any(map(parse_date, different))
    is_repeated = len(different) <= min(MOST_ANSWER_TEXTS, len(texts) - 1)
    has_gaps = not table.body.cells[:, column].all()
    return is_repeated and not (is_category or is_date) and (has_gaps or len(different) > 1)


def _counts_up(texts: list[str]) -> bool:
    return (
        len(texts) > 2
        and texts[:3] in (["0", "1", "2"], ["1", "2", "3"])
        and len(set(texts)) == len(texts)
    )


def _is_wordy(table: Table, column: int) -> bool:
    texts = {piece for text in table.sample(column) for piece in pieces(text)}
    names = [text for text in texts if not is_answer(text)]
    return bool(names) and len(known_among(names)) >= LEAST_WORDS * len(names)


def _has_letters(table: Table, column: int) -> bool:
    return any(character.isalpha() for text in table.sample(column) for character in text)


def _word_columns(table: Table) -> list[int]:
    every = range(len(table.titles))
    titled = [c for c in every if "word" in table.roles(c) and _has_letters(table, c)]
    if len({table.titles[column] for column in titled}) == len(titled) > 0:
        wordy = [column for column in titled if _is_wordy(table, column)] or titled
        return [min(wordy, key=lambda column: table.roles(column)["word"])]
    if ids := [column for column in every if "item_id" in table.roles(column)]:
        return ids[:1]
    untitled = [column for column in every if not table.roles(column).keys() - {"word", "total"}]
    wordy = [column for column in untitled if _is_wordy(table, column)]
    if len(table.titles) == 1 and _has_letters(table, 0):
        return [0]
    if len(wordy) < 2 and not any(_is_section(table, column) for column in wordy):
        return wordy
    # Among lists, a column with nothing but names, or with nothing at all, is a list too.
    return [
        column
        for column in untitled
        if column in wordy
        or _is_section(table, column)
        or (not table.header_line and _has_letters(table, column) and not _is_ticks(table, column))
    ]


def _is_section(table: Table, column: int) -> bool:
    """Whether a title says what kind of words are listed under it."""
    title = table.titles[column]
    is_listed = all(
        not is_answer(text) or plain(text) in ("no", "yes") for text in table.sample(column)
    )
    return plain(title) in SENSES.keys() - {"word"} or (
        bool(aspect_in(title)) and is_listed and _is_wordy(table, column)
    )


def _is_ticks(table: Table, column: int) -> bool:
    texts = table.sample(column)
    return len(texts) > 1 and all(map(is_answer, texts))


def _lists_words(table: Table, column: int) -> bool:
    """Whether cells hold several words, or the only column is a list of whatever is in it."""
    if len(table.titles) == 1:
        return True
    texts = table.sample(column)
    several = [text for text in texts if len(pieces(text)) > 1]
    is_checklist = any(_is_ticks(table, other) for other in range(len(table.titles)))
    return 2 * len(several) > len(texts) or (bool(several) and not is_checklist)


def _check_lists(table: Table, columns: list[int]) -> None:
    """Refuse what only looks like one child's lists."""
    others = [column for column in range(len(table.titles)) if column not in columns]
    names = [piece for column in columns for text in table.sample(column) for piece in pieces(text)]
    check_not_prose(table.name, names, len(known_among(names)))
    if len(columns) == 1:
        return
    between = [column for column in others if column > columns[0] and not table.roles(column)]
    if any(_is_ticks(table, column) for column in between):
        problem = f"{table.name} has several columns of words, with answers beside them."
        raise LextuiError(problem, "Put all the words in one column, and the answers in the next.")
    has_child = any("child" in table.roles(column) for column in others)
    titles = [table.titles[c] for c in columns if not (_is_section(table, c) or table.roles(c))]
    named_across = table.header_line and not has_child and len(titles) > 1
    named_down = len(table.body.cells) > 1 and not table.header_line and not _is_wordy(table, 0)
    if (named_across and len({plain(title).rstrip("0123456789") for title in titles}) > 1) or (
        named_down and 0 in columns
    ):
        problem = (
            f"{table.name} may hold a list of words for each of several children. If it does, "
            "give each child a row, under the titles child,age_months,words."
        )
        raise Question(problem, [Choice("layout", "list", "all its words are one child's")])


def _no_words(table: Table) -> LextuiError:
    if any("total" in table.roles(column) for column in range(len(table.titles))):
        problem = f"{table.name} holds totals only, not which words each child says."
        return LextuiError(problem, "Export the answers item by item.")
    begins = some((repr(text) for text in (*table.titles, *table.body.row(0)) if text), 3)
    return LextuiError(
        f"{table.name} has no row or column of CDI words; it begins with {begins}.",
        "Export the words with their labels, or fill in the file that `lextui template` writes.",
    )


def _form_columns(table: Table, word_column: int) -> list[int]:
    """The columns of answers whose titles are neither roles nor answers, and so may be names."""
    return [
        column
        for column, title in enumerate(table.titles)
        if column != word_column and title and not aspect_in(title)
        if not roles_of(title).keys() - {"total", "background"} or _names_a_time(title)
        if plain(title) not in ("no", "notyet") and holds_answers(table, column)
    ]


def _names_a_time(title: str) -> bool:
    has_unit = np.isnan(parse_number(title)) and parse_age(title) > 0
    return has_unit or parse_date(title) is not None


def _is_across(table: Table, columns: list[int]) -> bool:
    every = range(len(table.titles))
    roles = {role for column in every if column not in columns for role in table.roles(column)}
    if len(columns) > 1 or roles & {*_ABOUT_A_VISIT, "status"}:
        return False
    forms = _form_columns(table, columns[0])
    filled = [column for column in forms if table.sample(column)]
    return bool(filled) and (len(forms) > 1 or _names_a_time(table.titles[forms[0]]))


def _turned(sheet: Sheet, table: Table, word_column: int, options: ReadingOptions) -> Table:
    """Each column of answers as a row. Rows such as `age` beside the header become columns."""
    header = int(np.searchsorted(sheet.lines, table.header_line))
    above = [row for row in range(header) if roles_of(sheet.row(row)[word_column])]
    rows = sheet.rows(np.array([header, *above, *range(header + 1, len(sheet.cells))]))
    forms = _form_columns(table, word_column)
    if not forms:
        raise LextuiError(f"{table.name} has no titled column of answers beside its words.")
    turned = rows.transposed()
    titles = rows.column(word_column)
    headings = [table.titles[column] for column in forms]
    role = _role_of_headings(table.name, headings, titles, options)
    other_titles = [[role, *[""] * (len(titles) - 1)]]
    body = turned.rows(np.isin(turned.lines - 1, forms))
    return Table(
        "across", [HEADING, *titles[1:]], body, table.header_line, other_titles, role != "child"
    )


def _role_of_headings(
    file: str, headings: list[str], titles: list[str], options: ReadingOptions
) -> str:
    """Whether the headings of the columns are children, ages or dates."""
    if all(map(parse_date, headings)):
        return "date"
    if all(map(_names_a_time, headings)) or options.age_column == HEADING:
        return "age"
    could_be_ages = all(
        TODDLER_MONTHS[0] <= parse_number(one) <= TODDLER_MONTHS[1] for one in headings
    )
    has_ages = any("age" in roles_of(title) for title in titles[1:])
    if could_be_ages and not has_ages and options.id_column != HEADING:
        raise Question(
            f"The numbers over the columns of {file} could be ages or children.",
            [
                Choice("age_column", HEADING, "one child's ages in months"),
                Choice("id_column", HEADING, "children's numbers"),
            ],
        )
    return "child"
