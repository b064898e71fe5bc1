"""The panels of the Lab."""

import numpy as np
from rich.segment import Segment

from lextui.arrays import Floats
from lextui.simulation.settings import SPREADING
from lextui.simulation.sweep import MUS
from lextui.tui.lab.frame import MEASURES, LabFrame
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import ribbon
from lextui.tui.widgets.lines import Line, figure, fit, paragraph
from lextui.tui.widgets.panel import Panel


class GridPanel(Panel[LabFrame]):
    """One whole run for each retention r (rows) and each μ (columns); the last row is shortest paths.

    k/N is the share of a run that it takes to recover a given share of children's order, so lower is better. A star
    marks a run that fewer than 5% of 2,000 shuffles match. The stars are not corrected for there being 121 runs, so
    about six are due to luck. Colour shows the rank among these settings, however small the differences are.
    """

    TITLE = "Retention × μ"
    LABEL, CELL = 8, 6
    _tall = 1

    def title(self, frame: LabFrame) -> str:
        return frame.title

    def at(self, x: int, y: int) -> int | None:
        row, column = (y - 1) // self._tall, (x - self.LABEL) // self.CELL
        return row * len(MUS) + column if 0 <= row < len(MUS) and 0 <= column < len(MUS) else None

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        values, stars = frame.of(frame.sweep.mean), frame.significant
        if np.isnan(values).all():
            return paragraph(
                f"{frame.measure} needs ages or categories that this network lacks. "
                "Press a for another measure, or give them with --words.",
                width,
                ink.muted,
            )
        levels, self._tall = (
            np.minimum(frame.merit * len(ink.ramp), len(ink.ramp) - 1).astype(int),
            2 if height >= 24 else 1,
        )
        lines = [
            [
                Segment(
                    f"{'μ':>{self.LABEL - 1}} " + "".join(f"{mu:^{self.CELL}.1f}" for mu in MUS),
                    ink.muted,
                )
            ]
        ]
        for first in range(0, len(values), len(MUS)):
            settings = frame.sweep.settings[first]
            line = [
                Segment(
                    fit(
                        f"r {settings.retention}" if settings.model == SPREADING else "paths",
                        self.LABEL,
                    ),
                    ink.muted,
                )
            ]
            below = [Segment(" " * self.LABEL, ink.text)]
            for cell in range(first, first + len(MUS)):
                text = figure(values[cell], 2 if frame.measure in MEASURES[2:] else 3).replace(
                    "0.", "." if frame.measure != MEASURES[2] else "0."
                )
                style = ink.selected if cell == frame.cell else ink.on_ramp[levels[cell]]
                mark = (
                    "▸"
                    if cell == frame.cell
                    else "○"
                    if cell == frame.kept
                    else " "
                    if ink.solid
                    else ink.heat(levels[cell]).text
                )
                line.append(Segment(f"{mark}{text:>4.4}{'*' if stars[cell] else ' '}", style))
                below.append(Segment(" " * self.CELL, style))
            lines += [line, below][: self._tall]
        if frame.analysis:
            children = f"; children {figure(float(frame.of(frame.analysis.norms)))}" * (
                frame.measure in MEASURES[2:]
            )
            chance = float(frame.of(frame.analysis.null).mean())
            lines.append(
                [
                    Segment(
                        f"* beats 95% of shuffles; the mean shuffle has {figure(chance, 3)}{children}",
                        ink.muted,
                    )
                ]
            )
        return lines


