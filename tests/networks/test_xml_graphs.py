import pytest

from lextui.errors import LextuiError

NODES = '<node id="a"/><node id="b"/><node id="c"/>'


def graphml(body, keys="", direction="undirected"):
    return f'<graphml>{keys}<graph edgedefault="{direction}">{body}</graph></graphml>'


def gexf(nodes, edges="", attributes="", namespace="http://gexf.net/1.3"):
    graph = f"<graph>{attributes}<nodes>{nodes}</nodes><edges>{edges}</edges></graph>"
    return f'<?xml version="1.0"?>\n<!-- made by hand -->\n<gexf xmlns="{namespace}">{graph}</gexf>'


@pytest.mark.parametrize("version", ["gexf.net/1.3", "www.gexf.net/1.3", "www.gexf.net/1.1draft"])
def test_gexf(read, version):
    text = gexf(
        '<node id="0" label="dog"/><node id="1" label="cat"/>'
        '<node id="2" label="cup"><attvalues><attvalue for="0" value="things"/></attvalues></node>',
        '<edge source="0" target="1" weight="2" kind="sense" type="mutual"/>'
        '<edge source="0" target="1" kind="sound"/><edge source="1" target="2" type="directed"/>',
        '<attributes class="node"><attribute id="0" title="Category"><default>pets</default>'
        '</attribute></attributes><attributes class="edge"><attribute id="0" title="weight">'
        "<default>0.5</default></attribute></attributes>",
        f"http://{version}",
    )
    reading = read(text)
    assert reading.categories == ["pets", "things", "pets"]
    assert reading.arcs() == {"dog>cat", "cat>dog", "cat>cup"}
    assert reading.links("sense") == {"cat-dog": 2}
    assert reading.links("sound") == {"cat-dog": 0.5}


@pytest.mark.parametrize("title", ["weight", "Weight", "cosine"])
def test_a_keys_default_stands_where_no_value_is_given(read, title):
    keys = (
        f'<key id="d0" for="edge" attr.name="{title}"><default>0.1</default></key>'
        '<key id="d1" attr.name="category"><default>pets</default></key>'
    )
    edges = '<edge source="a" target="b"><data key="d0">2</data></edge>'
    reading = read(graphml(f'{edges}<edge source="b" target="c"/>{NODES}', keys))
    assert reading.links() == {"a-b": 2, "b-c": 0.1}
    assert reading.categories == ["pets"] * 3


@pytest.mark.parametrize(("default", "own"), [("directed", "false"), ("undirected", "true")])
def test_an_edges_own_direction_counts(read, default, own):
    edges = f'<edge source="a" target="b" directed="{own}"/><edge source="b" target="c"/>'
    back = "b>a" if own == "false" else "c>b"
    assert read(graphml(NODES + edges, direction=default)).arcs() == {"a>b", "b>c", back}


def test_labels_may_repeat_or_be_missing(read):
    labels = ["dog", "can", "can", ""]
    nodes = "".join(
        f'<node id="n{place}"><data key="k">{label}</data></node>'
        for place, label in enumerate(labels)
    )
    reading = read(graphml(nodes, '<key id="k" for="node" attr.name="name"/>'))
    assert reading.words == ["can (n1)", "can (n2)", "dog", "n3"]


def test_prefixes_and_yeds_labels(read):
    node = '<g:node id="n{}"><g:data key="d"><y:NodeLabel>{}<y:M/></y:NodeLabel></g:data></g:node>'
    nodes = node.format(0, "Ba\u0308r") + node.format(1, "cup")
    graph = f'<g:graph>{nodes}<g:edge source="n0" target="n1"/></g:graph>'
    text = f'<g:graphml xmlns:g="g" xmlns:y="y">{graph}</g:graphml>'
    assert read(text, encoding="utf-16").links() == {"Bär-cup": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (graphml(NODES + "<hyperedge/>"), "hyperedges are not supported"),
        (graphml(f'<node id="x"><graph>{NODES}</graph></node>'), "nested graphs"),
        (gexf(f'<node id="x"><nodes>{NODES}</nodes></node>'), "nested graphs"),
        (gexf(NODES + '<node id="x" pid="a"/>'), "nested graphs"),
        (graphml(NODES + "</graph><graph>"), "several graphs"),
        (graphml("<locator/>"), "in another file"),
        (gexf(NODES, '<edge source="a" target="b" start="3"/>'), "line 3: dynamic graphs"),
        (gexf('<node id="a"><spells><spell end="3"/></spells></node>'), "dynamic graphs"),
        (gexf('<node id="a"><attvalue for="0" value="1" start="3"/></node>'), "dynamic graphs"),
        (gexf('<node id="0" label="a"/>', '<edge source="0" target="1"/>'), "no node's id"),
        (gexf(NODES, '<edge source="a" target="b" type="up"/>'), "'up' is no direction"),
        (gexf(NODES, '<edge source="a"/>'), "lacks its target"),
        (graphml(NODES * 2), "two nodes with the same name"),
        (graphml('<node id="a"><data key="aoa">early</data></node>'), "'early', which is not"),
        ("<graphml><node", "cannot be read as a graph"),
        ('<?xml version="1.0" encoding="odd"?><graphml/>', "cannot be read as a graph"),
    ],
)
def test_refusals_name_their_cause(read, text, message):
    with pytest.raises(LextuiError, match=message):
        read(text)
