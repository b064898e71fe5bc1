"""The file picker."""

from collections.abc import Iterable
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, OptionList

from lextui.tables.output import printable
from lextui.tui.dialogs.choices import Dialog, field

MOST_SHOWN = 500


class Picker(Dialog[str]):
    """One line that holds the path, and under it the names that complete it."""

    KEYS = "type or ↑↓ · enter open · esc cancel"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"move('{key}')", show=False) for key in ("up", "down")
    ]

    def __init__(self, heading: str, text: str, folders: bool = False) -> None:
        super().__init__(heading, text)
        self._folders, self._field, self._list = (
            folders,
            field(placeholder="a name, or a path"),
            OptionList(),
        )
        self._list.can_focus = False
        self._complete("")

    def parts(self) -> Iterable[Widget]:
        return self._field, self._list

    def _complete(self, typed: str) -> None:
        start = typed.replace("\\", "/").rpartition("/")[2]
        folder = typed.removesuffix(start)
        try:
            found = [
                path
                for path in Path(folder).expanduser().iterdir()
                if path.name.lower().startswith(start.lower())
            ]
            names = [
                path.name + "/" * path.is_dir()
                for path in found
                if start or not path.name.startswith(".")
            ]
        except (OSError, RuntimeError, ValueError):
            names = []
        names.sort(
            key=lambda name: (name.rstrip("/") != start, not name.endswith("/"), name.lower())
        )
        # What each row does: go into a folder, or answer with a path.
        self._rows = [(name, folder + name, name.endswith("/")) for name in names[:MOST_SHOWN]]
        if not start:
            self._rows.insert(0, ("../", folder + "../", True))
            if self._folders and folder:
                self._rows.insert(0, ("every file in this folder", folder, False))
        self._list.set_options([Content(printable(name)) for name, *_ in self._rows])
        self._list.highlighted = 0 if self._rows else None

    def on_input_changed(self, event: Input.Changed) -> None:
        self._complete(event.value)

    def action_move(self, direction: str) -> None:
        getattr(self._list, f"action_cursor_{direction}")()

    def _take(self, row: int) -> None:
        _, path, enter = self._rows[row]
        if enter:
            self._field.value, self._field.cursor_position = path, len(path)
        else:
            self.answer(path)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self._list.highlighted is None or event.value == "example":
            self.answer(event.value.strip(" '\"") or None)
        else:
            self._take(self._list.highlighted)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self._take(event.option_index)
