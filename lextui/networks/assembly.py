"""From a draft to a network, with a receipt that says what was made of it."""

import math
import unicodedata
from collections import Counter
from collections.abc import Sequence

import numpy as np

from lextui.arrays import Ints
from lextui.errors import LextuiError
from lextui.lexicon.labels import plain
from lextui.networks.draft import WEIGHT_RULE, NetworkDraft, Node, check_limits
from lextui.networks.network import Edges, Network, adjacency, link_count
from lextui.networks.own_columns import column_lines, columns_of
from lextui.phrases import count, count_with_verb
from lextui.tables.output import printable

ONE_LAYER = "links"
MOST_LAYERS = 100
EXAMPLES_SHOWN = 6


def assemble(draft: NetworkDraft) -> tuple[Network, list[str]]:
    """The network, and its receipt."""
    check_limits(draft.name, len(draft.nodes), len(draft.pairs))
    words = _words(draft)
    _check_weights(draft, words)
    network = Network.of(
        words,
        _categories(draft.nodes),
        [node.about.aoa for node in draft.nodes],
        _layers(draft),
        printable(draft.name),
        columns_of(draft.nodes),
    )
    receipt = [
        _size_line(network),
        *draft.notes,
        *_edge_lines(draft, network),
        *_spelling_lines(draft, words),
        *_gap_lines(draft.nodes),
        *column_lines(network.columns),
    ]
    return network, [printable(line) for line in receipt]


def word_of(node: Node) -> str:
    """A node's label, or else its id, in the form in which words are compared and shown."""
    return printable(unicodedata.normalize("NFC", node.label or node.id))


def _words(draft: NetworkDraft) -> list[str]:
    """Nodes that share a label stay apart, as `chicken (2)` and `chicken (3)`, by their ids."""
    labels = [word_of(node) for node in draft.nodes]
    uses = Counter(labels)
    words = [
        label if uses[label] == 1 else f"{label} ({printable(node.id)})"
        for label, node in zip(labels, draft.nodes, strict=True)
    ]
    if repeated := [word for word, uses in Counter(words).items() if uses > 1]:
        raise LextuiError(
            f"{draft.name} has two nodes with the same name, {repeated[0]!r}.",
            "Give every word a name of its own.",
        )
    return words


def _check_weights(draft: NetworkDraft, words: Sequence[str]) -> None:
    bad = np.flatnonzero(~np.isfinite(draft.weights) | (draft.weights < 0))
    if not len(bad):
        return
    source, target = draft.pairs[bad[0]]
    weight = draft.weights[bad[0]]
    fault = f"a negative weight ({weight:g})" if weight < 0 else "a weight that is not a number"
    raise LextuiError(
        f"{draft.name}: the edge from {words[source]} to {words[target]} has {fault}.", WEIGHT_RULE
    )


def _categories(nodes: Sequence[Node]) -> list[str]:
    """`Animals` and `animals.` are one category, under its first spelling in the alphabet."""
    given = [node.about.category for node in nodes]
    if not any(given):
        return given
    spellings = {"": "uncategorised"}
    for category in sorted(given):
        spellings.setdefault(plain(category) or category, printable(category))
    return [spellings[plain(category) or category] for category in given]


def _layers(draft: NetworkDraft) -> dict[str, Edges]:
    if len(draft.layers) > MOST_LAYERS:
        raise LextuiError(
            f"{draft.name} has more than {MOST_LAYERS} layers.",
            "Check the column or attribute named layer or kind.",
        )
    members: dict[str, list[Ints]] = {}
    for layer, edges in draft.layers.items():
        linked = edges[draft.weights[edges] > 0]
        members.setdefault(printable(layer) or ONE_LAYER, []).append(linked)
    directed = bool(draft.directed.any())
    layers = {}
    for layer, parts in members.items():
        rows = np.concatenate(parts)
        pairs = draft.pairs[rows]
        weights = draft.weights[rows]
        if directed:
            # Among one-way edges, an undirected edge is one each way.
            two_way = ~draft.directed[rows]
            pairs = np.concatenate([pairs, pairs[two_way, ::-1]])
            weights = np.concatenate([weights, weights[two_way]])
        layers[layer] = Edges(pairs, weights, directed)
    return layers


def _size_line(network: Network) -> str:
    size = f"{network.name}: {len(network):,} words and {count(link_count(network), 'link')}"
    if not network.layers:
        return f"{size}."
    noun = "layer" if len(network.layers) == 1 else "layers"
    return f"{size}, in the {noun} {', '.join(network.layers)}."


def _edge_lines(draft: NetworkDraft, network: Network) -> list[str]:
    from scipy.sparse.csgraph import connected_components

    direction = "Direction is ignored unless you ask for it (--directed)."
    if not draft.directed.any():
        direction = "The edges are undirected."
    elif not draft.directed.all():
        direction = f"One-way edges: {draft.directed.sum():,} of {len(draft.pairs):,}. {direction}"
    weights = "There are no weights."
    if network.has_weights:
        weights = "Weights are ignored unless you ask for them (--weighted)."

    is_loop = draft.pairs[:, 0] == draft.pairs[:, 1]
    loops = int(is_loop.sum())
    zeros = int(((draft.weights == 0) & ~is_loop).sum())
    duplicates = len(draft.pairs) - loops - zeros - link_count(network)
    components, member = connected_components(adjacency(network), directed=False)
    largest = int(np.bincount(member).max())
    return [
        direction,
        weights,
        f"Dropped: {count(loops, 'self-loop')}, {count(zeros, 'edge')} of weight 0, and "
        f"{count(duplicates, 'duplicate')} (the same two words again; the greatest weight counts).",
        f"{count(components, 'component')}; the largest has {count(largest, 'word')}.",
    ]


def _spelling_lines(draft: NetworkDraft, words: Sequence[str]) -> list[str]:
    renamed = [word for word, node in zip(words, draft.nodes, strict=True) if word != word_of(node)]
    spellings = Counter(map(plain, words))
    alike = [word for word in sorted(words) if plain(word) and spellings[plain(word)] > 1]
    findings = {
        "share a label, and are kept apart by their ids": renamed,
        "differ from another only in case or marks, and are kept apart": sorted(alike, key=plain),
    }
    lines = [
        f"{len(found):,} words {finding}: {', '.join(found[:EXAMPLES_SHOWN])}."
        for finding, found in findings.items()
        if found
    ]
    if "NA" in words:
        lines.append("NA is taken as a word. If it stands for a missing one, remove its edges.")
    return lines


def _gap_lines(nodes: Sequence[Node]) -> list[str]:
    lines = []
    uncategorised = sum(not node.about.category for node in nodes)
    if uncategorised == len(nodes):
        lines.append("No categories: μ has no effect, and there are no category runs.")
    elif uncategorised:
        words_have = count_with_verb(uncategorised, "word", "has", "have")
        outcome = "is in one of its own" if uncategorised == 1 else "share one"
        lines.append(f"{words_have} no category, and {outcome}.")
    ageless = sum(math.isnan(node.about.aoa) for node in nodes)
    if ageless == len(nodes):
        lines.append("No ages: a run cannot be compared with children's order.")
    elif ageless:
        words_have = count_with_verb(ageless, "word", "has", "have")
        come = "comes" if ageless == 1 else "come"
        lines.append(f"{words_have} no age, and {come} last in children's order.")
    return lines
