"""The caseload, sorted and searched."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from rich.segment import Segment
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input

from lextui.assessment.summaries import Summary
from lextui.lexicon.labels import plain
from lextui.tables.output import is_missing
from lextui.tui.child.caseload_columns import NAME, Column, columns_for, fitting
from lextui.tui.child.caseload_notes import key_text, plans_text
from lextui.tui.dialogs.dialog import Dialog, Field
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, fit, paragraph, window
from lextui.tui.widgets.panel import Panel

PAGE_ROWS = 15
HEADER_ROWS = 2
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


def _fell_below(summary: Summary) -> bool:
    return summary.progress is not None and summary.progress.fell_below


def _notes(frame: "CaseloadList", ink: Ink, width: int) -> list[Line]:
    """The selected child's languages, in rows that are kept free for them; the key; the plans."""
    lines: list[Line] = [[]]
    if "total" in frame.columns:
        totals = frame.listed[frame.selected].totals if frame.listed else None
        sentence = paragraph(totals.sentence if totals else "", width, ink.text)
        lines = [*lines, *sentence][-NOTE_ROWS:]
    for text, style in (frame.key, ink.muted), (frame.plans, ink.text):
        lines += paragraph(text, width, style) if text else []
    return lines


class Rows(Panel["CaseloadList"], can_focus=False):
    """Only the rows in view are drawn, so that 100,000 children cost no more than ten.

    Textual's `DataTable` takes in every row before it shows one, which takes seconds.
    """

    TITLE = ""
    _page = range(0)

    def __init__(self, id: str, chosen: Callable[[int | str], None]) -> None:
        super().__init__(id, chosen)
        # The columns need all of an 80-column terminal.
        self.styles.padding = 0
        # Those that there was room for.
        self.columns: dict[str, Column] = {}

    def title(self, frame: "CaseloadList") -> str:
        """How many children the search has left, and how many of those fell below."""
        listed = f"{frame.children_listed:,} of {len(frame.names):,} children"
        return f"{listed}, {frame.below:,} below the forecast" if frame.below else listed

    def at(self, x: int, y: int) -> int | str | None:
        """A column's name in the header, and under it a place in the list."""
        if y < HEADER_ROWS:
            return self._column_at(x)
        row = y - HEADER_ROWS
        return self._page[row] if row < len(self._page) else None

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
        above = {title: column.above for title, column in columns.items()}
        lines = [
            [Segment(_row("", above, columns, width), ink.muted)],
            [Segment(_row(header[NAME], header, columns, width), ink.muted)],
        ]
        notes = _notes(frame, ink, width)
        self._page = window(frame.selected, len(frame.listed), height - HEADER_ROWS - len(notes))
        for place in self._page:
            summary = frame.listed[place]
            cells = {title: column.text(summary) for title, column in columns.items()}
            usual = ink.warn if _fell_below(summary) else ink.text
            style = ink.cursor if place == frame.selected else usual
            lines.append([Segment(_row(frame.names[summary.id], cells, columns, width), style)])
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
        self.key = key_text(summaries)
        self.plans = plans_text(summaries)
        self.listed = summaries
        self.below = self._count_below()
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

    def _count_below(self) -> int:
        return len({summary.id for summary in self.listed if _fell_below(summary)})

    def _show_rows(self) -> None:
        self._rows.show(self, self._ink)

    def _sort_key(self, summary: Summary) -> tuple[Any, ...]:
        if self.order == NAME:
            return _name_order(self.names[summary.id])
        value = self.columns[self.order].value(summary)
        # A child without a value comes last in both directions.
        return (not self.reverse, 0) if is_missing(value) else (self.reverse, value)

    def _list_again(self) -> None:
        found = {id for id, name in self._plain_names.items() if self._search in name}
        self.listed = [summary for summary in self.summaries if summary.id in found]
        self.children_listed = len(found)
        self.below = self._count_below()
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
