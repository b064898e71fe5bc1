"""The preview in which a user settles, or corrects, how a file is read."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import DataTable, OptionList

from lextui.errors import Choice
from lextui.importing.preview import Column, Preview
from lextui.importing.settings import Setting
from lextui.tables.output import printable
from lextui.tui.dialogs.dialog import Dialog
from lextui.tui.state import HIDDEN
from lextui.tui.widgets.lines import fit

MOST_COLUMNS = 60
ROWS = 3
CELL_WIDTH = 16
SETTING_WIDTH = 28
TOGGLE_NAMES = Choice("", "", "hide or show names")


class MappingDialog(Dialog[Choice | Setting]):
    """The top of the file, with what each column is read as; and the mapping, part by part.

    Answers with one of `choices`, or with the setting that the user wants to change.
    """

    KEYS = "↑↓ enter choose · ←→ columns · h names · esc cancel"
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "across(1)", show=False, priority=True),
        Binding("left", "across(-1)", show=False, priority=True),
        Binding("h", "toggle_names", show=False),
    ]

    def __init__(
        self,
        preview: Preview,
        text: str,
        choices: Sequence[Choice],
        redact: Callable[[str], str],
        hide_names: bool,
    ) -> None:
        super().__init__("How is this file to be read?", redact(text))
        self._preview = preview
        self._hide_names = hide_names
        self._answers: list[Choice | Setting] = [*choices, *preview.settings]
        self._table = DataTable[Text](show_cursor=False)
        self._table.can_focus = False
        offered = [Content.styled(f"▸ {redact(choice.meaning)}", "bold") for choice in choices]
        settings = [
            Content.assemble(
                (f"  {fit(redact(setting.title), SETTING_WIDTH)}", "$muted"), self._now(setting)
            )
            for setting in preview.settings
        ]
        self._list = OptionList(*offered, *settings)
        self._list.highlighted = 0

    def _public(self, text: str) -> str:
        is_shown = not self._hide_names or not text or text in self._preview.public
        return printable(text) if is_shown else HIDDEN

    def _now(self, setting: Setting) -> str:
        is_a_title = any(setting.now == column.title for column in self._preview.columns)
        return self._public(setting.now) if is_a_title else printable(setting.now)

    def parts(self) -> Iterable[Widget]:
        """The table over the list."""
        return self._table, self._list

    def on_mount(self) -> None:
        """A table takes its columns only once it is in the app."""
        columns = [self._cells(column) for column in self._preview.columns[:MOST_COLUMNS]]
        titles, *rows = zip(["in the file", "read as", *[""] * ROWS], *columns, strict=False)
        self._table.add_columns(*(Text(title) for title in titles))
        for number, row in enumerate(rows):
            self._table.add_row(*(Text(cell, "" if number else "bold italic") for cell in row))

    def _cells(self, column: Column) -> list[str]:
        cells = [
            self._public(column.title),
            column.read_as,
            *map(self._public, column.cells[:ROWS]),
        ]
        return [fit(cell, CELL_WIDTH).rstrip() for cell in cells]

    def action_across(self, direction: int) -> None:
        """Half a screen of columns."""
        self._table.scroll_relative(x=direction * self._table.size.width // 2, animate=False)

    def action_toggle_names(self) -> None:
        """A hidden text may be the one that the question is about."""
        self.answer(TOGGLE_NAMES)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """By enter, or by a click."""
        self.answer(self._answers[event.option_index])
