"""Draw no faster than the terminal can show.

SSH and TCP will buffer megabytes, so a slow link never pushes back. Instead each frame ends with a request for the
cursor's position, and the answer shows that the frame has arrived. Changes made meanwhile share the next frame.
"""

from collections.abc import Callable

from textual.timer import Timer

REQUEST = "\x1b[6n"
FRAMES_IN_FLIGHT = 2
PATIENCE = 3.0


class Pacer:
    def __init__(
        self, paint: Callable[[], None], set_timer: Callable[[float, Callable[[], None]], Timer]
    ) -> None:
        self._paint, self._set_timer = paint, set_timer
        self._unanswered, self._terminal_answers, self._stopped = 0, False, False
        self._waiting: Timer | None = None

    def redraw(self) -> None:
        if not self._terminal_answers or self._unanswered < FRAMES_IN_FLIGHT:
            self._paint()
        elif self._waiting is None:
            self._waiting = self._set_timer(PATIENCE, self._give_up)

    def frame_written(self, write: Callable[[str], None]) -> None:
        """A terminal that has not answered the first requests is not asked again."""
        if not self._stopped and (self._terminal_answers or self._unanswered < FRAMES_IN_FLIGHT):
            self._unanswered += 1
            write(REQUEST)

    def answered(self) -> None:
        self._terminal_answers, self._unanswered = True, max(self._unanswered - 1, 0)
        if self._waiting and self._unanswered < FRAMES_IN_FLIGHT:
            self._waiting.stop()
            self._waiting = None
            self._paint()

    def stop(self) -> None:
        self._stopped = True

    @property
    def settled(self) -> bool:
        """No answer is still on its way, to land in the shell after the explorer has gone."""
        return not (self._terminal_answers and self._unanswered)

    def _give_up(self) -> None:
        self._unanswered = 0
        self.answered()
