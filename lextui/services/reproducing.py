"""Reproduce the spreading-activation paper."""

from importlib.util import find_spec
from pathlib import Path

from lextui.reports.reproduction import claims, published, report
from lextui.services.listener import Listener
from lextui.services.networks import open_network
from lextui.services.requests import NetworkChoice
from lextui.simulation.settings import Settings
from lextui.simulation.statistics import Analysis
from lextui.simulation.sweep import sweep
from lextui.tables.output import Listing, make_folder


def reproduce(out: Path, seed: int, listener: Listener) -> Listing:
    """Write the tables, the figures and the report into a folder, and give the verdicts."""
    base = Settings(seed=seed)
    out = make_folder(out)
    analyses = {}
    for code in listener.over(published.LANGUAGES, "languages"):
        network, _ = open_network(NetworkChoice(code))
        analyses[code] = Analysis(sweep(network, base))
    verdicts = claims.verdicts(analyses)
    figures = _draw(analyses, out, listener)
    report.write_report(analyses, verdicts, figures, out)
    listener.note(*report.association_layers(analyses), f"Written to {out}; begin with report.md.")
    return Listing(claims.Verdict._fields, verdicts)


def _draw(analyses: claims.Analyses, out: Path, listener: Listener) -> dict[str, str]:
    """The caption of each figure's file; none without matplotlib."""
    if not find_spec("matplotlib"):
        listener.note(
            "The figures were not drawn: they need the extra `plots`. "
            "In lextui's folder, run: pip install '.[plots]'"
        )
        return {}
    from lextui.reports.reproduction.figures import draw_figures

    return draw_figures(analyses, out)
