"""What only looks like lists of the words that a child says."""

from lextui.errors import Choice, LextuiError, Question
from lextui.importing.known import known_among
from lextui.importing.options import ReadingOptions
from lextui.importing.pieces import pieces, split_heading, status_in
from lextui.importing.table import Table
from lextui.importing.top_rows import HEADER_WITHIN, words_among
from lextui.importing.vocabulary import categories_in, is_answer
from lextui.lexicon.labels import plain

# A text of more words than this is a sentence.
LONGEST_PHRASE = 2


def check_lists(table: Table, columns: list[int], options: ReadingOptions) -> None:
    """Refuse prose and checklists, and ask if it is not clear whose the words are."""
    _check_not_prose(table, columns)
    if len(columns) == 1:
        return
    beside = (column + 1 for column in columns if column + 1 in table.columns)
    if any(_is_ticks(table, column) for column in beside):
        problem = f"{table.name} has several columns of words, with answers beside them."
        raise LextuiError(problem, "Put all the words in one column, and the answers in the next.")
    if not options.word_column:
        _check_all_are_said(table, columns, options)
    if not (table.titled("child", "id", "form_id") or options.id_column or options.layout):
        _check_one_child(table, columns)


def _check_not_prose(table: Table, columns: list[int]) -> None:
    """Instructions have a few CDI words too, but most of their words stand in sentences."""
    texts = [piece for column in columns for text in table.sample(column) for piece in pieces(text)]
    lengths = [len(text.split()) for text in texts]
    in_sentences = sum(length for length in lengths if length > LONGEST_PHRASE)
    if 2 * in_sentences > sum(lengths) and 2 * len(known_among(texts)) < len(texts):
        problem = f"{table.name} holds sentences, not a list of words."
        raise LextuiError(problem, "Put each word on a line of its own, or commas between them.")


def _is_ticks(table: Table, column: int) -> bool:
    texts = table.sample(column)
    is_explained = table.roles(column) or categories_in(table.titles[column])
    return len(texts) > 1 and all(map(is_answer, texts)) and not is_explained


def _unexplained(table: Table, columns: list[int]) -> list[int]:
    """The lists whose titles give neither a section nor a status."""
    titles = {column: table.titles[column] for column in columns if not table.roles(column)}
    return [at for at, title in titles.items() if not (status_in(title) or categories_in(title))]


def _check_all_are_said(table: Table, columns: list[int], options: ReadingOptions) -> None:
    """Beside lists whose titles say what they are, another may be one of targets, or of pets."""
    unexplained = [column for column in _unexplained(table, columns) if table.titles[column]]
    if unexplained and 2 * len(unexplained) <= len(columns):
        column = unexplained[0]
        raise Question(
            f"In {table.name}, it is not clear whether the child says the words under "
            f"{table.quoted(column)}.",
            [
                Choice("word_column", table.listed(columns), "she says them"),
                options.also("ignore", table.title(column), "do not read them"),
            ],
        )


def _check_one_child(table: Table, columns: list[int]) -> None:
    if table.titled("age", "date") and len(table) > 1:
        raise Question(
            f"No column of {table.name} names the child.",
            [
                Choice("layout", "wide", "each row is another child"),
                Choice("layout", "long", "each row has all that one child said at that time"),
                Choice("layout", "diary", "each row has one child's new words"),
            ],
        )
    if _has_names_across(table, columns) if table.header_line else _has_names_down(table):
        problem = (
            f"{table.name} may hold a list of words for each of several children. If it does, "
            "give each child a row, under the titles child,age_months,words."
        )
        raise Question(problem, [Choice("layout", "list", "all its words are one child's")])


def _has_names_across(table: Table, columns: list[int]) -> bool:
    titles = (table.titles[column] for column in _unexplained(table, columns))
    return len(table) > 1 and len({plain(title).rstrip("0123456789") for title in titles}) > 1


def _has_names_down(table: Table) -> bool:
    top = table.body.rows(slice(HEADER_WITHIN))
    firsts = filter(None, top.column(0))
    names = [text for text in firsts if not split_heading(text)[0] and not is_answer(text)]
    words = words_among(top.texts[cell] for cell in top.distinct(top.cells))
    return len(names) > 1 and 2 * len(words.intersection(names)) < len(names)
