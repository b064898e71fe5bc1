"""The picture of an interview: the word or what to do next, and the estimate as it settles."""

from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment

from lextui.assessment.assessing import FEWEST_ASKED, Assessment
from lextui.assessment.bilingual import UNDERSTATES
from lextui.assessment.interview import USUAL_QUESTIONS, WORDS_TO_CONFIRM, Estimate
from lextui.assessment.sentences import size_text, standing_text, why_no_percentile
from lextui.lexicon.categories import describe
from lextui.lexicon.languages import all_languages, without_dialect
from lextui.lexicon.pack import Pack
from lextui.phrases import count, some
from lextui.tui.child.questioning import MORE_QUESTIONS, Purpose, Questioning
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, cut, length, meter, paragraph
from lextui.tui.widgets.panel import Panel

QUESTION_ROWS = 8
SENTENCE_ROWS = 3
NARROWEST_CARD = 30
CARD_MARGIN = 4
METER_WIDTH = 25
ANSWERS_A_BAR = 5
BAR_LABEL_WIDTH = 12
BAR_FIGURES_WIDTH = 18
REPLIES = {True: "yes", False: "not yet", None: "don't know"}
PROGRESS = {
    Purpose.SIZE: "Question {next} of {goal}",
    Purpose.PLAN: "The plan's words: {next} of {goal}",
    Purpose.NEXT_WORDS: "Likely next words: {done} of {goal} found",
}


class Moment(NamedTuple):
    """An interview between two keys."""

    questioning: Questioning
    assessment: Assessment
    is_bilingual: bool
    problem: str
    """Why the last key did nothing."""


def _verb(pack: Pack) -> str:
    return "sign" if all_languages()[pack.code].signed else "say"


