"""The panels beside the heatmap: the candidates, the category runs, coverage and transitions."""

import numpy as np
from rich.segment import Segment

from lextui.tui.simulate.frame import Step
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import REVERSE, layer_name, ribbon, shown_categories, star_note
from lextui.tui.widgets.lines import Line, figure, fit, paragraph, stretches, window
from lextui.tui.widgets.panel import Panel
from lextui.tui.widgets.plot import Chart

NO_CATEGORIES = "This network has no categories. Give them in a words file, with --words."
NO_AGES = "This network has no ages, so there is no children's order to compare with. Give them with --words."


class Candidates(Panel[Step]):
    """The words with the highest γ at this step; the first is learned next, and a tie is drawn by lot.

    α is the structural score and δ the pull of the word's category. The last column names the layers in which the
    word is linked to the one last learned; a word without a link of its own is reached through others. The meaning
    layer is model-derived: it stands in for people's free associations. For a run from a child, the T-GCN's likeliest
    words stand below.
    """

    TITLE = "Next word"
    _listed: tuple[int, ...] = ()

    def title(self, frame: Step) -> str:
        return self.TITLE + star_note(frame.network)

    def at(self, x: int, y: int) -> int | None:
        return self._listed[y - 1] if 0 < y <= len(self._listed) else None

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        if frame.choice is None:
            return paragraph("Every word is learned. Press ← or Home to go back.", width, ink.muted)
        name = max(9, min(20, width - 26))
        beside = (
            paragraph(f"T-GCN: {', '.join(frame.predicted)}", width, ink.good)[:2]
            if frame.predicted
            else []
        )
        lines = [[Segment(f"{'':{name}}    α    δ    γ linked by", ink.muted)]]
        self._listed = tuple(frame.leaders(height - 1 - len(beside)))
        for word in self._listed:
            scores = "".join(f" {values[word]:.2f}" for values in vars(frame.choice).values())
            layers = (
                ", ".join(layer_name(frame.network, layer) for layer in frame.links.get(word, []))
                or "–"
            )
            text = (
                fit(frame.network.words[word], name) + scores + " " + fit(layers, width - name - 16)
            )
            lines.append([Segment(text, ink.warn if word == frame.next else ink.text)])
        return lines + beside


class Runs(Panel[Step]):
    """Each letter is the CDI category of one word: above in the simulated order, below in children's order.

    Persistence is the mean number of words in a row from one category; 1 means a switch after every word. Burstiness
    is −1 if a category comes back like clockwork, 0 if at random, and near 1 if in bursts. Both are for the words so
    far. Recovered is how many of the words so far are also among as many of children's first words.
    """

    TITLE = "CDI runs"

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        network, normative = frame.network, frame.network.normative
        lines: list[Line] = []
        if network.has_categories:
            page = window(frame.step - 1, len(network), width - 6)
            lines.append(
                [Segment("model ", ink.muted), *ribbon(network, frame.order[page.start :], ink)]
            )
            if normative is not None:
                lines.append(
                    [
                        Segment("norms ", ink.muted),
                        *ribbon(network, normative[page.start : page.stop], ink),
                    ]
                )
            lines.append([Segment(f"{'model':>19}{'norms':>7}", ink.muted)])
            for name, (model, norms) in frame.runs.items():
                lines.append([Segment(f"{name:12}{figure(model):>7}{figure(norms):>7}", ink.text)])
        else:
            lines += paragraph(NO_CATEGORIES, width, ink.muted)
        if frame.recovered is not None:
            lines.append(
                [
                    Segment(
                        f"{'recovered':12}{frame.recovered[-1]:7}  (chance {frame.step**2 / len(network):.1f})",
                        ink.text,
                    )
                ]
            )
        if network.has_categories and height >= 9:
            line: Line = []
            for shown in shown_categories(network).values():
                if len(line) >= width // 6 * 2:
                    lines, line = [*lines, line], []
                line += [
                    Segment(shown.letter, ink.hue(shown.hue) + REVERSE),
                    Segment(f" {fit(shown.short, 3)} ", ink.muted),
                ]
            lines.append(line)
        return lines[:height]


class Coverage(Panel[Step]):
    """How many of the run's first k words are also among the first k that children learn.

    A shuffle gives the chance curve, and a perfect model would give the diagonal. The chart zooms out as the run goes
    on. The paper's measure is the share of the run, k/N, that it takes to recover 5%, 10% and so on of the words;
    lower is better. The Lab tests whether a difference is more than luck.
    """

    TITLE = "Coverage of children's first words"

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        if frame.recovered is None:
            return paragraph(NO_AGES, width, ink.muted)
        size = len(frame.network)
        span = min(size, max(100, 100 * 2 ** int(np.ceil(np.log2(frame.step / 100)))))
        top = min(span, 20 * int(max(frame.recovered[-1], 1.6 * span**2 / size) // 20 + 1))
        chart, k = Chart(width, height - 1, (0, span), top, ink), np.linspace(0, span, 40)
        chart.line(k, k**2 / size, ink.muted)
        chart.line(np.arange(1.0, frame.step + 1), frame.recovered.astype(float), ink.accent)
        chart.canvas.text(1, 0, "━ model", ink.accent)
        chart.canvas.text(1, 1, "· chance", ink.muted)
        level, model, chance = frame.explored
        return [
            *chart.lines("words learned, k"),
            [Segment(f"k/N to {level:.0%}: {figure(model, 3)}, chance {chance:.3f}", ink.text)],
        ]


class Transitions(Panel[Step]):
    """After a word of the row's category, how often the next word is of the column's, in the run so far.

    Categories run from the earliest learned to the latest, with the letters of the CDI runs. A bright diagonal means
    staying in a category. Children's order is beside it where there is room.
    """

    TITLE = "Transitions between categories"
    STEPS = (0.001, 0.08, 0.16, 0.3, 0.5)

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        if not frame.network.has_categories:
            return paragraph(NO_CATEGORIES, width, ink.muted)
        order, matrices = frame.transitions
        shown, count = shown_categories(frame.network), len(order)
        letters = [
            Segment(shown[category].letter, ink.hue(shown[category].hue))
            for category in order.tolist()
        ]
        # Two rows of the matrix share a line where all would not fit.
        rows_a_line = 1 if count < height else 2
        lines: list[Line] = [[Segment(" " * rows_a_line + " ", ink.text)]]
        lines += [
            [
                *letters[row : row + rows_a_line],
                Segment(" " * (1 + max(0, row + rows_a_line - count)), ink.text),
            ]
            for row in range(0, count, rows_a_line)
        ]
        names = [Segment(" " * (rows_a_line + 1), ink.text)]
        for name, matrix in list(matrices.items())[: max((width - rows_a_line) // (count + 1), 1)]:
            levels = np.digitize(matrix, self.STEPS)
            lines[0] += [*letters, Segment(" ", ink.text)]
            names.append(Segment(fit(name, count + 1), ink.muted))
            lower = np.minimum(
                np.arange(rows_a_line - 1, count + rows_a_line - 1, rows_a_line), count - 1
            )
            for line, pairs in zip(
                lines[1:],
                (levels[::rows_a_line] * len(ink.ramp) + levels[lower]).tolist(),
                strict=True,
            ):
                line += [*stretches(pairs, ink.stacked), Segment(" ", ink.text)]
        return [*lines, names] if len(lines) != height else lines
