"""Two orders side by side."""

from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment

from lextui.arrays import Floats, Ints
from lextui.networks.network import Network
from lextui.simulation.criterion import Criterion
from lextui.simulation.measures import CATEGORY_MEASURES, interval
from lextui.tui.lab.frame import Cell, LabFrame
from lextui.tui.lab.wording import percent, run_name
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import shown_categories
from lextui.tui.widgets.lines import Line, figure, fit, paragraph
from lextui.tui.widgets.panel import Panel

LABEL_WIDTH = 12
LABELS = ("delay", "in a row", "bunching")
GAP = 2
FIRST_WORDS = 100
DIGITS = 3
# The categories get one line in so many, and the words the rest.
LINES_FOR_ONE_OF_CATEGORIES = 3


class _Column(NamedTuple):
    name: str
    order: Ints
    values: list[str]


class ComparisonPanel(Panel[LabFrame]):
    """The chosen run, beside the one that you kept with c; until then, beside children's own order.

    The delay (the paper's k/N) is how much of a run it takes to collect children's early words. "In
    a row" (persistence) is the mean number of words in a row from one category. "Bunching"
    (burstiness) is -1 if a category's words come evenly, and nears 1 if they come in bursts. With
    several seeds, a measure is their mean, and the range holds the middle 95% of them.
    """

    TITLE = "Side by side"

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """The names, the three measures, and as many first words and their categories as fit."""
        network = frame.network
        half = (width - LABEL_WIDTH) // 2
        coverage = frame.criterion if frame.criterion.measure == "k/N" else Criterion("mean k/N")
        criteria = [coverage, *(Criterion(name) for name in CATEGORY_MEASURES)]
        columns = _columns(frame, criteria)
        names = _wrapped("", [column.name for column in columns], half, ink)
        lines = [[Segment(part.text, ink.bold) for part in line] for line in names]
        for row, label in enumerate(LABELS):
            lines.append(_line(label, [column.values[row] for column in columns], half, ink))
        room = max(height - len(lines), 1)
        kinds = []
        if network.has_categories:
            texts = [_categories(network, column.order) for column in columns]
            kinds = _wrapped("their kinds", texts, half, ink)[: room // LINES_FOR_ONE_OF_CATEGORIES]
        texts = [_words(network, column.order) for column in columns]
        return lines + _wrapped("first words", texts, half, ink)[: room - len(kinds)] + kinds


def _columns(frame: LabFrame, criteria: list[Criterion]) -> list[_Column]:
    columns = [_of_run(frame, frame.chosen, criteria)]
    normative = frame.network.normative
    if frame.kept is not None:
        columns.append(_of_run(frame, frame.kept, criteria))
    elif frame.ladder and normative is not None:
        norms = frame.ladder.rule.norms
        values = [figure(float(criterion.of(norms)), DIGITS) for criterion in criteria]
        columns.append(_Column("children", normative, values))
    return columns


def _of_run(frame: LabFrame, cell: Cell, criteria: list[Criterion]) -> _Column:
    grid = frame.grids[cell.grid]
    by_seed = [criterion.of(grid.sweep.by_seed)[:, cell.place] for criterion in criteria]
    values = list(map(_mean_and_range, by_seed))
    if grid.analysis and len(grid.sweep.orders) == 1:
        progress = float(criteria[0].progress(by_seed[0].mean(), grid.analysis))
        values[0] += f", {percent(progress)} of the way"
    return _Column(run_name(frame.settings(cell)), grid.sweep.orders[0, cell.place], values)


def _mean_and_range(by_seed: Floats) -> str:
    mean = figure(by_seed.mean(), DIGITS)
    if len(by_seed) == 1:
        return mean
    low, high = interval(by_seed)
    return f"{mean} ({figure(low, DIGITS)} to {figure(high, DIGITS)})"


def _words(network: Network, order: Ints) -> str:
    return ", ".join(network.words[word] for word in order[:FIRST_WORDS])


def _categories(network: Network, order: Ints) -> str:
    """With the length of each stretch."""
    stretches = []
    for category, alike in groupby(network.category[order[:FIRST_WORDS]].tolist()):
        name = shown_categories(network)[category].name
        size = len(list(alike))
        stretches.append(name if size == 1 else f"{name} ×{size}")
    return ", ".join(stretches)


def _line(label: str, texts: list[str], half: int, ink: Ink) -> Line:
    cells = [Segment(fit(text, half), ink.text) for text in texts]
    return [Segment(fit(label, LABEL_WIDTH), ink.muted), *cells]


def _wrapped(label: str, texts: list[str], half: int, ink: Ink) -> list[Line]:
    """A paragraph in each column."""
    wrapped = [[line[0].text for line in paragraph(text, half - GAP, ink.text)] for text in texts]
    lines = []
    for row in range(max(map(len, wrapped))):
        parts = [text[row] if row < len(text) else "" for text in wrapped]
        lines.append(_line(label if row == 0 else "", parts, half, ink))
    return lines
