"""lextui's own file of children: readable JSON with a format version."""

import contextlib
import datetime
import hashlib
import json
import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np

from lextui.children.ages import age_in_months
from lextui.children.answers import Answer
from lextui.children.caseload import Caseload
from lextui.children.migrations import migrated
from lextui.children.plans import Plan, one_a_visit
from lextui.children.records import LIST, PLAN_CHECK, SEXES, Child, Target, Visit, oldest_first
from lextui.children.targets import by_language
from lextui.errors import LextuiError, unknown
from lextui.lexicon.pack import Pack, load_pack
from lextui.tables.output import printable

KIND = "lextui profile"
VERSION = 2
_HEADING = {"format": KIND, "version": VERSION}
# From the lowest answer to the highest, which counts if a word stands in two lists.
LISTS = {
    "does_not_produce": Answer.NOT_SAID,
    "neither": Answer.NEITHER,
    "understands": Answer.UNDERSTANDS,
    "produces_without_understanding": Answer.SAYS_ONLY,
    "produces": Answer.SAYS,
}
VISIT_FIELDS = ("language", "form", "age_months", "date", "other_words", *LISTS)

_dump = partial(json.dumps, ensure_ascii=False)


def profile_value(caseload: Caseload, answers: bool = True) -> dict[str, Any]:
    """A profile as JSON's values. A word in none of a visit's lists was not asked."""
    return _HEADING | {"children": list(_children_fields(caseload, answers))}


def profile_text(caseload: Caseload) -> str:
    """The same as text, with a line for each child, so that it can be read and compared."""
    heading = ", ".join(f'"{key}": {_dump(value)}' for key, value in _HEADING.items())
    children = ",\n".join(map(_dump, _children_fields(caseload, answers=True)))
    return f'{{{heading}, "children": [\n{children}\n]}}\n'


def _children_fields(caseload: Caseload, answers: bool) -> Iterator[dict[str, Any]]:
    for child in caseload.children:
        yield {
            "id": child.id,
            "name": child.name,
            "sex": child.sex,
            "born": child.born.isoformat() if child.born else None,
            "pinned": by_language(child.pinned),
            "rejected": by_language(child.rejected),
            "plans": [plan.as_json() for plan in child.plans],
            "visits": [_visit_fields(visit, answers) for visit in child.visits],
        }


@cache
def _labels(language: str) -> Any:
    return np.array(load_pack(language).labels, object)


def _word_lists(visit: Visit) -> dict[str, list[str]]:
    labels = _labels(visit.language)
    answers = visit.answers
    return {key: labels[answers == answer.value].tolist() for key, answer in LISTS.items()}


def _visit_fields(visit: Visit, answers: bool) -> dict[str, Any]:
    lists = _word_lists(visit) if answers else {}
    lists["other_words"] = list(visit.other_words)
    return {
        "language": visit.language,
        "form": visit.form,
        "age_months": None if math.isnan(visit.age) else visit.age,
        "date": visit.date.isoformat() if visit.date else None,
        **{key: words for key, words in reversed(lists.items()) if words},
    }


def digest(data: bytes) -> str:
    """Tells whether a file has changed."""
    return hashlib.sha256(data).hexdigest()


def is_profile(value: Any) -> bool:
    """Whether parsed JSON says that it is a profile."""
    return isinstance(value, dict) and value.get("format") == KIND


def parse_profile(file: str, value: dict[str, Any]) -> Caseload:
    """The children of a profile of any format version up to this one."""
    with _faults_at(f"{file}, at the top"):
        value = migrated(value)
        if str(value.get("version")) != str(VERSION):
            problem = f"its format version is {value.get('version')}; this lextui reads {VERSION}."
            raise LextuiError(problem, "Update lextui to open it.")
        entries = _list(value["children"])
    children = [
        _parse_child(f"{file}, child {number}", entry) for number, entry in enumerate(entries, 1)
    ]
    return Caseload.gathered(child for child in children if child.visits)


@contextlib.contextmanager
def _faults_at(place: str) -> Iterator[None]:
    try:
        yield
    except LextuiError as error:
        raise LextuiError(f"{place}: {error.problem}", error.hint) from error
    except (KeyError, TypeError, AttributeError, ValueError, RecursionError) as error:
        problem = f"{place}: a field is missing or of the wrong kind ({error})."
        raise LextuiError(problem, "Compare it with a profile that lextui saved.") from error


def _parse_child(place: str, fields: dict[str, Any]) -> Child:
    with _faults_at(place):
        entries = _list(fields["visits"])
    visits = []
    for number, entry in enumerate(entries, 1):
        with _faults_at(f"{place}, visit {number}"):
            visits.append(_parse_visit(entry))
    with _faults_at(place):
        if fields.get("sex") not in (None, *SEXES):
            raise unknown("sex", str(fields["sex"]), SEXES)
        return Child(
            id=_text(fields.get("id", fields["name"])),
            name=_text(fields["name"]),
            visits=oldest_first(visits),
            sex=fields.get("sex"),
            born=_parse_date(fields.get("born")),
            pinned=_parse_targets(fields.get("pinned", {})),
            rejected=_parse_targets(fields.get("rejected", {})),
            plans=one_a_visit(map(_parse_plan, _list(fields.get("plans", [])))),
        )


def _parse_plan(fields: dict[str, Any]) -> Plan:
    plan = Plan.from_json(fields)
    pack = load_pack(_text(plan.language))
    _known(plan.targets + plan.controls, pack)
    return replace(plan, language=pack.code, age=age_in_months(plan.age))


def _parse_targets(labels: dict[str, list[str]]) -> tuple[Target, ...]:
    if not isinstance(labels, dict):
        raise TypeError("a list of words for each language was expected")
    targets = []
    for language, words in labels.items():
        pack = load_pack(language)
        targets += [Target(pack.code, word) for word in _known(words, pack)]
    return tuple(targets)


def _parse_visit(fields: dict[str, Any]) -> Visit:
    for key in fields.keys() - set(VISIT_FIELDS):
        raise unknown("field", key, VISIT_FIELDS)
    pack = load_pack(_text(fields["language"]))
    if fields.get("form") not in (None, LIST, PLAN_CHECK, *pack.forms):
        raise unknown(f"{pack.name} form", str(fields["form"]), [*pack.forms, LIST])
    answers = np.zeros(len(pack.words), np.int8)
    for key, answer in LISTS.items():
        answers[[pack.index[word] for word in _known(fields.get(key, []), pack)]] = answer
    return Visit(
        language=pack.code,
        age=_parse_age(fields["age_months"]),
        usual=answers,
        form=fields.get("form"),
        date=_parse_date(fields.get("date")),
        other_words=tuple(map(_text, _list(fields.get("other_words", [])))),
    )


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError("text was expected")
    return printable(value)


def _list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError("a list was expected")
    return value


def _parse_age(age: Any) -> float:
    if isinstance(age, bool):
        raise TypeError("a number was expected")
    return math.nan if age is None else float(age_in_months(age))


def _parse_date(text: str | None) -> datetime.date | None:
    return None if text is None else datetime.date.fromisoformat(text)


def _known(words: list[str], pack: Pack) -> tuple[str, ...]:
    for word in _list(words):
        if word not in pack.index:
            raise unknown("word", word, pack.labels)
    return tuple(words)
