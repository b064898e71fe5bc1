"""What the four screens have in common: their frame, paging on a small terminal, help, export."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Static

from lextui.errors import LextuiError
from lextui.tables.output import Listing
from lextui.tui.actions import bindings
from lextui.tui.bars import CAPTION_LINES, caption_lines, hints_line, tabs_line
from lextui.tui.loading import must_wait
from lextui.tui.prompter import Shell
from lextui.tui.state import State
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line
from lextui.tui.widgets.panel import Bar, Panel, View

SMALLEST = 80, 24
# The tabs, the status line and the footer.
BAR_LINES = 3
TOO_SMALL = "lextui needs a terminal of at least 80 columns and 24 rows. Enlarge it, or press q."


@dataclass(frozen=True)
class Export:
    """What a screen can write out."""

    command: str
    """The command line that repeats it."""
    data: Listing
    others: dict[tuple[str, str], Callable[[Path], None]] = field(default_factory=dict)
    """Further writers, by their title and their file's usual name."""


class Page(Screen[None]):
    """Shown as it is until the first real screen has loaded."""

    NAME: ClassVar[str] = ""
    WHEEL: ClassVar[str] = ""
    """The action that the mouse wheel calls."""
    CANCEL: ClassVar[str] = ""
    """The key that stops the page's loading, and so never waits for it."""
    BINDINGS = bindings("")
    ALLOW_SELECT = False

    class Changed(Message):
        """Something of the page's own has changed outside an action, such as by a click."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.store = shell.store
        self.jobs = shell.jobs
        self.prompter = shell.prompter
        self.view = 0
        self.ink: Ink | None = None
        self.bars = {name: Bar(name) for name in ("tabs", "status", "footer")}
        self.panels: dict[str, Panel[Any]] = {str(panel.id): panel for panel in self.make_panels()}
        self._repaint_due = False
        self._arranged: View = {}

    @property
    def state(self) -> State:
        """What the screens share."""
        return self.store.state

    def changed(self) -> None:
        """Have the page brought up to date. Any thread may call it."""
        self.post_message(self.Changed())

    # What each screen fills in.

    def make_panels(self) -> list[Panel[Any]]:
        """All of them, whatever the terminal's size."""
        return []

    def views(self) -> Sequence[View]:
        """What `v` pages through at this size."""
        return [{}]

    def sync(self) -> None:
        """Start whatever work the present state calls for."""

    def frame(self) -> Any:
        """What the panels draw, or what they say meanwhile."""
        return ""

    def frame_for(self, panel: str, frame: Any) -> Any:
        """What one panel draws, where that is not the screen's frame."""
        return frame

    def subject(self) -> str:
        """For the top right corner."""
        return self.state.network.chosen.name if self.state.network else ""

    def status(self, ink: Ink, width: int) -> Line:
        """The line under the tabs."""
        return [Segment("Loading…", ink.muted)]

    def export(self) -> Export | None:
        """None while there is nothing yet."""
        return None

    def keeps_waiting(self, key: str) -> bool:
        """Whether what the key would act on is still being loaded."""
        return must_wait(key, self.jobs, self.ink is not None, self.frame)

    # The frame.

    def compose(self) -> ComposeResult:
        """Two bars, the panels, and the footer."""
        self._arrange()
        yield self.bars["tabs"]
        yield self.bars["status"]
        yield Container(*self.panels.values(), id="body")
        yield self.bars["footer"]
        yield Static(TOO_SMALL, id="too-small")

    @property
    def body_height(self) -> int:
        """The lines that the bars leave for the panels."""
        return self.app.size.height - BAR_LINES - (CAPTION_LINES if self.state.caption else 0)

    @property
    def _in_view(self) -> View:
        views = self.views()
        return views[self.view if self.view < len(views) else 0]

    def _arrange(self) -> None:
        width, height = self.app.size
        is_too_small = width < SMALLEST[0] or height < SMALLEST[1]
        self.set_class(is_too_small, "-too-small")
        view = self._arranged = self._in_view
        for name, panel in self.panels.items():
            panel.display = name in view
            if name in view and not is_too_small:
                panel.styles.offset = view[name].offset
                panel.styles.width = view[name].width
                panel.styles.height = view[name].height

    def show_panel(self, name: str) -> None:
        """Bring a panel into view, and focus it."""
        if name not in self._in_view:
            self.view = next(number for number, names in enumerate(self.views()) if name in names)
        self._arrange()
        self.set_focus(self.panels[name], scroll_visible=False)

    def paint(self, ink: Ink) -> None:
        """Draw the bars and the panels. Only the cells that differ are sent."""
        self.ink = ink
        state = self.state
        width = self.app.size.width
        self.bars["tabs"].show(*tabs_line(self.NAME, self.subject(), state.device, ink, width), ink)
        self.bars["status"].put([[Segment(" ", ink.text), *self.status(ink, width - 2)]], ink)
        if bool(state.caption) != self.has_class("-tour"):
            self.toggle_class("-tour")
        if self._in_view != self._arranged:
            self._arrange()
        if state.caption:
            self.bars["footer"].show(caption_lines(state.caption, ink, width), [], ink)
        else:
            has_more = len(self.views()) > 1
            self.bars["footer"].show(*hints_line(self.NAME, has_more, ink, width), ink)
        frame = self.frame()
        for name, panel in self.panels.items():
            panel.show(self.frame_for(name, frame), ink)

    def on_resize(self) -> None:
        """The number of panels follows the terminal's size."""
        self._arrange()

    def on_lines_resized(self) -> None:
        """Widgets are resized together, so they are painted together."""
        if not self._repaint_due:
            self._repaint_due = True
            self.call_later(self._repaint)

    def _repaint(self) -> None:
        self._repaint_due = False
        if self.ink:
            self.paint(self.ink)
        else:
            self.changed()

    def on_screen_resume(self) -> None:
        """The state may have changed while another screen was on top."""
        self._arrange()
        if self.focused is None and self.panels:
            self.show_panel(next(iter(self._in_view)))
        self.changed()

    async def on_mouse_scroll_down(self, _event: events.MouseScrollDown) -> None:
        """One on."""
        if self.WHEEL:
            await self.run_action(f"{self.WHEEL}(1)")

    async def on_mouse_scroll_up(self, _event: events.MouseScrollUp) -> None:
        """One back."""
        if self.WHEEL:
            await self.run_action(f"{self.WHEEL}(-1)")

    # The actions that several screens share. Their dialogs are imported when first needed.

    def action_panel(self, name: str) -> None:
        """For the tour."""
        self.show_panel(name)

    def action_view(self) -> None:
        """Turn the page of a panel that is too tall, or else show the next panels."""
        if [panel for panel in self.panels.values() if panel.display and panel.turn()]:
            return
        views = self.views()
        if len(views) == 1:
            self.focus_next()
            return
        before = self._in_view
        self.view = (views.index(before) + 1) % len(views)
        self.show_panel(min(self._in_view, key=lambda name: name in before))

    def action_help(self) -> None:
        """Explain the focused panel, and list the keys."""
        from lextui.tui.dialogs.help import help_page

        panel = self.focused if isinstance(self.focused, Panel) else None
        network = self.state.network if self.NAME != "child" else None
        receipt = list(map(self.state.redact, network.receipt)) if network else []
        self.prompter.show(help_page(self.NAME, panel, receipt), lambda _: None)

    def action_export(self) -> None:
        """Offer the screen's data and its picture."""
        from lextui.tui.flows.exporting import offer_export

        export = self.export()
        if export is None:
            raise LextuiError("There is nothing to export yet.")
        picture = self.app.export_screenshot(title="lextui")
        arguments = self.NAME, export.command, export.data, export.others, picture
        self.prompter.begin(offer_export, self.shell, *arguments)

    def action_language(self) -> None:
        """Choose among the packs."""
        from lextui.tui.flows.networks import choose_language

        self.prompter.begin(choose_language, self.shell)

    def action_layers(self) -> None:
        """Choose the network's layers, for every screen."""
        from lextui.tui.flows.networks import choose_layers

        self.prompter.begin(choose_layers, self.shell)
