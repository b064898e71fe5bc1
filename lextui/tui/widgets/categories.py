"""How a network's categories and layers are shown.

Each category has a name and a colour, so that none rests on colour alone.
"""

from functools import lru_cache
from typing import NamedTuple

from lextui.lexicon.categories import CATEGORIES, describe
from lextui.networks.network import Network
from lextui.tui.theme import WORD_CLASSES

MODEL_DERIVED_LAYER = "meaning"
CDI_ORDER = {category: place for place, category in enumerate(CATEGORIES)}


class Shown(NamedTuple):
    """One category on the screen."""

    name: str
    hue: int


def hue_of(category: str) -> int:
    """The number of a CDI category's colour, for `Ink.hue`."""
    return WORD_CLASSES.index(describe(category).word_class)


@lru_cache(maxsize=8)
def shown_categories(network: Network) -> dict[int, Shown]:
    """Each category by its place in the network: the CDI's in their order, then any others."""
    ranks = [CDI_ORDER.get(name, len(CDI_ORDER)) for name in network.categories]
    shown = {}
    for place in sorted(range(len(ranks)), key=ranks.__getitem__):
        name = network.categories[place]
        about = describe(name)
        hue = hue_of(name) if name in CATEGORIES else place
        shown[place] = Shown(about.name, hue)
    return shown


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