def _centred(line: Line, ink: Ink, width: int) -> Line:
    return [Segment(" " * ((width - length(line)) // 2), ink.paper), *line]


def _sense(pack: Pack, label: str) -> str:
    """The category, and the English for someone who does not speak the family's language."""
    word = pack.words[pack.index[label]]
    category = describe(word.category).name
    needs_english = without_dialect(pack.code) != "en" and word.concept not in ("", label.lower())
    return f"{category}; in English: {word.concept}" if needs_english else category


def _card(label: str, ink: Ink, width: int) -> list[Line]:
    word = cut(label, width - CARD_MARGIN)
    cells = max(NARROWEST_CARD, cell_len(word) + CARD_MARGIN)
    spare = cells - cell_len(word)
    middle = " " * (spare // 2) + word + " " * (spare - spare // 2)
    return [[Segment(text, ink.next)] for text in (" " * cells, middle, " " * cells)]


def _question(questioning: Questioning, word: str, ink: Ink, width: int) -> list[Line]:
    pack = questioning.interview.pack
    keys = [Segment("y", ink.key), Segment(" yes      ", ink.text)]
    keys += [Segment("n", ink.key), Segment(" not yet      ", ink.text)]
    keys += [Segment("d", ink.key), Segment(" don't know", ink.text)]
    lines: list[Line] = [
        [],
        [Segment(f"Does the child {_verb(pack)}", ink.text)],
        *_card(word, ink, width),
        [Segment(cut(_sense(pack, word), width), ink.text)],
        [],
        keys,
    ]
    return [_centred(line, ink, width) for line in lines]


def _choices(questioning: Questioning, ink: Ink, width: int) -> list[Line]:
    only_plan = questioning.plan_words and not questioning.interview.answers
    choices = {"enter": "Save this check of the plan" if only_plan else "Save this as a visit"}
    if left := len(questioning.plan_words_left):
        choices["p"] = f"Ask about the plan's {count(left, 'word')}, to see how it turned out"
    if questioning.has_size:
        more = " more" if questioning.confirmed else ""
        choices["c"] = f"Confirm {WORDS_TO_CONFIRM}{more} likely next words, to choose targets from"
        choices["m"] = f"Ask {MORE_QUESTIONS} more, for a narrower range"
    else:
        choices["m"] = f"Ask the {USUAL_QUESTIONS} questions that estimate the vocabulary"
    lines: list[Line] = [[]]
    for key, text in choices.items():
        lines.append([Segment(f"{key:>7}  ", ink.key), Segment(text, ink.text)])
    if questioning.confirmed:
        found = f"Confirmed as not there yet: {some(questioning.confirmed, WORDS_TO_CONFIRM)}."
        lines += [[], *paragraph(found, width, ink.good)]
    return lines


def _last_answer(moment: Moment, ink: Ink, width: int) -> Line:
    if moment.problem:
        return [Segment(cut(moment.problem, width), ink.warn)]
    questioning = moment.questioning
    if not questioning.replies:
        if not (questioning.word and questioning.can_begin(Purpose.PLAN)):
            return []
        offer = f" asks the plan's {count(len(questioning.plan_words_left), 'word')} instead"
        return _centred([Segment("p", ink.key), Segment(offer, ink.text)], ink, width)
    reply = questioning.replies[-1]
    text = f'Last answer, for "{reply.word}": {REPLIES[reply.says]}'
    return _centred([Segment(cut(text, width), ink.muted)], ink, width)


def _sentence(moment: Moment) -> str:
    assessment = moment.assessment
    if assessment.size is None:
        if moment.questioning.round.purpose is Purpose.PLAN:
            return "These answers show how the plan is going. They do not estimate the vocabulary."
        return f"The estimate begins after {FEWEST_ASKED} answers."
    parts = [size_text(assessment.size), standing_text(assessment)]
    sentences = [f"So far {', '.join(filter(None, parts))}."]
    sentences.append(why_no_percentile(assessment, moment.questioning.interview.pack))
    if moment.is_bilingual and assessment.percentile:
        sentences.append(UNDERSTATES)
    return " ".join(filter(None, sentences))


def _bar(estimate: Estimate, most: int, is_latest: bool, ink: Ink, width: int) -> Line:
    size, low, high = (round((width - 1) * words / most) for words in estimate[:3])
    style = ink.accent if is_latest else ink.muted
    return [
        Segment("·" * low, ink.faint),
        Segment("━" * (size - low) + "●" + "━" * (high - size), style),
        Segment("·" * (width - 1 - high), ink.faint),
    ]


def _settling(questioning: Questioning, ink: Ink, width: int, rows: int) -> list[Line]:
    """The range by her age alone, after every few answers, and now."""
    now = len(questioning.interview.answers)
    most = questioning.interview.pack.main_count
    bar_width = width - BAR_LABEL_WIDTH - BAR_FIGURES_WIDTH
    steps = [
        step for step in range(ANSWERS_A_BAR, now, ANSWERS_A_BAR) if step in questioning.estimates
    ]
    since = [*steps, now] if now >= FEWEST_ASKED else []
    end = f"{most} words"
    axis = " " * BAR_LABEL_WIDTH + "0".ljust(bar_width - len(end)) + end
    lines = [[Segment(axis + "likely range".rjust(BAR_FIGURES_WIDTH), ink.muted)]]
    for answers in [0, *since[-max(rows - 2, 1) :]]:
        estimate = questioning.estimates[answers]
        style = ink.text if answers == now else ink.muted
        label = f"{answers} answers" if answers else "age alone"
        figures = f"{estimate.size:>6}{f'{estimate.low} to {estimate.high}':>12}"
        bar = _bar(estimate, most, answers == now, ink, bar_width)
        label = label.rjust(BAR_LABEL_WIDTH - 2).ljust(BAR_LABEL_WIDTH)
        lines.append([Segment(label, style), *bar, Segment(figures, style)])
    return lines


def _rows(lines: list[Line], rows: int) -> list[Line]:
    """Exactly so many, so that nothing below them moves."""
    return [*lines, *(Line() for _ in range(rows))][:rows]


class InterviewPanel(Panel[Moment], can_focus=False):
    """The question above, and the estimate below."""

    TITLE = ""

    def title(self, frame: Moment) -> str:
        """How far the round has come."""
        questioning = frame.questioning
        if questioning.word is None:
            return f"{count(len(questioning.given), 'answer')}. What next?"
        purpose, goal = questioning.round
        return PROGRESS[purpose].format(done=questioning.done, next=questioning.done + 1, goal=goal)

    def aside(self, frame: Moment, ink: Ink) -> Line:
        """The same as a bar."""
        questioning = frame.questioning
        if questioning.word is None:
            return []
        return meter(questioning.done / questioning.round.goal, METER_WIDTH, ink.accent, ink.muted)

    def draw(self, frame: Moment, ink: Ink, width: int, height: int) -> list[Line]:
        """Each part keeps its rows from one question to the next."""
        questioning = frame.questioning
        if questioning.word is None:
            asking = _choices(questioning, ink, width)
        else:
            asking = _question(questioning, questioning.word, ink, width)
        lines = [*_rows(asking, QUESTION_ROWS), _last_answer(frame, ink, width), []]
        lines += _rows(paragraph(_sentence(frame), width, ink.bold), SENTENCE_ROWS)
        if questioning.round.purpose is Purpose.PLAN and frame.assessment.size is None:
            return lines
        return [*lines, *_settling(questioning, ink, width, height - len(lines))][:height]
