"""The panel of a child's words by category."""

import math

from rich.cells import cell_len
from rich.segment import Segment

from lextui.assessment.overview import Overview
from lextui.lexicon.categories import describe
from lextui.tui.child.wording import who
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import hue_of
from lextui.tui.widgets.lines import Line, fit, meter
from lextui.tui.widgets.panel import Panel

COUNTS_WIDTH = len(" 100/103")
GAP = 2
SHORTEST_METER = 3


class Categories(Panel[Overview]):
    """For each category of the checklist, the words that the child says out of those that were
    asked.

    The colours stand for nouns, verbs, adjectives, function words and the rest. An interview asks
    few words of each category, and chooses them to be hard, so its shares say little.
    """

    TITLE = "Words by category"

    def title(self, frame: Overview) -> str:
        """By the recorded sex."""
        return f"What {who(frame.child)} says"

    def aside(self, frame: Overview, ink: Ink) -> Line:
        """What the counts are out of."""
        is_part = frame.now.asked is not None and frame.now.form is None
        return [Segment("of those asked" if is_part else "by category", ink.muted)]

    def draw(self, frame: Overview, ink: Ink, width: int, height: int) -> list[Line]:
        """Down as many columns as they need and as can show their names and counts whole."""
        counts = frame.categories
        if not counts:
            return []
        name_width = max(cell_len(describe(category).name) for category in counts)
        most_columns = (width + GAP) // (name_width + COUNTS_WIDTH + GAP)
        columns = max(min(math.ceil(len(counts) / height), most_columns), 1)
        bar_width = (width + GAP) // columns - GAP - name_width - COUNTS_WIDTH - 1
        lines = [Line() for _ in range(math.ceil(len(counts) / columns))]
        for number, (category, (said, asked)) in enumerate(counts.items()):
            hue = ink.hue(hue_of(category))
            line = lines[number % len(lines)]
            if line:
                line.append(Segment(" " * GAP, ink.text))
            name = fit(describe(category).name, name_width)
            if bar_width >= SHORTEST_METER:
                line += [Segment(f"{name} ", ink.text)]
                line += meter(said / asked, bar_width, hue, ink.faint)
            else:
                line.append(Segment(name, hue))
            line += [Segment(f" {said:3}", ink.text), Segment(f"/{asked:<3}", ink.muted)]
        return lines
