"""The explorer: it paints at once, and loads in the background."""

import gc
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from textual import events
from textual.app import SystemCommand
from textual.screen import Screen

from lextui.errors import LextuiError
from lextui.tables.output import printable
from lextui.tui.actions import actions_of
from lextui.tui.jobs import Finished, Jobs
from lextui.tui.launch import Launch
from lextui.tui.screens.base import Page
from lextui.tui.session import Session
from lextui.tui.terminal.app import TerminalApp
from lextui.tui.theme import SCHEMES, Ink, textual_theme

if TYPE_CHECKING:
    from lextui.tui.files import Files
    from lextui.tui.tour import Tour

T = TypeVar("T")


class Explorer(TerminalApp[LextuiError]):
    """Its result is the error that kept it from starting, if any."""

    CSS_PATH = "explorer.tcss"

    def __init__(self, launch: Launch) -> None:
        super().__init__(ascii=launch.ascii)
        files = (launch.network, launch.words) if launch.network else None
        self.session = Session(launch, launch.language or "en", files)
        self.jobs = Jobs(self.post_message, self.report)
        self.pages: dict[str, Page] = {}
        self.tour: Tour | None = None
        self.caption = ""
        self._opening: Awaitable[object] | None = None
        self.animation_level = "none"
        for name in SCHEMES:
            self.register_theme(textual_theme(name))
        self._use_theme(launch.theme)

    def _use_theme(self, name: str) -> None:
        self.theme = name
        self.ink = Ink(name, self.solid)

    def on_mount(self) -> None:
        self.push_screen(Page())
        self.call_after_refresh(
            self.jobs.start, "network", self._first_load, self._started, self.exit
        )

    def _first_load(self) -> Callable[[], None]:
        from lextui.tui.loading import first_load

        return first_load(self)

    def _started(self, finish: Callable[[], None]) -> None:
        finish()
        # What is loaded by now stays, and need not be searched for garbage at every key.
        gc.freeze()

    @property
    def page(self) -> Page:
        return next(screen for screen in reversed(self.screen_stack) if isinstance(screen, Page))

    @property
    def files(self) -> "Files":
        from lextui.tui.files import Files

        return Files(self)

    def changed(self) -> None:
        """Called after anything that may change the state: the page starts the work that it needs, and is redrawn."""
        if any(isinstance(screen, Page) for screen in self.screen_stack):
            self.attempt(self.page.sync)
            self.redraw()

    def paint(self) -> None:
        self.page.paint()

    async def on_event(self, event: events.Event) -> None:
        if (
            self.tour
            and isinstance(event, events.Key)
            and not event.is_forwarded
            and self.tour.takes(event.key)
        ):
            return
        if isinstance(event, events.Key) and not event.is_forwarded and self.notices:
            self.clear_notifications()  # A notice must not stand in the way of someone who has gone on.
        if isinstance(event, events.Key) and self._opening:
            opening, self._opening = self._opening, None
            await opening
        if self.screen_stack or not isinstance(event, events.InputEvent):
            await super().on_event(event)

    async def run_action(self, *arguments: Any, **options: Any) -> bool:
        try:
            return await super().run_action(*arguments, **options)
        except LextuiError as error:
            self.report(error)
            return True
        finally:
            self.changed()

    def on_finished(self, message: Finished) -> None:
        self.attempt(partial(self.jobs.finish, message))
        self.changed()

    def attempt(self, work: Callable[[], object]) -> None:
        try:
            work()
        except LextuiError as error:
            self.report(error)

    def report(self, error: LextuiError) -> None:
        self.notify(self.discreet(str(error)), severity="warning", timeout=10, markup=False)

    def say(self, message: str) -> None:
        self.notify(self.discreet(message), timeout=5, markup=False)

    def discreet(self, text: str) -> str:
        """Printable, and without the children's names or files while those are hidden."""
        if self.session.hide_names and (workspace := self.session.workspace):
            files = [Path(source).name for source in (*workspace.sources, workspace.path or "")]
            for name in sorted((*files, *workspace.caseload.names), key=len, reverse=True):
                text = text.replace(name, "…") if len(name) > 1 else text
        return printable(text)

    def ask(self, dialog: Screen[T | None], answered: Callable[[T], object]) -> None:
        """Show a dialog. `answered` is not called if it is dismissed."""

        def closed(answer: T | None) -> None:
            if answer is not None:
                self.attempt(partial(answered, answer))
            self.changed()

        self._opening = self.push_screen(dialog, closed)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for action in actions_of(screen.NAME) if isinstance(screen, Page) else []:
            if action.call != "app.command_palette":
                yield SystemCommand(
                    action.title, f"key: {action.key}", partial(screen.run_action, action.call)
                )

    def load_network(self, **changes: Any) -> None:
        """Open the network with these fields of the session changed. If that fails, nothing changes."""
        from lextui.tui.loading import load_network

        self.jobs.start(
            "network",
            partial(load_network, self, replace(self.session, **changes)),
            lambda finish: finish(),
        )

    def use_language(self, language: str) -> None:
        self.load_network(language=language, files=None, layers=None)

    def use_layers(self, layers: list[str]) -> None:
        self.load_network(layers=layers)

    def action_show(self, name: str) -> None:
        if self.session.network is None or not isinstance(self.screen, Page):
            return
        if name not in self.pages:
            self.pages[name] = getattr(
                import_module(f"lextui.tui.screens.{name}"), f"{name.title()}Page"
            )()
            self.install_screen(self.pages[name], name)
        if self.screen is not self.pages[name]:
            self._opening = self.switch_screen(name)

    def action_open(self) -> None:
        if self.session.network:
            self.files.pick()

    def action_open_network(self) -> None:
        if self.session.network:
            self.files.pick_network()

    def action_save(self, rename: bool = False) -> None:
        self.files.save(rename)

    def action_hide_names(self) -> None:
        self.session.hide_names = not self.session.hide_names
        self.say("Names are hidden." if self.session.hide_names else "Names are shown.")

    def action_switch_theme(self) -> None:
        self._use_theme("light" if self.theme == "dark" else "dark")

    def action_tour(self) -> None:
        from lextui.tui.tour import Tour

        if self.session.network and not self.tour:
            self.tour = Tour(self)

    async def action_quit(self) -> None:
        if self.session.workspace:
            self.files.leave(self.leave)
        else:
            self.leave()
