"""Plays a run word by word, or one spreading tick by tick."""

from collections.abc import Callable

from textual.timer import Timer


class Player:
    """Calls a function so many times a second, until it is stopped."""

    def __init__(
        self,
        set_interval: Callable[[float, Callable[[], None]], Timer],
        beat: Callable[[], None],
        speed: int,
    ) -> None:
        self.speed = speed
        self._set_interval = set_interval
        self._beat = beat
        self._timer: Timer | None = None

    @property
    def is_playing(self) -> bool:
        """Whether it has been started and not stopped."""
        return self._timer is not None

    def start(self) -> None:
        """Begin, or go on at a new speed."""
        self.stop()
        self._timer = self._set_interval(1 / self.speed, self._beat)

    def stop(self) -> None:
        """A stopped player keeps no timer, so an idle screen does no work."""
        if self._timer:
            self._timer.stop()
        self._timer = None
