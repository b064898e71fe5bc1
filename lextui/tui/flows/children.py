"""Opening children: from a file, the examples, or the unsaved edits of an earlier window."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from textual.content import Content

from lextui.children.caseload import Caseload
from lextui.children.journal import Journal
from lextui.children.workspace import Workspace
from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.importing.reading import Reading
from lextui.importing.receipt import Receipt
from lextui.lexicon.languages import language_names
from lextui.phrases import count
from lextui.services.opening import joined, open_children
from lextui.tables.output import printable
from lextui.tables.paths import user_path
from lextui.tui.dialogs.choices import Choose, Read
from lextui.tui.flows import recent
from lextui.tui.flows.networks import follow_language
from lextui.tui.flows.picking import pick_file
from lextui.tui.flows.reading import FileReader
from lextui.tui.flows.saving import settle_edits
from lextui.tui.prompter import Dismissed, Shell
from lextui.tui.state import EXAMPLE

MOST_LINES = 500
CORRECT = "correct how it is read"


@dataclass(frozen=True)
class ChildFiles:
    """`opened` is called once other children are open."""

    shell: Shell
    opened: Callable[[], object] = lambda: None

    async def pick(self) -> None:
        """Choose a file or a folder, and open it."""
        text = "A CDI file or spreadsheet, a list of words, a saved profile, or a folder of them."
        source = await pick_file(self.shell, "Open children", text, recent.CHILDREN, folders=True)
        await self._open(source, ReadingOptions())

    def begin_open(self, source: str, options: ReadingOptions, review: bool = False) -> None:
        """Open a file. With `review`, show its mapping first, and let it replace the caseload."""
        self.shell.store.set_opening(True)
        self.shell.prompter.begin(self._open, source, options, review)

    def begin_examples(self) -> None:
        """Open the synthetic children of the language, unless others are opened meanwhile."""
        store = self.shell.store
        before = store.state.children
        options = ReadingOptions(store.state.language)

        def use(reading: Reading) -> None:
            if store.state.children is before:
                store.use_children(Workspace(reading.caseload, [EXAMPLE]), reading.receipt, options)

        self.shell.jobs.start("examples", partial(open_children, EXAMPLE, options), use)

    async def _open(self, source: str, options: ReadingOptions, replaces: bool = False) -> None:
        store = self.shell.store
        store.set_opening(True)
        try:
            if source == "-":
                problem = "The explorer reads its keys from standard input."
                raise LextuiError(problem, "Name a file, or use `lextui predict -`.")
            if source == EXAMPLE:
                options = replace(options, language=options.language or store.state.language)
            await self._read_and_take(FileReader(self.shell, source, options), replaces)
        finally:
            store.set_opening(False)

    async def _read_and_take(self, reader: FileReader, replaces: bool) -> None:
        """The file is taken only once its receipt has been seen, and not objected to."""
        store = self.shell.store
        review = replaces
        while True:
            reading = await reader.read(review)
            held = None if replaces else self._caseload_to_join(reader.source, reading)
            together = joined(held, reader.source, reading) if held else reading.caseload
            if together is None:
                return self.shell.prompter.say("Everything in that file is open already.")
            if reading.preview is None or store.state.hide_names:
                break
            dialog = receipt_dialog(reading.caseload, reading.receipt, can_correct=True)
            review = await self.shell.prompter.ask(dialog) == Read.OFFERED
            if not review:
                break
        if held:
            store.add_children(reader.source, together, reading.receipt, _first_new(held, together))
        else:
            await settle_edits(self.shell)
            path = Path(user_path(reader.source)).resolve() if reading.profile_digest else None
            workspace = Workspace(together, [reader.source], path, reading.profile_digest)
            store.use_children(workspace, reading.receipt, reader.options)
            if reading.is_narrowed:
                store.choose_child(together.with_any_of(reading.languages).children[0].id)
        self._show(reading.language)
        if reader.source != EXAMPLE:
            recent.CHILDREN.add(reader.source)
        return reader.remember()

    def _caseload_to_join(self, source: str, reading: Reading) -> Caseload | None:
        """A file joins the open caseload where it can, and otherwise takes its place."""
        children = self.shell.store.state.children
        if children is None or children.are_examples or source == EXAMPLE:
            return None
        lacks_saying = children.receipt.lacks_saying or reading.receipt.lacks_saying
        return None if lacks_saying else children.caseload

    def _show(self, language: str) -> None:
        store = self.shell.store
        store.show_language(language)
        follow_language(self.shell, store.state.child_language)
        self.opened()

    async def show_receipt(self) -> None:
        """Of the last file. If that is all that is open, its mapping can be corrected."""
        state = self.shell.store.state
        if state.hide_names:
            raise LextuiError("The receipt names children.", "Press h to show names first.")
        if children := state.children:
            is_one_file = len(children.sources) == 1 and not (
                children.path or children.are_examples
            )
            dialog = receipt_dialog(children.caseload, children.receipt, is_one_file)
            if await self.shell.prompter.ask(dialog) == Read.OFFERED:
                await self._open(children.sources[0], children.options, replaces=True)

    async def recover(self) -> None:
        """Offer the edits of a window that closed before they were saved."""
        journal = Journal.abandoned()
        if journal is None:
            return
        choices = {
            "restore": "Restore them",
            "later": "Keep them for later",
            "discard": "Discard them",
        }
        text = (
            "A window closed before its edits were saved. "
            f"The last was made on {journal.last_written:%Y-%m-%d at %H:%M}."
        )
        try:
            choice = await self.shell.prompter.ask(Choose("Unsaved edits", choices, text))
            workspace = Workspace.recovered(journal) if choice == "restore" else None
        except (Dismissed, LextuiError):
            journal.release()
            raise
        if workspace:
            self.shell.jobs.cancel("file")
            receipt = Receipt(["These are unsaved edits from an earlier window."])
            self.shell.store.use_children(workspace, receipt, ReadingOptions())
            self._show(self.shell.store.state.language)
        elif choice == "discard":
            journal.discard()
        else:
            journal.release()


def _first_new(before: Caseload, after: Caseload) -> str:
    """The id of the first child who is new, or has a new visit."""
    for child in after.children:
        known = before.get(child.id)
        if known is None or len(known.visits) < len(child.visits):
            return child.id
    return ""


def receipt_dialog(caseload: Caseload, receipt: Receipt, can_correct: bool) -> Read:
    """How many children there are, and all that was assumed, skipped or not matched."""
    children = count(len(caseload.children), "child", "children")
    visits = count(sum(len(child.visits) for child in caseload.children), "visit")
    if len(caseload.languages) > 1:
        visits += f", in {language_names(caseload.languages)}"
    lines = receipt.full()
    if len(lines) > MOST_LINES:
        lines[MOST_LINES:] = [
            f"…and {len(lines) - MOST_LINES:,} more, which `lextui inspect` lists."
        ]
    text = "\n".join([f"{children}, {visits}.", "", *(f"• {printable(line)}" for line in lines)])
    return Read("How the file was read", Content(text), CORRECT if can_correct else "")
