"""Reading a file of children, with the questions that it raises and the corrections it needs."""

import math
import re
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from textual.content import Content

from lextui.children.ages import age_in_months
from lextui.children.records import LIST
from lextui.errors import Choice, LextuiError, Question
from lextui.importing.forms import form_choices
from lextui.importing.options import ReadingOptions
from lextui.importing.preview import Preview, Unsettled
from lextui.importing.reading import Reading
from lextui.importing.remembered import remember
from lextui.importing.settings import Setting
from lextui.lexicon.pack import load_pack
from lextui.phrases import count, some
from lextui.services.opening import open_children, visit_counts
from lextui.tables.paths import user_path
from lextui.tui.dialogs.choices import Ask, Choose, Read
from lextui.tui.dialogs.mapping import TOGGLE_NAMES, MappingDialog
from lextui.tui.prompter import Dismissed, Shell
from lextui.tui.state import HIDDEN

OPEN_IT = Choice("", "", "Open it like this")
FORMS_SHOWN = 3
_QUOTED = re.compile(r"""(?<!\w)('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")(?!\w)""")
_SHEET_TITLE = re.compile(r"(?<=, sheet )[^,:.]+")


@dataclass
class FileReader:
    """One file, on its way in."""

    shell: Shell
    source: str
    options: ReadingOptions
    _corrected: dict[str, ReadingOptions] = field(default_factory=dict)
    """What the user has said, by the header that it was said of."""
    _is_reviewing: bool = False

    async def read(self, review: bool = False) -> Reading:
        """Ask until the file can be read. With `review`, show the mapping even if it can."""
        self._is_reviewing = review
        while True:
            reading = await self._attempt()
            if reading is None:
                continue
            if self._is_reviewing and reading.preview:
                if await self._show_mapping(reading.preview, self._summary(reading), [OPEN_IT]):
                    continue
                self._is_reviewing = False
            if not await self._ask_what_it_lacks(reading):
                return reading

    def remember(self) -> None:
        """Keep the corrections for later files with the same header."""
        for key, options in self._corrected.items():
            remember(key, options)

    async def _attempt(self) -> Reading | None:
        """None once the user has answered a question."""
        prompter = self.shell.prompter
        work = partial(open_children, self.source, self.options)
        try:
            return await prompter.wait(self.shell.jobs.compute("file", work))
        except Unsettled as error:
            text = error.problem if error.choices else str(error)
            await self._show_mapping(error.preview, text, error.choices)
        except Question as error:
            choices = {choice: choice.meaning for choice in error.choices}
            text = self._redact(error.problem)
            self._take(await prompter.ask(Choose("How is this to be read?", choices, text)))
        except LextuiError as error:
            await prompter.ask(Read("The file was not opened", Content(self._redact(str(error)))))
            raise Dismissed from error
        return None

    async def _show_mapping(self, preview: Preview, text: str, choices: list[Choice]) -> bool:
        """Whether the user has changed anything."""
        store = self.shell.store
        redact = partial(self._redact, preview=preview)
        choice = None
        while choice is None:
            dialog = MappingDialog(preview, text, choices, redact, store.state.hide_names)
            answer = await self.shell.prompter.ask(dialog)
            if answer is TOGGLE_NAMES:
                store.toggle_names()
            elif isinstance(answer, Setting):
                choice = await self._change(answer, preview)
            else:
                choice = answer
        if choice is OPEN_IT:
            return False
        self.options = preview.options
        self._take(choice)
        if preview.header_key:
            self._corrected[preview.header_key] = self.options
        return True

    async def _change(self, setting: Setting, preview: Preview) -> Choice | None:
        titles = {column.title for column in preview.columns} - preview.public
        hidden = titles if self.shell.store.state.hide_names else set()
        choices = {
            choice: f"{HIDDEN} ({number})" if choice.meaning in hidden else choice.meaning
            for number, choice in enumerate(setting.choices, 1)
        }
        try:
            heading = self._redact(setting.title, preview)
            choice = await self.shell.prompter.ask(Choose(heading, choices))
        except Dismissed:
            return None
        # Someone who corrects one part may want to correct another.
        self._is_reviewing = True
        return choice

    def _take(self, choice: Choice) -> None:
        value = int(choice.value) if choice.option == "header_row" else choice.value
        self.options = replace(self.options, **{choice.option: value})  # type: ignore[arg-type]

    async def _ask_what_it_lacks(self, reading: Reading) -> bool:
        """The age, and the form that a list came from. Whether anything was asked."""
        if reading.profile_digest:
            return False
        prompter = self.shell.prompter
        visits = [visit for record in reading.records for visit in record.visits]
        ageless = [visit for visit in visits if math.isnan(visit.age)]
        if ageless and self.options.age is None:
            when = " at its last date" if any(visit.date for visit in ageless) else ""
            heading = f"The file gives no age. How old was the child{when}?"
            text = "In months (21), or years;months (1;9)."
            age = await prompter.ask(Ask(heading, age_in_months, text=text))
            self.options = replace(self.options, age=round(age, 2))
            return True
        # An answer would hold for every file, and a form is one language's.
        is_one_language = len(reading.caseload.languages) == 1
        has_list = any(visit.form == LIST for visit in visits)
        if self.options.form is None and has_list and is_one_language:
            self._take(await prompter.ask(_which_form(reading.language)))
            return True
        return False

    def _summary(self, reading: Reading) -> str:
        rows = visit_counts(replace(reading, records=reading.records[:FORMS_SHOWN])).rows
        forms = [
            f"{name!r} says {said}" + ("" if asked is None else f" of {asked}")
            for name, _, said, _, asked, *_ in rows
        ]
        children = count(len(reading.caseload.children), "child", "children")
        return f"Read like this, it has {children}: {some(forms, FORMS_SHOWN)}."

    def _redact(self, text: str, preview: Preview | None = None) -> str:
        """While names are hidden, without the file's name or any text of it that may be one."""
        state = self.shell.store.state
        if not state.hide_names:
            return state.redact(text)
        public = preview.public if preview else frozenset()
        text = _QUOTED.sub(lambda found: found[0] if found[0][1:-1] in public else HIDDEN, text)
        path = Path(self.source)
        names = [self.source, str(path), path.name, *_files_in(self.source)]
        return state.redact(_SHEET_TITLE.sub(HIDDEN, text), *names, preview.name if preview else "")


def _files_in(source: str) -> list[str]:
    try:
        return [str(user_path(source)), *(path.name for path in user_path(source).iterdir())]
    except NotADirectoryError:
        return [str(user_path(source))]
    except (OSError, LextuiError):
        return []


def _which_form(language: str) -> Choose[Choice]:
    none = Choice("form", LIST, "None of these: a diary, my own list or a short form")
    choices = [none, *form_choices(load_pack(language))]
    text = (
        "The file lists words that the child says, but not which words were asked. A percentile "
        "is given only if the family went through a whole checklist."
    )
    return Choose("Which checklist are they from?", {one: one.meaning for one in choices}, text)
