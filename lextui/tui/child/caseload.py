"""The caseload, sorted and searched."""

from collections.abc import Iterable
from typing import Any, ClassVar

import numpy as np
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

# Each column's width; the name takes the rest.
COLUMNS = {"child": 0, "months": 9, "words": 8, "percentile": 13, "change": 9, "visits": 9}


class Rows(Panel["CaseloadList"], can_focus=False):
    """Only the rows in view are drawn, so that a hundred thousand children cost no more than ten."""

    TITLE = ""
    _page = range(0)

    def title(self, frame: "CaseloadList") -> str:
        return f"{len(frame.listed):,} of {len(frame.summaries):,} children"

    def at(self, x: int, y: int) -> int | str | None:
        if y == 0:
            starts = self.size.width - np.cumsum(list(COLUMNS.values())[::-1])[::-1]
            return list(COLUMNS)[int(np.sum(x >= starts[1:]))]
        return self._page[y - 1] if y <= len(self._page) else None

    def draw(self, frame: "CaseloadList", ink: Ink, width: int, height: int) -> list[Line]:
        def row(cells: list[str]) -> str:
            return fit(cells[0], width - sum(COLUMNS.values())) + "".join(
                map(str.rjust, cells[1:], list(COLUMNS.values())[1:])
            )

        lines = [
            [
                Segment(
                    row(
                        [
                            name + ("↓" if frame.reverse else "↑") * (name == frame.order)
                            for name in COLUMNS
                        ]
                    ),
                    ink.muted,
                )
            ]
        ]
        self._page = window(frame.selected, len(frame.listed), height - 1)
        for place in self._page:
            one = frame.summaries[child := frame.listed[place]]
            cells = [
                frame.names[child],
                f"{one.size.age:.3g}",
                str(one.size.words),
                one.size.percentile,
            ]
            cells += ["–" if one.change is None else f"{one.change:+}", str(one.visits)]
            lines.append([Segment(row(cells), ink.cursor if place == frame.selected else ink.text)])
        return lines


class CaseloadList(Dialog[int]):
    """Answers with the number of a child."""

    KEYS = "type to search · tab sort · shift+tab reverse · enter open · esc close"
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(key, f"move({rows})")
            for key, rows in {"down": 1, "up": -1, "pagedown": 15, "pageup": -15}.items()
        ),
        Binding("tab", "sort", priority=True),
        Binding("shift+tab", "reverse", priority=True),
    ]

    def __init__(self, names: list[str], summaries: list[Summary], current: int, ink: Ink) -> None:
        super().__init__("Caseload")
        self.names, self.summaries, self.listed, self.selected = (
            names,
            summaries,
            list(range(len(names))),
            current,
        )
        self.order, self.reverse, self._search = "", False, ""
        self._ink, self._rows, self._plain = (
            ink,
            Rows("rows", self._clicked),
            [plain(name) for name in names],
        )

    def parts(self) -> Iterable[Widget]:
        return Field(placeholder="search"), self._rows

    def on_lines_resized(self) -> None:
        self._rows.show(self, self._ink)

    def _key(self, child: int) -> Any:
        one, name = self.summaries[child], self.names[child]
        by_name = (
            (0, int(name), "") if name.isdecimal() and len(name) < 20 else (1, 0, name.casefold())
        )
        value = dict(
            zip(
                COLUMNS,
                (
                    by_name,
                    one.size.age,
                    one.size.words,
                    one.size.quantile,
                    one.change,
                    one.visits,
                ),
                strict=True,
            )
        )[self.order]
        return (value is None) != self.reverse, value or 0

    def _arrange(self) -> None:
        found = [child for child, name in enumerate(self._plain) if self._search in name]
        self.listed, self.selected = (
            sorted(found, key=self._key, reverse=self.reverse) if self.order else found,
            0,
        )
        self.on_lines_resized()

    def on_input_changed(self, event: Input.Changed) -> None:
        if plain(event.value) != self._search:
            self._search = plain(event.value)
            self._arrange()

    def on_input_submitted(self) -> None:
        if self.listed:
            self.answer(self.listed[self.selected])

    def _clicked(self, what: int | str) -> None:
        if isinstance(what, int):
            self.answer(self.listed[what])
        else:
            self.order, self.reverse = what, what == self.order and not self.reverse
            self._arrange()

    def action_move(self, rows: int) -> None:
        self.selected = max(min(self.selected + rows, len(self.listed) - 1), 0)
        self.on_lines_resized()

    def on_mouse_scroll_down(self) -> None:
        self.action_move(3)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-3)

    def action_sort(self) -> None:
        names = ["", *COLUMNS]
        self.order = names[(names.index(self.order) + 1) % len(names)]
        self._arrange()

    def action_reverse(self) -> None:
        self.reverse = not self.reverse
        self._arrange()
