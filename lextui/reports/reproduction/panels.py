"""What one panel of each figure shows. Each takes the axes, a network's study and its number."""

from typing import Any

import numpy as np
from matplotlib import colormaps

from lextui.arrays import Floats, Ints
from lextui.lexicon.categories import describe
from lextui.networks.network import Network
from lextui.reports.reproduction.evidence import Study
from lextui.simulation.effects import Grids
from lextui.simulation.measures import CATEGORY_MEASURES, interval
from lextui.simulation.metrics import LEVELS, categories_by_age, transitions
from lextui.simulation.settings import SHORTEST_PATH, SPREADING
from lextui.simulation.statistics import SIGNIFICANT
from lextui.simulation.sweep import MUS, PAPER_MODELS, RETENTIONS, Sweep

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE = "#0072b2"
ORANGE = "#d55e00"
GREY = "#777777"
BLACKEST_PROBABILITY = 0.6
RETENTIONS_OF_TRANSITIONS = (0.1, 0.9)
# With more categories than this, their names would not fit on a page.
MOST_NAMED = 60
LONGEST_NAME = 28


def _lines(axes: Any, sweep: Sweep, values: Floats, models: tuple[str, ...]) -> None:
    """One line over μ for each retention, and one for shortest paths."""
    for model in models:
        for runs in sweep.of(model).reshape(-1, len(MUS)):
            if model == SPREADING:
                retention = sweep.settings[runs[0]].retention
                color = colormaps["viridis"](retention)
                axes.plot(MUS, values[runs], color=color, label=f"retention {retention}")
            else:
                axes.plot(MUS, values[runs], "s-", color=ORANGE, label="shortest paths")
    axes.set_xlabel("exploration μ")


def coverage(model: str, axes: Any, study: Study, level: int) -> None:
    """k/N at a level, for each of a model's settings."""
    sweep = study.analysis.sweep
    values = sweep.mean.explored[:, level]
    runs = sweep.of(model)
    best = runs[values[runs].argmin()]
    chance = study.analysis.null.explored[:, level].mean()
    _lines(axes, sweep, values, (model,))
    axes.axhline(chance, color="black", linestyle="--", label="mean shuffle")
    ring = {"color": "black", "markerfacecolor": "none", "markersize": 7, "clip_on": False}
    axes.plot(sweep.settings[best].mu, values[best], "o", label="best setting", **ring)
    axes.set_ylabel(f"k/N to reach level {LEVELS[level]:.2f}")


def category_names(network: Network) -> list[str]:
    """From the earliest learned to the latest."""
    by_age = categories_by_age(network.category, network.aoa)
    names = [describe(network.categories[category]).name or "(none)" for category in by_age]
    return [name if len(name) <= LONGEST_NAME else f"{name[:LONGEST_NAME]}…" for name in names]


def _name_categories(axes: Any, network: Network) -> None:
    names = category_names(network)
    if len(names) <= MOST_NAMED:
        axes.set_yticks(range(len(names)), names)
        axes.tick_params(axis="y", length=0)
    else:
        axes.set(yticks=[], ylabel=f"{len(names):,} categories, earliest first")


def ages(axes: Any, study: Study, _number: int) -> None:
    """Each word's age, by category."""
    network = study.network
    by_age = categories_by_age(network.category, network.aoa)
    for place, category in enumerate(by_age):
        known = network.aoa[(network.category == category) & ~np.isnan(network.aoa)]
        if len(known):
            places = np.full(len(known), place)
            axes.plot(known, places, "|", color=BLUE, alpha=0.6, markersize=4, label="a word")
            axes.plot(known.mean(), place, "o", color="black", label="the category's mean")
    _name_categories(axes, network)
    label = "mean age, months" if network.language else "age of acquisition"
    axes.set(xlabel=label, ylim=(len(by_age) - 0.5, -0.5))


def _orders_without_exploration(sweep: Sweep) -> list[tuple[str, Ints]]:
    """Children's order and three runs at μ = 0, each after its title."""
    orders = [
        ("children", np.array(sweep.network.normative)),
        ("shortest paths", sweep.orders[0, sweep.of(SHORTEST_PATH)[0]]),
    ]
    for retention in RETENTIONS_OF_TRANSITIONS:
        run = RETENTIONS.index(retention) * len(MUS)
        orders.append((f"spreading, retention {retention}", sweep.orders[0, run]))
    return orders


def transition_matrix(axes: Any, study: Study, number: int) -> None:
    """How often each category follows each, in one order of words."""
    network = study.network
    title, order = _orders_without_exploration(study.analysis.sweep)[number]
    by_age = categories_by_age(network.category, network.aoa)
    shares = transitions(network.category[order], len(by_age))
    axes.pcolormesh(
        range(len(by_age)),
        range(len(by_age)),
        shares[np.ix_(by_age, by_age)],
        cmap="Greys",
        vmin=0,
        vmax=BLACKEST_PROBABILITY,
        rasterized=len(by_age) > MOST_NAMED,
    )
    axes.invert_yaxis()
    axes.spines[:].set_visible(True)
    axes.set(xticks=[], yticks=[], xlabel="next word's category")
    axes.set_title(title if number else f"{network.name}: {title}")
    if number == 0:
        _name_categories(axes, network)


def distances(axes: Any, study: Study, number: int) -> None:
    """How far each setting's persistence or burstiness is from children's."""
    name = CATEGORY_MEASURES[number]
    null, of_settings = study.analysis.distances(name)
    axes.set_ylabel(f"distance in {name}")
    low, high = np.quantile(null, [SIGNIFICANT, 1 - SIGNIFICANT])
    top = max(high, of_settings.max())
    axes.axhspan(0, low, color=BLUE, alpha=0.25, linewidth=0, label="closer than chance")
    axes.axhspan(high, top, color=GREY, alpha=0.15, linewidth=0, label="farther than chance")
    _lines(axes, study.analysis.sweep, of_settings, PAPER_MODELS)
    axes.set_ylim(bottom=0)


def values(axes: Any, study: Study, number: int) -> None:
    """Each setting's persistence or burstiness."""
    name = CATEGORY_MEASURES[number]
    sweep = study.analysis.sweep
    _lines(axes, sweep, sweep.mean.named(name), PAPER_MODELS)
    children = study.analysis.norms.named(name)
    axes.axhline(children, color="black", linestyle="--", label="children")
    axes.set_ylabel(name)


def luck(axes: Any, study: Study, number: int) -> None:
    """Spreading's best k/N, or its lead over shortest paths, beside both kinds of luck."""

    def effect(grids: Grids) -> Floats:
        by_level = -grids.advantage(matched=False) if number else grids.best(SPREADING)
        mean: Floats = by_level.mean(axis=-1)
        return mean

    kinds = (
        ("shuffles", effect(study.shuffled), GREY, "^"),
        ("rewired", effect(study.rewired), ORANGE, "s"),
        ("real", effect(study.real), BLUE, "o"),
    )
    for place, (_, grids, color, marker) in enumerate(kinds):
        axes.vlines(place, *interval(grids.ravel()), color=color, linewidth=1.2)
        axes.plot(place, grids.mean(), marker, color=color, markersize=4)
    axes.plot([], [], "ko", markersize=4, label="mean")
    axes.plot([], [], "k|", markersize=9, label="middle 95% of single grids")
    axes.set_xticks(range(len(kinds)), [name for name, *_ in kinds])
    axes.set_xlim(-0.5, len(kinds) - 0.5)
    axes.set_ylabel("lead over shortest paths, k/N" if number else "best k/N (lower is better)")
