"""Which category follows which, in the run and in children's order."""

import numpy as np
from rich.cells import cell_len
from rich.segment import Segment

from lextui.arrays import Ints
from lextui.tui.simulate.frame import Step
from lextui.tui.simulate.step_panel import StepPanel
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import shown_categories
from lextui.tui.widgets.lines import Line, fit, paragraph, stretches

NO_CATEGORIES = "This network has no categories. Give them in a words file, with --words."
# The shares at which the shades begin. The first stands for any share above none.
STEPS = (1e-9, 0.1, 0.2, 0.3, 0.5)
# Two for the columns' numbers, and one for the key.
OTHER_LINES = 3
LONGEST_NAME = 20
WIDEST_CELL = 2
GAP = 2


class Transitions(StepPanel):
    """After a word of the row's category, how often the next word is of the column's, so far. The
    columns have the numbers of the rows, with the tens written above the units.

    Categories run from the earliest learned to the latest. A bright diagonal means staying in a
    category. Where they do not all fit, they are joined into the regions of the word map.
    """

    TITLE = "Transitions"

    def aside(self, frame: Step, ink: Ink) -> Line:
        """How to read it."""
        return [Segment("how often a row's word is followed by a column's", ink.muted)]

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """The matrices side by side, behind the names of their rows."""
        if not frame.network.has_categories:
            return paragraph(NO_CATEGORIES, width, ink.muted)
        group, names = _groups(frame, width, height)
        order, matrices = frame.transitions(group)
        name_width = min(max(map(cell_len, names)), LONGEST_NAME)
        labels = [f"{row:2} {fit(names[one], name_width)}" for row, one in enumerate(order, 1)]
        margin = cell_len(labels[0])
        room = (width - margin) // len(matrices) - GAP
        cell = min(max(room // len(order), 1), WIDEST_CELL)
        numbers = [f"{number:2}" for number in range(1, len(order) + 1)]
        tens, units = ("".join(one[at].ljust(cell) for one in numbers) for at in (0, 1))
        kind = "category" if group is frame.network.category else "map region"
        lines = [[Segment(fit(text, margin), ink.muted)] for text in ("", f"   {kind}")]
        lines += [[Segment(label, ink.text)] for label in labels]
        cells = [ink.heat(level, cell) for level in range(len(STEPS) + 1)]
        for name, matrix in matrices.items():
            block = [
                [Segment(name[: len(tens)], ink.bold), Segment(tens[len(name) :], ink.muted)],
                [Segment(units, ink.muted)],
                *(stretches(row, cells) for row in np.digitize(matrix, STEPS).tolist()),
            ]
            for line, part in zip(lines, block, strict=True):
                line += [Segment(" " * GAP, ink.text), *part]
        return [*lines, _key(ink)]


def _groups(frame: Step, width: int, height: int) -> tuple[Ints, list[str]]:
    """Each word's row, and the rows' names."""
    shown = shown_categories(frame.network)
    both_fit = 2 * (len(shown) + GAP) + len("00 ") + LONGEST_NAME <= width
    if both_fit and len(shown) + OTHER_LINES <= height:
        return frame.network.category, [shown[place].name for place in range(len(shown))]
    return frame.word_map.region, list(frame.word_map.names)


def _key(ink: Ink) -> Line:
    meanings = ["never", f"under {STEPS[1]:.0%}", *(f"{step:.0%}+" for step in STEPS[1:])]
    line = []
    for level, meaning in enumerate(meanings):
        line += [ink.heat(level, WIDEST_CELL), Segment(f" {meaning}  ", ink.muted)]
    return line
