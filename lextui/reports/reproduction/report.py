"""The reproduction's tables as CSV, and report.md, which holds them all."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lextui.networks.network import adjacency
from lextui.reports.reproduction import published
from lextui.reports.reproduction.claims import Analyses, Verdict
from lextui.simulation.statistics import SHUFFLES, SIGNIFICANT, Finding
from lextui.tables.output import save_table


def _association(layers: Any) -> str:
    return (
        "SWOW, your own copy"
        if "swow" in layers
        else "the model-derived meaning layer, in place of SWOW"
    )


def association_layers(analyses: Analyses) -> list[str]:
    networks = [analysis.sweep.network for analysis in analyses.values()]
    return [
        f"Association layer for {network.name}: {_association(network.layers)}."
        for network in networks
    ]


def write_report(
    analyses: Analyses, verdicts: list[Verdict], figures: list[tuple[str, str]], out: Path
) -> None:
    table_1, table_2 = [], []
    for code, analysis in analyses.items():
        network = analysis.sweep.network
        ours = (
            len(network),
            adjacency(network).nnz // 2,
            network.words[analysis.sweep.orders[0, 0, 0]],
        )
        theirs = published.WORDS[code], published.LINKS[code], published.FIRST_WORD[code]
        table_1.append(
            (
                code,
                *(value for pair in zip(ours, theirs, strict=True) for value in pair),
                _association(network.layers),
            )
        )
        for parameter, reported in published.TABLE_2.items():
            best, within = analysis.spearman(parameter)
            p = best.p or 0.0
            table_2.append(
                (
                    code,
                    parameter,
                    round(best.value, 2),
                    round(p, 4),
                    p < SIGNIFICANT,
                    *reported[code],
                    round(within.value, 2),
                )
            )
        save_table(out / f"grid_{code}.csv", *analysis.table())
    tests = [
        (code, *finding) for code, analysis in analyses.items() for finding in analysis.findings()
    ]
    save_table(out / "tests.csv", ("language", *Finding._fields), tests)

    seed = next(iter(analyses.values())).sweep.settings[0].seed
    lines = [
        "# The spreading-activation paper, reproduced",
        "",
        f"Made by `lextui reproduce --seed {seed}`, with {SHUFFLES:,} shuffles a language. "
        "No setting was tuned toward the paper.",
        "",
        *(f"- {line}" for line in association_layers(analyses)),
        "",
        "`*` marks p < 0.05. The 17 levels of a run are not independent, "
        "so the Wilcoxon p values, like the paper's, are too small.",
    ]
    for file, title, columns, rows in (
        ("claims", "Claims", Verdict._fields, verdicts),
        (
            "table1",
            "Table 1: the networks",
            (
                "language",
                "words",
                "published_words",
                "links",
                "published_links",
                "start",
                "published_start",
                "associations",
            ),
            table_1,
        ),
        (
            "table2",
            "Table 2: Spearman's rho with k/N",
            (
                "language",
                "parameter",
                "rho",
                "p",
                "significant",
                "published_rho",
                "published_significant",
                "rho_within_a_level",
            ),
            table_2,
        ),
    ):
        save_table(out / f"{file}.csv", columns, rows)
        lines += ["", f"## {title}", "", *_markdown(columns, rows)]
    for file, caption in figures:
        lines += ["", f"## {caption}", "", f"![{caption}]({file})"]
    (out / "report.md").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _markdown(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> list[str]:
    every = [[name.replace("_", " ") for name in columns], ["---"] * len(columns), *rows]
    return [
        "| " + " | ".join(str(cell).replace("*", r"\*") for cell in row) + " |" for row in every
    ]
