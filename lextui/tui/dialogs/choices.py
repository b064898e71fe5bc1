"""The general dialogs: choose one, tick several, type a value, find a word, read a text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, Label, OptionList, Static

from lextui.errors import LextuiError
from lextui.lexicon.labels import plain

T = TypeVar("T")


class Dialog(ModalScreen[T | None], Generic[T]):
    """All text goes in as `Content`, so that a name is never read as markup."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", show=False)]
    KEYS: ClassVar[str] = "enter choose · esc cancel"

    def __init__(self, heading: str, text: str = "") -> None:
        super().__init__()
        self.heading, self.text = heading, text

    def parts(self) -> Iterable[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        box = Vertical(*([Label(Content(self.text))] if self.text else []), *self.parts())
        box.border_title, box.border_subtitle = Content(self.heading), Content(self.KEYS)
        yield box

    def on_mount(self) -> None:
        """Textual would focus only after the first paint, too late for keys that are typed ahead."""
        self.set_focus(next(iter(self.focus_chain), None))

    def answer(self, answer: T | None) -> None:
        """Keys that were typed ahead may still arrive once the dialog has closed."""
        if self.is_active:
            self.dismiss(answer)

    def action_close(self) -> None:
        self.answer(None)


def field(value: str = "", placeholder: str = "") -> Input:
    """Its cursor does not blink, so an idle screen sends nothing."""
    box = Input(value, placeholder, select_on_focus=bool(value))
    box.cursor_blink = False
    return box


class Choose(Dialog[T]):
    def __init__(
        self, heading: str, choices: Mapping[T, str], text: str = "", current: T | None = None
    ) -> None:
        super().__init__(heading, text)
        self._values, self._list = list(choices), OptionList(*map(Content, choices.values()))
        self._list.highlighted = self._values.index(current) if current in self._values else 0

    def parts(self) -> Iterable[Widget]:
        yield self._list

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(self._values[event.option_index])


class Tick(Dialog[list[str]]):
    KEYS = "space or click ticks · enter done · esc cancel"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "done", priority=True),
        Binding("space", "toggle_one"),
    ]

    def __init__(self, heading: str, choices: Mapping[str, str], ticked: Sequence[str]) -> None:
        super().__init__(heading)
        self._choices, self._ticked = choices, set(ticked)
        self._list = OptionList(*map(self._prompt, choices))

    def _prompt(self, name: str) -> Content:
        return Content(f"[{'x' if name in self._ticked else ' '}] {self._choices[name]}")

    def parts(self) -> Iterable[Widget]:
        yield self._list

    def action_toggle_one(self) -> None:
        if (row := self._list.highlighted) is not None:
            name = list(self._choices)[row]
            self._ticked ^= {name}
            self._list.replace_option_prompt_at_index(row, self._prompt(name))

    def on_option_list_option_selected(self) -> None:
        self.action_toggle_one()

    def action_done(self) -> None:
        self.answer([name for name in self._choices if name in self._ticked])


class Ask(Dialog[T]):
    """`parse` raises a `LextuiError` to ask again."""

    KEYS = "enter accept · esc cancel"

    def __init__(
        self, heading: str, parse: Callable[[str], T], value: str = "", text: str = ""
    ) -> None:
        super().__init__(heading, text)
        self._parse, self._field, self._problem = parse, field(value), Static()

    def parts(self) -> Iterable[Widget]:
        return self._field, self._problem

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.answer(self._parse(event.value.strip()))
        except LextuiError as error:
            self._problem.update(Content(str(error)))


def number(low: float, high: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            value = float(text.replace(",", "."))
        except ValueError:
            value = float("nan")
        if not low <= value <= high:
            raise LextuiError(f"Give a number from {low:g} to {high:g}.")
        return value

    return parse


def matches(text: str, names: Sequence[str]) -> list[int]:
    """The places of the names that hold the text, whatever its case and accents; those that begin with it first."""
    key = plain(text)
    found = [
        (not name.startswith(key), len(name) if key else 0, place)
        for place, name in enumerate(map(plain, names))
        if key in name
    ]
    return [place for *_, place in sorted(found)]


class Find(Dialog[int]):
    """Answers with the place of a name."""

    KEYS = "type to search · ↑↓ · enter choose · esc cancel"
    SHOWN = 200

    def __init__(self, heading: str, names: Sequence[str]) -> None:
        super().__init__(heading)
        self._names, self._list = names, OptionList()
        self._list.can_focus = False
        self._search("")

    def parts(self) -> Iterable[Widget]:
        return field(), self._list

    def _search(self, text: str) -> None:
        self._found = matches(text, self._names)[: self.SHOWN]
        self._list.set_options([Content(self._names[place]) for place in self._found])
        self._list.highlighted = 0 if self._found else None

    def on_input_changed(self, event: Input.Changed) -> None:
        self._search(event.value)

    def on_key(self, event: events.Key) -> None:
        if event.key in ("up", "down"):
            getattr(self._list, f"action_cursor_{event.key}")()

    def on_input_submitted(self) -> None:
        if self._list.highlighted is not None:
            self.answer(self._found[self._list.highlighted])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(self._found[event.option_index])


class Read(Dialog[Any]):
    KEYS = "↑↓ scroll · esc close"
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,q,question_mark", "close", show=False)]

    def __init__(self, heading: str, content: Content) -> None:
        super().__init__(heading)
        self._content = content

    def parts(self) -> Iterable[Widget]:
        yield VerticalScroll(Static(self._content))
