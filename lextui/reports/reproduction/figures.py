"""The paper's six figures from our runs, and one of luck, at the size at which they are printed."""

import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from matplotlib import rc_context
from matplotlib.figure import Figure

from lextui.reports.reproduction import panels
from lextui.reports.reproduction.evidence import Studies, Study, has_category_measures
from lextui.reports.reproduction.fonts import families_for
from lextui.simulation.settings import SHORTEST_PATH, SPREADING

# In inches: one column of a journal's page, and two.
COLUMN_WIDTH = 3.4
PAGE_WIDTH = 7.0
PANEL_HEIGHT = 1.6
KEY_HEIGHT = 0.6
CATEGORY_HEIGHT = 0.092
# Beside the names of the categories, a panel has a title and an axis.
FRAME_HEIGHT = 0.4
KEY_ENTRY_WIDTH = 1.1
DPI = 200
# Without dates, the same run gives the same files.
METADATA: dict[str, dict[str, None]] = {
    "pdf": {"CreationDate": None},
    "svg": {"Date": None},
    "png": {},
}
TRUETYPE = 42
TYPE_3 = 3
STYLE: dict[Any, Any] = {
    "font.size": 7,
    "axes.titlesize": 7.5,
    "xtick.labelsize": 6.5,
    "ytick.labelsize": 6.5,
    "legend.fontsize": 6.5,
    # Room for a title that is wider than its panel.
    "figure.constrained_layout.w_pad": 0.07,
    "axes.linewidth": 0.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "lines.linewidth": 0.8,
    "lines.markersize": 2.5,
    "svg.hashsalt": "lextui",
    # A user's name for a category may hold a $.
    "text.parse_math": False,
}


class Plot(NamedTuple):
    """What a figure shows."""

    caption: str
    panels: int
    """For each network."""
    draw: Callable[[Any, Study, int], None]
    needs_categories: bool = False
    names_categories: bool = False
    row_each: bool = False
    """Whether a network has a row of panels, where it usually has a column."""


PLOTS = (
    Plot(
        "The share of a run (k/N) that spreading activation needs to recover 5% and 10% of "
        "children's words. Lower is better. Lines are means over the seeds",
        2,
        partial(panels.coverage, SPREADING),
    ),
    Plot("The same for shortest paths", 2, partial(panels.coverage, SHORTEST_PATH)),
    Plot(
        "The words' ages by category. A pack's age is the mean age of the children who say a "
        "word: it orders the words, and is not the age at which they are learned",
        1,
        panels.ages,
        needs_categories=True,
        names_categories=True,
    ),
    Plot(
        "How often a word of each category (rows) is followed by one of each (columns, in the "
        "same order). The runs have μ = 0 and the first seed",
        4,
        panels.transition_matrix,
        needs_categories=True,
        names_categories=True,
        row_each=True,
    ),
    Plot(
        "The distance from children's persistence and burstiness, of the means over the seeds",
        2,
        panels.distances,
        needs_categories=True,
    ),
    Plot(
        "Persistence and burstiness, as means over the seeds",
        2,
        panels.values,
        needs_categories=True,
    ),
    Plot(
        "Spreading's best setting at each level, and its lead over the best of shortest paths: "
        "on shuffled words, on rewired networks and on the real one. Not in the paper",
        2,
        panels.luck,
    ),
)


def draw_figures(studies: Studies, out: Path, note: Callable[[str], None]) -> dict[str, str]:
    """Write each figure that the networks allow as PDF, SVG and PNG; give captions by file stem."""
    networks = [one.network for one in studies.values()]
    names = [name for one in networks for name in (one.name, *panels.category_names(one))]
    families, missing = families_for("".join(names))
    if missing:
        note(f"No installed font has {' '.join(sorted(missing))}, so the figures show boxes.")
    has_categories = all(map(has_category_measures, networks))
    captions = {}
    # Journals prefer TrueType, but fonts of other scripts often cannot be embedded as that.
    fonts: dict[Any, Any] = {
        "font.family": families,
        "pdf.fonttype": TRUETYPE if len(families) == 1 else TYPE_3,
    }
    with rc_context(STYLE | fonts), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for number, plot in enumerate(PLOTS, 1):
            if has_categories or not plot.needs_categories:
                captions[f"figure{number}"] = f"Figure {number}. {plot.caption}."
                _save(_figure(plot, studies), out / f"figure{number}")
    return captions


def _save(figure: Figure, stem: Path) -> None:
    # Laying out is the slow part, and once serves every format.
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    for ending, metadata in METADATA.items():
        figure.savefig(stem.with_suffix(f".{ending}"), dpi=DPI, metadata=metadata)


def _figure(plot: Plot, studies: Studies) -> Figure:
    shape = (len(studies), plot.panels) if plot.row_each else (plot.panels, len(studies))
    rows, columns = shape
    width = COLUMN_WIDTH if columns == 1 else PAGE_WIDTH
    height = KEY_HEIGHT + rows * _panel_height(plot, studies)
    figure = Figure(figsize=(width, height), layout="constrained")
    grid = figure.subplots(rows, columns, squeeze=False)
    by_network = grid if plot.row_each else grid.T
    for line, study in zip(by_network, studies.values(), strict=True):
        line[0].set_title(study.network.name)
        for number, axes in enumerate(line):
            plot.draw(axes, study, number)
    if plot.row_each:
        label = "probability of the next word's category"
        style: dict[str, Any] = {"location": "bottom", "aspect": 40, "shrink": 0.5, "pad": 0.03}
        figure.colorbar(grid[0, 0].collections[0], ax=grid, label=label, extend="max", **style)
    else:
        for axes in grid[:, 1:].flat:
            axes.set_ylabel("")
        _add_key(figure, grid[0, 0], int(width / KEY_ENTRY_WIDTH))
    return figure


def _panel_height(plot: Plot, studies: Studies) -> float:
    if not plot.names_categories:
        return PANEL_HEIGHT
    most = max(len(one.network.categories) for one in studies.values())
    return max(PANEL_HEIGHT, FRAME_HEIGHT + CATEGORY_HEIGHT * min(most, panels.MOST_NAMED))


def _add_key(figure: Figure, axes: Any, columns: int) -> None:
    handles, labels = axes.get_legend_handles_labels()
    # Many lines share a label, which the key needs once.
    key = dict(zip(labels, handles, strict=True))
    style: dict[str, Any] = {"frameon": False, "columnspacing": 1, "handlelength": 1.5}
    figure.legend(list(key.values()), list(key), loc="outside lower center", ncols=columns, **style)
