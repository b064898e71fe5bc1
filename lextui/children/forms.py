"""The filled-in forms of a file, in the file's order, and what is common to reading them from any layout."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from lextui.arrays import Bools, Floats, Ints
from lextui.children.caseload import Answer, Caseload, says, understands_only
from lextui.children.coding import kind
from lextui.children.names import Names
from lextui.children.receipt import Receipt, Skipped
from lextui.tables.output import from_spreadsheet, printable
from lextui.tables.sheet import Sheet


@dataclass(frozen=True, eq=False)
class Forms:
    language: str
    children: list[str]
    ages: Floats
    """NaN only in a file that gives no ages at all."""
    answers: Ints
    places: list[str]

    def __len__(self) -> int:
        return len(self.children)

    def __getitem__(self, keep: Bools) -> "Forms":
        if keep.all():
            return self
        rows = np.flatnonzero(keep).tolist()
        children, places = [self.children[row] for row in rows], [self.places[row] for row in rows]
        return Forms(self.language, children, self.ages[keep], self.answers[keep], places)

    def without(self, reasons: Mapping[str, Any], receipt: Receipt) -> "Forms":
        """Skip each form for the first reason that it meets. Each reason has a boolean for each form."""
        skipped = np.logical_or.reduce([np.zeros(len(self), bool), *reasons.values()])
        for row in np.flatnonzero(skipped):
            reason = next(reason for reason, meets in reasons.items() if meets[row])
            receipt.skipped.append(Skipped(self.places[row], self.children[row], reason))
        return self[~skipped]

    def caseload(self) -> Caseload:
        return Caseload.of(self.language, self.children, self.ages, self.answers)

    def counts(self) -> tuple[Ints, Ints]:
        """The words said and the words only understood."""
        return says(self.answers).sum(axis=1), understands_only(self.answers).sum(axis=1)


def mark_understanding(answers: Ints, asked: bool = False) -> None:
    """On a form with a word that is only understood, every "no" is also a no to understanding."""
    asks = understands_only(answers).any(axis=1, keepdims=True) | asked
    answers[(answers == Answer.NOT_SAID.value) & asks] = Answer.NEITHER


def child_names(sheet: Sheet, roles: dict[str, int], default: str) -> list[str]:
    """A row without a name is nobody else's visit, so it goes by its form's id or by its row."""
    if "child" not in roles and "form_id" not in roles and len(sheet.cells) == 1:
        return [default]
    columns = [sheet.column(roles[role]) for role in ("child", "form_id") if role in roles]
    names = (
        [from_spreadsheet(printable(name)) for name in columns[0]]
        if columns
        else [""] * len(sheet.cells)
    )
    for row, name in enumerate(names):
        if name in ("", "NA"):
            names[row] = (
                printable(f"form {columns[1][row]}")
                if len(columns) > 1 and columns[1][row]
                else f"row {sheet.lines[row]}"
            )
    return names


def unfinished(sheet: Sheet, roles: dict[str, int]) -> Bools:
    if "completed" not in roles:
        return np.zeros(len(sheet.cells), bool)
    flags: Bools = sheet.translate(
        sheet.cells[:, roles["completed"]], lambda text: kind(text) == "no", bool
    )
    return flags


def describe_layout(layout: str, names: Names, words: int, receipt: Receipt) -> None:
    form = f"{names.form} form" if names.form else "no whole form"
    receipt.assumed.insert(
        0, f"Read as {layout}: {names.pack.name}, {form}, {words} words matched."
    )
    receipt.matched = words
