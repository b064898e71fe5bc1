"""The one error that lextui shows to its users."""

import shlex
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

MOST_CHOICES_LISTED = 30


class LextuiError(ValueError):
    """Bad input: `problem` names the file, the place and the cause, and `hint` says what to do."""

    def __init__(self, problem: str, hint: str = "") -> None:
        super().__init__(f"{problem} {hint}".strip())
        self.problem = problem
        self.hint = hint


def unknown(kind: str, name: str, choices: Iterable[str]) -> LextuiError:
    """The error for a name that is not among the choices. It lists them, or the nearest of many."""
    problem = f"There is no {kind} {name!r}."
    options = list(choices)
    if len(options) <= MOST_CHOICES_LISTED:
        return LextuiError(problem, f"Choose from: {', '.join(options)}.")
    senses = [option for option in options if option.startswith(f"{name} (")]
    near = senses or get_close_matches(name, options)
    return LextuiError(problem, f"Did you mean {' or '.join(map(repr, near))}?" if near else "")


class Choice(NamedTuple):
    """One answer to a question: an option, its value, and what that means."""

    option: str
    value: str
    meaning: str

    @property
    def argument(self) -> str:
        """As it is typed on the command line."""
        return f"--{self.option.replace('_', '-')} {shlex.quote(self.value)}"


class Question(LextuiError):
    """Input with several readings. The explorer asks; the command line names the options."""

    def __init__(self, problem: str, choices: Iterable[Choice]) -> None:
        self.choices = list(choices)
        listed = "; ".join(f"{choice.argument} ({choice.meaning})" for choice in self.choices)
        super().__init__(problem, f"Say which: {listed}.")
