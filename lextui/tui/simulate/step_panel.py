"""A panel that can draw a step before it is asked for."""

from typing import Any

from lextui.tui.simulate.frame import Step
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, length
from lextui.tui.widgets.panel import Panel


class StepPanel(Panel[Step]):
    """Its `draw` must change nothing, since it may be called for a step that is never shown."""

    shown: Step | None = None
    _ahead: tuple[Any, list[Line]] = (None, [])

    def prepare(self, frame: Step, ink: Ink) -> None:
        """Draw a step, and keep the lines in case it is shown next."""
        width, height = self.size
        if self.display and width > 0 and height > 1:
            lines = self.draw(frame, ink, width, height)
            self._ahead = ((frame, ink, width, height), lines)
            for line in lines:
                length(line)  # rich remembers what it has measured.

    def _picture(self, frame: Step | str, ink: Ink, width: int, height: int) -> list[Line]:
        self.shown = None if isinstance(frame, str) else frame
        key, lines = self._ahead
        if key == (frame, ink, width, height):
            return lines
        return super()._picture(frame, ink, width, height)
