"""What the columns that are not words are for. Those without a role are never kept."""

from lextui.children.ages import parse_age, parse_date
from lextui.importing.answer_columns import with_answer_columns
from lextui.importing.child_columns import child_columns
from lextui.importing.lists import STATUS_COLUMN
from lextui.importing.mapping import Roles
from lextui.importing.options import ReadingOptions
from lextui.importing.table import Table
from lextui.importing.vocabulary import kind_of

_ONE_COLUMN = "form_id", "born", "date", "sex", "submitted", "total", "kind", "category"
FEWEST_TO_BE_ROW_NUMBERS = 3


def propose_roles(table: Table, word_columns: list[int], options: ReadingOptions) -> Roles:
    """By their titles. Where two columns could do, and it would matter, that is a question."""
    taken = {*word_columns, *table.spoken_for(options)}
    free = [column for column in table.columns if column not in taken]
    found = _by_title(table, free)
    roles = Roles({role: found[role][:1] for role in _ONE_COLUMN if role in found})
    roles["visit"] = found.columns("visit")
    roles["completed"] = _completed(table, found.columns("completed"), word_columns)
    roles["child"] = child_columns(table, found, options)
    roles["age"] = table.find_all(options.age_column) or _ages(table, found.columns("age"))
    if not table.is_wide:
        roles["word"] = word_columns
        roles |= _diary_times(table, found, roles, free)
    if table.layout == "list":
        roles["status"] = [STATUS_COLUMN]
    elif not table.is_wide:
        roles = with_answer_columns(table, roles, free, options)
    return Roles({role: columns for role, columns in roles.items() if columns})


def _by_title(table: Table, columns: list[int]) -> Roles:
    """For each role, the columns that could have it, the most telling first."""
    ranked = [
        (rank, column, role)
        for column in columns
        for role, rank in table.roles(column).items()
        if _may_have(table, column, role)
    ]
    found = Roles()
    for _, column, role in sorted(ranked):
        found.setdefault(role, []).append(column)
    return found


def _may_have(table: Table, column: int, role: str) -> bool:
    if all(kind_of(text) == "missing" for text in table.sample(column)):
        # 999 days are an age.
        return role in ("submitted", "age")
    # In a long table, an id that never repeats is no child's and no form's.
    is_long = table.layout == "long" and len(table) >= FEWEST_TO_BE_ROW_NUMBERS
    return not (is_long and role in ("id", "form_id") and table.groups([column]) == len(table))


def _completed(table: Table, titled: list[int], word_columns: list[int]) -> list[int]:
    """REDCap closes each of a project's forms with such a column. The checklist's follows it."""
    after = [column for column in titled if column > max(word_columns)]
    if table.is_wide and after:
        return [min(after)]
    return [one for one in titled if not table.roles(one)["completed"].only_resembles][:1]


def _ages(table: Table, titled: list[int]) -> list[int]:
    usable = [one for one in titled if any(parse_age(text) > 0 for text in table.sample(one))]
    named = [column for column in usable if not table.roles(column)["age"].only_resembles]
    return named or usable


def _diary_times(table: Table, found: Roles, roles: Roles, free: list[int]) -> Roles:
    """A column that says when a word was first said gives the date, or the age."""
    for column in found.columns("first_said"):
        texts = table.sample(column)
        if any(map(parse_date, texts)):
            return Roles(first_said=[column], date=[column])
        if any(parse_age(text) > 0 for text in texts):
            return Roles(first_said=[column], age=[column])
    if roles.columns("date", "age"):
        return Roles()
    # Dates that change within a child are not her birth date, whatever their title.
    for column in free:
        is_untitled = not table.roles(column) and _holds_dates(table, column)
        if is_untitled and table.splits(roles["child"], column):
            return Roles(date=[column])
    return Roles()


def _holds_dates(table: Table, column: int) -> bool:
    return all(not text.isdecimal() and parse_date(text) for text in table.sample(column))
