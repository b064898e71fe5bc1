"""Reading a user's network file, and writing one out."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from lextui.errors import unknown
from lextui.networks.assembly import assemble
from lextui.networks.edge_headers import EDGE_COLUMNS
from lextui.networks.formats import read_draft
from lextui.networks.graphs import distinct_edges, node_attributes, to_networkx
from lextui.networks.network import Network
from lextui.networks.pajek import QUOTE
from lextui.networks.words_file import read_words, with_own_columns, with_words
from lextui.networks.xml_writing import gexf_lines, graphml_lines
from lextui.tables.files import load_bytes
from lextui.tables.output import private_file, save_table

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
    writers: dict[str, Callable[[Network], Iterable[str]]] = {
        ".graphml": graphml_lines,
        ".gexf": gexf_lines,
        ".net": _pajek_lines,
    }
    suffix = path.suffix.lower()
    if suffix == ".csv":
        return _write_tables(network, path)
    if suffix not in writers:
        raise unknown("network format", suffix, [".csv", *writers])
    with private_file(path) as stream:
        stream.writelines(f"{line}\n" for line in writers[suffix](network))
    return [path]


def _write_tables(network: Network, path: Path) -> list[Path]:
    save_table(path, EDGE_COLUMNS, distinct_edges(network))
    words_path = path.with_suffix(".words.csv")
    titles = ["category", "aoa", *network.columns]
    words = ((word, *map(node.get, titles)) for word, node in node_attributes(network))
    save_table(words_path, ["word", *titles], words)
    return [path, words_path]


def _pajek_lines(network: Network) -> Iterable[str]:
    import networkx as nx

    graph = to_networkx(network)
    # networkx writes only the attributes that are text, and warns of empty ones.
    for _, attributes in graph.nodes(data=True):
        attributes.update({title: str(value) for title, value in attributes.items()})
        if not attributes["category"]:
            del attributes["category"]
    lines: Iterable[str] = nx.generate_pajek(
        nx.relabel_nodes(graph, lambda word: word.replace('"', QUOTE))
    )
    return lines
