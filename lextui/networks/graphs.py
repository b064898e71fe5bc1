"""Networks from and to networkx."""

import math
from collections.abc import Iterator
from itertools import repeat
from typing import TYPE_CHECKING, Any

import numpy as np

from lextui.networks.assembly import assemble
from lextui.networks.collector import Collector
from lextui.networks.draft import check_limits
from lextui.networks.network import Network

if TYPE_CHECKING:
    import networkx as nx

NAME = "The graph"
# A pack's weights are single floats, whose further digits are noise.
PACK_DECIMALS = 6


def from_networkx(graph: "nx.Graph[Any]") -> tuple[Network, list[str]]:
    """A graph's network, and a receipt. It is read as its GraphML file would be.

    Nodes may have `category`, `aoa` and a `word`, `label` or `name`; edges may have `weight` and
    `layer`.
    """
    check_limits(NAME, len(graph), graph.number_of_edges())
    collector = Collector(NAME)
    for node, attributes in graph.nodes(data=True):
        collector.add_node(str(node), attributes)
    for source, target, attributes in graph.edges(data=True):
        named = {str(title): value for title, value in attributes.items()}
        collector.add_edge(str(source), str(target), graph.is_directed(), named)
    return assemble(collector.draft())


def are_alike(one: "nx.Graph[Any]", other: "nx.Graph[Any]") -> bool:
    """Whether they have the same nodes, edges and attributes. Far quicker than `graphs_equal`."""
    if (one.is_directed(), one.is_multigraph()) != (other.is_directed(), other.is_multigraph()):
        return False
    try:
        same_edges = dict(one.adjacency()) == dict(other.adjacency())
        return same_edges and dict(one.nodes(data=True)) == dict(other.nodes(data=True))
    except ValueError:  # An attribute is an array, and has been replaced.
        return False


def is_directed(network: Network) -> bool:
    """Whether it is written out as a directed graph, which takes every layer to be one-way."""
    return bool(network.layers) and all(edges.directed for edges in network.layers.values())


def node_attributes(network: Network) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each word in the order of its form or file, with its category and the numbers that it has."""
    numbers = {"aoa": network.aoa, **network.columns}
    rows = np.column_stack(list(numbers.values())).tolist()
    for place in np.argsort(network.listed).tolist():
        given = zip(numbers, rows[place], strict=True)
        known = {title: value for title, value in given if not math.isnan(value)}
        category = network.categories[network.category[place]]
        yield network.words[place], {"category": category, **known}


def distinct_edges(network: Network) -> Iterator[tuple[str, str, float, str]]:
    """Source, target, weight and layer. An edge that stands twice has its greatest weight."""
    words = np.array(network.words, object)
    for layer, (pairs, weights, _) in network.layers.items():
        if weights.dtype != np.float64:
            weights = weights.astype(float).round(PACK_DECIMALS)
        strongest_first = np.argsort(-weights, kind="stable")
        cells = pairs[strongest_first].astype(np.int64) @ [len(network), 1]
        kept = strongest_first[np.unique(cells, return_index=True)[1]]
        sources, targets = words[pairs[kept].T].tolist()
        yield from zip(sources, targets, weights[kept].tolist(), repeat(layer))


def to_networkx(network: Network) -> "nx.MultiGraph[str]":
    """A multigraph with one edge for each layer that links two words."""
    import networkx as nx

    graph: nx.MultiGraph[str] = nx.MultiDiGraph() if is_directed(network) else nx.MultiGraph()
    graph.add_nodes_from(node_attributes(network))
    index = network.index
    for source, target, weight, layer in distinct_edges(network):
        # networkx writes the key as the edge's id, which must be unique in a file.
        key = f"{layer}-{index[source]}-{index[target]}"
        graph.add_edge(source, target, key, layer=layer, weight=weight)
    return graph
