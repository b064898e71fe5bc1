"""The checklist of one visit. Each tick is an edit at once, so none is lost with the connection."""

from collections.abc import Iterable
from typing import ClassVar

import numpy as np
from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Static

from lextui.children import edits
from lextui.children.answers import Answer, asked
from lextui.children.records import Visit
from lextui.errors import LextuiError
from lextui.lexicon.names import Names
from lextui.lexicon.pack import load_pack
from lextui.tui.child.checklist_panels import OTHER_WORDS, Box, Boxes, Sections, Ticks
from lextui.tui.child.typed import Typed, marked, said_of, words_named
from lextui.tui.dialogs.choices import matches
from lextui.tui.dialogs.dialog import Dialog, Field
from lextui.tui.store import Store
from lextui.tui.theme import Ink

KEY_ACTIONS = {
    "enter,ctrl+j": "mark('SAYS')",
    "tab": "mark('UNDERSTANDS')",
    "down": "move(1)",
    "up": "move(-1)",
    "right": "section(1)",
    "left": "section(-1)",
    "ctrl+a": "all",
    "ctrl+z": "undo",
}
HOW = "Type a word and press enter, paste a list, or choose with the arrows."


class WordField(Field):
    """Textual's field would keep only the first line of what is pasted."""

    class PastedList(Message):
        """Several lines have been pasted."""

        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def on_paste(self, event: events.Paste) -> None:
        """Hand a list to the checklist."""
        if event.text.splitlines() not in ([], [event.text]):
            event.prevent_default().stop()
            self.post_message(self.PastedList(event.text))


