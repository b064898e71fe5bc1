"""The list of a child's likely next words."""

import re

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style

from lextui.children.answers import asked
from lextui.children.records import Target
from lextui.lexicon.categories import describe
from lextui.phrases import count, some
from lextui.prediction.forecast import DISCLAIMER
from lextui.prediction.manifest import DEFAULT
from lextui.services.outlook import LISTED, Outlook
from lextui.tui.child.frame import ChildFrame
from lextui.tui.child.wording import CONTROL, LEARNED, NOT_ASKED, REJECTED, TARGET, percent, who
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import hue_of
from lextui.tui.widgets.lines import Line, apart, cut, fit, length, meter, paragraph, window
from lextui.tui.widgets.panel import ListPanel

# In percentage points.
NOTABLE_RISE = 0.5
# For a word that was not asked, the model's chance is that it is unsaid now and said by then. That
# is low for a word that she surely says, and would be read as "she will not say it".
NO_CHANCE = "  –"
LAST_FIGURE = re.compile(r" \(\d+%\)$")
BETWEEN_SENTENCES = re.compile(r"(?<=\.) ")
RELATED = "says related words: "
MEANINGS = {TARGET: "target", CONTROL: "control", REJECTED: "rejected", NOT_ASKED: "not asked"}


class WordsPanel(ListPanel[ChildFrame]):
    """The words that the child does not say yet, by the chance of saying them within the months
    ahead.

    Of 100 words listed at 70%, about 70 come true. A reason is named only if the model, run again
    without that evidence, finds the word less likely; it shows what the model leans on, not what
    causes learning. With what-if words, each row shows how many points it moved.

    ★ is a target. ○ is a target's control: teaching it would spoil the comparison. ? was not asked
    at the last visit, as most words are not in an interview, so the child may say it already; such
    words come after those that are known to be unsaid, and show no chance. ✗ is rejected, and
    comes last.

    For a bilingual child, the lines above add up the latest forms, if those are at most a month
    apart. The number of concepts counts a thing once when it is named in both languages.
    """

    TITLE = "Likely next words"
    # From this width on, a row has the category too.
    WIDE = 104
    # From this height on, the columns are named, and the foot says how far the model was checked.
    HEADED = 13
    TALL = 24
    WORD_WIDTH = 18
    WIDE_WORD_WIDTH = 24
    ROOM_FOR_WIDE_WORDS = 86
    METER_WIDTH = 8
    CATEGORY_WIDTH = 19

    def title(self, frame: ChildFrame) -> str:
        """Shorter while there is more to say after it."""
        request = frame.outlook.request
        if request.filter or request.supposed:
            return self.TITLE
        return f"Words {who(request.child)} is likely to say next"

    def aside(self, frame: ChildFrame, ink: Ink) -> Line:
        """The months ahead, the filter, the what-if words, and any other model than the usual."""
        request = frame.outlook.request
        chosen = [request.filter.text]
        if request.supposed:
            labels = frame.outlook.pack.labels
            chosen.append(f"after learning {some(labels[word] for word in request.supposed)}")
        if frame.outlook.model.name != DEFAULT:
            chosen.append(f"model: {frame.outlook.model.name}")
        months = Segment(f"within {count(int(request.choice.months), 'month')}", ink.muted)
        return [
            months,
            *(Segment(cut(f", {text}", self.WIDE), ink.warn) for text in chosen if text),
        ]

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """The targets learned, the page that holds the selected word, and the cautions."""
        outlook = frame.outlook
        above = _learned_lines(outlook, ink, width)
        notes = _notes(outlook, ink, width, with_check=height >= self.TALL)
        has_heading = height >= self.HEADED and bool(outlook.rows)
        self.lines_above = len(above) + has_heading
        room = height - self.lines_above - len(notes)
        self.page = window(frame.selected, len(outlook.rows), room)
        marks = [_mark(outlook, outlook.rows[row][0]) for row in self.page]
        if has_heading:
            above.append(self._heading(marks, ink, width))
        rows = zip(self.page, marks, strict=True)
        lines = [self._word_line(frame, row, mark, ink, width) for row, mark in rows]
        if not lines:
            lines = paragraph(_why_empty(outlook), width, ink.text)
        gap = [Line() for _ in range(room - len(lines))]
        return [*above, *lines, *gap, *notes][:height]

    def _word_width(self, width: int) -> int:
        return self.WIDE_WORD_WIDTH if width >= self.ROOM_FOR_WIDE_WORDS else self.WORD_WIDTH

    def _heading(self, marks: list[str], ink: Ink, width: int) -> Line:
        names = f"  {'word':{self._word_width(width)}} {'chance':{self.METER_WIDTH + 5}} "
        if width >= self.WIDE:
            names += fit("category", self.CATEGORY_WIDTH + 1)
        key = []
        for mark, meaning in MEANINGS.items():
            if mark in marks:
                key += [Segment(f" {mark}", ink.warn), Segment(f" {meaning}", ink.muted)]
        return apart([Segment(f"{names}why", ink.muted)], key, width, ink.text)

    def _word_line(self, frame: ChildFrame, row: int, mark: str, ink: Ink, width: int) -> Line:
        outlook = frame.outlook
        word, reason = outlook.rows[row]
        about = outlook.pack.words[word]
        chance = float(outlook.probability[word])
        is_unsure = not asked(outlook.overview.answers[word])
        style = ink.cursor if row == frame.selected else _word_style(mark, ink)
        line = [
            Segment(f"{mark} ", ink.warn),
            Segment(fit(about.label, self._word_width(width)), style),
            Segment(f" {NO_CHANCE if is_unsure else percent(chance)} ", ink.text),
        ]
        if is_unsure:
            line.append(Segment(" " * self.METER_WIDTH, ink.text))
        elif outlook.before is not None:
            line.append(self._points_moved(float(outlook.before[word]), chance, ink))
        else:
            line += meter(chance, self.METER_WIDTH, ink.accent, ink.faint)
        line.append(Segment("  ", ink.text))
        if width >= self.WIDE:
            category = fit(describe(about.category).name, self.CATEGORY_WIDTH)
            line.append(Segment(f"{category} ", ink.hue(hue_of(about.category))))
        if mark == CONTROL:
            reason = "a control: do not teach it"
        elif is_unsure:
            reason = f"not asked: {who(outlook.request.child)} may already say it"
        style = ink.warn if mark == CONTROL else ink.muted
        return [*line, Segment(_shortened(reason, width - length(line)), style)]

    def _points_moved(self, before: float, after: float, ink: Ink) -> Segment:
        points = round(100 * (after - before), 1)
        style = ink.good if points >= NOTABLE_RISE else ink.muted
        return Segment(f"{points:+z5.1f}".ljust(self.METER_WIDTH), style)


