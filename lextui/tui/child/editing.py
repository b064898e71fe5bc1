"""The dialogs that enter a child or a visit, and that correct them."""

import datetime
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from lextui.assessment.bilingual import is_bilingual
from lextui.children import edits
from lextui.children.ages import age_in_months, parse_date, typed_date
from lextui.children.caseload import Caseload
from lextui.children.records import SEXES, Child, Visit
from lextui.children.workspace import Workspace
from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.importing.receipt import Receipt
from lextui.tui.child.checklist import Checklist
from lextui.tui.child.interview import Ending, InterviewDialog, conduct
from lextui.tui.child.questioning import Questioning
from lextui.tui.child.visit_choices import INTERVIEW, choose_checklist, visit_heading, visit_titles
from lextui.tui.dialogs.choices import Ask, Choose
from lextui.tui.flows.saving import settle_edits
from lextui.tui.prompter import Shell
from lextui.tui.store import NOBODY
from lextui.tui.theme import Ink

NOT_KNOWN = "not known"
AGE_HINT = "In months (21 or 21.5), or years;months (1;9)."
DATE_HINT = "As year-month-day, such as 2026-06-20. Leave it empty if it is not known."
UNDO_HINT = "Press u to undo."
SEX_HINT = "Where the norms allow, her percentile is among girls or his among boys."


class When(NamedTuple):
    """The time of a visit."""

    age: float
    date: datetime.date | None


