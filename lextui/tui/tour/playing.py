"""The order of the tour's chapters, and the keys that pause and end it."""

import asyncio
from collections.abc import Callable

from lextui.tui.actions import EVERYWHERE
from lextui.tui.jobs import Jobs
from lextui.tui.page import Page
from lextui.tui.tour import one_child, the_rule
from lextui.tui.tour.stage import Ended, Stage

CHAPTERS = {
    "The question": the_rule.question,
    "Activation": the_rule.spreading,
    "Real children": the_rule.against_children,
    "Luck?": the_rule.luck,
    "An interview": one_child.interview,
    "A plan": one_child.plan,
}
KEYS_OF_EVERY_SCREEN = {key for action in EVERYWHERE for key in action.keys.split(",")}


class Tour:
    """Plays the chapters, until they end or a key takes over."""

    def __init__(self, home: Page, jobs: Jobs, changed: Callable[[], None]) -> None:
        self.stage = Stage(home, jobs, changed)
        self._over = asyncio.Event()

    @property
    def is_over(self) -> bool:
        """Whether the user's screen is back."""
        return self._over.is_set()

    async def play(self) -> None:
        """From the first chapter to the last."""
        try:
            for number, (title, chapter) in enumerate(CHAPTERS.items(), 1):
                self.stage.begin_chapter(f"{number} of {len(CHAPTERS)}: {title}")
                await chapter(self.stage)
        except Ended:
            pass
        finally:
            self.stage.clear()
            self._over.set()

    async def end(self) -> None:
        """Return once the user's screen is back."""
        self.stage.stop()
        await self._over.wait()

    async def takes(self, key: str) -> bool:
        """Whether the key is spent on the tour. Any but space ends it.

        A key that was meant for another screen, or for the tour's child, must not act on the
        user's own.
        """
        if key == "space":
            self.stage.toggle_pause()
            return True
        home = self.stage.home
        is_alike = home.NAME != "child" and isinstance(home.app.screen, type(home))
        await self.end()
        return key == "escape" or not (is_alike or key in KEYS_OF_EVERY_SCREEN)
