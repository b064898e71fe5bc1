"""The two panels of the checklist."""

from dataclasses import dataclass

from rich.segment import Segment

from lextui.arrays import Ints
from lextui.assessment.overview import by_category
from lextui.children.answers import Answer, says
from lextui.lexicon.categories import describe
from lextui.lexicon.pack import Pack
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, fit, paragraph, window
from lextui.tui.widgets.panel import ListPanel, Panel

OTHER_WORDS = "other words"
MARKS = {
    Answer.NOT_ASKED: " – ",
    Answer.UNDERSTANDS: "[u]",
    Answer.SAYS_ONLY: "[✓]",
    Answer.SAYS: "[✓]",
}
Box = int | str
"""A word of the pack, or one that it lacks."""


@dataclass(frozen=True, eq=False)
class Ticks:
    """The checklist at one moment."""

    pack: Pack
    answers: Ints
    other_words: tuple[str, ...]
    sections: list[str]
    section: int | None
    """None while the boxes are those of a search."""
    boxes: list[Box]
    chosen: int | None
    """A place in `boxes`."""


class Sections(ListPanel[Ticks], can_focus=False):
    """Each category, with the words said out of those asked."""

    TITLE = "← → category"

    def draw(self, frame: Ticks, ink: Ink, width: int, height: int) -> list[Line]:
        """One line a category."""
        counts = by_category(frame.pack, frame.answers)
        self.page = window(frame.section or 0, len(frame.sections), height)
        lines = []
        for number in self.page:
            name = frame.sections[number]
            said, asked = counts.get(name, (0, 0))
            figures = (
                f"{len(frame.other_words):4}    " if name == OTHER_WORDS else f"{said:4}/{asked:<3}"
            )
            style = ink.cursor if number == frame.section else ink.text
            lines.append([Segment(fit(describe(name).name, width - len(figures)) + figures, style)])
        return lines


class Boxes(Panel[Ticks], can_focus=False):
    """The words, in columns, each with its tick."""

    TITLE = ""
    WIDTH = 22
    _page = range(0)
    _rows = 1

    def title(self, frame: Ticks) -> str:
        """The count so far, and the key to the marks."""
        return f"{says(frame.answers).sum()} said; u understands, – not asked"

    def at(self, x: int, y: int) -> int | None:
        """A place in the boxes."""
        place = x // self.WIDTH * self._rows + y
        return self._page[place] if place < len(self._page) else None

    def draw(self, frame: Ticks, ink: Ink, width: int, height: int) -> list[Line]:
        """Down each column, and then across."""
        if not frame.boxes:
            text = "Words that the checklist lacks are kept here, and counted apart. Type one."
            if frame.section is None:
                text = "No word of the checklist holds that. Enter keeps it apart, as typed."
            return paragraph(text, width, ink.muted)
        room = height * max(width // self.WIDTH, 1)
        self._page = window(frame.chosen or 0, len(frame.boxes), room)
        self._rows = height
        lines = [Line() for _ in range(height)]
        for spot, place in enumerate(self._page):
            box = frame.boxes[place]
            answer = Answer.SAYS if isinstance(box, str) else Answer(frame.answers[box])
            label = box if isinstance(box, str) else frame.pack.labels[box]
            style = ink.good if answer > Answer.UNDERSTANDS else ink.text
            text = f"{MARKS.get(answer, '[ ]')} {fit(label, self.WIDTH - 5)}"
            cell = Segment(text, ink.cursor if place == frame.chosen else style)
            lines[spot % height] += [cell, Segment(" ", ink.text)]
        return lines
