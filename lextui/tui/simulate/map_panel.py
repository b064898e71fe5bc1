"""The word map, with the activation of one step on it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice, pairwise

import numpy as np
from rich.segment import Segment

from lextui.arrays import Ints
from lextui.tui.simulate.frame import Step
from lextui.tui.simulate.step_panel import StepPanel
from lextui.tui.simulate.wording import rule_in_words, score_name, word_name
from lextui.tui.theme import FIRST_STRONG_LEVEL, Ink
from lextui.tui.widgets.lines import Line, length
from lextui.tui.widgets.map_drawing import Label, Link, Picture, draw_map
from lextui.tui.widgets.map_ground import Ground, ground

FEWEST_LABELS = 14
CELLS_FOR_A_LABEL = 95
# So many candidates for each label, since some find no room.
SPARE = 3
LABELS_FOR_A_LINK = 2
MOST_LINKS = 12
MOST_WORDS_IN_A_DOT = 4
LEADERS = 4
TRAIL = 3
LONGEST_WORD = 16
# From this height, the key has a line of its own. Below it, a shorter one stands in the title.
ROOM_FOR_KEY = 18
TITLE_MARGINS = 12
# Where words share a cell, a learned one shows over a cool one and under a hot one.
LEARNED = FIRST_STRONG_LEVEL


class MapPanel(StepPanel):
    """A dot is a word, or a few where there is little room. Words of a kind share a region, and
    linked words lie close. The larger and brighter a dot, the more activation reaches it from ◉,
    the word just learned. ▶ is learned next, ○ was learned earlier, and the numbered words came
    just before.

    The leading and the most activated words are written out. Lines join ◉ to some of those that it
    is linked to; the others get their activation through words in between. Network (2) shows all of
    a word's links.

    Activation flows along the links for 50 ticks, and a word's activation α is the most that it
    ever holds. p plays the ticks, and [ and ] step through them. a shows exploration, input or the
    whole score instead. The keys ↑ ↓ , . and the mouse name any dot. A dot for a few words shows
    the most activated of them; in a network of thousands, it shows just one of its words.
    """

    TITLE = "Word map"

    @property
    def picture(self) -> Picture | None:
        """The map as it is shown."""
        width, height = self.size
        if self.shown is None or self._ink is None or height < 2:
            return None
        return _drawn(self.shown, self._ink, width, height)[0]

    def aside(self, frame: Step, ink: Ink) -> Line:
        """The network and the rule, and on a small terminal the key."""
        rule = rule_in_words(frame.run.settings)
        if frame.run.given > 1:
            rule += ", from the child's words"
        if self.size.height >= ROOM_FOR_KEY:
            is_crowded = self.picture and self.picture.ground.is_crowded
            dots = "dots are words" if is_crowded else "a dot for each word"
            wordings = [(f"{dots}; {rule}", Line())]
        else:
            key = _heat_key(frame, ink)
            wordings = [(f"{frame.network.name}, {rule}  ", key), (f"{rule}  ", key)]
        lines = ([Segment(text, ink.muted), *key] for text, key in wordings)
        room = self.size.width - TITLE_MARGINS
        return next((line for line in lines if length(line) <= room), [Segment(rule, ink.muted)])

    def at(self, x: int, y: int) -> int | None:
        """The word written there, or the nearest dot's."""
        return self.picture.word_at(x, y) if self.picture else None

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """The map, and under it the key."""
        picture, key = _drawn(frame, ink, width, height)
        return picture.lines + key


@lru_cache(maxsize=4)
def _drawn(frame: Step, ink: Ink, width: int, height: int) -> tuple[Picture, list[Line]]:
    key = [_key(frame, ink, width)] if height >= ROOM_FOR_KEY else []
    height -= len(key)
    most = max(FEWEST_LABELS, width * height // CELLS_FOR_A_LABEL)
    spare = _labels(frame, ink, most)
    firsts = list(islice(spare, most))
    marks = [*ink.dots[:LEARNED], Segment("○", ink.learned), *ink.dots[LEARNED:]]
    levels = _levels(frame, ground(frame.word_map, width, height))
    links = _links(frame, ink, firsts, min(most // LABELS_FOR_A_LINK, MOST_LINKS))
    labels = chain(firsts, spare)
    size = (width, height)
    picture = draw_map(
        frame.word_map, size, ink, levels, labels, links, marks=marks, most_labels=most
    )
    return picture, key


def _levels(frame: Step, base: Ground) -> Ints:
    """Among dozens of words one is always hot, so a very crowded cell shows just its first."""
    levels = frame.levels + (frame.levels >= LEARNED)
    if len(levels) > MOST_WORDS_IN_A_DOT * len(base.firsts):
        sampled = np.zeros_like(levels)
        sampled[base.firsts] = levels[base.firsts]
        levels = sampled
    return np.where(frame.learned, LEARNED, levels)


def _labels(frame: Step, ink: Ink, most: int) -> Iterator[Label]:
    """The source, the next word, the cursor, the leaders, the trail, the hottest, older words."""

    def name(word: int) -> str:
        return word_name(frame, word, LONGEST_WORD)

    def heated(word: int) -> Label:
        return Label(word, f" {name(word)} ", ink.tags[frame.levels[word]])

    def learned_at(step: int) -> Label:
        word = int(frame.order[step - 1])
        return Label(word, f" {step} {name(word)} ", ink.learned)

    yield Label(frame.seed, f" ◉ {name(frame.seed)} ", ink.source)
    if frame.next is not None:
        yield Label(frame.next, f" ▶ {name(frame.next)} ", ink.next)
    if frame.pointed is not None:
        yield Label(frame.pointed, f" × {name(frame.pointed)} ", ink.cursor)
    if not frame.tick:
        yield from map(heated, frame.leaders(LEADERS))
    earlier = range(frame.step - 1, 0, -1)
    yield from map(learned_at, earlier[:TRAIL])
    yield from map(heated, frame.hottest(most * SPARE))
    yield from map(learned_at, earlier[TRAIL : most * SPARE])


def _links(frame: Step, ink: Ink, labels: list[Label], most: int) -> list[Link]:
    trail = pairwise(frame.order[-TRAIL - 1 :].tolist())
    links = [Link(source, target, ink.trail, dotted=True) for source, target in trail]
    if frame.why is None:
        return links
    is_shown = frame.why.neighbours & ~frame.learned
    words = list(dict.fromkeys(label.word for label in labels if is_shown[label.word]))[:most]
    for word in reversed(words):
        links.append(Link(frame.seed, word, ink.accent if word == frame.next else ink.link))
    return links


def _heat_key(frame: Step, ink: Ink) -> Line:
    name = score_name(frame.run.settings, frame.score)
    return [Segment(f"{name}: least ", ink.muted), *ink.dots, Segment(" most", ink.muted)]


def _key(frame: Step, ink: Ink, width: int) -> Line:
    line = _heat_key(frame, ink)
    entries = [
        (Segment("⠒⠒⠒" if ink.solid else "---", ink.link), "link"),
        (Segment("○", ink.learned), "learned"),
        (Segment("⠂⠐⠀" if ink.solid else "~ ~", ink.trail), "last three words"),
    ]
    for mark, meaning in entries:
        entry = [Segment("   ", ink.muted), mark, Segment(f" {meaning}", ink.muted)]
        if length(line + entry) <= width:
            line += entry
    return line
