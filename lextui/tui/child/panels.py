"""The panels of the Child screen."""

import numpy as np
from rich.segment import Segment

from lextui.assessment.percentile import by_category
from lextui.children.cohort import Cohort
from lextui.lexicon.categories import describe
from lextui.phrases import count
from lextui.prediction.forecast import DISCLAIMER
from lextui.prediction.outlook import Guesses
from lextui.tui.child.frame import ChildFrame
from lextui.tui.theme import Ink
from lextui.tui.widgets.categories import hue_of
from lextui.tui.widgets.lines import Line, fit, meter, paragraph, window
from lextui.tui.widgets.panel import ListPanel, Panel
from lextui.tui.widgets.plot import Chart


def percent(probability: float) -> str:
    """No word is certain."""
    return f"{min(round(100 * probability), 99):2}%" if probability >= 0.005 else "<1%"


class Words(ListPanel[ChildFrame]):
    """The words that the child does not say yet, by the chance that she says them within the months ahead.

    Of 100 words listed at 70%, about 70 come true. A reason is named only if the model, run again without that
    evidence, finds the word less likely; it shows what the model leans on, not what causes learning. ★ is a pinned
    word, and ✗ a rejected one, at the end of the list. With what-if words, each row shows how many points it moved.
    """

    TITLE = "Likely next words"

    def title(self, frame: ChildFrame) -> str:
        request = frame.outlook.request
        supposed = ", ".join(frame.outlook.pack.labels[word] for word in sorted(request.supposed))
        within = f" within {count(int(request.choice.months), 'month')}"
        return (
            self.TITLE
            + within
            + f", {request.filter}" * bool(request.filter)
            + f", after learning {supposed}" * bool(supposed)
        )

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        notes = [
            *(
                paragraph(" ".join(frame.outlook.cautions), width, ink.warn)
                if frame.outlook.cautions
                else []
            ),
            *paragraph(DISCLAIMER, width, ink.muted),
        ]
        self.page, lines = window(frame.selected, len(frame.outlook.rows), height - len(notes)), []
        targets, name = frame.outlook.request.child, 16 if width < 110 else 22
        for row in self.page:
            word, reason = frame.outlook.rows[row]
            about, chance = frame.outlook.pack.words[word], float(frame.outlook.probability[word])
            mark = (
                "★"
                if about.label in targets.pinned
                else "✗"
                if about.label in targets.rejected
                else " "
            )
            style = ink.cursor if row == frame.selected else ink.muted if mark == "✗" else ink.bold
            line = [
                Segment(mark, ink.warn),
                Segment(fit(about.label, name), style),
                Segment(f" {percent(chance)} ", ink.text),
            ]
            if frame.outlook.before is None:
                line += meter(chance, 10 * (width >= 110), ink.accent, ink.faint)
            else:
                moved = round(100 * (chance - float(frame.outlook.before[word])), 1) + 0.0
                line.append(Segment(f"{moved:+5.1f}", ink.good if moved >= 0.5 else ink.muted))
            if width >= 110:
                line.append(
                    Segment(
                        f" {fit(describe(about.category).name, 13)}",
                        ink.hue(hue_of(about.category)),
                    )
                )
            lines.append(
                [
                    *line,
                    Segment(
                        " " + fit(reason, width - 1 - sum(part.cell_length for part in line)),
                        ink.text,
                    ),
                ]
            )
        lines = lines or paragraph(
            "No word is left to list. Esc clears the filter.", width, ink.muted
        )
        return [*lines, *[[]] * (height - len(lines) - len(notes)), *notes]


class GrowthPanel(Panel[ChildFrame]):
    """The words said at each visit (●), and the number that the model expects (○), against other children.

    The grey lines are the 10th, 50th and 90th percentiles on the same form. For American English and German they come
    from norming studies; elsewhere from whoever took part in Wordbank's studies. They are no clinical norms, and
    they do not fit children who learn two languages.
    """

    TITLE = "Growth"

    def title(self, frame: ChildFrame) -> str:
        return f"Growth: about {frame.outlook.chart.expected[1]:.0f} words expected"

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        data = frame.outlook.chart
        chart = Chart(width, height, data.age_range, data.most, ink)
        for sizes in data.quantiles.values():
            chart.line(data.ages, sizes, ink.muted)
        ages, words = zip(*data.visits, data.expected, strict=True)
        chart.line(ages, words, ink.accent)
        for name, sizes in data.quantiles.items():
            chart.mark(data.ages[-1], sizes[-1], name, ink.muted)
        for age, size in data.visits:
            chart.mark(age, size, "●", ink.key)
        chart.mark(*data.expected, "○", ink.key)
        return chart.lines(
            f"months; {data.form} percentiles" if data.form else "months; no norms apply"
        )


