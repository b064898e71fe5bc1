"""What the four screens have in common: their frame, paging on a small terminal, help and export."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, cast

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.screen import Screen
from textual.widgets import Static

from lextui.tui.actions import ACTIONS, SCREENS, bindings
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, fit, length, paragraph
from lextui.tui.widgets.panel import Bar, Panel

if TYPE_CHECKING:
    from lextui.tui.app import Explorer
    from lextui.tui.session import Session

SMALLEST, LARGE, TALL = (80, 24), (120, 40), 56
Table = tuple[Sequence[str], Iterable[Sequence[Any]]]


class Page(Screen[None]):
    """Shown as it is until the first real screen has loaded."""

    NAME: ClassVar[str] = ""
    VIEWS: ClassVar[Sequence[Sequence[str]]] = [[]]
    """The panels of each page on a small terminal."""
    WHEEL: ClassVar[str] = ""
    """The action that the mouse wheel calls."""
    BINDINGS = bindings("")
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__(classes=self.NAME)
        self.view, self._repaint_due = 0, False
        self.bars = {name: Bar(name) for name in ("tabs", "status", "footer")}
        self.panels: dict[str, Panel[Any]] = {str(panel.id): panel for panel in self.make_panels()}

    @property
    def explorer(self) -> "Explorer":
        return cast("Explorer", self.app)

    @property
    def session(self) -> "Session":
        return self.explorer.session

    def make_panels(self) -> list[Panel[Any]]:
        return []

    def sync(self) -> None:
        """Start whatever work the session's present state calls for."""

    def frame(self) -> Any:
        """What the panels draw, or what they say meanwhile."""
        return ""

    def status(self, ink: Ink, width: int) -> Line:
        return [Segment("Loading…", ink.muted)]

    def export(self) -> tuple[str, Table] | None:
        """The command line that repeats the screen, and its data."""
        return None

    def other_exports(self) -> dict[tuple[str, str], Callable[[Path], None]]:
        """Writers, by their title and their file's usual name."""
        return {}

    def compose(self) -> ComposeResult:
        self._arrange()
        yield self.bars["tabs"]
        yield self.bars["status"]
        yield Container(*self.panels.values(), id="body")
        yield self.bars["footer"]
        yield Static(
            "lextui needs a terminal of at least 80 columns and 24 rows. Enlarge it, or press q.",
            id="too-small",
        )

    @property
    def large(self) -> bool:
        return self.app.size.width >= LARGE[0] and self.app.size.height >= LARGE[1]

    def _arrange(self) -> None:
        self.set_class(self.large, "-large")
        self.set_class(self.app.size.height >= TALL, "-tall")
        self.set_class(
            self.app.size.width < SMALLEST[0] or self.app.size.height < SMALLEST[1], "-too-small"
        )
        for name, panel in self.panels.items():
            panel.display = self.large or name in self.VIEWS[self.view]

    def show_panel(self, name: str) -> None:
        if name not in self.VIEWS[self.view]:
            self.view = next(number for number, names in enumerate(self.VIEWS) if name in names)
        self._arrange()
        self.set_focus(self.panels[name], scroll_visible=False)

    def on_resize(self) -> None:
        self._arrange()

    def on_lines_resized(self) -> None:
        """Widgets are resized together, so they are painted together."""
        if not self._repaint_due:
            self._repaint_due = True
            self.call_later(self._repaint)

    def _repaint(self) -> None:
        self._repaint_due = False
        self.paint()

    def on_screen_resume(self) -> None:
        self._arrange()
        if self.focused is None and self.panels:
            self.show_panel(self.VIEWS[self.view][0])
        self.explorer.changed()

    async def on_mouse_scroll_down(self, _event: events.MouseScrollDown) -> None:
        if self.WHEEL:
            await self.run_action(f"{self.WHEEL}(1)")

    async def on_mouse_scroll_up(self, _event: events.MouseScrollUp) -> None:
        if self.WHEEL:
            await self.run_action(f"{self.WHEEL}(-1)")

    def paint(self) -> None:
        ink, width, frame = self.explorer.ink, self.app.size.width, self.frame()
        self.bars["tabs"].put([self._tabs(ink, width)], ink)
        self.bars["status"].put([[Segment(" ", ink.text), *self.status(ink, width - 2)]], ink)
        if bool(self.explorer.caption) != self.has_class("-tour"):
            self.toggle_class("-tour")
        self.bars["footer"].put(
            self._caption(ink, width) if self.explorer.caption else [self._hints(ink, width)], ink
        )
        for panel in self.panels.values():
            panel.show(frame, ink)

    def _tabs(self, ink: Ink, width: int) -> Line:
        line, targets = [Segment(" lextui ", ink.key)], []
        for number, name in enumerate(SCREENS, 1):
            tab = Segment(
                f" {number} {name.title()} ",
                ink.cursor if name == (self.NAME or SCREENS[0]) else ink.muted,
            )
            targets.append((range(length(line), length([*line, tab])), f"app.show('{name}')"))
            line.append(tab)
        self.bars["tabs"].targets = targets
        subject = fit(self.subject(), width - length(line) - 8).rstrip()
        return apart(
            line,
            [Segment(subject, ink.text), Segment(f" {self.session.device} ", ink.muted)],
            width,
            ink.text,
        )

    def subject(self) -> str:
        return self.session.network.name if self.session.network else ""

    def _hints(self, ink: Ink, width: int) -> Line:
        """As many as fit, and always the way to all the others."""
        last = (
            [("? help", "help")]
            if self.large or len(self.VIEWS) == 1
            else [("v more", "view"), ("? help", "help")]
        )
        hints = [(action.hint, action.call) for action in ACTIONS.get(self.NAME, []) if action.hint]
        hints += [("o open", "app.open"), ("e export", "export"), ("q quit", "app.quit")]
        while hints and sum(len(hint) + 2 for hint, _ in hints + last) > width:
            hints.pop()
        line: Line = []
        self.bars["footer"].targets = []
        for hint, call in hints + last:
            key, meaning = hint.split(" ", 1)
            self.bars["footer"].targets.append(
                (range(length(line), length(line) + len(hint) + 2), call)
            )
            line += [Segment(f" {key}", ink.key), Segment(f" {meaning} ", ink.muted)]
        return line

    def _caption(self, ink: Ink, width: int) -> list[Line]:
        caption, keys = self.explorer.caption.rsplit("\n", 1)
        lines = [*paragraph(caption, width - 2, ink.text), []][:2]
        self.bars["footer"].targets = []
        return [
            *(
                [Segment(fit(" " + "".join(part.text for part in line), width), ink.cursor)]
                for line in lines
            ),
            [Segment(f" {keys}", ink.muted)],
        ]

    def action_panel(self, name: str) -> None:
        if name in self.panels:
            self.show_panel(name)

    def action_view(self) -> None:
        if [panel for panel in self.panels.values() if panel.display and panel.turn()]:
            return
        if self.large:
            self.focus_next()
        elif self.panels:
            following = self.VIEWS[(self.view + 1) % len(self.VIEWS)]
            self.show_panel(next(name for name in following if name not in self.VIEWS[self.view]))

    def action_help(self) -> None:
        from lextui.tui.dialogs.help import help_page

        self.app.push_screen(help_page(self))

    def action_export(self) -> None:
        from lextui.tui.exporting import offer_export

        offer_export(self)

    def action_language(self) -> None:
        from lextui.lexicon.folders import languages
        from lextui.lexicon.pack import load_pack
        from lextui.tui.dialogs.choices import Choose

        names = {code: load_pack(code).name for code in languages()}
        self.explorer.ask(
            Choose("Language", names, current=self.session.language), self.explorer.use_language
        )

    def action_layers(self) -> None:
        from lextui.tui.dialogs.choices import Tick
        from lextui.tui.widgets.categories import layer_name, star_note

        network, whole = self.session.network, self.session.whole
        if network and whole:
            titles = {
                name: f"{layer_name(whole, name)} ({len(edges.pairs):,} edges)"
                for name, edges in whole.layers.items()
            }
            self.explorer.ask(
                Tick("Layers" + star_note(whole), titles, list(network.layers)),
                self.explorer.use_layers,
            )
