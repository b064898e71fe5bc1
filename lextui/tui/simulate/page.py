"""The Simulate screen."""

from typing import Any

from rich.segment import Segment
from textual.timer import Timer

from lextui.errors import LextuiError
from lextui.simulation.from_child import child_words
from lextui.simulation.settings import SPREADING, TICKS, Flow, Settings
from lextui.simulation.table import COLUMNS, run_rows
from lextui.tables.output import Listing
from lextui.tui.actions import bindings
from lextui.tui.dialogs.choices import Ask, Find, number
from lextui.tui.page import Export, Page
from lextui.tui.prompter import Shell
from lextui.tui.simulate import tuning
from lextui.tui.simulate.frame import Step
from lextui.tui.simulate.heatmap import Heatmap
from lextui.tui.simulate.panels import CandidatesPanel, Coverage, Runs, Transitions
from lextui.tui.simulate.runner import Runner, Wanted
from lextui.tui.state import command
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, fit, length
from lextui.tui.widgets.panel import Panel

SPEEDS = (1, 2, 4, 8, 16, 32, 64)
FIRST_SPEED = 4
SCORES = ("alpha", "delta", "gamma")
MOST_RETAINED = 0.9
PREDICTIONS_SHOWN = 10
ROOM_FOR_WORD = 100


