"""The explorer's shell: it paints at once, loads in the background, and holds the screens."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from textual import events
from textual.app import SystemCommand
from textual.screen import Screen

from lextui.errors import LextuiError
from lextui.tui.actions import QUIT, actions_of
from lextui.tui.jobs import EXPORT, ImpatientExecutor, Jobs, Overtaken
from lextui.tui.launch import Launch
from lextui.tui.page import Page
from lextui.tui.prompter import Prompter, Shell
from lextui.tui.state import OpenNetwork, State
from lextui.tui.store import Store
from lextui.tui.terminal.app import TerminalApp
from lextui.tui.theme import SCHEMES, Ink, textual_theme
from lextui.tui.tour import Tour
from lextui.tui.typeahead import Typeahead

if TYPE_CHECKING:
    from lextui.tui.flows.children import ChildFiles

NOTICE_SECONDS = 6
WARNING_SECONDS = 12


class Explorer(TerminalApp[LextuiError]):
    """Its result is the error that kept it from starting, if any."""

    CSS_PATH = "explorer.tcss"

    def __init__(self, launch: Launch) -> None:
        super().__init__(ascii=launch.ascii)
        self.launch = launch
        self.store = Store(State(launch.reading.language or "en", launch.device), self.changed)
        self.jobs = Jobs(self._work)
        self.prompter = Prompter(self._work, self.push_screen, self._notice)
        self.shell = Shell(self.store, self.jobs, self.prompter)
        self.typeahead = Typeahead(self._deliver, self._is_busy, self.call_later)
        self.pages: dict[str, Page] = {}
        self.tour: Tour | None = None
        self._switching: Awaitable[object] | None = None
        self._is_acting = False
        self._is_waiting_to_quit = False
        self.animation_level = "none"
        for name in SCHEMES:
            self.register_theme(textual_theme(name))
        self._use_theme(launch.theme)

    # Starting.

    def on_mount(self) -> None:
        """Show the frame, and then load what goes into it."""
        asyncio.get_running_loop().set_default_executor(ImpatientExecutor())
        self.push_screen(Page(self.shell))
        self.call_after_refresh(self.jobs.start, "network", self._load, self._start, self.exit)

    def _load(self) -> OpenNetwork:
        from lextui.tui.flows.networks import first_network

        network = first_network(self.launch)
        self._page_class("child" if self.launch.profile else "simulate")
        return network

    def _start(self, network: OpenNetwork) -> None:
        from lextui.lexicon.folders import has_unsaved_edits
        from lextui.tui.flows.networks import use_network

        use_network(self.shell, network)
        if self.launch.profile:
            self._files().begin_open(self.launch.profile, self.launch.reading)
        self.action_show("child" if self.launch.profile else "simulate")
        if self.launch.tour:
            self.action_tour()
        elif has_unsaved_edits():
            self.prompter.begin(self._files().recover)
        self.typeahead.settle()
        # What is loaded by now stays, and need not be searched for garbage at every key.
        gc.freeze()

    # Following the state.

    @property
    def page(self) -> Page:
        """The screen under any dialogs."""
        return next(screen for screen in reversed(self.screen_stack) if isinstance(screen, Page))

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
        """Keys take their turns. Quitting need not wait for a network to load."""
        is_typed = isinstance(event, events.Key | events.Paste) and not event.is_forwarded
        is_loading = self.store.state.network is None and not self.typeahead.holds_keys
        if is_loading and isinstance(event, events.Key) and event.key in QUIT.keys.split(","):
            self.leave()
        elif is_typed:
            await self.typeahead.take(event)
        elif self.screen_stack or not isinstance(event, events.InputEvent):
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> bool:
        if self.tour and isinstance(event, events.Key) and self.tour.takes(event.key):
            return False
        if self.notices:
            self.clear_notifications()  # None stands in the way of someone who has gone on.
        if self._switching:
            await self._switching
            self._switching = None
        in_dialog = not isinstance(self.screen, Page)
        await super().on_event(event)
        return in_dialog or self.prompter.is_busy or not isinstance(self.screen, Page)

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

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        """The palette lists the screen's actions."""
        for action in actions_of(screen.NAME) if isinstance(screen, Page) else []:
            if action.call != "app.command_palette":
                run = partial(screen.run_action, action.call)
                yield SystemCommand(action.title, f"key: {action.key}", run)

    # The actions of every screen.

    def _page_class(self, name: str) -> type[Page]:
        """A screen's code is imported when it is first shown."""
        module = import_module(f"lextui.tui.{name}.page")
        page: type[Page] = getattr(module, f"{name.title()}Page")
        return page

    def _files(self) -> "ChildFiles":
        from lextui.tui.flows.children import ChildFiles

        return ChildFiles(self.shell, partial(self.action_show, "child"))

    def action_show(self, name: str) -> None:
        """Go to a screen."""
        if self.store.state.network is None or not isinstance(self.screen, Page):
            return
        if name not in self.pages:
            self.pages[name] = self._page_class(name)(self.shell)
            self.install_screen(self.pages[name], name)
        if self.screen is not self.pages[name]:
            self._switching = self.switch_screen(name)

    def action_open(self) -> None:
        """Pick a file of children."""
        self.prompter.begin(self._files().pick)

    def action_open_network(self) -> None:
        """Pick a network file."""
        from lextui.tui.flows.networks import pick_network

        self.prompter.begin(pick_network, self.shell)

    def action_hide_names(self) -> None:
        """For a projector."""
        self.store.toggle_names()
        self.prompter.say(
            "Names are hidden." if self.store.state.hide_names else "Names are shown."
        )

    def action_switch_theme(self) -> None:
        """Between dark and light."""
        self._use_theme("light" if self.theme == "dark" else "dark")

    def _use_theme(self, name: str) -> None:
        self.theme = name
        self.ink = Ink(name, self.solid)

    def action_tour(self) -> None:
        """Begin the tour, unless it is running."""

        def ended() -> None:
            self.tour = None

        async def act(action: str) -> None:
            await self.run_action(action, self.page)

        self.tour = self.tour or Tour(self.store, self.set_timer, act, ended)

    async def action_quit(self) -> None:
        """Once unsaved edits are saved or given up, and exports are written."""
        from lextui.tui.dialogs.dialog import Dialog

        children = self.store.state.children
        has_work = (children and children.unsaved) or self.jobs.busy(EXPORT)
        if isinstance(self.screen, Dialog) and self.screen.guards_work:
            self.screen.action_close()
        elif has_work and not self._is_waiting_to_quit:
            self.prompter.begin(self._quit_with_care)
        else:
            self.leave()

    async def _quit_with_care(self) -> None:
        from lextui.tui.flows.saving import settle_edits

        await settle_edits(self.shell)
        if self.jobs.busy(EXPORT):
            self._is_waiting_to_quit = True
            self.prompter.say("lextui ends once the export is written. Press q to give that up.")
            await self.prompter.wait(self.jobs.until_done(EXPORT))
        self.store.close_children()
        self.leave()
