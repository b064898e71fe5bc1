"""The Lab."""

from dataclasses import replace
from functools import partial
from typing import Any

from rich.segment import Segment

from lextui.errors import LextuiError
from lextui.phrases import count
from lextui.services.requests import GridChoice
from lextui.services.simulating import side_tables
from lextui.simulation.criterion import MEASURE_NAMES, Criterion
from lextui.simulation.metrics import LEVELS
from lextui.simulation.settings import Choosing, Flow
from lextui.tables.output import save_table
from lextui.tui.actions import bindings
from lextui.tui.dialogs.choices import Choose
from lextui.tui.lab.ablation import AblationPanel
from lextui.tui.lab.arrangement import arrangement
from lextui.tui.lab.comparison import ComparisonPanel
from lextui.tui.lab.findings import FindingsPanel
from lextui.tui.lab.frame import Cell, LabFrame
from lextui.tui.lab.grid import SIDE, GridPanel
from lextui.tui.lab.ladder import ConclusionPanel, LadderPanel
from lextui.tui.lab.runner import GRIDS, Runner
from lextui.tui.lab.wording import run_name
from lextui.tui.page import Export, Page
from lextui.tui.prompter import Shell
from lextui.tui.state import command
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, fit, length, meter
from lextui.tui.widgets.panel import Panel, View

REPEATS = (1, 5, 10, 20, 50)
METER_WIDTH = 20
NEED_THE_GRIDS = ("enter", "b", "e")


def _tenths(share: float) -> int:
    return round(share * 10)


