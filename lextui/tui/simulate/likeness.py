"""How like real children a run is: its count of their first words, and the coverage curve."""

import numpy as np
from rich.segment import Segment

from lextui.tui.simulate.frame import Step
from lextui.tui.simulate.step_panel import StepPanel
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, figure, fit, meter, paragraph
from lextui.tui.widgets.plot import Chart

NO_AGES = (
    "This network has no ages, so there is no children's order to compare with. "
    "Give them with --words."
)


class ChildrenPanel(StepPanel):
    """How many of the run's words are also among as many of real children's first words.

    Beside it stand the paper's rule and the rule with input, each with its usual settings and from
    the same start, and chance: what words picked at random after that start would get on average.
    These are single runs. The Lab (4) tests whether a difference is more than luck.

    "Same kind in a row" (the paper's persistence) is the mean number of words in a row from one
    category; 1 means a switch after every word. "Bunching" (its burstiness) is −1 if a category
    comes back like clockwork, 0 if at random, and near 1 if in bursts. Both are for the words so
    far.
    """

    TITLE = "Like real children?"
    NAME_WIDTH = len("rule with input ")
    FIGURE_WIDTH = 6
    MEASURES = (("persistence", "same kind in a row"), ("burstiness", "bunching, -1 to 1"))

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """A bar for each rule, and under them the measures of the categories."""
        if frame.recovered is None:
            lines = paragraph(NO_AGES, width, ink.muted)
        else:
            has = f"This run has {frame.recovered[-1]} of their first {frame.step}."
            if frame.step == 1:
                has = "All start alike. Press → to compare."
            lines = paragraph(has, width, ink.text) + self._bars(frame, ink, width)
        if frame.network.has_categories:
            measures = self._measures(frame, ink, width)
            if len(lines) + len(measures) < height:
                lines.append([])
            lines += measures
        return lines[:height]

    def _bars(self, frame: Step, ink: Ink, width: int) -> list[Line]:
        lines = []
        for name, words, is_this_run in frame.likeness:
            style = ink.key if is_this_run else ink.text
            label = f"{'▶' if is_this_run else ' '} {fit(name, self.NAME_WIDTH)}"
            room = width - len(label) - self.FIGURE_WIDTH
            bar = meter(words / frame.step, room, style, ink.faint)
            value = Segment(f"{words:>{self.FIGURE_WIDTH}g}", style)
            lines.append([Segment(label, style), *bar, value])
        return lines

    def _measures(self, frame: Step, ink: Ink, width: int) -> list[Line]:
        lines = [[Segment("model children".rjust(width), ink.muted)]]
        for measure, name in self.MEASURES:
            model, children = map(figure, frame.runs[measure])
            values = [Segment(f"{model} {children:>{len('children')}}", ink.text)]
            lines.append(apart([Segment(name, ink.muted)], values, width, ink.text))
        return lines


class Coverage(StepPanel):
    """After each word of the run, how many of its words are among as many of children's first.

    Words picked at random give the chance curve, and a perfect model would give the diagonal. The
    chart zooms out as the run goes on. Under it stands the paper's measure, k/N: the share of the
    run that it takes to match 5%, 10% and so on of all the words. Lower is better. The Lab (4)
    tests whether a difference is more than luck.
    """

    TITLE = "Children's first words found"
    # The axes change seldom, so that a step redraws little.
    FIRST_SPAN = 50
    TOP_STEP = 10
    ROOM_OVER_CHANCE = 1.6
    ROWS_UNDER_CHANCE = 3
    CURVE_POINTS = 60
    MEASURE_LINES = 2

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """The two curves, and the paper's measure under them."""
        if frame.recovered is None:
            return paragraph(NO_AGES, width, ink.muted)
        span = self.FIRST_SPAN
        while span < frame.step:
            span *= 2
        span = min(span, len(frame.network))
        highest = max(frame.recovered[-1], self.ROOM_OVER_CHANCE * frame.by_chance[span - 1])
        top = min(span, self.TOP_STEP * int(highest // self.TOP_STEP + 1))
        chart = Chart(width, height - self.MEASURE_LINES, (0, span), top, ink)
        steps = np.linspace(1, span, self.CURVE_POINTS).round()
        chart.line(steps, frame.by_chance[steps.astype(int) - 1], ink.muted)
        chart.line(np.arange(1.0, frame.step + 1), frame.recovered.astype(float), ink.accent)
        # The curves are named where they end, so that neither is told by its colour alone.
        under_chance = frame.by_chance[span - 1] - top * self.ROWS_UNDER_CHANCE / height
        chart.mark(span, max(under_chance, 0), "chance", ink.muted)
        chart.mark(frame.step, frame.recovered[-1], "● this run", ink.accent)
        return [*chart.lines("words learned"), *self._measure(frame, ink, width)]

    def _measure(self, frame: Step, ink: Ink, width: int) -> list[Line]:
        level, model, chance = frame.explored
        took = "is still to come" if np.isnan(model) else f"took {model:.1%} of the run"
        text = f"Matching {level:.0%} of all words {took}; chance takes {chance:.1%}."
        return paragraph(text, width, ink.text)[: self.MEASURE_LINES]
