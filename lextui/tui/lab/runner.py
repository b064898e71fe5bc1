"""The Lab's slow work, and its results as they come."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from lextui.errors import LextuiError
from lextui.networks.network import Network
from lextui.services import simulating
from lextui.services.requests import GridChoice
from lextui.services.simulating import Grid
from lextui.simulation.ablation import AblationRow
from lextui.simulation.findings import Finding
from lextui.simulation.ladder import REWIRINGS, Ladder
from lextui.simulation.sweep import Report
from lextui.tui.jobs import Jobs, Overtaken

Result = TypeVar("Result")
# The jobs that can be cancelled, by what the status line calls them. It shows the first at work.
GRIDS = "running the settings"
LAYERS = "trying each layer"
REWIRING = "rewiring"
STOPPABLE = (GRIDS, LAYERS, REWIRING)
TESTS = "tests"
# Progress is drawn in steps of this share.
PROGRESS_STEP = 0.05
RUNNING = "Running the paper's rule with each of its settings… Esc cancels."
CANCELLED = "Cancelled. Press space to run the grid."
NO_ABLATION = "Press b to run the grid without each layer, and with each alone."


class Runner:
    """Each result is a text until it is there."""

    def __init__(self, jobs: Jobs, changed: Callable[[], None]) -> None:
        """Any thread may call `changed`."""
        self._jobs = jobs
        self._changed = changed
        self._wanted: tuple[Network, list[GridChoice]] | None = None
        self._turn = object()
        self._done: dict[str, float] = {}
        self.grids: list[Grid] | str = ""
        self.ladder: Ladder | None = None
        self.findings: list[Finding] | str = ""
        self.ablation: list[AblationRow] | str = NO_ABLATION

    def want(self, network: Network, choice: GridChoice) -> None:
        """Run the grids, then the rewirings, unless they are those of the last call."""
        wanted = (network, simulating.ladder_choices(network, choice))
        if wanted == self._wanted:
            return
        self.cancel()
        self._jobs.cancel(TESTS)
        self._wanted = wanted
        self.grids = RUNNING
        self.ladder = None
        self.ablation = NO_ABLATION
        self._start(
            GRIDS, partial(_run_grids, *wanted), self._swept, partial(setattr, self, "grids")
        )

    def _swept(self, grids: list[Grid]) -> None:
        self.grids = grids
        self.findings = "The tests need ages. Give them in a words file, with --words."
        if ladder := simulating.begin_ladder(grids):
            self.findings = "Testing…"
            self._jobs.start(TESTS, grids[0].findings, partial(setattr, self, "findings"))
            self._climb(ladder)

    def _climb(self, ladder: Ladder) -> None:
        """Show the ladder as it is, and try the next rewiring."""
        self.ladder = ladder
        if ladder.is_complete:
            return

        def rewire(report: Report) -> Ladder:
            part = simulating.part_of(report, len(ladder.rewirings), REWIRINGS)
            return ladder.with_a_rewiring(part)

        self._start(REWIRING, rewire, self._climb)
        self._done[REWIRING] = len(ladder.rewirings) / REWIRINGS

    def try_layers(self) -> None:
        """Run the paper's grid without each layer, and with each alone."""
        if isinstance(self.grids, str) or self._wanted is None:
            raise LextuiError("The grid has not run yet.", "Wait for it, or press space.")
        if self.ablation == NO_ABLATION:
            self.ablation = "Running the grid for each layer… Esc cancels."
            network, choices = self._wanted
            show = partial(setattr, self, "ablation")
            self._start(LAYERS, partial(simulating.run_ablation, network, choices[0]), show, show)

    def cancel(self) -> None:
        """Stop all the work. What is finished stays."""
        if self._jobs.busy(GRIDS):
            self.grids = CANCELLED
        if self._jobs.busy(LAYERS):
            self.ablation = NO_ABLATION
        self._turn = object()
        for name in STOPPABLE:
            self._jobs.cancel(name)

    def resume(self) -> None:
        """Go on with the rewirings, or let the next `want` run grids that are not there."""
        if isinstance(self.grids, str):
            self._wanted = None
        elif self.ladder and not self._jobs.busy(REWIRING):
            self._climb(self.ladder)

    def progress(self) -> tuple[str, float] | None:
        """What is at work, and how much of it is done."""
        return next(((name, self._done[name]) for name in STOPPABLE if self._jobs.busy(name)), None)

    def _start(
        self,
        name: str,
        work: Callable[[Report], Result],
        done: Callable[[Result], None],
        failed: Callable[[str], None] | None = None,
    ) -> None:
        self._done[name] = 0
        turn = self._turn

        def report(share: float) -> None:
            if turn is not self._turn:
                raise Overtaken
            if share - self._done[name] >= PROGRESS_STEP:
                self._done[name] = share
                self._changed()

        tell = (lambda error: failed(str(error))) if failed else None
        self._jobs.start(name, partial(work, report), done, tell)


def _run_grids(network: Network, choices: list[GridChoice], report: Report) -> list[Grid]:
    return [
        simulating.run_measured_grid(network, one, simulating.part_of(report, number, len(choices)))
        for number, one in enumerate(choices)
    ]
