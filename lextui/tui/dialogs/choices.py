"""The general dialogs: choose one, tick several, type a value, find a word, read a text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar

from rich.segment import Segment
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input, OptionList, SelectionList, Static

from lextui.charset.glosses import legible
from lextui.errors import LextuiError
from lextui.lexicon.labels import plain
from lextui.tui.dialogs.dialog import Answer, Dialog, Field


class Choose(Dialog[Answer]):
    """Answers with one of the keys of `choices`."""

    def __init__(
        self,
        heading: str,
        choices: Mapping[Answer, str],
        text: str = "",
        current: Answer | None = None,
    ) -> None:
        super().__init__(heading, text)
        self._values = list(choices)
        self._list = OptionList(*map(Content, choices.values()))
        self._list.highlighted = self._values.index(current) if current in self._values else 0

    def parts(self) -> Iterable[Widget]:
        """The list."""
        yield self._list

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """By enter, or by a click."""
        self.answer(self._values[event.option_index])


class TickList(SelectionList[str]):
    """Textual draws an X in every box, and shows which are ticked by colour alone."""

    def render_line(self, y: int) -> Strip:
        """With a tick or a blank in the box."""
        line = super().render_line(y)
        row = self.scroll_offset.y + y
        if row >= self.option_count:
            return line
        is_ticked = self.get_option_at_index(row).value in self.selected
        left, mark, *rest = line
        return Strip([left, Segment("✓" if is_ticked else " ", mark.style), *rest])


class Tick(Dialog[list[str]]):
    """Answers with the keys of `choices` that are ticked, in their order."""

    KEYS = "space or click ticks · enter done · esc cancel"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "done", priority=True)]

    def __init__(
        self, heading: str, choices: Mapping[str, str], ticked: Sequence[str], text: str = ""
    ) -> None:
        super().__init__(heading, text)
        self._choices = choices
        self._list = TickList(*((Content(choices[one]), one, one in ticked) for one in choices))

    def parts(self) -> Iterable[Widget]:
        """The list."""
        yield self._list

    def action_done(self) -> None:
        """Close with the ticks as they are."""
        self.answer([name for name in self._choices if name in self._list.selected])


class Ask(Dialog[Answer]):
    """Answers with what `parse` makes of the text. `parse` raises a `LextuiError` to ask again."""

    KEYS = "enter accept · esc cancel"

    def __init__(
        self, heading: str, parse: Callable[[str], Answer], value: str = "", text: str = ""
    ) -> None:
        super().__init__(heading, text)
        self._parse = parse
        self._field = Field(value)
        self._problem = Static()

    def parts(self) -> Iterable[Widget]:
        """The field, and what is wrong with it."""
        return self._field, self._problem

    def on_input_submitted(self, event: Input.Submitted) -> None:
        """Close, or say why not."""
        try:
            self.answer(self._parse(event.value.strip()))
        except LextuiError as error:
            self._problem.update(Content(str(error)))


def number(low: float, high: float) -> Callable[[str], float]:
    """For `Ask`: a number within these bounds."""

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
    """The places of the names that hold the text, whatever its case and accents.

    Those that begin with it come first, and of those the shortest.
    """
    key = plain(text)
    found = [
        (not name.startswith(key), len(name) if key else 0, place)
        for place, name in enumerate(map(plain, names))
        if key in name
    ]
    return [place for *_, place in sorted(found)]


class Search(Dialog[Answer]):
    """A field, and under it a list that follows what is typed."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "previous", show=False),
        Binding("down", "next", show=False),
    ]

    def __init__(self, heading: str, text: str, field: Field) -> None:
        super().__init__(heading, text)
        self.field = field
        self.list = OptionList()
        self.list.can_focus = False
        self._follow("")

    def rows(self, typed: str) -> Iterable[str]:
        """What the list shows for a text."""
        raise NotImplementedError

    def first_row(self, typed: str) -> int:
        """The row that is chosen until the arrows choose another."""
        return 0

    def take(self, row: int | None) -> None:
        """Act on the chosen row; None if the list is empty."""
        raise NotImplementedError

    def parts(self) -> Iterable[Widget]:
        """The field and the list."""
        return self.field, self.list

    def _follow(self, typed: str) -> None:
        self.list.set_options(map(Content, self.rows(typed)))
        self.list.highlighted = self.first_row(typed) if self.list.option_count else None

    def on_mount(self) -> None:
        """The list can scroll only once it has a size."""
        self.call_after_refresh(self.list.scroll_to_highlight)

    def on_input_changed(self, event: Input.Changed) -> None:
        """List anew."""
        self._follow(event.value)

    def action_previous(self) -> None:
        """One row up."""
        self.list.action_cursor_up()

    def action_next(self) -> None:
        """One row down."""
        self.list.action_cursor_down()

    def on_input_submitted(self) -> None:
        """By enter."""
        self.take(self.list.highlighted)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        """By a click."""
        self.take(event.option_index)


class Find(Search[int]):
    """Answers with the place of a name."""

    KEYS = "type to search · ↑↓ · enter choose · esc cancel"
    MOST_SHOWN = 200

    def __init__(self, heading: str, names: Sequence[str]) -> None:
        self._names = list(map(legible, names))
        self._found: list[int] = []
        super().__init__(heading, "", Field())

    def rows(self, typed: str) -> Iterable[str]:
        """The names that hold the text."""
        self._found = matches(typed, self._names)[: self.MOST_SHOWN]
        return (self._names[place] for place in self._found)

    def take(self, row: int | None) -> None:
        """Close with that name."""
        if row is not None:
            self.answer(self._found[row])


class Read(Dialog[str]):
    """A long text. Answers with `CLOSED`, or with the key that `offer` describes."""

    CLOSED = "closed"
    OFFERED = "m"
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,q,question_mark", "close", show=False),
        Binding(OFFERED, "offered", show=False),
    ]

    def __init__(self, heading: str, content: Content, offer: str = "") -> None:
        super().__init__(heading)
        self._content = content
        self._offer = offer
        offered = [f"{self.OFFERED} {offer}"] if offer else []
        self.KEYS = " · ".join(["↑↓ scroll", *offered, "esc close"])

    def parts(self) -> Iterable[Widget]:
        """The text, which scrolls."""
        yield VerticalScroll(Static(self._content))

    def action_close(self) -> None:
        """Reading is all that was asked, so closing does not end a flow."""
        self.answer(self.CLOSED)

    def action_offered(self) -> None:
        """If there is an offer."""
        if self._offer:
            self.answer(self.OFFERED)