class Checklist(Dialog[bool]):
    """Enter takes an exact name or alias, or the word that the user chose, and says what it did."""

    KEYS = "enter says · tab understands · ctrl+a all · ctrl+z undo · esc done"
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(keys, action, priority=True) for keys, action in KEY_ACTIONS.items()
    ]

    def __init__(self, store: Store, visit: int, heading: str, ink: Ink) -> None:
        """`visit` is a place among the open child's visits."""
        super().__init__(heading)
        self._store = store
        self._place = visit
        self._ink = ink
        self._pack = load_pack(self.visit.language)
        self._lookup = Names(self._pack)
        self._asked_at_first = asked(self.visit.answers)
        self._sections = [*dict.fromkeys(word.category for word in self._pack.words), OTHER_WORDS]
        self._section = 0
        self._typed = ""
        self._senses: dict[str, tuple[int, ...]] = {}
        """The ambiguous words that were typed, until their senses are chosen."""
        self._chosen: int | None = None
        self._edits = 0
        self._field = WordField(placeholder="a word")
        self._report = Static(Content(HOW), id="report")
        self._panels = Sections("sections", self._open_section), Boxes("boxes", self._clicked)

    def parts(self) -> Iterable[Widget]:
        """The field, what the last key did, and the words."""
        return self._field, self._report, Horizontal(*self._panels)

    @property
    def visit(self) -> Visit:
        """As it is now."""
        assert self._store.state.child
        return self._store.state.child.visits[self._place]

    def _boxes(self) -> list[Box]:
        if self._typed:
            exact = words_named(self._lookup, self._typed)
            return list(dict.fromkeys([*exact, *matches(self._typed, self._pack.labels)]))
        if self._senses:
            return [word for words in self._senses.values() for word in words]
        section = self._sections[self._section]
        if section == OTHER_WORDS:
            return list(self.visit.other_words)
        words = np.flatnonzero([word.category == section for word in self._pack.words])
        return list(words[np.argsort(~self._asked_at_first[words], kind="stable")].tolist())

    def on_lines_resized(self) -> None:
        """Draw both panels."""
        visit = self.visit
        section = None if self._typed or self._senses else self._section
        frame = Ticks(
            self._pack,
            visit.answers,
            visit.other_words,
            self._sections,
            section,
            self._boxes(),
            self._chosen,
        )
        for panel in self._panels:
            panel.show(frame, self._ink)

    def _tell(self, report: str) -> None:
        self._report.update(Content(report))
        self.on_lines_resized()

    def _record(self, visit: Visit, report: str) -> None:
        child = self._store.state.child
        assert child
        try:
            if visit.fingerprint != self.visit.fingerprint:
                self._store.put_child(edits.with_visit(child, self.visit, visit))
                self._edits += 1
        except LextuiError as error:
            report = str(error)
        self._tell(report)

    def _clear(self) -> None:
        self._field.value = self._typed = ""
        self._chosen = None

    def on_input_changed(self, _event: Input.Changed) -> None:
        """Search. Nothing is chosen until an arrow is pressed."""
        if self._field.value.strip() != self._typed:
            self._typed = self._field.value.strip()
            self._chosen = None
            self.on_lines_resized()

    def on_word_field_pasted_list(self, event: WordField.PastedList) -> None:
        """Every word of it is said."""
        self._mark_text(self._field.value + event.text, Answer.SAYS)

    def action_mark(self, name: str) -> None:
        """The chosen word, or else what is typed."""
        if self._chosen is not None:
            self._mark_chosen(self._boxes()[self._chosen], Answer[name])
        elif self._field.value.strip():
            self._mark_text(self._field.value, Answer[name])

    def _mark_text(self, text: str, answer: Answer) -> None:
        """A typed word is ticked, however often it is typed."""
        typed = Typed.of(text, self._lookup)
        self._clear()
        self._senses |= typed.senses
        self._record(typed.applied(self.visit, answer), typed.report(answer))

    def _mark_chosen(self, box: Box, answer: Answer) -> None:
        """A word of a section toggles. One that was searched for is ticked."""
        if isinstance(box, str):
            self._chosen = None
            self._record(edits.with_other_words(self.visit, drop=[box]), f"Taken off: {box}.")
        elif self._typed or self._senses:
            self._clear()
            self._senses = {name: words for name, words in self._senses.items() if box not in words}
            self._set([box], answer)
        else:
            self._toggle([box], answer)

    def _toggle(self, words: list[int], answer: Answer) -> None:
        is_set = (self.visit.answers[words] == answer).all()
        self._set(words, self._unticked(words) if is_set else answer)

    def _unticked(self, words: list[int]) -> Answer:
        """A tick that is taken back makes no "no" of a word that the visit did not ask."""
        was_asked = self._asked_at_first[words].all()
        return edits.answer_for_no(self.visit) if was_asked else Answer.NOT_ASKED

    def _set(self, words: list[int], answer: Answer) -> None:
        labels = [self._pack.labels[word] for word in words]
        self._record(marked(self.visit, words, answer), said_of(labels, answer))

    def action_all(self) -> None:
        """Every listed word that the form asks."""
        boxes = self._boxes()
        if words := [box for box in boxes if isinstance(box, int) and self._asked_at_first[box]]:
            self._toggle(words, Answer.SAYS)

    def action_undo(self) -> None:
        """Only what was done in this checklist."""
        if self._edits:
            self._edits -= 1
            self._senses = {}
            self._store.undo()
            self._chosen = None
            self._tell("The last tick is undone.")

    def action_move(self, rows: int) -> None:
        """Choose the next word, or the one before."""
        if boxes := self._boxes():
            start = min(-rows, 0) if self._chosen is None else self._chosen
            self._chosen = (start + rows) % len(boxes)
            self.on_lines_resized()

    def action_section(self, change: int) -> None:
        """The next category, or the one before."""
        self._open_section((self._section + change) % len(self._sections))

    def _open_section(self, section: int) -> None:
        self._section = section
        self._senses = {}
        self._clear()
        self.on_lines_resized()

    def _clicked(self, place: int) -> None:
        self._chosen = place
        self.action_mark(Answer.SAYS.name)
