"""What a model is given. Training and prediction both come through here."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import Answer, asked, asked_understanding, says, understands_only
from lextui.children.cohort import Cohort
from lextui.prediction.rasch import Rasch

DEPTH = 3
"""The models see a child's last three visits; with the visit predicted, that is the paper's window of four."""
LEVELS = np.array([0.0, 0.3, 0.6, 1.0], np.float32)
"""The second paper's: nothing, says without understanding, understands only, both."""


@dataclass(frozen=True, eq=False)
class Histories:
    """Children with equally many visits. The axes are visit (oldest first), child and word."""

    answers: Ints
    age: Floats
    months: Floats
    """For each child, how far past the last visit to look."""

    def __len__(self) -> int:
        return len(self.months)

    def __getitem__(self, children: Ints) -> "Histories":
        return Histories(self.answers[:, children], self.age[:, children], self.months[children])

    def inputs(self, rasch: Rasch, words: Ints) -> dict[str, Any]:
        """The inputs of every ONNX model, by name. It answers for `words` alone."""
        return {
            "answers": np.ascontiguousarray(self.answers, np.int8),
            "age": self.age.astype(np.float32),
            "ability": rasch.ability(self.answers),
            "months": self.months.astype(np.float32),
            "words": words.astype(np.int64),
        }


def depths(cohort: Cohort, now: Ints) -> Ints:
    return np.minimum(now - cohort.first[cohort.child[now]] + 1, DEPTH)


def histories(cohort: Cohort, now: Ints, months: Floats, depth: int) -> Histories:
    rows = now + np.arange(1 - depth, 1)[:, None]
    return Histories(cohort.answers[rows], cohort.age[rows], months)


def batches(
    cohort: Cohort, now: Ints, months: Floats, size: int
) -> Iterator[tuple[Ints, Histories]]:
    """The histories that end at the rows `now`, each batch with its places in `now`."""
    depth = depths(cohort, now)
    for visits in np.unique(depth).tolist():
        alike = np.flatnonzero(depth == visits)
        for places in np.split(alike, range(size, len(alike), size)):
            yield places, histories(cohort, now[places], months[places], visits)


def known_words(answers: Ints) -> Bools:
    """For each child of a history, the words that were said when they were last asked."""
    known = says(answers[0])
    for visit in answers[1:]:
        known = says(visit) | (known & ~asked(visit))
    return known


def levels(answers: Ints) -> Floats:
    """A word that was not asked has level 0."""
    return LEVELS[[0, 0, 0, 2, 1, 3]][answers]


def cleaned(cohort: Cohort, cleaning: str) -> Cohort:
    """The second paper's two cures for visits that contradict each other.

    `optimistic`: what a child once knew, she still knows. `pessimistic`: what a later visit denies was never known.
    A form that does not ask about understanding denies none.
    """
    answers = cohort.answers

    def settle(yes: Bools, no: Bools) -> Bools:
        step, carried = (1, yes.copy()) if cleaning == "optimistic" else (-1, no.copy())
        edge = cohort.first if step == 1 else cohort.last
        distance = np.abs(np.arange(len(answers)) - edge[cohort.child])
        for visit in range(1, int(distance.max(initial=0)) + 1):
            rows = np.flatnonzero(distance == visit)
            carried[rows] |= carried[rows - step]
        return carried if step == 1 else yes & ~carried

    said = settle(says(answers), asked(answers) & ~says(answers))
    denied = np.isin(answers, [Answer.NEITHER, Answer.SAYS_ONLY])
    understood = settle(understands_only(answers) | (answers == Answer.SAYS), denied)
    no = np.where(
        asked_understanding(answers),
        Answer.NEITHER.value,
        np.minimum(answers, Answer.NOT_SAID.value),
    )
    settled = np.select(
        [said & understood, said, understood],
        [Answer.SAYS, Answer.SAYS_ONLY, Answer.UNDERSTANDS],
        no,
    )
    return replace(cohort, answers=settled.astype(np.int8))
