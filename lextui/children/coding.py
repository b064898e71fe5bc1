"""What the answers in a file mean."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.caseload import Answer
from lextui.children.receipt import Receipt, some
from lextui.errors import LextuiError, Question
from lextui.lexicon.labels import plain
from lextui.tables.sheet import Sheet

UNREADABLE = -1
# Model-labelled, in plain form. A tick, and 2, get their meaning from the rest of the file.
KINDS = {
    "says": "produces produce produced says say said p s both understandsandsays understandssays understandandsay "
    "understandsandproduces understandsproduces saysandunderstands comprendeydice dice sagt spricht "
    "verstehtundsagt verstehtundspricht zegt begrijptenzegt begrijpenenzeggen speaks",
    "understands": "understands understand understood u comprehends understandsonly onlyunderstands comprende "
    "entiende versteht begrijpt begrijpen",
    "no": "no n 0 false f off neither none never notyet doesntproduce doesnotproduce doesnotunderstand unchecked "
    "nein nee falsch falso onwaar",
    "tick": "1 yes y true t x on checked ja j si wahr verdadero waar",
    "two": "2",
    "missing": "na nan null missing notasked",
}
_KIND_OF = {token: kind for kind, tokens in KINDS.items() for token in tokens.split()}
MEANINGS = {
    "says": Answer.SAYS,
    "understands": Answer.UNDERSTANDS,
    "no": Answer.NOT_SAID,
    "skip": Answer.NOT_ASKED,
}
SHOWN = {"says": "says", "understands": "only understands", "no": "no", "skip": "not asked"}
PRESETS = {
    "says": "1=says",
    "produces": "1=says",
    "understands": "1=understands",
    "012": "1=understands,2=says",
}


def token(text: str) -> str:
    """An answer in plain form; 1, 1.0 and 1,00 are one answer, and -1 another."""
    if number := re.fullmatch(r"(-?\d+)(?:[.,]0+)?|-?\d*[.,]\d+", text):
        return number[1] or text
    return "1" if text in ("✓", "✔", "☑", "+") else plain(text) or text


def kind(text: str) -> str:
    if not text:
        return "blank"
    return "missing" if text in (".", "-", "?", "–") else _KIND_OF.get(token(text), "unknown")


def kinds_in(sheet: Sheet, cells: Ints) -> set[str]:
    return {kind(sheet.texts[cell]) for cell in sheet.distinct(cells)}


@dataclass(frozen=True, eq=False)
class Evidence:
    """What is known of the answers besides their text. The arrays broadcast against the cells."""

    saying_only: bool
    """The form, or the name of the column, says that a tick can only mean saying."""
    ages: Floats
    aoa: Floats


def _chosen(coding: str | None) -> dict[str, str]:
    """The user's coding, such as `1=says,2=understands,0=no`, as a table of tokens."""
    if coding is None:
        return {}
    chosen = {}
    for part in PRESETS.get(coding.lower().replace("/", ""), coding).split(","):
        value, equals, meaning = (piece.strip() for piece in part.rpartition("="))
        meaning = meaning.lower().replace("produces", "says")
        if not equals or meaning not in MEANINGS:
            hint = (
                "Give says, understands, 012, or a list such as 1=says,2=understands,0=no,9=skip."
            )
            raise LextuiError(f"--coding {coding} cannot be read at {part!r}.", hint)
        chosen[token(value)] = meaning
    return chosen


def read_answers(
    sheet: Sheet,
    cells: Ints,
    evidence: Evidence,
    coding: str | None,
    receipt: Receipt,
    two_columns: bool = False,
) -> Ints:
    """The `Answer` in each cell, or `UNREADABLE`. A coding that could be read in two ways is a question."""
    tally = sheet.tally(cells)
    seen = Counter({sheet.texts[cell]: int(tally[cell]) for cell in np.flatnonzero(tally)})
    chosen = _chosen(coding)
    by_kind: Counter[str] = Counter()
    for text, times in seen.items():
        by_kind[chosen.get(token(text)) or kind(text)] += times
    meaning = {"says": "says", "understands": "understands", "no": "no"}
    # Blank, and failing that NA, means "no" only in a file that has no other way to say so.
    meaning["blank"] = "skip" if by_kind["no"] > by_kind["blank"] / 50 else "no"
    meaning["missing"] = "skip" if by_kind["no"] or by_kind["blank"] else "no"
    if "1" in chosen:
        meaning["tick"] = chosen["1"]
    elif by_kind["tick"] or by_kind["two"]:
        meaning |= _ticks(sheet, cells, seen, by_kind, evidence)
    meanings = {text: chosen.get(token(text)) or meaning.get(kind(text)) for text in seen}

    unreadable = [text for text in seen if meanings[text] is None]
    answers: Ints = sheet.translate(
        cells, lambda text: MEANINGS.get(meanings[text] or "", UNREADABLE), np.int8
    )
    lost, ticks = (
        sum(seen[text] for text in unreadable),
        int((answers >= Answer.UNDERSTANDS.value).sum()),
    )
    bad_rows = (answers == UNREADABLE).reshape(len(answers), -1).any(axis=1).sum() if lost else 0
    if lost > ticks / 20 and (bad_rows > max(2, len(answers) / 20) or bad_rows == len(answers)):
        common = max(unreadable, key=seen.__getitem__)
        row = sheet.lines[np.argwhere(cells == sheet.texts.index(common))[0, 0]]
        problem = f"{sheet.name}, row {row}: it is not clear what the answer {common!r} means."
        given = (
            f"{coding},"
            if coding and "=" in coding
            else f"{PRESETS[coding]},"
            if coding in PRESETS
            else ""
        )
        raise Question(
            problem, "coding", {f"{given}{common}={name}": shown for name, shown in SHOWN.items()}
        )
    # With a column for understanding and one for saying, a tick is a yes to either.
    titles = SHOWN | {"says": "yes"} if two_columns else SHOWN
    listed = [
        f"{text or 'empty'} = {titles[meant]}" for text, meant in sorted(meanings.items()) if meant
    ]
    receipt.assumed.append(f"Coding: {some(listed, 8)}.")
    if (
        "says" not in {*meanings.values(), *chosen.values()}
        and meaning.get("tick") == "understands"
        and chosen
    ):
        receipt.lacks_saying = True
        receipt.warnings.append(
            "The file does not record saying, so nothing can be predicted from it."
        )
    return answers