class SimulatePage(Page):
    """Why this word came next, and whether the run looks like real children."""

    NAME = "simulate"
    VIEWS = (("heatmap", "candidates", "runs"), ("coverage", "transitions", "candidates", "runs"))
    WHEEL = "step"
    BINDINGS = bindings(NAME)

    def __init__(self, shell: Shell) -> None:
        self.heatmap = Heatmap("heatmap", self._point)
        super().__init__(shell)
        self.runner = Runner(self.jobs)
        self.score = SCORES[0]
        self.tick = 0
        self.speed = FIRST_SPEED
        self._player: Timer | None = None

    def make_panels(self) -> list[Panel[Any]]:
        """The heatmap first."""
        return [
            self.heatmap,
            Coverage("coverage"),
            Transitions("transitions"),
            CandidatesPanel("candidates", self._point),
            Runs("runs"),
        ]

    def sync(self) -> None:
        """Keep the run on the network, the settings and the child."""
        if self.state.network is None:
            return
        network = self.state.network.chosen
        child = self.state.child_in(network.language) if self.state.from_child else None
        known = []
        if child and network.language in (None, child.visits[-1].language):
            known = child_words(network, child)
        elif self.state.from_child:
            self.store.start_from_child(False)
        if self.state.settings.model != SPREADING:
            self.tick = 0
        self.runner.follow(Wanted(network, self.state.settings, known))

    def frame(self) -> Step | str:
        """The step that is shown."""
        runner = self.runner
        if runner.run is None:
            return "Spreading the first activation…"
        likely = self.state.predicted_in(runner.run.network.language)
        predicted = list(likely[:PREDICTIONS_SHOWN]) if self.state.from_child else []
        return Step(runner.run, runner.shown, self.score, self.tick, runner.pointed, predicted)

    def status(self, ink: Ink, width: int) -> Line:
        """The step and its two words; the settings and the speed."""
        run = self.runner.run
        if run is None:
            return super().status(ink, width)
        step = self.runner.shown
        place = f"{step} of {len(run.network)}"
        if width > ROOM_FOR_WORD:
            place = f"word {place}"
        if self.state.from_child:
            place += " from child"
        left = [Segment(f"{place}  ", ink.text)]
        right = [
            Segment(f"{_in_brief(self.state.settings)} ", ink.muted),
            Segment(f"{self._activity()} {self.speed}/s", ink.accent),
        ]
        move = " → ".join(run.network.words[word] for word in run.order[step - 1 : step + 1])
        left.append(Segment(fit(move, width - length(left + right) - 1), ink.bold))
        return apart(left, right, width, ink.text)

    def _activity(self) -> str:
        if self.runner.is_busy:
            return "…"
        return "▶" if self._player else "‖"

    def export(self) -> Export | None:
        """The run as far as it has come."""
        state = self.state
        run = self.runner.run
        if run is None or state.network is None:
            return None
        arguments = [*state.network.arguments(), *run.settings.arguments()]
        if state.from_child:
            file, reading = state.child_arguments(run.network.language)
            arguments += ["--profile", file, *reading]
        if len(run.order) < len(run.network):
            arguments += ["--steps", str(len(run.order) - run.given + 1)]
        return Export(command("simulate", *arguments), Listing(COLUMNS, run_rows(run)))

    # Moving through the run.

    def action_jump(self, step: int) -> None:
        """0 is the end."""
        if run := self.runner.run:
            self.runner.jump(step or len(run.network))

    def action_step(self, words: int) -> None:
        """On, or back."""
        self.runner.move(words)

    def action_play(self) -> None:
        """Or pause. At the end, it plays from the start."""
        if self._player:
            self._player.stop()
            self._player = None
        elif self.runner.run:
            if self.runner.is_at_end:
                self.runner.jump(1)
            self._player = self.set_interval(1 / self.speed, self._advance)

    def _advance(self) -> None:
        self.runner.move(1)
        if self._player and self.runner.is_at_end:
            self.action_play()
        self.changed()

    def on_screen_suspend(self) -> None:
        """A run does not play unseen."""
        if self._player:
            self.action_play()

    def action_speed(self, change: int) -> None:
        """Twice as fast, or half."""
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + change, 0), len(SPEEDS) - 1)]
        if self._player:
            self._player.stop()
            self._player = self.set_interval(1 / self.speed, self._advance)

    def action_go_to(self) -> None:
        """Ask for a step."""
        if run := self.runner.run:
            last = len(run.network)
            dialog = Ask(f"Go to step, {run.given} to {last}", number(run.given, last))
            self.prompter.show(dialog, lambda step: self.runner.jump(int(step)))

    def action_find(self) -> None:
        """Ask for a word, and go to the step that learns it."""

        def show(word: int) -> None:
            run = self.runner.run
            self.runner.pointed = word
            if run and word in run.order:
                self.runner.jump(run.order.tolist().index(word))

        if run := self.runner.run:
            self.prompter.show(Find("Go to the step that learns", run.network.words), show)

    # Looking at a step.

    def action_tick(self, change: int) -> None:
        """Through the ticks of one spreading; 0 is the peak."""
        if self.state.settings.model != SPREADING:
            raise LextuiError("Only spreading activation has ticks.", "Choose that model with d.")
        self.tick = (self.tick + change) % (TICKS + 1)
        self.score = SCORES[0]
        self.show_panel("heatmap")

    def action_score(self) -> None:
        """The next of α, δ and γ."""
        self.score = SCORES[(SCORES.index(self.score) + 1) % len(SCORES)]
        self.tick = 0
        self.show_panel("heatmap")

    def _point(self, word: int) -> None:
        self.runner.pointed = word
        self.changed()

    def _move_cursor(self, across: int, down: int) -> None:
        frame = self.frame()
        arranged = self.heatmap.arranged
        if isinstance(frame, Step) and arranged and len(arranged.x) == len(frame.network):
            self.runner.pointed = arranged.beside(frame.cursor, across, down)

    def action_cursor_across(self, change: int) -> None:
        """To the word beside."""
        self._move_cursor(change, 0)

    def action_cursor_down(self, change: int) -> None:
        """To the row below, or above."""
        self._move_cursor(0, change)

    def action_reset_view(self) -> None:
        """The peak of α, with the cursor on the next word."""
        self.tick = 0
        self.score = SCORES[0]
        self.runner.pointed = None

    # The settings.

    def action_retention(self, change: int) -> None:
        """By tenths."""
        retention = tuning.next_tenth(self.state.settings.retention, change, MOST_RETAINED)
        tuning.change(self.shell, retention=retention)

    def action_mu(self, change: int) -> None:
        """By tenths."""
        tuning.change(self.shell, mu=tuning.next_tenth(self.state.settings.mu, change, 1))

    def action_seed(self, change: int) -> None:
        """Other random draws."""
        tuning.change(self.shell, seed=max(self.state.settings.seed + change, 0))

    def action_model(self) -> None:
        """Choose the scorer."""
        tuning.choose_model(self.shell)

    def action_start_word(self) -> None:
        """Choose the first word."""
        tuning.choose_start(self.shell)

    def action_flow(self) -> None:
        """Choose an option beyond the paper."""
        tuning.choose_flow(self.shell)

    def action_from_child(self) -> None:
        """Start from the open child's words, or from none."""
        state = self.state
        if not state.from_child:
            child = state.child_in(state.network.chosen.language) if state.network else None
            if child is None or state.network is None:
                hint = "Press 3 for the example children, or o to open a file."
                raise LextuiError("No child is open.", hint)
            child_words(state.network.chosen, child)  # Says so if the languages differ.
        self.store.start_from_child(not state.from_child)


def _in_brief(settings: Settings) -> str:
    """A + marks a flow beyond the paper's."""
    model = settings.model if settings.flow == Flow() else f"{settings.model}+"
    if settings.model == SPREADING:
        model += f" r {settings.retention:g}"
    return f"{model} μ {settings.mu:g} seed {settings.seed}"
