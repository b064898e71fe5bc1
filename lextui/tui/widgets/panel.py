"""Widgets that hold lines, and repaint only the cells that changed."""

import math
from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style as RichStyle
from textual import events
from textual.content import Content
from textual.geometry import Region, Spacing
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from lextui.charset.glosses import legible
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, clipped, length, paragraph

Frame = TypeVar("Frame")
View: TypeAlias = dict[str, Region]
"""The panels that are shown together, by name, each with its place."""
# In a tall picture, a row of many segments is sent whole: that takes more bytes, but less time than
# finding its changes and cutting it. A small terminal is more often on a slow link.
MANY_SEGMENTS = 16
TALL = 22
AROUND_AN_ASIDE = 4
NOT_BOLD = RichStyle(bold=False)


class Lines(Widget):
    """Textual resends whatever is refreshed, so each new picture is compared with the last."""

    ALLOW_SELECT = False

    class Resized(Message):
        """The owner must draw again, for the new size."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.lines: list[Line] = []
        self._ink: Ink | None = None
        self._width = 0

    def put(self, lines: list[Line], ink: Ink) -> None:
        """Show these lines in place of the last."""
        old = self.lines
        self.lines = lines
        if ink is not self._ink:
            self._ink = ink
            self.refresh()
        elif regions := _changed_regions(old, lines, self.size.width, self.gutter):
            self.refresh(*regions)

    def on_resize(self) -> None:
        """Tell the owner, since Textual's own event does not bubble."""
        self.post_message(self.Resized())

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual is slow to look a widget's size up, so that is done once for all the rows."""
        self._width = self.size.width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        """One row, padded or cut to the widget's width."""
        if self._ink is None:
            return Strip.blank(self.size.width, self.rich_style)
        line = self.lines[y] if y < len(self.lines) else []
        width = self._width
        missing = width - length(line)
        if missing < 0:
            return Strip(clipped(line, width), width)
        return Strip([*line, Segment(" " * missing, self._ink.paper)] if missing else line, width)


def _changed_regions(old: list[Line], new: list[Line], width: int, gutter: Spacing) -> list[Region]:
    """For each row that differs, the cells from its first change to its last."""
    regions = []
    for y, (before, after) in enumerate(zip_longest(old, new, fillvalue=Line())):
        if before == after:
            continue
        if len(after) >= MANY_SEGMENTS and len(new) >= TALL:
            regions.append(Region(-gutter.left, y, width + gutter.width, 1))
        else:
            start = _shared_start(before, after)
            end = min(_end_of_change(before, after), width)
            regions.append(Region(start, y, max(end - start, 1), 1))
    return regions


def _shared_start(before: Line, after: Line) -> int:
    """How many cells two lines have in common at their start."""
    for place, (old, new) in enumerate(zip(before, after, strict=False)):
        if old != new:
            return length(before[:place])
    return length(before[: len(after)])


def _end_of_change(before: Line, after: Line) -> int:
    old_length = length(before)
    new_length = length(after)
    if old_length != new_length:
        # An ending that they share has moved, so it must be drawn too.
        return max(old_length, new_length)
    return new_length - _shared_start(before[::-1], after[::-1])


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
        self._chosen = chosen
        self._title: tuple[str, Line] = ("", [])
        self._sheet = 0
        self._sheets = 1

    def title(self, frame: Frame) -> str:
        """The words in the border."""
        return self.TITLE

    def aside(self, frame: Frame, ink: Ink) -> Line:
        """What follows the title in the border, in styles of its own."""
        return []

    def first_to_fit(self, title: str, asides: Iterable[Line]) -> Line:
        """The first of these that the border can show whole after the title, or nothing."""
        room = self.size.width - cell_len(title) - AROUND_AN_ASIDE
        return next((aside for aside in asides if length(aside) <= room), [])

    def draw(self, frame: Frame, ink: Ink, width: int, height: int) -> list[Line]:
        """The picture. One that is taller than the panel is shown a sheet at a time."""
        raise NotImplementedError

    def at(self, x: int, y: int) -> Any:
        """What is drawn at a cell, if it can be chosen."""
        return None

    def show(self, frame: Frame | str, ink: Ink) -> None:
        """Draw a frame, or what to say in its place."""
        width, height = self.size
        if self.display and width > 0 and height > 1:
            lines = self._picture(frame, ink, width, height)
            self.put(self._current_sheet(lines, ink, height), ink)
        if isinstance(frame, str):
            self._entitle(self.TITLE, [])
        elif self.display:
            self._entitle(legible(self.title(frame)), self.aside(frame, ink))

    def _entitle(self, title: str, aside: Line) -> None:
        if (title, aside) == self._title:
            return
        self._title = (title, aside)
        pieces = [(text, Style.from_rich_style(NOT_BOLD + style)) for text, style, _ in aside]
        self.border_title = Content.assemble(title, "  " if aside else "", *pieces, " ")

    def _picture(self, frame: Frame | str, ink: Ink, width: int, height: int) -> list[Line]:
        if isinstance(frame, str):
            return paragraph(frame, width, ink.muted)
        return self.draw(frame, ink, width, height)

    def _current_sheet(self, lines: list[Line], ink: Ink, height: int) -> list[Line]:
        """The lines that fit, with the last row given to the sheet's number if some do not."""
        rows = height - 1
        self._sheets = 1 if len(lines) <= height else math.ceil(len(lines) / rows)
        self._sheet = min(self._sheet, self._sheets - 1)
        if self._sheets == 1:
            return lines
        first = self._sheet * rows
        more = Segment(f"{self._sheet + 1} of {self._sheets}; v turns the page", ink.accent)
        return [*lines[first : first + rows], [more]]

    def rewind(self) -> None:
        """Go back to the first sheet."""
        self._sheet = 0

    def turn(self) -> bool:
        """Go on to the next sheet. False if that brings the picture back to its first."""
        self._sheet = (self._sheet + 1) % self._sheets
        return self._sheet > 0

    def on_click(self, event: events.Click) -> None:
        """Tell the owner what is under the mouse."""
        cell = event.get_content_offset(self)
        found = None if cell is None else self.at(*cell)
        if self._chosen and found is not None:
            self._chosen(found)


class ListPanel(Panel[Frame]):
    """One item a line. `draw` sets `page` to the items that it shows."""

    page = range(0)
    lines_above = 0

    def at(self, x: int, y: int) -> int | None:
        """The number of the item on that line."""
        row = y - self.lines_above
        return self.page[row] if 0 <= row < len(self.page) else None
