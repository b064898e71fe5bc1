"""Which word to ask about next."""

from functools import cache

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.assessment.curves import Curves
from lextui.children.answers import Answer, asked
from lextui.lexicon.pack import Pack

# The likeliest next words are those that most children like her say already. Asked at this
# chance of a yes, about one in four turns out to be unsaid.
CONFIRM_AT = 0.75
# Answers within a category go together, so each further one tells less than its curve says.
SAME_CATEGORY = 0.5


@cache
def askable(pack: Pack) -> Bools:
    """The main form's words, but for those that stand for a name, such as the pet's."""
    is_word = [not word.concept.endswith("'s name") for word in pack.words]
    return np.logical_and(is_word, np.arange(len(pack.words)) < pack.main_count)


@cache
def _categories(pack: Pack) -> Floats:
    """Entry (word, category) is 1 if the word is in it."""
    names, category = np.unique([word.category for word in pack.words], return_inverse=True)
    return np.eye(len(names))[category]


def worth_for_size(curves: Curves, pack: Pack, answers: Ints, age: Floats) -> Floats:
    """For each visit and word, by how much its answer is expected to cut the size's variance.

    That is cov(size, answer)² / var(answer), less for each word of its category that was asked
    already. It is −1 for a word that cannot be asked.
    """
    posterior = curves.posterior(answers, age)
    size = curves.chances[: pack.main_count].sum(axis=0)
    chance = posterior @ curves.chances.T
    covariance = (posterior * (size - (posterior @ size)[:, None])) @ curves.chances.T
    worth = covariance**2 / (chance * (1 - chance))
    in_category = _categories(pack)
    worth /= 1 + SAME_CATEGORY * (asked(answers) @ in_category) @ in_category.T
    return np.where(askable(pack) & curves.rated & ~asked(answers), worth, -1)


def worth_to_confirm(curves: Curves, pack: Pack, answers: Ints, age: Floats) -> Floats:
    """For each visit and word, how near her chance of saying it is to `CONFIRM_AT`, from 0 to 1."""
    chance = curves.posterior(answers, age) @ curves.chances.T
    worth = 1 - np.abs(chance - CONFIRM_AT)
    return np.where(askable(pack) & curves.rated & ~asked(answers), worth, -1)


def replay(curves: Curves, pack: Pack, forms: Ints, age: Floats, questions: int) -> Ints:
    """The answers of interviews in which each parent answers as on her whole form."""
    answers = np.full_like(forms, Answer.NOT_ASKED)
    visit = np.arange(len(forms))
    for _ in range(questions):
        worth = np.where(asked(forms), worth_for_size(curves, pack, answers, age), -1)
        word = worth.argmax(axis=1)
        answers[visit, word] = forms[visit, word]
    return answers
