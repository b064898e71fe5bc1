"""Write GraphML and GEXF, a line at a time.

networkx's writers first build a tree of the whole file, which for 400,000 edges takes over a
gigabyte and ten times as long.
"""

from collections.abc import Iterator
from xml.sax.saxutils import escape, quoteattr

from lextui.networks.graphs import distinct_edges, is_directed, node_attributes
from lextui.networks.network import Network

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>'


def _node_types(network: Network) -> dict[str, str]:
    return {"category": "string"} | dict.fromkeys(["aoa", *network.columns], "double")


def _direction(network: Network) -> str:
    return "directed" if is_directed(network) else "undirected"


def graphml_lines(network: Network) -> Iterator[str]:
    """A node's id is its word."""
    types = _node_types(network)
    keys = {title: f"n{number}" for number, title in enumerate(types)}
    yield DECLARATION
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">'
    for title, key in keys.items():
        name = quoteattr(title)
        yield f'<key id="{key}" for="node" attr.name={name} attr.type="{types[title]}"/>'
    yield '<key id="l" for="edge" attr.name="layer" attr.type="string"/>'
    yield '<key id="w" for="edge" attr.name="weight" attr.type="double"/>'
    yield f'<graph edgedefault="{_direction(network)}">'
    for word, attributes in node_attributes(network):
        values = (
            f'<data key="{keys[title]}">{escape(str(value))}</data>'
            for title, value in attributes.items()
        )
        yield f"<node id={quoteattr(word)}>{''.join(values)}</node>"
    for number, (ends, layer, weight) in enumerate(_edges(network)):
        values_of_edge = f'<data key="l">{layer}</data><data key="w">{weight}</data>'
        yield f'<edge id="e{number}" {ends}>{values_of_edge}</edge>'
    yield "</graph></graphml>"


def gexf_lines(network: Network) -> Iterator[str]:
    """Version 1.2. A node's id and label are its word."""
    types = _node_types(network)
    keys = {title: number for number, title in enumerate(types)}
    yield DECLARATION
    yield '<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">'
    yield f'<graph defaultedgetype="{_direction(network)}" mode="static">'
    yield '<attributes class="node" mode="static">'
    for title, key in keys.items():
        yield f'<attribute id="{key}" title={quoteattr(title)} type="{types[title]}"/>'
    yield '</attributes><attributes class="edge" mode="static">'
    yield '<attribute id="l" title="layer" type="string"/></attributes><nodes>'
    for word, attributes in node_attributes(network):
        values = (
            f'<attvalue for="{keys[title]}" value={quoteattr(str(value))}/>'
            for title, value in attributes.items()
        )
        name = quoteattr(word)
        yield f"<node id={name} label={name}><attvalues>{''.join(values)}</attvalues></node>"
    yield "</nodes><edges>"
    for number, (ends, layer, weight) in enumerate(_edges(network)):
        values_of_edge = f'<attvalues><attvalue for="l" value="{layer}"/></attvalues>'
        yield f'<edge id="{number}" {ends} weight="{weight}">{values_of_edge}</edge>'
    yield "</edges></graph></gexf>"


def _edges(network: Network) -> Iterator[tuple[str, str, float]]:
    """Each edge's ends as attributes, its layer, and its weight. Each text is escaped once."""
    quoted = {word: quoteattr(word) for word in network.words}
    layers = {layer: escape(layer, {'"': "&quot;"}) for layer in network.layers}
    for source, target, weight, layer in distinct_edges(network):
        yield f"source={quoted[source]} target={quoted[target]}", layers[layer], weight
