"""The one error that lextui shows to its users."""

from collections.abc import Iterable
from difflib import get_close_matches


class LextuiError(ValueError):
    """Bad input: `problem` names the file, the place and the cause, and `hint` says what to do about it."""

    def __init__(self, problem: str, hint: str = "") -> None:
        super().__init__(f"{problem} {hint}".strip())
        self.problem = problem
        self.hint = hint


def unknown(kind: str, name: str, choices: Iterable[str]) -> LextuiError:
    """The error for a name that is not among the choices. It lists them, or the nearest where they are many."""
    options = list(choices)
    if len(options) <= 30:
        return LextuiError(f"There is no {kind} {name!r}.", f"Choose from: {', '.join(options)}.")
    near = [option for option in options if option.startswith(f"{name} (")] or get_close_matches(
        name, options
    )
    return LextuiError(
        f"There is no {kind} {name!r}.",
        f"Did you mean {' or '.join(map(repr, near))}?" if near else "",
    )


class Question(LextuiError):
    """Input that can be read in several ways. The explorer asks; the command line names the option."""

    def __init__(self, problem: str, option: str, choices: dict[str, str]) -> None:
        listed = "; ".join(f"--{option} {value} ({meaning})" for value, meaning in choices.items())
        super().__init__(problem, f"Say which: {listed}.")
        self.option = option
        self.choices = choices