@dataclass(frozen=True)
class Editor:
    """Each method is a flow about the open child."""

    shell: Shell
    ink: Ink

    @property
    def _child(self) -> Child:
        if self.shell.store.state.child is None:
            raise LextuiError(NOBODY)
        return self.shell.store.state.child

    async def new_child(self) -> None:
        """A real child does not join the synthetic ones."""
        store = self.shell.store
        children = store.state.children
        fresh = None
        if children is None or children.are_examples:
            await settle_edits(self.shell)
            fresh = Workspace(Caseload())
        free_name = fresh.free_name if fresh else store.free_name
        name = await self.shell.prompter.ask(Ask("The new child's name or code", free_name))
        await self._new_visit(Child(name, name, (), await self._ask_sex(None)), fresh)

    async def add_visit(self) -> None:
        """A form starts with the words that she was last known to say in its language."""
        await self._new_visit(self._child)

    async def interview(self) -> None:
        """Add a visit by a few questions, in the language that is shown."""
        child = self._child
        await self._interview(child, self.shell.store.state.child_language, await self._when(child))

    async def _when(self, child: Child) -> When:
        ask = self.shell.prompter.ask
        if child.born:
            heading = "Date of this visit, or the age at it"
            age, date = await ask(
                Ask(heading, partial(_age_or_date, child.born), str(datetime.date.today()))
            )
            return When(round(age, 2), date)
        text = AGE_HINT
        if child.visits and not math.isnan(child.visits[-1].age):
            text += f" The last visit was at {child.visits[-1].age:g}; a week adds 0.25."
        age = await ask(Ask("Age at this visit", age_in_months, text=text))
        return When(round(age, 2), None)

    async def _new_visit(self, child: Child, fresh: Workspace | None = None) -> None:
        """`fresh` takes the place of the open caseload once there is a visit to put into it."""
        when = await self._when(child)
        shown = self.shell.store.state.child_language
        language, form = await choose_checklist(self.shell.prompter, child, shown)
        if form == INTERVIEW:
            await self._interview(child, language, when, fresh)
        else:
            visit = edits.new_visit(child, language, form, when.age, when.date)
            self._put(edits.with_visit(child, None, visit), fresh)
            await self._tick(visit)

    def _put(self, child: Child, fresh: Workspace | None) -> None:
        store = self.shell.store
        if fresh:
            store.use_children(fresh, Receipt(["This child was entered here."]), ReadingOptions())
        store.put_child(child)

    async def _interview(
        self, child: Child, language: str, when: When, fresh: Workspace | None = None
    ) -> None:
        store = self.shell.store
        drafts = fresh or store
        questioning = Questioning(child, language, when.age)
        visit = questioning.interview.visit(when.date)
        with_visit = edits.with_visit(child, None, visit)

        def keep() -> None:
            drafts.draft(questioning.recorded(when.date))

        heading = f"Interview: {store.state.shown_name(child)} {visit_heading(with_visit, visit)}"
        has_two = is_bilingual(with_visit)
        dialog = partial(InterviewDialog, questioning, heading, has_two, keep, self.ink)
        ending = await conduct(self.shell.prompter, questioning, dialog)
        if ending is Ending.DISCARD or not questioning.given:
            drafts.drop_draft(child.id)
            return
        self._put(questioning.recorded(when.date), fresh)
        store.show_language(language)
        self.shell.prompter.say(f"The answers are added. {UNDO_HINT}")

    async def _tick(self, visit: Visit) -> None:
        store = self.shell.store
        store.show_language(visit.language)
        heading = f"{store.state.shown_name(self._child)} {visit_heading(self._child, visit)}"
        place = self._child.visits.index(visit)
        await self.shell.prompter.ask(Checklist(store, place, heading, self.ink))

    async def _which_visit(self, heading: str) -> Visit:
        child = self._child
        latest = child.in_language(self.shell.store.state.child_language).visits[-1]
        return await self.shell.prompter.ask(Choose(heading, visit_titles(child), current=latest))

    async def edit_words(self) -> None:
        """Open a visit's checklist."""
        first, *later = self._child.visits
        await self._tick(await self._which_visit("Edit which visit?") if later else first)

    async def delete_visit(self) -> None:
        """With her last visit, the child goes too."""
        self._replace(await self._which_visit("Delete which visit?"), None)

    async def delete_child(self) -> None:
        """With all her visits."""
        child = self._child
        heading = f"Delete {self.shell.store.state.shown_name(child)}?"
        choices = {False: "Keep the child", True: "Delete the child and all her visits"}
        if await self.shell.prompter.ask(Choose(heading, choices)):
            self.shell.store.put_child(replace(child, visits=()))
            self.shell.prompter.say(f"The child is deleted. {UNDO_HINT}")

    def _replace(self, old: Visit, new: Visit | None) -> None:
        self.shell.store.put_child(edits.with_visit(self._child, old, new))

    async def edit_record(self) -> None:
        """Her name, sex and birth date, and each visit's age and date."""
        if self.shell.store.state.hide_names:
            raise LextuiError("The record names the child.", "Press h to show names first.")
        child = self._child
        choices: dict[Callable[[], object] | Visit, str] = {
            self._rename: f"Name: {child.name}",
            self._set_sex: f"Sex: {child.sex or NOT_KNOWN}",
            self._set_birth_date: f"Birth date: {child.born or NOT_KNOWN}",
            **{visit: f"Visit {title}" for visit, title in visit_titles(child).items()},
            self.delete_child: "Delete this child",
        }
        text = "" if child.id == child.name else f"In her file she is {child.id}."
        chosen = await self.shell.prompter.ask(Choose("Correct the record", choices, text))
        await (self._correct_visit(chosen) if isinstance(chosen, Visit) else chosen())  # type: ignore[misc]

    async def _rename(self) -> None:
        child = self._child
        free_name = partial(self.shell.store.free_name, child=child)
        name = await self.shell.prompter.ask(Ask("Name or code", free_name, child.name))
        self.shell.store.put_child(replace(child, name=name))

    async def _set_sex(self) -> None:
        child = self._child
        self.shell.store.put_child(replace(child, sex=await self._ask_sex(child.sex)))

    async def _ask_sex(self, current: str | None) -> str | None:
        choices = {sex: sex for sex in (*SEXES, NOT_KNOWN)}
        sex = await self.shell.prompter.ask(Choose("Sex", choices, SEX_HINT, current or NOT_KNOWN))
        return None if sex == NOT_KNOWN else sex

    async def _set_birth_date(self) -> None:
        child = self._child

        def parse(text: str) -> Child:
            return edits.with_birth_date(child, typed_date(text) if text else None)

        text = f"{DATE_HINT} The ages at dated visits follow from it."
        dialog = Ask("Birth date", parse, str(child.born or ""), text)
        self.shell.store.put_child(await self.shell.prompter.ask(dialog))

    async def _correct_visit(self, visit: Visit) -> None:
        ask = self.shell.prompter.ask
        child = self._child
        age = "" if math.isnan(visit.age) else f"{visit.age:g}"
        choices = {
            "age": f"Age in months: {age or NOT_KNOWN}",
            "date": f"Date: {visit.date or NOT_KNOWN}",
            "words": "Its words",
        }
        part = await ask(Choose("Correct the visit", choices))
        if part == "words":
            await self._tick(visit)
        elif part == "age":
            months = await ask(Ask("Age at this visit", age_in_months, age, AGE_HINT))
            self._replace(visit, replace(visit, age=round(months, 2)))
        else:

            def parse(text: str) -> Visit:
                return edits.redated(child, visit, typed_date(text) if text else None)

            self._replace(visit, await ask(Ask("Date", parse, str(visit.date or ""), DATE_HINT)))


def _age_or_date(born: datetime.date, text: str) -> tuple[float, datetime.date | None]:
    if parse_date(text) is None:
        return age_in_months(text), None
    return edits.age_on(born, typed_date(text)), typed_date(text)
