"""The reproduction's tables, each with the paper's values beside ours."""

from collections.abc import Iterable
from typing import Any

from lextui.networks.network import Network, link_count
from lextui.reports.reproduction import published
from lextui.reports.reproduction.evidence import Studies, against_luck
from lextui.reports.reproduction.verdicts import Claim, short
from lextui.simulation.findings import all_findings, p_either_way, p_spearman
from lextui.simulation.luck import distinct_runs
from lextui.simulation.measures import interval
from lextui.simulation.settings import SHORTEST_PATH, SPREADING
from lextui.simulation.statistics import SIGNIFICANT
from lextui.simulation.sweep_tables import FINDING_COLUMNS, findings_table
from lextui.tables.output import Listing


def associations(network: Network) -> str:
    """Where the layer that stands for the paper's free associations comes from."""
    if network.language is None:
        return "your own network"
    if "swow" in network.layers:
        return "SWOW, your own copy"
    if "meaning" in network.layers:
        return "the model-derived meaning layer, in place of SWOW"
    return "none"


def tests(studies: Studies) -> Listing:
    """Those of `sweep --stats`, for each network."""
    rows = []
    for code, study in studies.items():
        rows += [(code, *row) for row in findings_table(all_findings(study.analysis)).rows]
    return Listing(("language", *FINDING_COLUMNS), rows)


def luck_by_network(claims: Iterable[Claim], studies: Studies) -> Listing:
    """Each claim's test of luck on each network alone."""
    records = []
    for claim in claims:
        for code in [claim.only] if claim.only else studies:
            luck = against_luck({code: studies[code]}, claim.effect)
            about = {"claim": claim.text, "language": code, "effect": claim.effect_name}
            numbers = {name: short(value) for name, value in luck._asdict().items()}
            records.append(about | numbers | {"more_than_luck": luck.answer})
    return _listing(records)


def table_1(studies: Studies) -> Listing:
    """The networks, and how many different runs their grids hold."""
    records = []
    for code, study in studies.items():
        network = study.network
        sweep = study.analysis.sweep
        record = {
            "language": code,
            "words": len(network),
            "published_words": published.WORDS.get(code),
            "links": link_count(network),
            "published_links": published.LINKS.get(code),
            "start": network.words[sweep.orders[0, 0, 0]],
            "published_start": published.FIRST_WORD.get(code),
            "associations": associations(network),
            "distinct_spreading_runs": round(distinct_runs(sweep, SPREADING), 1),
            "distinct_path_runs": round(distinct_runs(sweep, SHORTEST_PATH), 1),
        }
        records.append(record)
    return _listing(records)


def table_2(studies: Studies) -> Listing:
    """Each parameter's correlation with k/N: the seeds' mean, and their middle 95%."""
    records = []
    for code, study in studies.items():
        for parameter, reported in published.TABLE_2.items():
            rhos = study.real.rho_of_best(parameter)
            p = p_either_way(rhos, study.shuffled.rho_of_best(parameter))
            low, high = interval(rhos).round(2).tolist()
            within = study.real.rho_within_a_level(parameter).mean()
            published_rho, published_significant = reported.get(code, (None, None))
            record = {
                "language": code,
                "parameter": parameter,
                "rho": round(float(rhos.mean()), 2),
                "p": short(p),
                "significant": p < SIGNIFICANT,
                "published_rho": published_rho,
                "published_significant": published_significant,
                "rho_within_a_level": round(float(within), 2),
                "rho_low": low,
                "rho_high": high,
                "p_paper": short(p_spearman(float(rhos.mean()))),
            }
            records.append(record)
    return _listing(records)


def _listing(records: list[dict[str, Any]]) -> Listing:
    return Listing(list(records[0]), [list(record.values()) for record in records])
