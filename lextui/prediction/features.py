"""What a model is given. Training and prediction both come through here."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.answers import asked, says
from lextui.children.cohort import Cohort
from lextui.prediction.cases import visits_so_far
from lextui.prediction.rasch import Rasch

DEPTH = 3
"""The visits that a model sees. With the visit predicted, that is the paper's window of four."""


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
    """How many visits a model sees of the histories that end at the rows `now`."""
    return np.minimum(visits_so_far(cohort, now), DEPTH)


def histories(cohort: Cohort, now: Ints, months: Floats, depth: int) -> Histories:
    """The `depth` visits that end at each of the rows `now`."""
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
