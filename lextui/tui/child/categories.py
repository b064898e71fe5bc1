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
        return [Segment("of those asked" if frame.now.is_partial else "by category", ink.muted)]

    def draw(self, frame: Overview, ink: Ink, width: int, height: int) -> list[Line]:
        """Down as many columns as they need and as can show their names and counts whole."""
        counts = frame.categories
        if not counts:
            return []
        name_width = max(cell_len(describe(category).name) for category in counts)
        most_columns = (width + GAP) // (name_width + COUNTS_WIDTH + GAP)
        columns = max(min(math.ceil(len(counts) / height), most_columns), 1)
        bar_width = (width + GAP) // columns - GAP - name_width - COUNTS_WIDTH - 1
        # A full bar for one word of one would pass for a category that she has mastered.
        is_a_cell_a_word = max(asked for _, asked in counts.values()) <= bar_width
        lines = [Line() for _ in range(math.ceil(len(counts) / columns))]
        for number, (category, (said, asked)) in enumerate(counts.items()):
            hue = ink.hue(hue_of(category))
            line = lines[number % len(lines)]
            if line:
                line.append(Segment(" " * GAP, ink.text))
            name = fit(describe(category).name, name_width)
            if bar_width >= SHORTEST_METER:
                line += [Segment(f"{name} ", ink.text)]
                cells = asked if is_a_cell_a_word else bar_width
                line += meter(said / asked, cells, hue, ink.faint)
                line.append(Segment(" " * (bar_width - cells), ink.text))
            else:
                line.append(Segment(name, hue))
            line += [Segment(f" {said:3}", ink.text), Segment(f"/{asked:<3}", ink.muted)]
        return lines
