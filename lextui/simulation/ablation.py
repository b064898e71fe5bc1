"""Which layers carry the result: the spreading grid on parts of a network."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from lextui.networks.network import Network, link_count
from lextui.simulation.settings import SPREADING, Settings
from lextui.simulation.sweep import Report, sweep

ALL_LAYERS = "all"
NO_LAYERS = "none"
WITHOUT = "without "
ONLY = "only "
DIGITS = 4


class AblationRow(NamedTuple):
    """The spreading grid on some of the layers. The measures are means over its settings."""

    layers: str
    links: int
    mean_explored: float
    best_explored: float
    """The mean over the levels of the best setting at each."""
    persistence: float
    burstiness: float


def ablation(
    network: Network, base: Settings, known: Sequence[int], report: Report
) -> Iterator[AblationRow]:
    """A row with all layers, one without each, one with each alone, and one with none."""
    variants = _variants(list(network.layers))
    for done, (title, layers) in enumerate(variants.items()):
        part = network.with_layers(layers)
        report(done / len(variants))
        # Weights are required of the whole network, and not of each part of it.
        weighted = base.flow.weighted and (title == ALL_LAYERS or part.has_weights)
        settings = replace(base, flow=replace(base.flow, weighted=weighted))
        found = sweep(part, settings, known=known, models=[SPREADING]).mean
        yield AblationRow(
            layers=title,
            links=link_count(part),
            mean_explored=round(float(found.explored.mean()), DIGITS),
            best_explored=round(float(found.explored.min(axis=0).mean()), DIGITS),
            persistence=round(float(found.persistence.mean()), DIGITS),
            burstiness=round(float(found.burstiness.mean()), DIGITS),
        )


def carrying_layers(rows: Sequence[AblationRow], margin: float) -> list[str]:
    """The layers that four comparisons all credit, each by more than `margin` in k/N.

    Both on average and at best, the network is better with the layer than without it, and the layer
    alone is better than no links.
    """
    by_title = {row.layers: row for row in rows}

    def is_better(title: str, other: str) -> bool:
        mean = by_title[other].mean_explored - by_title[title].mean_explored
        best = by_title[other].best_explored - by_title[title].best_explored
        return min(mean, best) > margin

    names = [title.removeprefix(ONLY) for title in by_title if title.startswith(ONLY)]
    return [
        name
        for name in names
        if is_better(ALL_LAYERS, WITHOUT + name) and is_better(ONLY + name, NO_LAYERS)
    ]


def _variants(names: list[str]) -> dict[str, list[str]]:
    variants = {ALL_LAYERS: names}
    if len(names) > 1:
        for name in names:
            variants[WITHOUT + name] = [other for other in names if other != name]
        for name in names:
            variants[ONLY + name] = [name]
    variants[NO_LAYERS] = []
    return variants
