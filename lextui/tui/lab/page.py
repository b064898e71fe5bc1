"""The Lab."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from rich.segment import Segment

from lextui.errors import LextuiError
from lextui.networks.network import Network
from lextui.phrases import count
from lextui.services.requests import GridChoice
from lextui.services.simulating import Grid, run_ablation, run_measured_grid, side_tables
from lextui.simulation.ablation import AblationRow
from lextui.simulation.criterion import MEASURE_NAMES, Criterion
from lextui.simulation.findings import Finding
from lextui.simulation.metrics import LEVELS
from lextui.simulation.settings import Flow
from lextui.simulation.sweep import MUS, Report
from lextui.tables.output import save_table
from lextui.tui.actions import bindings
from lextui.tui.dialogs.choices import Choose
from lextui.tui.jobs import Overtaken
from lextui.tui.lab.ablation import AblationPanel
from lextui.tui.lab.comparison import ComparisonPanel
from lextui.tui.lab.findings import FindingsPanel
from lextui.tui.lab.frame import LabFrame
from lextui.tui.lab.grid import GridPanel
from lextui.tui.page import Export, Page
from lextui.tui.prompter import Shell
from lextui.tui.state import command
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, fit, meter
from lextui.tui.widgets.panel import Panel

Result = TypeVar("Result")
# The grid is square: a row for each retention, and one for shortest paths.
SIDE = len(MUS)
REPEATS = (1, 5, 10, 20, 50)
# Progress is drawn in steps of this share, on a meter of this many cells.
PROGRESS_STEP = 0.05
METER_WIDTH = 20
ABOUT_WIDTH = 40
NO_ABLATION = "Press b to run the grid without each layer, and with each alone."
CANCELLED = "Cancelled. Press space to run the grid."


def _tenths(share: float) -> int:
    return round(share * 10)


class LabPage(Page):
    """The paper's grid of settings. Each of its results is a text until it is there."""

    NAME = "lab"
    VIEWS = (("grid", "comparison"), ("tests",), ("ablation",))
    WHEEL = "down"
    BINDINGS = bindings(NAME)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        settings = self.state.settings
        self.cell = _tenths(settings.retention) * SIDE + _tenths(settings.mu)
        self.kept: int | None = None
        self.criterion = Criterion()
        self.repeats = 1
        self.result: Grid | str = ""
        self.findings: list[Finding] | str = ""
        self.ablation: list[AblationRow] | str = NO_ABLATION
        self._wanted: tuple[Network, GridChoice] | None = None
        self._done = 0.0
        self._turn = object()

    def make_panels(self) -> list[Panel[Any]]:
        """The grid first."""
        return [
            GridPanel("grid", self._choose),
            FindingsPanel("tests"),
            ComparisonPanel("comparison"),
            AblationPanel("ablation"),
        ]

    def _start(
        self,
        work: Callable[[Report], Result],
        done: Callable[[Result], None],
        failed: Callable[[str], None],
    ) -> None:
        self._done = 0
        turn = object()
        self._turn = turn

        def report(share: float) -> None:
            if turn is not self._turn:
                raise Overtaken
            if share - self._done >= PROGRESS_STEP:
                self._done = share
                self.changed()

        self.jobs.start("lab", partial(work, report), done, lambda error: failed(str(error)))

    def sync(self) -> None:
        """Run the grid again if the network, the seed, the start word or the flow has changed."""
        if self.state.network is None:
            return
        network = self.state.network.chosen
        settings = self.state.settings
        choice = GridChoice(settings.seed, self.repeats, settings.start, settings.flow)
        if (network, choice) == self._wanted:
            return
        self._wanted = (network, choice)
        self.result = "Running the paper's 121 settings… Esc cancels."
        self.ablation = NO_ABLATION
        run = partial(run_measured_grid, network, choice)
        self._start(run, self._swept, partial(setattr, self, "result"))

    def _swept(self, grid: Grid) -> None:
        self.result = grid
        self.findings = "The tests need ages. Give them in a words file, with --words."
        if grid.analysis:
            self.findings = "Testing…"
            self.jobs.start("tests", grid.findings, partial(setattr, self, "findings"))
        elif not self.criterion.category_measure:
            self.criterion = replace(self.criterion, measure="persistence")

    def frame(self) -> LabFrame | str:
        """The results, or why there are none."""
        if isinstance(self.result, str):
            return self.result
        return LabFrame(
            sweep=self.result.sweep,
            analysis=self.result.analysis,
            findings=self.findings,
            ablation=self.ablation,
            criterion=self.criterion,
            cell=self.cell,
            kept=self.kept,
        )

    def status(self, ink: Ink, width: int) -> Line:
        """What the grid was run with, and how far it has come."""
        settings = self.state.settings
        last_seed = settings.seed + self.repeats - 1
        seeds = f"seeds {settings.seed} to {last_seed}" if self.repeats > 1 else f"seed {last_seed}"
        about = ["121 settings", seeds]
        if settings.start:
            about.append(f"from {settings.start}")
        if settings.flow != Flow():
            about.append("with your options")
        progress: Line = []
        if self.jobs.busy("lab"):
            progress = meter(self._done, METER_WIDTH, ink.accent, ink.faint)
            progress.append(Segment(f" {self._done:4.0%}  esc cancels", ink.muted))
        summary = fit(", ".join(about), ABOUT_WIDTH).rstrip()
        return apart([Segment(summary, ink.text)], progress, width, ink.text)

    def export(self) -> Export | None:
        """The grid, and the tests and the ablation once they are there."""
        grid = self.result
        if isinstance(grid, str) or self.state.network is None:
            return None
        arguments = self.state.network.arguments()
        arguments += grid.sweep.settings[0].arguments("model", "retention", "mu")
        if self.repeats > 1:
            arguments += ["--repeats", str(self.repeats)]
        if grid.analysis:
            arguments.append("--stats")
        findings = [] if isinstance(self.findings, str) else self.findings
        ablation = [] if isinstance(self.ablation, str) else self.ablation
        export = Export(command("sweep", *arguments), grid.listing())
        for name, (columns, rows) in side_tables(findings, ablation).items():
            write = partial(save_table, columns=columns, rows=rows)
            export.others[f"The {name}, as CSV", f"{name}.csv"] = write
        return export

    def _choose(self, cell: int) -> None:
        self.cell = cell
        self.changed()

    def action_across(self, change: int) -> None:
        """Another μ, in the same row."""
        row, column = divmod(self.cell, SIDE)
        self.cell = row * SIDE + (column + change) % SIDE

    def action_down(self, change: int) -> None:
        """Another row."""
        self.cell = (self.cell + change * SIDE) % SIDE**2

    async def action_open_run(self) -> None:
        """Go to Simulate with the chosen cell's settings."""
        if isinstance(self.result, Grid):
            self.store.use_settings(self.result.sweep.settings[self.cell])
            self.store.start_from_child(False)
            await self.run_action("app.show('simulate')")

    def action_measure(self) -> None:
        """Show the next measure in the grid."""
        place = (MEASURE_NAMES.index(self.criterion.measure) + 1) % len(MEASURE_NAMES)
        self.criterion = replace(self.criterion, measure=MEASURE_NAMES[place])
        self.show_panel("grid")

    def action_level(self, change: int) -> None:
        """Show coverage at one level; once it is shown, at another."""
        level = self.criterion.level
        if self.criterion.measure == "k/N":
            level = (level + change) % len(LEVELS)
        self.criterion = Criterion("k/N", level)

    def action_compare(self) -> None:
        """Keep the chosen run beside the others, or let it go."""
        self.kept = None if self.kept == self.cell else self.cell
        self.show_panel("comparison")

    def action_ablation(self) -> None:
        """Run the grid without each layer, and with each alone."""
        if isinstance(self.result, str) or self._wanted is None:
            raise LextuiError("The grid has not run yet.", "Wait for it, or press space.")
        if self.ablation == NO_ABLATION:
            self.ablation = "Running the grid for each layer… Esc cancels."
            work = partial(run_ablation, *self._wanted)
            show = partial(setattr, self, "ablation")
            self._start(work, show, show)
        self.show_panel("ablation")

    def action_repeats(self) -> None:
        """Choose the number of seeds."""
        choices = {seeds: count(seeds, "seed") for seeds in REPEATS}
        dialog = Choose("Repeat the grid", choices, current=self.repeats)
        self.prompter.show(dialog, partial(setattr, self, "repeats"))

    def action_cancel(self) -> None:
        """Stop the grid or the ablation."""
        if self.jobs.busy("lab"):
            self._turn = object()
            self.jobs.cancel("lab")
            self.ablation = NO_ABLATION
            if isinstance(self.result, str):
                self.result = CANCELLED

    def action_restart(self) -> None:
        """Run a grid that was cancelled, or that failed."""
        if isinstance(self.result, str):
            self._wanted = None
