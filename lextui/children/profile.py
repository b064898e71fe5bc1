"""lextui's own file of children: readable JSON with a format version."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from lextui.children.ages import check_age
from lextui.children.caseload import Answer, Caseload
from lextui.children.forms import Forms
from lextui.errors import LextuiError, unknown
from lextui.lexicon.pack import load_pack
from lextui.tables.output import printable

KIND, VERSION = "lextui profile", 1
LISTS = {
    "produces": Answer.SAYS,
    "produces_without_understanding": Answer.SAYS_ONLY,
    "understands": Answer.UNDERSTANDS,
    "neither": Answer.NEITHER,
    "does_not_produce": Answer.NOT_SAID,
}


@dataclass(frozen=True)
class Targets:
    """The words that someone chose, or ruled out, as a child's targets."""

    pinned: tuple[str, ...] = ()
    rejected: tuple[str, ...] = ()


def profile_text(caseload: Caseload, targets: Mapping[str, Targets]) -> str:
    """One line a visit. A word in none of a visit's lists was not asked."""
    labels = np.array(load_pack(caseload.language).labels, object)

    def dump(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False)

    def visit(row: int) -> str:
        lists = {
            key: labels[caseload.answers[row] == answer.value].tolist()
            for key, answer in LISTS.items()
        }
        age = None if np.isnan(caseload.age[row]) else float(caseload.age[row])
        return "    " + dump(
            {"age_months": age} | {key: words for key, words in lists.items() if words}
        )

    children = []
    for name, first, last in zip(caseload.names, caseload.first, caseload.last, strict=True):
        chosen = targets.get(name, Targets())
        head = dump({"name": name, "pinned": chosen.pinned, "rejected": chosen.rejected})[:-1]
        children.append(
            f'  {head}, "visits": [\n' + ",\n".join(map(visit, range(first, last + 1))) + "\n  ]}"
        )
    head = dump({"format": KIND, "version": VERSION, "language": caseload.language})[:-1]
    return f'{head}, "children": [\n' + ",\n".join(children) + "\n]}\n"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def is_profile(value: Any) -> bool:
    return isinstance(value, dict) and value.get("format") == KIND


def parse_profile(file: str, value: dict[str, Any]) -> tuple[Forms, dict[str, Targets]]:
    if value.get("version") != VERSION:
        problem = f"{file} is a profile of format version {value.get('version')}, and this lextui reads {VERSION}."
        raise LextuiError(problem, "Update lextui to open it.")
    place = "at the top"
    try:
        pack = load_pack(value["language"])

        def known(words: list[str]) -> tuple[str, ...]:
            for word in words:
                if word not in pack.index:
                    raise unknown("word", word, pack.labels)
            return tuple(words)

        children, ages, rows, places, targets = [], [], [], [], {}
        for child in value["children"]:
            name = printable(str(child["name"]))
            place = f"child {name}"
            targets[name] = Targets(
                known(child.get("pinned", [])), known(child.get("rejected", []))
            )
            for number, visit in enumerate(child["visits"], 1):
                place = f"child {name}, visit {number}"
                answers = np.zeros(len(pack.words), np.int8)
                for key in sorted(visit.keys() - {"age_months"}, key=LISTS.__getitem__):
                    answers[[pack.index[word] for word in known(visit[key])]] = LISTS[key]
                children.append(name)
                ages.append(
                    np.nan if visit["age_months"] is None else check_age(visit["age_months"])
                )
                rows.append(answers)
                places.append(place)
    except LextuiError as error:
        raise LextuiError(f"{file}, {place}: {error.problem}", error.hint) from error
    except (KeyError, TypeError, AttributeError) as error:
        problem = f"{file}, {place}: a field is missing, unknown or of the wrong kind ({error})."
        raise LextuiError(problem, "Compare it with a profile that lextui saved.") from error
    matrix = np.array(rows, np.int8).reshape(len(rows), len(pack.words))
    return Forms(pack.code, children, np.array(ages, float), matrix, places), targets
