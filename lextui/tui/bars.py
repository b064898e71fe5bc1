"""The lines that frame every screen: the tabs, and the footer with its keys or the caption."""

from rich.segment import Segment

from lextui.tui.actions import ACTIONS, SCREENS
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line, apart, fit, length, paragraph
from lextui.tui.widgets.panel import Target

BRAND = " lextui "
CAPTION_LINES = 2
ROOM_FOR_DEVICE = 8
EVERYWHERE = [("o open", "app.open"), ("e export", "export"), ("q quit", "app.quit")]


def room_for_subject(width: int) -> int:
    """How many cells the tabs leave for what a screen is about."""
    tabs = sum(len(f" 1 {name} ") for name in SCREENS)
    return width - len(BRAND) - tabs - ROOM_FOR_DEVICE


def tabs_line(
    screen: str, subject: str, device: str, ink: Ink, width: int
) -> tuple[list[Line], list[Target]]:
    """The screens on the left, and what this one is about on the right."""
    line = [Segment(BRAND, ink.key)]
    targets = []
    for number, name in enumerate(SCREENS, 1):
        style = ink.cursor if name == (screen or SCREENS[0]) else ink.muted
        start = length(line)
        line.append(Segment(f" {number} {name.title()} ", style))
        targets.append(Target(range(start, length(line)), f"app.show('{name}')"))
    about = fit(subject, room_for_subject(width)).rstrip()
    right = [Segment(about, ink.text), Segment(f" {device} ", ink.muted)]
    return [apart(line, right, width, ink.text)], targets


def hints_line(
    screen: str, has_more: bool, ink: Ink, width: int
) -> tuple[list[Line], list[Target]]:
    """As many keys as fit, and always the way to all the others."""
    last = [("v more", "view")] if has_more else []
    last.append(("? help", "help"))
    hints = [(action.hint, action.call) for action in ACTIONS.get(screen, []) if action.hint]
    hints += EVERYWHERE
    while hints and sum(len(hint) + 2 for hint, _ in hints + last) > width:
        hints.pop()
    line: Line = []
    targets = []
    for hint, call in hints + last:
        key, meaning = hint.split(" ", 1)
        start = length(line)
        line += [Segment(f" {key}", ink.key), Segment(f" {meaning} ", ink.muted)]
        targets.append(Target(range(start, length(line)), call))
    return [line], targets


def caption_lines(caption: str, ink: Ink, width: int) -> list[Line]:
    """Two lines of the tour's caption, and its last line about the keys."""
    text, keys = caption.rsplit("\n", 1)
    wrapped = [line[0].text for line in paragraph(text, width - 2, ink.text)]
    texts = [*wrapped, ""][:CAPTION_LINES]
    lines = [[Segment(fit(f" {text}", width), ink.cursor)] for text in texts]
    return [*lines, [Segment(f" {keys}", ink.muted)]]
