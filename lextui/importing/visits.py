"""Step 6: whose visit each row belongs to."""

from collections import Counter
from dataclasses import replace

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.ages import DAYS_A_MONTH
from lextui.children.records import SEXES, name_key
from lextui.errors import Choice, Question
from lextui.importing import times as timing
from lextui.importing.gaps import NOT_YET
from lextui.importing.mapping import NO_VISIT, Mapping, Visits
from lextui.importing.options import ReadingOptions
from lextui.importing.vocabulary import is_one_of
from lextui.tables.output import from_spreadsheet, printable
from lextui.tables.sheet import Sheet, group_rows

_ABOUT_A_VISIT = "child", "form_id", "visit", "born", "date", "age"
# The share of a visit's words that the child's next visit names again.
HARDLY_ANY = 0.2
MOST = 0.5
FEWEST_DAYS_OF_A_DIARY = 3


def propose_visits(mapping: Mapping, options: ReadingOptions, default_name: str) -> Mapping:
    """A child is a name, whatever its case, with one birth date."""
    table = mapping.table
    read = np.flatnonzero(~np.logical_or.reduce(list(mapping.skipped_rows.values())))
    if table.is_wide:
        written, first = np.arange(len(read)), read
    else:
        columns = [column for role in _ABOUT_A_VISIT for column in mapping.roles.get(role, [])]
        written, first = group_rows(table.body.cells[:, columns][read])
        first = read[first]
    rows = table.body.rows(first)
    born = timing.days(rows, mapping.times.born, mapping.times)
    day = timing.days(rows, mapping.times.date, mapping.times)
    child, ids, notes = _children(mapping, rows, born, default_name)
    born = _childs_greatest(born, child)
    age = _with_given_age(timing.ages(rows, mapping.times, born, day), child, day, mapping)

    # An age written in two ways, 18 and 18.0, is one visit.
    labels = rows.cells[
        :, [c for role in ("form_id", "visit") for c in mapping.roles.get(role, [])]
    ]
    keys = np.column_stack([child, np.unique(age, return_inverse=True)[1], day, labels])
    visit, kept = (written, np.arange(len(first))) if table.is_wide else group_rows(keys)
    of_row = np.full(len(table.body.cells), NO_VISIT, np.int32)
    of_row[read] = visit if table.is_wide else visit[written]
    sex = _sexes(mapping, rows, child, options)
    visits = Visits(
        of_row, first[kept], child[kept], ids, age[kept], day[kept], born[kept], sex[kept]
    )
    visits = replace(visits, faults=_faults(mapping, visits, rows.rows(kept)))
    if not table.is_wide:
        visits = replace(visits, adds_up=_adds_up(mapping, visits, options))
    return mapping.updated(*notes, *_age_notes(mapping, visits), visits=visits)


def _childs_greatest(values: Ints, child: Ints) -> Ints:
    """What one of a child's rows says of her holds for all of them."""
    greatest = np.zeros(len(child), values.dtype)
    np.maximum.at(greatest, child, values)
    return greatest[child]


def _written_names(mapping: Mapping, rows: Sheet, default_name: str) -> list[str]:
    """A row without a name is nobody else's visit, so it goes by its form's id or by its place."""
    table = mapping.table
    columns = mapping.roles.get("child") or mapping.roles.get("form_id", [])
    is_one_child = not table.is_wide or table.one_child or len(rows.cells) == 1
    if not columns and is_one_child:
        return [default_name] * len(rows.cells)
    texts = [rows.column(column) for column in columns] or [[""] * len(rows.cells)]
    names = (
        texts[0]
        if len(texts) == 1
        else [" ".join(filter(None, row)) for row in zip(*texts, strict=True)]
    )
    unit = "column" if table.layout == "across" else "row"
    for row in [row for row, name in enumerate(names) if name in ("", "NA")]:
        form = [rows.texts[rows.cells[row, column]] for column in mapping.roles.get("form_id", [])]
        names[row] = f"form {form[0]}" if any(form) else f"{unit} {rows.lines[row]}"
    return names


def _children(
    mapping: Mapping, rows: Sheet, born: Ints, default_name: str
) -> tuple[Ints, list[str], list[str]]:
    """Each row's child, the children's ids, and what was assumed."""
    names = _written_names(mapping, rows, default_name)
    numbers: dict[str, int] = {}
    keys = (key if (key := name_key(name)) != name else name for name in names)
    named = np.fromiter((numbers.setdefault(key, len(numbers)) for key in keys), np.int32)
    birthday = np.where(born > 0, born, _childs_greatest(born, named))
    child, first = group_rows(np.column_stack([named, birthday]))
    ids = [from_spreadsheet(printable(names[row])) for row in first.tolist()]
    notes = []
    if len(first) > len(numbers):
        seen: Counter[int] = Counter()
        for place, name in enumerate(named[first].tolist()):
            seen[name] += 1
            while seen[name] > 1 and name_key(f"{ids[place]} ({seen[name]})") in numbers:
                seen[name] += 1
            if seen[name] > 1:
                ids[place] += f" ({seen[name]})"
        notes.append("Children with one name and two birth dates are kept apart, and numbered.")
    if mapping.table.is_wide and len(ids) > 1 and not {"child", "form_id"} & mapping.roles.keys():
        notes.append("No column names the child, so each row is a child of its own.")
    return child, ids, notes


