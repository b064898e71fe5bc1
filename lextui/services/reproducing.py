"""Reproduce the spreading-activation paper, and set the second paper's scores beside ours."""

from importlib.util import find_spec
from pathlib import Path

from lextui.lexicon.folders import MODELS
from lextui.lexicon.languages import DEFAULT as ENGLISH
from lextui.networks.network import Network
from lextui.prediction.paper_table import stored_paper_table
from lextui.reports.reproduction import SEEDS, published, report
from lextui.reports.reproduction.claims import claims
from lextui.reports.reproduction.evidence import OWN, Studies, has_category_measures, study
from lextui.reports.reproduction.readings import readings
from lextui.reports.reproduction.verdicts import Verdict, verdict_on
from lextui.services.listener import Listener
from lextui.services.networks import open_network
from lextui.services.requests import NetworkChoice
from lextui.simulation.settings import Settings
from lextui.simulation.statistics import check_ages
from lextui.tables.output import Listing, make_folder


def reproduce(
    out: Path,
    seed: int,
    listener: Listener,
    repeats: int = SEEDS,
    source: NetworkChoice | None = None,
) -> Listing:
    """Write the tables, the figures and the report into a folder, and give the verdicts.

    A `source` that names a language or a network takes the place of the paper's four.
    """
    base = Settings(seed=seed)
    networks = _networks(source or NetworkChoice(), listener)
    out = make_folder(out)
    studies = {}
    for code, network in networks.items():
        with listener.progress(f"{network.name} and its rewirings") as progress:
            studies[code] = study(network, base, repeats, progress)
    each = listener.over(studies.items(), "other readings")
    other_readings = [row for code, one in each for row in readings(code, one)]
    claimed = list(claims(studies))
    verdicts = [verdict_on(claim, studies) for claim in listener.over(claimed, "claims")]
    second_paper = stored_paper_table(MODELS / ENGLISH) if ENGLISH in studies else None
    found = report.Reproduction(studies, claimed, verdicts, other_readings, second_paper)
    with listener.progress("figures and tables") as progress:
        figures = _draw(studies, out, listener)
        progress(1 / 2)
        report.write_report(found, figures, out)
    if repeats < SEEDS:
        listener.note(f"With fewer than {SEEDS} seeds, a verdict may hinge on --seed.")
    listener.note(*report.association_layers(studies), found.summary)
    listener.note(f"Written to {out}; begin with report.md.")
    return Listing(Verdict._fields, verdicts)


def _networks(source: NetworkChoice, listener: Listener) -> dict[str, Network]:
    if not source.language and source.network is None and not source.words:
        choices = {code: NetworkChoice(code, layers=source.layers) for code in published.LANGUAGES}
        return {code: open_network(choice)[0] for code, choice in choices.items()}
    network, receipt = open_network(source)
    listener.note(*receipt)
    check_ages(network)
    if not has_category_measures(network):
        listener.note(
            f"{network.name} has no categories, or too few words in them, so the claims and "
            "figures about categories are left out. Give the column category in a --words file, "
            "with two categories or more."
        )
    return {network.language or OWN: network}


def _draw(studies: Studies, out: Path, listener: Listener) -> dict[str, str]:
    """The caption of each figure, by its files' stem; none without matplotlib."""
    if not find_spec("matplotlib"):
        listener.note(
            "The figures were not drawn: they need the extra `plots`. "
            "In lextui's folder, run: pip install '.[plots]'"
        )
        return {}
    from lextui.reports.reproduction.figures import draw_figures

    return draw_figures(studies, out, listener.note)
