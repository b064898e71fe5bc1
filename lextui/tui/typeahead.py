"""Keys that arrive in a burst, as over a slow link, act as if each had been typed alone.

Textual sends a key to the focused widget, and acts on its binding only when it has bubbled back. By
then the keys behind it have been sent too: in `hot⏎cat`, "cat" would be typed before the enter.
A key for a screen that is still loading waits too, and those behind it.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable

from textual import events

POLL_SECONDS = 0.001
# A message is on its way for a moment between two queues, so one quiet look is not enough.
QUIET_LOOKS = 3
PATIENCE_SECONDS = 2.0
LOADING_POLL_SECONDS = 0.02


class Typeahead:
    """Holds keys and pastes back until the one before has had its whole effect."""

    def __init__(
        self,
        deliver: Callable[[events.Event], Awaitable[bool]],
        is_busy: Callable[[], bool],
        is_early: Callable[[events.Event], bool],
        call_later: Callable[[Callable[[], Awaitable[None]]], object],
    ) -> None:
        """`deliver` says whether more is to come of an event; `is_early`, whether it must wait."""
        self._deliver = deliver
        self._is_busy = is_busy
        self._is_early = is_early
        self._call_later = call_later
        self._held: deque[events.Event] = deque()
        self._waiting: asyncio.Task[None] | None = None
        self._is_shut = True

    @property
    def held(self) -> tuple[events.Event, ...]:
        """The keys that have yet to be delivered."""
        return tuple(self._held)

    @property
    def is_stalled(self) -> bool:
        """Whether they wait for something to load."""
        return bool(self._held) and self._is_early(self._held[0])

    @property
    def is_waiting(self) -> bool:
        """Whether the next key would be held."""
        return self._is_shut

    async def take(self, event: events.Event) -> None:
        """Deliver it now, or in its turn. Until the first `settle`, all are held."""
        self._held.append(event)
        if not self._is_shut:
            await self._release()

    def drop(self) -> None:
        """Give up the keys that are held."""
        self._held.clear()

    def settle(self) -> None:
        """Hold keys until nothing is on its way any more."""
        self._is_shut = True
        self._waiting = asyncio.create_task(self._wait())

    async def _wait(self) -> None:
        while self.is_stalled:
            await asyncio.sleep(LOADING_POLL_SECONDS)
        deadline = time.monotonic() + PATIENCE_SECONDS
        quiet = 0
        while quiet < QUIET_LOOKS and time.monotonic() < deadline:
            await asyncio.sleep(POLL_SECONDS)
            quiet = 0 if self._is_busy() else quiet + 1
        self._call_later(self._release)

    async def _release(self) -> None:
        self._is_shut = False
        while self._held and not self._is_shut:
            if self.is_stalled or await self._deliver(self._held.popleft()):
                self.settle()
