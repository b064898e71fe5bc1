"""The keys of the Simulate screen."""

from lextui.tui.actions.action import BRACKETS, LANGUAGE, SIDES, Action, pair

ACTIONS = [
    Action("space", "play", "Play or pause", "space play"),
    *pair(SIDES, "step", ("One word on", "One word back"), "←→ step"),
    Action("pagedown", "step(25)", "25 words on"),
    Action("pageup", "step(-25)", "25 words back"),
    Action("home", "jump(1)", "To the first word"),
    Action("end", "jump(0)", "To the last word"),
    Action("g", "go_to", "Go to a step"),
    Action("slash", "find", "Find the step at which a word is learned"),
    *pair(("plus,equals_sign", "minus"), "speed", ("Play faster", "Play slower")),
    Action("p", "spread", "Watch the activation spread, tick by tick", "p watch it spread"),
    Action("i", "input", "Add what children hear to the rule, or take it out", "i input"),
    Action("x", "settings", "All the settings", "x settings"),
    Action("f", "history", "List all the words so far", "f all words"),
    *pair(BRACKETS, "tick", ("Next tick of the spreading", "Previous tick"), "[] ticks"),
    Action("a", "score", "Show activation α, exploration δ, input ε or the score γ"),
    Action("full_stop,shift+right", "cursor_across(1)", "Cursor right"),
    Action("comma,shift+left", "cursor_across(-1)", "Cursor left"),
    *pair(("down,shift+down", "up,shift+up"), "cursor_down", ("Cursor down", "Cursor up")),
    Action("escape", "reset_view", "Back to peak activation and the next word"),
    *pair(("r", "R"), "retention", ("Raise retention", "Lower retention")),
    *pair(("m", "M"), "mu", ("Raise the weight of exploration μ", "Lower it")),
    *pair(("s", "S"), "seed", ("Next random seed", "Previous random seed")),
    Action("d", "model", "Choose the model"),
    LANGUAGE._replace(hint="l language"),
    Action("w", "start_word", "Choose the start word", "w start"),
    Action("y", "layers", "Choose the layers", "y layers"),
    Action("c", "from_child", "Start from the open child's words, or from none"),
]
