"""Open a network: a language's, a file, or a graph."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from lextui.charset.glosses import GLOSSES
from lextui.errors import LextuiError
from lextui.lexicon.added import users_pack
from lextui.lexicon.pack import Pack
from lextui.networks.built_in import lacking_layers, pack_network
from lextui.networks.network import Network
from lextui.services.requests import NetworkChoice
from lextui.tables.paths import user_path

# A copy of the graph last opened, since its owner may change it between calls.
_last_graph: list[tuple[NetworkChoice, Any, tuple[Network, list[str]]]] = []


def layer_names(layers: str | Sequence[str] | None) -> tuple[str, ...] | None:
    """From a list, or from text with commas."""
    if isinstance(layers, str):
        return tuple(name.strip() for name in layers.split(",") if name.strip())
    return None if layers is None else tuple(layers)


def open_network_again(choice: NetworkChoice) -> tuple[Network, list[str]]:
    """`open_network` for calls in a loop: a language's or a graph's is kept, with its walk."""
    layers = layer_names(choice.layers)
    if choice.network is None and not choice.words:
        return _kept_of_pack(users_pack(choice.language or "en"), layers)
    if isinstance(choice.network, str | Path | None):
        return open_network(choice)
    from lextui.networks.graphs import are_alike

    options = replace(choice, network=None, layers=layers)
    for kept_options, graph, opened in _last_graph[:]:
        if kept_options == options and are_alike(graph, choice.network):
            return opened
    opened = open_network(choice)
    _last_graph[:] = [(options, choice.network.copy(), opened)]
    return opened


@lru_cache(maxsize=2)
def _kept_of_pack(pack: Pack, layers: tuple[str, ...] | None) -> tuple[Network, list[str]]:
    return _of_pack(pack, layers)


def open_network(choice: NetworkChoice) -> tuple[Network, list[str]]:
    """The network, and a receipt."""
    layers = layer_names(choice.layers)
    if choice.network is None or choice.network == "":
        network, receipt = _of_pack(users_pack(choice.language or "en"), layers)
        if choice.words:
            from lextui.networks.files import add_columns

            network, more = add_columns(network, user_path(choice.words))
            receipt += more
        return network, receipt
    if isinstance(choice.network, str | Path):
        network, receipt = _of_file(choice.network, choice)
    else:
        network, receipt = _of_graph(choice)
    if layers is not None:
        network = network.with_layers(layers)
    return network, receipt


def _of_pack(pack: Pack, layers: Sequence[str] | None) -> tuple[Network, list[str]]:
    network = pack_network(pack, layers)
    titles = ", ".join(pack.layers[name].about.title for name in network.layers)
    GLOSSES.offer(pack.words)
    summary = f"{pack.name}: {len(network)} words; layers: {titles or 'none'}."
    return network, [summary, *lacking_layers(network)]


def _of_file(file: str | Path, choice: NetworkChoice) -> tuple[Network, list[str]]:
    # Most starts need no file, and its readers are slow to import.
    from lextui.networks.files import read_network

    if choice.language:
        raise LextuiError("Both --language and --network are given.", "Choose one of them.")
    words = user_path(choice.words) if choice.words else None
    return read_network(user_path(file), words)


def _of_graph(choice: NetworkChoice) -> tuple[Network, list[str]]:
    from lextui.networks.graphs import from_networkx

    if choice.words or choice.language:
        problem = "A graph takes neither a words file nor a language."
        raise LextuiError(problem, "Give its nodes the attributes category and aoa.")
    return from_networkx(choice.network)
