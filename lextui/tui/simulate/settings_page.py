"""The Simulate screen's keys that change the run."""

from lextui.errors import LextuiError
from lextui.simulation.from_child import child_words
from lextui.simulation.settings import USUAL_INPUT
from lextui.tui.page import Page
from lextui.tui.simulate import tuning

MOST_RETAINED = 0.9


class SettingsPage(Page):
    """The part of the screen that changes only the shared state."""

    def action_input(self) -> None:
        """Add the input at its usual weight, or take it out."""
        tuning.use_input(self.shell, 0.0 if self.state.settings.choosing.input else USUAL_INPUT)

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

    def action_settings(self) -> None:
        """Choose among all the settings."""
        tuning.choose_setting(self.shell)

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
