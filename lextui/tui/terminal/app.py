"""The explorer's base class."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from rich.console import RenderableType
from textual.app import App
from textual.driver import Driver
from textual.filter import ANSIToTruecolor, LineFilter
from textual.screen import Screen

from lextui.charset.bidi import fenced
from lextui.charset.glosses import GLOSSES
from lextui.ending import after_grace
from lextui.tui.terminal.ascii_filter import AsciiFilter
from lextui.tui.terminal.crash import Crash, reports_withheld
from lextui.tui.terminal.pacing import Pacer
from lextui.tui.terminal.palette import Palette
from lextui.tui.terminal.terse import terse

if TYPE_CHECKING:
    from lextui.tui.terminal.line import Line

Result = TypeVar("Result")
# On leaving, wait a second at most for the terminal's last answers.
LEAVE_CHECKS = 40
LEAVE_INTERVAL = 0.025


class TerminalApp(App[Result]):
    """An app that draws no faster than its terminal, always ends, and crashes without data."""

    def __init__(self, ascii: bool = False) -> None:
        # Textual asks for the filters while it sets itself up.
        self._symbol_filters = [AsciiFilter()] if ascii else []
        super().__init__()
        self._pacer = Pacer(self._paint_unless_leaving, self.set_timer)
        self._line: Line | None = None

    def paint(self) -> None:
        """Bring the widgets up to date. The subclass does that here, and calls only `redraw`."""

    def redraw(self) -> None:
        """Paint now, or as soon as the terminal has caught up."""
        self._pacer.redraw()

    def leave(self) -> None:
        """Exit, once no answer of the terminal's is on its way."""
        if self._line:
            after_grace(partial(self._line.end, 0))
        self._pacer.stop()
        self._exit_when_settled(LEAVE_CHECKS)

    def run_on(self, line: "Line | None") -> Result | None:
        """Run until the end, or raise `Crash`. Windows has no `Line`, and uses Textual's driver."""
        self._line = line
        if line:
            from lextui.tui.terminal.driver import driver_on

            self.driver_class = driver_on(line)
            GLOSSES.wanted = not line.utf8
        else:
            self.driver_class = _made_terse(self.driver_class)
        with reports_withheld():
            result = self.run()
        # The code stays None if Textual gives up without an exception.
        if self.return_code != 0:
            # Without this private name, the report would lack only its place.
            raise Crash(getattr(self, "_exception", None))
        return result

    @property
    def leaving(self) -> bool:
        """Whether `exit` has been called."""
        return self._exit

    @property
    def notices(self) -> list[str]:
        """The messages of the notifications that are showing."""
        return [notice.message for notice in self._notifications]

    @property
    def solid(self) -> bool:
        """Whether heat can be drawn in colour alone."""
        many_colours = self.console.color_system in ("256", "truecolor")
        return many_colours and not (self.no_color or self._symbol_filters)

    def get_line_filters(self) -> Sequence[LineFilter]:
        """No colour here is one of the terminal's own sixteen, so none needs translating."""
        usual = super().get_line_filters()
        needed = [one for one in usual if not isinstance(one, ANSIToTruecolor)]
        return [*needed, *self._symbol_filters]

    def action_command_palette(self) -> None:
        """Open the palette. Textual's has an id, which clashes with one that is still closing."""
        if not isinstance(self.screen, Palette):
            self.push_screen(Palette())

    def on_cursor_position(self) -> None:
        """The terminal has shown a frame."""
        self._pacer.answered()

    def _paint_unless_leaving(self) -> None:
        if self.screen_stack and not self.leaving:
            self.paint()

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        super()._display(screen, renderable)
        drawn = renderable is not None and not (self.is_headless or self._batch_count)
        if drawn and self._driver and not self.leaving:
            self._pacer.frame_written(self._driver.write)

    def _exit_when_settled(self, checks_left: int) -> None:
        if self._pacer.settled or not checks_left:
            self.exit()
        else:
            self.set_timer(LEAVE_INTERVAL, partial(self._exit_when_settled, checks_left - 1))


def _made_terse(usual: type[Driver]) -> type[Driver]:
    def write(driver: Driver, data: str) -> None:
        usual.write(driver, terse(fenced(data)))

    return type("TerseDriver", (usual,), {"write": write})
