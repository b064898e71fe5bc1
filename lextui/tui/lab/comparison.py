"""Two orders side by side."""

from typing import NamedTuple

from rich.segment import Segment

from lextui.arrays import Floats, Ints
from lextui.networks.network import Network
from lextui.simulation.criterion import Criterion
from lextui.simulation.measures import CATEGORY_MEASURES, interval
from lextui.simulation.settings import SPREADING
from lextui.simulation.sweep import Sweep
from lextui.tui.lab.frame import LabFrame
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import ribbon
from lextui.tui.widgets.lines import Line, figure, fit, paragraph
from lextui.tui.widgets.panel import Panel

LABEL_WIDTH = 12
GAP = 2
FIRST_WORDS = 100
DIGITS = 3


class _Column(NamedTuple):
    name: str
    order: Ints
    values: list[str]


class ComparisonPanel(Panel[LabFrame]):
    """The chosen run, beside the one that you kept with c; until then, beside children's own order.

    With several seeds, a measure is their mean, and the range holds the middle 95% of them. The
    letters are the categories of the first words.
    """

    TITLE = "Side by side"

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """The names, the three measures, the categories, and as many first words as fit."""
        network = frame.sweep.network
        half = (width - LABEL_WIDTH) // 2
        coverage = frame.criterion if frame.criterion.measure == "k/N" else Criterion("mean k/N")
        criteria = [coverage, *(Criterion(name) for name in CATEGORY_MEASURES)]
        columns = _columns(frame, criteria)
        names = [Segment(fit(column.name, half), ink.bold) for column in columns]
        lines = [[Segment(" " * LABEL_WIDTH, ink.text), *names]]
        for row, criterion in enumerate(criteria):
            values = [column.values[row] for column in columns]
            lines.append(_line(criterion.measure, values, half, ink))
        if network.has_categories:
            lines.append(_categories(network, columns, half, ink))
        return lines + _first_words(network, columns, half, height - len(lines), ink)


def _columns(frame: LabFrame, criteria: list[Criterion]) -> list[_Column]:
    columns = [_of_run(frame.sweep, frame.cell, criteria)]
    normative = frame.sweep.network.normative
    if frame.kept is not None:
        columns.append(_of_run(frame.sweep, frame.kept, criteria))
    elif frame.analysis and normative is not None:
        norms = frame.analysis.norms
        values = [figure(float(norms.named(name)), DIGITS) for name in CATEGORY_MEASURES]
        # Children's coverage of their own order says nothing.
        columns.append(_Column("children", normative, ["–", *values]))
    return columns


def _of_run(sweep: Sweep, cell: int, criteria: list[Criterion]) -> _Column:
    settings = sweep.settings[cell]
    model = f"spreading r {settings.retention}" if settings.model == SPREADING else "shortest paths"
    values = [_mean_and_range(criterion.of(sweep.by_seed)[:, cell]) for criterion in criteria]
    return _Column(f"{model} μ {settings.mu}", sweep.orders[0, cell], values)


def _mean_and_range(by_seed: Floats) -> str:
    mean = figure(by_seed.mean(), DIGITS)
    if len(by_seed) == 1:
        return mean
    low, high = interval(by_seed)
    return f"{mean} ({figure(low, DIGITS)} to {figure(high, DIGITS)})"


def _line(label: str, texts: list[str], half: int, ink: Ink) -> Line:
    cells = [Segment(fit(text, half), ink.text) for text in texts]
    return [Segment(fit(label, LABEL_WIDTH), ink.muted), *cells]


def _categories(network: Network, columns: list[_Column], half: int, ink: Ink) -> Line:
    line = [Segment(fit("categories", LABEL_WIDTH), ink.muted)]
    for column in columns:
        words = column.order[: half - GAP]
        line += ribbon(network, words, ink)
        line.append(Segment(" " * (half - len(words)), ink.text))
    return line


def _first_words(
    network: Network, columns: list[_Column], half: int, height: int, ink: Ink
) -> list[Line]:
    wrapped = []
    for column in columns:
        words = ", ".join(network.words[word] for word in column.order[:FIRST_WORDS])
        wrapped.append([line[0].text for line in paragraph(words, half - GAP, ink.text)])
    lines = []
    for row in range(height):
        label = "first words" if row == 0 else ""
        texts = [text[row] if row < len(text) else "" for text in wrapped]
        lines.append(_line(label, texts, half, ink))
    return lines
