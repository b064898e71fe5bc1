"""What the Lab's panels draw."""

from dataclasses import dataclass
from typing import NamedTuple

from lextui.networks.network import Network
from lextui.services.simulating import Grid
from lextui.simulation.ablation import AblationRow
from lextui.simulation.criterion import Criterion
from lextui.simulation.findings import Finding
from lextui.simulation.ladder import Ladder
from lextui.simulation.settings import Settings


class Cell(NamedTuple):
    """One run."""

    grid: int
    """0 for the paper's rule, and 1 for the rule with input."""
    place: int
    """In the sweep's settings."""


@dataclass(frozen=True, eq=False)
class LabFrame:
    """The Lab's results, and what is chosen among them. A text stands for a result not there."""

    grids: list[Grid]
    ladder: Ladder | None
    """None for a network without ages."""
    findings: list[Finding] | str
    ablation: list[AblationRow] | str
    criterion: Criterion
    chosen: Cell
    kept: Cell | None

    @property
    def network(self) -> Network:
        """What the grids were run on."""
        return self.grids[0].sweep.network

    def settings(self, cell: Cell) -> Settings:
        """Those of one run."""
        return self.grids[cell.grid].sweep.settings[cell.place]
