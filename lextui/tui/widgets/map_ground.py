"""A word map at one size: the cell of each word, the land of each region, and their names."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from rich.cells import cell_len

from lextui.arrays import Bools, Floats, Ints
from lextui.networks.map_layout import spread_over
from lextui.networks.word_map import WordMap
from lextui.tui.widgets.lines import cut

# A dot takes two columns, which makes its cell about square.
DOT_WIDTH = 2
# How far a word's claim to land reaches, as a share of the distance between words.
REACH = 1.2
SHORTEST_REACH = 0.03
# In reaches. Further off, a claim would be too small a number to multiply quickly.
FURTHEST = 15
LONGEST_NAME = 18
# In choosing where a name goes, a cell off its region counts as so many rows down.
COST_OFF_THE_LAND = 3
COST_OF_A_COLUMN = 0.08


@dataclass(frozen=True, eq=False)
class Ground:
    """All of a map's picture that stays the same from step to step."""

    x: Ints
    y: Ints
    """The column and the row of each word. Words share cells where there are too few."""
    land: Bools
    """By row and column; false for the channels between regions."""
    names: list[tuple[int, int, str]]
    """The column, row and text of each region's name."""
    firsts: Ints
    """The first word of each cell that has any."""

    @property
    def is_crowded(self) -> bool:
        """Whether some words share a cell."""
        return len(self.firsts) < len(self.x)

    def nearest(self, x: float, y: float) -> int:
        """The word closest to a cell."""
        return int(np.hypot((self.x - x) / DOT_WIDTH, self.y - y).argmin())

    def beside(self, word: int, across: int, down: int) -> int:
        """The word so many places on in reading order, or the closest above or below."""
        if not down:
            reading_order = np.lexsort((self.x, self.y)).tolist()
            return int(reading_order[(reading_order.index(word) + across) % len(reading_order)])
        rows_on = ((self.y - self.y[word]) * down - 1) % len(self.land)
        return int(np.hypot((self.x - self.x[word]) / DOT_WIDTH, rows_on).argmin())


@lru_cache(maxsize=6)
def ground(word_map: WordMap, width: int, height: int) -> Ground:
    """Each region's words, spread evenly over the cells of its land that its name leaves free."""
    columns = max(width // DOT_WIDTH, 1)
    owner = _owners(word_map, columns, height)
    land = np.ones(owner.shape, bool)
    land[:, :-1] &= owner[:, :-1] == owner[:, 1:]
    land[:-1] &= owner[:-1] == owner[1:]
    free = land.copy()
    taken = np.zeros(owner.shape, bool)
    names = []
    cells = (word_map.places * (columns, height)).astype(int)
    for number, name in enumerate(word_map.names):
        own = land & (owner == number)
        if name and own.any():
            text = cut(name.upper(), min(LONGEST_NAME, width))
            span = min(cell_len(text) // DOT_WIDTH + 1, columns)
            column, row = _name_place(own, taken, span)
            taken[row, column : column + span] = True
            names.append((column * DOT_WIDTH, row, text))
    free &= ~taken
    for number in range(len(word_map.names)):
        slots = np.argwhere(free & (owner == number))[:, ::-1]
        inside = word_map.region == number
        if len(slots):
            cells[inside] = spread_over(word_map.places[inside], slots)
    wide = np.zeros((height, width), bool)
    wide[:, : columns * DOT_WIDTH] = land.repeat(DOT_WIDTH, axis=1)[:, :width]
    _, firsts = np.unique(cells[:, 1] * columns + cells[:, 0], return_index=True)
    return Ground(cells[:, 0] * DOT_WIDTH, cells[:, 1], wide, names, firsts)


def _owners(word_map: WordMap, columns: int, rows: int) -> Ints:
    """For each dot's cell, the region with the most words around it."""
    reach = max(REACH / np.sqrt(len(word_map.region)), SHORTEST_REACH)
    across = _nearness(word_map.places[:, 0], columns, reach)
    down = _nearness(word_map.places[:, 1], rows, reach)
    insides = (word_map.region == number for number in range(len(word_map.names)))
    owners: Ints = np.argmax([down[inside].T @ across[inside] for inside in insides], axis=0)
    return owners


def _nearness(places: Floats, cells: int, reach: float) -> Floats:
    centres = (np.arange(cells) + 0.5) / cells
    reaches = np.minimum(np.abs(places[:, None] - centres) / reach, FURTHEST)
    nearness: Floats = np.exp(-(reaches**2))
    return nearness


def _name_place(own: Bools, taken: Bools, span: int) -> tuple[int, int]:
    """The first cell of a stretch near the top and the middle of a region."""
    windows = np.lib.stride_tricks.sliding_window_view
    off_the_land = windows(~own, span, axis=1).sum(axis=2)
    rows, columns = np.indices(off_the_land.shape)
    middle = np.nonzero(own)[1].mean() - (span - 1) / 2
    top = np.nonzero(own)[0].min()
    cost = COST_OFF_THE_LAND * off_the_land + np.abs(rows - top)
    cost = cost + COST_OF_A_COLUMN * (columns - middle) ** 2
    cost[windows(taken, span, axis=1).any(axis=2)] = np.inf
    row, column = np.unravel_index(cost.argmin(), cost.shape)
    return int(column), int(row)
