"""lextui reproduce"""

from pathlib import Path
from typing import Annotated

from typer import Option

from lextui.cli import options
from lextui.cli.console import note, progress, show
from lextui.simulation.settings import Settings


def reproduce(
    out: Annotated[
        Path, Option(metavar="DIR", help="The folder for the tables, figures and report.")
    ],
    seed: options.Seed = Settings.seed,
    format: options.Format = "table",
) -> None:
    """Reproduce the spreading-activation paper: its tables and figures, and a verdict on each claim."""
    from importlib.util import find_spec

    from lextui.networks.files import open_network
    from lextui.reproduction import claims, published, report
    from lextui.simulation.statistics import Analysis
    from lextui.simulation.sweep import sweep

    base = Settings(seed=seed)
    out.mkdir(parents=True, exist_ok=True)
    analyses = {
        code: Analysis(sweep(open_network(code)[0], base))
        for code in progress(published.LANGUAGES, "languages")
    }
    verdicts, figures = claims.verdicts(analyses), []
    if find_spec("matplotlib"):
        from lextui.reproduction.figures import draw_figures

        figures = draw_figures(analyses, out)
    else:
        note(
            "The figures were not drawn: they need the extra `plots`. In lextui's folder, run: pip install '.[plots]'"
        )
    report.write_report(analyses, verdicts, figures, out)
    show(format, claims.Verdict._fields, verdicts)
    note(*report.association_layers(analyses), f"Written to {out}; begin with report.md.")
