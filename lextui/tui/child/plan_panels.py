"""A child's plan: how it is turning out, and its pairs."""

from rich.segment import Segment

from lextui.assessment.outcome import Outcome, Tally
from lextui.assessment.overview import Overview
from lextui.assessment.sentences import months_old
from lextui.children.plans import PlannedWord
from lextui.phrases import count
from lextui.tui.child.frame import PlanFrame
from lextui.tui.child.wording import CONTROL, LEARNED, TARGET, percent
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import NO_BREAK, Line, cut, fit, flowed, meter, paragraph
from lextui.tui.widgets.panel import Panel

NO_PLAN = "No plan yet. Press P to draw targets with matched controls, or p to pin a word."
METHOD = (
    "Words that match in chance, word class and length are paired, and a draw makes one of each "
    "pair the target. Teach the targets and leave the controls alone. At the next visit, this "
    "panel compares how many of each were learned."
)
AROUND_A_METER = len("★ controls  10 of 10     10.0")
SHORTEST_METER = 5
LONGEST_METER = 20
AROUND_TWO_WORDS = len("★  99%   ○  99%   pinned, not drawn")
AROUND_A_WORD = len("★  ")
WIDEST_WORD = 24


class PlanPanel(Panel[PlanFrame]):
    """The latest plan: its targets, and after the next visit how it turned out.

    Each target has a control, a word that was as likely to be learned and is left alone. If
    teaching works, more targets are learned than controls. The number expected is what the chances
    on the day of the plan give without teaching, in the time that really passed. Only pairs of
    which both words were asked again count.

    One child's ten pairs seldom rule out luck, so the plans of the whole caseload are added up too.
    A pinned word was chosen and not drawn, so it is left out when luck is weighed.
    """

    TITLE = "Plan"

    def aside(self, frame: PlanFrame, ink: Ink) -> Line:
        """What its figures are, and the key that shows the rest."""
        if not frame.overview.outcomes:
            return []
        latest = frame.overview.outcomes[-1]
        about = "words learned" if latest.tally.pairs else f"of {latest.plan.date}"
        texts = f"{about}; g shows all", f"{about}; g for all", about
        return self.first_to_fit(self.TITLE, ([Segment(text, ink.muted)] for text in texts))

    def draw(self, frame: PlanFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """The parts that fit whole, the weightiest first."""
        overview = frame.overview
        caseload = _caseload_lines(frame, ink, width)
        if not overview.outcomes:
            pinned = _pinned_lines(overview, ink, width)
            parts = [
                _cut_short(pinned, height, ink),
                paragraph(NO_PLAN, width, ink.muted),
                caseload,
            ]
        elif (latest := overview.outcomes[-1]).tally.pairs:
            parts = [_tally_lines(latest.tally, ink, width), caseload]
            if sum(map(len, parts)) > height or width < AROUND_A_METER + SHORTEST_METER:
                parts = [_tally_in_words(latest.tally, ink, width), caseload]
        else:
            parts = [_cut_short(_marked(latest.plan.targets, [], ink, width), height, ink)]
            for before in overview.outcomes[-2:-1]:
                parts.append(_brief("The plan before", before.tally, ink, width))
            parts += [paragraph(latest.tally.sentence, width, ink.muted), caseload]
        lines: list[Line] = []
        for part in parts:
            if len(lines) + len(part) <= height:
                lines += part
        return lines


class WholePlan(Panel[PlanFrame]):
    """Each of the child's plans, the latest first: the pairs, with their chances on that day.

    ★ is a target and ○ its control, which is as likely to be learned and is left alone. ✓ marks
    either once it is learned. In a drawn pair, a draw decided which word is the target. A pinned
    word was chosen, so it proves less. A plan runs until the visit at which the next begins, and
    the number expected is what its chances give without teaching.
    """

    TITLE = "The whole plan"
    _shown: Overview | None = None

    def aside(self, frame: PlanFrame, ink: Ink) -> Line:
        """What the marks mean."""
        key = f"{TARGET} target  {CONTROL} control  {LEARNED} learned"
        return [Segment(key, ink.muted)] if frame.overview.outcomes else []

    def draw(self, frame: PlanFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """The latest plan, the caseload's outcome, other pinned words, and the earlier plans."""
        overview = frame.overview
        if overview is not self._shown:
            # Or an earlier plan could be taken for the one that was just made.
            self._shown = overview
            self.rewind()
        plans = [_plan_lines(outcome, ink, width) for outcome in reversed(overview.outcomes)]
        if not plans:
            plans = [paragraph(NO_PLAN, width, ink.text), paragraph(METHOD, width, ink.muted)]
        caseload = _caseload_lines(frame, ink, width)
        parts = [plans[0] + caseload, _pinned_lines(overview, ink, width), *plans[1:]]
        return [line for part in parts if part for line in [*part, []]][:-1]


def _plan_lines(outcome: Outcome, ink: Ink, width: int) -> list[Line]:
    plan = outcome.plan
    word_width = min((width - AROUND_TWO_WORDS) // 2, WIDEST_WORD)

    def cells(word: PlannedWord, mark: str) -> Line:
        is_learned = word.word in outcome.learned
        style = ink.bold if mark == TARGET else ink.text
        return [
            Segment(f"{LEARNED} ", ink.good) if is_learned else Segment(f"{mark} ", ink.warn),
            Segment(fit(word.word, word_width), ink.good if is_learned else style),
            Segment(f" {percent(word.chance)}   ", ink.muted),
        ]

    about = f" at {months_old(plan.age)}, with chances within {plan.months:g} months"
    lines = flowed([Segment(f"Made on {plan.date}", ink.bold), Segment(about, ink.text)], width)
    # Before the pairs, so that a small terminal shows the outcome without turning a page.
    if outcome.tally.pairs:
        lines += _tally_lines(outcome.tally, ink, width)
    heading = fit("  teach", word_width + len("★  99%   ")) + "  do not teach"
    lines.append([Segment(heading, ink.muted)])
    for target, control, drawn in plan.pairs:
        how = Segment("drawn" if drawn else "pinned, not drawn", ink.muted)
        lines.append([*cells(target, TARGET), *cells(control, CONTROL), how])
    if outcome.tally.pairs:
        return lines
    return lines + paragraph(outcome.tally.sentence, width, ink.muted)


def _tally_lines(tally: Tally, ink: Ink, width: int) -> list[Line]:
    bar_width = min(width - AROUND_A_METER, LONGEST_METER)
    sides = [
        (f"{TARGET} targets", tally.targets_learned, tally.targets_expected, ink.warn),
        (f"{CONTROL} controls", tally.controls_learned, tally.controls_expected, ink.text),
    ]
    heading = "learned expected".rjust(AROUND_A_METER + bar_width)
    lines = [[Segment(heading, ink.muted)]]
    for name, learned, expected, style in sides:
        bar = meter(learned / tally.pairs, bar_width, style, ink.faint)
        figures = [
            Segment(f"{learned:3}", ink.bold),
            Segment(f" of {tally.pairs:<3}{expected:8.1f}", ink.text),
        ]
        lines.append([Segment(f"{name:11}", style), *bar, *figures])
    return lines + paragraph(tally.sentence, width, ink.text)


def _tally_in_words(tally: Tally, ink: Ink, width: int) -> list[Line]:
    """A line shorter than the table."""
    sides = [
        ("targets", tally.targets_learned, tally.targets_expected),
        ("controls", tally.controls_learned, tally.controls_expected),
    ]
    lines = [
        [
            Segment(f"{learned} of {tally.pairs} {name}", ink.bold),
            Segment(f", {expected:.1f} expected", ink.text),
        ]
        for name, learned, expected in sides
    ]
    return lines + paragraph(tally.sentence, width, ink.text)


def _cut_short(lines: list[Line], height: int, ink: Ink) -> list[Line]:
    if len(lines) <= height:
        return lines
    return [*lines[: height - 1], [Segment("and more: g shows all", ink.muted)]]


def _brief(name: str, tally: Tally, ink: Ink, width: int) -> list[Line]:
    if not tally.pairs:
        return []
    targets = count(tally.targets_learned, "target")
    controls = count(tally.controls_learned, "control")
    text = f": {targets} and {controls} learned. {tally.sentence}"
    return flowed([Segment(name, ink.text), Segment(text, ink.muted)], width)


def _caseload_lines(frame: PlanFrame, ink: Ink, width: int) -> list[Line]:
    """Nothing if it would only repeat one plan of hers."""
    if any(outcome.tally == frame.caseload for outcome in frame.overview.outcomes):
        return []
    return _brief("Caseload", frame.caseload, ink, width)


def _pinned_lines(overview: Overview, ink: Ink, width: int) -> list[Line]:
    pinned = overview.unplanned
    if not pinned:
        return []
    learned = overview.said(pinned)
    heading = f"Pinned: {len(learned)} of {len(pinned)} learned"
    return [[Segment(heading, ink.bold)], *_marked(pinned, learned, ink, width)]


def _marked(words: list[str], learned: list[str], ink: Ink, width: int) -> list[Line]:
    pieces = []
    for word in words:
        mark = Segment(LEARNED, ink.good) if word in learned else Segment(TARGET, ink.warn)
        label = f" {cut(word, width - AROUND_A_WORD)} ".replace(" ", NO_BREAK)
        pieces += [mark, Segment(f"{label} ", ink.text)]
    return flowed(pieces, width)
