"""What the Lab's panels draw."""

from dataclasses import dataclass

from lextui.simulation.ablation import AblationRow
from lextui.simulation.criterion import Criterion
from lextui.simulation.findings import Finding
from lextui.simulation.statistics import Analysis
from lextui.simulation.sweep import Sweep


@dataclass(frozen=True, eq=False)
class LabFrame:
    """The Lab's results, and what is chosen among them. A text stands for a result not there."""

    sweep: Sweep
    analysis: Analysis | None
    findings: list[Finding] | str
    ablation: list[AblationRow] | str
    criterion: Criterion
    cell: int
    """The chosen run, as a place in the sweep's settings."""
    kept: int | None
    """The run that is kept beside it."""
