"""The panel of a child's growth."""

import math

import numpy as np
from rich.segment import Segment

from lextui.assessment.assessing import Range
from lextui.assessment.growth_chart import LINES, GrowthChart
from lextui.assessment.overview import Overview
from lextui.assessment.sentences import AMONG, months_old
from lextui.phrases import ordinal
from lextui.tui.child.growth_scale import ROWS_FOR_NORMS, Scale, fitted
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, paragraph
from lextui.tui.widgets.panel import Panel
from lextui.tui.widgets.shading import ShadedCanvas

VISIT = "●"
FORECAST = "○"
FORECAST_GLYPH = "░"
LEFT_MARGIN = len("1000│")
RIGHT_MARGIN = len(" months")
CELLS_A_TICK = 6
TICK_MONTHS = (1, 2, 3, 6, 12)
LOW, MIDDLE, HIGH = LINES


class GrowthPanel(Panel[Overview]):
    """The child's words at each visit (●) and the forecast (○), against other children.

    The next visit falls within the forecast's range 8 times in 10. A size marked ~ is estimated,
    from an interview or a shorter form, and its upright line is a range of the same kind. Every
    size counts the words of the language's main form. Where there is little room, the chart is
    scaled to the child, and may leave out early visits.

    The grey band runs from the 10th to the 90th percentile, with the 50th dotted. For American
    English and German they come from norming studies; elsewhere from whoever took part in
    Wordbank's studies. They are no clinical norms, and one language understates a bilingual child.
    """

    TITLE = "Growth"

    def aside(self, frame: Overview, ink: Ink) -> Line:
        """The forecast, never without its range."""
        if frame.chart is None:
            return []
        if frame.chart.ahead is None:
            note = Segment("a forecast takes a checklist", ink.muted)
            return [] if math.isnan(frame.now.age) else self.first_to_fit(self.TITLE, [[note]])
        age, (size, low, high) = frame.chart.ahead
        texts = [
            f"expect about {size} words at {months_old(age)} (80% range {low} to {high})",
            f"expect {size} ({low} to {high}) at {months_old(age)}",
            f"expect {size} ({low}–{high}) at {months_old(age)}",
            f"expect {size} ({low} to {high})",
        ]
        return self.first_to_fit(self.TITLE, ([Segment(text, ink.text)] for text in texts))

    def draw(self, frame: Overview, ink: Ink, width: int, height: int) -> list[Line]:
        """The key if there is room, the picture, and the ages."""
        if frame.chart is None:
            return paragraph(_why_no_chart(frame), width, ink.muted)
        key = [_key(frame.chart, ink)] if height - 2 >= ROWS_FOR_NORMS else []
        rows = max(height - len(key) - 1, 2)
        chart, scale = fitted(frame.chart, width - LEFT_MARGIN - RIGHT_MARGIN, rows)
        canvas = ShadedCanvas(width - LEFT_MARGIN, rows, ink.text)
        _draw_norms(canvas, chart, scale, ink)
        _draw_child(canvas, chart, scale, ink)
        _label_child(canvas, chart, scale, ink)
        _label_norms(canvas, chart, scale, ink)
        sizes = {0: scale.most, rows - 1: scale.least}
        lines = [
            [Segment(f"{sizes.get(row, '')}│".rjust(LEFT_MARGIN), ink.muted), *line]
            for row, line in enumerate(canvas.lines())
        ]
        return [*key, *lines, [Segment(" " * LEFT_MARGIN + _ages(scale), ink.muted)]]


def _why_no_chart(overview: Overview) -> str:
    if math.isnan(overview.now.age):
        return "Growth takes an age. Press r to give it."
    return "Growth takes a checklist or an interview. Press a or I to add one."


def _key(chart: GrowthChart, ink: Ink) -> Line:
    key = [Segment(" " * LEFT_MARGIN + VISIT, ink.bold), Segment(" visits   ", ink.muted)]
    if chart.ahead:
        fan = Segment("  ", ink.forecast) if ink.solid else Segment(FORECAST_GLYPH, ink.accent)
        key += [fan, Segment(" forecast   ", ink.muted)]
    if chart.lines:
        band = Segment("  ", ink.norms) if ink.solid else Segment("⠒⠒", ink.muted)
        key += [band, Segment(f" 8 in 10 {AMONG[chart.sex]}", ink.muted)]
    return key


