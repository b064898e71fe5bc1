"""How a network's categories are shown: each has a name, a letter and a colour, so none rests on colour alone."""

import string
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from lextui.arrays import Ints
from lextui.lexicon.categories import CATEGORIES, describe
from lextui.networks.network import Network
from lextui.tui.theme import Ink
from lextui.tui.widgets.lines import Line

REVERSE = Style(reverse=True)


class Shown(NamedTuple):
    name: str
    short: str
    letter: str
    hue: int


def hue_of(category: str) -> int:
    return list(CATEGORIES).index(category) if category in CATEGORIES else 0


@lru_cache(maxsize=8)
def shown_categories(network: Network) -> dict[int, Shown]:
    """By their place in the network, in the order of the CDI."""
    known, shown, taken = list(CATEGORIES), {}, set()
    for place, name in sorted(
        enumerate(network.categories),
        key=lambda pair: known.index(pair[1]) if pair[1] in known else len(known),
    ):
        about = describe(name)
        choices = [
            about.short[:1],
            about.short[:1].lower(),
            *about.short[1:].upper(),
            *string.ascii_letters,
        ]
        letter = next((c for c in choices if c.isascii() and c.isalpha() and c not in taken), "?")
        taken.add(letter)
        shown[place] = Shown(
            about.name, about.short, letter, hue_of(name) if name in known else place
        )
    return shown


def layer_name(network: Network, layer: str) -> str:
    """The built-in meaning layer carries a star, which `star_note` explains."""
    return layer + "*" * bool(network.language and layer == "meaning")


def star_note(network: Network) -> str:
    return "; *model-derived" * bool(network.language and "meaning" in network.layers)


def ribbon(network: Network, words: Ints, ink: Ink) -> Line:
    shown = shown_categories(network)
    return [
        Segment(shown[category].letter, ink.hue(shown[category].hue) + REVERSE)
        for category in network.category[words].tolist()
    ]
