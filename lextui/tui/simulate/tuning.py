"""The dialogs that change a run's settings."""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from lextui.errors import LextuiError
from lextui.networks.network import INPUT
from lextui.simulation.settings import MODELS, USUAL_INPUT
from lextui.tui.dialogs.choices import Ask, Choose, Find, number
from lextui.tui.prompter import Shell
from lextui.tui.simulate.wording import FLOW_NAMES

TIES = {"random": "drawn by lot", "form": "the first on the form or in the file"}
LARGEST_SEED = 999_999


def change(shell: Shell, **changes: Any) -> None:
    """Use the settings with these fields replaced."""
    shell.store.use_settings(replace(shell.store.state.settings, **changes))


def _change_choosing(shell: Shell, **changes: Any) -> None:
    change(shell, choosing=replace(shell.store.state.settings.choosing, **changes))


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


def _columns(shell: Shell) -> list[str]:
    network = shell.store.state.network
    return list(network.chosen.columns) if network else []


def use_input(shell: Shell, weight: float) -> None:
    """Give the input this weight. Where the network has none of its own, ask for a column."""
    if weight and INPUT not in _columns(shell) and not shell.store.state.settings.choosing.input:
        _choose_predictor(shell, weight)
    else:
        _change_choosing(shell, input=weight)


def _choose_predictor(shell: Shell, weight: float) -> None:
    def use(column: str) -> None:
        _change_choosing(shell, input=weight, predictor=None if column == INPUT else column)

    if not _columns(shell):
        fix = "Give it a words file with a column of numbers, with --words."
        raise LextuiError("This network has no input scores.", fix)
    titles = {column: _source_name(shell, column) for column in _columns(shell)}
    current = shell.store.state.settings.choosing.predictor
    text = "Words with higher numbers are learned sooner."
    shell.prompter.show(Choose("Take the input from", titles, text, current), use)


def _source_name(shell: Shell, column: str) -> str:
    network = shell.store.state.network
    if column not in _columns(shell):
        return "nothing"
    is_built_in = network and network.chosen.language and not network.choice.words
    return "what children hear" if column == INPUT and is_built_in else f"the column {column}"


def choose_setting(shell: Shell) -> None:
    """List every setting with its value, and switch the chosen one or ask for another value."""
    settings = shell.store.state.settings
    choosing = settings.choosing
    other_ties = next(ties for ties in TIES if ties != choosing.ties)

    def ask(title: str, value: float, use: Callable[[float], None], most: int = 1) -> None:
        dialog = Ask(
            f"{title[0].upper()}{title[1:]}, from 0 to {most}", number(0, most), f"{value:g}"
        )
        shell.prompter.show(dialog, use)

    rows: dict[str, Callable[[], None]] = {}

    def add(title: str, value: float, use: Callable[[float], None], most: int = 1) -> None:
        rows[f"{title}: {value:g}"] = partial(ask, title, value, use, most)

    rows[f"model: {settings.model.replace('-', ' ')}"] = partial(choose_model, shell)
    add("weight of the input w", choosing.input, partial(use_input, shell))
    source = _source_name(shell, choosing.predictor or INPUT)
    rows[f"input from: {source}"] = partial(_choose_predictor, shell, choosing.input or USUAL_INPUT)
    add("weight of exploration μ", settings.mu, lambda mu: change(shell, mu=mu))
    add("retention of activation", settings.retention, lambda kept: change(shell, retention=kept))
    rows[f"start word: {settings.start or 'the usual'}"] = partial(choose_start, shell)
    rows[f"ties: {TIES[choosing.ties]}"] = partial(_change_choosing, shell, ties=other_ties)
    add("random seed", settings.seed, lambda seed: change(shell, seed=int(seed)), LARGEST_SEED)
    for name, value in asdict(settings.flow).items():
        use = partial(_use_flow, shell, name)
        if isinstance(value, bool):
            rows[f"{FLOW_NAMES[name]}: {'on' if value else 'off'}"] = partial(use, not value)
        else:
            add(FLOW_NAMES[name], value, use)
    dialog = Choose("Settings", {title: title for title in rows})
    shell.prompter.show(dialog, lambda title: rows[title]())


def _use_flow(shell: Shell, name: str, value: Any) -> None:
    change(shell, flow=replace(shell.store.state.settings.flow, **{name: value}))