class LabPage(Page):
    """The conclusion, the ladder, and the grids of settings."""

    NAME = "lab"
    WHEEL = "down"
    CANCEL = "escape"
    BINDINGS = bindings(NAME)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        settings = self.state.settings
        # The last row is the shortest paths', so the highest retention goes in the one before.
        row = min(_tenths(settings.retention), SIDE - 2)
        self.chosen = Cell(1 if settings.choosing.input else 0, row * SIDE + _tenths(settings.mu))
        self.kept: Cell | None = None
        self.criterion = Criterion()
        self.repeats = 1
        self.runner = Runner(self.jobs, self.changed)
        self._weight = 0.0
        self._has_ablation = False

    def make_panels(self) -> list[Panel[Any]]:
        """In reading order."""
        return [
            ConclusionPanel("conclusion"),
            LadderPanel("ladder"),
            GridPanel("grid", self._choose),
            ComparisonPanel("comparison"),
            FindingsPanel("tests"),
            AblationPanel("ablation"),
        ]

    def views(self) -> list[View]:
        """With the place of each panel."""
        return arrangement(self.app.size.width, self.body_height, self._has_ablation)

    def sync(self) -> None:
        """Run the grids again if the network, or a setting that they share, has changed."""
        if self.state.network is None:
            return
        settings = self.state.settings
        # Opening a run of the paper's rule takes the weight away, which is no reason to start over.
        self._weight = settings.choosing.input or self._weight
        choosing = replace(settings.choosing, input=self._weight)
        choice = GridChoice(settings.seed, self.repeats, settings.start, settings.flow, choosing)
        self.runner.want(self.state.network.chosen, choice)

    def frame(self) -> LabFrame | str:
        """The results, or why there are none."""
        runner = self.runner
        if isinstance(runner.grids, str):
            return runner.grids
        criterion = self.criterion
        if runner.ladder is None and not criterion.category_measure:
            criterion = Criterion("persistence")
        grids = len(runner.grids)
        return LabFrame(
            grids=runner.grids,
            ladder=runner.ladder,
            findings=runner.findings,
            ablation=runner.ablation,
            criterion=criterion,
            chosen=Cell(self.chosen.grid % grids, self.chosen.place),
            kept=self.kept if self.kept and self.kept.grid < grids else None,
        )

    def frame_for(self, panel: str, frame: LabFrame | str) -> LabFrame | str:
        """While there are no results, only the first panel in view says why."""
        is_first = panel == next(iter(self._in_view))
        return "" if isinstance(frame, str) and not is_first else frame

    def keeps_waiting(self, key: str) -> bool:
        """The grids can take long, so only the keys that need them wait for them."""
        return super().keeps_waiting(key) or (key in NEED_THE_GRIDS and self.jobs.busy(GRIDS))

    def status(self, ink: Ink, width: int) -> Line:
        """What the grids were run with; and how far the work has come, or else the chosen run."""
        right = self._progress(ink)
        about = fit(self._about(), width - length(right) - 1).rstrip()
        return apart([Segment(about, ink.muted)], right, width, ink.text)

    def _about(self) -> str:
        settings = self.state.settings
        last = settings.seed + self.repeats - 1
        seeds = f"seeds {settings.seed} to {last}" if self.repeats > 1 else f"seed {last}"
        about = [f"random {seeds}"]
        if settings.start:
            about.append(f"from {settings.start}")
        if settings.flow != Flow() or settings.choosing.ties != Choosing.ties:
            about.append("with your options")
        return ", ".join(about)

    def _progress(self, ink: Ink) -> Line:
        if at_work := self.runner.progress():
            name, done = at_work
            bar = meter(done, METER_WIDTH, ink.accent, ink.faint)
            cancel = Segment(f" {done:4.0%}  esc cancels", ink.muted)
            return [Segment(f"{name} ", ink.muted), *bar, cancel]
        frame = self.frame()
        if isinstance(frame, str):
            return []
        if frame.ladder and not frame.ladder.is_complete:
            return [Segment("space goes on with the rewired networks", ink.warn)]
        return [Segment(f"▸ {run_name(frame.settings(frame.chosen))}", ink.muted)]

    def export(self) -> Export | None:
        """The paper's grid, and each of the other tables once it is there."""
        frame = self.frame()
        if isinstance(frame, str) or self.state.network is None:
            return None
        grid, *with_input = frame.grids
        arguments = self.state.network.arguments()
        arguments += grid.sweep.settings[0].arguments("model", "retention", "mu")
        if self.repeats > 1:
            arguments += ["--repeats", str(self.repeats)]
        if grid.analysis:
            arguments.append("--stats")
        findings = [] if isinstance(frame.findings, str) else frame.findings
        ablation = [] if isinstance(frame.ablation, str) else frame.ablation
        ladder = frame.ladder if frame.ladder and frame.ladder.is_complete else None
        tables = side_tables(findings, ablation, ladder)
        if with_input:
            tables["grid with input"] = with_input[0].listing()
        export = Export(command("sweep", *arguments), grid.listing())
        for name, (columns, rows) in tables.items():
            write = partial(save_table, columns=columns, rows=rows)
            export.others[f"The {name}, as CSV", f"{name.replace(' ', '-')}.csv"] = write
        return export

    def _choose(self, cell: Cell) -> None:
        self.chosen = cell
        if not self.panels["grid"].display:
            self.show_panel("grid")
        self.changed()

    def action_across(self, change: int) -> None:
        """Another μ, in the same row. Past its end comes the other grid."""
        row, column = divmod(self.chosen.place, SIDE)
        crossed, column = divmod(column + change, SIDE)
        self._choose(Cell((self.chosen.grid + crossed) % 2, row * SIDE + column))

    def action_down(self, change: int) -> None:
        """Another row."""
        self._choose(Cell(self.chosen.grid, (self.chosen.place + change * SIDE) % SIDE**2))

    def action_input(self) -> None:
        """The same cell of the other grid."""
        frame = self.frame()
        if isinstance(frame, LabFrame) and len(frame.grids) == 1:
            fix = "Give it a column of numbers named input, in a words file."
            raise LextuiError("This network has no input scores.", fix)
        self._choose(Cell(1 - self.chosen.grid, self.chosen.place))

    async def action_open_run(self) -> None:
        """Go to Simulate with the chosen cell's settings."""
        frame = self.frame()
        if isinstance(frame, str):
            return
        settings = frame.settings(frame.chosen)
        # The paper's rule has no predictor, but the user's is still wanted for the other grid.
        choosing = replace(self.state.settings.choosing, input=settings.choosing.input)
        self.store.use_settings(replace(settings, choosing=choosing))
        self.store.start_from_child(False)
        await self.run_action("app.show('simulate')")

    def action_measure(self) -> None:
        """Show the next measure in the grids."""
        frame = self.frame()
        shown = self.criterion if isinstance(frame, str) else frame.criterion
        place = (MEASURE_NAMES.index(shown.measure) + 1) % len(MEASURE_NAMES)
        self.criterion = replace(self.criterion, measure=MEASURE_NAMES[place])
        self.show_panel("grid")

    def action_level(self, change: int) -> None:
        """Show coverage at one level; once it is shown, at another."""
        level = self.criterion.level
        if self.criterion.measure == "k/N":
            level = (level + change) % len(LEVELS)
        self.criterion = Criterion("k/N", level)
        self.show_panel("grid")

    def action_compare(self) -> None:
        """Keep the chosen run beside the others, or let it go."""
        frame = self.frame()
        chosen = self.chosen if isinstance(frame, str) else frame.chosen
        self.kept = None if self.kept == chosen else chosen
        self.show_panel("comparison")

    def action_ablation(self) -> None:
        """Run the grid without each layer, and with each alone."""
        self.runner.try_layers()
        self._has_ablation = True
        self.show_panel("ablation")

    def action_repeats(self) -> None:
        """Choose the number of seeds."""
        choices = {seeds: count(seeds, "seed") for seeds in REPEATS}
        dialog = Choose("Repeat the grid", choices, current=self.repeats)
        self.prompter.show(dialog, partial(setattr, self, "repeats"))

    def action_cancel(self) -> None:
        """Stop the grids, the rewirings and the ablation."""
        self.runner.cancel()

    def on_unmount(self) -> None:
        """Nobody is left to see the results."""
        self.runner.cancel()

    def action_restart(self) -> None:
        """Go on with what was cancelled, or failed."""
        self.runner.resume()
