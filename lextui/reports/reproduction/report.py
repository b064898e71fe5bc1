"""The reproduction's tables as CSV, and report.md, which holds them all."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lextui.networks.network import Network, adjacency
from lextui.reports.reproduction import published
from lextui.reports.reproduction.claims import Analyses, Verdict
from lextui.simulation.findings import all_findings, correlate
from lextui.simulation.statistics import SHUFFLES, SIGNIFICANT
from lextui.simulation.sweep_tables import FINDING_COLUMNS, analysis_table, findings_table
from lextui.tables.output import Listing, save_table


def association_layers(analyses: Analyses) -> list[str]:
    """A sentence for each language that says where its associations came from."""
    networks = [analysis.sweep.network for analysis in analyses.values()]
    return [f"Association layer for {one.name}: {_associations(one)}." for one in networks]


def _associations(network: Network) -> str:
    if "swow" in network.layers:
        return "SWOW, your own copy"
    return "the model-derived meaning layer, in place of SWOW"


def write_report(
    analyses: Analyses, verdicts: list[Verdict], figures: Mapping[str, str], out: Path
) -> None:
    """Write the CSV files and report.md into a folder. `figures` has each picture's caption."""
    for code, analysis in analyses.items():
        save_table(out / f"grid_{code}.csv", *analysis_table(analysis))
    save_table(out / "tests.csv", *_tests(analyses))
    sections = [
        ("claims.csv", "Claims", Listing(Verdict._fields, verdicts)),
        ("table1.csv", "Table 1: the networks", _table_1(analyses)),
        ("table2.csv", "Table 2: Spearman's rho with k/N", _table_2(analyses)),
    ]
    lines = _introduction(analyses)
    for file, title, table in sections:
        save_table(out / file, *table)
        lines += ["", f"## {title}", "", *_markdown(table)]
    for file, caption in figures.items():
        lines += ["", f"## {caption}", "", f"![{caption}]({file})"]
    (out / "report.md").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _introduction(analyses: Analyses) -> list[str]:
    seed = next(iter(analyses.values())).sweep.settings[0].seed
    return [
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


def _tests(analyses: Analyses) -> Listing:
    rows = []
    for code, analysis in analyses.items():
        rows += [(code, *row) for row in findings_table(all_findings(analysis)).rows]
    return Listing(("language", *FINDING_COLUMNS), rows)


def _table_1(analyses: Analyses) -> Listing:
    records = []
    for code, analysis in analyses.items():
        network = analysis.sweep.network
        first_run = analysis.sweep.orders[0, 0]
        record = {
            "language": code,
            "words": len(network),
            "published_words": published.WORDS[code],
            "links": adjacency(network).nnz // 2,
            "published_links": published.LINKS[code],
            "start": network.words[first_run[0]],
            "published_start": published.FIRST_WORD[code],
            "associations": _associations(network),
        }
        records.append(record)
    return _listing(records)


def _table_2(analyses: Analyses) -> Listing:
    records = []
    for code, analysis in analyses.items():
        for parameter, reported in published.TABLE_2.items():
            found = correlate(analysis, parameter)
            published_rho, published_significant = reported[code]
            record = {
                "language": code,
                "parameter": parameter,
                "rho": round(found.rho, 2),
                "p": round(found.p, 4),
                "significant": found.p < SIGNIFICANT,
                "published_rho": published_rho,
                "published_significant": published_significant,
                "rho_within_a_level": round(found.within_a_level, 2),
            }
            records.append(record)
    return _listing(records)


def _listing(records: list[dict[str, Any]]) -> Listing:
    return Listing(list(records[0]), [list(record.values()) for record in records])


def _markdown(table: Listing) -> list[str]:
    titles = [name.replace("_", " ") for name in table.columns]
    rule = ["---"] * len(titles)
    lines = []
    for row in (titles, rule, *table.rows):
        cells = [str(cell).replace("*", r"\*") for cell in row]
        lines.append(f"| {' | '.join(cells)} |")
    return lines
