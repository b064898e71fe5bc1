"""The Child screen."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from lextui.arrays import Floats
from lextui.assessment.overview import Overview
from lextui.assessment.word_filter import WordFilter
from lextui.prediction.forecast import MONTHS
from lextui.prediction.models import layer_models, model_names
from lextui.services.outlook import Outlook, OutlookRequest, layer_votes
from lextui.tui.actions import bindings
from lextui.tui.child import targeting
from lextui.tui.child.accuracy import BackTestPanel, Votes
from lextui.tui.child.arrangement import arrangement
from lextui.tui.child.categories import Categories
from lextui.tui.child.exports import export_of
from lextui.tui.child.filter_dialog import FilterDialog
from lextui.tui.child.frame import ChildFrame, PlanFrame
from lextui.tui.child.growth import GrowthPanel
from lextui.tui.child.outlook_page import OutlookPage
from lextui.tui.child.plan_panels import PlanPanel, WholePlan
from lextui.tui.child.wording import model_title
from lextui.tui.child.words import WordsPanel
from lextui.tui.dialogs.choices import Choose
from lextui.tui.page import Export
from lextui.tui.prompter import Shell
from lextui.tui.widgets.panel import Panel, View


class ChildPage(OutlookPage):
    """Where one child stands, her likely next words, her growth and her plan."""

    NAME = "child"
    WHEEL = "select"
    BINDINGS = bindings(NAME)

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._voted: OutlookRequest | None = None
        self._votes: dict[OutlookRequest, dict[str, Floats]] = {}

    def make_panels(self) -> list[Panel[Any]]:
        """The list first."""
        return [
            WordsPanel("words", self._choose),
            GrowthPanel("growth"),
            Categories("categories"),
            PlanPanel("plan"),
            WholePlan("pairs"),
            BackTestPanel("back-test"),
            Votes("votes"),
        ]

    def views(self) -> Sequence[View]:
        """The screen places its own panels."""
        return arrangement(self.app.size.width, self.body_height, bool(layer_models(self.pack)))

    def sync(self) -> None:
        """The layers' models are asked only while their table is shown."""
        super().sync()
        request = self.outlook.request if isinstance(self.outlook, Outlook) else None
        if request and self.panels["votes"].display and self._voted != request:
            self._voted = request
            keep = partial(setattr, self, "_votes")
            self.jobs.start("votes", lambda: {request: layer_votes(request)}, keep)

    def frame(self) -> ChildFrame | str:
        """The outlook, or why there is none."""
        if isinstance(self.outlook, str):
            return self.state.redact(self.outlook)
        return ChildFrame(self.outlook, self.selected, self._votes.get(self.outlook.request))

    def frame_for(
        self, panel: str, frame: ChildFrame | str
    ) -> ChildFrame | Overview | PlanFrame | str:
        """Growth, the categories and the plan need no model."""
        overview = self.overview()
        if overview and panel in ("plan", "pairs"):
            return PlanFrame(overview, self.tally)
        return overview if overview and panel in ("growth", "categories") else frame

    def export(self) -> Export | None:
        """The list, her reports and tables, and every child's list."""
        if isinstance(self.outlook, str):
            return None
        return export_of(self.outlook, self.children_open, self.state)

    def _chosen_word(self) -> tuple[Outlook, int] | None:
        """A key never acts on a word that is out of sight, or in another child's list."""
        if not self.panels["words"].display:
            self.show_panel("words")
            return None
        outlook = self.own_outlook
        return (outlook, outlook.rows[self.selected][0]) if outlook and outlook.rows else None

    def _choose(self, row: int) -> None:
        self.selected = row
        self.changed()

    def action_select(self, change: int) -> None:
        """Another word of the list."""
        if isinstance(self.outlook, Outlook) and self.outlook.rows:
            self.selected = (self.selected + change) % len(self.outlook.rows)

    def action_what_if(self) -> None:
        """Suppose that she said the chosen word."""
        if chosen := self._chosen_word():
            self.supposed |= {chosen[1]}

    def action_reset_view(self) -> None:
        """The first view; from there, without supposed words or a filter."""
        if self._in_view == self.views()[0]:
            self.supposed = frozenset()
            self.filter = WordFilter()
        else:
            self._first_view()

    def _first_view(self) -> None:
        self.view = 0
        self.show_panel("words")

    def action_filter(self) -> None:
        """List only some words."""
        dialog = FilterDialog(self.pack, self.filter)
        self.prompter.show(dialog, partial(setattr, self, "filter"))

    def action_months(self, change: int) -> None:
        """Further ahead, or less far; round from 12 to 1."""
        months = (self.choice.months - 1 + change) % MONTHS[1] + 1
        self.choice = replace(self.choice, months=months)

    def action_model(self) -> None:
        """Choose among the language's models."""
        names = model_names(self.pack)
        titles = {name: model_title(name) for name in names}

        def use(model: str) -> None:
            self.choice = replace(self.choice, model=model)

        self.prompter.show(Choose("Model", titles, current=self.choice.model), use)

    def action_accuracy(self) -> None:
        """The back-test and the layers' table, one after the other if need be; then the list."""
        has_votes = any("votes" in view for view in self.views())
        if self.panels["back-test"].display and has_votes and not self.panels["votes"].display:
            self.show_panel("votes")
        elif self.panels["back-test"].display or self.panels["votes"].display:
            self._first_view()
        else:
            self.show_panel("back-test")

    def action_whole_plan(self) -> None:
        """Show it, or go back to the list."""
        if self.focused is self.panels["pairs"] and self.panels["pairs"].display:
            self._first_view()
        else:
            self.show_panel("pairs")

    def action_make_plan(self) -> None:
        """Ask what it is to hold, draw it, and show it."""

        async def make(outlook: Outlook) -> None:
            await targeting.draw_plan(self.shell, outlook, self.choice.months, self.filter)
            self.show_panel("pairs")

        if outlook := self.own_outlook:
            self.prompter.begin(make, outlook)
        elif isinstance(self.outlook, str):
            self.prompter.warn(self.outlook)

    def action_pin(self) -> None:
        """The chosen word into the plan, or out of it."""
        if chosen := self._chosen_word():
            targeting.pin(self.shell, *chosen)

    def action_reject(self) -> None:
        """The chosen word, or take that back."""
        if chosen := self._chosen_word():
            targeting.reject(self.shell, *chosen)
