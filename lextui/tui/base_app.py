"""The part of the explorer that keeps the screen on the state, and gives each key its turn."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from textual import events

from lextui.errors import LextuiError
from lextui.tui.jobs import Jobs, Overtaken
from lextui.tui.launch import Launch
from lextui.tui.loading import key_of, quits_at_once
from lextui.tui.page import Page
from lextui.tui.prompter import Prompter, Shell
from lextui.tui.state import State
from lextui.tui.store import Store
from lextui.tui.terminal.app import TerminalApp
from lextui.tui.theme import SCHEMES, Ink, textual_theme
from lextui.tui.typeahead import Typeahead

if TYPE_CHECKING:
    from lextui.tui.tour.playing import Tour

NOTICE_SECONDS = 6
WARNING_SECONDS = 12


class BaseApp(TerminalApp[LextuiError]):
    """It knows no screen by name."""

    def __init__(self, launch: Launch) -> None:
        super().__init__(ascii=launch.ascii)
        self.store = Store(State(launch.reading.language or "en", launch.device), self.changed)
        self.jobs = Jobs(self._work)
        self.prompter = Prompter(self._work, self.push_screen, self._notice)
        self.shell = Shell(self.store, self.jobs, self.prompter)
        self.typeahead = Typeahead(self._deliver, self._is_busy, self._is_early, self.call_later)
        self.tour: Tour | None = None
        self._switching: Awaitable[object] | None = None
        self._is_acting = False
        self.animation_level = "none"
        for name in SCHEMES:
            self.register_theme(textual_theme(name))
        self._use_theme(launch.theme)

    def _use_theme(self, name: str) -> None:
        self.theme = name
        self.ink = Ink(name, self.solid)

    # Following the state.

    @property
    def page(self) -> Page:
        """The screen under any dialogs."""
        return next(screen for screen in reversed(self.screen_stack) if isinstance(screen, Page))

    @property
    def is_touring(self) -> bool:
        """Whether the tour has begun and not ended."""
        return self.tour is not None and not self.tour.is_over

    def changed(self) -> None:
        """Let the page start the work that the state calls for, and draw it."""
        if self._is_acting or not any(isinstance(screen, Page) for screen in self.screen_stack):
            return
        self._is_acting = True
        try:
            self.page.sync()
        except LextuiError as error:
            self.prompter.warn(str(error))
        finally:
            self._is_acting = False
        self.redraw()

    def paint(self) -> None:
        """Only the page on top."""
        self.page.paint(self.ink)

    def on_page_changed(self) -> None:
        """A page's own state has changed outside an action."""
        self.changed()

    def _work(self, work: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            try:
                await work()
            except LextuiError as error:
                self.prompter.warn(str(error))
            except Overtaken:
                return
            self.changed()

        self.run_worker(run)  # type: ignore[arg-type]  # Textual takes an async function too.

    def _notice(self, message: str, is_warning: bool) -> None:
        text = "\n".join(map(self.store.state.redact, message.split("\n")))
        if is_warning:
            self.notify(text, severity="warning", timeout=WARNING_SECONDS, markup=False)
        else:
            self.notify(text, timeout=NOTICE_SECONDS + len(text) / 50, markup=False)

    # Keys.

    async def on_event(self, event: events.Event) -> None:
        """Keys take their turns. During the tour, the mouse can only end it."""
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            await self._take(event)
        elif self.is_touring and isinstance(event, events.MouseEvent):
            if self.tour and isinstance(event, events.MouseUp):
                await self.tour.end()
        elif self.screen_stack or not isinstance(event, events.InputEvent):
            await super().on_event(event)

    async def _take(self, event: events.Event) -> None:
        key = key_of(event)
        is_starting = self.store.state.network is None
        is_stalled = not is_starting and self.typeahead.is_stalled
        is_quit = quits_at_once(key, map(key_of, self.typeahead.held))
        if is_starting and is_quit:
            self.leave()
            return
        if is_stalled and (is_quit or (key and key == self.page.CANCEL)):
            self.typeahead.drop()
        await self.typeahead.take(event)

    def _is_early(self, event: events.Event) -> bool:
        page = self.screen if self.screen_stack and not self.is_touring else None
        return isinstance(page, Page) and page.keeps_waiting(key_of(event))

    async def _deliver(self, event: events.Event) -> bool:
        if self.tour and self.is_touring and await self.tour.takes(key_of(event)):
            return True
        if self.notices:
            self.clear_notifications()  # None stands in the way of someone who has gone on.
        if self._switching:
            await self._switching
            self._switching = None
        before = self.screen
        await super().on_event(event)
        return self.prompter.is_busy or self.screen is not before or not isinstance(before, Page)

    def _is_busy(self) -> bool:
        if not self.screen_stack:
            return False
        path = (self.focused or self.screen).ancestors_with_self
        return self.prompter.is_busy or any(node.message_queue_size for node in path)

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        """An action's error is a notice, and its changes are drawn once."""
        was_acting = self._is_acting
        self._is_acting = True
        try:
            return await super().run_action(*arguments, **options)
        except LextuiError as error:
            self.prompter.warn(str(error))
            return True
        finally:
            self._is_acting = was_acting
            self.changed()
