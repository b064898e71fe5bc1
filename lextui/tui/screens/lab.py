"""Lab: which settings work, and whether that beats chance."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from rich.segment import Segment
from textual.message import Message

from lextui.children.receipt import count
from lextui.errors import LextuiError
from lextui.networks.network import Network
from lextui.simulation import sweep as grids
from lextui.simulation.metrics import LEVELS
from lextui.simulation.settings import Flow, Settings
from lextui.simulation.statistics import Analysis, Finding
from lextui.tables.output import save_table
from lextui.tui.actions import bindings
from lextui.tui.dialogs.choices import Choose
from lextui.tui.frames.grid import MEASURES, Grid
from lextui.tui.jobs import Cancelled
from lextui.tui.screens.base import Page, Table
from lextui.tui.session import command
from lextui.tui.theme import Ink
from lextui.tui.widgets import lab_panels
from lextui.tui.widgets.lines import Line, apart, meter
from lextui.tui.widgets.panel import Panel

T = TypeVar("T")
SIDE = len(grids.MUS)
NO_ABLATION = "Press b to run the grid without each layer, and with each alone."
CANCELLED = "Cancelled. Press space to run the grid."


class Progressed(Message):
    pass


class LabPage(Page):
    NAME = "lab"
    VIEWS = (("grid", "comparison"), ("tests",), ("ablation",))
    WHEEL = "down"
    BINDINGS = bindings(NAME)

    def __init__(self) -> None:
        super().__init__()
        self.measure, self.level, self.cell, self.repeats = MEASURES[0], 0, 0, 1
        self.kept: int | None = None
        self.result: tuple[grids.Sweep, Analysis | None] | str = ""
        self.findings: list[Finding] | str = ""
        self.ablation: list[tuple[Any, ...]] | str = NO_ABLATION
        self._wanted: tuple[Network, Settings, int] | None = None
        self._done, self._turn = 0.0, object()

    def make_panels(self) -> list[Panel[Any]]:
        return [
            lab_panels.Settings("grid", self._choose),
            lab_panels.Tests("tests"),
            lab_panels.Comparison("comparison"),
            lab_panels.Ablation("ablation"),
        ]

    def _start(
        self, work: Callable[[Callable[[float], None]], T], done: Callable[[T], None], failed: str
    ) -> None:
        """`failed` is the attribute that takes an error's text."""
        self._done = 0
        turn = self._turn = object()

        def report(share: float) -> None:
            if turn is not self._turn:
                raise Cancelled
            if share - self._done >= 0.05:
                self._done = share
                self.post_message(Progressed())

        self.explorer.jobs.start(
            "lab", partial(work, report), done, lambda error: setattr(self, failed, str(error))
        )

    def on_progressed(self) -> None:
        self.explorer.redraw()

    def sync(self) -> None:
        network, settings = self.session.network, self.session.settings
        base = Settings(start=settings.start, seed=settings.seed, flow=settings.flow)
        if network is None or (wanted := (network, base, self.repeats)) == self._wanted:
            return
        if self._wanted is None:
            self.cell = round(settings.retention * 10) * SIDE + round(settings.mu * 10)
        self._wanted, self.result, self.ablation = (
            wanted,
            "Running the paper's 121 settings… Esc cancels.",
            NO_ABLATION,
        )

        def run(report: Callable[[float], None]) -> tuple[grids.Sweep, Analysis | None]:
            sweep = grids.sweep(network, base, wanted[2], report=report)
            analysis = None if network.normative is None else Analysis(sweep)
            _ = sweep.mean, analysis and analysis.null  # Measured here, not on the screen's thread.
            return sweep, analysis

        self._start(run, self._swept, "result")

    def _swept(self, result: tuple[grids.Sweep, Analysis | None]) -> None:
        self.result, self.findings = (
            result,
            "The tests need ages. Give them in a words file, with --words.",
        )
        if analysis := result[1]:
            self.findings = "Testing…"
            self.explorer.jobs.start("tests", analysis.findings, partial(setattr, self, "findings"))
        elif self.measure in MEASURES[:2]:
            self.measure = MEASURES[2]

    def frame(self) -> Grid | str:
        if isinstance(self.result, str):
            return self.result
        return Grid(
            *self.result,
            self.findings,
            self.ablation,
            self.measure,
            self.level,
            self.cell,
            self.kept,
        )

    def status(self, ink: Ink, width: int) -> Line:
        settings = self.session.settings
        seeds = (
            f"seed {settings.seed}"
            if self.repeats == 1
            else f"seeds {settings.seed} to {settings.seed + self.repeats - 1}"
        )
        about = (
            f"121 settings, {seeds}"
            + f", from {settings.start}" * bool(settings.start)
            + ", with your options" * (settings.flow != Flow())
        )
        progress = [
            *meter(self._done, 20, ink.accent, ink.faint),
            Segment(f" {self._done:4.0%}  esc cancels", ink.muted),
        ]
        return apart(
            [Segment(about[:40], ink.text)],
            progress if self.explorer.jobs.busy("lab") else [],
            width,
            ink.text,
        )

    def export(self) -> tuple[str, Table] | None:
        if isinstance(self.result, str):
            return None
        sweep, analysis = self.result
        arguments = [
            *self.session.network_arguments(),
            *sweep.settings[0].arguments("model", "retention", "mu"),
        ]
        arguments += ["--repeats", str(self.repeats)] * (self.repeats > 1) + ["--stats"] * bool(
            analysis
        )
        return command("sweep", *arguments), (analysis or sweep).table()

    def other_exports(self) -> dict[tuple[str, str], Callable[[Path], None]]:
        tables = {
            "tests": (Finding._fields, self.findings),
            "ablation": (grids.ABLATION_COLUMNS, self.ablation),
        }
        return {
            (f"The {name}, as CSV", f"{name}.csv"): partial(save_table, columns=columns, rows=rows)
            for name, (columns, rows) in tables.items()
            if not isinstance(rows, str)
        }

    def _choose(self, cell: int) -> None:
        self.cell = cell
        self.explorer.changed()

    def action_across(self, change: int) -> None:
        self.cell = self.cell // SIDE * SIDE + (self.cell + change) % SIDE

    def action_down(self, change: int) -> None:
        self.cell = (self.cell + change * SIDE) % SIDE**2

    def action_open_run(self) -> None:
        if not isinstance(self.result, str):
            self.session.settings, self.session.from_child = (
                self.result[0].settings[self.cell],
                False,
            )
            self.explorer.action_show("simulate")

    def action_measure(self) -> None:
        self.measure = MEASURES[(MEASURES.index(self.measure) + 1) % len(MEASURES)]
        self.show_panel("grid")

    def action_level(self, change: int) -> None:
        self.level = (self.level + change * (self.measure == MEASURES[1])) % len(LEVELS)
        self.measure = MEASURES[1]

    def action_compare(self) -> None:
        self.kept = None if self.kept == self.cell else self.cell
        self.show_panel("comparison")

    def action_ablation(self) -> None:
        if isinstance(self.result, str):
            raise LextuiError("The grid has not run yet.", "Wait for it, or press space.")
        if self.ablation == NO_ABLATION:
            sweep, self.ablation = self.result[0], "Running the grid for each layer… Esc cancels."
            self._start(
                lambda report: list(grids.ablation(sweep.network, sweep.settings[0], (), report)),
                partial(setattr, self, "ablation"),
                "ablation",
            )
        self.show_panel("ablation")

    def action_repeats(self) -> None:
        choices = {seeds: count(seeds, "seed") for seeds in (1, 5, 10, 20, 50)}
        self.explorer.ask(
            Choose("Repeat the grid", choices, current=self.repeats),
            partial(setattr, self, "repeats"),
        )

    def action_cancel(self) -> None:
        if self.explorer.jobs.busy("lab"):
            self._turn, self.ablation = object(), NO_ABLATION
            self.explorer.jobs.cancel("lab")
            self.result = CANCELLED if isinstance(self.result, str) else self.result

    def action_restart(self) -> None:
        if isinstance(self.result, str):
            self._wanted = None
