"""The paper's six figures, from our runs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure

from lextui.arrays import Floats, Ints
from lextui.lexicon.categories import describe
from lextui.reports.reproduction.claims import Analyses
from lextui.simulation.measures import CATEGORY_MEASURES
from lextui.simulation.metrics import LEVELS, categories_by_age, transitions
from lextui.simulation.settings import SHORTEST_PATH, SPREADING
from lextui.simulation.statistics import SIGNIFICANT, Analysis
from lextui.simulation.sweep import MUS, PAPER_MODELS, RETENTIONS, Sweep

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE = "#0072b2"
ORANGE = "#d55e00"
BLACKEST_PROBABILITY = 0.6
RETENTIONS_OF_TRANSITIONS = (0.1, 0.9)
# In inches. The margin holds the title and the legend.
WIDTH = 13
MARGIN = 1.2
ROW_HEIGHT = 2.9
# A figure of one row is drawn taller, to fit the names of the categories.
LEAST_ROWS = 1.2
DPI = 110
LEGEND_COLUMNS = 7


def _lines(axes: Any, sweep: Sweep, values: Floats, models: tuple[str, ...]) -> None:
    """One line over μ for each retention, and one for shortest paths."""
    for model in models:
        for runs in sweep.of(model).reshape(-1, len(MUS)):
            if model == SPREADING:
                retention = sweep.settings[runs[0]].retention
                color = colormaps["viridis"](retention)
                axes.plot(MUS, values[runs], color=color, linewidth=1, label=f"r = {retention}")
            else:
                label = "shortest paths"
                axes.plot(MUS, values[runs], "s-", color=ORANGE, markersize=3, label=label)
    axes.set_xlabel("μ")


def _coverage(model: str, axes: Any, analysis: Analysis, level: int) -> None:
    sweep = analysis.sweep
    values = sweep.mean.explored[:, level]
    runs = sweep.of(model)
    best = sweep.settings[runs[values[runs].argmin()]]
    chance = analysis.null.explored[:, level].mean()
    _lines(axes, sweep, values, (model,))
    axes.axhline(chance, color="black", linestyle="--", label="mean shuffle")
    axes.axvline(best.mu, color="grey", linestyle=":", label="best setting")
    setting = f"μ = {best.mu}"
    if model == SPREADING:
        setting = f"r = {best.retention}, {setting}"
    axes.set_ylabel(f"k/N to reach {LEVELS[level]}")
    axes.set_title(f"{sweep.network.name}\nbest {values[runs].min():.3f}: {setting}")


def _ages(axes: Any, analysis: Analysis, _row: int) -> None:
    network = analysis.sweep.network
    by_age = categories_by_age(network.category, network.aoa)
    for place, category in enumerate(by_age):
        ages = network.aoa[network.category == category]
        axes.plot(ages, np.full(len(ages), place), "|", color=BLUE, alpha=0.5, label="a word")
        axes.plot(ages.mean(), place, "o", color="black", markersize=3, label="mean")
    names = [describe(network.categories[category]).short for category in by_age]
    axes.set_yticks(range(len(by_age)), names, fontsize=7)
    axes.set_xlabel("age of acquisition, months")


def _orders_without_exploration(sweep: Sweep) -> list[tuple[str, Ints]]:
    """Children's order and three runs at μ = 0, each after its title."""
    orders = [
        ("children", np.array(sweep.network.normative)),
        ("shortest paths, μ = 0", sweep.orders[0, sweep.of(SHORTEST_PATH)[0]]),
    ]
    for retention in RETENTIONS_OF_TRANSITIONS:
        run = RETENTIONS.index(retention) * len(MUS)
        orders.append((f"spreading, r = {retention}, μ = 0", sweep.orders[0, run]))
    return orders


def _transitions(axes: Any, analysis: Analysis, row: int) -> None:
    network = analysis.sweep.network
    title, order = _orders_without_exploration(analysis.sweep)[row]
    by_age = categories_by_age(network.category, network.aoa)
    shares = transitions(network.category[order], len(by_age))
    axes.imshow(shares[np.ix_(by_age, by_age)], cmap="Greys", vmin=0, vmax=BLACKEST_PROBABILITY)
    axes.set(xticks=[], yticks=[], title=f"{network.name}\n{title}", xlabel="to", ylabel="from")


def _distances(axes: Any, analysis: Analysis, row: int) -> None:
    name = CATEGORY_MEASURES[row]
    null, distances = analysis.distances(name)
    low, high = np.quantile(null, [SIGNIFICANT, 1 - SIGNIFICANT])
    top = max(high, distances.max())
    axes.axhspan(0, low, color=BLUE, alpha=0.25, label="closer than chance")
    axes.axhspan(high, top, color=ORANGE, alpha=0.1, label="farther than chance")
    _lines(axes, analysis.sweep, distances, PAPER_MODELS)
    axes.set_yscale("symlog", linthresh=high)
    axes.set(ylabel=f"distance in {name}", ylim=(0, None))


def _values(axes: Any, analysis: Analysis, row: int) -> None:
    name = CATEGORY_MEASURES[row]
    _lines(axes, analysis.sweep, analysis.sweep.mean.named(name), PAPER_MODELS)
    axes.axhline(analysis.norms.named(name), color="black", linestyle="--", label="children")
    axes.set_ylabel(name)


class Plot(NamedTuple):
    """What a figure shows. `draw` takes the axes, a language's analysis and the row."""

    caption: str
    rows: int
    draw: Callable[[Any, Analysis, int], None]


TRANSITIONS_CAPTION = (
    "Transitions between categories, in the order of Figure 3; "
    f"black is a probability of {BLACKEST_PROBABILITY}"
)
PLOTS = (
    Plot("Coverage under spreading activation; lower is better", 2, partial(_coverage, SPREADING)),
    Plot("Coverage under shortest paths; lower is better", 2, partial(_coverage, SHORTEST_PATH)),
    Plot("Age of acquisition by CDI category", 1, _ages),
    Plot(TRANSITIONS_CAPTION, 4, _transitions),
    Plot("Distance from children's persistence and burstiness", 2, _distances),
    Plot("Persistence and burstiness", 2, _values),
)


def draw_figures(analyses: Analyses, out: Path) -> dict[str, str]:
    """Write the figures into a folder, one column a language, and give each file's caption."""
    captions = {}
    for number, plot in enumerate(PLOTS, 1):
        file = f"figure{number}.png"
        captions[file] = f"Figure {number}. {plot.caption}"
        figure = _figure(plot, analyses)
        figure.suptitle(captions[file])
        figure.savefig(out / file, dpi=DPI)
    return captions


def _figure(plot: Plot, analyses: Analyses) -> Figure:
    height = MARGIN + ROW_HEIGHT * max(plot.rows, LEAST_ROWS)
    figure = Figure(figsize=(WIDTH, height), layout="constrained")
    grid = figure.subplots(plot.rows, len(analyses), squeeze=False)
    for row, line in enumerate(grid):
        for axes, analysis in zip(line, analyses.values(), strict=True):
            axes.set_title(analysis.sweep.network.name)
            plot.draw(axes, analysis, row)
    handles, labels = grid[0, 0].get_legend_handles_labels()
    # Many lines share a label, which the legend needs once.
    if legend := dict(zip(labels, handles, strict=True)):
        style: dict[str, Any] = {"ncols": LEGEND_COLUMNS, "frameon": False}
        figure.legend(list(legend.values()), list(legend), loc="outside lower center", **style)
    return figure
