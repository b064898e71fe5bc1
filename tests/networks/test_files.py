import csv

import networkx as nx
import numpy as np
import pytest

from lextui.errors import LextuiError
from lextui.lexicon.pack import load_pack
from lextui.networks import draft, graphs, structure
from lextui.networks.built_in import pack_network
from lextui.networks.files import read_network, write_network
from lextui.networks.network import adjacency, link_count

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
        "1 self-loop,",
        "1 duplicate (",
        "3 components",
        "no weights",
        "4 words have no age",
    ):
        assert fact in " ".join(receipt)


@pytest.mark.parametrize(
    ("text", "ending", "title"),
    [
        ('Creator "igraph"\nVersion 1\ngraph\n[\n node [ id 0 ]\n]\n', "txt", "GML"),
        ("// words\nstrict digraph G {\na -> b\n}\n", "txt", "DOT"),
        ('{"nodes": [], "links": []}', "txt", "JSON"),
        ('[["a", "b"], ["b", "c"]]', "txt", "JSON"),
        ("DL n=3\nformat = edgelist1\ndata:\n1 2\n", "txt", "UCINET"),
        ("nodedef>name VARCHAR,label VARCHAR\na,b\n", "txt", "GDF"),
        ("%%MatrixMarket matrix coordinate\n3 3 1\n1 2 1\n", "txt", "Matrix Market"),
        ('<?xml version="1.0"?>\n<graph label="a"/>', "txt", "XGMML"),
        ("1 2 3\n2 3 4\n", "adjlist", "adjacency list"),
    ],
)
def test_other_formats_are_refused_by_name(read, text, ending, title):
    with pytest.raises(LextuiError, match=f"{title}.* files are not supported"):
        read(text, name=f"network.{ending}")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("suffix", [".csv", ".graphml", ".gexf", ".net"])
def test_mixed_directions_and_small_weights_survive_each_format(read, tmp_path, suffix):
    text = "source,target,type,weight\ndon't,a b,directed,1e-9\na b,c,undirected,2\nc,a b,,1\n"
    network = read(text).network
    back, _ = read_network(*write_network(network, tmp_path / f"copy{suffix}"))
    assert back.words == network.words
    assert (adjacency(back, True, True) != adjacency(network, True, True)).nnz == 0


def test_the_files_that_users_hold(shared):
    folder = shared / "user-files" / "hard" / "networks"
    with (folder / "answers.csv").open(encoding="utf-8") as answers:
        for answer in csv.DictReader(answers):
            words = [folder / name for name in answer["options"].split()[1:]]
            network, _ = read_network(folder / answer["file"], *words)
            assert len(network) == int(answer["words"]), answer
            assert link_count(network) == int(answer["links"]), answer


def test_a_label_that_is_a_class_does_not_name_the_words():
    graph = nx.path_graph(["dog", "cat", "go", "eat"])
    nx.set_node_attributes(graph, {"dog": "N", "cat": "N", "go": "V", "eat": "V"}, "label")
    nx.set_node_attributes(graph, {"dog": 0, "cat": 0, "go": 1, "eat": 1}, "category")
    network, _ = graphs.from_networkx(graph)
    assert network.words == ("cat", "dog", "eat", "go")
    assert network.categories == ("0", "1")


@pytest.mark.parametrize("attributes", [{"score": -1}, {"count": 0}, {"count": 2, "cosine": 0.5}])
def test_a_graphs_other_attributes_never_cost_it_an_edge(attributes):
    network, receipt = graphs.from_networkx(nx.Graph([("a", "b", attributes)]))
    assert adjacency(network, weighted=True)[0, 1] == 1
    assert "Not taken as weights" in " ".join(receipt)


def test_limits_and_negative_weights_in_a_graph(monkeypatch):
    with pytest.raises(LextuiError, match="negative weight"):
        graphs.from_networkx(nx.Graph([("a", "b", {"weight": -1})]))
    monkeypatch.setattr(draft, "MOST_WORDS", 3)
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
