import networkx as nx
import numpy as np
import pytest
from scipy.stats import spearmanr

import lextui as api
from lextui.lexicon.input_scores import input_reasons, input_scores
from lextui.lexicon.languages import languages
from lextui.lexicon.pack import load_pack
from lextui.networks.built_in import pack_network
from lextui.networks.graphs import from_networkx
from lextui.networks.network import adjacency
from lextui.networks.rewiring import rewired

EDGES = "source,target\ndog,cat\ncat,milk\nmilk,cup\ncup,sun\n"
WORDS = "word,category,Heard,kind\ndog,a,1,noun\ncat,a,5,noun\nmilk,b,,noun\ncup,b,9,x\nsun,b,7,x\n"


def likeness(run):
    return spearmanr(run.step, run.norm_rank).statistic, (run.norm_rank[:50] <= 50).sum()


def test_with_input_a_run_talks_more_like_a_child():
    found = {code: likeness(api.simulate(code, input=0.7)) for code in ("en", "de", "nl", "es")}
    assert found["en"][0] >= 0.62
    assert found["en"][1] >= 22
    assert np.mean([rho for rho, _ in found.values()]) >= 0.55
    assert likeness(api.simulate("en"))[0] < 0.2


@pytest.mark.parametrize("weight", [0, 0.3, 1])
def test_the_score_is_the_sum_of_its_parts(weight):
    run = api.simulate("de", input=weight, mu=0.2, steps=40)[1:]
    rule = 0.8 * run.alpha + 0.2 * run.delta
    np.testing.assert_allclose(run.gamma, (1 - weight) * rule + weight * run.input, atol=1e-9)
    assert run.input.between(0, 1).all()


def test_every_pack_has_input_scores_that_go_with_its_ages():
    for code in languages():
        pack = load_pack(code)
        ages = [word.aoa for word in pack.words[: pack.main_count]]
        assert spearmanr(input_scores(code), ages).statistic < -0.25, code
    assert "children hear it often" in input_reasons("en", "mommy")
    assert "children hear it often" not in input_reasons("en", "snowsuit")


def test_a_words_files_numbers_are_the_input(lextui, write):
    files = "--network", write(EDGES, "edges.csv"), "--words", write(WORDS, "words.csv")
    options = "--input", 1, "--start", "dog", "--format", "csv"
    result = lextui("simulate", *files, *options, "--predictor", "heard")
    assert [row["word"] for row in result.rows] == ["dog", "cup", "sun", "cat", "milk"]
    assert "1 word has no Heard; as input, it gets" in result.err
    assert "--predictor: Heard" in lextui("simulate", *files, *options).err
    assert "Choose from: Heard" in lextui("simulate", *files, *options, "--predictor", "kind").err
    assert "has no effect" in lextui("simulate", *files, "--predictor", "Heard").err


@pytest.mark.parametrize("suffix", ["csv", "graphml", "gexf", "net"])
def test_own_numbers_survive_an_export(lextui, write, tmp_path, suffix):
    words = write(WORDS.replace("Heard", "times heard"), "words.csv")
    files = "--network", write(EDGES, "edges.csv"), "--words", words
    out = tmp_path / f"out.{suffix}"
    assert lextui("data", "export", *files, "--out", out).status == 0
    again = ["--network", out]
    if suffix == "csv":
        again += ["--words", tmp_path / "out.words.csv"]
    options = "--input", 0.6, "--predictor", "times heard", "--format", "csv"
    assert lextui("simulate", *again, *options).rows == lextui("simulate", *files, *options).rows


@pytest.mark.parametrize("cell", ["many", '"1,200"', "inf"])
def test_a_column_that_is_not_all_plain_numbers_is_not_guessed_at(lextui, write, cell):
    words = write(f"word,count\ndog,980\ncat,{cell}\n", "words.csv")
    files = "--network", write(EDGES, "edges.csv"), "--words", words
    result = lextui("simulate", *files, "--input", 1, "--predictor", "count")
    assert result.status == 2
    assert "The column count is not kept" in result.err


def test_own_numbers_join_a_languages_network(write):
    words = write("word,mine\nzebra,3\ntiger,2\nlion,1\nElmo,9\nowl,0\n")
    run = api.simulate("en", words=words, predictor="mine", input=1, steps=4)
    assert run.word.tolist() == ["mommy", "zebra", "tiger", "lion"]
    assert "not in the network, such as Elmo" in " ".join(run.attrs["receipt"])


def test_a_languages_graph_keeps_its_input_and_its_order():
    options = {"model": "shortest-path", "mu": 0, "input": 0.01, "ties": "form", "steps": 60}
    assert api.simulate(api.load_language("de"), **options).equals(api.simulate("de", **options))


def test_ties_can_go_to_the_first_on_the_form():
    star = nx.star_graph(["hub", "z", "b", "y", "a"])
    for seed in range(3):
        run = api.simulate(star, start="hub", model="shortest-path", ties="form", seed=seed)
        assert run.word.tolist() == ["hub", "z", "b", "y", "a"]


def test_rewiring_keeps_each_layers_degrees_and_little_else(english):
    network = pack_network(english)
    shuffled = rewired(network, 1)
    for layer in network.layers:
        before, after = (adjacency(one, layer=layer) for one in (network, shuffled))
        assert (before.sum(axis=0) == after.sum(axis=0)).all()
        assert (before * after).nnz < 0.3 * before.nnz
    assert (adjacency(rewired(network, 1)) != adjacency(shuffled)).nnz == 0


def test_rewiring_keeps_the_degrees_in_and_out_and_the_weights():
    graph = nx.gnp_random_graph(30, 0.2, 1, directed=True)
    for number, edge in enumerate(graph.edges, 1):
        graph.edges[edge]["weight"] = number
    network = from_networkx(graph)[0]
    before, after = (adjacency(one, True, True) for one in (network, rewired(network, 1)))
    assert sorted(before.data) == sorted(after.data)
    for axis in (0, 1):
        assert ((before > 0).sum(axis=axis) == (after > 0).sum(axis=axis)).all()
