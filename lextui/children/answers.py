"""What a form says about one word."""

from enum import IntEnum

import numpy as np

from lextui.arrays import Bools, Ints


class Answer(IntEnum):
    """Two forms of one visit merge by the larger value."""

    NOT_ASKED = 0
    NOT_SAID = 1
    """Understanding was not asked."""
    NEITHER = 2
    UNDERSTANDS = 3
    SAYS_ONLY = 4
    """Says without understanding, where a form records the two apart."""
    SAYS = 5


def says(answers: Ints) -> Bools:
    """The words that are said."""
    return answers >= Answer.SAYS_ONLY.value


def asked(answers: Ints) -> Bools:
    """The words that have an answer."""
    return answers > Answer.NOT_ASKED.value


def understands_only(answers: Ints) -> Bools:
    """The words that are understood and not said."""
    return np.equal(answers, Answer.UNDERSTANDS.value)


def asked_understanding(answers: Ints) -> Bools:
    """The words that are not said, and whose understanding was asked."""
    return np.equal(answers, Answer.NEITHER.value) | understands_only(answers)
