"""The panels beside the heatmap: the candidates, the category runs, coverage and transitions."""

import numpy as np
from rich.segment import Segment

from lextui.arrays import Floats
from lextui.networks.network import Network
from lextui.tui.simulate.frame import Step
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import REVERSE, layer_name, ribbon, shown_categories, star_note
from lextui.tui.widgets.lines import Line, figure, fit, paragraph, stretches, window
from lextui.tui.widgets.panel import Panel
from lextui.tui.widgets.plot import Chart

NO_CATEGORIES = "This network has no categories. Give them in a words file, with --words."
NO_AGES = (
    "This network has no ages, so there is no children's order to compare with. "
    "Give them with --words."
)


class CandidatesPanel(Panel[Step]):
    """The words with the highest γ at this step; the first is learned next, and a tie is drawn by
    lot.

    α is the structural score and δ the pull of the word's category. The last column names the
    layers in which the word is linked to the one last learned; a word without a link of its own is
    reached through others. The meaning layer is model-derived: it stands in for people's free
    associations. For a run from a child, the T-GCN's likeliest words stand below.
    """

    TITLE = "Next word"
    NARROWEST_NAME = 9
    WIDEST_NAME = 20
    ROOM_BESIDE_NAME = 26
    LINES_OF_PREDICTIONS = 2
    _listed: tuple[int, ...] = ()

    def title(self, frame: Step) -> str:
        """With the note on the meaning layer."""
        return self.TITLE + star_note(frame.network)

    def at(self, x: int, y: int) -> int | None:
        """The word of that line."""
        return self._listed[y - 1] if 0 < y <= len(self._listed) else None

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """A line for each of the leading words."""
        choice = frame.choice
        if choice is None:
            return paragraph("Every word is learned. Press ← or Home to go back.", width, ink.muted)
        name = max(self.NARROWEST_NAME, min(self.WIDEST_NAME, width - self.ROOM_BESIDE_NAME))
        below = []
        if frame.predicted:
            predicted = paragraph(f"T-GCN: {', '.join(frame.predicted)}", width, ink.good)
            below = predicted[: self.LINES_OF_PREDICTIONS]
        lines = [[Segment(f"{'':{name}}    α    δ    γ linked by", ink.muted)]]
        self._listed = tuple(frame.leaders(height - 1 - len(below)))
        for word in self._listed:
            scores = f" {choice.alpha[word]:.2f} {choice.delta[word]:.2f} {choice.gamma[word]:.2f} "
            layers = [layer_name(frame.network, layer) for layer in frame.links.get(word, [])]
            linked = fit(", ".join(layers) or "–", width - name - len(scores))
            text = fit(frame.network.words[word], name) + scores + linked
            lines.append([Segment(text, ink.warn if word == frame.next else ink.text)])
        return lines + below


