"""Every action, once. This table feeds the keys, footer, palette, help and tour."""

from typing import NamedTuple

from textual.binding import Binding, BindingType

SCREENS = ("simulate", "network", "child", "lab")
KEY_NAMES = {
    "right": "→",
    "left": "←",
    "up": "↑",
    "down": "↓",
    "slash": "/",
    "question_mark": "?",
    "plus": "+",
    "minus": "-",
    "left_square_bracket": "[",
    "right_square_bracket": "]",
    "comma": ",",
    "full_stop": ".",
    "escape": "esc",
}


class Action(NamedTuple):
    """One thing that the user can do."""

    keys: str
    """Textual's names for them, with commas between."""
    call: str
    title: str
    hint: str = ""
    """What the footer shows, as `keys meaning`."""

    @property
    def key(self) -> str:
        """The first of its keys, as the user knows it."""
        first = self.keys.split(",")[0]
        return KEY_NAMES.get(first, first)


def _pair(
    keys: tuple[str, str], call: str, titles: tuple[str, str], hint: str = ""
) -> list[Action]:
    """One action in both directions, called with 1 and with -1."""
    return [
        Action(keys[0], f"{call}(1)", titles[0], hint),
        Action(keys[1], f"{call}(-1)", titles[1]),
    ]


BRACKETS = ("right_square_bracket", "left_square_bracket")
ROWS = ("down", "up")
SIDES = ("right", "left")
LANGUAGE = Action("l", "language", "Choose the language")
QUIT = Action("q,ctrl+q,ctrl+c", "app.quit", "Quit")
EVERYWHERE = [
    *(
        Action(str(number), f"app.show('{name}')", f"Go to {name.title()}")
        for number, name in enumerate(SCREENS, 1)
    ),
    Action("o", "app.open", "Open a CDI file"),
    Action("O", "app.open_network", "Open a network file"),
    Action("e", "export", "Export this screen, or see its command line"),
    Action("v", "view", "Show the other panels"),
    Action("tab", "app.focus_next", "Focus the next panel"),
    Action("h", "app.hide_names", "Hide or show children's names"),
    Action("t", "app.switch_theme", "Switch between dark and light"),
    Action("T", "app.tour", "Take the tour"),
    Action("question_mark", "help", "Explain this panel, and list the keys"),
    Action("ctrl+p", "app.command_palette", "Search all actions"),
    QUIT,
]
ACTIONS = {
    "simulate": [
        Action("space", "play", "Play or pause", "space play"),
        *_pair(SIDES, "step", ("One word on", "One word back"), "←→ step"),
        Action("pagedown", "step(25)", "25 words on"),
        Action("pageup", "step(-25)", "25 words back"),
        Action("home", "jump(1)", "To the first word"),
        Action("end", "jump(0)", "To the last word"),
        Action("g", "go_to", "Go to a step"),
        Action("slash", "find", "Find the step at which a word is learned"),
        *_pair(("plus,equals_sign", "minus"), "speed", ("Play faster", "Play slower")),
        *_pair(BRACKETS, "tick", ("Next tick of the spreading", "Previous tick"), "[] ticks"),
        Action("a", "score", "Show α, δ or γ in the heatmap", "a α/δ/γ"),
        Action("full_stop,shift+right", "cursor_across(1)", "Cursor right"),
        Action("comma,shift+left", "cursor_across(-1)", "Cursor left"),
        *_pair(("down,shift+down", "up,shift+up"), "cursor_down", ("Cursor down", "Cursor up")),
        Action("escape", "reset_view", "Back to peak activation and the next word"),
        *_pair(("r", "R"), "retention", ("Raise retention", "Lower retention"), "r retention"),
        *_pair(("m", "M"), "mu", ("Raise μ, the pull of unexplored categories", "Lower μ"), "m μ"),
        *_pair(("s", "S"), "seed", ("Next random seed", "Previous random seed")),
        Action("d", "model", "Choose the model", "d model"),
        LANGUAGE._replace(hint="l language"),
        Action("w", "start_word", "Choose the start word", "w start"),
        Action("y", "layers", "Choose the layers", "y layers"),
        Action("x", "flow", "Weights, direction, decay, suppression, layers apart"),
        Action("c", "from_child", "Start from the open child's words, or from none"),
    ],
    "network": [
        Action("slash", "find", "Find a word", "/ find"),
        *_pair(ROWS, "select", ("Next neighbour", "Previous neighbour"), "↑↓ choose"),
        Action("pagedown", "select(10)", "Ten neighbours on"),
        Action("pageup", "select(-10)", "Ten neighbours back"),
        Action("right,enter", "walk", "Walk to that neighbour", "→ walk"),
        Action("left,backspace", "back", "Walk back", "← back"),
        Action("p", "path", "Find the path to another word", "p path"),
        Action("y", "layers", "Choose the layers", "y layers"),
        LANGUAGE,
    ],
    "child": [
        *_pair(SIDES, "child", ("Next child", "Previous child"), "←→ child"),
        *_pair(ROWS, "select", ("Next word", "Previous word")),
        Action("c,slash", "caseload", "List, sort and search the caseload", "c caseload"),
        Action("w,enter", "what_if", "What if the child learned this word", "w what if"),
        Action("escape", "reset_view", "Clear the what-if words and the filter"),
        Action("f", "filter", "Filter by category, word class or first sound", "f filter"),
        *_pair(("m", "M"), "months", ("One month further ahead", "One month less"), "m months"),
        Action("d", "model", "Choose the model", "d model"),
        Action("b", "back_test", "Back-test: hide the last visit and predict it"),
        Action("p", "target(True)", "Pin this word as a target, or unpin it", "p pin"),
        Action("x", "target(False)", "Reject this word as a target, or take that back"),
        Action("n", "edit('new_child')", "Enter a new child", "n new"),
        Action("a", "edit('add_visit')", "Add a visit"),
        Action("i", "edit('edit_words')", "Edit a visit's checklist"),
        Action("D", "edit('delete_visit')", "Delete a visit; undo brings it back"),
        Action("r", "edit('edit_record')", "Correct the name, sex, birth date, or a visit's age"),
        Action("X", "edit('delete_child')", "Delete this child; undo brings her back"),
        Action("u,ctrl+z", "undo", "Undo the last edit"),
        Action("s,ctrl+s", "save", "Save the caseload", "s save"),
        Action("S", "save(True)", "Save the caseload under another name"),
        Action("k", "receipt", "Show how the file was read, and correct that"),
        Action("C", "close", "Close the caseload, and show the examples"),
        LANGUAGE._replace(title="Show this child's other language, or choose the language"),
    ],
    "lab": [
        *_pair(SIDES, "across", ("Higher μ", "Lower μ"), "←→↑↓ choose"),
        *_pair(ROWS, "down", ("Next row", "Previous row")),
        Action("enter", "open_run", "Open this run in Simulate", "enter open"),
        Action("a", "measure", "Choose the measure", "a measure"),
        *_pair(BRACKETS, "level", ("Next level of coverage", "Previous level")),
        Action("c", "compare", "Keep this run, to compare others with it", "c compare"),
        Action("b", "ablation", "Find which layers carry the result", "b layers"),
        Action("n", "repeats", "Repeat over several seeds", "n seeds"),
        Action("escape", "cancel", "Cancel the work in progress"),
        Action("space", "restart", "Run the grid again"),
        LANGUAGE,
    ],
}


def actions_of(screen: str) -> list[Action]:
    """The screen's own actions, then those that work everywhere."""
    return [*ACTIONS.get(screen, []), *EVERYWHERE]


def bindings(screen: str) -> list[BindingType]:
    """The screen's keys, for Textual.

    With priority, a key is acted on before the next is read, so what is typed ahead goes to the
    dialog that it opens.
    """
    return [
        Binding(action.keys, action.call, action.title, show=False, priority=True)
        for action in actions_of(screen)
    ]