class Comparison(Panel[LabFrame]):
    """The chosen run, beside the one that you kept with c; until then, beside children's own order.

    With several seeds, a measure is their mean, and the range holds the middle 95% of them. The letters are the
    categories of the first words.
    """

    TITLE = "Side by side"

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        sweep, network, half = frame.sweep, frame.sweep.network, (width - 12) // 2
        columns = []
        for cell in (frame.cell, frame.kept):
            if cell is not None:
                one, by_seed = sweep.settings[cell], sweep.by_seed
                name = (
                    f"spreading r {one.retention} μ {one.mu}"
                    if one.model == SPREADING
                    else f"shortest paths μ {one.mu}"
                )
                coverage = (
                    by_seed.explored[:, cell, frame.level]
                    if frame.measure == MEASURES[1]
                    else by_seed.explored[:, cell].mean(axis=-1)
                )
                values = [coverage, by_seed.persistence[:, cell], by_seed.burstiness[:, cell]]
                columns.append((name, sweep.orders[0, cell], [_spread(one) for one in values]))
            elif frame.analysis and network.normative is not None:
                norms = frame.analysis.norms
                columns.append(
                    (
                        "children",
                        network.normative,
                        [
                            "–",
                            figure(float(norms.persistence), 3),
                            figure(float(norms.burstiness), 3),
                        ],
                    )
                )
        lines = [
            [
                Segment(" " * 12, ink.text),
                *(Segment(fit(name, half), ink.bold) for name, *_ in columns),
            ]
        ]
        for row, name in enumerate(
            [frame.measure if frame.measure == MEASURES[1] else MEASURES[0], *MEASURES[2:]]
        ):
            lines.append(
                [
                    Segment(f"{name:12}", ink.muted),
                    *(Segment(fit(texts[row], half), ink.text) for *_, texts in columns),
                ]
            )
        if network.has_categories:
            lines.append([Segment(f"{'categories':12}", ink.muted)])
            for _, order, _ in columns:
                lines[-1] += [
                    *ribbon(network, order[: half - 2], ink),
                    Segment(" " * (half - len(order[: half - 2])), ink.text),
                ]
        texts = [
            paragraph(", ".join(network.words[word] for word in order[:100]), half - 2, ink.text)
            for _, order, _ in columns
        ]
        for row in range(height - len(lines)):
            cells = (
                Segment(fit(text[row][0].text if row < len(text) else "", half), ink.text)
                for text in texts
            )
            lines.append([Segment(fit("" if row else "first words", 12), ink.muted), *cells])
        return lines


def _spread(values: Floats) -> str:
    low, high = np.quantile(values, [0.025, 0.975])
    return figure(values.mean(), 3) + f" ({figure(low, 3)} to {figure(high, 3)})" * (
        len(values) > 1
    )


class Tests(Panel[LabFrame]):
    """The paper's tests, and a fairer one beside them.

    The paper sets the best of 110 spreading settings against the best of 11 shortest-path ones, which luck alone
    would win. The matched test gives both 11. A negative difference favours spreading. The 17 levels of a run are not
    independent, so the p values are too small. Spearman's rho is negative where a higher setting needs a lower k/N.
    """

    TITLE = "Tests"

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        if isinstance(frame.findings, str):
            return paragraph(frame.findings, width, ink.muted)
        groups: dict[str, list[str]] = {}
        for test, statistic, value, p in frame.findings:
            number = (
                f"{value:.0f}"
                if isinstance(value, int)
                else f"{value:.4f}"
                if abs(value) < 0.01
                else f"{value:.2f}"
            )
            result = (
                f"{number} {statistic}"
                if isinstance(value, int)
                else f"{statistic.replace('value', '')} {number}".strip()
            )
            if "than chance" in test:
                test, result = (
                    test.split(": ")[0],
                    f"{number} {test.split(': ')[1].split()[0]}"
                    + f" than chance, of {statistic.split()[-1]}" * ("farther" in test),
                )
            groups.setdefault(test, []).append(
                result + ("" if p is None else " (p < 0.001)" if p < 0.001 else f" (p {p:.3f})")
            )
        lines: list[Line] = []
        for test, results in groups.items():
            head, text = Segment(f"{test[0].upper()}{test[1:]}: ", ink.muted), ", ".join(results)
            if head.cell_length + len(text) <= width:
                lines.append([head, Segment(text, ink.text)])
            else:
                lines += [
                    *paragraph(head.text, width, ink.muted),
                    *(
                        [Segment("  ", ink.text), *line]
                        for line in paragraph(text, width - 2, ink.text)
                    ),
                ]
        return lines


class Ablation(Panel[LabFrame]):
    """The 110 spreading settings again, without each layer and with each alone.

    A layer carries the result if k/N rises without it and is low with it alone. Mean is over all settings and
    levels; best takes the best setting at each level. With no layers, only the categories guide the run.
    """

    TITLE = "Which layers carry the result"

    def draw(self, frame: LabFrame, ink: Ink, width: int, height: int) -> list[Line]:
        if isinstance(frame.ablation, str):
            return paragraph(frame.ablation, width, ink.muted)
        head = (
            f"{'':18}{'links':>7}{'mean':>7}{'best':>7}"
            + f"{'persistence':>13}{'burstiness':>12}" * (width >= 64)
        )
        rows = [
            f"{fit(name, 18)}{links:7}{figure(mean, 3):>7}{figure(best, 3):>7}{figure(a):>13}{figure(b):>12}"[
                : len(head)
            ]
            for name, links, mean, best, a, b in frame.ablation
        ]
        return [[Segment(head, ink.muted)], *([Segment(row, ink.text)] for row in rows)]
