"""The explorer's shell: it paints at once, loads in the background, and holds the screens."""

import asyncio
import gc
from collections.abc import Iterable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from textual.app import SystemCommand
from textual.screen import Screen

from lextui.errors import LextuiError
from lextui.tui.actions import actions_of
from lextui.tui.base_app import BaseApp
from lextui.tui.jobs import EXPORT, ImpatientExecutor, Jobs
from lextui.tui.launch import Launch
from lextui.tui.page import Page
from lextui.tui.state import OpenNetwork

if TYPE_CHECKING:
    from lextui.tui.flows.children import ChildFiles


class Explorer(BaseApp):
    """Its result is the error that kept it from starting, if any."""

    CSS_PATH = "explorer.tcss"

    def __init__(self, launch: Launch) -> None:
        super().__init__(launch)
        self.launch = launch
        self.pages: dict[str, Page] = {}
        self._is_waiting_to_quit = False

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

    def action_tour(self) -> None:
        """Begin the tour."""
        from lextui.tui.tour.playing import Tour

        if self.store.state.is_opening:
            raise LextuiError("A file is still being read.", "Take the tour once it is open.")
        self.tour = Tour(self.page, Jobs(self._work), self.changed)
        self._work(self.tour.play)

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
