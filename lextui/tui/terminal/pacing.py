"""Draw no faster than the terminal can show.

SSH and TCP will buffer megabytes, so a slow link never pushes back. Instead each frame ends with a
request for the cursor's position, and the answer shows that the frame has arrived. Changes made
meanwhile share the next frame.
"""

from collections.abc import Callable
from typing import Protocol

REQUEST = "\x1b[6n"
FRAMES_IN_FLIGHT = 2
# Seconds after which an answer is taken to be lost.
PATIENCE = 3.0


class Timer(Protocol):
    """A call that is due later."""

    def stop(self) -> None:
        """Call it off."""


class Pacer:
    """Counts the frames that the terminal has yet to show, and holds back the next."""

    def __init__(
        self, paint: Callable[[], None], set_timer: Callable[[float, Callable[[], None]], Timer]
    ) -> None:
        self._paint = paint
        self._set_timer = set_timer
        self._unanswered = 0
        self._terminal_answers = False
        self._stopped = False
        self._waiting: Timer | None = None

    def redraw(self) -> None:
        """Paint now, or at the next answer."""
        if not self._terminal_answers or self._unanswered < FRAMES_IN_FLIGHT:
            self._paint()
        elif self._waiting is None:
            self._waiting = self._set_timer(PATIENCE, self._give_up)

    def frame_written(self, write: Callable[[str], None]) -> None:
        """Ask for an answer. A terminal that has not answered the first is not asked again."""
        if not self._stopped and (self._terminal_answers or self._unanswered < FRAMES_IN_FLIGHT):
            self._unanswered += 1
            write(REQUEST)

    def answered(self) -> None:
        """A frame has arrived, which may make room for one that waits."""
        self._terminal_answers = True
        self._unanswered = max(self._unanswered - 1, 0)
        if self._waiting and self._unanswered < FRAMES_IN_FLIGHT:
            self._waiting.stop()
            self._waiting = None
            self._paint()

    def stop(self) -> None:
        """Ask for no more answers."""
        self._stopped = True

    @property
    def settled(self) -> bool:
        """No answer is still on its way, to land in the shell after the explorer has gone."""
        return not (self._terminal_answers and self._unanswered)

    def _give_up(self) -> None:
        self._unanswered = 0
        self.answered()
