"""Reading a user's network file, and writing one out."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lextui.errors import unknown
from lextui.networks.assembly import assemble
from lextui.networks.edge_headers import EDGE_COLUMNS
from lextui.networks.formats import read_draft
from lextui.networks.graphs import to_networkx
from lextui.networks.network import Network
from lextui.networks.pajek import QUOTE
from lextui.networks.words_file import read_words, with_own_columns, with_words
from lextui.tables.files import load_bytes
from lextui.tables.output import private_file, save_table

if TYPE_CHECKING:
    import networkx as nx

MOST_BYTES = 200_000_000


def read_network(path: Path, words: Path | None = None) -> tuple[Network, list[str]]:
    """The network in a file, with what a words file adds, and a receipt of how they were read."""
    draft = read_draft(path.name, load_bytes(path, MOST_BYTES))
    if words:
        listed, notes = read_words(words.name, load_bytes(words, MOST_BYTES))
        draft = with_words(replace(draft, notes=draft.notes + notes), words.name, listed)
    return assemble(draft)


def add_columns(network: Network, words: Path) -> tuple[Network, list[str]]:
    """A language's network with the numbers of a words file, and a receipt."""
    listed, notes = read_words(words.name, load_bytes(words, MOST_BYTES))
    network, receipt = with_own_columns(network, words.name, listed)
    return network, notes + receipt


def write_network(network: Network, path: Path) -> list[Path]:
    """Write the format that the name's ending says, and give the paths written.

    An edge list comes with a words file.
    """
    import networkx as nx

    writers: dict[str, Callable[[Any], Iterable[str]]] = {
        ".graphml": nx.generate_graphml,
        ".gexf": nx.generate_gexf,
        ".net": _pajek_lines,
    }
    suffix = path.suffix.lower()
    if suffix == ".csv":
        return _write_tables(to_networkx(network), list(network.columns), path)
    if suffix not in writers:
        raise unknown("network format", suffix, [".csv", *writers])
    with private_file(path) as stream:
        stream.writelines(f"{line}\n" for line in writers[suffix](to_networkx(network)))
    return [path]


def _write_tables(graph: "nx.MultiGraph[str]", own: list[str], path: Path) -> list[Path]:
    edges = ((u, v, edge["weight"], edge["layer"]) for u, v, edge in graph.edges(data=True))
    save_table(path, EDGE_COLUMNS, edges)
    words_path = path.with_suffix(".words.csv")
    titles = ["category", "aoa", *own]
    words = ((word, *map(node.get, titles)) for word, node in graph.nodes(data=True))
    save_table(words_path, ["word", *titles], words)
    return [path, words_path]


def _pajek_lines(graph: "nx.MultiGraph[str]") -> Iterable[str]:
    import networkx as nx

    # networkx writes only the attributes that are text, and warns of empty ones.
    for _, attributes in graph.nodes(data=True):
        attributes.update({title: str(value) for title, value in attributes.items()})
        if not attributes["category"]:
            del attributes["category"]
    lines: Iterable[str] = nx.generate_pajek(
        nx.relabel_nodes(graph, lambda word: word.replace('"', QUOTE))
    )
    return lines
