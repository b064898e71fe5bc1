"""What every dialog has in common."""

from collections.abc import Callable, Iterable
from typing import ClassVar, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, Label

Answer = TypeVar("Answer")


class Dialog(ModalScreen[None], Generic[Answer]):
    """All text goes in as `Content`, so that a name is never read as markup."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", show=False)]
    KEYS = "enter choose · esc cancel"
    guards_work = False
    """Whether quitting would lose what was entered, and so acts as Escape."""

    def __init__(self, heading: str, text: str = "") -> None:
        super().__init__()
        self.heading = heading
        self.text = text
        self.answered: Callable[[Answer | None], None] = lambda _answer: None

    def parts(self) -> Iterable[Widget]:
        """What stands under the text."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        """A box with the heading above and the keys below."""
        text = [Label(Content(self.text))] if self.text else []
        box = Vertical(*text, *self.parts())
        box.border_title = Content(self.heading)
        box.border_subtitle = Content(self.KEYS)
        yield box

    def show_keys(self, keys: str) -> None:
        """In place of `KEYS`. The border is sent again only if they differ."""
        box = self.query_one(Vertical)
        if keys != box.border_subtitle:
            box.border_subtitle = Content(keys)

    def on_mount(self) -> None:
        """Textual would focus only after the first paint, too late for keys typed ahead."""
        self.set_focus(next(iter(self.focus_chain), None))

    def answer(self, answer: Answer | None) -> None:
        """Close. A click may still arrive afterwards, and is ignored."""
        if self.is_active and self.app.screen is self:
            self.dismiss()
            self.answered(answer)

    def action_close(self) -> None:
        """Without an answer."""
        self.answer(None)


class Field(Input):
    """Its cursor does not blink, so an idle screen sends nothing."""

    def __init__(self, value: str = "", placeholder: str = "", password: bool = False) -> None:
        super().__init__(value, placeholder, password=password, select_on_focus=bool(value))
        self.cursor_blink = False
