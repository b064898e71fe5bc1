"""Which columns of a long table hold the answers. Without one, every word counts as said."""

from lextui.children.ages import parse_age
from lextui.errors import Choice, Question
from lextui.importing.codes import codes_given
from lextui.importing.majority import mostly
from lextui.importing.mapping import Roles
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table
from lextui.importing.vocabulary import aspect_in, is_answer, is_section, token

# A column that sorts the rows into groups has at most this share as many texts as rows.
MOST_GROUPS = 0.75
# In a diary, at least this share of a child's rows have a word that no other has.
NEW_WORDS = 0.8


def with_answer_columns(
    table: Table, roles: Roles, free: list[int], options: ReadingOptions
) -> Roles:
    """The roles with `status`, or with `says` and `understands`, where a column has them.

    A column under an unknown title is passed over only if it can hold neither the answers nor
    the children's names.
    """
    # `produced` may be a total or an answer, which its cells tell.
    used = {column for role, columns in roles.items() if role != "total" for column in columns}
    free = [column for column in free if column not in used]
    columns = table.find_all(options.answer_column) or _titled_answers(table, free)
    unexplained = [
        column
        for column in free
        if column not in columns and table.roles(column).keys() <= {"status"}
        if not _is_background(table, column)
    ]
    columns = columns or _untitled_answers(table, roles, unexplained, options)
    for column in unexplained:
        if column not in columns:
            _check_does_not_matter(table, roles, column, bool(columns), options)
    by_aspect = Roles({_aspect(table, column): [column] for column in columns})
    if len(by_aspect) < len(columns):
        raise _which_answers(table, columns)
    totals = [column for column in roles.columns("total") if column not in columns]
    return Roles(roles | by_aspect | {"total": totals})


def _aspect(table: Table, column: int) -> str:
    return aspect_in(table.titles[column]) or "status"


def _titled_answers(table: Table, free: list[int]) -> list[int]:
    answered = [column for column in free if table.holds_answers(column)]
    by_aspect = [
        column
        for column in answered
        if aspect_in(table.titles[column]) and "background" not in table.roles(column)
    ]
    statuses = [column for column in answered if "status" in table.roles(column)]
    if statuses and not any(_aspect(table, column) == "says" for column in by_aspect):
        return [min(statuses, key=lambda column: table.roles(column)["status"])]
    return by_aspect


def _is_background(table: Table, column: int) -> bool:
    """Whether a column numbers the rows, gives their sections, or is not there at all."""
    texts = table.sample(column)
    if not texts:
        return not table.titles[column] and column != table.word_column + 1
    is_full = bool(table.body.cells[:, column].all())
    numbers_rows = is_full and table.counts_up(column) and not table.holds_answers(column)
    return numbers_rows or mostly(is_section, texts)


def _is_diary(table: Table, roles: Roles) -> bool:
    """Whether the time changes within a child, while her words hardly come back."""
    if roles.columns("first_said"):
        return True
    child = roles.columns("child")
    if not any(table.splits(child, time) for time in roles.columns("age", "date")):
        return False
    return table.groups([*child, table.word_column]) >= NEW_WORDS * len(table)


def _varies(table: Table, roles: Roles, column: int) -> bool:
    """A column that is the same throughout each visit, or each diary, is about the child."""
    visit = roles.columns("child", "form_id")
    if not _is_diary(table, roles):
        visit += roles.columns("age", "date")
    return table.groups([*visit, column]) > table.groups(visit)


def _untitled_answers(
    table: Table, roles: Roles, unexplained: list[int], options: ReadingOptions
) -> list[int]:
    given = codes_given(options.coding).keys()
    told = [one for one in unexplained if given & set(map(token, table.sample(one)))]
    if told or _is_diary(table, roles):
        return told
    answered = [column for column in unexplained if table.holds_answers(column)]
    varying = [
        column
        for column in answered
        if _varies(table, roles, column) and _stands_beside_words(table, column)
    ]
    titled = [column for column in unexplained if "status" in table.roles(column)]
    titled = [column for column in titled if _varies(table, roles, column)]
    # An empty column under a title is a blank form. Under none, it is a stray comma or mark.
    constant = [one for one in answered if table.titles[one] or _stands_beside_words(table, one)]
    return varying or titled[:1] or constant


def _stands_beside_words(table: Table, column: int) -> bool:
    return bool(table.body.cells[:, [table.word_column, column]].all(axis=1).any())


def _check_does_not_matter(
    table: Table, roles: Roles, column: int, has_answers: bool, options: ReadingOptions
) -> None:
    texts = table.sample(column)
    if not texts:
        return
    title = table.title(column)
    choices = []
    if _may_name_children(table, roles, column, has_answers):
        choices.append(Choice("id_column", title, "it names the child"))
        if not roles.columns("age") and all(parse_age(text) > 0 for text in texts):
            choices.append(Choice("age_column", title, "it gives the age"))
    if not has_answers and _may_hold_answers(table, roles, column):
        choices.append(Choice("answer_column", title, "it holds the answers"))
    if choices:
        problem = f"In {table.name}, it is not clear what the column {table.quoted(column)} is for."
        raise Question(problem, [*choices, options.also("ignore", title, "it does not matter")])


def _may_name_children(table: Table, roles: Roles, column: int, has_answers: bool) -> bool:
    """Under a title that is not known, children's names would be merged into one child."""
    if roles.columns("child", "form_id") or table.holds_answers(column):
        return False
    groups = len(set(table.all_texts([column])) - {""})
    is_grouping = 1 < groups <= MOST_GROUPS * len(table) and bool(table.body.cells[0, column])
    # The children of a checklist share its words. The sections of one do not.
    shares_words = table.groups([table.word_column, column]) > table.groups([table.word_column])
    is_full = bool(table.body.cells[:, column].all())
    return is_grouping and (shares_words or (not has_answers and is_full))


def _may_hold_answers(table: Table, roles: Roles, column: int) -> bool:
    """A diary's notes are all different. Beside any other list, even a note may be a tick."""
    if not _varies(table, roles, column):
        return False
    texts = table.sample(column)
    repeats = len(set(texts)) <= MOST_GROUPS * len(texts)
    return repeats or any(map(is_answer, texts)) or not _is_diary(table, roles)


def _which_answers(table: Table, columns: list[int]) -> Question:
    choices = [
        Choice("answer_column", table.title(column), f"read only {table.quoted(column)}")
        for column in columns
    ]
    if all(table.titles[column] for column in columns) and not table.titled("child", "form_id"):
        choices.append(Choice("layout", "across", "each is a form"))
    return Question(f"In {table.name}, several columns could hold the answers.", choices)
