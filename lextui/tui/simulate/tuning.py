"""The dialogs that change a run's settings."""

from dataclasses import asdict, replace
from typing import Any

from lextui.simulation.settings import MODELS
from lextui.tui.dialogs.choices import Ask, Choose, Find, number
from lextui.tui.prompter import Shell


def change(shell: Shell, **changes: Any) -> None:
    """Use the settings with these fields replaced."""
    shell.store.use_settings(replace(shell.store.state.settings, **changes))


def next_tenth(value: float, tenths: int, most: float) -> float:
    """So many tenths on, and round from `most` to 0.

    >>> next_tenth(0.5, 1, 0.9), next_tenth(0.9, 1, 0.9), next_tenth(0, -1, 1)
    (0.6, 0.0, 1.0)
    """
    values = round(most * 10) + 1
    return (round(value * 10) + tenths) % values / 10


def choose_model(shell: Shell) -> None:
    """Among the scorers."""
    models = {model: model.replace("-", " ") for model in MODELS}
    dialog = Choose("Model", models, current=shell.store.state.settings.model)
    shell.prompter.show(dialog, lambda model: change(shell, model=model))


def choose_start(shell: Shell) -> None:
    """The word that the run begins with."""
    if network := shell.store.state.network:
        words = network.chosen.words
        shell.prompter.show(Find("Start word", words), lambda at: change(shell, start=words[at]))


def choose_flow(shell: Shell) -> None:
    """Switch one of the options beyond the paper, or ask for its value."""
    flow = shell.store.state.settings.flow
    values = asdict(flow)

    def use(name: str, value: Any) -> None:
        change(shell, flow=replace(flow, **{name: value}))

    def chosen(name: str) -> None:
        if isinstance(values[name], bool):
            use(name, not values[name])
        else:
            dialog = Ask(f"{name.title()}, from 0 to 1", number(0, 1), f"{values[name]:g}")
            shell.prompter.show(dialog, lambda value: use(name, value))

    titles = {name: f"{name.replace('_', ' ')}: {_shown(value)}" for name, value in values.items()}
    shell.prompter.show(Choose("Beyond the paper", titles), chosen)


def _shown(value: float) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:g}"
