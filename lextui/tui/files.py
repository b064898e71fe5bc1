"""Opening, saving and leaving a caseload, with the questions that those raise."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from textual.content import Content

from lextui.children.ages import check_age, parse_age
from lextui.children.reading import Reading, read_profiles
from lextui.children.receipt import Options, count
from lextui.children.recovery import abandoned
from lextui.children.workspace import Workspace
from lextui.errors import LextuiError, Question
from lextui.tui.dialogs.choices import Ask, Choose, Read
from lextui.tui.dialogs.picker import Picker

if TYPE_CHECKING:
    from lextui.tui.app import Explorer

EXAMPLE = "example"
MOST_LINES = 500


def age_in_months(text: str) -> float:
    if np.isnan(age := parse_age(text)):
        raise LextuiError(
            "Give the age as months (21), as years;months (1;9), or with its unit (640 days)."
        )
    return check_age(round(age, 2))


def path_ending(suffix: str) -> Callable[[str], Path]:
    def parse(text: str) -> Path:
        if not text or "\0" in text or text.endswith(("/", ".")):
            raise LextuiError("Give the file a name.")
        return Path(text if text.lower().endswith(suffix) else text + suffix)

    return parse


@dataclass(frozen=True)
class Files:
    app: "Explorer"

    def pick(self) -> None:
        text = "A CDI file or spreadsheet, a list of words, a saved profile, or a folder of them."
        self.app.ask(Picker("Open children", text, folders=True), self.open)

    def pick_network(self) -> None:
        def with_words(network: str, wanted: bool) -> None:
            def load(words: str | None = None) -> None:
                self.app.load_network(
                    files=(Path(network).expanduser(), Path(words).expanduser() if words else None),
                    layers=None,
                )

            self.app.ask(
                Picker("Open its words file", "With the columns word,category,aoa."), load
            ) if wanted else load()

        question = partial(
            Choose, "Is there a words file, with categories and ages?", {False: "No", True: "Yes"}
        )
        picker = Picker("Open a network", "An edge list, GraphML, GEXF or Pajek file.")
        self.app.ask(picker, lambda network: self.app.ask(question(), partial(with_words, network)))

    def open(
        self, source: str, language: str | None = None, options: Options | None = None
    ) -> None:
        if source == "-":
            raise LextuiError(
                "The explorer reads its keys from standard input.",
                "Name a file, or use `lextui predict -`.",
            )
        given = options or Options(
            language or (self.app.session.language if source == EXAMPLE else None)
        )

        def again(name: str, value: object) -> None:
            self.open(source, options=replace(given, **{name: value}))  # type: ignore[arg-type]

        def failed(error: LextuiError) -> None:
            if isinstance(error, Question):
                self.app.ask(
                    Choose(
                        "How is this file to be read?",
                        error.choices,
                        self.app.discreet(error.problem),
                    ),
                    partial(again, error.option),
                )
            else:
                self.app.push_screen(
                    Read("The file was not opened", Content(self.app.discreet(str(error))))
                )

        def read(reading: Reading) -> None:
            if (
                np.isnan(reading.forms.ages).any()
                and given.age is None
                and not reading.profile_digest
            ):
                self.app.ask(
                    Ask("The file gives no age. How old is the child?", age_in_months),
                    partial(again, "age"),
                )
            else:
                self._take(source, reading, given)

        self.app.jobs.start("file", partial(read_profiles, source, given), read, failed)

    def open_examples(self) -> None:
        def use(reading: Reading) -> None:
            if self.app.session.workspace is before:
                self.app.session.workspace, self.app.session.options = (
                    Workspace.opened(EXAMPLE, reading),
                    options,
                )

        before, options = self.app.session.workspace, Options(self.app.session.language)
        self.app.jobs.start("file", partial(read_profiles, EXAMPLE, options), use)

    def _take(self, source: str, reading: Reading, options: Options) -> None:
        """A file joins the open caseload where it can, and otherwise takes its place."""
        app, workspace = self.app, self.app.session.workspace

        def show(opened: Workspace) -> None:
            self.use(
                opened,
                next(
                    (name for name in reading.caseload.names if name in opened.caseload.names), ""
                ),
            )
            app.session.options = options
            if source != EXAMPLE and not reading.profile_digest and not app.session.hide_names:
                self.show_receipt()

        if (
            workspace is None
            or workspace.sources == [EXAMPLE]
            or source == EXAMPLE
            or workspace.receipt.lacks_saying
            or reading.receipt.lacks_saying
            or workspace.caseload.language != reading.forms.language
        ):
            self.leave(lambda: show(Workspace.opened(source, reading)))
        elif workspace.add(source, reading):
            show(workspace)
        else:
            app.say("Everything in that file is open already.")

    def use(self, workspace: Workspace, child: str = "") -> None:
        session = self.app.session
        session.workspace, session.child, session.predicted = (
            workspace,
            child or next(iter(workspace.caseload.names), ""),
            [],
        )
        if not session.files and session.language != workspace.caseload.language:
            self.app.use_language(workspace.caseload.language)
        self.app.action_show("child")

    def show_receipt(self) -> None:
        session = self.app.session
        if session.hide_names:
            raise LextuiError("The receipt names children.", "Press h to show names first.")
        if session.workspace:
            caseload, lines = session.workspace.caseload, session.workspace.receipt.full()
            held = f"{count(len(caseload.names), 'child', 'children')} and {count(len(caseload.age), 'visit')} are open."
            more = [f"…and {len(lines) - MOST_LINES:,} more, which `lextui inspect` lists."] * (
                len(lines) > MOST_LINES
            )
            text = "\n".join(
                f"• {self.app.discreet(line)}" for line in [*lines[:MOST_LINES], *more]
            )
            self.app.push_screen(Read("How the file was read", Content(f"{held}\n\n{text}")))

    def save(
        self, rename: bool = False, then: Callable[[], object] = lambda: None, why: str = ""
    ) -> None:
        workspace = self.app.session.workspace
        if workspace is None:
            return

        def write(path: Path) -> None:
            try:
                workspace.save(path)
            except LextuiError as error:
                return self.save(True, then, self.app.discreet(str(error)))
            self.app.say(f"Saved as {workspace.path}.")
            then()
            return None

        if workspace.path and not rename:
            write(workspace.path)
        else:
            self.app.ask(
                Ask("Save the caseload as", path_ending(".json"), "caseload.json", why), write
            )

    def leave(self, then: Callable[[], object]) -> None:
        """Go on only once unsaved edits are saved or given up."""
        workspace = self.app.session.workspace

        def decided(choice: str) -> None:
            if choice == "save":
                self.save(then=then)
            elif choice == "discard" and workspace:
                workspace.close()
                self.app.session.workspace = None
                then()

        if workspace and workspace.unsaved:
            choices = {"save": "Save them", "stay": "Go back", "discard": "Discard them"}
            self.app.ask(Choose("There are unsaved edits", choices), decided)
        else:
            then()

    def offer_recovery(self) -> None:
        journal = abandoned()
        if journal is None or journal.folder is None:
            return

        def decided(choice: str | None) -> None:
            if choice == "restore":
                self.app.jobs.cancel("file")
                self.app.attempt(lambda: self.use(Workspace.recovered(journal)))
            else:
                journal.discard() if choice == "discard" else journal.release()

        when = datetime.fromtimestamp(
            max(path.stat().st_mtime for path in journal.folder.glob("*.json*"))
        )
        choices = {
            "restore": "Restore them",
            "later": "Keep them for later",
            "discard": "Discard them",
        }
        text = f"A window closed before its edits were saved. The last was made on {when:%Y-%m-%d at %H:%M}."
        self.app.push_screen(Choose("Unsaved edits", choices, text), decided)
