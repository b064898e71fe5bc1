"""A growth chart's points and ticks, in the units of its SVG."""

from lextui.assessment.growth_chart import GrowthChart

WIDTH = 560
HEIGHT = 170
MOST_AGE_TICKS = 14
# Words between the ticks of the size axis, on a long form and on a short one.
LONG_FORM = 250
LONG_FORM_STEP = 100
SHORT_FORM_STEP = 25


class Drawing:
    """The scales of one chart."""

    width = WIDTH
    height = HEIGHT

    def __init__(self, chart: GrowthChart) -> None:
        self.chart = chart
        self._youngest, self._oldest = chart.age_range
        age_step = 1 + (self._oldest - self._youngest) // MOST_AGE_TICKS
        size_step = LONG_FORM_STEP if chart.most > LONG_FORM else SHORT_FORM_STEP
        self.age_ticks = range(self._youngest, self._oldest + 1, age_step)
        self.size_ticks = range(0, chart.most + 1, size_step)

    def x(self, age: float) -> float:
        """From the left."""
        return round(float(age - self._youngest) / (self._oldest - self._youngest) * WIDTH, 1)

    def y(self, words: float) -> float:
        """From the top."""
        return round(HEIGHT - float(words) / self.chart.most * HEIGHT, 1)

    def point(self, age: float, words: float) -> str:
        """As SVG lists it."""
        return f"{self.x(age)},{self.y(words)}"

    def line(self, percentile: int) -> list[str]:
        """The points of one of the norms' lines."""
        return list(map(self.point, self.chart.ages, self.chart.lines[percentile]))
