"""One thing that the user can do, and the keys that several screens share."""

from typing import NamedTuple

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


def pair(keys: tuple[str, str], call: str, titles: tuple[str, str], hint: str = "") -> list[Action]:
    """One action in both directions, called with 1 and with -1."""
    return [
        Action(keys[0], f"{call}(1)", titles[0], hint),
        Action(keys[1], f"{call}(-1)", titles[1]),
    ]


BRACKETS = ("right_square_bracket", "left_square_bracket")
ROWS = ("down", "up")
SIDES = ("right", "left")
LANGUAGE = Action("l", "language", "Choose the language")