def _sexes(mapping: Mapping, rows: Sheet, child: Ints, options: ReadingOptions) -> Ints:
    column = mapping.column("sex")
    if column is None:
        return np.zeros(len(child), np.int8)

    def number(text: str) -> int:
        return next((place for place, sex in enumerate(SEXES, 1) if is_one_of(sex, text)), 0)

    written = rows.translate(rows.cells[:, column], number, np.int8)
    sex = _childs_greatest(written, child)
    differs = (written > 0) & (written != sex)
    if differs.any():
        table = mapping.table
        title = table.title(column)
        names = [
            table.title(one)
            for one in mapping.roles.get("child") or mapping.roles.get("form_id", [])
        ]
        raise Question(
            f"{table.name}, row {rows.lines[differs.argmax()]}: one name is both a girl's and a boy's.",
            [
                Choice("id_column", ",".join([*names, title]), "they are two children"),
                options.also("ignore", title, "it is one child; keep no sex"),
            ],
        )
    return sex


def _with_given_age(age: Floats, child: Ints, day: Ints, mapping: Mapping) -> Floats:
    """The user's age is that at a child's last date, and the other dates count back from it."""
    given = mapping.times.at_last_date
    if given is None:
        return age
    days_before = np.where(day > 0, _childs_greatest(day, child) - day, 0)
    counted_back = (given - days_before / DAYS_A_MONTH).round(2)
    return np.where(np.isnan(age) & (counted_back > 0), counted_back, age)


def _age_notes(mapping: Mapping, visits: Visits) -> list[str]:
    given = mapping.times.at_last_date
    if given is None:
        return []
    if not (visits.age == round(given, 2)).any():
        return ["The file has ages: --age is not used."]
    at_last = " at the last date" if len(np.unique(visits.day)) > 1 else ""
    return [f"Where there is no age, it is {given:g} months{at_last}."]


def _faults(mapping: Mapping, visits: Visits, rows: Sheet) -> dict[str, Bools]:
    faults = {}
    for column in mapping.roles.get("completed", []):
        flags = rows.cells[:, column]
        faults["unfinished"] = rows.translate(flags, lambda one: is_one_of("unfinished", one), bool)
    ageless = np.isnan(visits.age)
    gives_ages = bool(mapping.times.ages) or not ageless.all() or mapping.times.at_last_date
    faults["no age"] = ageless & bool(gives_ages)
    return faults


def _adds_up(mapping: Mapping, visits: Visits, options: ReadingOptions) -> bool:
    """A diary names each word once. Lists made at several visits name the earlier words again."""
    assert mapping.words and mapping.words.item_of_row is not None
    if options.layout or "first_said" in mapping.roles or NOT_YET in mapping.skipped_rows:
        return options.layout in ("diary", None)
    timed = ~np.isnan(visits.age) | (visits.day > 0)
    order = np.flatnonzero(timed)[
        np.lexsort((visits.day[timed], visits.age[timed], visits.child[timed]))
    ]
    is_followed = np.diff(visits.child[order]) == 0
    if not is_followed.any():
        return False
    following = np.full(len(visits.age) + 1, NO_VISIT)
    following[order[:-1][is_followed]] = order[1:][is_followed]
    item = mapping.words.item_of_row
    rows = (item >= 0) & (visits.of_row >= 0)
    entries = visits.of_row[rows].astype(np.int64) * len(mapping.words.items) + item[rows]
    expected = following[visits.of_row[rows]] * len(mapping.words.items) + item[rows]
    expected = expected[expected >= 0]
    again = float(np.isin(expected, entries).mean()) if len(expected) else 1.0
    is_list = mapping.table.layout == "list" or not mapping.answer_columns
    if is_list and not HARDLY_ANY <= again <= MOST:
        return again < HARDLY_ANY
    # With answers, a few visits of named children are what the plain profile says that they are.
    is_plain = "child" in mapping.roles and timed.all()
    few_days = np.bincount(visits.child).max() < FEWEST_DAYS_OF_A_DIARY
    if not is_list and (again >= HARDLY_ANY or (is_plain and few_days)):
        return False
    raise Question(
        f"In {mapping.table.name}, a child's later rows leave out words that she said before.",
        [
            Choice("layout", "diary", "a row is when a word was first said, and the words add up"),
            Choice("layout", "long", "each age or date has all that she said then"),
        ],
    )
