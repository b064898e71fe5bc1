"""The conclusion, and the ladder from chance to a perfect order that bears it out."""

import re

from rich.segment import Segment
from rich.style import Style

from lextui.simulation.ladder import Ladder, Order, Rung, Taken
from lextui.simulation.metrics import LEVELS
from lextui.simulation.sweep import SPREADING_SETTINGS
from lextui.tui.lab.frame import LabFrame
from lextui.tui.lab.wording import LACKS_AGES, conclusion, percent, predictor_of, span
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, figure, fit, length, paragraph
from lextui.tui.widgets.panel import Panel

PERCENTAGE = re.compile(r"(-?\d+%)")
LABEL_WIDTH = 29
SHARE_WIDTH = 6
DELAY_WIDTH = 7
DELAY_DIGITS = 3
NARROWEST_WITH_HALFWAY = 60
ROWS = (
    (Order.RANDOM, Taken.BEST),
    (Order.REWIRED, Taken.BEST),
    (Order.RULE, Taken.BEST),
    (Order.RULE, Taken.AVERAGE),
    (Order.WITH_INPUT, Taken.AVERAGE),
    (Order.INPUT, Taken.ONCE),
)
NOTES = (
    f'"At best" picks the best of {SPREADING_SETTINGS} runs anew for each target, '
    "which flatters even random orders.",
    "Delay (the paper's k/N) is how much of a run it takes to collect children's early words, "
    f"averaged over {len(LEVELS)} targets.",
)
# For a ladder too narrow to explain its rows beside their bars.
GLOSSARY = (
    "The rule follows links between words, and explores new kinds of word. A rewired network "
    "has its links shuffled."
)


class ConclusionPanel(Panel[LabFrame], can_focus=False):
    """Two sentences, computed for the network that is open."""

    TITLE = "Conclusion"

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """Each sentence starts a line, if there is room for that."""
        sentences = conclusion(frame.ladder) if frame.ladder else [LACKS_AGES]
        lines = paragraph("\n".join(sentences), width, ink.text)
        if len(lines) > height:
            lines = paragraph(" ".join(sentences), width, ink.text)
        return [_with_bold_figures(line[0].text, ink) for line in lines]


def _with_bold_figures(text: str, ink: Ink) -> Line:
    parts = PERCENTAGE.split(text)
    return [Segment(part, ink.key if PERCENTAGE.match(part) else ink.text) for part in parts]


class LadderPanel(Panel[LabFrame]):
    """Each bar is how far an order of words gets from chance (0%) to the order in which children
    really learn them (100%).

    The paper's rule takes the word that most activation reaches along the links from the last one,
    and now and then explores a new kind of word. It has 110 settings, and the paper takes the best
    of them for each target. So the first three rows are all taken "at best": 110 random orders show
    what the picking alone is worth.

    A rewired network has the same words, each with as many links as before, but to other words. If
    the rule does as well there, it does not matter which words are linked. The rule is called
    better or worse only if it is outside the range in which another rewiring would fall 19 times in
    20.

    The input is a score for each word: how it is used in speech to children, and also how short,
    concrete and babyish it is, and its word class. Or it is a column of your own. Its rows are not
    picked, so compare them with the rule on average.
    """

    TITLE = "How close to the order in which children learn words?"

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """The scale, a bar for each rung, and as many notes as fit."""
        ladder = frame.ladder
        if ladder is None:
            return paragraph("There is no order of children's to come close to.", width, ink.muted)
        track = width - LABEL_WIDTH - SHARE_WIDTH - DELAY_WIDTH - 2
        lines = [_scale(ladder, track, ink)]
        for order, taken in ROWS:
            if rung := ladder.rungs.get((order, taken)):
                lines.append(_row(ladder, rung, track, ink))
            elif order is Order.REWIRED:
                lines.append([Segment(_label(order, taken) + "not yet", ink.muted)])
        texts = list(NOTES) if track >= NARROWEST_WITH_HALFWAY else [GLOSSARY, *NOTES]
        notes = [line for text in texts for line in paragraph(text, width, ink.muted)]
        if len(lines) + len(notes) + 1 < height:
            lines.append([])
        return [*lines, *notes][:height]


def _scale(ladder: Ladder, track: int, ink: Ink) -> Line:
    chance = figure(ladder.rungs[Order.RANDOM, Taken.AVERAGE].explored, DELAY_DIGITS)
    perfect = figure(ladder.rungs[Order.PERFECT, Taken.ONCE].explored, DELAY_DIGITS)
    left = [
        Segment("├", ink.faint),
        Segment(" chance", ink.text),
        Segment(f" {chance} ", ink.muted),
    ]
    right = [Segment(f" {perfect} ", ink.muted), Segment("perfect ", ink.text)]
    right.append(Segment("┤", ink.faint))
    middle = " halfway " if track >= NARROWEST_WITH_HALFWAY else ""
    rule = middle.center(track + 2 - length(left) - length(right), "─")
    margin = Segment(" " * (LABEL_WIDTH + SHARE_WIDTH), ink.text)
    delay = Segment("delay".rjust(DELAY_WIDTH), ink.muted)
    return [margin, *left, Segment(rule, ink.muted), *right, delay]


def _label(order: Order, taken: Taken) -> str:
    name = order.value.capitalize()
    return fit(name if taken is Taken.ONCE else f"{name}, {taken.value}", LABEL_WIDTH)


def _row(ladder: Ladder, rung: Rung, track: int, ink: Ink) -> Line:
    filled = round(max(rung.progress, 0) * track)
    remark = f"  {_remark(ladder, rung)}"
    rest = track - filled
    return [
        Segment(_label(rung.order, rung.taken), ink.text),
        Segment(f"{percent(rung.progress)} ".rjust(SHARE_WIDTH), ink.bold),
        Segment("│", ink.faint),
        Segment("▆" * filled, _colour(rung.order, ink)),
        Segment(fit(_as_much_as_fits(remark, rest), rest), ink.muted),
        Segment("│", ink.faint),
        Segment(figure(rung.explored, DELAY_DIGITS).rjust(DELAY_WIDTH), ink.muted),
    ]


def _as_much_as_fits(remark: str, width: int) -> str:
    """Whole clauses only."""
    while len(remark) > width:
        remark, _, _ = remark.rpartition(": ")
    return remark


def _remark(ladder: Ladder, rung: Rung) -> str:
    if rung.order is Order.RANDOM:
        return "luck alone"
    if rung.order is Order.REWIRED:
        reach = span(*map(percent, ladder.rewired_range))
        return f"{reach} in {len(ladder.rewirings)} tried: the same rule on shuffled links"
    if rung.order is Order.RULE:
        is_best = rung.taken is Taken.BEST
        return "real links: follows them, and explores new kinds" if is_best else "no picking"
    if rung.order is Order.WITH_INPUT:
        return f"plus {predictor_of(ladder) or 'what children hear'}"
    return "no network at all" if predictor_of(ladder) else "no links: speech, length, word class"


def _colour(order: Order, ink: Ink) -> Style:
    if order in (Order.RANDOM, Order.REWIRED):
        return ink.muted
    return ink.warn if order is Order.RULE else ink.accent
