"""The changes that a user can make to a child. Each gives a new record."""

import datetime
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from lextui.arrays import Ints
from lextui.children.ages import OLDEST, age_in_months, months_between
from lextui.children.answers import Answer, asked, says
from lextui.children.plans import Plan, one_a_visit
from lextui.children.records import LIST, PLAN_CHECK, Child, Target, Visit, name_key, oldest_first
from lextui.errors import LextuiError, unknown
from lextui.lexicon.pack import Pack, load_pack
from lextui.tables.output import printable


def unanswered(pack: Pack, form: str) -> Ints:
    """A form on which nothing is ticked yet. A list stands for the main form's words."""
    answers = np.zeros(len(pack.words), np.int8)
    if form == LIST:
        answers[: pack.main_count] = Answer.NOT_SAID
        return answers
    if form not in pack.forms:
        raise unknown(f"{pack.name} form", form, [*pack.forms, LIST])
    asks_understanding = pack.forms[form].asks_understanding
    answers[pack.forms[form].words] = Answer.NEITHER if asks_understanding else Answer.NOT_SAID
    return answers


def new_visit(
    child: Child, language: str, form: str, age: float, date: datetime.date | None = None
) -> Visit:
    """A visit at which the child knows what she was last known to, in that language."""
    age = age_in_months(age)
    answers = unanswered(load_pack(language), form)
    earlier = [visit for visit in child.in_language(language).visits if visit.age <= age]
    before = last_known(earlier, len(answers))
    understood = (before == Answer.UNDERSTANDS) & (answers == Answer.NEITHER)
    # A list may hold any word, also one that the main form lacks.
    fits = asked(answers) | (form == LIST)
    answers = np.where(fits & (says(before) | understood), before, answers)
    return Visit(language, age, answers, form=form, date=date, other_words=_other_words(earlier))


def last_known(visits: Sequence[Visit], words: int) -> Ints:
    """Each word's answer when it was last asked, since an interview asks only a few."""
    known = np.zeros(words, np.int8)
    for visit in visits:
        answers = visit.answers
        is_still_understood = (known == Answer.UNDERSTANDS) & (answers == Answer.NOT_SAID)
        known = np.where(asked(answers) & ~is_still_understood, answers, known)
    return known


def _other_words(visits: Sequence[Visit]) -> tuple[str, ...]:
    """Those of the last visit that had room for them, which an interview has not."""
    with_room = [
        visit for visit in visits if visit.form not in (None, PLAN_CHECK) or visit.other_words
    ]
    return with_room[-1].other_words if with_room else ()


def with_visit(child: Child, old: Visit | None, new: Visit | None) -> Child:
    """With one visit added, replaced or taken away."""
    visits = [new if visit is old else visit for visit in child.visits]
    if old is None:
        visits.append(new)
    plans = _following(child.plans, [(old, new)] if old and new else [])
    return replace(child, visits=oldest_first(visit for visit in visits if visit), plans=plans)


def _following(plans: Sequence[Plan], changes: Iterable[tuple[Visit, Visit]]) -> tuple[Plan, ...]:
    """A plan stays with its visit when that visit's age is corrected."""
    ages = {(old.language, old.age): new.age for old, new in changes if not math.isnan(new.age)}
    moved = [replace(plan, age=ages.get((plan.language, plan.age), plan.age)) for plan in plans]
    return tuple(sorted(moved, key=lambda plan: plan.age))


def answered(visit: Visit, changes: Mapping[int, Answer]) -> Visit:
    """With other answers for these words, and for no others."""
    answers = visit.answers
    answers[list(changes)] = list(changes.values())
    return replace(visit, usual=answers, exceptions=b"")


def answer_for_no(visit: Visit) -> Answer:
    """What a tick that is taken back becomes: a no to understanding too, if that was asked."""
    form = load_pack(visit.language).forms.get(visit.form or "")
    on_form = form is not None and form.asks_understanding
    return Answer.NEITHER if on_form or Answer.NEITHER in visit.answers else Answer.NOT_SAID


def with_other_words(visit: Visit, add: Sequence[str] = (), drop: Sequence[str] = ()) -> Visit:
    """With more, or fewer, of the words that the checklist lacks. Each stands once."""
    words: dict[str, str] = {}
    for word in (*visit.other_words, *map(printable, add)):
        words.setdefault(name_key(word), word)
    return replace(visit, other_words=tuple(word for word in words.values() if word not in drop))


def age_on(born: datetime.date, date: datetime.date) -> float:
    """In months. An age that is not a child's is refused."""
    age = months_between(born, date)
    if not 0 < age <= OLDEST:
        problem = f"On {date}, the child would be {age:.0f} months old."
        raise LextuiError(problem, "Check the dates.")
    return age


def redated(child: Child, visit: Visit, date: datetime.date | None) -> Visit:
    """With another date, and the age that follows from it if the birth date is known."""
    age = age_on(child.born, date) if child.born and date else visit.age
    return replace(visit, date=date, age=age)


def with_birth_date(child: Child, born: datetime.date | None) -> Child:
    """With another birth date, and the ages that follow from it at the visits that are dated."""
    child = replace(child, born=born)
    visits = [redated(child, visit, visit.date) for visit in child.visits]
    plans = _following(child.plans, zip(child.visits, visits, strict=True))
    return replace(child, visits=oldest_first(visits), plans=plans)


def with_plan(child: Child, plan: Plan) -> Child:
    """With this plan in place of any from the same visit. One without pairs only removes that."""
    return replace(child, plans=one_a_visit([plan, *child.plans]))


def open_plan(child: Child, language: str) -> Plan | None:
    """Her latest plan in a language, unless she has had a visit since it was made."""
    visits = child.in_language(language).visits
    plans = [plan for plan in child.plans if plan.language == language]
    return plans[-1] if plans and visits and not visits[-1].age > plans[-1].age else None


def plan_before(child: Child, language: str, age: float) -> Plan | None:
    """The plan toward whose outcome a visit at this age counts."""
    earlier = [plan for plan in child.plans if plan.language == language and plan.age < age]
    return earlier[-1] if earlier else None


def without_target(child: Child, word: Target) -> Child:
    """With a word no longer pinned, and its pair taken out of her open plan."""
    child = replace(child, pinned=tuple(other for other in child.pinned if other != word))
    plan = open_plan(child, word.language)
    if plan is None:
        return child
    pairs = tuple(pair for pair in plan.pairs if pair.target.word != word.word)
    return with_plan(child, replace(plan, pairs=pairs))


def toggle_pin(child: Child, word: Target) -> Child:
    """Pin a word, or take that back. A word is never both pinned and rejected."""
    rejected = tuple(other for other in child.rejected if other != word)
    return replace(child, pinned=_toggled(child.pinned, word), rejected=rejected)


def toggle_rejection(child: Child, word: Target) -> Child:
    """Reject a word, or take that back. A rejected word is no target."""
    return replace(without_target(child, word), rejected=_toggled(child.rejected, word))


def _toggled(words: tuple[Target, ...], word: Target) -> tuple[Target, ...]:
    return tuple(other for other in words if other != word) if word in words else (*words, word)
