"""A caseload on the disk, for a journal: a profile without its answers, and those as arrays.

For 10,000 children that is a tenth of a whole profile's bytes and time.
"""

from dataclasses import replace
from typing import Any, BinaryIO

import numpy as np

from lextui.arrays import Ints
from lextui.children.caseload import Caseload
from lextui.children.records import Visit, answers_of
from lextui.lexicon.pack import load_pack


def write_answers(caseload: Caseload, stream: BinaryIO) -> None:
    """For each language, a row a visit in the caseload's order, and the labels of the columns."""
    arrays: dict[str, Any] = {}
    for language in caseload.languages:
        children = caseload.in_language(language).children
        arrays[language] = answers_of([visit for child in children for visit in child.visits])
        arrays[f"{language} words"] = np.array(load_pack(language).labels)
    np.savez(stream, **arrays)


def with_answers(blank: Caseload, stream: BinaryIO) -> Caseload:
    """The same children, with the answers that `write_answers` wrote for them."""
    with np.load(stream) as arrays:
        rows = {code: iter(_on_todays_words(code, arrays)) for code in blank.languages}

    def filled(visits: tuple[Visit, ...]) -> tuple[Visit, ...]:
        return tuple(replace(visit, usual=next(rows[visit.language])) for visit in visits)

    return Caseload(tuple(replace(one, visits=filled(one.visits)) for one in blank.children))


def _on_todays_words(language: str, arrays: Any) -> Ints:
    """A later release's pack may have more words."""
    pack = load_pack(language)
    answers = arrays[language]
    labels = arrays[f"{language} words"]
    found = np.zeros((len(answers), len(pack.words)), np.int8)
    found[:, [pack.index[label] for label in labels.tolist()]] = answers
    return found
