"""Columns in which a text is written once for a run of rows. An empty cell is 0."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lextui.arrays import Bools, Ints


def from_above(cells: Ints, stops: Bools | None = None) -> Ints:
    """Each empty cell takes the last text above it, but no text passes down into a stop.

    >>> from_above(np.array([7, 0, 0, 8, 0]), stops=np.array([0, 0, 1, 0, 0], bool))
    array([7, 7, 0, 8, 8])
    """
    is_source = cells > 0 if stops is None else (cells > 0) | stops
    sources = np.where(is_source, np.arange(len(cells), dtype=np.int32), 0)
    return cells[np.maximum.accumulate(sources)]


def from_below(cells: Ints, stops: Bools | None = None) -> Ints:
    """The same upwards: no text passes up out of a stop."""
    ends = None if stops is None else np.append(stops[1:], True)[::-1]
    return from_above(cells[::-1], ends)[::-1]


def filled_rows(cells: NDArray[Any]) -> Bools:
    """The rows in which any cell is not 0 or False."""
    return np.asarray(cells.any(axis=1))


def starts_of_runs(cells: Ints) -> Bools:
    """The first row, and each that differs in any column from the row above."""
    return np.append(True, (cells[1:] != cells[:-1]).any(axis=1))


def repeats_above(cells: Ints) -> Bools:
    """The cells that write the text above them again, as those do who leave no gaps."""
    return np.append(False, (cells[1:] == cells[:-1]) & (cells[1:] > 0))


def is_in_blocks(cells: Ints) -> bool:
    """Whether no text comes back after another."""
    filled = cells[cells > 0]
    firsts = filled[np.diff(filled, prepend=0) != 0]
    return len(np.unique(firsts)) == len(firsts)
