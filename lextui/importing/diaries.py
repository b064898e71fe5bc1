"""Whether a long table is a diary, whose words add up, or has all the words at each visit."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Bools, Ints
from lextui.errors import Choice, Question
from lextui.importing.mapping import NO_VISIT, NOT_YET, Outline, Visits
from lextui.importing.options import ReadingOptions, leave_out
from lextui.importing.vocabulary import kind_of
from lextui.tables.sheet import group_rows

# The share of a visit's words that the child's next visit names again.
HARDLY_ANY = 0.2
MOST = 0.5
# With answers, a child's rows in fewer different months than this are visits.
FEWEST_MONTHS_OF_A_DIARY = 3


def as_diary_or_visits(outline: Outline, visits: Visits, options: ReadingOptions) -> Visits:
    """A diary names each word once. Lists made at several visits name the earlier words again."""
    if outline.table.is_wide or not _adds_up(outline, visits, options):
        return visits
    faults = visits.faults | {"no age": _undated(outline, visits, options)}
    return replace(visits, adds_up=True, faults=faults)


def _is_timed(visits: Visits) -> Bools:
    """Without any age or date, numbered sessions are in the file's order."""
    timed: Bools = ~np.isnan(visits.age) | (visits.day > 0)
    return timed if timed.any() else ~timed


def _adds_up(outline: Outline, visits: Visits, options: ReadingOptions) -> bool:
    if options.layout in ("diary", "long", "wide"):
        return options.layout == "diary"
    if "first_said" in outline.roles or NOT_YET in outline.skipped_rows:
        return True
    again = _share_named_again(outline, visits)
    if again > MOST or outline.table.by_section or "form_id" in outline.roles:
        return False
    if outline.is_checklist and (again >= HARDLY_ANY or _are_a_few_visits(outline, visits)):
        return False
    if not outline.is_checklist and again < HARDLY_ANY:
        return True
    raise Question(
        f"In {outline.table.name}, a child's later rows leave out words that she said before.",
        [
            Choice("layout", "diary", "a row is when a word was first said, and the words add up"),
            Choice("layout", "long", "each age or date has all that she said then"),
        ],
    )


def _share_named_again(outline: Outline, visits: Visits) -> float:
    """Of the words at a child's visits but her last, the share that her next visit has too."""
    order = visits.in_order(_is_timed(visits))
    is_followed = np.diff(visits.child[order]) == 0
    if not is_followed.any():
        return 1
    following = np.full(len(visits), NO_VISIT)
    following[order[:-1][is_followed]] = order[1:][is_followed]
    rows = (outline.words.item_of_row >= 0) & (visits.of_row >= 0)
    item = outline.words.item_of_row[rows]
    visit = visits.of_row[rows]

    def keys(visit: Ints, item: Ints) -> Ints:
        return visit.astype(np.int64) * len(outline.words.items) + item

    has_next = following[visit] >= 0
    expected = keys(following[visit[has_next]], item[has_next])
    return float(np.isin(expected, keys(visit, item)).mean()) if len(expected) else 1


def _are_a_few_visits(outline: Outline, visits: Visits) -> bool:
    """Named children with ages are what the plain profile says, unless they look like a diary."""
    aged = ~np.isnan(visits.age)
    if "child" not in outline.roles or not aged.any():
        return False
    # An adaptive test asks other words each time, and writes "no" out as no diary does.
    if "no" in map(kind_of, outline.table.all_texts(outline.answer_columns)):
        return True
    child = visits.child[aged]
    _, firsts = group_rows(np.column_stack([child, visits.age[aged].astype(int)]))
    return bool(np.bincount(child[firsts]).max() < FEWEST_MONTHS_OF_A_DIARY)


def _undated(outline: Outline, visits: Visits, options: ReadingOptions) -> Bools:
    """The visits that have no place in a diary. Their words would be missing from every later."""
    undated = visits.faults["no age"] | ~_is_timed(visits)
    cells = outline.table.body.cells[:, outline.answer_columns]
    rows = np.append(undated, False)[visits.of_row] & (outline.words.item_of_row >= 0)
    if outline.is_checklist:
        is_yes = outline.table.body.translate(cells, _may_be_yes, bool)
        rows &= is_yes.any(axis=1)
    has_others = np.isin(visits.child[visits.of_row[rows]], visits.child[~undated])
    if has_others.any() and not options.skips_unclear:
        row = np.flatnonzero(rows)[has_others.argmax()]
        problem = (
            f"{outline.table.at(row)}: a word of the diary has no date or age that can be read."
        )
        raise Question(problem, [leave_out("such words")])
    return undated


def _may_be_yes(text: str) -> bool:
    return kind_of(text) not in ("blank", "missing", "no")
