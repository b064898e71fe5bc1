"""The two panels behind "how accurate?": the back-test, and the second paper's layers."""

from itertools import zip_longest

from rich.segment import Segment

from lextui.arrays import Floats
from lextui.assessment.sentences import months_old
from lextui.lexicon.pack import Pack
from lextui.phrases import count
from lextui.prediction.outlook import BackTest, Guesses
from lextui.prediction.scores import TOP
from lextui.tui.child.frame import ChildFrame
from lextui.tui.child.wording import LAYERS, percent
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, cut, fit, length, paragraph, window
from lextui.tui.widgets.panel import Panel

# The rows of a back-test's list when it is folded into two columns.
FOLDED_ROWS = TOP // 2
# The cells of a row that the mark, the chance and the spaces take.
AROUND_A_GUESS = 7
NO_BACK_TEST = (
    "To try the list on this child takes two visits, half a month to a year apart, that ask the "
    "same words. Press a to add one."
)
MEANING = (
    "A chance is for a word that nobody teaches: of 100 words listed at 70%, about 70 are said "
    "within the months shown. It comes from children like this one, and promises no single word. "
    "After an interview it rests on few answers, so it is rougher than after a whole checklist."
)
ABOUT_LAYERS = (
    "For researchers: each row is a published model that knows only one kind of link between "
    "words. Each is less accurate than lextui's own, so its chances differ. Go by the list."
)


class BackTestPanel(Panel[ChildFrame]):
    """The last visit is hidden, and predicted from those before it. ✓ came true and ✗ did not.

    The norms alone know only how early each word usually comes, and the child's age and vocabulary
    size. One child is a small sample: the model card has the full benchmark. The example children
    are drawn from the norms, so on them the norms are hard to beat.
    """

    TITLE = "How accurate is the list?"

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """The two lists side by side, each folded in two if the panel is too low for it."""
        test = frame.outlook.back_test
        lines = paragraph(" ".join(frame.outlook.about_model), width, ink.bold)
        if test is None:
            return [
                *lines,
                [],
                *paragraph(MEANING, width, ink.text),
                [],
                *paragraph(NO_BACK_TEST, width, ink.muted),
            ]
        lines += paragraph(_verdict(test), width, ink.text)
        columns = 2 if height - len(lines) <= len(test.model.hit) else 1
        each = width // (2 * columns)
        sides = []
        for name, guesses in ("model", test.model), ("norms alone", test.norms):
            score = f"{name}: {sum(guesses.hit)} of {len(guesses.hit)}"
            rows = _guess_lines(guesses, frame.outlook.pack, ink, each)
            if columns > 1:
                rows = _folded(rows, Segment(" " * each, ink.text))
            sides.append([[Segment(fit(score, each * columns), ink.bold)], *rows])
        table = [left + right for left, right in zip(*sides, strict=True)]
        return [*lines, [], *table] if len(lines) + len(table) < height else lines + table


def _verdict(test: BackTest) -> str:
    listed = len(test.model.hit)
    return (
        f"Looking back: of the {count(listed, 'word')} that the model would have listed at "
        f"{months_old(test.from_age)}, {sum(test.model.hit)} came true by "
        f"{months_old(test.to_age)}; {sum(test.norms.hit)} by norms alone, and about "
        f"{listed * test.chance:.0f} by blind choice. One child's words are too few to judge by."
    )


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


class Votes(Panel[ChildFrame]):
    """The chance that each of the second paper's 13 models gives the list's words. ↑ and ↓ move
    through the words.

    Each knows one layer: shared features, a sense, or a part of the body that acts. They mostly
    agree, because a word's own difficulty matters more than its links.
    """

    TITLE = "What each layer says"
    NAME_WIDTH = 21
    COLUMN_WIDTH = 11

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        """A row for each model under the list's own, and a column for each word."""
        lines = paragraph(ABOUT_LAYERS, width, ink.text)
        if frame.votes is None:
            return [*lines, [Segment("Asking the models…", ink.muted)]]
        outlook = frame.outlook
        columns = (width - self.NAME_WIDTH) // self.COLUMN_WIDTH
        page = window(frame.selected, len(outlook.rows), columns)
        words = [outlook.rows[row][0] for row in page]
        heading = [Segment(" " * self.NAME_WIDTH, ink.text)]
        for row, word in zip(page, words, strict=True):
            style = ink.cursor if row == frame.selected else ink.bold
            label = Segment(cut(outlook.pack.labels[word], self.COLUMN_WIDTH - 1), style)
            heading += [Segment(" " * (self.COLUMN_WIDTH - length([label])), ink.text), label]
        own = Segment(fit("the list", self.NAME_WIDTH), ink.bold)
        table = [heading, [own, *self._cells(outlook.probability[words], ink)]]
        for layer, chances in frame.votes.items():
            name = Segment(fit(LAYERS.get(layer, layer), self.NAME_WIDTH), ink.muted)
            table.append([name, *self._cells(chances[words], ink)])
        return [*lines, [], *table] if len(lines) + len(table) < height else lines + table

    def _cells(self, chances: Floats, ink: Ink) -> Line:
        """Each chance on its heat."""
        cells = []
        for chance in chances.tolist():
            level = min(int(chance * len(ink.ramp)), len(ink.ramp) - 1)
            figure = Segment(f" {percent(chance)} ", ink.on_ramp[level])
            cells += [Segment(" " * (self.COLUMN_WIDTH - length([figure])), ink.text), figure]
        return cells
