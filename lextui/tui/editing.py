"""The dialogs that enter a child or a visit."""

from functools import partial
from typing import TYPE_CHECKING

from lextui.children.workspace import Workspace
from lextui.errors import LextuiError
from lextui.lexicon.pack import load_pack
from lextui.tables.output import printable
from lextui.tui.dialogs.checklist import Checklist
from lextui.tui.dialogs.choices import Ask, Choose
from lextui.tui.files import EXAMPLE, age_in_months

if TYPE_CHECKING:
    from lextui.tui.app import Explorer


def new_child(app: "Explorer") -> None:
    """A real child does not join the synthetic ones."""
    workspace = app.session.workspace
    fresh = workspace is None or workspace.sources == [EXAMPLE]

    def name(text: str) -> str:
        if not text:
            raise LextuiError("Give a name or a code.")
        if workspace and not fresh and printable(text) in workspace.caseload.names:
            raise LextuiError(
                "There is a child of that name already.",
                "Add a visit to her with a, or choose another name.",
            )
        return printable(text)

    def ask() -> None:
        target = Workspace.empty(app.session.language) if fresh or workspace is None else workspace
        app.ask(Ask("The new child's name or code", name), partial(add_visit, app, target))

    app.files.leave(ask) if fresh else ask()


def add_visit(app: "Explorer", workspace: Workspace, child: str) -> None:
    forms = load_pack(workspace.caseload.language).forms
    titles = {
        name: f"{name}: {len(form.words)} words, {'understands and says' if form.asks_understanding else 'says'}"
        for name, form in forms.items()
    }

    def add(age: float, form: str) -> None:
        visit = workspace.add_visit(child, age, form)
        app.session.workspace, app.session.child = workspace, child
        _tick(app, workspace, child, visit)

    def choose_form(age: float) -> None:
        app.ask(Choose("Which checklist?", titles), partial(add, age)) if len(forms) > 1 else add(
            age, "WS"
        )

    app.ask(
        Ask("Age at this visit", age_in_months, text="In months (21), or years;months (1;9)."),
        choose_form,
    )


def _which_visit(heading: str, workspace: Workspace, child: str) -> Choose[int]:
    visits = {
        number: f"at {age:g} months"
        for number, age in enumerate(workspace.caseload.only(child).age)
    }
    return Choose(heading, visits, current=len(visits) - 1)


def edit_visit(app: "Explorer", workspace: Workspace, child: str) -> None:
    if len(workspace.caseload.only(child).age) == 1:
        _tick(app, workspace, child, 0)
    else:
        app.ask(
            _which_visit("Edit which visit?", workspace, child),
            partial(_tick, app, workspace, child),
        )


def delete_visit(app: "Explorer", workspace: Workspace, child: str) -> None:
    app.ask(
        _which_visit("Delete which visit?", workspace, child),
        partial(workspace.delete_visit, child),
    )


def _tick(app: "Explorer", workspace: Workspace, child: str, visit: int) -> None:
    heading = f"{app.session.name(child)} at {workspace.caseload.only(child).age[visit]:g} months"
    app.ask(Checklist(workspace, child, visit, heading, app.ink), lambda _: None)
