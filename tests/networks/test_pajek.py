import pytest

from lextui.errors import LextuiError

VERTICES = '*Vertices 3\n1 "a"\n2 "b" 0.1 0.2 0.5 ic Red\n3 c 0.1 0.2 box\n'


@pytest.mark.parametrize(
    ("links", "arcs"),
    [
        ("*Arcslist\n1 2 3\n2\n", {"a>b", "a>c"}),
        ("*Edgeslist\n1 2 3\n", {"a>b", "b>a", "a>c", "c>a"}),
        ("*Arcs\n1 2\n*Edges\n2 3\n", {"a>b", "b>c", "c>b"}),
        ("*edges\n% none\n\n*ARCS 1\n3\t1 c Blue\n", {"c>a"}),
        ("*Matrix\n0 1 0\n0 0\n1 0 0 0\n", {"a>b", "b>c"}),
    ],
)
def test_each_section_has_its_own_direction(read, links, arcs):
    assert read(VERTICES + links).arcs() == arcs


@pytest.mark.parametrize(
    "links",
    [
        '*Edges :1 "word sense"\n1 2 0.5\n*Edges :2\n2 3 2 l "a label"\n',
        '*Arcs :1 "word sense"\n*Arcs\n1: 1 2 0.5\n2: 2 3 2\n',
        '*Matrix :1 "word sense"\n0 .5 0\n.5 0 0\n0 0 0\n*Matrix :2\n0 0 0\n0 0 2\n0 2 0\n',
    ],
)
def test_relations_are_layers(read, links):
    reading = read(VERTICES + links)
    assert reading.links("word sense") == {"a-b": 0.5}
    assert reading.links("2") == {"b-c": 2}


def test_labels(read):
    text = '*Vertices 5\n1 "can"\n2 "can"\n3 don\'t\n5 "Bär im Zoo"\n*Edges\n1 3\n2 4\n'
    reading = read(text, encoding="utf-16")
    assert reading.words == ["4", "Bär im Zoo", "can (1)", "can (2)", "don't"]
    assert reading.links() == {"can (1)-don't": 1, "4-can (2)": 1}


def test_a_project(read):
    project = f"*Network words.net\n{VERTICES}*Edges\n1 2\n*Partition kinds\n*Vertices 3\n7\n7\n8\n"
    reading = read(project + "*Vector aoa.vec\n*Vertices 3\n12\n13.5\n20\n*Cluster some\n1\n")
    assert reading.links() == {"a-b": 1}
    assert reading.categories == ["7", "7", "8"]
    assert reading.network.aoa.tolist() == [12, 13.5, 20]

    second = "*Partition {}\n*Vertices 3\n1\n2\n2\n*Vector degree\n*Vertices 3\n1\n1\n0\n"
    assert read(project + second.format("category")).categories == ["1", "2", "2"]
    unclear = read(project + second.format("cores"))
    assert not unclear.network.has_categories
    assert unclear.network.normative is None
    assert "No partition is read" in unclear.receipt


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("*Vertices 3 1\n*Edges\n1 2\n", "line 1: two-mode networks"),
        (VERTICES + "*Edges\n1 2\n*Network b\n*Vertices 2\n", "several networks"),
        (VERTICES + "*Edges\n1 2 1 [3-5]\n", "line 6: dynamic graphs"),
        (VERTICES + "*Events\nTI 1\n", "Events sections"),
        (VERTICES + "*Edges\n1 4\n", "line 6: there is no vertex '4'"),
        (VERTICES + "*Edges\n1\n", "lacks one of its vertices"),
        (VERTICES + "*Edges\n1 2 strong\n", "from a to b has a weight that is not a number"),
        (VERTICES + "*Matrix\n0 1 0\n", "3 cells, for 3 vertices"),
        (VERTICES + "*Partition p\n*Vertices 2\n1\n2\n", "2 values, for 3 vertices"),
        ("*Vertices 2\n1 ice cream\n2 b\n", "where the label ends"),
        ("*Vertices 1\n1 a\n2 b\n", "not those from 1 to 1"),
        ("*Vertices 2\ndog\ncat\n", "must begin with its number"),
        ("*Vertices\n", "not followed by their number"),
        ("*Network a\n", "Vertices is missing"),
        ("*Vertices 900000000\n", "more than 50,000 words"),
    ],
)
def test_refusals_name_their_cause(read, text, message):
    with pytest.raises(LextuiError, match=message):
        read(text)
