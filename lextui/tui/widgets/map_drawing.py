"""Draw a word map: a dot for each word, some words written out, and links between them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from rich.segment import Segment
from rich.style import Style

from lextui.arrays import Ints
from lextui.networks.word_map import WordMap
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line
from lextui.tui.widgets.map_ground import Ground, ground
from lextui.tui.widgets.map_sheet import Sheet

# The first labels must be written, so they may lie further from their words.
VITAL_LABELS = 2
LEEWAY = 2


class Label(NamedTuple):
    """A word that is written out. A text on the paper's colour takes that of the land."""

    word: int
    text: str
    style: Style


class Link(NamedTuple):
    """A line between two words. It ends at a word's label, if that was written."""

    source: int
    target: int
    style: Style
    dotted: bool = False


@dataclass(frozen=True, eq=False)
class Picture:
    """A drawn map."""

    lines: list[Line]
    ground: Ground
    written: dict[int, tuple[range, int]]
    """The columns and the row of each label that found room, by its word."""

    def word_at(self, x: int, y: int) -> int:
        """The word whose label covers a cell, or else the nearest."""
        for word, (columns, row) in self.written.items():
            if row == y and x in columns:
                return word
        return self.ground.nearest(x, y)


def draw_map(
    word_map: WordMap,
    size: tuple[int, int],
    ink: Ink,
    levels: Ints,
    labels: Iterable[Label] = (),
    links: Iterable[Link] = (),
    *,
    marks: Sequence[Segment] | None = None,
    most_labels: int | None = None,
) -> Picture:
    """The map in a width and a height.

    A word's level is its place in `marks`, which are one cell wide and by default `ink.dots`. Where
    words share a cell, the highest level shows. Labels come in order of priority: a word gets its
    first, if there is room near it. Later links are drawn over earlier ones; they cover the dots of
    the lower half of the levels, and no text.
    """
    marks = marks or ink.dots
    base = ground(word_map, *size)
    sheet = Sheet(base, ink)
    shown = np.full(base.land.shape, -1)
    np.maximum.at(shown, (base.y, base.x), levels)
    sheet.put_marks(shown, marks)
    for x, y, name in base.names:
        sheet.write(x, y, name, ink.muted)
    written: dict[int, tuple[range, int]] = {}
    for word, text, style in labels:
        if len(written) == most_labels:
            break
        leeway = LEEWAY if len(written) < VITAL_LABELS else 1
        if word not in written and (place := sheet.label(word, text, style, leeway)):
            written[word] = place
            if len(written) == 1:
                sheet.clear_around(*place)
    sheet.is_kept |= shown >= max(len(marks) // 2, 1)
    for link in links:
        ends = [_end(word, base, written) for word in (link.source, link.target)]
        sheet.join(ends[0], ends[1], link.style, link.dotted)
    return Picture(sheet.lines(), base, written)


def _end(word: int, base: Ground, written: dict[int, tuple[range, int]]) -> complex:
    """The middle of a word's label or dot, with the column as the real part."""
    if word in written:
        columns, row = written[word]
        return complex((columns.start + columns.stop) / 2, row + 0.5)
    return complex(base.x[word] + 0.5, base.y[word] + 0.5)
