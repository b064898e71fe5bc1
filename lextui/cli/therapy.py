"""lextui assess and plan"""

from lextui.cli.console import Terminal
from lextui.cli.options import Format, Source
from lextui.cli.tables import show
from lextui.services.requests import AssessRequest, PlanRequest


def assess(path: Source, request: AssessRequest, format: Format = "table") -> None:
    """Give each visit's vocabulary size, its percentile, and the range some months ahead."""
    from lextui.services import assessing

    show(format, *assessing.assess_file(path, request, Terminal()), digits=1)


def plan(path: Source, request: PlanRequest, format: Format = "table") -> None:
    """Choose words to teach, each beside a matched control; later, see how they did."""
    from lextui.services import caseload_plans

    show(format, *caseload_plans.plan(path, request, Terminal()), digits=2)
