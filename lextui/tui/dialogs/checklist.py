"""The checklist of one visit. Each tick is an edit at once, so none is lost with the connection."""

from collections.abc import Iterable
from typing import Any, ClassVar

import numpy as np
from rich.segment import Segment
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input

from lextui.arrays import Ints
from lextui.children.caseload import Answer, asked, asked_understanding, says
from lextui.children.names import Names
from lextui.children.standing import by_category
from lextui.children.workspace import Workspace
from lextui.errors import LextuiError
from lextui.lexicon.categories import describe
from lextui.lexicon.pack import load_pack
from lextui.tui.dialogs.choices import Dialog, field, matches
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, fit, paragraph, window
from lextui.tui.widgets.panel import ListPanel, Panel

MARKS = {
    Answer.NOT_ASKED: " – ",
    Answer.UNDERSTANDS: "[u]",
    Answer.SAYS_ONLY: "[✓]",
    Answer.SAYS: "[✓]",
}


class Sections(ListPanel["Checklist"], can_focus=False):
    TITLE = "← → category"

    def draw(self, frame: "Checklist", ink: Ink, width: int, height: int) -> list[Line]:
        counts, lines = by_category(frame.pack, frame.answers), []
        self._page = window(frame.section, len(frame.sections), height)
        for number in self._page:
            said, total = counts.get(frame.sections[number], (0, 0))
            text = f"{fit(describe(frame.sections[number]).name, width - 8)}{said:4}/{total:<3}"
            lines.append(
                [
                    Segment(
                        text,
                        ink.cursor if number == frame.section and not frame.typed else ink.text,
                    )
                ]
            )
        return lines


class Boxes(Panel["Checklist"], can_focus=False):
    TITLE = ""
    WIDTH = 22
    _page, _rows = range(0), 1

    def title(self, frame: "Checklist") -> str:
        return f"{says(frame.answers).sum()} said; u understands, – not asked"

    def at(self, x: int, y: int) -> int | None:
        place = x // self.WIDTH * self._rows + y
        return self._page[place] if place < len(self._page) else None

    def draw(self, frame: "Checklist", ink: Ink, width: int, height: int) -> list[Line]:
        listed, answers, lines = frame.listed, frame.answers, [Line() for _ in range(height)]
        self._page, self._rows = (
            window(frame.selected, len(listed), height * max(width // self.WIDTH, 1)),
            height,
        )
        for spot, place in enumerate(self._page):
            answer = Answer(answers[listed[place]])
            style = (
                ink.cursor
                if place == frame.selected
                else ink.good
                if answer > Answer.UNDERSTANDS
                else ink.text
            )
            text = f"{MARKS.get(answer, '[ ]')} {fit(frame.pack.labels[listed[place]], self.WIDTH - 5)}"
            lines[spot % height] += [Segment(text, style), Segment(" ", ink.text)]
        return (
            lines if listed else paragraph("No word of the checklist holds that.", width, ink.muted)
        )


class Checklist(Dialog[Any]):
    KEYS = "enter says · tab understands · ctrl+a all · ctrl+z undo · esc done"
    DEFAULT_CLASSES = "tall"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, action, priority=True)
        for key, action in {
            "down": "move(1)",
            "up": "move(-1)",
            "right": "section(1)",
            "left": "section(-1)",
            "tab": "understands",
            "ctrl+a": "all",
            "ctrl+z": "undo",
        }.items()
    ]

    def __init__(
        self, workspace: Workspace, child: str, visit: int, heading: str, ink: Ink
    ) -> None:
        super().__init__(heading)
        self.pack = load_pack(workspace.caseload.language)
        self.sections = list(dict.fromkeys(word.category for word in self.pack.words))
        self.section, self.selected, self.typed = 0, 0, ""
        self._workspace, self._child, self._visit, self._ink, self._ticks = (
            workspace,
            child,
            visit,
            ink,
            0,
        )
        self._field = field(
            placeholder="type a word and press enter, or choose one with the arrows"
        )
        self._panels = Sections("sections", self._open_section), Boxes("boxes", self._clicked)

    def parts(self) -> Iterable[Widget]:
        return self._field, Horizontal(*self._panels)

    @property
    def answers(self) -> Ints:
        answers: Ints = self._workspace.caseload.only(self._child).answers[self._visit]
        return answers

    @property
    def listed(self) -> list[int]:
        if self.typed:
            known = (word for word in Names(self.pack).candidates(self.typed).words if word >= 0)
            return list(dict.fromkeys([*known, *matches(self.typed, self.pack.labels)]))
        words = np.flatnonzero(
            [word.category == self.sections[self.section] for word in self.pack.words]
        )
        asked_first: list[int] = words[
            np.argsort(~asked(self._asked_at_first[words]), kind="stable")
        ].tolist()
        return asked_first

    def on_mount(self) -> None:
        self._asked_at_first = self.answers

    def on_lines_resized(self) -> None:
        for panel in self._panels:
            panel.show(self, self._ink)

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.value.strip() != self.typed:
            self.typed, self.selected = event.value.strip(), 0
        self.on_lines_resized()

    def _mark(self, words: list[int], answer: Answer, toggle: bool) -> None:
        answers = self.answers
        if toggle and (answers[words] == answer).all():
            answer = Answer.NEITHER if asked_understanding(answers).any() else Answer.NOT_SAID
        try:
            self._workspace.answer(self._child, self._visit, words, answer)
            self._ticks += 1
        except LextuiError as error:
            self.notify(str(error), severity="error", markup=False)
        self.on_lines_resized()

    def _mark_selected(self, answer: Answer) -> None:
        """A typed word is ticked, however often it is typed; a chosen one toggles."""
        if self.listed:
            self._mark([self.listed[self.selected]], answer, toggle=not self.typed)
            self._field.value = ""

    def on_input_submitted(self) -> None:
        self._mark_selected(Answer.SAYS)

    def action_understands(self) -> None:
        self._mark_selected(Answer.UNDERSTANDS)

    def action_all(self) -> None:
        if words := [word for word in self.listed if self._asked_at_first[word]]:
            self._mark(words, Answer.SAYS, toggle=True)

    def action_undo(self) -> None:
        if self._ticks:
            self._ticks -= 1
            self._workspace.undo()
            self.on_lines_resized()

    def action_move(self, rows: int) -> None:
        self.selected = (self.selected + rows) % max(len(self.listed), 1)
        self.on_lines_resized()

    def action_section(self, change: int) -> None:
        self._open_section((self.section + change) % len(self.sections))

    def _open_section(self, section: int) -> None:
        self.section, self.selected, self.typed, self._field.value = section, 0, "", ""
        self.on_lines_resized()

    def _clicked(self, place: int) -> None:
        self.selected = place
        self._mark_selected(Answer.SAYS)
