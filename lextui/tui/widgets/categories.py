"""How a network's categories and layers are shown.

Each category has a name, a letter and a colour, so that none rests on colour alone.
"""

import string
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from lextui.arrays import Ints
from lextui.lexicon.categories import CATEGORIES, describe
from lextui.networks.network import Network
from lextui.tui.theme import WORD_CLASSES, Ink
from lextui.tui.widgets.lines import Line

REVERSE = Style(reverse=True)
MODEL_DERIVED_LAYER = "meaning"
CDI_ORDER = {category: place for place, category in enumerate(CATEGORIES)}


class Shown(NamedTuple):
    """One category on the screen."""

    name: str
    short: str
    letter: str
    hue: int


def hue_of(category: str) -> int:
    """The number of a CDI category's colour, for `Ink.hue`."""
    return WORD_CLASSES.index(describe(category).word_class)


@lru_cache(maxsize=8)
def shown_categories(network: Network) -> dict[int, Shown]:
    """Each category by its place in the network: the CDI's in their order, then any others."""
    ranks = [CDI_ORDER.get(name, len(CDI_ORDER)) for name in network.categories]
    shown = {}
    taken: set[str] = set()
    for place in sorted(range(len(ranks)), key=ranks.__getitem__):
        name = network.categories[place]
        about = describe(name)
        letter = _free_letter(about.short, taken)
        taken.add(letter)
        hue = hue_of(name) if name in CATEGORIES else place
        shown[place] = Shown(about.name, about.short, letter, hue)
    return shown


def _free_letter(short: str, taken: set[str]) -> str:
    """A letter of the short name if one is free, since that is easier to remember."""
    initial = short[:1]
    for letter in (initial, initial.lower(), *short[1:].upper(), *string.ascii_letters):
        if letter.isascii() and letter.isalpha() and letter not in taken:
            return letter
    return "?"


def layer_name(network: Network, layer: str) -> str:
    """The layer's name. The built-in meaning layer carries a star, which `star_note` explains."""
    if network.language and layer == MODEL_DERIVED_LAYER:
        return f"{layer}*"
    return layer


def star_note(network: Network) -> str:
    """The end of a title that explains the star, or nothing if no layer has one."""
    if network.language and MODEL_DERIVED_LAYER in network.layers:
        return "; *model-derived"
    return ""


def ribbon(network: Network, words: Ints, ink: Ink) -> Line:
    """One cell for each word: its category's letter, on its category's colour."""
    shown = shown_categories(network)
    return [
        Segment(shown[category].letter, ink.hue(shown[category].hue) + REVERSE)
        for category in network.category[words].tolist()
    ]
