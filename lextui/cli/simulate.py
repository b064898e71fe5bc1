"""lextui simulate"""

from typing import Annotated

from typer import Option

from lextui.cli import networks, options
from lextui.cli.console import progress, show
from lextui.simulation.settings import MODELS, Flow, Settings


def simulate(
    language: options.Language = None,
    model: Annotated[str, Option(help=", ".join(MODELS) + ".")] = Settings.model,
    retention: Annotated[
        float, Option(help="The share of activation that a word keeps at each tick.")
    ] = Settings.retention,
    mu: Annotated[
        float, Option(help="The weight on exploring categories, from 0 to 1.")
    ] = Settings.mu,
    steps: Annotated[
        int | None, Option(help="How many rows, the start word's included; by default all.")
    ] = None,
    start: networks.Start = None,
    seed: options.Seed = Settings.seed,
    format: options.Format = "table",
    network: options.NetworkFile = None,
    words: options.WordsFile = None,
    layers: options.Layers = None,
    profile: networks.Profile = None,
    child: options.Child = None,
    weighted: networks.Weighted = False,
    directed: networks.Directed = False,
    decay: networks.Decay = 0,
    suppress: networks.Suppress = 0,
    layers_apart: networks.LayersApart = False,
) -> None:
    """Simulate the order in which words are learned."""
    from lextui.simulation.growth import grow
    from lextui.simulation.table import COLUMNS, run_rows

    settings = Settings(
        model, retention, mu, start, seed, Flow(weighted, directed, decay, suppress, layers_apart)
    )
    opened, known = networks.open_with_child(language, network, words, layers, profile, child)
    run = grow(
        opened,
        settings,
        steps,
        known,
        lambda lengths: progress(lengths, "learning") if len(lengths) > 100 else lengths,
    )
    show(format, COLUMNS, run_rows(run))
