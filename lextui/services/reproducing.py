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
    codes = listener.over(published.LANGUAGES, "languages")
    analyses = {code: Analysis(sweep(open_network(NetworkChoice(code))[0], base)) for code in codes}
    verdicts = claims.verdicts(analyses)
    figures = []
    if find_spec("matplotlib"):
        from lextui.reports.reproduction.figures import draw_figures

        figures = draw_figures(analyses, out)
    else:
        listener.note(
            "The figures were not drawn: they need the extra `plots`. "
            "In lextui's folder, run: pip install '.[plots]'"
        )
    report.write_report(analyses, verdicts, figures, out)
    listener.note(*report.association_layers(analyses), f"Written to {out}; begin with report.md.")
    return Listing(claims.Verdict._fields, verdicts)
