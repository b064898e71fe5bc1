"""The Network screen's sentences."""

from itertools import pairwise

import numpy as np

from lextui.lexicon.half_ages import half_age
from lextui.lexicon.pack import load_pack
from lextui.networks.network import Network
from lextui.phrases import some
from lextui.tui.widgets.categories import layer_name

PATH_WORDS_SHOWN = 12
HALF_SAY = {
    "at": "Half of children say it at {} months.",
    "before": "Over half of children say it at {} months.",
    "after": "Under half of children say it at {} months.",
}


def when_learned(network: Network, word: int) -> str:
    """A sentence, or nothing if it is not known."""
    if network.language is None:
        age = network.aoa[word]
        return "" if np.isnan(age) else f"Its age in your file is {age:g}."
    pack = load_pack(network.language)
    found = half_age(pack.shares.ages, pack.shares.says[:, pack.index[network.words[word]]])
    return HALF_SAY[found.when].format(found.months) if found else ""


def path_text(network: Network, path: list[int], target: int) -> str:
    """A shortest path, with a layer that holds each step."""
    if not path:
        return f"No path leads to {network.words[target]} in the chosen layers."
    parts = [network.words[path[0]]]
    for here, there in pairwise(path[:PATH_WORDS_SHOWN]):
        layer = next(iter(network.links(here)[there]))
        parts.append(f"→ {network.words[there]} ({layer_name(network, layer)})")
    if len(path) > PATH_WORDS_SHOWN:
        parts.append(f"… {len(path) - 1} steps in all")
    return " ".join(parts)


def shared_text(network: Network, chosen: int, shared: dict[int, dict[str, float]]) -> str:
    """Which of the other neighbours the chosen one is linked to, layer by layer."""
    name = network.words[chosen]
    if not shared:
        return f"{name} is linked to none of the other neighbours."
    groups = []
    for layer in network.layers:
        if words := [network.words[word] for word in shared if layer in shared[word]]:
            groups.append(f"by {layer_name(network, layer)} to {some(words)}")
    return f"{name} is also linked {'; '.join(groups)}."
