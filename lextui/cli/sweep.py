"""lextui sweep"""

from typing import Annotated

from typer import Option

from lextui.cli import networks, options
from lextui.cli.console import progress_bar, show, show_tables
from lextui.simulation.settings import Flow, Settings


def sweep(
    language: options.Language = None,
    seed: options.Seed = Settings.seed,
    repeats: Annotated[int, Option(help="Average over this many seeds, and give intervals.")] = 1,
    stats: Annotated[
        bool, Option("--stats", help="Add the 2,000 shuffles and the paper's tests.")
    ] = False,
    ablation: Annotated[
        bool, Option("--ablation", help="In place of the grid: which layers carry the result.")
    ] = False,
    start: networks.Start = None,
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
    """Run the paper's grid: 110 spreading and 11 shortest-path settings."""
    from lextui.errors import LextuiError
    from lextui.simulation import sweep as grids
    from lextui.simulation.statistics import Analysis, Finding

    if ablation and (stats or repeats != 1):
        raise LextuiError(
            "--ablation takes neither --stats nor --repeats.", "Run them one at a time."
        )
    if stats and profile:
        raise LextuiError(
            "The shuffles of --stats start from no words, so they are no null model for --profile."
        )
    base = Settings(
        start=start, seed=seed, flow=Flow(weighted, directed, decay, suppress, layers_apart)
    )
    opened, known = networks.open_with_child(language, network, words, layers, profile, child)
    if ablation:
        with progress_bar("layers") as report:
            rows = list(grids.ablation(opened, base, known, report))
        return show(format, grids.ABLATION_COLUMNS, rows)
    with progress_bar("settings", shown=repeats > 1) as report:
        result = grids.sweep(opened, base, repeats, known, report)
    if not stats:
        return show(format, *result.table())
    analysis = Analysis(result)
    return show_tables(
        format, {"grid": analysis.table(), "tests": (Finding._fields, analysis.findings())}
    )
