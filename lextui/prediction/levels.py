"""The second paper's view of a visit: four levels of knowing, cleaned of contradictions."""

from dataclasses import replace

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer, asked, asked_understanding, says, understands_only
from lextui.children.cohort import Cohort

OPTIMISTIC = "optimistic"
PESSIMISTIC = "pessimistic"
LEVELS = np.array([0.0, 0.3, 0.6, 1.0], np.float32)
"""Nothing, says without understanding, understands only, both."""

_LEVEL_OF_ANSWER = np.zeros(len(Answer), np.float32)
_LEVEL_OF_ANSWER[[Answer.SAYS_ONLY, Answer.UNDERSTANDS, Answer.SAYS]] = LEVELS[1:]


def levels(answers: Ints) -> Floats:
    """Each answer's level. A word that was not asked has level 0."""
    return _LEVEL_OF_ANSWER[answers]


def nearest_level(predicted: Floats) -> Floats:
    """Each predicted level, taken to the nearest of the four."""
    nearest: Floats = LEVELS[np.abs(predicted[:, None] - LEVELS).argmin(axis=1)]
    return nearest


def _carried(marks: Bools, cohort: Cohort, start: Ints, step: int) -> Bools:
    """Each mark, repeated in all of the child's visits that lie further from her row `start`."""
    carried = marks.copy()
    distance = np.abs(np.arange(len(marks)) - start[cohort.child])
    for visit in range(1, int(distance.max(initial=0)) + 1):
        rows = np.flatnonzero(distance == visit)
        carried[rows] |= carried[rows - step]
    return carried


def _settled(yes: Bools, no: Bools, cohort: Cohort, cleaning: str) -> Bools:
    if cleaning == OPTIMISTIC:
        return _carried(yes, cohort, cohort.first, step=1)
    return yes & ~_carried(no, cohort, cohort.last, step=-1)


def cleaned(cohort: Cohort, cleaning: str) -> Cohort:
    """The visits after one of the paper's two cures for visits that contradict each other.

    `optimistic`: what a child once knew, she still knows.
    `pessimistic`: what a later visit denies was never known.
    A form that does not ask about understanding denies none.
    """
    answers = cohort.answers
    said = _settled(says(answers), asked(answers) & ~says(answers), cohort, cleaning)
    understands = understands_only(answers) | (answers == Answer.SAYS)
    denied = np.isin(answers, [Answer.NEITHER, Answer.SAYS_ONLY])
    understood = _settled(understands, denied, cohort, cleaning)
    unsaid_or_unasked = np.minimum(answers, Answer.NOT_SAID.value)
    no = np.where(asked_understanding(answers), Answer.NEITHER.value, unsaid_or_unasked)
    settled = np.select(
        [said & understood, said, understood],
        [Answer.SAYS, Answer.SAYS_ONLY, Answer.UNDERSTANDS],
        no,
    )
    return replace(cohort, answers=settled.astype(np.int8))
