"""The words learned so far: the latest beside children's, and all of them."""

from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from lextui.arrays import Ints
from lextui.tui.simulate.frame import Step
from lextui.tui.simulate.step_panel import StepPanel
from lextui.tui.simulate.wording import word_name
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import shown_categories
from lextui.tui.widgets.lines import Line, fit, length
from lextui.tui.widgets.panel import Panel

MARGIN = len("children ")
LONGEST_WORD = 14
LONGEST_CATEGORY = 20
ROOM_FOR_CATEGORIES = 5


def _tick(ink: Ink) -> str:
    """In ASCII a tick would be a v, and pass for the word's last letter."""
    return "✓" if ink.solid else "+"


def _entry(frame: Step, word: int, ink: Ink, longest: int = LONGEST_WORD) -> Segment:
    """A word, ticked if both the model and children have it by this step."""
    name = word_name(frame, word, longest)
    return (
        Segment(f"{name}{_tick(ink)}", ink.bold) if frame.in_both[word] else Segment(name, ink.text)
    )


class WordsPanel(StepPanel):
    """Above, the words that the model has learned last. Below, the words that real children learn
    at the same places in their order. A word with ✓ or + is in both lists by this step.

    Where there is room, each word has its category beside it, and words in a row from one
    category share a bar. The bars' colours stand for nouns, verbs, adjectives, function words and
    all others. f lists all the words so far.
    """

    TITLE = "Words so far"

    def aside(self, frame: Step, ink: Ink) -> Line:
        """The tick's meaning; on a small terminal, the likeness to children."""
        if frame.recovered is None:
            return []
        if self.size.height >= ROOM_FOR_CATEGORIES:
            about = f"beside real children's first words; {_tick(ink)} is in both lists"
            return [Segment(about, ink.muted)]
        own, *others = sorted(frame.likeness, key=lambda row: not row.is_this_run)
        about = f"{own.words:g} of children's first {frame.step} ({_tick(ink)}); "
        rest = ", ".join(f"{row.name.removeprefix('rule ')} {row.words:g}" for row in others[::-1])
        return [Segment(about, ink.text), Segment(rest, ink.muted)]

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """A column for each step."""
        network = frame.network
        is_tall = height >= ROOM_FOR_CATEGORIES
        has_bars = is_tall and network.has_categories
        orders = {"model": frame.order}
        if network.normative is not None:
            orders["children"] = network.normative
        widths = _widths(frame, ink, list(orders.values()), width - MARGIN, has_bars)
        rows = []
        for name, order in orders.items():
            own = {int(order[step]): cells for step, cells in widths.items() if step < len(order)}
            words = [Segment(fit(name, MARGIN), ink.muted)]
            for step, (word, cells) in zip(widths, own.items(), strict=False):
                text, style, _ = _entry(frame, word, ink)
                words.append(Segment(fit(text, cells), style if step < frame.step else ink.muted))
            rows.append([words, _bars(frame, own, ink)] if has_bars else [words])
        numbers = "".join(fit(str(step + 1), cells) for step, cells in widths.items())
        between = [[Segment(fit("word", MARGIN) + numbers, ink.muted)]]
        if not is_tall and len(rows) > 1:
            between = []
        return [*rows[0], *between, *(line for lines in rows[1:] for line in lines[::-1])]


def _widths(frame: Step, ink: Ink, orders: list[Ints], room: int, has_bars: bool) -> dict[int, int]:
    """The width of each step's column: the latest steps, then children's next if they fit."""
    shown = shown_categories(frame.network)

    def width_of(step: int) -> int:
        words = [int(order[step]) for order in orders if step < len(order)]
        cells = [len(str(step + 1)), *(cell_len(_entry(frame, word, ink).text) for word in words)]
        if has_bars:
            names = (shown[frame.network.category[word]].name for word in words)
            cells += [min(cell_len(name), LONGEST_CATEGORY) for name in names]
        # Without bars to part them, two words must not pass for one such as "uh oh".
        return max(cells) + (1 if has_bars else 2)

    widths = {}
    for step in (*range(frame.step - 1, -1, -1)[:room], *range(frame.step, len(orders[-1]))[:room]):
        cells = width_of(step)
        room -= cells
        if room < 0:
            break
        widths[step] = cells
    return dict(sorted(widths.items()))


def _bars(frame: Step, widths: dict[int, int], ink: Ink) -> Line:
    shown = shown_categories(frame.network)
    line = [Segment(" " * MARGIN, ink.text)]
    for category, words in groupby(widths, frame.network.category.__getitem__):
        name = fit(shown[category].name, sum(widths[word] for word in words) - 1)
        line += [
            Segment(name, ink.hue(shown[category].hue) + Style(reverse=True)),
            Segment(" ", ink.text),
        ]
    return line


class History(Panel[Step]):
    """Every word that the model has learned, in order. A line begins with the number of its first
    word. A word with ✓ or + is also among as many of real children's first words.
    """

    TITLE = "All words so far"
    LONGEST_WORD = 40

    def aside(self, frame: Step, ink: Ink) -> Line:
        """The tick's meaning."""
        if frame.recovered is None:
            return []
        about = f"{frame.recovered[-1]} are among children's first {frame.step} ({_tick(ink)})"
        return [Segment(about, ink.muted)]

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """The words run on, like a text."""
        digits = len(str(len(frame.network)))
        gap = Segment("  ", ink.text)
        lines: list[Line] = []
        used = width
        for step, word in enumerate(frame.order.tolist(), 1):
            entry = [gap, _entry(frame, word, ink, self.LONGEST_WORD)]
            if used + length(entry) > width:
                lines.append([Segment(f"{step:{digits}}", ink.learned)])
                used = digits
            lines[-1] += entry
            used += length(entry)
        return lines
