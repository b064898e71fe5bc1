"""Networks from and to networkx."""

import math
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from lextui.networks.assembly import assemble
from lextui.networks.collector import Collector
from lextui.networks.draft import About, Node, check_limits
from lextui.networks.network import Network
from lextui.networks.words_file import with_words

if TYPE_CHECKING:
    import networkx as nx

# Source, target, weight and layer; the last two may be None.
Edge: TypeAlias = tuple[Any, Any, Any, Any]
# A pack's weights are single floats, whose further digits are noise.
PACK_DECIMALS = 6


def from_networkx(
    graph: "nx.Graph[Any]",
    name: str = "The graph",
    about: Mapping[str, About] | None = None,
    edges: Iterable[Edge] | None = None,
) -> tuple[Network, list[str]]:
    """A graph's network, and a receipt. It is read as its GraphML file would be.

    Nodes may have `category`, `aoa` and a `word`, `label` or `name`; edges may have `weight` and
    `layer`. `about` does what a words file does, and `edges` stand in for the graph's own.
    """
    check_limits(name, len(graph), graph.number_of_edges())
    collector = Collector(name)
    for node, attributes in graph.nodes(data=True):
        collector.add_node(str(node), attributes)
    links: Iterable[tuple[Any, Any, dict[Any, Any]]] = graph.edges(data=True)
    if edges is not None:
        links = ((u, v, {"weight": weight, "layer": layer}) for u, v, weight, layer in edges)
    for source, target, attributes in links:
        named = {str(title): value for title, value in attributes.items()}
        collector.add_edge(str(source), str(target), graph.is_directed(), named)
    draft = collector.draft()
    if about:
        draft = with_words(draft, "about", [Node(word, word, about[word]) for word in about])
    return assemble(draft)


def are_alike(one: "nx.Graph[Any]", other: "nx.Graph[Any]") -> bool:
    """Whether they have the same nodes, edges and attributes. Far quicker than `graphs_equal`."""
    if (one.is_directed(), one.is_multigraph()) != (other.is_directed(), other.is_multigraph()):
        return False
    try:
        same_edges = dict(one.adjacency()) == dict(other.adjacency())
        return same_edges and dict(one.nodes(data=True)) == dict(other.nodes(data=True))
    except ValueError:  # An attribute is an array, and has been replaced.
        return False


def to_networkx(network: Network) -> "nx.MultiGraph[str]":
    """A multigraph with one edge for each layer that links two words."""
    import networkx as nx

    directed = bool(network.layers) and all(edges.directed for edges in network.layers.values())
    graph: nx.MultiGraph[str] = nx.MultiDiGraph() if directed else nx.MultiGraph()
    words = network.words
    for place in np.argsort(network.listed).tolist():
        graph.add_node(words[place], category=network.categories[network.category[place]])
    for title, values in {"aoa": network.aoa, **network.columns}.items():
        for word, value in zip(words, values.tolist(), strict=True):
            if not math.isnan(value):
                graph.nodes[word][title] = value
    for layer, (pairs, weights, _) in network.layers.items():
        if weights.dtype != np.float64:
            weights = weights.astype(float).round(PACK_DECIMALS)
        for (source, target), weight in zip(pairs.tolist(), weights.tolist(), strict=True):
            # GraphML and GEXF take the key as the edge's id, which must be unique in the file.
            key = f"{layer}-{source}-{target}"
            # An edge that stands twice counts at its greatest weight, here as in a simulation.
            earlier = graph.get_edge_data(words[source], words[target], key, {"weight": 0})
            strongest = max(weight, earlier["weight"])
            graph.add_edge(words[source], words[target], key, layer=layer, weight=strongest)
    return graph