def _ticks(
    sheet: Sheet, cells: Ints, seen: Counter[str], by_kind: Counter[str], evidence: Evidence
) -> dict[str, str]:
    """What a tick, and a 2, mean."""
    tick = next((text for text in seen if kind(text) == "tick"), "1")
    if by_kind["two"]:
        doubt = _doubt_about_012(sheet, cells, by_kind, evidence)
        if doubt:
            choices = {
                "012": "1 only understands, 2 says",
                "1=says,2=understands": "the reverse",
                "1=says,2=says": "both mean says",
                "1=no,2=says": "1 is no",
                "1=says,2=no": "2 is no",
            }
            raise Question(f"{sheet.name} has the answers 1 and 2, but {doubt}.", "coding", choices)
        return {"tick": "understands", "two": "says"}
    if evidence.saying_only or by_kind["understands"] > 0 == by_kind["says"]:
        return {"tick": "says"}
    choices = {"says": f"{tick} means says", "understands": f"{tick} means understands"}
    raise Question(
        f"In {sheet.name}, {tick!r} could mean that the child says the word or understands it.",
        "coding",
        choices,
    )


def _doubt_about_012(
    sheet: Sheet, cells: Ints, by_kind: Counter[str], evidence: Evidence
) -> str | None:
    """Why 1 = only understands and 2 = says would be implausible here."""
    if by_kind["tick"] and not (by_kind["no"] or by_kind["blank"] or by_kind["missing"]):
        return "no 0, so one of them may mean no"
    kinds = sheet.translate(cells, lambda text: {"tick": 1, "two": 2}.get(kind(text), 0), np.int8)
    ones, twos = kinds == 1, kinds == 2
    older = np.broadcast_to(evidence.ages >= 20, cells.shape)
    if (ones & older).sum() > 200 + 50 * (twos & older).sum():
        return "hardly any 2 at ages when children say many words"
    if cells.ndim == 2:
        # Within a child, the words said are earlier ones than the words only understood.
        weight = np.minimum(ones.sum(axis=1), twos.sum(axis=1))
        later = [marks @ evidence.aoa / np.maximum(marks.sum(axis=1), 1) for marks in (twos, ones)]
    else:
        weight = np.array([min(ones.sum(), twos.sum())])
        later = [np.array([marks @ evidence.aoa / max(marks.sum(), 1)]) for marks in (twos, ones)]
    if (
        weight.sum() >= 30
        and np.average(later[0] - later[1], weights=weight) > 0.15 * evidence.aoa.std()
    ):
        return "2 marks later words than 1 does, so 1 may mean says"
    return None


def combine(saying: Ints, understanding: Ints, visit: Ints) -> Ints:
    """One answer from two, each of which is `SAYS` for a tick. `visit` numbers the form of each answer."""
    said, understood = saying == Answer.SAYS.value, understanding >= Answer.UNDERSTANDS.value
    visit = np.broadcast_to(visit, said.shape)
    apart = said & (understanding == Answer.NOT_SAID.value)
    # Some forms tick one column or the other; there, saying implies understanding.
    both, alone = (
        np.bincount(visit[marks], minlength=visit.max() + 1) for marks in (said & understood, apart)
    )
    answers = np.where(understood & ~said, Answer.UNDERSTANDS.value, saying).astype(np.int8)
    answers[apart & (both > alone)[visit]] = Answer.SAYS_ONLY
    answers[understanding == UNREADABLE] = UNREADABLE
    return answers
