"""lextui evaluate"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from typer import Option

from lextui.cli import options
from lextui.cli.cohorts import OwnVisits, load_cohort
from lextui.cli.console import note, progress, show, show_tables


def evaluate(
    path: OwnVisits = None,
    sources: options.Sources = None,
    model: options.ModelName = "multiplex",
    table: Annotated[
        Literal["both", "benchmark", "paper"],
        Option(help="The next-visit benchmark, or the second paper's Table 2."),
    ] = "both",
    language: options.Language = None,
    form: options.Form = None,
    coding: options.Coding = None,
    dates: options.Dates = None,
    device: options.Device = "auto",
    seed: options.Seed = 0,
    format: options.Format = "table",
) -> None:
    """Score a model on children that it has not seen, beside the baselines."""
    from lextui.children.receipt import Options
    from lextui.errors import LextuiError
    from lextui.lexicon.pack import load_pack
    from lextui.networks.network import pack_network
    from lextui.prediction import evaluation, paper_table
    from lextui.prediction.cases import cases, split
    from lextui.prediction.features import DEPTH
    from lextui.prediction.models import layer_models, load_model
    from lextui.simulation.from_child import next_word_scores
    from lextui.simulation.settings import Settings

    caseload, _ = load_cohort(path, sources, Options(language, form, coding, dates))
    scored = load_model(caseload.language, model, device)
    # A lab's children are all new to a model that learned from Wordbank alone.
    all_new = not sources and scored.card.data["source"].startswith("Wordbank")
    pairs = cases(caseload.merged() if all_new else split(caseload).test)
    if not len(pairs):
        raise LextuiError(
            "No child to be scored has two visits 0.5 to 12.5 months apart.", scored.card.caution
        )
    children = len(set(pairs.caseload.child[pairs.now].tolist()))
    note(
        f"{len(pairs):,} cases from {children:,} {'' if all_new else 'held-out '}children, on the {scored.device}."
    )
    tables: dict[str, tuple[Sequence[str], list[tuple[Any, ...]]]] = {}
    if table != "paper":
        network = pack_network(load_pack(caseload.language))
        simulated = next_word_scores(
            network, Settings(), pairs.caseload, progress(pairs.now.tolist(), "simulating")
        )
        rows = evaluation.benchmark(
            pairs, evaluation.predictions(scored, pairs), {"simulation": simulated}, seed
        )
        tables["next-visit benchmark"] = evaluation.COLUMNS, list(rows)
    if (
        table != "benchmark"
        and layer_models(load_pack(caseload.language))
        and (pairs.visits >= DEPTH).any()
    ):
        tables["table 2"] = paper_table.COLUMNS, list(paper_table.paper_table(pairs, device))
    if not tables:
        raise LextuiError("The paper's Table 2 needs English children with four visits.")
    if table == "both":
        show_tables(format, {**tables})
    else:
        show(format, *tables.popitem()[1])
