"""The keys of the Lab screen."""

from lextui.tui.actions.action import BRACKETS, LANGUAGE, ROWS, SIDES, Action, pair

ACTIONS = [
    *pair(SIDES, "across", ("More exploration", "Less exploration"), "←→↑↓ choose"),
    *pair(ROWS, "down", ("Next row", "Previous row")),
    Action("enter", "open_run", "Open this run in Simulate", "enter watch"),
    Action("i", "input", "The other grid: with input, or the paper's rule", "i input"),
    Action("b", "ablation", "Try the rule without each layer, and with each alone", "b layers"),
    Action("a", "measure", "Choose the measure", "a measure"),
    *pair(BRACKETS, "level", ("One target only: more words", "Fewer words")),
    Action("c", "compare", "Keep this run, to compare others with it", "c compare"),
    Action("n", "repeats", "Repeat over several seeds", "n seeds"),
    Action("escape", "cancel", "Cancel the work in progress"),
    Action("space", "restart", "Go on with what was cancelled"),
    LANGUAGE,
]
