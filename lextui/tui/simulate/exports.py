"""A run's table, and the command line that repeats it."""

from lextui.simulation.growth import Run
from lextui.simulation.table import COLUMNS, run_rows
from lextui.tables.output import Listing
from lextui.tui.page import Export
from lextui.tui.state import State, command


def export_of(run: Run | None, state: State) -> Export | None:
    """The run as far as it has come; None while there is none."""
    if run is None or state.network is None:
        return None
    arguments = [*state.network.arguments(), *run.settings.arguments()]
    if state.from_child:
        file, reading = state.child_arguments(run.network.language)
        arguments += ["--profile", file, *reading]
    if len(run.order) < len(run.network):
        arguments += ["--steps", str(len(run.order) - run.given + 1)]
    return Export(command("simulate", *arguments), Listing(COLUMNS, run_rows(run)))
