"""The paper's six figures, from our runs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure

from lextui.lexicon.categories import describe
from lextui.reports.reproduction.claims import Analyses
from lextui.simulation.metrics import LEVELS, categories_by_age, transitions
from lextui.simulation.settings import SHORTEST_PATH, SPREADING
from lextui.simulation.statistics import SIGNIFICANT, Analysis
from lextui.simulation.sweep import MUS

MEASURES = ("persistence", "burstiness")


def _lines(axes: Any, analysis: Analysis, values: Any, models: tuple[str, ...]) -> None:
    """One line over μ for each retention, and one for shortest paths."""
    for model in models:
        for runs in analysis.sweep.of(model).reshape(-1, len(MUS)):
            retention = analysis.sweep.settings[runs[0]].retention
            if model == SPREADING:
                axes.plot(
                    MUS,
                    values[runs],
                    color=colormaps["viridis"](retention),
                    linewidth=1,
                    label=f"r = {retention}",
                )
            else:
                axes.plot(
                    MUS, values[runs], "s-", color="#d55e00", markersize=3, label="shortest paths"
                )
    axes.set_xlabel("μ")


def _coverage(model: str, axes: Any, analysis: Analysis, level: int) -> None:
    values, runs = analysis.sweep.mean.explored[:, level], analysis.sweep.of(model)
    _lines(axes, analysis, values, (model,))
    best = analysis.sweep.settings[runs[values[runs].argmin()]]
    axes.axhline(
        analysis.null.explored[:, level].mean(), color="black", linestyle="--", label="mean shuffle"
    )
    axes.axvline(best.mu, color="grey", linestyle=":", label="best setting")
    setting = f"r = {best.retention}, " * (model == SPREADING) + f"μ = {best.mu}"
    axes.set(
        ylabel=f"k/N to reach {LEVELS[level]}",
        title=f"{axes.get_title()}\nbest {values[runs].min():.3f}: {setting}",
    )


def _ages(axes: Any, analysis: Analysis, _row: int) -> None:
    network = analysis.sweep.network
    order = categories_by_age(network.category, network.aoa)
    for place, category in enumerate(order):
        ages = network.aoa[network.category == category]
        axes.plot(ages, np.full(len(ages), place), "|", color="#0072b2", alpha=0.5, label="a word")
        axes.plot(ages.mean(), place, "o", color="black", markersize=3, label="mean")
    axes.set_yticks(
        range(len(order)),
        [describe(network.categories[category]).short for category in order],
        fontsize=7,
    )
    axes.set_xlabel("age of acquisition, months")


def _transitions(axes: Any, analysis: Analysis, row: int) -> None:
    network, sweep = analysis.sweep.network, analysis.sweep
    orders = {
        "children": np.array(network.normative),
        "shortest paths, μ = 0": sweep.orders[0, sweep.of(SHORTEST_PATH)[0]],
    }
    orders |= {f"spreading, r = {r / 10}, μ = 0": sweep.orders[0, r * len(MUS)] for r in (1, 9)}
    title, order = list(orders.items())[row]
    by_age = categories_by_age(network.category, network.aoa)
    axes.imshow(
        transitions(network.category[order], len(by_age))[np.ix_(by_age, by_age)],
        cmap="Greys",
        vmin=0,
        vmax=0.6,
    )
    axes.set(xticks=[], yticks=[], title=f"{network.name}\n{title}", xlabel="to", ylabel="from")


def _distances(axes: Any, analysis: Analysis, row: int) -> None:
    null, distances = analysis.distances(MEASURES[row])
    low, high = np.quantile(null, [SIGNIFICANT, 1 - SIGNIFICANT])
    axes.axhspan(0, low, color="#0072b2", alpha=0.25, label="closer than chance")
    axes.axhspan(
        high, max(high, distances.max()), color="#d55e00", alpha=0.1, label="farther than chance"
    )
    _lines(axes, analysis, distances, (SPREADING, SHORTEST_PATH))
    axes.set_yscale("symlog", linthresh=high)
    axes.set(ylabel=f"distance in {MEASURES[row]}", ylim=(0, None))


def _values(axes: Any, analysis: Analysis, row: int) -> None:
    _lines(axes, analysis, getattr(analysis.sweep.mean, MEASURES[row]), (SPREADING, SHORTEST_PATH))
    axes.axhline(
        getattr(analysis.norms, MEASURES[row]), color="black", linestyle="--", label="children"
    )
    axes.set_ylabel(MEASURES[row])


FIGURES: list[tuple[str, int, Callable[[Any, Analysis, int], None]]] = [
    ("Coverage under spreading activation; lower is better", 2, partial(_coverage, SPREADING)),
    ("Coverage under shortest paths; lower is better", 2, partial(_coverage, SHORTEST_PATH)),
    ("Age of acquisition by CDI category", 1, _ages),
    (
        "Transitions between categories, in the order of Figure 3; black is a probability of 0.6",
        4,
        _transitions,
    ),
    ("Distance from children's persistence and burstiness", 2, _distances),
    ("Persistence and burstiness", 2, _values),
]


def draw_figures(analyses: Analyses, out: Path) -> list[tuple[str, str]]:
    """One column a language. Returns each file's name and caption."""
    drawn = []
    for number, (caption, rows, draw) in enumerate(FIGURES, 1):
        figure = Figure(figsize=(13, 1.2 + 2.9 * max(rows, 1.2)), layout="constrained")
        grid = figure.subplots(rows, len(analyses), squeeze=False)
        for row, line in enumerate(grid):
            for axes, analysis in zip(line, analyses.values(), strict=True):
                axes.set_title(analysis.sweep.network.name)
                draw(axes, analysis, row)
        handles, labels = grid[0, 0].get_legend_handles_labels()
        if legend := dict(zip(labels, handles, strict=True)):
            figure.legend(
                list(legend.values()),
                list(legend),
                loc="outside lower center",
                ncols=7,
                frameon=False,
            )
        figure.suptitle(f"Figure {number}. {caption}")
        figure.savefig(out / f"figure{number}.png", dpi=110)
        drawn.append((f"figure{number}.png", f"Figure {number}. {caption}"))
    return drawn
