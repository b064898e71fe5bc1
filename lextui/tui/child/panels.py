"""The panels about a child's visits: her growth, her categories, and the back-test."""

import math
from itertools import zip_longest

from rich.segment import Segment

from lextui.assessment.overview import Overview
from lextui.lexicon.categories import describe
from lextui.lexicon.pack import Pack
from lextui.prediction.outlook import Guesses
from lextui.prediction.scores import TOP
from lextui.tui.child.frame import ChildFrame
from lextui.tui.child.words import percent
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import hue_of
from lextui.tui.widgets.lines import Line, fit, length, meter, paragraph
from lextui.tui.widgets.panel import Panel
from lextui.tui.widgets.plot import Chart

# The rows of a back-test's list when it is folded into two columns.
FOLDED_ROWS = TOP // 2
# The cells of a row that the mark, the chance and the spaces take.
AROUND_A_GUESS = 7


class GrowthPanel(Panel[ChildFrame]):
    """The words said at each visit (●), and the number that the model expects (○), against other
    children.

    The grey lines are the 10th, 50th and 90th percentiles on the same form. For American English
    and German they come from norming studies; elsewhere from whoever took part in Wordbank's
    studies. They are no clinical norms, and one language understates a bilingual child.
    """

    TITLE = "Growth"

    def title(self, frame: ChildFrame) -> str:
        """With the number of words that the model expects."""
        _, words = frame.outlook.chart.expected
        return f"Growth: about {words:.0f} words expected"

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """The child's line over the percentiles' lines."""
        data = frame.outlook.chart
        chart = Chart(width, height, data.age_range, data.most, ink)
        for sizes in data.quantiles.values():
            chart.line(data.ages, sizes, ink.muted)
        ages, words = zip(*data.visits, data.expected, strict=True)
        chart.line(ages, words, ink.accent)
        # The marks go last, so that no line takes their colour.
        for name, sizes in data.quantiles.items():
            chart.mark(data.ages[-1], sizes[-1], name, ink.muted)
        for age, size in data.visits:
            chart.mark(age, size, "●", ink.key)
        chart.mark(*data.expected, "○", ink.key)
        norms = f"{data.form} percentiles" if data.form else "no norms apply"
        return chart.lines(f"months; {norms}")


class Categories(Panel[Overview]):
    """For each category of the checklist, the words that the child says out of those that were
    asked.
    """

    TITLE = "Vocabulary by category"
    ROOM_FOR_NAME = 22
    NAME_WIDTH = 13
    SHORT_NAME_WIDTH = 3
    COUNTS_WIDTH = len(" 100/103 ")
    SHORTEST_METER = 3

    def draw(self, frame: Overview, ink: Ink, width: int, height: int) -> list[Line]:
        """The categories, down as many columns as they need and as can show their counts whole."""
        counts = frame.categories
        most_columns = (width + 1) // (self.SHORT_NAME_WIDTH + self.COUNTS_WIDTH)
        columns = max(min(math.ceil(len(counts) / height), most_columns), 1)
        # The space after the last column may fall outside the panel.
        each = (width + 1) // columns
        lines = [Line() for _ in range(math.ceil(len(counts) / columns))]
        for number, (category, (said, asked)) in enumerate(counts.items()):
            lines[number % len(lines)] += self._entry(category, said, asked, ink, each)
        return lines

    def _entry(self, category: str, said: int, asked: int, ink: Ink, width: int) -> Line:
        about = describe(category)
        hue = ink.hue(hue_of(category))
        if width >= self.ROOM_FOR_NAME:
            name = fit(about.name, self.NAME_WIDTH)
        else:
            name = fit(about.short, self.SHORT_NAME_WIDTH)
        entry = [Segment(name, hue), Segment(f" {said:3}/{asked:<3} ", ink.text)]
        room = width - length(entry)
        if room - 1 < self.SHORTEST_METER:
            return [*entry, Segment(" " * room, ink.text)]
        return [*entry, *meter(said / asked, room - 1, hue, ink.faint), Segment(" ", ink.text)]


class BackTestPanel(Panel[ChildFrame]):
    """The last visit is hidden, and predicted from those before it. ✓ came true and ✗ did not.

    The norms baseline knows only how early each word usually comes, and the child's age and
    vocabulary size. Chance is what ten words drawn blindly would score. One child is a small
    sample: the model card has the full benchmark. The example children are drawn from the norms, so
    on them the baseline is hard to beat.
    """

    TITLE = "Back-test"

    def title(self, frame: ChildFrame) -> str:
        """With the two ages, and the score that chance would get."""
        test = frame.outlook.back_test
        if test is None:
            return self.TITLE
        ages = f"{test.to_age:.3g} months from {test.from_age:.3g}"
        return f"Back-test: {ages}; chance {TOP * test.chance:.1f} of {TOP}"

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """The two lists side by side, each folded in two if the panel is too low for it."""
        test = frame.outlook.back_test
        if test is None:
            note = "A back-test needs two visits, half a month to a year apart. "
            return paragraph(note + "Press a to add one.", width, ink.muted)
        is_folded = height <= len(test.model.hit)
        columns = 2 if is_folded else 1
        each = width // (2 * columns)
        sides = []
        for name, guesses in ("model", test.model), ("norms baseline", test.norms):
            score = f"{name}: {sum(guesses.hit)} of {len(guesses.hit)}"
            rows = _guess_lines(guesses, frame.outlook.pack, ink, each)
            if is_folded:
                rows = _folded(rows, Segment(" " * each, ink.text))
            sides.append([[Segment(fit(score, each * columns), ink.bold)], *rows])
        return [left + right for left, right in zip(*sides, strict=True)]


def _guess_lines(guesses: Guesses, pack: Pack, ink: Ink, width: int) -> list[Line]:
    words = guesses.words.tolist()
    chances = guesses.probability.tolist()
    lines = []
    for word, chance, hit in zip(words, chances, guesses.hit, strict=True):
        mark = Segment("✓ ", ink.good) if hit else Segment("✗ ", ink.warn)
        label = fit(pack.labels[word], width - AROUND_A_GUESS)
        lines.append([mark, Segment(f"{percent(chance)} {label} ", ink.text)])
    return lines


def _folded(rows: list[Line], blank: Segment) -> list[Line]:
    pairs = zip_longest(rows[:FOLDED_ROWS], rows[FOLDED_ROWS:], fillvalue=[blank])
    return [left + right for left, right in pairs]
