"""The grid of settings, as a heatmap."""

import numpy as np
from rich.segment import Segment

from lextui.simulation.criterion import Criterion
from lextui.simulation.metrics import LEVELS
from lextui.simulation.settings import SPREADING, Settings
from lextui.simulation.statistics import Analysis
from lextui.simulation.sweep import MUS
from lextui.tui.lab.frame import LabFrame
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, figure, fit, paragraph
from lextui.tui.widgets.panel import Panel

LABEL_WIDTH = 8
CELL_WIDTH = 6
# From this height, each row of the grid takes two lines.
TALL = 24


class GridPanel(Panel[LabFrame]):
    """One whole run for each retention r (rows) and each μ (columns); the last row is shortest
    paths.

    k/N is the share of a run that it takes to recover a given share of children's order, so lower
    is better. A star marks a run that fewer than 5% of 2,000 shuffles match. The stars are not
    corrected for there being 121 runs, so about six are due to luck. Colour shows the rank among
    these settings, however small the differences are.
    """

    TITLE = "Retention × μ"
    _row_height = 1

    def title(self, frame: LabFrame) -> str:
        """The measure, and which way is better."""
        criterion = frame.criterion
        if criterion.measure == "k/N":
            return f"k/N to recover {LEVELS[criterion.level]:.0%}; lower is better"
        if criterion.measure == "mean k/N":
            return f"k/N to recover, mean of {len(LEVELS)} levels; lower is better"
        if frame.analysis:
            return f"{criterion.measure.title()}; stronger colour is closer to children's"
        return criterion.measure.title()

    def at(self, x: int, y: int) -> int | None:
        """The place in the sweep's settings of the run that is drawn here."""
        row = (y - 1) // self._row_height
        column = (x - LABEL_WIDTH) // CELL_WIDTH
        side = range(len(MUS))
        return row * len(MUS) + column if row in side and column in side else None

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """A line of μ, the rows of the grid, and what chance gives."""
        if np.isnan(frame.criterion.of(frame.sweep.mean)).all():
            lack = f"{frame.criterion.measure} needs ages or categories that this network lacks."
            advice = "Press a for another measure, or give them with --words."
            return paragraph(f"{lack} {advice}", width, ink.muted)
        self._row_height = 2 if height >= TALL else 1
        mus = "".join(f"{mu:^{CELL_WIDTH}.1f}" for mu in MUS)
        lines = [[Segment("μ ".rjust(LABEL_WIDTH) + mus, ink.muted)]]
        cells = _cells(frame, ink)
        for first in range(0, len(cells), len(MUS)):
            row = cells[first : first + len(MUS)]
            label = fit(_row_label(frame.sweep.settings[first]), LABEL_WIDTH)
            lines.append([Segment(label, ink.muted), *row])
            if self._row_height > 1:
                blanks = [Segment(" " * CELL_WIDTH, cell.style) for cell in row]
                lines.append([Segment(" " * LABEL_WIDTH, ink.text), *blanks])
        if frame.analysis:
            lines.append([Segment(_legend(frame.criterion, frame.analysis), ink.muted)])
        return lines


def _row_label(settings: Settings) -> str:
    return f"r {settings.retention}" if settings.model == SPREADING else "paths"


def _cells(frame: LabFrame, ink: Ink) -> list[Segment]:
    """A mark, the value and perhaps a star, for each setting."""
    criterion = frame.criterion
    merit = criterion.merit(frame.sweep, frame.analysis)
    shades = np.minimum(merit * len(ink.ramp), len(ink.ramp) - 1).astype(int).tolist()
    starred = np.zeros(len(shades), bool)
    if frame.analysis:
        starred = criterion.beats_chance(frame.analysis)
    cells = []
    for cell, value in enumerate(criterion.of(frame.sweep.mean)):
        mark = _mark(frame, cell, shades[cell], ink)
        star = "*" if starred[cell] else " "
        style = ink.selected if cell == frame.cell else ink.on_ramp[shades[cell]]
        cells.append(Segment(f"{mark}{_short(value, criterion):>4.4}{star}", style))
    return cells


def _short(value: float, criterion: Criterion) -> str:
    """A measure that stays below 1 loses its leading zero, to fit in four cells."""
    if criterion.measure == "persistence":
        return figure(value, 2)
    digits = 2 if criterion.measure == "burstiness" else 3
    return figure(value, digits).replace("0.", ".")


def _mark(frame: LabFrame, cell: int, shade: int, ink: Ink) -> str:
    if cell == frame.cell:
        return "▸"
    if cell == frame.kept:
        return "○"
    # Without colour, a glyph shows the rank.
    return " " if ink.solid else ink.heat(shade).text


def _legend(criterion: Criterion, analysis: Analysis) -> str:
    chance = float(criterion.of(analysis.null).mean())
    legend = f"* beats 95% of shuffles; the mean shuffle has {figure(chance, 3)}"
    if criterion.category_measure:
        legend += f"; children {figure(float(criterion.of(analysis.norms)))}"
    return legend
