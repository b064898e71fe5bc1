"""What it means that a word of a diary or a list has no date or age."""

from enum import Enum, auto

import numpy as np

from lextui.arrays import Bools
from lextui.errors import Question
from lextui.importing.codes import codes_given
from lextui.importing.mapping import Outline
from lextui.importing.options import ReadingOptions
from lextui.importing.row_times import moments
from lextui.importing.runs import from_below

# So many times in their own order were written down as they came, and not on a checklist.
# It takes the larger number if most words have none, or if the title says "first said".
FEWEST_IN_ORDER = 4
SURELY_IN_ORDER = 8


class Undated(Enum):
    """The readings of a word without a time."""

    AS_ABOVE = auto()
    NOT_SAID = auto()
    """The diary is kept on a checklist."""
    NO_AGE = auto()
    """The row is left as it is."""


def undated_words(
    outline: Outline, undated: Bools, starts: Bools, has_names: Bools, options: ReadingOptions
) -> Undated:
    """`starts` marks each child's first row, and `has_names` the rows that name her."""
    gaps = undated & ~outline.unread
    # Beside a column of answers, it is the answer that says whether the word is said.
    if outline.is_checklist or not gaps.any():
        return Undated.NO_AGE
    if told := codes_given(options.coding).get(""):
        return Undated.NOT_SAID if told == "no" else Undated.AS_ABOVE
    dated = ~undated & ~outline.unread
    if meaning := _by_pattern(outline, gaps, dated, starts, has_names):
        return meaning
    raise Question(
        f"{outline.table.at(gaps.argmax())}: a word has no date or age.",
        [
            options.also("coding", "empty=says", "it came on the day of the word above"),
            options.also("coding", "empty=no", "it is not said yet"),
        ],
    )


def _by_pattern(
    outline: Outline, gaps: Bools, dated: Bools, starts: Bools, has_names: Bools
) -> Undated | None:
    """The one reading that the order of the times and the share of gaps leave, if they do."""
    in_order = _times_in_order(outline, dated, starts)
    mostly_dated = dated.sum() >= gaps.sum()
    if "first_said" in outline.roles:
        may_be_diary = in_order >= SURELY_IN_ORDER and mostly_dated
        return None if may_be_diary else Undated.NOT_SAID
    if in_order >= (FEWEST_IN_ORDER if mostly_dated else SURELY_IN_ORDER):
        return Undated.AS_ABOVE
    if in_order and _is_written_once(outline, dated, starts, has_names):
        return Undated.AS_ABOVE
    if outline.words.names.form or not (in_order or mostly_dated):
        return Undated.NOT_SAID
    is_followed = from_below(dated.astype(np.int8), starts)[gaps].any()
    return Undated.NO_AGE if has_names.all() and not is_followed else None


def _times_in_order(outline: Outline, dated: Bools, starts: Bools) -> int:
    """How many times there are, if each child's rows begin with one and never go back. Else 0."""
    when = moments(outline.table.body, outline.times)
    child = starts.cumsum()
    read = ~outline.unread
    first_rows = np.flatnonzero(read)[np.diff(child[read], prepend=0) > 0]
    begins_undated = np.isin(child[first_rows[~dated[first_rows]]], child[dated]).any()
    goes_back = (np.diff(when[dated]) < 0) & (np.diff(child[dated]) == 0)
    return 0 if begins_undated or goes_back.any() else len(np.unique(when[dated]))


def _is_written_once(outline: Outline, dated: Bools, starts: Bools, has_names: Bools) -> bool:
    """Whether only each child's first row has a time, or her name is left out in the same way."""
    lines = outline.table.body.lines
    only_first = np.isin(lines[dated], lines[starts]).all()
    return bool(only_first or (has_names.any() and not has_names[~dated].any()))
