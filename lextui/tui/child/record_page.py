"""The part of the Child screen that needs no model: which child is shown, and her record."""

from collections.abc import Iterator
from functools import partial

from rich.segment import Segment
from textual.widget import Widget

from lextui.assessment.overview import Overview
from lextui.assessment.summaries import summaries
from lextui.children.caseload import Caseload
from lextui.errors import LextuiError
from lextui.lexicon.languages import language_names
from lextui.tui.child.caseload import CaseloadList
from lextui.tui.child.editing import Editor
from lextui.tui.child.status import heading_lines, next_language
from lextui.tui.flows import saving
from lextui.tui.flows.children import ChildFiles
from lextui.tui.page import Page
from lextui.tui.prompter import Shell
from lextui.tui.state import OpenChildren
from lextui.tui.store import NOBODY
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line
from lextui.tui.widgets.panel import Bar


class RecordPage(Page):
    """Moves through the caseload and a child's languages, and edits and saves them."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._notes = Bar("notes")
        self._heading: list[Line] = [[], []]

    @property
    def children_open(self) -> OpenChildren:
        """The caseload, which must have a child."""
        if self.state.children is None or self.state.child is None:
            is_coming = self.state.is_opening or self.jobs.busy("examples")
            raise LextuiError("The children are still being read." if is_coming else NOBODY)
        return self.state.children

    def overview(self) -> Overview | None:
        """Of the child on the screen."""
        raise NotImplementedError

    @property
    def body_height(self) -> int:
        """Less the notes."""
        return super().body_height - len(self._heading[1:])

    def compose(self) -> Iterator[Widget]:
        """With the notes under the status line."""
        for widget in super().compose():
            yield widget
            if widget is self.bars["status"]:
                yield self._notes

    def paint(self, ink: Ink) -> None:
        """The notes take only the rows that they need."""
        heading = heading_lines(self.overview(), self.state, ink, self.app.size.width - 2)
        notes = [[Segment(" ", ink.text), *line] for line in heading[1:]]
        self._heading = heading
        if len(notes) != len(self._notes.lines):
            self._notes.styles.height = len(notes)
        self._notes.put(notes, ink)
        super().paint(ink)

    def status(self, ink: Ink, width: int) -> Line:
        """The start of the sentence on where she stands."""
        return self._heading[0]

    def subject(self) -> str:
        """The language, and whether edits are unsaved."""
        children = self.state.children
        if children is None:
            return ""
        overview = self.overview()
        name = language_names([overview.language if overview else self.state.language])
        return f"{name}, unsaved" if children.unsaved else name

    def action_child(self, change: int) -> None:
        """The next child, or the one before."""
        caseload = self.children_open.caseload
        place = (caseload.places[self.state.child_id] + change) % len(caseload.children)
        self.store.choose_child(caseload.children[place].id)

    def action_language(self) -> None:
        """Her next language. For a child with one, choose among the packs."""
        child = self.state.child
        if child and len(child.languages) > 1:
            self.store.show_language(next_language(child, self.state.child_language))
        else:
            super().action_language()

    def action_caseload(self) -> None:
        """List all the children."""
        self.prompter.begin(self._list_caseload, self.children_open.caseload)

    async def _list_caseload(self, caseload: Caseload) -> None:
        rows = await self.prompter.wait(self.jobs.compute("caseload", partial(summaries, caseload)))
        shown = self.state.child_id, self.state.child_language
        places = {(row.id, row.language): place for place, row in enumerate(rows)}
        if self.is_active and self.ink and shown in places:
            names = {child.id: self.state.shown_name(child) for child in caseload.children}
            chosen = await self.prompter.ask(CaseloadList(names, rows, places[shown], self.ink))
            self.store.choose_child(chosen.id)
            self.store.show_language(chosen.language)

    def action_edit(self, flow: str) -> None:
        """One of the `Editor`'s flows."""
        if self.ink:
            self.prompter.begin(getattr(Editor(self.shell, self.ink), flow))

    def action_undo(self) -> None:
        """The last edit."""
        self.prompter.say(
            "The last edit is undone." if self.store.undo() else "There is nothing to undo."
        )

    def action_save(self, rename: bool = False) -> None:
        """The whole caseload."""
        self.prompter.begin(saving.save, self.shell, rename)

    def action_receipt(self) -> None:
        """How the last file was read."""
        self.prompter.begin(ChildFiles(self.shell).show_receipt)

    def action_close(self) -> None:
        """The caseload, once its edits are saved or given up."""

        async def close() -> None:
            await saving.settle_edits(self.shell)
            self.store.close_children()

        self.prompter.begin(close)
