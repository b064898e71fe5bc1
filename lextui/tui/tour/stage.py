"""What the tour plays on. Its screens lie over the user's, and share no state with them."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from textual.screen import Screen

from lextui.children.caseload import Caseload
from lextui.children.records import Child
from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.importing.receipt import Receipt
from lextui.tui.jobs import Jobs
from lextui.tui.page import Page
from lextui.tui.prompter import Shell
from lextui.tui.state import EXAMPLE, OpenChildren, State
from lextui.tui.store import Store

Result = TypeVar("Result")
Shown = TypeVar("Shown", bound=Page)
LETTERS_A_SECOND = 16
POLL_SECONDS = 0.05
ONE_MOMENT = "One moment…"


class Ended(Exception):
    """The user has ended the tour."""


class TourStore(Store):
    """Holds one child in memory, so that no edit of hers is journalled or counts as unsaved."""

    def put_child(self, child: Child) -> None:
        """In place of the last."""
        children = OpenChildren(Caseload((child,)), Receipt([]), ReadingOptions(), (EXAMPLE,))
        self._set(children=children, child_id=child.id)


class Stage:
    """Each method that waits raises `Ended` once the tour is stopped."""

    def __init__(self, home: Page, jobs: Jobs, changed: Callable[[], None]) -> None:
        """`home` is the user's screen, and `changed` brings the one on top up to date."""
        theirs = home.state
        self.home = home
        self.store = TourStore(State(theirs.language, theirs.wanted_device), changed)
        self.shell = replace(home.shell, store=self.store, jobs=jobs)
        self.captioned: Callable[[], None] | None = None
        """Told of each caption, for a dialog that shows it."""
        self._screens: list[Screen[Any]] = []
        self._chapter = ""
        self._caption = ONE_MOMENT
        self._is_paused = False
        self._is_stopped = False
        self._woken = asyncio.Event()

    # The viewer's side.

    def toggle_pause(self) -> None:
        """Pause, or go on."""
        self._is_paused = not self._is_paused
        self._woken.set()
        self.say(self._caption)

    def stop(self) -> None:
        """Have the story end at its next wait."""
        self._is_stopped = True
        self._woken.set()

    def clear(self) -> None:
        """Give up the tour's work and its screens, which uncovers the user's."""
        self.shell.jobs.cancel_all()
        app = self.home.app
        while app.is_running and self._screens and self._screens[0] in app.screen_stack:
            app.pop_screen()

    # The story's side.

    def begin_chapter(self, title: str) -> None:
        """It stands under the captions from now on."""
        self._chapter = title

    def say(self, caption: str) -> None:
        """Show a caption, until the next."""
        self._caption = caption
        space = "goes on" if self._is_paused else "pauses"
        keys = f"{self._chapter} · space {space} · any other key ends the tour"
        self.store.show_caption(f"{caption}\n{keys}")
        if self.captioned:
            self.captioned()

    async def tell(self, caption: str, *actions: str) -> None:
        """Show a caption for as long as it takes to read, with the actions spread over that."""
        self.say(caption)
        seconds = len(caption) / LETTERS_A_SECOND / (len(actions) + 1)
        for action in actions:
            await self.wait(seconds)
            await self.act(action)
        await self.wait(seconds)

    async def act(self, *actions: str) -> None:
        """Call actions of the screen on top."""
        for action in actions:
            self._check()
            await self.home.app.screen.run_action(action)

    async def show(self, page: Callable[[Shell], Shown], meanwhile: str = ONE_MOMENT) -> Shown:
        """Open a screen, and wait for all its work."""
        shown = page(self.shell)
        self.say(meanwhile)
        await self.cover(shown)
        shown.sync()
        await self.ready()
        return shown

    async def cover(self, screen: Screen[Any]) -> None:
        """Lay a screen over the others."""
        self._check()
        self._screens.append(screen)
        await self.home.app.push_screen(screen)

    async def compute(self, work: Callable[[], Result]) -> Result:
        """The result of slow work."""
        results: list[Result] = []
        errors: list[LextuiError] = []
        self.shell.jobs.start("tour", work, results.append, errors.append)
        await self.ready()
        if errors:
            raise errors[0]
        return results[0]

    async def ready(self) -> None:
        """Wait until none of the tour's work is left."""
        while self.shell.jobs.busy():
            await self._sleep(POLL_SECONDS)

    async def wait(self, seconds: float) -> None:
        """Let time pass, and then any pause."""
        await self._sleep(seconds)
        while self._is_paused:
            await self._sleep(None)

    async def _sleep(self, seconds: float | None) -> None:
        self._check()
        self._woken.clear()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._woken.wait(), seconds)
        self._check()

    def _check(self) -> None:
        if self._is_stopped or self.home.app.screen not in (self.home, *self._screens):
            raise Ended
