"""The Simulate screen."""

from dataclasses import replace
from typing import Any

from rich.cells import cell_len
from textual.timer import Timer

from lextui.errors import LextuiError
from lextui.simulation.from_child import child_words
from lextui.simulation.score_parts import weights
from lextui.simulation.settings import SPREADING, TICKS
from lextui.tui.actions import bindings
from lextui.tui.bars import room_for_subject
from lextui.tui.dialogs.choices import Ask, Find, number
from lextui.tui.page import Export
from lextui.tui.prompter import Shell
from lextui.tui.simulate.arrangement import arrangement
from lextui.tui.simulate.exports import export_of
from lextui.tui.simulate.frame import Step, remembered
from lextui.tui.simulate.heatmap import Heatmap
from lextui.tui.simulate.likeness import ChildrenPanel, Coverage
from lextui.tui.simulate.map_panel import MapPanel
from lextui.tui.simulate.player import Player
from lextui.tui.simulate.runner import Runner, Wanted
from lextui.tui.simulate.settings_page import SettingsPage
from lextui.tui.simulate.step_panel import StepPanel
from lextui.tui.simulate.transitions import Transitions
from lextui.tui.simulate.why_panel import WhyPanel
from lextui.tui.simulate.wording import opening, progress
from lextui.tui.simulate.words import History, WordsPanel
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line
from lextui.tui.widgets.panel import Panel, View

SPEEDS = (1, 2, 4, 8, 16, 32, 64)
FIRST_SPEED = 4
TICKS_A_SECOND = 6
FIRST_SCORE = "alpha"
PREDICTIONS_SHOWN = 10
SECONDS_TO_SEND = 0.025
NEED_THE_WHOLE_RUN = ("slash", "e")


