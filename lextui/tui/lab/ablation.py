"""The ablation, as a table under its conclusion."""

from rich.segment import Segment

from lextui.phrases import some
from lextui.simulation.ablation import ONLY, AblationRow, carrying_layers
from lextui.simulation.ladder import Ladder
from lextui.tui.lab.frame import LabFrame
from lextui.tui.lab.wording import percent
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, figure, fit, paragraph
from lextui.tui.widgets.panel import Panel

LABEL_WIDTH = 22
COVERAGE_COLUMNS = {"links": 7, "on average": 13, "at best": 13}
CATEGORY_COLUMNS = {"in a row": 10, "bunching": 10}
DELAY_DIGITS = 3


class AblationPanel(Panel[LabFrame]):
    """The 110 settings of the paper's rule again, without each layer of links and with each alone.

    Each figure is the delay, and the share of the way from chance to a perfect order. "At best"
    picks the best setting for each target, which flatters a network whose runs differ more. With no
    layers, only the categories guide a run. "In a row" is the persistence, and "bunching" the
    burstiness.

    A layer is named only if the rule is worse without it, and better with it alone than with no
    links, both on average and at best, each time by more than one random order in 20 gains by luck.
    Even then its number of links may be what helps: choose that layer alone on the Network screen,
    and see how its rewired networks do.
    """

    TITLE = "Does one layer carry the result?"

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """The conclusion, and a row for each choice of layers."""
        if isinstance(frame.ablation, str):
            return paragraph(frame.ablation, width, ink.muted)
        columns = COVERAGE_COLUMNS | CATEGORY_COLUMNS
        longest = max(len(row.layers) for row in frame.ablation)
        label_width = min(max(longest, LABEL_WIDTH), width - sum(columns.values()))
        lines = paragraph(_conclusion(frame.ablation, frame.ladder), width, ink.text)
        head = "".join(title.rjust(cells) for title, cells in columns.items())
        lines.append([Segment(fit("layers", label_width) + head, ink.muted)])
        for row in frame.ablation:
            texts = _texts(row, frame.ladder)
            values = "".join(texts[title].rjust(cells) for title, cells in columns.items())
            lines.append([Segment(fit(row.layers, label_width) + values, ink.text)])
        return lines


def _conclusion(rows: list[AblationRow], ladder: Ladder | None) -> str:
    if ladder is None:
        return "Without ages, no layer can be scored against children's order."
    if not any(row.layers.startswith(ONLY) for row in rows):
        return "There are no layers to set against each other."
    test = "both on average and at best, both taken away and alone"
    if names := carrying_layers(rows, ladder.margin):
        return f"Of the layers, {some(names)} made a difference beyond luck: {test}."
    return f"No layer made a difference beyond luck in every way: {test}."


def _texts(row: AblationRow, ladder: Ladder | None) -> dict[str, str]:
    def scored(explored: float) -> str:
        share = percent(ladder.progress(explored)) if ladder else ""
        return f"{figure(explored, DELAY_DIGITS)} {share:>4}"

    return {
        "links": str(row.links),
        "on average": scored(row.mean_explored),
        "at best": scored(row.best_explored),
        "in a row": figure(row.persistence),
        "bunching": figure(row.burstiness),
    }
