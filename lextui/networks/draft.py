"""A network as its file gives it. Every reader makes one, and `assembly` does the rest."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lextui.arrays import Bools, Floats, Ints
from lextui.errors import LextuiError
from lextui.networks.columns import MISSING

MOST_WORDS = 50_000
MOST_EDGES = 3_000_000
WEIGHT_RULE = "Every weight must be a number, 0 or more."


class About(NamedTuple):
    """A word's category, age of acquisition and further numbers, where they are known."""

    category: str = ""
    aoa: float = math.nan
    numbers: tuple[tuple[str, float], ...] = ()
    """Each with the name of its column."""


class Node(NamedTuple):
    """Edges refer to a node by its id. Its word is its label, or its id if it has none."""

    id: str
    label: str = ""
    about: About = About()


@dataclass(frozen=True, eq=False)
class NetworkDraft:
    """Nodes and edges in the file's order, self-loops and repeats included."""

    name: str
    nodes: list[Node]
    pairs: Ints
    """For each edge, the places in `nodes` of its source and its target."""
    weights: Floats
    """1 where none is given."""
    directed: Bools
    layers: dict[str, Ints]
    """The edges of each layer. Those that are in none go under the empty name."""
    notes: list[str] = field(default_factory=list)
    """For the receipt: what the reader assumed or left out."""


def check_limits(name: str, words: int, edges: int) -> None:
    """Refuse a network that is too large to simulate."""
    if words > MOST_WORDS or edges > MOST_EDGES:
        raise LextuiError(
            f"{name} has more than {MOST_WORDS:,} words or {MOST_EDGES:,} edges.",
            "Keep the words that you study, or the strongest edges.",
        )


def unsupported(place: str, feature: str, fix: str) -> LextuiError:
    """The error for a feature of a format that a network of words cannot hold."""
    return LextuiError(f"{place}: {feature} are not supported.", fix)


def number(value: Any) -> float:
    """A weight or an age, with a decimal point or comma; NaN if it is none.

    >>> number("1,5"), number("strong")
    (1.5, nan)
    """
    if isinstance(value, str):
        value = value.replace(",", ".").replace("−", "-")
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def is_number(value: Any) -> bool:
    """Whether `number` can read it."""
    return not math.isnan(number(value))


def is_missing(value: Any) -> bool:
    """Whether it is empty, or one of the ways in which R and pandas say so."""
    return str(value).strip().lower() in MISSING


def unused_weights_note(titles: list[str]) -> str:
    """For the receipt, when these columns or attributes hold numbers and none is the weight."""
    return (
        f"Not taken as weights: {', '.join(titles)}. Give the name weight to the one that is; "
        "a larger weight is a stronger link, so a distance must be converted first."
    )
