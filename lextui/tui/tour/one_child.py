"""The tour's second half: the first example child, from her interview to her plan."""

from functools import partial

from textual.app import ComposeResult

from lextui.assessment.interview import Estimate
from lextui.children import edits
from lextui.children.answers import says
from lextui.children.records import Visit
from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.phrases import count
from lextui.services.opening import open_children
from lextui.services.outlook import Outlook
from lextui.services.planning import PlanChoice, make_plan
from lextui.tui.bars import caption_lines
from lextui.tui.child.interview import InterviewDialog
from lextui.tui.child.page import ChildPage
from lextui.tui.child.questioning import Questioning
from lextui.tui.child.wording import percent
from lextui.tui.state import EXAMPLE
from lextui.tui.theme import Ink
from lextui.tui.tour.stage import ONE_MOMENT, Stage
from lextui.tui.widgets.lines import cut
from lextui.tui.widgets.panel import Bar

SECONDS_AN_ANSWER = 0.5
SECONDS_A_LATER_ANSWER = 0.35
LONGEST_WORD = 20


class TourInterview(InterviewDialog):
    """The interview, with the tour's caption under it."""

    def __init__(self, stage: Stage, questioning: Questioning, heading: str, ink: Ink) -> None:
        super().__init__(questioning, heading, False, lambda: None, ink)
        self._stage = stage
        self._caption_ink = ink
        self._caption = Bar("footer")
        self.add_class("-tour")

    def compose(self) -> ComposeResult:
        """The dialog hides the footer of the screen behind it."""
        yield from super().compose()
        yield self._caption

    def show_caption(self) -> None:
        """The stage's present one."""
        ink = self._caption_ink
        lines = caption_lines(self._stage.store.state.caption, ink, self.app.size.width)
        self._caption.put(lines, ink)

    async def press(self, key: str) -> None:
        """Do what the key does."""
        await self._stage.act(self.active_bindings[key].binding.action)


async def interview(stage: Stage) -> None:
    """Her last form is left out of her record, and answers the questions."""
    language = stage.store.state.language
    reading = await stage.compute(partial(open_children, EXAMPLE, ReadingOptions(language)))
    whole = reading.caseload.children[0]
    form = whole.visits[-1]
    child = edits.with_visit(whole, form, None)
    stage.store.put_child(child)
    page = await stage.show(ChildPage)
    await stage.tell(
        "So much for children in general. What about one child? This one is invented, drawn from "
        "lextui's own model: she shows the steps, and proves nothing."
    )
    questioning = await stage.compute(partial(Questioning, child, language, form.age))
    assert page.ink
    heading = f"Interview: {child.name} at {form.age:g} months"
    dialog = TourInterview(stage, questioning, heading, page.ink)
    await stage.cover(dialog)
    stage.captioned = dialog.show_caption
    await _ask(stage, dialog, questioning, form)
    stage.say(ONE_MOMENT)
    stage.captioned = None
    await dialog.press("enter")
    stage.store.put_child(edits.with_visit(child, None, questioning.interview.visit()))
    await stage.ready()


async def _ask(stage: Stage, dialog: TourInterview, questioning: Questioning, form: Visit) -> None:
    pack = questioning.interview.pack
    is_said = says(form.answers)

    async def answer_round(seconds: float) -> None:
        while questioning.word:
            await stage.wait(seconds)
            await dialog.press("y" if is_said[pack.index[questioning.word]] else "n")

    stage.say(
        f"She is back at {form.age:g} months. In place of all {pack.main_count} words, lextui "
        f"asks {questioning.round.goal}, each chosen by the answers so far. "
        "Her own checklist answers."
    )
    await answer_round(SECONDS_AN_ANSWER)
    await stage.tell(about_estimate(questioning.interview.estimate(), int(is_said.sum())))
    await dialog.press("c")
    stage.say(
        "A word is worth teaching only if she lacks it. So a second round asks about her "
        "likely next words."
    )
    await answer_round(SECONDS_A_LATER_ANSWER)


def about_estimate(estimate: Estimate, true_size: int) -> str:
    """The interview's result beside her whole form's, whether they agree or not."""
    is_within = estimate.low <= true_size <= estimate.high
    verdict = "within that range" if is_within else "outside that range, as for one child in five"
    return (
        f"These answers put her at about {count(estimate.size, 'word')}, probably "
        f"{estimate.low} to {estimate.high}. Her whole checklist has {true_size}: {verdict}."
    )


def _outlook(stage: Stage) -> Outlook:
    page = stage.home.app.screen
    assert isinstance(page, ChildPage)
    if isinstance(page.outlook, str):
        raise LextuiError(page.outlook)
    return page.outlook


async def plan(stage: Stage) -> None:
    """Her list, her range and her plan; and the end."""
    outlook = _outlook(stage)
    months = count(round(outlook.request.choice.months), "month")
    if outlook.rows:
        word = outlook.rows[0][0]
        label = cut(outlook.pack.labels[word], LONGEST_WORD)
        await stage.tell(
            f'So which word comes next for her? First on her list is "{label}", with a chance of '
            f"{percent(outlook.probability[word]).strip()} within {months}. The reason stands "
            "beside it."
        )
    if ahead := outlook.overview.now.ahead:
        await stage.act("panel('growth')")
        await stage.tell(
            f"The chart shows how her vocabulary has grown. In {months}, four in five children "
            f"like her are expected to have {ahead.low} to {ahead.high} words."
        )
    child = outlook.request.child
    drawn = await stage.compute(partial(make_plan, child, outlook.model, PlanChoice()))
    if drawn.pairs:
        stage.store.put_child(edits.with_plan(child, drawn))
        await stage.ready()
        await stage.act("panel('pairs')")
        await stage.tell(
            f"Her plan has {count(len(drawn.pairs), 'pair')} of words, matched on their chances. "
            "One of each is drawn to be taught. Later visits can show if those do better."
        )
    await stage.tell(
        "That is the tour; nothing of it is kept. Afterwards, press 1 to 4 for the screens, "
        "o to open a file of your own, and ? for help."
    )
