"""Networks from and to networkx, and what was made of a graph on the way in."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.errors import LextuiError
from lextui.lexicon.labels import plain
from lextui.networks.network import MOST_EDGES, MOST_WORDS, Edges, Network, adjacency
from lextui.tables.output import printable

if TYPE_CHECKING:
    import networkx as nx

ONE_LAYER = "links"
# Source, target, weight and layer; the last two may be None.
Edge: TypeAlias = tuple[Any, Any, Any, Any]


class About(NamedTuple):
    category: str = ""
    aoa: float = math.nan


def check_limits(name: str, words: int, edges: int) -> None:
    if words > MOST_WORDS or edges > MOST_EDGES:
        problem = f"{name} has more than {MOST_WORDS:,} words or {MOST_EDGES:,} edges."
        raise LextuiError(problem, "Keep the words that you study, or the strongest edges.")


def number(value: Any) -> float:
    """A weight or an age, with a decimal point or comma; NaN if it is none."""
    try:
        return float(value.replace(",", ".").replace("−", "-") if isinstance(value, str) else value)
    except (TypeError, ValueError):
        return math.nan


def assemble(
    name: str,
    nodes: Sequence[str],
    pairs: Ints,
    weights: Floats | None,
    layers: Mapping[str, Ints],
    directed: bool,
    about: Mapping[str, About],
) -> tuple[Network, list[str]]:
    """The network, and a receipt. `layers` gives the rows of `pairs` in each; words only in `about` stand alone."""
    from scipy.sparse.csgraph import connected_components

    linked = set(nodes)
    words = [*nodes, *(word for word in about if word not in linked)]
    check_limits(name, len(words), len(pairs))
    strengths = np.ones(len(pairs)) if weights is None else weights
    bad = np.flatnonzero(~np.isfinite(strengths) | (strengths < 0))
    if len(bad):
        edge = " to ".join(nodes[node] for node in pairs[bad[0]])
        fault = (
            f"a negative weight ({strengths[bad[0]]:g})"
            if strengths[bad[0]] < 0
            else "a weight that is not a number"
        )
        raise LextuiError(
            f"{name}: the edge from {edge} has {fault}.",
            "Every weight must be a number, 0 or more.",
        )
    known = [about.get(word, About()) for word in words]
    uncategorised, ageless = (
        sum(not one.category for one in known),
        sum(math.isnan(one.aoa) for one in known),
    )
    # `Animals` and `animals.` are one category, under its first spelling in the alphabet.
    spelling = {
        plain(one.category) or one.category: one.category for one in sorted(known, reverse=True)
    }
    spelling[""] = "uncategorised" if uncategorised < len(words) else ""
    categories = [printable(spelling[plain(one.category) or one.category]) for one in known]
    edges = {
        printable(layer): Edges(pairs[rows], strengths[rows], directed)
        for layer, rows in layers.items()
    }
    network = Network.of(
        [printable(word) for word in words],
        categories,
        [one.aoa for one in known],
        edges,
        printable(name),
    )

    loops, zeros = pairs[:, 0] == pairs[:, 1], strengths == 0
    links = adjacency(network).nnz // 2
    components, member = connected_components(adjacency(network), directed=False)
    receipt = [
        f"{name}: {len(words):,} words and {links:,} links, in the layer{'s' * (len(edges) > 1)} {', '.join(edges)}.",
        "Direction is ignored unless you ask for it (--directed)."
        if directed
        else "The edges are undirected.",
        "There are no weights."
        if weights is None
        else "Weights are ignored unless you ask for them (--weighted).",
        f"Dropped: {loops.sum():,} self-loops, {(zeros & ~loops).sum():,} edges of weight 0, and "
        f"{(~loops & ~zeros).sum() - links:,} duplicates (the same two words again; the greatest weight counts).",
        f"{components:,} component{'s' * (components > 1)}; the largest has {np.bincount(member).max():,} words.",
    ]
    spellings = Counter(map(plain, words))
    if alike := [word for word in network.words if plain(word) and spellings[plain(word)] > 1]:
        shown = ", ".join(sorted(alike, key=plain)[:6])
        receipt.append(
            f"{len(alike):,} words differ from another only in case or marks, and are kept apart: {shown}."
        )
    if len(words) > len(nodes):
        receipt.append(f"{len(words) - len(nodes):,} words of the words file have no edges.")
    if uncategorised:
        receipt.append(
            "No categories: μ has no effect, and there are no category runs."
            if uncategorised == len(words)
            else f"{uncategorised:,} words have no category, and share one."
        )
    if ageless:
        receipt.append(
            "No ages: a run cannot be compared with children's order."
            if ageless == len(words)
            else f"{ageless:,} words have no age, and come last in children's order."
        )
    return network, receipt


def from_networkx(
    graph: "nx.Graph[Any]",
    name: str = "The graph",
    about: Mapping[str, About] | None = None,
    edges: Iterable[Edge] | None = None,
) -> tuple[Network, list[str]]:
    """Nodes may have `category` and `aoa`, and edges `weight` and `layer`.

    Nodes go by their `word`, `label` or `name` if each has one of its own. `edges` stand in for the graph's.
    """
    check_limits(name, len(graph), graph.number_of_edges())
    data = [
        {str(key).lower(): value for key, value in attributes.items()}
        for _, attributes in graph.nodes(data=True)
    ]
    nodes = [str(node) for node in graph]
    for key in ("word", "label", "name"):
        labels = [str(one[key]) for one in data if key in one]
        if len(set(labels)) == len(nodes):
            nodes = labels
            break
    if len(set(nodes)) < len(nodes):
        raise LextuiError(
            f"{name} has two nodes with the same name.", "Give every word a name of its own."
        )
    own = {
        word: About(str(one.get("category") or ""), number(one.get("aoa")))
        for word, one in zip(nodes, data, strict=True)
    }
    place = {node: position for position, node in enumerate(graph)}
    pairs, weights, layers = [], [], dict[str, list[int]]()
    own_edges = (
        (u, v, one.get("weight", one.get("Weight")), one.get("layer"))
        for u, v, one in graph.edges(data=True)
    )
    for row, (source, target, weight, layer) in enumerate(own_edges if edges is None else edges):
        pairs.append((place[source], place[target]))
        weights.append(weight)
        layers.setdefault(str(layer or ONE_LAYER), []).append(row)
    strengths = np.array([1 if weight is None else number(weight) for weight in weights], float)
    rows = {layer: np.array(members) for layer, members in layers.items()}
    ends = np.array(pairs, int).reshape(-1, 2)
    network, receipt = assemble(
        name,
        nodes,
        ends,
        None if (strengths == 1).all() else strengths,
        rows,
        graph.is_directed(),
        own | dict(about or {}),
    )
    return network, receipt


def to_networkx(network: Network) -> "nx.MultiGraph[str]":
    """One edge for each layer that links two words."""
    import networkx as nx

    directed = all(edges.directed for edges in network.layers.values()) and bool(network.layers)
    graph: nx.MultiGraph[str] = nx.MultiDiGraph() if directed else nx.MultiGraph()
    for word, category, aoa in zip(
        network.words, network.category, network.aoa.tolist(), strict=True
    ):
        graph.add_node(
            word, category=network.categories[category], **({} if math.isnan(aoa) else {"aoa": aoa})
        )
    for layer, (pairs, weights, _) in network.layers.items():
        for (source, target), weight in zip(
            pairs.tolist(), weights.astype(float).round(6).tolist(), strict=True
        ):
            # GraphML and GEXF take the key as the edge's id, which must be unique in the file.
            graph.add_edge(
                network.words[source],
                network.words[target],
                f"{layer}-{source}-{target}",
                layer=layer,
                weight=weight,
            )
    return graph
