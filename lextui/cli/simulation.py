"""lextui simulate and sweep"""

from lextui.cli.console import Terminal
from lextui.cli.options import Format
from lextui.cli.tables import show, show_tables
from lextui.services.requests import SimulateRequest, SweepRequest


def simulate(request: SimulateRequest, format: Format = "table") -> None:
    """Simulate the order in which words are learned."""
    from lextui.services import simulating

    show(format, *simulating.simulate(request, Terminal()))


def sweep(request: SweepRequest, format: Format = "table") -> None:
    """Run the paper's grid: 110 spreading and 11 shortest-path settings."""
    from lextui.services import simulating

    tables = simulating.sweep(request, Terminal())
    if len(tables) > 1:
        show_tables(format, tables)
    else:
        (table,) = tables.values()
        show(format, *table)