class Categories(Panel[ChildFrame]):
    """For each category of the checklist, the words that the child says out of those that were asked."""

    TITLE = "Vocabulary by category"

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        visits = Cohort.of_children([frame.outlook.request.child]).merged()
        counts = by_category(frame.outlook.pack, visits.answers[-1])
        columns = max(-(-len(counts) // height), 1)
        each, lines = (
            (width + 1) // columns,
            [Line() for _ in range(min(height, -(-len(counts) // columns)))],
        )
        for number, (category, (said, asked)) in enumerate(counts.items()):
            about, hue = describe(category), ink.hue(hue_of(category))
            name = fit(about.name, 13) if each >= 22 else fit(about.short, 3)
            bar = each - len(name) - 10
            lines[number % len(lines)] += [
                Segment(name, hue),
                Segment(f" {said:3}/{asked:<3} ", ink.text),
                *(
                    [*meter(said / asked, bar, hue, ink.faint), Segment(" ", ink.text)]
                    if bar >= 3
                    else [Segment(" " * (bar + 1), ink.text)]
                ),
            ]
        return lines


class Votes(Panel[ChildFrame]):
    """The chance, in percent, that each of the second paper's 13 models gives the same words.

    Each knows one layer: shared features (McRae, Buchanan), a sense (touch, taste, smell, hearing, sight, inner
    feeling), or a part of the body that acts (mouth, hand, foot, head, torso). Each is less accurate than the default
    model, and they mostly agree, because a word's own difficulty matters more than its links.
    """

    TITLE = "What each layer says, in %"
    SHORT = (
        "McR",
        "Buc",
        "tch",
        "tst",
        "sml",
        "ear",
        "eye",
        "inn",
        "mou",
        "hnd",
        "ft",
        "hd",
        "tor",
    )
    NAMES = "McRae, Buchanan; touch, taste, smell, hearing, sight, inner feeling; mouth, hand, foot, head, torso"

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        if not frame.votes:
            return paragraph(
                "Asking the 13 models…"
                if frame.votes is None
                else "The second paper's layers exist for English only.",
                width,
                ink.muted,
            )
        cell, key = 4 if width >= 62 else 3, paragraph(self.NAMES, width, ink.muted)
        name = min(18, width - cell * len(frame.votes))
        lines = [
            [
                Segment(
                    " " * name
                    + "".join(f"{short[: cell - 1]:>{cell - 1}} " for short in self.SHORT),
                    ink.muted,
                )
            ]
        ]
        for row in window(frame.selected, len(frame.outlook.rows), height - 1 - len(key)):
            word = frame.outlook.rows[row][0]
            chances = np.array([votes[word] for votes in frame.votes.values()])
            levels = np.minimum(chances * len(ink.ramp), len(ink.ramp) - 1).astype(int)
            cells = (
                Segment(f"{percent(chance)[:2]:>{cell - 1}} ", ink.on_ramp[level])
                for chance, level in zip(chances, levels, strict=True)
            )
            lines.append(
                [
                    Segment(
                        fit(frame.outlook.pack.labels[word], name - 1),
                        ink.cursor if row == frame.selected else ink.text,
                    ),
                    Segment(" ", ink.text),
                    *cells,
                ]
            )
        return lines + key


class BackTestPanel(Panel[ChildFrame]):
    """The last visit is hidden, and predicted from those before it. ✓ came true and ✗ did not.

    The norms baseline knows only how early each word usually comes, and the child's age and vocabulary size. Chance
    is what ten words drawn blindly would score. One child is a small sample: the model card has the full benchmark.
    The example children are drawn from the norms, so on them the baseline is hard to beat.
    """

    TITLE = "Back-test"

    def title(self, frame: ChildFrame) -> str:
        test = frame.outlook.back_test
        return (
            f"Back-test: {test.to_age:.3g} months from {test.from_age:.3g}; chance {10 * test.chance:.1f} of 10"
            if test
            else self.TITLE
        )

    def draw(self, frame: ChildFrame, ink: Ink, width: int, height: int) -> list[Line]:
        if frame.outlook.back_test is None:
            return paragraph(
                "A back-test needs two visits, half a month to a year apart. Press a to add one.",
                width,
                ink.muted,
            )

        def column(name: str, guesses: Guesses, each: int) -> list[Line]:
            rows = [
                [
                    Segment("✓ " if hit else "✗ ", ink.good if hit else ink.warn),
                    Segment(
                        f"{percent(chance)} {fit(frame.outlook.pack.labels[word], each - 7)} ",
                        ink.text,
                    ),
                ]
                for word, chance, hit in zip(
                    guesses.words.tolist(), guesses.probability.tolist(), guesses.hit, strict=True
                )
            ]
            folded = (
                rows
                if height > len(rows)
                else [
                    [
                        *rows[i],
                        *(rows[i + 5] if i + 5 < len(rows) else [Segment(" " * each, ink.text)]),
                    ]
                    for i in range(min(5, len(rows)))
                ]
            )
            return [
                [
                    Segment(
                        fit(
                            f"{name}: {sum(guesses.hit)} of {len(guesses.hit)}",
                            each * (1 + (folded is not rows)),
                        ),
                        ink.bold,
                    )
                ],
                *folded,
            ]

        each = width // (2 if height > len(frame.outlook.back_test.model.hit) else 4)
        sides = (
            column("model", frame.outlook.back_test.model, each),
            column("norms baseline", frame.outlook.back_test.norms, each),
        )
        return [left + right for left, right in zip(*sides, strict=True)]
