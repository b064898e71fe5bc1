"""The user's own numbers for each word, such as a frequency or a rating."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from lextui.arrays import Floats
from lextui.lexicon.labels import plain
from lextui.networks.columns import ROW_NUMBER
from lextui.networks.draft import Node, is_missing, number
from lextui.networks.sheets import doubtful_comma
from lextui.phrases import count_with_verb
from lextui.tables.output import from_spreadsheet, printable

Numbers = tuple[tuple[str, float], ...]


def _why_not_numbers(cells: Sequence[Any]) -> str | None:
    for cell in cells:
        if not math.isfinite(number(cell)):
            return f"{cell!r} is not a number"
    if doubtful := doubtful_comma([cell for cell in cells if isinstance(cell, str)]):
        return f"the comma in {doubtful!r} may mark decimals or thousands"
    return None


def _counts_rows(title: str, values: Sequence[float]) -> bool:
    return bool(re.fullmatch(ROW_NUMBER, plain(title)) and (np.diff(values) == 1).all())


def own_numbers(columns: Mapping[str, Sequence[Any]], rows: int) -> tuple[list[Numbers], list[str]]:
    """Each row's numbers, and a note on each column that has some but cannot be kept."""
    found: list[list[tuple[str, float]]] = [[] for _ in range(rows)]
    notes = []
    for title, column in columns.items():
        cells = {row: cell for row, cell in enumerate(column) if not is_missing(cell)}
        values = list(map(number, cells.values()))
        if not title or np.isnan(values).all() or _counts_rows(title, values):
            continue
        if reason := _why_not_numbers(list(cells.values())):
            notes.append(f"The column {title} is not kept: {reason}.")
            continue
        for row, value in zip(cells, values, strict=True):
            found[row].append((printable(from_spreadsheet(title)), value))
    return list(map(tuple, found)), notes


def columns_of(nodes: Sequence[Node]) -> dict[str, Floats]:
    """The nodes' numbers by column, with NaN for a node that lacks one."""
    columns: dict[str, Floats] = {}
    for place, node in enumerate(nodes):
        for title, value in node.about.numbers:
            if title not in columns:
                columns[title] = np.full(len(nodes), np.nan)
            columns[title][place] = value
    return columns


def column_lines(columns: Mapping[str, Floats]) -> list[str]:
    """For the receipt."""
    if not columns:
        return []
    lines = [f"Kept for --predictor: {', '.join(columns)}."]
    for title, values in columns.items():
        if missing := int(np.isnan(values).sum()):
            words_have = count_with_verb(missing, "word", "has", "have")
            they_get = "it gets" if missing == 1 else "they get"
            lines.append(f"{words_have} no {title}; as input, {they_get} the lowest.")
    return lines
