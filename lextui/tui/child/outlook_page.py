"""The part of the Child screen that keeps the forecast on the open child."""

from dataclasses import replace
from functools import partial

from lextui.assessment.outcome import Tally, caseload_tally
from lextui.assessment.overview import Overview, overview_of
from lextui.assessment.word_filter import WordFilter
from lextui.children.caseload import Caseload
from lextui.errors import LextuiError
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction.manifest import DEFAULT
from lextui.services.outlook import Outlook, OutlookRequest, look_ahead
from lextui.services.requests import ForecastChoice
from lextui.tui.child.record_page import RecordPage
from lextui.tui.flows.children import ChildFiles
from lextui.tui.flows.networks import follow_language
from lextui.tui.prompter import Shell
from lextui.tui.state import OpenChildren
from lextui.tui.store import NOBODY


class OutlookPage(RecordPage):
    """Holds what the user has chosen, and starts the work that follows from it."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.choice = ForecastChoice(device=self.state.wanted_device)
        self.filter = WordFilter()
        self.supposed: frozenset[int] = frozenset()
        self.selected = 0
        self.outlook: Outlook | str = "Loading the model…"
        self.tally = Tally(())
        self._request: OutlookRequest | None = None
        self._tallied: Caseload | None = None

    @property
    def pack(self) -> Pack:
        """Of the open child's language."""
        return load_pack(self.state.child_language)

    @property
    def own_outlook(self) -> Outlook | None:
        """None while the list on the screen is another child's, or in another language."""
        if isinstance(self.outlook, str):
            return None
        request = self.outlook.request
        is_hers = request.child.id == self.state.child_id
        return self.outlook if is_hers and request.language == self.state.child_language else None

    def overview(self) -> Overview | None:
        """It changes with the list, so that the two are never of different children."""
        if isinstance(self.outlook, Outlook):
            return self.outlook.overview
        child = self.state.child
        return overview_of(child, self.state.child_language, self.choice.months) if child else None

    def sync(self) -> None:
        """Open the examples if nobody is open, and keep the forecast on the open child."""
        children = self.state.children
        child = self.state.child
        if self._wants_examples():
            ChildFiles(self.shell).begin_examples()
        if children is None or child is None:
            self.outlook = NOBODY if children else "Reading…"
            self._request = None
            self.jobs.cancel("forecast")
            return
        self._forget_another_childs(children)
        language = self.state.child_language
        request = OutlookRequest(child, language, self.choice, self.supposed, self.filter)
        if request != self._request:
            self._request = request
            work = partial(look_ahead, request, children.receipt)
            self.jobs.start("forecast", work, self._looked, self._failed)
        if children.caseload is not self._tallied:
            self._tallied = children.caseload
            count = partial(caseload_tally, children.caseload.children)
            self.jobs.start("tally", count, partial(setattr, self, "tally"))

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
            self.filter = WordFilter()
            follow_language(self.shell, self.state.child_language)
        if is_other_language or last.child.id not in children.caseload.places:
            self.outlook = ""

    def _looked(self, outlook: Outlook) -> None:
        self.selected = max(min(self._row_in(outlook), len(outlook.rows) - 1), 0)
        self.outlook = outlook
        self.store.show_prediction(outlook.model.device, outlook.likeliest)

    def _row_in(self, new: Outlook) -> int:
        """The cursor stays on its word, unless that has gone, or moves by being rejected."""
        old = self.own_outlook
        if old is None or not old.rows or old.request.child.rejected != new.request.child.rejected:
            return self.selected
        if old.request.filter != new.request.filter:
            return 0
        rows = {word: row for row, (word, _) in enumerate(new.rows)}
        return rows.get(old.rows[self.selected][0], self.selected)

    def _failed(self, error: LextuiError) -> None:
        self.outlook = error.problem + " Press r to correct the record."
