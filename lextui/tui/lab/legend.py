"""What the grids' figures, marks and colours mean."""

import numpy as np
from rich.segment import Segment
from rich.style import Style

from lextui.arrays import Floats
from lextui.services.simulating import Grid
from lextui.simulation.criterion import Criterion, Grade
from lextui.simulation.metrics import LEVELS
from lextui.simulation.statistics import Analysis
from lextui.simulation.sweep import SPREADING_SETTINGS
from lextui.tui.lab.wording import percent
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, figure, fit

MARKS = {Grade.WITHIN_LUCK: " ", Grade.SLIGHT: "+", Grade.BEYOND_LUCK: "*"}
NAMES = {Grade.WITHIN_LUCK: "within luck", Grade.SLIGHT: "slight", Grade.BEYOND_LUCK: "beyond luck"}
NAME_WIDTH = 13
# By how many times more the settings vary than random orders do.
ANSWERS = {3: "Yes.", 1.5: "Somewhat.", 0: "Hardly."}
MEANINGS = {
    "mean k/N": "Cells: % of the way from chance to perfect",
    "persistence": "Cells: words in a row of one kind",
    "burstiness": "Cells: how bunched the words of a kind are",
}
# From here on, a persistence has no room for decimals.
LONG_PERSISTENCE = 9.995


def heading(criterion: Criterion, grids: list[Grid]) -> str:
    """Whether the settings matter, in the grid in which they matter most."""
    question = "Do the settings matter?"
    variations = [criterion.variation(grid.analysis) for grid in grids if grid.analysis]
    if not variations or np.isnan(variations).any():
        return question
    answer = next(text for least, text in ANSWERS.items() if max(variations) >= least)
    return f"{question} {answer}"


def meaning(criterion: Criterion) -> str:
    """What the figure of a run is."""
    if criterion.measure == "k/N":
        return f"Cells: % of the way, target {LEVELS[criterion.level]:.0%} of words"
    return MEANINGS[criterion.measure]


def values(criterion: Criterion, grid: Grid) -> Floats:
    """For each setting, a measure of categories as it is, and coverage as a share of the way."""
    found = criterion.of(grid.sweep.mean)
    if grid.analysis and not criterion.category_measure:
        return criterion.progress(found, grid.analysis)
    return found


def short(value: float, criterion: Criterion) -> str:
    """A value in at most four cells."""
    if criterion.measure == "persistence":
        return figure(value, 2 if value < LONG_PERSISTENCE else 0)
    if criterion.measure == "burstiness":
        text = figure(value, 2).replace("0.", ".")
        return "-1" if text == "-1.00" else text
    return percent(value).removesuffix("%")


def shade(grade: Grade, ink: Ink) -> Style:
    """The colour of a cell."""
    if ink.solid:
        on_ramp = {Grade.WITHIN_LUCK: ink.muted, Grade.SLIGHT: ink.on_ramp[0]}
        return on_ramp.get(grade, ink.on_ramp[1] + Style(bold=True))
    return {Grade.WITHIN_LUCK: ink.muted, Grade.SLIGHT: ink.text}.get(grade, ink.key)


def legend(criterion: Criterion, analysis: Analysis, ink: Ink) -> list[Line]:
    """A line for each grade."""
    lines = []
    for grade, text in zip(Grade, _explanations(criterion, analysis), strict=True):
        sample = Segment(f"  {MARKS[grade]} ", shade(grade, ink))
        name = Segment(f" {fit(NAMES[grade], NAME_WIDTH)}", ink.text)
        lines.append([sample, name, Segment(text, ink.muted)])
    return lines


def _explanations(criterion: Criterion, analysis: Analysis) -> list[str]:
    children = float(criterion.of(analysis.norms))
    reach = criterion.reach_of_luck(analysis)
    luckiest = f"the luckiest of {SPREADING_SETTINGS}"
    if criterion.category_measure:
        chance = figure(float(criterion.of(analysis.null).mean()))
        return [
            f"children have {figure(children)}, and a random order about {chance}",
            f"within {figure(reach[0])} of children: closer than 19 random orders in 20",
            f"within {figure(reach[1])}: closer than even {luckiest}",
        ]
    slight, beyond = map(percent, criterion.progress(children + np.array(reach), analysis))
    return [
        f"a random order gets up to {slight}, 19 times in 20",
        f"beats most random orders, but {luckiest} can get {beyond}",
        f"beats even {luckiest} random orders, 19 times in 20",
    ]
