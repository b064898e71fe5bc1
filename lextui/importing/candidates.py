"""The columns of a wide table that may give words, judged by their titles and their cells."""

from collections import Counter, defaultdict

from lextui.errors import LextuiError
from lextui.importing.known import known_among
from lextui.importing.neighbours import WordColumn
from lextui.importing.options import ReadingOptions
from lextui.importing.pieces import is_heading
from lextui.importing.table import Table
from lextui.importing.vocabulary import NO_ANSWER, aspect_in, is_answer, is_one_of, kind_of
from lextui.importing.wrappers import unwrap
from lextui.lexicon.labels import plain

# A text that this many columns have is an answer, though it is not a known one.
FEWEST_SHARING = 3
FEWEST_PAIRS = 3
# Beside words with two columns, this share may have one.
MOST_UNPAIRED = 0.1


def possible_columns(table: Table, options: ReadingOptions) -> list[WordColumn]:
    """The columns that hold answers or nothing, and those of words with odd answers."""
    texts = table.sampled_texts
    columns_with = Counter(text for column in texts for text in column)
    answers = {text for text, n in columns_with.items() if n >= FEWEST_SHARING or is_answer(text)}
    answered = {column for column in table.columns if texts[column] & answers or not texts[column]}
    parts = unwrap(table.titles)
    known = known_among([one.name for one in parts])
    sure = [column for column in known & answered if not table.roles(column)]
    among = range(min(sure), max(sure) + 1) if sure else range(0)

    def is_possible(column: int) -> bool:
        if table.roles(column):
            # `child` is a word among or after words, and the id before them.
            is_after = column > among.start and texts[column] <= answers
            is_first = column == among.start - 1 and _is_first_word(table, column, sure)
            return column in known and (column in among or is_after or is_first)
        if column in answered:
            return column in known or not is_heading(parts[column].name)
        # A word's odd answers will be asked about, unless it is `country` beside the words.
        is_at_edge = column in (among.start - 1, among.stop)
        is_at_edge &= not is_one_of("about_family", table.titles[column])
        is_inside = column in among and bool({column - 1, column + 1} & known)
        return column in known and (is_at_edge or is_inside)

    spoken_for = table.spoken_for(options)
    return [
        WordColumn(column, title, parts[column])
        for column, title in enumerate(table.titles)
        if title and column not in spoken_for and is_possible(column)
    ]


def _is_first_word(table: Table, column: int, words: list[int]) -> bool:
    """`baby` may begin the words, if it is answered like them and is not needed as the name."""
    answers = set().union(*(table.sampled_texts[word] for word in words))
    is_needed = table.titled("child", "id") == [column]
    return table.sampled_texts[column] <= answers and not is_needed


def aspect_of(column: WordColumn) -> str | None:
    """What the part of its title around the word says that a tick stands for."""
    return aspect_in(column.parts.after) or aspect_in(column.parts.before)


def paired(table: Table, columns: list[WordColumn]) -> list[WordColumn]:
    """Where a word has a column for understanding and one for saying, the two are one item."""
    waiting: dict[str, list[WordColumn]] = defaultdict(list)
    for column in columns:
        if aspect_of(column) == "understands":
            waiting[plain(column.parts.name)].append(column)
    saying = [column for column in columns if aspect_of(column) == "says"]
    partners = {
        column: waiting[plain(column.parts.name)].pop(0)
        for column in saying
        if waiting[plain(column.parts.name)]
    }
    if len(partners) < FEWEST_PAIRS:
        return columns
    unpaired = [column.parts.name for column in saying if column not in partners]
    if len(known_among(unpaired)) > MOST_UNPAIRED * len(partners):
        problem = f"Some words of {table.name} have a column for understanding, and others none."
        raise LextuiError(problem, "Put each form in a file of its own.")
    for column, partner in partners.items():
        column.understanding = partner.number
        column.written = column.written.removesuffix(column.parts.after)
    return list(partners)


def kinds_in(table: Table, *columns: WordColumn) -> set[str]:
    """The kinds of the answers in the sampled rows, without empty cells and NA."""
    texts = set().union(*(table.sampled_texts[column.number] for column in columns))
    return set(map(kind_of, texts)) - NO_ANSWER


def unasked(table: Table, columns: list[WordColumn]) -> set[WordColumn]:
    """Where "no" is written out, a column without any answer belongs to another form."""
    kinds = {column: kinds_in(table, column) for column in columns}
    answered = list(filter(None, kinds.values()))
    if 2 * sum("no" in found for found in answered) <= len(answered):
        return set()
    # The sampled rows may have missed the few answers that an adaptive test has for a word.
    return {
        column
        for column, found in kinds.items()
        if not found and column.understanding is None
        if set(map(kind_of, table.all_texts([column.number]))) <= NO_ANSWER
    }