def _shortened(reason: str, width: int) -> str:
    """A figure in brackets is dropped whole, and so are the last of some related words."""
    if cell_len(reason) > width:
        reason = LAST_FIGURE.sub("", reason).replace(RELATED, "says ")
    while cell_len(reason) > width and ", " in reason:
        reason = reason.rpartition(", ")[0]
    return fit(reason, width)


def _learned_lines(outlook: Outlook, ink: Ink, width: int) -> list[Line]:
    """A target that is learned leaves the list, so it is named above it."""
    targets = outlook.overview.targets
    learned = outlook.overview.said(targets)
    if not learned:
        return []
    lead = f"{LEARNED} {len(learned)} of {count(len(targets), 'target')} learned: "
    room = width - cell_len(lead)
    texts = [some(learned, most) for most in range(len(learned), 0, -1)]
    text = next((text for text in texts if cell_len(text) <= room), texts[-1])
    return [[Segment(lead, ink.good), Segment(cut(text, room), ink.text)]]


def _notes(outlook: Outlook, ink: Ink, width: int, with_check: bool) -> list[Line]:
    cautions = list(outlook.cautions)
    if outlook.overview.now.asked is None:
        cautions.append("A list may miss words that are said already.")
    was_asked = asked(outlook.overview.answers[outlook.forecast.listed[0]]).tolist()
    if not all(was_asked) and sum(was_asked) < LISTED:
        unsaid = count(sum(was_asked), "word is", "words are")
        cautions.append(f"{unsaid} known to be unsaid; those marked {NOT_ASKED} were not asked.")
    check, *about_model = outlook.about_model
    if with_check:
        about_model.insert(0, check)
    elif not outlook.is_checked:
        # The figures would crowd out the words, and b shows them.
        about_model.insert(0, BETWEEN_SENTENCES.split(check)[0])
    always = paragraph(" ".join([*about_model, DISCLAIMER]), width, ink.muted)
    return paragraph(" ".join(cautions), width, ink.warn) + always if cautions else always


def _why_empty(outlook: Outlook) -> str:
    if outlook.request.filter or outlook.request.supposed:
        return "No word is left to list. Esc clears the filter and the what-if words."
    return f"{who(outlook.request.child).capitalize()} says every word that could be listed."


def _mark(outlook: Outlook, word: int) -> str:
    overview = outlook.overview
    label = outlook.pack.labels[word]
    if label in overview.controls:
        return CONTROL
    if Target(overview.language, label) in overview.child.rejected:
        return REJECTED
    if label in overview.targets:
        return TARGET
    return " " if asked(overview.answers[word]) else NOT_ASKED


def _word_style(mark: str, ink: Ink) -> Style:
    return ink.bold if mark in (" ", TARGET) else ink.muted
