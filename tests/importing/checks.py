"""Invented children, and short ways to say what a file must give."""

import math
import re
from functools import cache
from typing import NamedTuple

import numpy as np
import pytest

from lextui.children.answers import asked, says, understands_only
from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.importing.sources import read_source
from lextui.lexicon.pack import load_pack

MOST_QUESTIONS = 4
# Item ids fit nearly every language.
MOST_FOLLOWED = 6


class Seen(NamedTuple):
    child: str
    age: float | None
    said: set[str]
    understood: set[str]
    asked: int


def read(path, **options):
    return read_source(path, ReadingOptions(**options))


def seen_in(reading):
    labels = np.array(load_pack(reading.language).labels)
    return [
        Seen(
            record.id,
            None if math.isnan(visit.age) else visit.age,
            set(labels[says(visit.answers)].tolist()),
            set(labels[understands_only(visit.answers)].tolist()),
            int(asked(visit.answers).sum()),
        )
        for record in reading.records
        for visit in record.visits
    ]


def seen(path, **options):
    return seen_in(read(path, **options))


def said(path, **options):
    """The words of the one visit."""
    [visit] = seen(path, **options)
    return visit.said


def counts(path, **options):
    return [(visit.child, visit.age, len(visit.said)) for visit in seen(path, **options)]


def asks(path, cause, **options):
    """The choices of a question that names the cause. Each must lead on to a reading."""
    with pytest.raises(LextuiError, match=cause) as question:
        read(path, **options)
    choices = question.value.choices
    assert choices, question.value
    for choice in choices[:MOST_FOLLOWED]:
        _follow(path, options | {choice.option: choice.value}, question.value.problem)
    return [choice.argument for choice in choices]


def _follow(path, options, problem):
    problems = [problem]
    for _ in range(MOST_QUESTIONS):
        try:
            return read(path, **options)
        except LextuiError as error:
            assert getattr(error, "choices", None), (options, error)
            assert error.problem not in problems, (options, error)
            problems.append(error.problem)
            options = options | {error.choices[0].option: error.choices[0].value}
    raise AssertionError(problems)


def refuses(path, cause, **options):
    with pytest.raises(LextuiError, match=cause) as error:
        read(path, **options)
    assert not getattr(error.value, "choices", None)


@cache
def form_words(form="WS", language="en"):
    pack = load_pack(language)
    return [pack.words[word] for word in pack.forms[form].words]


def labels_of(form="WS", language="en"):
    return [word.label for word in form_words(form, language)]


def earliest(size, form="WS", language="en"):
    words = sorted(form_words(form, language), key=lambda word: word.aoa or math.inf)
    return {word.label for word in words[:size]}


def answers(says, understands=0, codes=("0", "1", "1"), form="WS", language="en"):
    """A child who says the earliest words and understands the next, in the form's order."""
    spoken = earliest(says, form, language)
    known = earliest(says + understands, form, language)
    return [codes[(label in spoken) + (label in known)] for label in labels_of(form, language)]


def wide(sizes=((60, 0), (200, 0)), name=str, form="WS", language="en", codes=("0", "1", "1")):
    """The children c0, c1 and so on, each 21 months old."""
    rows = [["child", "age", *map(name, labels_of(form, language))]]
    for number, size in enumerate(sizes):
        rows.append([f"c{number}", "21", *answers(*size, codes, form, language)])
    return rows


def bare(label):
    return re.sub(r" ?\(.*\)", "", label)


def sections(form="WS"):
    """Each category's title, with its labels."""
    found = {}
    for word in form_words(form):
        found.setdefault(word.category.replace("_", " ").title(), []).append(word.label)
    return found
