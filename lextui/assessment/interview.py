"""A few yes-or-no questions, each chosen by the answers so far, in place of a whole form."""

import datetime
from typing import NamedTuple

import numpy as np

from lextui.arrays import Ints
from lextui.assessment.assessing import Assessment, assess
from lextui.assessment.curves import curves_of
from lextui.assessment.questions import worth_for_size, worth_to_confirm
from lextui.assessment.size import estimate_sizes
from lextui.children.ages import age_in_months
from lextui.children.answers import Answer
from lextui.children.cohort import Cohort
from lextui.children.records import SEXES, Visit
from lextui.errors import unknown
from lextui.lexicon.pack import Pack, load_pack

USUAL_QUESTIONS = 25
WORDS_TO_CONFIRM = 10


class Estimate(NamedTuple):
    """Her size on the whole form with its 80% range, and its percentile where there are norms."""

    size: int
    low: int
    high: int
    percentile: float | None


def answers_to(pack: Pack, said: dict[str, bool]) -> Ints:
    """An `Answer` for each word of the pack, from whether she says some of them."""
    answers = np.zeros(len(pack.words), np.int8)
    for word, says in said.items():
        answers[pack.index[word]] = Answer.SAYS if says else Answer.NOT_SAID
    return answers


class Interview:
    """One child's interview. It has no end of its own: 25 answers give a good estimate."""

    def __init__(self, language: str, age_months: float | str, sex: str | None = None) -> None:
        if sex not in (None, *SEXES):
            raise unknown("sex", str(sex), SEXES)
        self.pack = load_pack(language)
        self.age = float(age_in_months(age_months))
        self.sex = sex
        self.answers: dict[str, bool] = {}
        """Whether she says each word that was asked, in the order of asking."""
        self.skipped: set[str] = set()

    def _answers(self) -> Ints:
        return answers_to(self.pack, self.answers)[np.newaxis]

    def next_word(self, confirm: bool = False) -> str | None:
        """The word that tells most about her size; None once all have been asked.

        With `confirm`, it is instead a word that she is likely to learn next, if she lacks it.
        """
        worth_of = worth_to_confirm if confirm else worth_for_size
        curves = curves_of(self.pack.code)
        [worth] = worth_of(curves, self.pack, self._answers(), np.array([self.age]))
        worth[[self.pack.index[word] for word in self.skipped]] = -1
        return self.pack.labels[worth.argmax()] if worth.max() >= 0 else None

    def answer(self, word: str, says: bool) -> None:
        """Record whether she says a word. A second answer for it replaces the first."""
        self._forget(word)
        self.answers[word] = says

    def skip(self, word: str) -> None:
        """For a word that the parent is not sure of: it stays not asked, and is not asked again."""
        self._forget(word)
        self.skipped.add(word)

    def _forget(self, word: str) -> None:
        if word not in self.pack.index:
            raise unknown(f"{self.pack.name} word", word, self.pack.labels)
        self.answers.pop(word, None)
        self.skipped.discard(word)

    def undo(self) -> str | None:
        """Take back the last answer, and give its word; None if there is none."""
        return self.answers.popitem()[0] if self.answers else None

    def assessment(self) -> Assessment:
        """As `assess` would give it for this visit. It has no size until there are five answers."""
        visits = Cohort.of(self.pack.code, [""], np.array([self.age]), self._answers())
        return assess(visits, [self.sex])[0]

    def estimate(self) -> Estimate:
        """From the answers so far. Before the first, it is that of any child of her age."""
        main = np.arange(self.pack.main_count)
        curves = curves_of(self.pack.code)
        sizes = estimate_sizes(curves, self._answers(), np.array([self.age]), main)
        size, low, high = np.ravel(sizes).tolist()
        percentile = self.assessment().percentile
        return Estimate(size, low, high, percentile.value if percentile else None)

    def visit(self, date: datetime.date | None = None) -> Visit:
        """The answers, as a visit in which all else was not asked."""
        return Visit(self.pack.code, self.age, self._answers()[0], date=date)
