"""Where the words run down the rows: which columns hold them, and what shape the table has."""

from dataclasses import replace

from lextui.errors import Choice, LextuiError, Question
from lextui.importing.across import is_across, turned
from lextui.importing.known import is_any_word, known_among
from lextui.importing.list_checks import check_lists
from lextui.importing.lists import as_lists
from lextui.importing.majority import mostly
from lextui.importing.options import ReadingOptions
from lextui.importing.pieces import is_heading, pieces, split_heading, status_in
from lextui.importing.table import Table
from lextui.importing.vocabulary import is_answer, is_section
from lextui.phrases import some
from lextui.tables.sheet import Sheet

# A column holds words if this share of its different texts are words.
LEAST_WORDS = 1 / 3
# Under unknown titles there must be this many different words, or one for every few cells:
# a column of ethnicities has `white`.
ENOUGH_WORDS = 5
CELLS_A_WORD = 4
# So many columns of answers are items, though their titles are no known words.
FEWEST_ITEMS = 20
TEXTS_QUOTED = 3


def words_down(sheet: Sheet, table: Table, options: ReadingOptions) -> Table:
    """The table in the shape that its columns call for."""
    columns = _word_columns(table, options)
    if not columns:
        raise _no_words(table)
    table = replace(table, word_column=columns[0])
    may_be_across = len(columns) == 1 and not (options.layout or options.answer_column)
    if options.layout == "across" or (may_be_across and is_across(sheet, table, options)):
        return turned(sheet, table, options)
    if len(columns) == 1 and options.layout != "list" and not _lists_words(table):
        return table
    if options.layout != "list":
        check_lists(table, columns, options)
    return as_lists(table, columns, options)


def _words_in(table: Table, column: int) -> tuple[int, int]:
    """How many of a column's different texts are words, and how many there are."""
    listed = {piece for text in set(table.sample(column)) for piece in pieces(text)}
    texts = {split_heading(piece)[1] for piece in listed if not is_answer(piece)} - {""}
    return len(known_among(list(texts))), len(texts)


def _is_wordy(table: Table, column: int) -> bool:
    words, texts = _words_in(table, column)
    mostly_answers = mostly(is_answer, table.sample(column))
    return words > 0 and words >= LEAST_WORDS * texts and not mostly_answers


def _word_columns(table: Table, options: ReadingOptions) -> list[int]:
    if options.word_column:
        return table.find_all(options.word_column)
    if options.layout == "list" and not table.header_line:
        return list(table.columns)
    titled = [column for column in table.titled("word") if table.has_letters(column)]
    has_one_title_twice = len({table.titles[column] for column in titled}) < len(titled)
    if titled and not has_one_title_twice:
        return [_best_titled(table, titled)]
    if ids := table.titled("item_id"):
        return ids[:1]
    if len(table.titles) == 1 and table.has_letters(0):
        return [0]
    return _by_content(table, options)


def _best_titled(table: Table, titled: list[int]) -> int:
    wordy = [column for column in titled if len(titled) == 1 or _is_wordy(table, column)]
    best = min(wordy or titled, key=lambda column: table.roles(column)["word"])
    for meaning in table.titled("meaning"):
        if _words_in(table, meaning)[0] > _words_in(table, best)[0]:
            raise Question(
                f"In {table.name}, the column {table.quoted(meaning)} has more CDI words than "
                f"{table.quoted(best)}.",
                (
                    Choice("word_column", table.title(one), f"{table.quoted(one)} has the words")
                    for one in (meaning, best)
                ),
            )
    return best


def _by_content(table: Table, options: ReadingOptions) -> list[int]:
    ignored = table.find_any(options.ignore)
    free = [
        column
        for column in table.columns
        if table.roles(column).keys() <= {"word", "meaning", "total"}
        if column not in ignored and not _holds_sections(table, column)
    ]
    wordy = [column for column in free if _is_wordy(table, column)]
    # With one column a form, the title over the words may be that of its own row, such as `age`.
    if not wordy and _is_wordy(table, 0):
        wordy = [0]
    if meanings := [column for column in wordy if "meaning" in table.roles(column)]:
        return meanings[:1]
    is_titled = any(_is_list_title(table.titles[column]) for column in wordy)
    if not is_titled and not _are_varied(table, wordy):
        return []
    if len(wordy) == 1 and not is_titled:
        return wordy
    # Beside other lists, a column without a known word is a list too.
    if not table.header_line:
        return [column for column in free if table.has_letters(column)]
    return [column for column in free if column in wordy or _is_wordless_list(table, column)]


def _is_list_title(title: str) -> bool:
    return is_section(title) or bool(status_in(title))


def _is_wordless_list(table: Table, column: int) -> bool:
    """The games and routines of a child who says only `no` look like an answer."""
    title = table.titles[column]
    return is_section(title) or (_is_list_title(title) and not table.holds_answers(column))


def _holds_sections(table: Table, column: int) -> bool:
    """Whether a column gives the category of the words beside it."""
    texts = table.sample(column)
    return all(map(is_section, texts)) and any(map(is_heading, texts))


def _are_varied(table: Table, columns: list[int]) -> bool:
    words = sum(_words_in(table, column)[0] for column in columns)
    cells = sum(len(table.sample(column)) for column in columns)
    least = 2 if table.header_line or len(table) > 1 else 1
    return words >= max(least, min(ENOUGH_WORDS, cells / CELLS_A_WORD))


def _lists_words(table: Table) -> bool:
    """Whether the one column of words is a list, or has cells with several words."""
    column = table.word_column
    if len(table.titles) == 1 or status_in(table.titles[column]) in ("understands", "no"):
        return True
    others = (other for other in table.columns if other != column and table.sample(other))
    if table.titled("status") or any(map(table.holds_answers, others)):
        # Beside answers, a comma is more likely part of a label.
        texts = table.sample(column)
        return mostly(lambda text: len(pieces(text)) > 1, texts)
    texts = table.all_texts([column])
    return any(len(pieces(text)) > 1 and not is_any_word(text) for text in texts)


def _no_words(table: Table) -> LextuiError:
    is_item_by_item = sum(map(table.holds_answers, table.columns)) >= FEWEST_ITEMS
    if table.titled("total") and not is_item_by_item:
        problem = f"{table.name} holds totals only, not which words each child says."
        return LextuiError(problem, "Export the answers item by item, with the words' labels.")
    texts = filter(None, (*table.titles, *table.body.row(0)))
    begins = some(map(repr, texts), TEXTS_QUOTED)
    return LextuiError(
        f"{table.name} has no row or column of CDI words; it begins with {begins}.",
        "Export the words with their labels, or fill in the file that `lextui template` writes.",
    )
