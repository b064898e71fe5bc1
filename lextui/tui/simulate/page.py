"""Simulate: why this word came next, and whether the run looks like real children."""

from dataclasses import asdict, replace
from typing import Any

from rich.segment import Segment
from textual.timer import Timer

from lextui.errors import LextuiError
from lextui.networks.network import Network
from lextui.simulation.from_child import child_words
from lextui.simulation.growth import STRIDE, Growth, Run
from lextui.simulation.scorers import TABLE_LIMIT
from lextui.simulation.settings import MODELS, SPREADING, TICKS, Flow, Settings
from lextui.simulation.table import COLUMNS, run_rows
from lextui.tables.output import Listing
from lextui.tui.actions import bindings
from lextui.tui.dialogs.choices import Ask, Choose, Find, number
from lextui.tui.page import Export, Page
from lextui.tui.prompter import Shell
from lextui.tui.simulate.frame import Step
from lextui.tui.simulate.heatmap import Heatmap
from lextui.tui.simulate.panels import Candidates, Coverage, Runs, Transitions
from lextui.tui.state import command
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, fit, length
from lextui.tui.widgets.panel import Panel

SPEEDS = (1, 2, 4, 8, 16, 32, 64)
SCORES = ("alpha", "delta", "gamma")


class SimulatePage(Page):
    NAME = "simulate"
    VIEWS = (("heatmap", "candidates", "runs"), ("coverage", "transitions", "candidates", "runs"))
    WHEEL = "step"
    BINDINGS = bindings(NAME)

    def __init__(self, shell: Shell) -> None:
        self.heatmap = Heatmap("heatmap", self._point)
        super().__init__(shell)
        self.step, self.score, self.tick, self.speed = 1, SCORES[0], 0, 4
        self.pointed: int | None = None
        self.run: Run | None = None
        self._growth: Growth | None = None
        self._wanted: tuple[Network, Settings, list[int]] | None = None
        self._player: Timer | None = None

    def make_panels(self) -> list[Panel[Any]]:
        return [
            self.heatmap,
            Coverage("coverage"),
            Transitions("transitions"),
            Candidates("candidates", self._point),
            Runs("runs"),
        ]

    def sync(self) -> None:
        if self.state.network is None:
            return
        network = self.state.network.chosen
        child = self.state.child if self.state.from_child else None
        fits = child is not None and network.language in (None, child.visits[-1].language)
        if self.state.from_child and not fits:
            self.store.start_from_child(False)
        known = child_words(network, child) if child and fits else []
        wanted = network, self.state.settings, known
        if self.run is None and self._wanted is None:
            self._wanted = wanted

            def opening() -> Growth:
                growth = Growth(network, [wanted[1]], known, few_steps=True)
                growth.advance(growth.given + 1)
                return growth

            self.jobs.start("run", opening, self._grown)
        elif wanted != self._wanted or (self._growth and self._growth.rule.few_steps):
            self._wanted, self._growth = wanted, None

            def begin() -> Growth:
                growth = Growth(network, [wanted[1]], known)
                growth.advance(len(network) if len(network) <= TABLE_LIMIT else growth.given + 1)
                return growth

            self.jobs.start("run", begin, self._grown)
        elif (
            (growth := self._growth)
            and growth.length <= min(self.step, len(network) - 1)
            and not self.jobs.busy("run")
        ):
            # A large network is run only as far as it is looked at.
            self.jobs.start(
                "run",
                lambda: growth.advance(min(self.step + 1, growth.length + STRIDE)),
                lambda _: self._grown(growth),
            )

    def _grown(self, growth: Growth) -> None:
        run = growth.run()
        if (
            self.run is None
            or self.run.network.words != run.network.words
            or self.run.given != run.given
        ):
            self.step, self.pointed = run.given, None
        self._growth, self.run = growth, run
        if run.settings.model != SPREADING:
            self.tick = 0

    @property
    def _shown(self) -> int:
        """The step asked for, or the furthest that is ready."""
        assert self.run
        done = len(self.run.order)
        return min(self.step, done if done == len(self.run.network) else done - 1)

    def frame(self) -> Step | str:
        if self.run is None:
            return "Spreading the first activation…"
        predicted = list(self.state.predicted[:10]) if self.state.from_child else []
        return Step(self.run, self._shown, self.score, self.tick, self.pointed, predicted)

    def status(self, ink: Ink, width: int) -> Line:
        if self.run is None:
            return super().status(ink, width)
        settings, words, step = self.state.settings, self.run.network.words, self._shown
        model = f"{settings.model}{'+' * (settings.flow != Flow())}" + (
            f" r {settings.retention:g}" if settings.model == SPREADING else ""
        )
        state = "…" if self.jobs.busy("run") else "▶" if self._player else "‖"
        right = [
            Segment(f"{model} μ {settings.mu:g} seed {settings.seed} ", ink.muted),
            Segment(f"{state} {self.speed}/s", ink.accent),
        ]
        count = Segment(
            f"{'word ' * (width > 100)}{step} of {len(words)}{' from child' * self.state.from_child}  ",
            ink.text,
        )
        move = " → ".join(words[word] for word in self.run.order[step - 1 : step + 1])
        return apart(
            [count, Segment(fit(move, width - length([count, *right]) - 1), ink.bold)],
            right,
            width,
            ink.text,
        )

    def export(self) -> Export | None:
        """The run as far as it has come."""
        state = self.state
        run = self.run
        if run is None or state.network is None:
            return None
        arguments = [*state.network.arguments(), *run.settings.arguments()]
        if state.from_child:
            file, reading = state.child_arguments()
            arguments += ["--profile", file, *reading]
        if len(run.order) < len(run.network):
            arguments += ["--steps", str(len(run.order) - run.given + 1)]
        return Export(command("simulate", *arguments), Listing(COLUMNS, run_rows(run)))

    def _point(self, word: int) -> None:
        self.pointed = word
        self.changed()

    def _set(self, **changes: Any) -> None:
        self.store.use_settings(replace(self.state.settings, **changes))

    def action_jump(self, step: int) -> None:
        """0 is the end."""
        if self.run:
            self.step = min(
                max(step or len(self.run.network), self.run.given), len(self.run.network)
            )

    def action_step(self, words: int) -> None:
        if self.run:
            # On a large network, a held key must not run ahead of the picture.
            reached = self.step if self.run.few_steps else self._shown
            self.action_jump(max(reached + words, 1))

    def action_play(self) -> None:
        if self._player:
            self._player.stop()
            self._player = None
        elif self.run:
            if self.step == len(self.run.network):
                self.action_jump(1)
            self._player = self.set_interval(1 / self.speed, self._advance)

    def _advance(self) -> None:
        self.action_step(1)
        if self._player and self.run and self.step == len(self.run.network):
            self.action_play()
        self.changed()

    def on_screen_suspend(self) -> None:
        if self._player:
            self.action_play()

    def action_speed(self, change: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + change, 0), len(SPEEDS) - 1)]
        if self._player:
            self._player.stop()
            self._player = self.set_interval(1 / self.speed, self._advance)

    def action_go_to(self) -> None:
        if self.run:
            first, last = self.run.given, len(self.run.network)
            self.prompter.show(
                Ask(f"Go to step, {first} to {last}", number(first, last)),
                lambda step: self.action_jump(int(step)),
            )

    def action_find(self) -> None:
        def show(word: int) -> None:
            assert self.run
            self.pointed = word
            if word in self.run.order:
                self.action_jump(max(self.run.order.tolist().index(word), 1))

        if self.run:
            self.prompter.show(Find("Go to the step that learns", self.run.network.words), show)

    def action_tick(self, change: int) -> None:
        if self.state.settings.model != SPREADING:
            raise LextuiError("Only spreading activation has ticks.", "Choose that model with d.")
        self.tick, self.score = (self.tick + change) % (TICKS + 1), SCORES[0]
        self.show_panel("heatmap")

    def action_score(self) -> None:
        self.score, self.tick = SCORES[(SCORES.index(self.score) + 1) % len(SCORES)], 0
        self.show_panel("heatmap")

    def _move_cursor(self, across: int, down: int) -> None:
        frame, arranged = self.frame(), self.heatmap.arranged
        if isinstance(frame, Step) and arranged and len(arranged.x) == len(frame.network):
            self.pointed = arranged.beside(frame.cursor, across, down)

    def action_cursor_across(self, change: int) -> None:
        self._move_cursor(change, 0)

    def action_cursor_down(self, change: int) -> None:
        self._move_cursor(0, change)

    def action_reset_view(self) -> None:
        self.tick, self.score, self.pointed = 0, SCORES[0], None

    def action_retention(self, change: int) -> None:
        self._set(retention=(round(self.state.settings.retention * 10) + change) % 10 / 10)

    def action_mu(self, change: int) -> None:
        self._set(mu=(round(self.state.settings.mu * 10) + change) % 11 / 10)

    def action_seed(self, change: int) -> None:
        self._set(seed=max(self.state.settings.seed + change, 0))

    def action_model(self) -> None:
        models = {model: model.replace("-", " ") for model in MODELS}
        self.prompter.show(
            Choose("Model", models, current=self.state.settings.model),
            lambda model: self._set(model=model),
        )

    def action_start_word(self) -> None:
        if self.state.network:
            network = self.state.network.chosen
            self.prompter.show(
                Find("Start word", network.words), lambda word: self._set(start=network.words[word])
            )

    def action_flow(self) -> None:
        flow = self.state.settings.flow

        def change(name: str) -> None:
            def use(value: Any) -> None:
                self._set(flow=replace(flow, **{name: value}))

            if isinstance(getattr(flow, name), bool):
                use(not getattr(flow, name))
            else:
                self.prompter.show(
                    Ask(f"{name.title()}, from 0 to 1", number(0, 1), f"{getattr(flow, name):g}"),
                    use,
                )

        shown = {
            name: {True: "on", False: "off"}.get(value, value)
            for name, value in asdict(flow).items()
        }
        self.prompter.show(
            Choose(
                "Beyond the paper",
                {name: f"{name.replace('_', ' ')}: {value}" for name, value in shown.items()},
            ),
            change,
        )

    def action_from_child(self) -> None:
        """Start from the open child's words, or from none."""
        state = self.state
        if not state.from_child:
            if state.child is None or state.network is None:
                hint = "Press 3 for the example children, or o to open a file."
                raise LextuiError("No child is open.", hint)
            child_words(state.network.chosen, state.child)  # Says so if the languages differ.
        self.store.start_from_child(not state.from_child)