def _draw_norms(canvas: ShadedCanvas, chart: GrowthChart, scale: Scale, ink: Ink) -> None:
    if not chart.lines:
        return
    ages = np.linspace(scale.first, scale.last, 2 * scale.columns)
    ages = ages[(ages >= chart.ages[0]) & (ages <= chart.ages[-1])]
    if not len(ages):
        return
    xs = scale.across(ages)
    ys = {line: scale.down(np.interp(ages, chart.ages, chart.lines[line])) for line in LINES}
    if ink.solid:
        canvas.band(xs, ys[HIGH], ys[LOW], ink.norms)
    for line in [MIDDLE] if ink.solid else LINES:
        is_inside = (ys[line] >= 0) & (ys[line] < scale.rows)
        canvas.line(xs[is_inside], ys[line][is_inside], ink.muted)


def _label_norms(canvas: ShadedCanvas, chart: GrowthChart, scale: Scale, ink: Ink) -> None:
    """At the end of each line, or where it leaves the picture at the top."""
    ages = np.linspace(scale.first, scale.last, scale.columns)
    for line, sizes in chart.lines.items():
        along = np.interp(ages, chart.ages, sizes, left=np.nan, right=np.nan)
        inside = np.flatnonzero((along >= scale.least) & (along <= scale.most))
        if len(inside):
            column, row = scale.cell(ages[inside[-1]], along[inside[-1]])
            canvas.label([(column + 2, row)], ordinal(line), ink.muted)


def _draw_child(canvas: ShadedCanvas, chart: GrowthChart, scale: Scale, ink: Ink) -> None:
    ages = [age for age, _ in chart.visits]
    canvas.line(scale.across(ages), scale.down([one.size for _, one in chart.visits]), ink.accent)
    if chart.ahead:
        _draw_forecast(canvas, chart.visits[-1], chart.ahead, scale, ink)
    for age, size in chart.visits:
        column, top = scale.cell(age, size.high)
        for row in range(top, scale.cell(age, size.low)[1] + 1):
            canvas.text(column, row, "│", ink.accent)
        canvas.text(*scale.cell(age, size.size), VISIT, ink.bold)


def _draw_forecast(
    canvas: ShadedCanvas,
    now: tuple[float, Range],
    then: tuple[float, Range],
    scale: Scale,
    ink: Ink,
) -> None:
    xs = scale.across([now[0], then[0]])
    tops = scale.down([now[1].high, then[1].high])
    bottoms = scale.down([now[1].low, then[1].low])
    if ink.solid:
        canvas.band(xs, tops, bottoms, ink.forecast)
    else:
        for column in range(int(xs[0]) + 1, int(xs[1]) + 1):
            top, bottom = (int(np.interp(column + 0.5, xs, ys)) for ys in (tops, bottoms))
            for row in range(top, bottom + 1):
                canvas.text(column, row, FORECAST_GLYPH, ink.accent)
    canvas.text(*scale.cell(then[0], then[1].size), FORECAST, ink.bold)


def _label_child(canvas: ShadedCanvas, chart: GrowthChart, scale: Scale, ink: Ink) -> None:
    """The latest first, since a label that finds no room is left out."""
    if chart.ahead:
        age, ahead = chart.ahead
        for size, style in zip(ahead, (ink.bold, ink.accent, ink.accent), strict=True):
            column, row = scale.cell(age, size)
            canvas.label([(column + 2, row)], str(size), style)
    for age, one in reversed(chart.visits):
        column, row = scale.cell(age, one.size)
        text = str(one.size) if one.is_exact else f"~{one.size}"
        middle = max(column - len(text) // 2, 0)
        left = column - len(text) - 1
        places = [(middle, row - 1), (left, row - 1), (left, row), (middle, row + 1)]
        style = ink.bold if age == chart.visits[-1][0] else ink.text
        canvas.label([*places, (column + 2, row + 1), (column + 2, row)], text, style)


def _ages(scale: Scale) -> str:
    cells_a_month = scale.columns / (scale.last - scale.first)
    fitting = (step for step in TICK_MONTHS if step * cells_a_month >= CELLS_A_TICK)
    step = next(fitting, TICK_MONTHS[-1])
    axis = ""
    for age in range(math.ceil(scale.first / step) * step, int(scale.last) + 1, step):
        column, _ = scale.cell(age, scale.most)
        axis = axis.ljust(column - 1) + str(age)
    return f"{axis} months"
