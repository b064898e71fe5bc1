"""The Child screen."""

from dataclasses import replace
from functools import partial
from typing import Any

from lextui.arrays import Floats
from lextui.assessment.overview import Overview
from lextui.children import edits
from lextui.children.records import Target
from lextui.errors import LextuiError
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.forecast import MONTHS
from lextui.prediction.models import DEFAULT, model_names
from lextui.services.outlook import (
    Outlook,
    OutlookRequest,
    all_filters,
    layer_votes,
    look_ahead,
)
from lextui.services.requests import ForecastChoice
from lextui.tui.actions import bindings
from lextui.tui.child import panels
from lextui.tui.child.exports import export_of
from lextui.tui.child.frame import ChildFrame
from lextui.tui.child.record_page import RecordPage
from lextui.tui.child.status import model_title, status_line
from lextui.tui.child.words import Votes, WordsPanel
from lextui.tui.dialogs.choices import Choose, Find
from lextui.tui.flows.children import ChildFiles
from lextui.tui.flows.networks import follow_language
from lextui.tui.page import Export
from lextui.tui.prompter import Shell
from lextui.tui.state import OpenChildren
from lextui.tui.store import NOBODY
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line
from lextui.tui.widgets.panel import Panel


class ChildPage(RecordPage):
    """One child's likely next words, her growth, and her record."""

    NAME = "child"
    VIEWS = (("words", "growth", "categories"), ("votes",), ("back-test",))
    WHEEL = "select"
    BINDINGS = bindings(NAME)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.choice = ForecastChoice(device=self.state.wanted_device)
        self.filter = ""
        self.supposed: frozenset[int] = frozenset()
        self.selected = 0
        self.outlook: Outlook | str = "Loading the model…"
        self._request: OutlookRequest | None = None
        self._votes: dict[str, Floats] | None = None
        self._voted: OutlookRequest | None = None

    def make_panels(self) -> list[Panel[Any]]:
        """The list first."""
        return [
            WordsPanel("words", self._choose),
            panels.GrowthPanel("growth"),
            panels.Categories("categories"),
            Votes("votes"),
            panels.BackTestPanel("back-test"),
        ]

    def sync(self) -> None:
        """Open the examples if nobody is open, and keep the forecast on the open child."""
        children = self.state.children
        child = self.state.child
        if self._wants_examples():
            ChildFiles(self.shell).begin_examples()
        if children is None or child is None:
            self.outlook = NOBODY if children else "Reading…"
            self._request = None
            return self.jobs.cancel("forecast")
        self._forget_another_childs(children)
        language = self.state.child_language
        request = OutlookRequest(child, language, self.choice, self.supposed, self.filter)
        if request != self._request:
            self._request = request
            work = partial(look_ahead, request, children.receipt)
            return self.jobs.start("forecast", work, self._looked, self._failed)
        is_shown = isinstance(self.outlook, Outlook) and self.outlook.request == request
        if is_shown and self.panels["votes"].display and self._voted != request:
            self._voted = request
            self.jobs.start(
                "votes", partial(layer_votes, request), partial(setattr, self, "_votes")
            )
        return None

    def _wants_examples(self) -> bool:
        children = self.state.children
        if self.state.is_opening or self.jobs.busy("examples") or self.jobs.busy("network"):
            return False
        if children is None:
            return True
        is_untouched = children.are_examples and not (children.unsaved or children.path)
        return is_untouched and self.state.child_language != self.state.language

    def _forget_another_childs(self, children: OpenChildren) -> None:
        last = self._request
        if last is None:
            return
        is_other_language = last.language != self.state.child_language
        if is_other_language or last.child.id != self.state.child_id:
            self.supposed = frozenset()
            self.selected = 0
        if is_other_language:
            self.choice = replace(self.choice, model=DEFAULT)
            self.filter = ""
            follow_language(self.shell, self.state.child_language)
        if is_other_language or last.child.id not in children.caseload.places:
            self.outlook = ""

    def _looked(self, outlook: Outlook) -> None:
        self.jobs.cancel("votes")
        self.outlook = outlook
        self._votes = self._voted = None
        self.selected = max(min(self.selected, len(outlook.rows) - 1), 0)
        self.store.show_prediction(outlook.model.device, outlook.likeliest)

    def _failed(self, error: LextuiError) -> None:
        self.outlook = error.problem + " Press r to correct her record."

    def frame(self) -> ChildFrame | str:
        """The outlook, or why there is none."""
        if isinstance(self.outlook, str):
            return self.state.redact(self.outlook)
        return ChildFrame(self.outlook, self.selected, self._votes)

    def overview(self) -> Overview | None:
        """It changes with the list, so that the two are never of different children."""
        return super().overview() if isinstance(self.outlook, str) else self.outlook.overview

    def frame_for(self, panel: str, frame: ChildFrame | str) -> ChildFrame | Overview | str:
        """The categories need no model."""
        return (self.overview() or frame) if panel == "categories" else frame

    def status(self, ink: Ink, width: int) -> Line:
        """Who she is and where she stands; and her place in the caseload."""
        overview = self.overview()
        children = self.state.children
        if overview is None or children is None:
            return []
        name = self.state.shown_name(overview.child)
        model = self.choice.model if isinstance(self.outlook, str) else self.outlook.model.name
        return status_line(name, overview, model, children.caseload, ink, width)

    def export(self) -> Export | None:
        """The list; her sheet for the parents; and every child's list."""
        if isinstance(self.outlook, str):
            return None
        return export_of(self.outlook, self.children_open, self.state)

    @property
    def _pack(self) -> Pack:
        """Of the open child's language."""
        return load_pack(self.state.child_language)

    @property
    def _word(self) -> int | None:
        """The chosen word, unless the list on the screen is another child's."""
        outlook = self.outlook
        if isinstance(outlook, str) or outlook.request.child.id != self.state.child_id:
            return None
        return outlook.rows[self.selected][0] if outlook.rows else None

    def _choose(self, row: int) -> None:
        self.selected = row
        self.changed()

    def action_select(self, change: int) -> None:
        """Another word of the list."""
        if isinstance(self.outlook, Outlook) and self.outlook.rows:
            self.selected = (self.selected + change) % len(self.outlook.rows)

    def action_what_if(self) -> None:
        """Suppose that she said the chosen word."""
        if self._word is not None:
            self.supposed |= {self._word}

    def action_reset_view(self) -> None:
        """Without supposed words or a filter."""
        self.supposed = frozenset()
        self.filter = ""

    def action_filter(self) -> None:
        """List only some words."""
        filters = all_filters(self._pack)

        def use(place: int) -> None:
            self.filter = ["", *filters][place]
            self.selected = 0

        self.prompter.show(Find("Show only", ["all words", *filters]), use)

    def action_months(self, change: int) -> None:
        """Further ahead, or less far; round from 12 to 1."""
        months = (self.choice.months - 1 + change) % MONTHS[1] + 1
        self.choice = replace(self.choice, months=months)

    def action_model(self) -> None:
        """Choose among the language's models."""
        names = model_names(self._pack)
        titles = {name: model_title(name) for name in names}

        def use(model: str) -> None:
            self.choice = replace(self.choice, model=model)

        self.prompter.show(Choose("Model", titles, current=self.choice.model), use)

    def action_back_test(self) -> None:
        """Show it, or go back to the list."""
        self.show_panel("words" if self.focused is self.panels["back-test"] else "back-test")

    def action_target(self, pin: bool) -> None:
        """Pin or reject the chosen word, or take that back."""
        child = self.state.child
        if child and self._word is not None:
            word = Target(self._pack.code, self._pack.labels[self._word])
            self.store.put_child((edits.toggle_pin if pin else edits.toggle_rejection)(child, word))
