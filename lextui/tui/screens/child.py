"""Child: what this child is likely to say next, why, and how far to trust it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from rich.segment import Segment

from lextui.arrays import Floats
from lextui.children.profile import Targets
from lextui.children.receipt import count
from lextui.children.standing import Summary, summaries
from lextui.children.workspace import Workspace
from lextui.errors import LextuiError
from lextui.lexicon.pack import load_pack
from lextui.prediction import forecast
from lextui.prediction.models import DEFAULT, model_names
from lextui.prediction.outlook import by_layer
from lextui.tui import child_exports, editing
from lextui.tui.actions import bindings
from lextui.tui.dialogs.caseload import CaseloadList
from lextui.tui.dialogs.choices import Choose, Find
from lextui.tui.files import EXAMPLE
from lextui.tui.frames.outlook import LISTED, Outlook, Request, filters_of, look_ahead
from lextui.tui.screens.base import Page, Table
from lextui.tui.session import command
from lextui.tui.theme import Ink
from lextui.tui.widgets.child_panels import BackTest, Categories, Growth, Votes, Words
from lextui.tui.widgets.lines import Line, apart, fit, length
from lextui.tui.widgets.panel import Panel

NOBODY = "No child is open. Press o to open a CDI file, or n to enter a child."


class ChildPage(Page):
    NAME = "child"
    VIEWS = (("words", "growth", "categories"), ("votes",), ("back-test",))
    WHEEL = "select"
    BINDINGS = bindings(NAME)

    def __init__(self) -> None:
        super().__init__()
        self.model, self.months, self.filter, self.selected = DEFAULT, 3, "", 0
        self.supposed: frozenset[int] = frozenset()
        self.outlook: Outlook | str = "Loading the model…"
        self._request: Request | None = None
        self._votes: dict[str, Floats] | None = None
        self._voted: Request | None = None

    def make_panels(self) -> list[Panel[Any]]:
        return [
            Words("words", self._choose),
            Growth("growth"),
            Categories("categories"),
            Votes("votes"),
            BackTest("back-test"),
        ]

    def sync(self) -> None:
        session, jobs, workspace = self.session, self.explorer.jobs, self.session.workspace
        untouched = workspace is None or (
            workspace.sources == [EXAMPLE] and not workspace.unsaved and not workspace.path
        )
        if (
            untouched
            and not jobs.busy("file")
            and not jobs.busy("network")
            and (workspace is None or workspace.caseload.language != session.language)
        ):
            return self.explorer.files.open_examples()
        if workspace is None or session.child not in workspace.caseload.names:
            session.child = next(iter(workspace.caseload.names), "") if workspace else ""
        if workspace is None or not session.child:
            self.outlook, self._request = NOBODY if workspace else "Reading…", None
            return jobs.cancel("forecast")
        last = self._request
        if last and (last.child, last.caseload.language) != (
            session.child,
            workspace.caseload.language,
        ):
            self.supposed, self.selected, self.outlook = (
                frozenset(),
                0,
                self.outlook if last.child in workspace.caseload.names else "",
            )
        if last and last.caseload.language != workspace.caseload.language:
            self.model, self.filter = DEFAULT, ""
        targets = workspace.targets.get(session.child, Targets())
        request = Request(
            workspace.caseload,
            session.child,
            self.model,
            session.launch.device,
            self.months,
            self.supposed,
            self.filter,
            targets,
        )
        if request != last:
            self._request = request

            def work() -> Outlook:
                forecast.check_predictable(request.visits, workspace.receipt)
                return look_ahead(request)

            jobs.start(
                "forecast",
                work,
                self._looked,
                lambda error: setattr(self, "outlook", self.explorer.discreet(str(error))),
            )
        elif (
            self.panels["votes"].display
            and self._voted != request
            and isinstance(self.outlook, Outlook)
            and self.outlook.request == request
        ):
            self._voted = request
            jobs.start(
                "votes",
                lambda: by_layer(request.visits, request.months, request.device),
                partial(setattr, self, "_votes"),
            )
        return None

    def _looked(self, outlook: Outlook) -> None:
        self.explorer.jobs.cancel("votes")
        self.outlook, self._votes, self._voted = outlook, None, None
        self.selected = max(min(self.selected, len(outlook.rows) - 1), 0)
        likeliest = sorted(
            (word for word, _ in outlook.rows), key=lambda word: -outlook.probability[word]
        )
        self.session.device, self.session.predicted = (
            outlook.model.device,
            [outlook.pack.labels[word] for word in likeliest],
        )

    def frame(self) -> Outlook | str:
        return (
            self.outlook
            if isinstance(self.outlook, str)
            else replace(self.outlook, selected=self.selected, votes=self._votes)
        )

    def subject(self) -> str:
        workspace = self.session.workspace
        return (
            load_pack(workspace.caseload.language).name + ", unsaved" * workspace.unsaved
            if workspace
            else ""
        )

    def status(self, ink: Ink, width: int) -> Line:
        outlook, workspace = self.outlook, self.session.workspace
        if (
            isinstance(outlook, str)
            or workspace is None
            or outlook.request.child not in workspace.caseload.names
        ):
            return []
        names, child, standing = workspace.caseload.names, outlook.request.child, outlook.standing
        percentile = f", percentile {standing.percentile}" * (standing.quantile is not None)
        facts = Segment(
            f"  {standing.age:.3g} months, {count(standing.words, 'word')}{percentile}", ink.text
        )
        model = f"{outlook.model.name}  " * (width > 90 or outlook.model.name != DEFAULT)
        right = [Segment(f"{model}{names.index(child) + 1:,} of {len(names):,}", ink.muted)]
        name = fit(self.session.name(child), width - length([facts, *right]) - 1).rstrip()
        return apart([Segment(name, ink.bold), facts], right, width, ink.text)

    def export(self) -> tuple[str, Table] | None:
        if isinstance(self.outlook, str):
            return None
        file, arguments = self.session.child_arguments()
        arguments += [
            "--months",
            str(self.months),
            "--model",
            self.model,
            "--top",
            str(LISTED),
            "--with-settings",
        ]
        return command("predict", file, *arguments), child_exports.listed_words(self.outlook)

    def other_exports(self) -> dict[tuple[str, str], Callable[[Path], None]]:
        return (
            child_exports.writers(self.outlook, self._workspace.receipt)
            if isinstance(self.outlook, Outlook)
            else {}
        )

    @property
    def _workspace(self) -> Workspace:
        workspace = self.session.workspace
        if workspace is None or self.session.child not in workspace.caseload.names:
            raise LextuiError(
                "The children are still being read." if self.explorer.jobs.busy("file") else NOBODY
            )
        return workspace

    @property
    def _word(self) -> int | None:
        """The chosen word, unless the list on the screen is another child's."""
        outlook = self.outlook
        current = (
            isinstance(outlook, Outlook)
            and outlook.rows
            and outlook.request.child == self.session.child
        )
        return outlook.rows[self.selected][0] if current and isinstance(outlook, Outlook) else None

    def _choose(self, row: int) -> None:
        self.selected = row
        self.explorer.changed()

    def action_select(self, change: int) -> None:
        if isinstance(self.outlook, Outlook) and self.outlook.rows:
            self.selected = (self.selected + change) % len(self.outlook.rows)

    def action_child(self, change: int) -> None:
        names = self._workspace.caseload.names
        self.session.child = names[(names.index(self.session.child) + change) % len(names)]

    def action_caseload(self) -> None:
        session, caseload = self.session, self._workspace.caseload
        names = [
            f"child {number + 1}" if session.hide_names else name
            for number, name in enumerate(caseload.names)
        ]
        current = caseload.names.index(session.child)

        def show(found: list[Summary]) -> None:
            if self.is_active:
                self.explorer.ask(
                    CaseloadList(names, found, current, self.explorer.ink),
                    lambda child: setattr(session, "child", caseload.names[child]),
                )

        self.explorer.jobs.start("caseload", partial(summaries, caseload), show)

    def action_what_if(self) -> None:
        if self._word is not None:
            self.supposed |= {self._word}

    def action_reset_view(self) -> None:
        self.supposed, self.filter = frozenset(), ""

    def action_filter(self) -> None:
        words = load_pack(self._workspace.caseload.language).words
        filters = [
            "all words",
            *dict.fromkeys(
                name for kind in zip(*map(filters_of, words), strict=True) for name in kind
            ),
        ]

        def use(place: int) -> None:
            self.filter, self.selected = filters[place] if place else "", 0

        self.explorer.ask(Find("Show only", filters), use)

    def action_months(self, change: int) -> None:
        self.months = (self.months - 1 + change) % forecast.MONTHS[1] + 1

    def action_model(self) -> None:
        titles = {
            DEFAULT: "multiplex T-GCN, the most accurate",
            "ensemble": "the mean of the paper's 13",
            "feedforward": "the paper's feed-forward baseline",
        }
        models = {
            name: titles.get(name, f"the paper's T-GCN on {name}")
            for name in model_names(load_pack(self._workspace.caseload.language))
        }
        self.explorer.ask(
            Choose("Model", models, current=self.model), partial(setattr, self, "model")
        )

    def action_back_test(self) -> None:
        self.show_panel("words" if self.focused is self.panels["back-test"] else "back-test")

    def action_target(self, kind: str) -> None:
        if self._word is not None and isinstance(self.outlook, Outlook):
            self._workspace.toggle_target(
                self.session.child, self.outlook.pack.labels[self._word], kind
            )

    def action_new_child(self) -> None:
        editing.new_child(self.explorer)

    def action_add_visit(self) -> None:
        editing.add_visit(self.explorer, self._workspace, self.session.child)

    def action_edit_visit(self) -> None:
        editing.edit_visit(self.explorer, self._workspace, self.session.child)

    def action_delete_visit(self) -> None:
        editing.delete_visit(self.explorer, self._workspace, self.session.child)

    def action_undo(self) -> None:
        child = self.session.workspace.undo() if self.session.workspace else None
        self.session.child = child or self.session.child
        self.explorer.say("The last edit is undone." if child else "There is nothing to undo.")

    def action_receipt(self) -> None:
        self.explorer.files.show_receipt()

    def action_close(self) -> None:
        self.explorer.files.leave(partial(setattr, self.session, "workspace", None))