class Runs(Panel[Step]):
    """Each letter is the CDI category of one word: above in the simulated order, below in
    children's order.

    Persistence is the mean number of words in a row from one category; 1 means a switch after every
    word. Burstiness is −1 if a category comes back like clockwork, 0 if at random, and near 1 if in
    bursts. Both are for the words so far. Recovered is how many of the words so far are also among
    as many of children's first words.
    """

    TITLE = "CDI runs"
    ROOM_FOR_KEY = 9
    KEY_WIDTH = len("A Anm ")

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """The ribbons, their measures, and the key to the letters."""
        network = frame.network
        if network.has_categories:
            lines = self._ribbons(frame, ink, width) + self._measures(frame, ink)
        else:
            lines = paragraph(NO_CATEGORIES, width, ink.muted)
        if frame.recovered is not None:
            text = f"{'recovered':12}{frame.recovered[-1]:7}  (chance {frame.by_chance:.1f})"
            lines.append([Segment(text, ink.text)])
        if network.has_categories and height >= self.ROOM_FOR_KEY:
            lines += self._key(network, ink, width)
        return lines[:height]

    def _ribbons(self, frame: Step, ink: Ink, width: int) -> list[Line]:
        network = frame.network
        page = window(frame.step - 1, len(network), width - len("model "))
        orders = {"model ": frame.order[page.start :]}
        if network.normative is not None:
            orders["norms "] = network.normative[page.start : page.stop]
        return [
            [Segment(name, ink.muted), *ribbon(network, words, ink)]
            for name, words in orders.items()
        ]

    def _measures(self, frame: Step, ink: Ink) -> list[Line]:
        lines = [[Segment(f"{'model':>19}{'norms':>7}", ink.muted)]]
        for name, (model, norms) in frame.runs.items():
            lines.append([Segment(f"{name:12}{figure(model):>7}{figure(norms):>7}", ink.text)])
        return lines

    def _key(self, network: Network, ink: Ink, width: int) -> list[Line]:
        each = max(width // self.KEY_WIDTH, 1)
        lines: list[Line] = []
        for number, shown in enumerate(shown_categories(network).values()):
            if number % each == 0:
                lines.append([])
            lines[-1].append(Segment(shown.letter, ink.hue(shown.hue) + REVERSE))
            lines[-1].append(Segment(f" {fit(shown.short, 3)} ", ink.muted))
        return lines


class Coverage(Panel[Step]):
    """How many of the run's first k words are also among the first k that children learn.

    A shuffle gives the chance curve, and a perfect model would give the diagonal. The chart zooms
    out as the run goes on. The paper's measure is the share of the run, k/N, that it takes to
    recover 5%, 10% and so on of the words; lower is better. The Lab tests whether a difference is
    more than luck.
    """

    TITLE = "Coverage of children's first words"
    # The axes change seldom, so that a step redraws little.
    FIRST_SPAN = 100
    TOP_STEP = 20
    ROOM_OVER_CHANCE = 1.6
    CURVE_POINTS = 40

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """The two curves, and the paper's measure under them."""
        if frame.recovered is None:
            return paragraph(NO_AGES, width, ink.muted)
        size = len(frame.network)
        span = self.FIRST_SPAN
        while span < frame.step:
            span *= 2
        span = min(span, size)
        highest = max(frame.recovered[-1], self.ROOM_OVER_CHANCE * span**2 / size)
        top = min(span, self.TOP_STEP * int(highest // self.TOP_STEP + 1))
        chart = Chart(width, height - 1, (0, span), top, ink)
        k = np.linspace(0, span, self.CURVE_POINTS)
        chart.line(k, k**2 / size, ink.muted)
        chart.line(np.arange(1.0, frame.step + 1), frame.recovered.astype(float), ink.accent)
        chart.canvas.text(1, 0, "━ model", ink.accent)
        chart.canvas.text(1, 1, "· chance", ink.muted)
        level, model, chance = frame.explored
        measure = f"k/N to {level:.0%}: {figure(model, 3)}, chance {chance:.3f}"
        return [*chart.lines("words learned, k"), [Segment(measure, ink.text)]]


class Transitions(Panel[Step]):
    """After a word of the row's category, how often the next word is of the column's, in the run so
    far.

    Categories run from the earliest learned to the latest, with the letters of the CDI runs. A
    bright diagonal means staying in a category. Children's order is beside it where there is room.
    """

    TITLE = "Transitions between categories"
    STEPS = (0.001, 0.08, 0.16, 0.3, 0.5)

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """The matrices side by side, with their names below."""
        if not frame.network.has_categories:
            return paragraph(NO_CATEGORIES, width, ink.muted)
        order, matrices = frame.transitions
        shown = shown_categories(frame.network)
        letters = [Segment(shown[one].letter, ink.hue(shown[one].hue)) for one in order.tolist()]
        count = len(letters)
        # Two rows of the matrix share a line where all would not fit.
        rows_a_line = 1 if count < height else 2
        margin = Segment(" " * (rows_a_line + 1), ink.text)
        gap = Segment(" ", ink.text)
        header = [margin]
        names = [margin]
        lines = []
        for row in range(0, count, rows_a_line):
            own = letters[row : row + rows_a_line]
            lines.append([*own, Segment(" " * (rows_a_line + 1 - len(own)), ink.text)])
        fitting = max((width - rows_a_line) // (count + 1), 1)
        for name, matrix in list(matrices.items())[:fitting]:
            header += [*letters, gap]
            names.append(Segment(fit(name, count + 1), ink.muted))
            for line, cells in zip(lines, self._cells(matrix, rows_a_line, ink), strict=True):
                line += [*cells, gap]
        lines.insert(0, header)
        return lines if len(lines) == height else [*lines, names]

    def _cells(self, matrix: Floats, rows_a_line: int, ink: Ink) -> list[Line]:
        levels = np.digitize(matrix, self.STEPS)
        upper = np.arange(0, len(matrix), rows_a_line)
        lower = np.minimum(upper + rows_a_line - 1, len(matrix) - 1)
        pairs = levels[upper] * len(ink.ramp) + levels[lower]
        return [stretches(row, ink.stacked) for row in pairs.tolist()]
