"""The course of an interview in the explorer: its rounds, and the word that is being asked."""

import datetime
import random
from enum import Enum, auto
from itertools import compress
from typing import NamedTuple

import numpy as np

from lextui.assessment.interview import USUAL_QUESTIONS, WORDS_TO_CONFIRM, Interview, answers_to
from lextui.children import edits
from lextui.children.answers import Answer, asked, says
from lextui.children.forms import forms_of
from lextui.children.plans import Plan
from lextui.children.records import PLAN_CHECK, Child, Visit
from lextui.children.targets import said_words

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
    says: bool | None
    """None if the parent does not know."""
    round: Round
    answers_before: int
    """In the interview proper, which an undo cuts back to so many."""


def mixed(plan: Plan) -> list[str]:
    """Its words, in an order that owes nothing to which are targets or which belong together."""
    words = sorted(plan.targets + plan.controls)
    random.Random(plan.date.toordinal()).shuffle(words)
    return words


def _interview_at(child: Child, age: float) -> Visit | None:
    """Her visit at this very age, if it holds no more than an interview does."""
    for visit, form in zip(child.visits, forms_of(child), strict=True):
        is_yes_or_no = np.isin(visit.answers, (Answer.NOT_ASKED, Answer.NOT_SAID, Answer.SAYS))
        if visit.age == age and form is None and is_yes_or_no.all() and not visit.other_words:
            return visit
    return None


class Questioning:
    """After each round there is a pause, in which `word` is None and another can begin.

    A plan's words were chosen for being unsaid, so their answers would understate her size. They
    are kept apart from the interview proper, as a check of the plan.
    """

    def __init__(self, child: Child, language: str, age: float) -> None:
        self.interview = Interview(language, age, child.sex)
        self.estimates = {0: self.interview.estimate()}
        """By the number of answers in the interview proper."""
        self._child = child
        hers = child.in_language(language)
        self._said_before = said_words([one for one in hers.visits if one.age <= age])
        self._resumed = _interview_at(hers, age) if hers.visits else None
        if self._resumed:
            answers = self._resumed.answers
            known = zip(self.interview.pack.labels, says(answers).tolist(), strict=True)
            self.interview.answers.update(compress(known, asked(answers)))
        plan = edits.plan_before(child, language, age)
        self.plan_words = mixed(plan) if plan else []
        self.replies: list[Reply] = []
        self.round = Round(Purpose.SIZE, USUAL_QUESTIONS)
        self.word: str | None = None
        self._go_on()

    @property
    def given(self) -> dict[str, bool]:
        """The answers of every round."""
        given = {reply.word: reply.says for reply in self.replies if reply.says is not None}
        return self.interview.answers | given

    @property
    def plan_words_left(self) -> list[str]:
        """Those that no round has asked yet."""
        settled = self.given.keys() | self.interview.skipped
        return [word for word in self.plan_words if word not in settled]

    @property
    def confirmed(self) -> list[str]:
        """The likely next words that turned out to be unsaid."""
        theirs = [reply for reply in self.replies if reply.round.purpose is Purpose.NEXT_WORDS]
        return [reply.word for reply in theirs if reply.says is False]

    @property
    def done(self) -> int:
        """How far the round has come toward its goal."""
        if self.round.purpose is Purpose.PLAN:
            return len(self.plan_words) - len(self.plan_words_left)
        return len(self.interview.answers if self.round.purpose is Purpose.SIZE else self.confirmed)

    @property
    def has_size(self) -> bool:
        """Whether the usual questions are over."""
        return len(self.interview.answers) >= USUAL_QUESTIONS

    @property
    def can_pause(self) -> bool:
        """The usual questions are not cut short."""
        return self.has_size or self.round.purpose is not Purpose.SIZE

    def can_begin(self, purpose: Purpose) -> bool:
        """In a pause. The plan's words can also take the place of the first question."""
        if purpose is Purpose.PLAN:
            is_first = not self.replies and self.round.purpose is Purpose.SIZE
            return bool(self.plan_words_left) and (is_first or self.word is None)
        return self.word is None and (self.has_size or purpose is Purpose.SIZE)

    def _next_word(self) -> str | None:
        if self.round.purpose is Purpose.PLAN:
            return next(iter(self.plan_words_left), None)
        is_confirming = self.round.purpose is Purpose.NEXT_WORDS
        known = dict.fromkeys(self._said_before if is_confirming else (), True) | self.given
        while self.done < self.round.goal:
            word = self.interview.next_word(confirm=is_confirming)
            if word is None or word not in known:
                return word
            # To pass over a known answer would leave the others as a biased sample.
            self.interview.answer(word, known[word])
        return None

    def _go_on(self) -> None:
        self.word = self._next_word()
        self.estimates[len(self.interview.answers)] = self.interview.estimate()

    def begin(self, purpose: Purpose) -> None:
        """Another round. One that has nothing left to ask ends at once."""
        more = len(self.interview.answers) + MORE_QUESTIONS
        goals = {
            Purpose.SIZE: more if self.has_size else USUAL_QUESTIONS,
            Purpose.PLAN: len(self.plan_words),
            Purpose.NEXT_WORDS: len(self.confirmed) + WORDS_TO_CONFIRM,
        }
        self.round = Round(purpose, goals[purpose])
        self._go_on()

    def pause(self) -> None:
        """End the round early."""
        self.word = None

    def answer(self, says: bool | None) -> None:
        """For the word that is being asked; None if the parent does not know."""
        assert self.word
        self.replies.append(Reply(self.word, says, self.round, len(self.interview.answers)))
        if says is None:
            self.interview.skip(self.word)
        elif self.round.purpose is not Purpose.PLAN:
            self.interview.answer(self.word, says)
        self._go_on()

    def undo(self) -> None:
        """Ask the last word again, in its own round."""
        reply = self.replies.pop()
        self.word = reply.word
        self.round = reply.round
        self.interview.skipped.discard(reply.word)
        while len(self.interview.answers) > reply.answers_before:
            self.estimates.pop(len(self.interview.answers), None)
            self.interview.undo()

    def recorded(self, date: datetime.date | None) -> Child:
        """The child with the answers so far: the interview proper, and the check of her plan."""
        child = self._child
        visit = self.interview.visit(date)
        if self.interview.answers:
            child = edits.with_visit(child, self._resumed, visit)
        if any(one.round.purpose is Purpose.PLAN and one.says is not None for one in self.replies):
            planned = {word: says for word, says in self.given.items() if word in self.plan_words}
            answers = answers_to(self.interview.pack, planned)
            check = Visit(visit.language, visit.age, answers, form=PLAN_CHECK, date=date)
            child = edits.with_visit(child, None, check)
        return child
