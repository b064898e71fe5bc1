"""lextui evaluate"""

import json
from typing import Annotated, Literal

from typer import Option

from lextui.cli import options
from lextui.cli.cohorts import OwnVisits, load_cohort
from lextui.cli.console import note, progress, show


def evaluate(
    path: OwnVisits = None,
    sources: options.Sources = None,
    model: options.ModelName = "multiplex",
    table: Annotated[
        Literal["both", "benchmark", "paper"], Option(help="The next-visit benchmark, or the second paper's Table 2.")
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
    from lextui.prediction import evaluation, paper_table
    from lextui.prediction.cases import cases, split
    from lextui.prediction.models import layer_models, load_model

    caseload, _ = load_cohort(path, sources, Options(language, form, coding, dates))
    scored = load_model(caseload.language, model, device)
    # A lab's children are all new to a model that learned from Wordbank alone.
    all_new = not sources and scored.card.data["source"].startswith("Wordbank")
    pairs = cases(caseload.merged() if all_new else split(caseload).test)
    if not len(pairs):
        raise LextuiError("No child to be scored has two visits 0.5 to 12.5 months apart.", scored.card.caution)
    children = len(set(pairs.caseload.child[pairs.now].tolist()))
    note(f"{len(pairs):,} cases from {children:,} {'' if all_new else 'held-out '}children, on the {scored.device}.")
    tables = {}
    if table != "paper":
        rows = evaluation.benchmark(pairs, evaluation.predictions(scored, pairs), seed)
        tables["benchmark"] = evaluation.COLUMNS, list(progress(rows, "next-visit benchmark"))
    if table != "benchmark" and layer_models(load_pack(caseload.language)):
        tables["paper"] = paper_table.COLUMNS, list(progress(paper_table.paper_table(pairs, device), "Table 2"))
    if not any(rows for _, rows in tables.values()):
        raise LextuiError("The paper's Table 2 needs English children with four visits.")
    if format == "table" or len(tables) == 1:
        titles = {
            "benchmark": "Next-visit benchmark: is the word said?",
            "paper": "Table 2: does the word's level rise?",
        }
        for name, (columns, listed) in tables.items():
            if format == "table" and listed:
                print(f"\n{titles[name]}")
            if listed:
                show(format, columns, listed)
    elif format == "json":
        records = {
            name: [dict(zip(columns, row, strict=True)) for row in rows] for name, (columns, rows) in tables.items()
        }
        print(json.dumps(records, indent=1))
    else:
        every = list(dict.fromkeys(column for columns, _ in tables.values() for column in columns))
        merged = [
            (name, *map(dict(zip(columns, row, strict=True)).get, every))
            for name, (columns, rows) in tables.items()
            for row in rows
        ]
        show(format, ("table", *every), merged)
