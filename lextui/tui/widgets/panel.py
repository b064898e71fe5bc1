"""Widgets that hold lines, and repaint only the cells that changed."""

from collections.abc import Callable
from itertools import zip_longest
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, length, paragraph

Frame = TypeVar("Frame")


class Lines(Widget):
    """Textual resends whatever is refreshed, so each new picture is compared with the last."""

    ALLOW_SELECT = False

    class Resized(Message):
        pass

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.lines: list[Line] = []
        self._ink: Ink | None = None

    def put(self, lines: list[Line], ink: Ink) -> None:
        old, self.lines = self.lines, lines
        if ink is not self._ink:
            self._ink = ink
            self.refresh()
            return
        regions, width = [], self.size.width
        for y, (before, after) in enumerate(zip_longest(old, lines, fillvalue=Line())):
            if before != after:
                start, lengths = _shared(before, after), (length(before), length(after))
                end = max(lengths) - (
                    _shared(before[::-1], after[::-1]) if lengths[0] == lengths[1] else 0
                )
                regions.append(Region(start, y, max(min(end, width) - start, 1), 1))
        if regions:
            self.refresh(*regions)

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def render_line(self, y: int) -> Strip:
        if self._ink is None:
            return Strip.blank(self.size.width, self.rich_style)
        line = self.lines[y] if y < len(self.lines) else []
        return Strip(line, length(line)).adjust_cell_length(self.size.width, self._ink.paper)


def _shared(before: Line, after: Line) -> int:
    """How many cells two lines have in common at their start."""
    pairs = enumerate(zip(before, after, strict=False))
    return length(before[: next((place for place, (old, new) in pairs if old != new), len(after))])


class Target(NamedTuple):
    """Cells that can be clicked, and the action that they call."""

    cells: range
    action: str


class Bar(Lines):
    """A line of the screen's frame, parts of which can be clicked."""

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self._targets: list[Target] = []

    def show(self, lines: list[Line], targets: list[Target], ink: Ink) -> None:
        """Other lines, with what can be clicked in the first."""
        self._targets = targets
        self.put(lines, ink)

    async def on_click(self, event: events.Click) -> None:
        """Call the action under the mouse."""
        for cells, action in self._targets:
            if event.x in cells:
                await self.screen.run_action(action)


class Panel(Lines, Generic[Frame], can_focus=True):
    """A titled picture of the screen's frame. The docstring of each kind of panel is its help."""

    TITLE: ClassVar[str]

    def __init__(self, id: str, chosen: Callable[[Any], None] | None = None) -> None:
        """`chosen` is told what was clicked."""
        super().__init__(id)
        self._chosen, self._title = chosen, ""
        self._sheet, self._sheets = 0, 1

    def title(self, frame: Frame) -> str:
        return self.TITLE

    def draw(self, frame: Frame, ink: Ink, width: int, height: int) -> list[Line]:
        raise NotImplementedError

    def at(self, x: int, y: int) -> Any:
        """What is drawn at a cell, if it can be chosen."""
        return None

    def show(self, frame: Frame | str, ink: Ink) -> None:
        """A frame, or what to say in its place."""
        title = self.TITLE if isinstance(frame, str) else self.title(frame)
        if title != self._title:
            self._title, self.border_title = title, Content(title)
        width, height = self.size
        if not (self.display and width > 0 and height > 1):
            return
        lines = (
            paragraph(frame, width, ink.muted)
            if isinstance(frame, str)
            else self.draw(frame, ink, width, height)
        )
        self._sheets = 1 if len(lines) <= height else -(-len(lines) // (height - 1))
        self._sheet = min(self._sheet, self._sheets - 1)
        if self._sheets > 1:
            more = Segment(f"{self._sheet + 1} of {self._sheets}; v turns the page", ink.accent)
            lines = [*lines[self._sheet * (height - 1) :][: height - 1], [more]]
        self.put(lines, ink)

    def turn(self) -> bool:
        """On to the next sheet of a picture that is too tall. False if that brings it back to the first."""
        self._sheet = (self._sheet + 1) % self._sheets
        return self._sheet > 0

    def on_click(self, event: events.Click) -> None:
        cell = event.get_content_offset(self)
        found = None if cell is None else self.at(*cell)
        if self._chosen and found is not None:
            self._chosen(found)


class ListPanel(Panel[Frame]):
    """One item a line. `draw` sets `page` to the items that it shows."""

    page = range(0)

    def at(self, x: int, y: int) -> int | None:
        return self.page[y] if y < len(self.page) else None
