"""The keys of the Network screen."""

from lextui.tui.actions.action import LANGUAGE, ROWS, Action, pair

ACTIONS = [
    Action("slash", "find", "Find a word", "/ find"),
    *pair(ROWS, "select", ("Next neighbour", "Previous neighbour"), "↑↓ choose"),
    Action("pagedown", "select(10)", "Ten neighbours on"),
    Action("pageup", "select(-10)", "Ten neighbours back"),
    Action("right,enter", "walk", "Walk to that neighbour", "→ walk"),
    Action("left,backspace", "back", "Walk back", "← back"),
    Action("p", "path", "Find the path to another word", "p path"),
    Action("y", "layers", "Choose the layers", "y layers"),
    LANGUAGE,
]
