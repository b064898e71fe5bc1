"""Open a network: a language's, a file, or a graph."""

from collections.abc import Sequence
from pathlib import Path

from lextui.charset.glosses import GLOSSES
from lextui.errors import LextuiError
from lextui.lexicon.added import users_pack
from lextui.networks.built_in import lacking_layers, pack_network
from lextui.networks.network import Network
from lextui.services.requests import NetworkChoice
from lextui.tables.paths import user_path


def open_network(choice: NetworkChoice) -> tuple[Network, list[str]]:
    """The network, and a receipt."""
    layers = choice.layers
    if isinstance(layers, str):
        layers = [name.strip() for name in layers.split(",") if name.strip()]
    if choice.network is None or choice.network == "":
        network, receipt = _of_language(choice.language or "en", layers)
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


def _of_language(language: str, layers: Sequence[str] | None) -> tuple[Network, list[str]]:
    pack = users_pack(language)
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
