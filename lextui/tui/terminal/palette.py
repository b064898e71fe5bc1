"""Textual's command palette, made safe from keys and clicks that arrive in a burst."""

from textual.await_complete import AwaitComplete
from textual.command import CommandPalette


class Palette(CommandPalette):
    """It closes once. Textual's would close the screen under it at a second click or enter."""

    def dismiss(self, result: None = None) -> AwaitComplete:
        """Close, unless that has been done."""
        if not self.is_active:
            return AwaitComplete()
        return super().dismiss(result)
