"""The keys of the Lab screen."""

from lextui.tui.actions.action import BRACKETS, LANGUAGE, ROWS, SIDES, Action, pair

ACTIONS = [
    *pair(SIDES, "across", ("Higher μ", "Lower μ"), "←→↑↓ choose"),
    *pair(ROWS, "down", ("Next row", "Previous row")),
    Action("enter", "open_run", "Open this run in Simulate", "enter open"),
    Action("a", "measure", "Choose the measure", "a measure"),
    *pair(BRACKETS, "level", ("Next level of coverage", "Previous level")),
    Action("c", "compare", "Keep this run, to compare others with it", "c compare"),
    Action("b", "ablation", "Find which layers carry the result", "b layers"),
    Action("n", "repeats", "Repeat over several seeds", "n seeds"),
    Action("escape", "cancel", "Cancel the work in progress"),
    Action("space", "restart", "Run the grid again"),
    LANGUAGE,
]
