import networkx as nx
import numpy as np
import pytest

from lextui.errors import LextuiError
from lextui.lexicon.pack import load_pack
from lextui.networks import graphs, structure
from lextui.networks.files import read_network, write_network
from lextui.networks.network import adjacency, pack_network

CLEAN = "source,target,weight\nBär,null,1.5\nnull,NA,2\n"


@pytest.mark.parametrize("suffix", [".csv", ".graphml", ".gexf", ".net"])
def test_a_pack_survives_each_format(tmp_path, suffix):
    network = pack_network(load_pack("de"), ["meaning", "synonyms"])
    back, _ = read_network(*write_network(network, tmp_path / f"de{suffix}"))
    assert (back.words, back.categories, back.layers.keys()) == (
        network.words,
        network.categories,
        network.layers.keys(),
    )
    assert back.aoa.tolist() == network.aoa.tolist()
    assert abs(adjacency(back, True) - adjacency(network, True)).max() < 1e-6


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN, "utf-16"),
        ("My network\r\n\r\nSource;Target;Weight\r\nBär;null;1,5\r\nnull;NA;2\r\n", "cp1252"),
        ("# a comment\nBär null 1.5\nnull NA 2\n", "utf-8"),
        ("Bär null {'weight': 1.5}\nnull NA {'weight': 2}\n", "utf-8"),
        ("weight\ttarget\tsource\n1.5\tnull\tBär\n2\tNA\tnull\n", "utf-8"),
    ],
)
def test_an_edge_list_as_people_save_it(write, text, encoding):
    network, _ = read_network(write(text, encoding=encoding))
    assert network.words == ("Bär", "NA", "null")
    assert adjacency(network, True, True).toarray().tolist() == [[0, 0, 1.5], [0, 0, 0], [0, 2, 0]]


def test_the_receipt_says_how_the_file_was_read(write):
    _, receipt = read_network(
        write("source,target\na,b\nb,a\na,a\nc,d\n"),
        write("word,category,aoa\na,x,20\ne,x,\n", "w.csv"),
    )
    for fact in (
        "5 words and 2 links",
        "1 self-loops",
        "1 duplicates",
        "3 components",
        "no weights",
        "4 words have no age",
    ):
        assert fact in " ".join(receipt)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("source,target,weight\na,b,1\nb,c,-2\n", "row 3: the weight '-2' is negative"),
        ("source,target,weight\na,b,strong\n", "row 2: .* not a number"),
        ("source,target,weight\na,b,1,5\n", "row 2: there are more cells"),
        ("source,target\na,b\nc,\n", "row 3: an edge lacks"),
        ("<graphml><node", "cannot be read as a graph"),
        ("", "is empty"),
    ],
)
def test_bad_files_are_named(write, text, message):
    with pytest.raises(LextuiError, match=message):
        read_network(write(text))


def test_limits_and_negative_weights_in_a_graph(monkeypatch):
    with pytest.raises(LextuiError, match="negative weight"):
        graphs.from_networkx(nx.Graph([("a", "b", {"weight": -1})]))
    monkeypatch.setattr(graphs, "MOST_WORDS", 3)
    with pytest.raises(LextuiError, match="more than 3 words"):
        graphs.from_networkx(nx.path_graph(4))


def test_structure_agrees_with_networkx():
    graph = nx.relabel_nodes(nx.gnp_random_graph(30, 0.09, seed=2), str)
    network, _ = graphs.from_networkx(graph)
    expected = (
        dict(graph.degree),
        nx.closeness_centrality(graph),
        nx.clustering(graph),
        nx.pagerank(graph, tol=1e-12, max_iter=500),
    )
    for place, word in enumerate(network.words):
        np.testing.assert_allclose(
            [*structure.centralities(network, place).values()],
            [one[word] for one in expected],
            atol=1e-6,
        )
        steps = nx.shortest_path_length(graph, "0").get(word, -1)
        assert len(structure.shortest_path(network, 0, place)) == steps + 1
    assert structure.shape(network, "links", ["links"]).links == graph.number_of_edges()


@pytest.mark.parametrize("writer", [nx.write_graphml, nx.write_gexf, nx.write_pajek])
def test_a_directed_graph_from_another_program(tmp_path, writer):
    graph = nx.DiGraph([("ice cream", "b", {"weight": 2.5}), ("b", "c", {"weight": 1.0})])
    graph.add_node("alone", category="x")
    writer(graph, tmp_path / "graph")
    network, _ = read_network(tmp_path / "graph")
    assert (
        adjacency(network, True, True).toarray() == nx.to_numpy_array(graph, sorted(graph))
    ).all()
    assert network.categories == ("uncategorised", "x")
