import networkx as nx
import numpy as np
import pandas as pd
import pytest

import lextui as api
from lextui.networks.built_in import pack_network
from lextui.networks.network import adjacency
from lextui.prediction.manifest import rasch_of
from lextui.prediction.rasch import sigmoid
from tests.simulation import literal

KARATE = nx.relabel_nodes(nx.karate_club_graph(), str)


def test_activation_follows_the_papers_equation():
    found = api.activate(["0", "33"], KARATE, retention=0.5, ticks=4, weighted=True)
    energy = {word: float(word in ("0", "33")) for word in KARATE}
    assert found.tick.unique().tolist() == [0, 1, 2, 3, 4]
    for _, rows in found.groupby("tick"):
        assert dict(zip(rows.word, rows.activation, strict=True)) == pytest.approx(energy)
        energy = literal.tick(KARATE, energy, 0.5)


def test_a_graph_that_has_changed_is_read_again():
    graph = nx.path_graph("abc")

    def reaching_c():
        return api.activate("b", graph, ticks=1, retention=0, weighted=True).activation.iloc[-1]

    graph.edges["b", "c"]["weight"] = 3
    assert (reaching_c(), reaching_c()) == (0.75, 0.75)
    graph.edges["b", "c"]["weight"] = 9
    assert reaching_c() == 0.9
    graph.remove_edge("a", "b")
    assert reaching_c() == 1


def test_the_command_and_the_function_agree_and_each_word_can_spread_alone(lextui):
    rows = lextui("activate", "dog", "cat", "--ticks", 2, "--each", "--format", "csv").rows
    each = api.activate(["dog", "cat"], ticks=2, each=True)
    assert pd.DataFrame(rows).astype(each.dtypes).equals(each)
    together = api.activate(["dog", "cat"], ticks=2)
    assert list(together) == ["tick", "word", "activation"]
    np.testing.assert_allclose(
        each.activation.to_numpy().reshape(2, -1).sum(0), together.activation
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seeds": "dgo"}, "no word 'dgo'"),
        ({"seeds": []}, "no word to activate"),
        ({"seeds": "dog", "ticks": -1}, "number of ticks"),
        ({"seeds": "dog", "retention": 2}, "retention is 2"),
        ({"seeds": "dog", "layers": "phonology,antonyms", "decay": -1}, "decay is -1"),
        ({"seeds": "dog", "layers": "antonyms", "weighted": True}, "has no weights"),
    ],
)
def test_bad_activation_is_refused(options, message):
    with pytest.raises(api.LextuiError, match=message):
        api.activate(**options)


def test_an_own_scorer_gives_the_run_of_the_same_built_in_one():
    def lure(known, _last):
        return {word: len(known & set(KARATE[word])) for word in KARATE}

    assert api.simulate(KARATE, model=lure).equals(api.simulate(KARATE, model="lure-of-associates"))
    backwards = api.simulate(KARATE, model=lambda *_: {word: -int(word) for word in KARATE})
    assert backwards.word.tolist() == list(KARATE)


@pytest.mark.parametrize("result", [[1, 2], {"nobody": 1}, {"1": "high"}, {"1": float("nan")}])
def test_an_own_scorers_bad_answer_is_named(result):
    with pytest.raises(api.LextuiError, match=r"scorer|nobody"):
        api.simulate(KARATE, model=lambda *_: result)


def test_childrens_own_order_scores_as_theirs_and_a_shuffle_as_chance(lextui, write):
    run = api.simulate("de")
    best = api.score(run.sort_values("norm_rank"), "de").set_index("measure")
    assert best.value.equals(best.children)
    assert best.value[["rho", "first_50"]].tolist() == [1, 50]
    shuffled = run.word.sample(frac=1, random_state=0)
    file = write([("word",), *zip(shuffled)])
    rows = lextui("score", file, "--language", "de", "--format", "csv").rows
    piped = lextui("score", "-", "--language", "de", "--format", "csv", stdin=file.read_bytes())
    assert piped.rows == rows
    assert float(rows[0]["p"]) > 0.05
    assert float(rows[2]["value"]) == pytest.approx(float(rows[2]["chance"]), abs=0.02)


def test_the_score_of_a_run_is_the_sweeps():
    grid = api.sweep("de").query("retention == 0.8 and mu == 0.3")
    rated = api.score(api.simulate("de"), "de").set_index("measure").value
    assert rated.explored == pytest.approx(grid.explored.mean(), abs=1e-4)
    assert rated.persistence == pytest.approx(grid.persistence.mean(), abs=1e-4)


def test_a_short_order_gets_the_measures_that_it_has():
    assert api.score(["mommy", "ball", "zebra"]).measure.tolist() == ["rho", "persistence"]
    with pytest.raises(api.LextuiError, match="stands 2 times"):
        api.score(["dog", "cat", "dog"])


def invented_visits(pack, effect, children=80, seed=0):
    """Two visits each. The children's norms are not quite the pack's."""
    generator = np.random.default_rng(seed)
    network = pack_network(pack, ["meaning"], whole=True)
    words = [pack.index[word] for word in network.words]
    ease = generator.normal(0, 0.5, len(words)) - rasch_of("en").difficulty[words]
    logits = generator.uniform(-3, 0.5, (children, 1)) + ease
    first = generator.random(logits.shape) < sigmoid(logits)
    surplus = (first - sigmoid(logits)) @ adjacency(network)
    second = first | (generator.random(logits.shape) < sigmoid(logits + effect * surplus))
    frame = pd.DataFrame(np.vstack([first, second]).astype(int), columns=network.words)
    frame.insert(0, "age", np.repeat([20, 23], children))
    frame.insert(0, "subject_id", np.tile([f"c{number}" for number in range(children)], 2))
    return frame


def test_a_planted_effect_is_found_in_its_layer_alone(english):
    found = api.compare(invented_visits(english, 0.4), layers="meaning,phonology")
    assert list(found) == ["model", "layer", "auc", "gain", "low", "high"]
    assert found.model[0] == "norms"
    lure = found[found.model == "lure-of-associates"].set_index("layer")
    assert lure.low["meaning"] > 0.01
    assert (lure.high[["meaning (rewired)", "phonology", "phonology (rewired)"]] < 0.002).all()


def test_without_an_effect_none_is_found(english, lextui, tmp_path):
    invented_visits(english, 0).to_csv(tmp_path / "visits.csv", index=False)
    rows = lextui("compare", "visits.csv", "--layers", "meaning", "--format", "csv").rows
    assert len(rows) == 9
    assert all(float(row["low"]) <= 0 and abs(float(row["gain"])) < 0.001 for row in rows)


def test_too_few_children_are_refused(lextui):
    result = lextui("compare", "example")
    assert result.status == 2
    assert "it takes 20" in result.err
