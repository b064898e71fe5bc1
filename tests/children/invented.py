"""Invented children, and records as plain values that can be compared."""

import math

import numpy as np

from lextui.children.answers import Answer
from lextui.children.records import Child, Target, Visit
from lextui.lexicon.pack import load_pack


def visit(age=18.0, answers=None, language="en", **fields):
    """By default, she says "dog" and does not say "cat". No other word is asked."""
    pack = load_pack(language)
    row = np.zeros(len(pack.words), np.int8)
    for word, answer in (answers or {"dog": Answer.SAYS, "cat": Answer.NOT_SAID}).items():
        row[pack.index[word]] = answer
    return Visit(language, age, row, **fields)


def targets(*words, language="en"):
    return tuple(Target(language, word) for word in words)


def child(id, *visits, name=None, **fields):
    return Child(id, name or id, visits or (visit(),), **fields)


def answers(one):
    labels = load_pack(one.language).labels
    return {labels[word]: answer for word, answer in enumerate(one.answers.tolist()) if answer}


def ages(record):
    return [None if math.isnan(one.age) else one.age for one in record.visits]


def plain(caseload):
    """Every field of every record."""
    return [
        (
            (record.id, record.name, record.sex, record.born, record.pinned, record.rejected),
            ages(record),
            [(v.language, v.form, v.date, v.other_words, answers(v)) for v in record.visits],
        )
        for record in caseload.children
    ]
