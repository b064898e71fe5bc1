"""Why the next word won: a sentence, its score in parts, and the words that came closest."""

from rich.segment import Segment
from rich.style import Style

from lextui.simulation.score_parts import POINTS, Part, parts
from lextui.tui.simulate.frame import Step
from lextui.tui.simulate.step_panel import StepPanel
from lextui.tui.simulate.wording import score_name, with_symbol, word_name
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, clipped, cut, fit, length, paragraph

COLOURS = {"alpha": "activation", "delta": "exploration", "epsilon": "input"}
# Each part has a glyph of its own, so that a bar can be read without its colours.
GLYPHS = {"alpha": "■", "delta": "□", "epsilon": "▪"}
NAME_WIDTH = 11
BAR_WIDTH = 20
BRIEF_BAR_WIDTH = 10
# Below this height, the winner's parts share its line.
ROOM_FOR_PARTS = 10
# The sentence keeps its room, so that the lines below it stay in place from step to step.
SENTENCE_LINES = 4
PASSED_OVER_LINES = 3
FEWEST_LEADERS = 3
MOST_RUNNERS_UP = 6
PREDICTION_LINES = 2


class WhyPanel(StepPanel):
    """Every word still to learn gets a score γ out of 100, and the highest is learned next.

    The score has up to three parts, each from 0 to 100 and each with a weight. Activation α is how
    much reaches the word from the one just learned. Exploration δ is high for the categories with
    the fewest words so far. Input ε says how much what children hear, and the word's length and
    kind, favour learning it early. The paper's rule has no input; i adds it.

    γ = (1 − w)[(1 − μ) α + μ δ] + w ε, where μ weighs exploration and w the input.

    The links of meaning* are model-derived: they stand in for people's free associations. For a run
    from a child, the words that the Child screen's model finds likeliest stand below.
    """

    TITLE = "Why this word?"

    def title(self, frame: Step) -> str:
        """With the word."""
        return self.TITLE if frame.next is None else f'Why "{word_name(frame, frame.next)}"?'

    def aside(self, frame: Step, ink: Ink) -> Line:
        """The note on the meaning layer, where the sentence names that."""
        is_starred = frame.why and "meaning*" in frame.why.sentence
        return [Segment("*model-derived", ink.muted)] if is_starred else []

    def at(self, x: int, y: int) -> int | None:
        """The word of that line."""
        if self.shown is None or y >= len(self.lines) or not self.lines[y]:
            return None
        names = {
            _leader_name(self.shown, word): word for word in self.shown.leaders(len(self.lines))
        }
        return names.get(self.lines[y][0].text)

    def draw(self, frame: Step, ink: Ink, width: int, height: int) -> list[Line]:
        """As much as there is room for."""
        if frame.why is None:
            return paragraph("No word is left. Press ← or Home to go back.", width, ink.muted)
        is_brief = height < ROOM_FOR_PARTS
        below = []
        if frame.predicted:
            predicted = paragraph(f"Likely next: {', '.join(frame.predicted)}", width, ink.good)
            below = predicted[: 1 if is_brief else PREDICTION_LINES]
        room = height - len(below)
        lines = paragraph(frame.why.sentence, width, ink.text)
        if is_brief:
            lines = [*lines[: room - 1], _winner_in_brief(frame, ink, width)]
            lines.append(_runners_up(frame, ink, width))
        else:
            lines += [Line()] * (SENTENCE_LINES - len(lines))
            lines += _parts_of_winner(frame, ink, width)
            lines += self._leaders(frame, ink, width, room - len(lines))
        return lines[:room] + below

    def _leaders(self, frame: Step, ink: Ink, width: int, rows: int) -> list[Line]:
        assert frame.why
        heading = [Segment("Leading words", ink.bold)]
        lines = [Line(), apart(heading, [Segment("score γ of 100", ink.muted)], width, ink.text)]
        room = rows - len(lines)
        has_note = room >= FEWEST_LEADERS + PASSED_OVER_LINES and frame.why.passed_over
        words = frame.leaders(max(room - PASSED_OVER_LINES if has_note else room, 0))
        note = []
        if has_note and frame.why.passed_over:
            word, why = frame.why.passed_over
            if word not in words:
                words.append(word)
            note = paragraph(f'"{word_name(frame, word)}" {why}', width, ink.muted)
        return lines + [_leader(frame, word, ink, BAR_WIDTH) for word in words] + note


def _style(ink: Ink, score: str) -> Style:
    return ink.parts[COLOURS[score]]


def _parts(frame: Step, word: int | None) -> list[Part]:
    assert frame.choice and word is not None
    return parts(frame.run, frame.choice, word)


def _parts_of_winner(frame: Step, ink: Ink, width: int) -> list[Line]:
    lines = []
    for score, weight, value, points in _parts(frame, frame.next):
        name = f"{GLYPHS[score]} {with_symbol(frame.run.settings, score)}"
        sum_of = Segment(f"{weight:.0%} of {POINTS * value:3.0f} = ", ink.muted)
        right = [sum_of, Segment(f"{points:3}", ink.text)]
        lines.append(apart([Segment(name, _style(ink, score))], right, width, ink.text))
    return lines


def _leader_name(frame: Step, word: int) -> str:
    return f"{'▶' if word == frame.next else ' '} {fit(frame.network.words[word], NAME_WIDTH)} "


def _leader(frame: Step, word: int, ink: Ink, bar_width: int) -> Line:
    """Its name, a bar of its parts, and its score."""
    is_next = word == frame.next
    line = [Segment(_leader_name(frame, word), ink.key if is_next else ink.text)]
    total = 0
    drawn = 0
    for part in _parts(frame, word):
        total += part.points
        cells = round(total * bar_width / POINTS) - drawn
        drawn += cells
        line.append(Segment(GLYPHS[part.score] * cells, _style(ink, part.score)))
    score = f"{' ' * (bar_width - drawn)} {total:3}"
    return [*line, Segment(score, ink.bold if is_next else ink.text)]


def _winner_in_brief(frame: Step, ink: Ink, width: int) -> Line:
    assert frame.next is not None
    line = _leader(frame, frame.next, ink, BRIEF_BAR_WIDTH)
    sign = " = "
    for part in _parts(frame, frame.next):
        name = f"{GLYPHS[part.score]} {score_name(frame.run.settings, part.score)} {part.points}"
        line += [Segment(sign, ink.muted), Segment(name, _style(ink, part.score))]
        sign = " + "
    return clipped(line, width)


def _runners_up(frame: Step, ink: Ink, width: int) -> Line:
    assert frame.choice
    line: Line = []
    for word in frame.leaders(MOST_RUNNERS_UP + 1)[1:]:
        name = cut(frame.network.words[word], NAME_WIDTH)
        score = round(POINTS * float(frame.choice.gamma[word]))
        entry = Segment(f"{', ' if line else '  then '}{name} {score}", ink.muted)
        if length([*line, entry]) <= width:
            line.append(entry)
    return line
