"""The interview: one word at a time, answered with y or n."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.color import Color
from textual.widget import Widget

from lextui.errors import LextuiError
from lextui.phrases import count
from lextui.tui.child.interview_panel import InterviewPanel, Moment
from lextui.tui.child.questioning import Purpose, Questioning
from lextui.tui.dialogs.choices import Choose
from lextui.tui.dialogs.dialog import Dialog
from lextui.tui.prompter import Dismissed, Prompter
from lextui.tui.theme import Ink

KEY_ACTIONS = {
    "y,Y": "reply(True)",
    "n,N": "reply(False)",
    "d,D": "reply(None)",
    "u,U,backspace,ctrl+z": "undo",
    "enter,ctrl+j": "finish",
    "m,M": "begin('SIZE')",
    "p,P": "begin('PLAN')",
    "c,C": "begin('NEXT_WORDS')",
}


class Ending(Enum):
    """What is to become of the answers."""

    SAVE = auto()
    GO_ON = auto()
    DISCARD = auto()


class InterviewDialog(Dialog[Ending]):
    """Answers with `Ending.SAVE`. The answers themselves are in the `Questioning`."""

    KEYS = "y yes · n not yet · d don't know · u undo · esc leave"
    LATER_KEYS = "y yes · n not yet · d don't know · u undo · enter enough · esc leave"
    PAUSE_KEYS = "enter save · u undo · esc leave"
    guards_work = True
    DEFAULT_CSS = """
    InterviewDialog InterviewPanel { min-height: 22; max-height: 22; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(keys, action, show=False) for keys, action in KEY_ACTIONS.items()
    ]

    def __init__(
        self,
        questioning: Questioning,
        heading: str,
        is_bilingual: bool,
        keep: Callable[[], None],
        ink: Ink,
    ) -> None:
        """`keep` puts the answers so far on the disk."""
        super().__init__(heading)
        self._questioning = questioning
        self._is_bilingual = is_bilingual
        self._keep = keep
        self._ink = ink
        self._problem = ""
        self._panel = InterviewPanel("interview")
        # The screen behind would show which of the words are targets.
        self.styles.background = Color.from_rich_color(ink.paper.bgcolor)

    def parts(self) -> Iterable[Widget]:
        """The one panel."""
        yield self._panel

    def on_lines_resized(self) -> None:
        """Draw for the new size."""
        self._show()

    def _show(self) -> None:
        questioning = self._questioning
        assessment = questioning.interview.assessment()
        moment = Moment(questioning, assessment, self._is_bilingual, self._problem)
        self._panel.show(moment, self._ink)
        keys = self.LATER_KEYS if questioning.can_pause else self.KEYS
        self.show_keys(keys if questioning.word else self.PAUSE_KEYS)

    def _is_kept(self) -> bool:
        try:
            self._keep()
        except LextuiError as error:
            self._problem = error.problem
            return False
        self._problem = ""
        return True

    def action_reply(self, says: bool | None) -> None:
        """An answer that cannot be kept is not taken, so that nobody asks on in vain."""
        if self._questioning.word:
            self._questioning.answer(says)
            if not self._is_kept():
                self._questioning.undo()
            self._show()

    def action_undo(self) -> None:
        """Ask the last word again."""
        if self._questioning.replies:
            self._questioning.undo()
            self._is_kept()
            self._show()

    def action_begin(self, purpose: str) -> None:
        """Another round, where one can begin."""
        if self._questioning.can_begin(Purpose[purpose]):
            self._questioning.begin(Purpose[purpose])
            self._show()

    def action_finish(self) -> None:
        """End a further round; between rounds, save."""
        if self._questioning.word is None:
            self.answer(Ending.SAVE)
        elif self._questioning.can_pause:
            self._questioning.pause()
            self._show()


async def conduct(
    prompter: Prompter, questioning: Questioning, dialog: Callable[[], InterviewDialog]
) -> Ending:
    """Within a flow: ask until the answers are to be saved or discarded."""
    ending = Ending.GO_ON
    while ending is Ending.GO_ON:
        try:
            ending = await prompter.ask(dialog())
        except Dismissed:
            ending = await _on_leaving(prompter, len(questioning.replies))
    return ending


async def _on_leaving(prompter: Prompter, answers: int) -> Ending:
    if not answers:
        return Ending.DISCARD
    choices = {
        Ending.GO_ON: "Go on with the interview",
        Ending.SAVE: f"Save the {count(answers, 'answer')} as a visit",
        Ending.DISCARD: "Discard the interview",
    }
    dialog = Choose("Leave the interview?", choices)
    dialog.guards_work = True
    try:
        return await prompter.ask(dialog)
    except Dismissed:
        return Ending.GO_ON
