"""The caseload, sorted and searched."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from rich.segment import Segment
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Input

from lextui.assessment.percentile import Summary
from lextui.lexicon.labels import plain
from lextui.tui.dialogs.dialog import Dialog, Field
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, fit, window
from lextui.tui.widgets.panel import Panel

NAME_COLUMN = "child"
# The width of each column of figures. The name takes the rest.
WIDTHS = {"months": 9, "words": 8, "percentile": 13, "change": 9, "visits": 9}
COLUMNS = (NAME_COLUMN, *WIDTHS)
SORT_VALUES: dict[str, Callable[[Summary], float | None]] = {
    "months": lambda summary: summary.size.age,
    "words": lambda summary: summary.size.words,
    "percentile": lambda summary: summary.size.quantile,
    "change": lambda summary: summary.change,
    "visits": lambda summary: summary.visits,
}
PAGE_ROWS = 15
WHEEL_ROWS = 3
# A longer run of digits sorts as text, since `int` refuses a very long one.
MOST_DIGITS = 19


def _name_order(name: str) -> tuple[int, int, str]:
    """Numbers first and by their value, so that 9 comes before 10."""
    if name.isdecimal() and len(name) <= MOST_DIGITS:
        return 0, int(name), ""
    return 1, 0, name.casefold()


def _figures(summary: Summary) -> list[str]:
    return [
        f"{summary.size.age:.3g}",
        str(summary.size.words),
        summary.size.percentile,
        "–" if summary.change is None else f"{summary.change:+}",
        str(summary.visits),
    ]


def _row(cells: list[str], width: int) -> str:
    name, *figures = cells
    name_width = width - sum(WIDTHS.values())
    return fit(name, name_width) + "".join(map(str.rjust, figures, WIDTHS.values()))


class Rows(Panel["CaseloadList"], can_focus=False):
    """Only the rows in view are drawn, so that 100,000 children cost no more than ten.

    Textual's `DataTable` takes in every row before it shows one, which takes seconds.
    """

    TITLE = ""
    _page = range(0)

    def title(self, frame: "CaseloadList") -> str:
        """How many children the search has left."""
        return f"{len(frame.listed):,} of {len(frame.summaries):,} children"

    def at(self, x: int, y: int) -> int | str | None:
        """A column's name in the header, and under it a place in the list."""
        if y == 0:
            return self._column_at(x)
        return self._page[y - 1] if y <= len(self._page) else None

    def _column_at(self, x: int) -> str:
        start = self.size.width
        for column in reversed(WIDTHS):
            start -= WIDTHS[column]
            if x >= start:
                return column
        return NAME_COLUMN

    def draw(self, frame: "CaseloadList", ink: Ink, width: int, height: int) -> list[Line]:
        """The header, and the page of children that holds the selected one."""
        arrow = "↓" if frame.reverse else "↑"
        header = [column + arrow if column == frame.order else column for column in COLUMNS]
        lines = [[Segment(_row(header, width), ink.muted)]]
        self._page = window(frame.selected, len(frame.listed), height - 1)
        for place in self._page:
            child = frame.listed[place]
            cells = [frame.names[child], *_figures(frame.summaries[child])]
            style = ink.cursor if place == frame.selected else ink.text
            lines.append([Segment(_row(cells, width), style)])
        return lines


class CaseloadList(Dialog[int]):
    """Answers with the number of a child."""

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

    def __init__(self, names: list[str], summaries: list[Summary], current: int, ink: Ink) -> None:
        super().__init__("Caseload")
        self.names = names
        self.summaries = summaries
        self.listed = list(range(len(names)))
        self.selected = current
        # The column to sort by. Without one, the order is the file's.
        self.order = ""
        self.reverse = False
        self._search = ""
        self._plain_names = [plain(name) for name in names]
        self._ink = ink
        self._rows = Rows("rows", self._clicked)

    def parts(self) -> Iterable[Widget]:
        """The search field above the list."""
        return Field(placeholder="search"), self._rows

    def _show_rows(self) -> None:
        self._rows.show(self, self._ink)

    def _sort_key(self, child: int) -> tuple[Any, ...]:
        if self.order == NAME_COLUMN:
            return _name_order(self.names[child])
        value = SORT_VALUES[self.order](self.summaries[child])
        # A child without a value comes last in both directions.
        return (value is None) != self.reverse, value or 0

    def _list_again(self) -> None:
        names = enumerate(self._plain_names)
        self.listed = [child for child, name in names if self._search in name]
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
        orders = ["", *COLUMNS]
        self.order = orders[(orders.index(self.order) + 1) % len(orders)]
        self._list_again()

    def action_reverse(self) -> None:
        """Turn the sorted order round."""
        self.reverse = not self.reverse
        self._list_again()
