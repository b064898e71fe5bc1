"""The two panels that list a child's likely next words."""

from rich.segment import Segment
from rich.style import Style

from lextui.arrays import Floats
from lextui.children.records import Child, Target
from lextui.lexicon.categories import describe
from lextui.phrases import count
from lextui.prediction.forecast import DISCLAIMER
from lextui.services.outlook import Outlook
from lextui.tui.child.frame import ChildFrame
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import hue_of
from lextui.tui.widgets.lines import Line, fit, meter, paragraph, window
from lextui.tui.widgets.panel import ListPanel, Panel

PINNED = "★"
REJECTED = "✗"
ROUNDS_TO_ONE_PERCENT = 0.005
HIGHEST_PERCENT = 99
# In percentage points.
NOTABLE_RISE = 0.5


def percent(probability: float) -> str:
    """A chance in three cells. No word is certain, so it is never 0% or 100%."""
    if probability >= ROUNDS_TO_ONE_PERCENT:
        return f"{min(round(100 * probability), HIGHEST_PERCENT):2}%"
    return "<1%"


class WordsPanel(ListPanel[ChildFrame]):
    """The words that the child does not say yet, by the chance that she says them within the months
    ahead.

    Of 100 words listed at 70%, about 70 come true. A reason is named only if the model, run again
    without that evidence, finds the word less likely; it shows what the model leans on, not what
    causes learning. ★ is a pinned word, and ✗ a rejected one, at the end of the list. With what-if
    words, each row shows how many points it moved.

    For a bilingual child, the lines above add up her latest forms, if those are at most a month
    apart. The number of concepts counts a thing once when she names it in both languages.
    """

    TITLE = "Likely next words"
    # From this width on, a row has a longer word, a meter and the category.
    WIDE = 110
    WORD_WIDTH = 16
    WIDE_WORD_WIDTH = 22
    METER_WIDTH = 10
    CATEGORY_WIDTH = 13

    def title(self, frame: ChildFrame) -> str:
        """With the months ahead, the filter and the what-if words."""
        request = frame.outlook.request
        title = f"{self.TITLE} within {count(int(request.choice.months), 'month')}"
        if request.filter:
            title += f", {request.filter}"
        if request.supposed:
            labels = frame.outlook.pack.labels
            supposed = ", ".join(labels[word] for word in sorted(request.supposed))
            title += f", after learning {supposed}"
        return title

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """The page of words that holds the selected one, and the cautions at the foot."""
        notes = _notes(frame.outlook, ink, width)
        room = height - len(notes)
        self.page = window(frame.selected, len(frame.outlook.rows), room)
        lines = [self._word_line(frame, row, ink, width) for row in self.page]
        if not lines:
            lines = paragraph("No word is left to list. Esc clears the filter.", width, ink.muted)
        gap = [Line() for _ in range(room - len(lines))]
        return [*lines, *gap, *notes]

    def _word_line(self, frame: ChildFrame, row: int, ink: Ink, width: int) -> Line:
        outlook = frame.outlook
        word, reason = outlook.rows[row]
        about = outlook.pack.words[word]
        chance = float(outlook.probability[word])
        is_wide = width >= self.WIDE
        mark = _target_mark(outlook.request.child, Target(outlook.pack.code, about.label))
        label = fit(about.label, self.WIDE_WORD_WIDTH if is_wide else self.WORD_WIDTH)
        line = [
            Segment(mark, ink.warn),
            Segment(label, _word_style(row == frame.selected, mark, ink)),
            Segment(f" {percent(chance)} ", ink.text),
        ]
        if outlook.before is not None:
            line.append(_points_moved(float(outlook.before[word]), chance, ink))
        elif is_wide:
            line += meter(chance, self.METER_WIDTH, ink.accent, ink.faint)
        if is_wide:
            category = fit(describe(about.category).name, self.CATEGORY_WIDTH)
            line.append(Segment(f" {category}", ink.hue(hue_of(about.category))))
        room = width - Segment.get_line_length(line) - 1
        return [*line, Segment(f" {fit(reason, room)}", ink.text)]


def _notes(outlook: Outlook, ink: Ink, width: int) -> list[Line]:
    always = paragraph(" ".join([*outlook.about_model, DISCLAIMER]), width, ink.muted)
    if not outlook.cautions:
        return always
    return paragraph(" ".join(outlook.cautions), width, ink.warn) + always


def _target_mark(child: Child, word: Target) -> str:
    if word in child.pinned:
        return PINNED
    return REJECTED if word in child.rejected else " "


def _word_style(is_selected: bool, mark: str, ink: Ink) -> Style:
    if is_selected:
        return ink.cursor
    return ink.muted if mark == REJECTED else ink.bold


def _points_moved(before: float, after: float, ink: Ink) -> Segment:
    points = round(100 * (after - before), 1)
    return Segment(f"{points:+z5.1f}", ink.good if points >= NOTABLE_RISE else ink.muted)


class Votes(Panel[ChildFrame]):
    """The chance, in percent, that each of the second paper's 13 models gives the same words.

    Each knows one layer: shared features (McRae, Buchanan), a sense (touch, taste, smell, hearing,
    sight, inner feeling), or a part of the body that acts (mouth, hand, foot, head, torso). Each is
    less accurate than the default model, and they mostly agree, because a word's own difficulty
    matters more than its links.
    """

    TITLE = "What each layer says, in %"
    SHORT = (
        *("McR", "Buc"),
        *("tch", "tst", "sml", "ear", "eye", "inn"),
        *("mou", "hnd", "ft", "hd", "tor"),
    )
    NAMES = (
        "McRae, Buchanan; touch, taste, smell, hearing, sight, inner feeling; "
        "mouth, hand, foot, head, torso"
    )
    # From this width on, the columns have room for the whole of their short names.
    WIDE = 62
    WIDEST_WORD = 18

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """A row for each word and a column for each model, with the columns' names below."""
        if frame.votes is None:
            return paragraph("Asking the 13 models…", width, ink.muted)
        if not frame.votes:
            return paragraph("The second paper's layers exist for English only.", width, ink.muted)
        cell = 3 if width >= self.WIDE else 2
        word_width = min(self.WIDEST_WORD, width - (cell + 1) * len(frame.votes))
        header = "".join(f"{short[:cell]:>{cell}} " for short in self.SHORT)
        lines = [[Segment(" " * word_width + header, ink.muted)]]
        legend = paragraph(self.NAMES, width, ink.muted)
        for row in window(frame.selected, len(frame.outlook.rows), height - 1 - len(legend)):
            word, _ = frame.outlook.rows[row]
            label = fit(frame.outlook.pack.labels[word], word_width - 1)
            style = ink.cursor if row == frame.selected else ink.text
            votes = _vote_cells(frame.votes, word, cell, ink)
            lines.append([Segment(label, style), Segment(" ", ink.text), *votes])
        return lines + legend


def _vote_cells(votes: dict[str, Floats], word: int, width: int, ink: Ink) -> Line:
    """Each model's chance for the word, on the heat of that chance."""
    cells = []
    for chances in votes.values():
        chance = chances[word]
        level = min(int(chance * len(ink.ramp)), len(ink.ramp) - 1)
        number = percent(chance).removesuffix("%")
        cells.append(Segment(f"{number:>{width}} ", ink.on_ramp[level]))
    return cells
