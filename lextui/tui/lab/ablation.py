"""The ablation, as a table."""

from rich.segment import Segment

from lextui.simulation.ablation import AblationRow
from lextui.tui.lab.frame import LabFrame
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, figure, fit, paragraph
from lextui.tui.widgets.panel import Panel

LABEL_WIDTH = 18
COVERAGE_COLUMNS = {"links": 7, "mean": 7, "best": 7}
CATEGORY_COLUMNS = {"persistence": 13, "burstiness": 12}
FULL_WIDTH = LABEL_WIDTH + sum(COVERAGE_COLUMNS.values()) + sum(CATEGORY_COLUMNS.values())


class AblationPanel(Panel[LabFrame]):
    """The 110 spreading settings again, without each layer and with each alone.

    A layer carries the result if k/N rises without it and is low with it alone. Mean is over all
    settings and levels; best takes the best setting at each level. With no layers, only the
    categories guide the run.
    """

    TITLE = "Which layers carry the result"

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """A row for each choice of layers. A narrow panel shows coverage alone."""
        if isinstance(frame.ablation, str):
            return paragraph(frame.ablation, width, ink.muted)
        columns = COVERAGE_COLUMNS | CATEGORY_COLUMNS if width >= FULL_WIDTH else COVERAGE_COLUMNS
        head = "".join(title.rjust(cells) for title, cells in columns.items())
        lines = [[Segment(" " * LABEL_WIDTH + head, ink.muted)]]
        for row in frame.ablation:
            texts = _texts(row)
            values = "".join(texts[title].rjust(cells) for title, cells in columns.items())
            lines.append([Segment(fit(row.layers, LABEL_WIDTH) + values, ink.text)])
        return lines


def _texts(row: AblationRow) -> dict[str, str]:
    return {
        "links": str(row.links),
        "mean": figure(row.mean_explored, 3),
        "best": figure(row.best_explored, 3),
        "persistence": figure(row.persistence),
        "burstiness": figure(row.burstiness),
    }
