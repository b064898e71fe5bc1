"""Every action, once. These tables feed the keys, footer, palette and help."""

from textual.binding import Binding, BindingType

from lextui.tui.actions import child, lab, network, simulate
from lextui.tui.actions.action import Action

ACTIONS = {
    "simulate": simulate.ACTIONS,
    "network": network.ACTIONS,
    "child": child.ACTIONS,
    "lab": lab.ACTIONS,
}
SCREENS = tuple(ACTIONS)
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
