"""The caseload, sorted and searched."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from rich.segment import Segment
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input

from lextui.assessment.bilingual import UNDERSTATES
from lextui.assessment.summaries import Summary
from lextui.lexicon.labels import plain
from lextui.tui.child.caseload_columns import NAME, UNDERSTATED, Column, columns_for, fitting
from lextui.tui.dialogs.dialog import Dialog, Field
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, fit, paragraph, window
from lextui.tui.widgets.panel import Panel

PAGE_ROWS = 15
NOTE_ROWS = 2
WHEEL_ROWS = 3
# A longer run of digits sorts as text, since `int` refuses a very long one.
MOST_DIGITS = 19


def _name_order(name: str) -> tuple[int, int, str]:
    """Numbers first and by their value, so that 9 comes before 10."""
    if name.isdecimal() and len(name) <= MOST_DIGITS:
        return 0, int(name), ""
    return 1, 0, name.casefold()


def _row(name: str, cells: dict[str, str], columns: dict[str, Column], width: int) -> str:
    figures = [cells[title].rjust(column.width) for title, column in columns.items()]
    return fit(name, width - sum(column.width for column in columns.values())) + "".join(figures)


def _notes(summary: Summary, ink: Ink, width: int) -> list[Line]:
    """About the selected child, if she is bilingual."""
    if summary.totals is None:
        return []
    return paragraph(summary.totals.sentence, width, ink.text)[:NOTE_ROWS]


class Rows(Panel["CaseloadList"], can_focus=False):
    """Only the rows in view are drawn, so that 100,000 children cost no more than ten.

    Textual's `DataTable` takes in every row before it shows one, which takes seconds.
    """

    TITLE = ""
    _page = range(0)

    def __init__(self, id: str, chosen: Callable[[int | str], None]) -> None:
        super().__init__(id, chosen)
        # Those that there was room for.
        self.columns: dict[str, Column] = {}

    def title(self, frame: "CaseloadList") -> str:
        """How many children the search has left."""
        return f"{frame.children_listed:,} of {len(frame.names):,} children"

    def at(self, x: int, y: int) -> int | str | None:
        """A column's name in the header, and under it a place in the list."""
        if y == 0:
            return self._column_at(x)
        return self._page[y - 1] if y <= len(self._page) else None

    def _column_at(self, x: int) -> str:
        start = self.size.width
        for title, column in reversed(self.columns.items()):
            start -= column.width
            if x >= start:
                return title
        return NAME

    def draw(self, frame: "CaseloadList", ink: Ink, width: int, height: int) -> list[Line]:
        """The header, and the page of rows that holds the selected one."""
        columns = self.columns = fitting(frame.columns, width)
        arrow = "↓" if frame.reverse else "↑"
        header = {one: one + arrow if one == frame.order else one for one in (NAME, *columns)}
        lines = [[Segment(_row(header[NAME], header, columns, width), ink.muted)]]
        has_notes = "total" in frame.columns and bool(frame.listed)
        room = height - NOTE_ROWS - 1 if has_notes else height
        self._page = window(frame.selected, len(frame.listed), room - 1)
        for place in self._page:
            summary = frame.listed[place]
            cells = {title: column.text(summary) for title, column in columns.items()}
            style = ink.cursor if place == frame.selected else ink.text
            lines.append([Segment(_row(frame.names[summary.id], cells, columns, width), style)])
        if not has_notes:
            return lines
        notes = _notes(frame.listed[frame.selected], ink, width)
        notes.append([Segment(f"{UNDERSTATED} {UNDERSTATES}", ink.muted)])
        return [*lines, *(Line() for _ in range(height - len(lines) - len(notes))), *notes]


class CaseloadList(Dialog[Summary]):
    """A row for each child and language. Answers with one of them."""

    KEYS = "type to search · tab sort · shift+tab reverse · enter open · esc close"
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)"),
        Binding("up", "move(-1)"),
        Binding("pagedown", f"move({PAGE_ROWS})"),
        Binding("pageup", f"move({-PAGE_ROWS})"),
        Binding("tab", "sort", priority=True),
        Binding("shift+tab", "reverse", priority=True),
    ]

    def __init__(
        self, names: dict[str, str], summaries: list[Summary], current: int, ink: Ink
    ) -> None:
        """`names` is by id, and `current` a place in `summaries`."""
        super().__init__("Caseload")
        self.names = names
        self.summaries = summaries
        self.columns = columns_for(summaries)
        self.listed = summaries
        self.children_listed = len(names)
        self.selected = current
        # The column to sort by. Without one, the order is the file's.
        self.order = ""
        self.reverse = False
        self._search = ""
        self._plain_names = {id: plain(name) for id, name in names.items()}
        self._ink = ink
        self._rows = Rows("rows", self._clicked)

    def parts(self) -> Iterable[Widget]:
        """The search field above the list."""
        return Field(placeholder="search"), self._rows

    def _show_rows(self) -> None:
        self._rows.show(self, self._ink)

    def _sort_key(self, summary: Summary) -> tuple[Any, ...]:
        if self.order == NAME:
            return _name_order(self.names[summary.id])
        value = self.columns[self.order].value(summary)
        # A child without a value comes last in both directions.
        return (value is None) != self.reverse, value or 0

    def _list_again(self) -> None:
        found = {id for id, name in self._plain_names.items() if self._search in name}
        self.listed = [summary for summary in self.summaries if summary.id in found]
        self.children_listed = len(found)
        if self.order:
            self.listed.sort(key=self._sort_key, reverse=self.reverse)
        self.selected = 0
        self._show_rows()

    def _clicked(self, what: int | str) -> None:
        if isinstance(what, int):
            self.answer(self.listed[what])
            return
        self.reverse = what == self.order and not self.reverse
        self.order = what
        self._list_again()

    def on_lines_resized(self) -> None:
        """Draw for the new size."""
        self._show_rows()

    def on_input_changed(self, event: Input.Changed) -> None:
        """Keep the children whose names hold what is typed."""
        search = plain(event.value)
        if search != self._search:
            self._search = search
            self._list_again()

    def on_input_submitted(self) -> None:
        """Answer with the selected child."""
        if self.listed:
            self.answer(self.listed[self.selected])

    def on_mouse_scroll_down(self) -> None:
        """Move down the list."""
        self.action_move(WHEEL_ROWS)

    def on_mouse_scroll_up(self) -> None:
        """Move up the list."""
        self.action_move(-WHEEL_ROWS)

    def action_move(self, rows: int) -> None:
        """Move the selection, and stop at the ends of the list."""
        self.selected = max(min(self.selected + rows, len(self.listed) - 1), 0)
        self._show_rows()

    def action_sort(self) -> None:
        """Sort by the next column. After the last comes the file's order again."""
        orders = ["", NAME, *(self._rows.columns or self.columns)]
        place = orders.index(self.order) if self.order in orders else -1
        self.order = orders[(place + 1) % len(orders)]
        self._list_again()

    def action_reverse(self) -> None:
        """Turn the sorted order round."""
        self.reverse = not self.reverse
        self._list_again()
