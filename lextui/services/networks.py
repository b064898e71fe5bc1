"""Open a network: a language's, a file, or a graph."""

from pathlib import Path

from lextui.errors import LextuiError
from lextui.networks import files
from lextui.networks.graphs import from_networkx
from lextui.networks.network import Network
from lextui.services.requests import NetworkChoice
from lextui.tables.paths import user_path


def open_network(choice: NetworkChoice) -> tuple[Network, list[str]]:
    """The network, and a receipt."""
    layers = choice.layers
    if isinstance(layers, str):
        layers = [name.strip() for name in layers.split(",") if name.strip()]
    words = user_path(choice.words) if choice.words else None
    if choice.network is None or isinstance(choice.network, str | Path):
        file = user_path(choice.network) if choice.network else None
        return files.open_network(choice.language, file, words, layers)
    if words or choice.language:
        problem = "A graph takes neither a words file nor a language."
        raise LextuiError(problem, "Give its nodes the attributes category and aoa.")
    network, receipt = from_networkx(choice.network)
    if layers is not None:
        network = network.with_layers(layers)
    return network, receipt
