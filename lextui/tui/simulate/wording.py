"""The screen's opening sentence, and the names of its scores and settings."""

from dataclasses import asdict

from rich.segment import Segment

from lextui.phrases import count
from lextui.simulation.score_parts import POINTS, structure_name
from lextui.simulation.settings import SPREADING, TICKS, USUAL_INPUT, Flow, Settings
from lextui.simulation.yardsticks import PAPERS_RULE, WITH_INPUT
from lextui.tui.simulate.frame import Step
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, clipped, cut, length

SYMBOLS = {"alpha": "α", "delta": "δ", "epsilon": "ε", "gamma": "γ"}
LONGEST_WORD = 22
FLOW_NAMES = {
    "weighted": "weighted links",
    "directed": "one-way links",
    "decay": "decay",
    "suppress": "suppression",
    "layers_apart": "layers apart",
}


def score_name(settings: Settings, score: str) -> str:
    """One of the keys of `SYMBOLS`, in a word."""
    others = {"delta": "exploration", "epsilon": "input", "gamma": "score"}
    return others.get(score) or structure_name(settings.model)


def with_symbol(settings: Settings, score: str) -> str:
    """Such as `activation α`."""
    return f"{score_name(settings, score)} {SYMBOLS[score]}"


def word_name(frame: Step, word: int, width: int = LONGEST_WORD) -> str:
    """A word, cut if it is long."""
    return cut(frame.network.words[word], width)


def reading(frame: Step, word: int) -> str:
    """The value that colours a word, or when the word was learned."""
    if frame.learned[word]:
        return f"learned as word {frame.order.tolist().index(word) + 1}"
    return f"{score_name(frame.run.settings, frame.score)} {POINTS * frame.heat[word]:.1f} of 100"


def rule_in_words(settings: Settings) -> str:
    """The name of a usual rule, or else how the settings differ from the paper's.

    >>> rule_in_words(Settings(seed=2)), rule_in_words(Settings(mu=0.4).with_input(0.7))
    ("paper's rule, seed 2", 'exploration μ 0.4, input 0.7')
    """
    usual = Settings()
    choosing = settings.choosing
    changes = []
    if settings.model != usual.model:
        changes.append(settings.model.replace("-", " "))
    elif settings.retention != usual.retention:
        changes.append(f"retention {settings.retention:g}")
    if settings.mu != usual.mu:
        changes.append(f"exploration μ {settings.mu:g}")
    for name, value in asdict(settings.flow).items():
        if value != getattr(Flow, name):
            changes.append(FLOW_NAMES[name] if value is True else f"{FLOW_NAMES[name]} {value:g}")
    if choosing.ties != usual.choosing.ties:
        changes.append("ties to the first listed")
    if not changes and choosing.predictor is None and choosing.input in (0, USUAL_INPUT):
        changes.append(WITH_INPUT if choosing.input else PAPERS_RULE)
    elif choosing.input:
        source = f" from {choosing.predictor}" if choosing.predictor else ""
        changes.append(f"input {choosing.input:g}{source}")
    if settings.seed != usual.seed:
        changes.append(f"seed {settings.seed}")
    return ", ".join(changes)


def opening(frame: Step, ink: Ink, width: int) -> Line:
    """The fullest wording that fits."""
    words = {"{last}": Segment(f" ◉ {word_name(frame, frame.seed)} ", ink.source)}
    if frame.next is not None:
        words["{next}"] = Segment(f" ▶ {word_name(frame, frame.next)} ", ink.next)
    for wording in _wordings(frame):
        line = [words.get(piece) or Segment(piece, ink.text) for piece in wording.split("|")]
        if length(line) <= width:
            break
    return clipped(line, width)


def _wordings(frame: Step) -> list[str]:
    """From the longest to the shortest, with bars around the places of the words."""
    if frame.next is None:
        return ["Every word is learned; the last was |{last}|."]
    if frame.pointed is not None and not frame.tick:
        pointed = f"× {word_name(frame, frame.pointed).replace('|', '/')}"
        return [
            f"After |{{last}}| comes |{{next}}|.  {pointed}: {reading(frame, frame.pointed)}",
            f"{pointed}: {reading(frame, frame.pointed)}",
        ]
    if frame.tick:
        tick = f"Tick {frame.tick} of {TICKS}"
        held = f"{frame.activation[frame.seed]:.0%}"
        reached = count(frame.reached, "other word")
        return [
            f"{tick}: |{{last}}| holds {held} of the activation, which has reached {reached}.",
            f"{tick}: |{{last}}| holds {held}, and has reached {reached}.",
            f"{tick} from |{{last}}|",
        ]
    just = "has just learned"
    if frame.step == frame.run.given:
        just = "starts from" if frame.step == 1 else f"starts from {frame.step} words, the last"
    brief = "Starting from" if frame.step == frame.run.given else "Just learned"
    shortest = "After |{last}| comes |{next}|."
    if frame.run.settings.model != SPREADING:
        model = frame.run.settings.model.replace("-", " ")
        return [f"The model {just} |{{last}}|. By {model}, |{{next}}| comes next.", shortest]
    spreads = "Activation spreads from it to linked words"
    return [
        f"The model {just} |{{last}}|. {spreads}, and |{{next}}| comes next.",
        f"{brief} |{{last}}|. Activation spreads, and |{{next}}| comes next.",
        f"{brief} |{{last}}|, and |{{next}}| comes next.",
        shortest,
    ]


def progress(frame: Step, is_playing: bool, speed: int | None, is_busy: bool) -> list[str]:
    """How far the run has come, from the longest wording to the shortest."""
    place = f"{frame.step} of {len(frame.network)}"
    sign = "▶" if is_playing else "‖"
    activity = f"{sign} playing" if is_playing else f"{sign} paused"
    if is_busy:
        sign = "…"
        activity = "… working"
    if speed:
        sign += f" {speed}/s"
        activity += f", {count(speed, 'word')} a second"
    return [
        f"{frame.network.name} · word {place} · {activity}",
        f"word {place} · {activity}",
        f"word {place} {sign}",
        f"{place} {sign}",
    ]
