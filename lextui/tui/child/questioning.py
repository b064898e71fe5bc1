"""The course of an interview in the explorer: its rounds, and the word that is being asked."""

import random
from enum import Enum, auto
from typing import NamedTuple

from lextui.assessment.interview import USUAL_QUESTIONS, WORDS_TO_CONFIRM, Estimate, Interview
from lextui.children.plans import Plan
from lextui.children.records import Child

MORE_QUESTIONS = 10


class Purpose(Enum):
    """What a round of questions finds out."""

    SIZE = auto()
    PLAN = auto()
    NEXT_WORDS = auto()


class Round(NamedTuple):
    """Some questions with one purpose."""

    purpose: Purpose
    goal: int
    """It ends when `Questioning.done` has come this far."""


class Reply(NamedTuple):
    """One answer, and the round that asked for it."""

    word: str
    says: bool
    round: Round


def plan_before(child: Child, language: str, age: float) -> Plan | None:
    """The plan toward whose outcome a visit at this age counts."""
    earlier = [plan for plan in child.plans if plan.language == language and plan.age < age]
    return earlier[-1] if earlier else None


def mixed(plan: Plan) -> list[str]:
    """Its words, in an order that owes nothing to which are targets or which belong together."""
    words = sorted(plan.targets + plan.controls)
    random.Random(plan.date.toordinal()).shuffle(words)
    return words


class Questioning:
    """The usual questions come first: a plan's words alone, all once unsaid, would understate her.

    After each round there is a pause, in which `word` is None and another can begin.
    """

    def __init__(self, child: Child, language: str, age: float) -> None:
        self.interview = Interview(language, age, child.sex)
        plan = plan_before(child, language, age)
        self.plan_words = mixed(plan) if plan else []
        self.replies: list[Reply] = []
        self.estimates: list[Estimate] = [self.interview.estimate()]
        """Before the first answer, and after each."""
        self.round = Round(Purpose.SIZE, USUAL_QUESTIONS)
        self.word = self._next_word()

    @property
    def plan_words_left(self) -> list[str]:
        """Those that no round has asked yet."""
        return [word for word in self.plan_words if word not in self.interview.answers]

    @property
    def confirmed(self) -> list[str]:
        """The likely next words that turned out to be unsaid."""
        theirs = [reply for reply in self.replies if reply.round.purpose is Purpose.NEXT_WORDS]
        return [reply.word for reply in theirs if not reply.says]

    @property
    def done(self) -> int:
        """How far the round has come toward its goal."""
        if self.round.purpose is Purpose.PLAN:
            return len(self.plan_words) - len(self.plan_words_left)
        return len(self.replies if self.round.purpose is Purpose.SIZE else self.confirmed)

    @property
    def can_pause(self) -> bool:
        """Whether the usual questions are over."""
        return len(self.replies) >= USUAL_QUESTIONS

    def _next_word(self) -> str | None:
        if self.done >= self.round.goal:
            return None
        if self.round.purpose is Purpose.PLAN:
            return self.plan_words_left[0]
        return self.interview.next_word(confirm=self.round.purpose is Purpose.NEXT_WORDS)

    def begin(self, purpose: Purpose) -> None:
        """Another round. One that has nothing left to ask ends at once."""
        goals = {
            Purpose.SIZE: len(self.replies) + MORE_QUESTIONS,
            Purpose.PLAN: len(self.plan_words),
            Purpose.NEXT_WORDS: WORDS_TO_CONFIRM,
        }
        self.round = Round(purpose, goals[purpose])
        self.word = self._next_word()

    def pause(self) -> None:
        """End the round early."""
        self.word = None

    def answer(self, says: bool) -> None:
        """For the word that is being asked."""
        assert self.word
        self.interview.answer(self.word, says)
        self.replies.append(Reply(self.word, says, self.round))
        self.estimates.append(self.interview.estimate())
        self.word = self._next_word()

    def undo(self) -> None:
        """Ask the last word again, in its own round."""
        self.word = self.interview.undo()
        self.round = self.replies.pop().round
        self.estimates.pop()
