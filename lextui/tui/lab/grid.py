"""The grids of settings, each run marked by what luck can reach."""

from functools import lru_cache

import numpy as np
from rich.segment import Segment

from lextui.services.simulating import Grid
from lextui.simulation.criterion import Criterion, Grade
from lextui.simulation.sweep import MUS, RETENTIONS
from lextui.tui.lab import legend
from lextui.tui.lab.frame import Cell, LabFrame
from lextui.tui.lab.wording import span
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, length, paragraph
from lextui.tui.widgets.panel import Panel

SIDE = len(MUS)
LABEL_WIDTH = 14
# A figure and its mark, and perhaps a space or a pointer before them.
NARROWEST_CELL = 4
WIDEST_CELL = 6
GAP = 3
LINES_ABOVE = 2
NAMES = ("Paper's rule", "Rule with input")
ENDS_OF_RETENTION = {RETENTIONS[0]: "spreads", RETENTIONS[-1]: "lingers"}


class GridPanel(Panel[LabFrame]):
    """Each cell is one whole run. Retention (rows) is how much activation a word keeps, rather than
    spreading it. Exploration μ (columns) is how strongly a run is drawn to new kinds of word. The
    last row takes the shortest paths instead of spreading activation.

    Colour and mark compare a run with 2,000 random orders. A run with + beats 19 in 20 of them, but
    among so many runs a few do that by luck, so do not rank them. A run with * beats them all,
    which the luckiest of 110 random orders does about one time in 20. With several seeds a cell is
    their mean, which luck moves less, so the marks are cautious.

    The settings hardly matter if they vary less than one and a half times as much as random orders
    do, and they do matter from three times.
    """

    TITLE = "Do the settings matter?"
    _cell_width = NARROWEST_CELL
    _shown = range(0)

    def title(self, frame: LabFrame) -> str:
        """The question with its answer, and what a cell is."""
        heading = legend.heading(frame.criterion, frame.grids)
        return f"{heading} {legend.meaning(frame.criterion)}"

    def at(self, x: int, y: int) -> Cell | None:
        """The run that is drawn here."""
        number, x = divmod(x - LABEL_WIDTH, self._cell_width * SIDE + GAP)
        column = x // self._cell_width
        row = y - LINES_ABOVE
        if number in range(len(self._shown)) and row in range(SIDE) and column < SIDE:
            return Cell(self._shown[number], row * SIDE + column)
        return None

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """Both grids if they fit, or the chosen one; then as much of the legend as fits."""
        criterion = frame.criterion
        if np.isnan(criterion.of(frame.grids[0].sweep.mean)).all():
            lack = "This measure needs ages or categories that this network lacks."
            advice = "Press a for another measure, or give them with --words."
            return paragraph(f"{lack} {advice}", width, ink.muted)
        self._fit(frame, width)
        lines = [[Segment(label, ink.muted)] for label in _labels()]
        for number in self._shown:
            for line, part in zip(lines, self._grid(frame, number, ink), strict=True):
                padding = self._cell_width * SIDE + GAP - length(part)
                line += [*part, Segment(" " * padding, ink.text)]
        analysis = frame.grids[0].analysis
        key = legend.legend(criterion, analysis, ink) if analysis else []
        if len(lines) + len(key) < height:
            return [*lines, [], *key]
        return [*lines, *key] if len(lines) + len(key) == height else lines[:height]

    def _fit(self, frame: LabFrame, width: int) -> None:
        count = len(frame.grids)
        needed = max(_cell_width(frame.criterion, grid) for grid in frame.grids)
        room = (width - LABEL_WIDTH - GAP * (count - 1)) // (SIDE * count)
        self._shown = range(count)
        if room < needed:
            self._shown = range(frame.chosen.grid, frame.chosen.grid + 1)
            room = (width - LABEL_WIDTH) // SIDE
        self._cell_width = min(room, WIDEST_CELL)

    def _grid(self, frame: LabFrame, number: int, ink: Ink) -> list[Line]:
        width = self._cell_width * SIDE
        name = _grid_name(frame, number, ink)
        if len(self._shown) < len(frame.grids):
            other = [Segment("i", ink.key), Segment(f" {NAMES[1 - number].lower()}", ink.muted)]
            name = apart(name, other, width, ink.text)
        mus = "".join(f"{_tenth(mu)} ".rjust(self._cell_width) for mu in MUS)
        cells = self._cells(frame, number, ink)
        rows = [cells[first : first + SIDE] for first in range(0, len(cells), SIDE)]
        return [name, [Segment(mus, ink.muted)], *rows, _axis(width, ink)]

    def _cells(self, frame: LabFrame, number: int, ink: Ink) -> Line:
        cells = []
        pointers = {frame.kept: ("○", ink.cursor), frame.chosen: ("▸", ink.selected)}
        for place, (text, grade) in enumerate(_marked(frame.criterion, frame.grids[number])):
            pointer, style = pointers.get(Cell(number, place), ("", legend.shade(grade, ink)))
            # The pointer gives way to a long figure; the reversed cell still shows the choice.
            pointed = (pointer + text)[-self._cell_width :]
            cells.append(Segment(pointed.rjust(self._cell_width), style))
        return cells


@lru_cache(maxsize=2)
def _marked(criterion: Criterion, grid: Grid) -> list[tuple[str, Grade]]:
    """Each run's figure with its mark, and its grade. Kept, since every key draws them again."""
    values = legend.values(criterion, grid).tolist()
    grades = criterion.grades(grid.analysis) if grid.analysis else [Grade.WITHIN_LUCK] * len(values)
    return [
        (legend.short(value, criterion) + legend.MARKS[grade], grade)
        for value, grade in zip(values, grades, strict=True)
    ]


def _cell_width(criterion: Criterion, grid: Grid) -> int:
    return max(NARROWEST_CELL, *(len(text) for text, _ in _marked(criterion, grid)))


def _tenth(share: float) -> str:
    return f"{share:g}".replace("0.", ".")


def _labels() -> list[str]:
    rows = [f"{ENDS_OF_RETENTION.get(one, '')} {_tenth(one):>2}" for one in RETENTIONS]
    labels = ["", "retention", *rows, "shortest path", ""]
    return [f"{label} ".rjust(LABEL_WIDTH) for label in labels]


def _grid_name(frame: LabFrame, number: int, ink: Ink) -> Line:
    criterion = frame.criterion
    values = legend.values(criterion, frame.grids[number])
    unit = "" if criterion.category_measure else "%"
    low, high = (legend.short(value, criterion) + unit for value in (values.min(), values.max()))
    style = ink.accent if number else ink.warn
    return [Segment(NAMES[number], ink.bold + style), Segment(f"  {span(low, high)}", ink.muted)]


def _axis(width: int, ink: Ink) -> Line:
    left = "← follow links"
    right = "new kinds →"
    middle = "exploration μ".center(width - len(left) - len(right))
    return [Segment(left, ink.muted), Segment(middle, ink.text), Segment(right, ink.muted)]