class SimulatePage(SettingsPage):
    """Why this word came next, and whether the run looks like real children."""

    NAME = "simulate"
    WHEEL = "step"
    BINDINGS = bindings(NAME)

    def __init__(self, shell: Shell) -> None:
        self.map = MapPanel("map", self._point)
        self.heatmap = Heatmap("heatmap", self._point)
        super().__init__(shell)
        self.runner = Runner(self.jobs)
        self.score = FIRST_SCORE
        self.tick = 0
        self.words_player = Player(self.set_interval, self._next_word, FIRST_SPEED)
        self.ticks_player = Player(self.set_interval, self._next_tick, TICKS_A_SECOND)
        self._preparing: Timer | None = None

    def make_panels(self) -> list[Panel[Any]]:
        """The map first."""
        beside = [WhyPanel("why", self._point), ChildrenPanel("children"), WordsPanel("words")]
        further = [Coverage("coverage"), History("history"), Transitions("transitions")]
        return [self.map, self.heatmap, *beside, *further]

    def views(self) -> list[View]:
        """With the place of each panel."""
        return arrangement(self.app.size.width, self.body_height, self.state.from_child)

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
            self.ticks_player.stop()
            self.tick = 0
        if not self.state.settings.choosing.input and self.score == "epsilon":
            self.score = FIRST_SCORE
        # A user's network keeps one map, whichever of its layers are chosen.
        mapped = network if network.language else self.state.network.whole
        self.runner.follow(Wanted(network, mapped, self.state.settings, known))

    def frame(self) -> Step | str:
        """The step that is shown."""
        runner = self.runner
        if runner.runs is None:
            return "Laying out the words…"
        likely = self.state.predicted_in(runner.runs.own.network.language)
        predicted = likely[:PREDICTIONS_SHOWN] if self.state.from_child else ()
        step = Step(runner.runs, runner.shown, self.score, self.tick, runner.pointed, predicted)
        return remembered(step)

    def keeps_waiting(self, key: str) -> bool:
        """The first picture has only a few steps, too few to find a word in or to export."""
        run = self.runner.run
        is_short = run is not None and run.few_steps and self.runner.is_busy
        return super().keeps_waiting(key) or (is_short and key in NEED_THE_WHOLE_RUN)

    def paint(self, ink: Ink) -> None:
        """Once this step has been sent, draw the next, to shorten the wait."""
        super().paint(ink)
        if self._preparing:
            self._preparing.stop()
        self._preparing = self.set_timer(SECONDS_TO_SEND, self._prepare_next)

    def _prepare_next(self) -> None:
        frame = self.frame()
        if isinstance(frame, str) or frame.tick:
            return
        if self.ink and frame.step + 1 < len(frame.run.order):
            following = remembered(replace(frame, step=frame.step + 1))
            for panel in self.query(StepPanel):
                panel.prepare(following, self.ink)

    def subject(self) -> str:
        """The network, the step, and whether the run plays; as fully as there is room for."""
        frame = self.frame()
        if isinstance(frame, str):
            return super().subject()
        player = self.words_player
        speed = player.speed if player.is_playing or player.speed != FIRST_SPEED else None
        wordings = progress(frame, player.is_playing, speed, self.runner.is_busy)
        room = room_for_subject(self.app.size.width)
        return next((text for text in wordings if cell_len(text) <= room), wordings[-1])

    def status(self, ink: Ink, width: int) -> Line:
        """The word just learned and the next, in a sentence."""
        frame = self.frame()
        return super().status(ink, width) if isinstance(frame, str) else opening(frame, ink, width)

    def export(self) -> Export | None:
        """The run as far as it has come."""
        return export_of(self.runner.run, self.state)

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
        if self.words_player.is_playing:
            self.words_player.stop()
        elif self.runner.run:
            if self.runner.is_at_end:
                self.runner.jump(1)
            self.ticks_player.stop()
            self.tick = 0
            self.words_player.start()

    def _next_word(self) -> None:
        self.runner.move(1)
        if self.runner.is_at_end:
            self.words_player.stop()
        self.changed()

    def on_screen_suspend(self) -> None:
        """Nothing plays unseen."""
        self.words_player.stop()
        self.ticks_player.stop()

    def action_speed(self, change: int) -> None:
        """Twice as fast, or half."""
        player = self.words_player
        player.speed = SPEEDS[min(max(SPEEDS.index(player.speed) + change, 0), len(SPEEDS) - 1)]
        if player.is_playing:
            player.start()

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
        self.ticks_player.stop()
        self.tick = (self.tick + change) % (TICKS + 1)
        self.score = FIRST_SCORE
        self._show_heat()

    def action_spread(self) -> None:
        """Play the ticks from here to the last, or pause them."""
        if self.ticks_player.is_playing:
            self.ticks_player.stop()
        else:
            self.action_tick(1)
            self.tick = self.tick or 1
            self.words_player.stop()
            self.ticks_player.start()

    def _next_tick(self) -> None:
        self.tick = (self.tick + 1) % (TICKS + 1)
        if not self.tick:
            self.ticks_player.stop()
        self.changed()

    def action_score(self) -> None:
        """The next of α, δ, ε if it has a weight, and γ."""
        has_input = self.runner.run and "epsilon" in weights(self.runner.run)
        scores = [FIRST_SCORE, "delta", *(["epsilon"] if has_input else []), "gamma", FIRST_SCORE]
        self.score = scores[scores.index(self.score) + 1] if self.score in scores else FIRST_SCORE
        self.ticks_player.stop()
        self.tick = 0
        self._show_heat()

    def _show_heat(self) -> None:
        if not self.heatmap.display:
            self.show_panel("map")

    def action_history(self) -> None:
        """All the words so far, or the map again."""
        self.show_panel("map" if self.panels["history"].display else "history")

    def _point(self, word: int) -> None:
        self.runner.pointed = word
        self.changed()

    def _move_cursor(self, across: int, down: int) -> None:
        frame = self.frame()
        on_map = self.map.display and not self.heatmap.has_focus
        arranged = self.map.picture and self.map.picture.ground if on_map else self.heatmap.arranged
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
        self.ticks_player.stop()
        self.tick = 0
        self.score = FIRST_SCORE
        self.runner.pointed = None
