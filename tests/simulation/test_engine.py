import random
import threading
from dataclasses import replace
from functools import partial

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lextui.errors import LextuiError
from lextui.networks.built_in import pack_network
from lextui.networks.graphs import from_networkx
from lextui.networks.network import Edges, Network
from lextui.simulation import batches, scorers
from lextui.simulation.activation import all_peaks, spread
from lextui.simulation.growth import Growth, grow
from lextui.simulation.rule import Rule
from lextui.simulation.settings import MODELS, Flow, Settings
from lextui.simulation.sweep import sweep
from lextui.simulation.table import run_rows
from tests.simulation import literal

tenths = st.integers(0, 10).map(lambda tenth: tenth / 10)


@st.composite
def graphs(draw, weighted=False, directed=False):
    rng = random.Random(draw(st.integers(0, 10_000)))
    size = draw(st.integers(3, 12))
    density = draw(st.sampled_from([0.1, 0.3, 0.8]))
    numbered = nx.gnp_random_graph(size, density, rng, directed)
    graph = nx.relabel_nodes(numbered, lambda node: f"w{node:02}")
    for place, node in enumerate(graph):
        graph.nodes[node].update(category="abc"[place % 3], aoa=rng.choice([18, 20, 22]))
    for edge in graph.edges if weighted else []:
        graph.edges[edge]["weight"] = rng.choice([0.5, 1, 3])
    return graph


def network_of(graph):
    return from_networkx(graph)[0]


def words(run):
    return [run.network.words[word] for word in run.order]


@given(graphs(), st.sampled_from(MODELS[:2]), tenths, tenths, st.integers(0, 99))
def test_a_run_is_the_papers_algorithm(graph, model, retention, mu, seed):
    settings = Settings(model, retention, mu, seed=seed)
    network = network_of(graph)
    run = grow(network, settings)
    spreading = partial(literal.peak_activation, graph, retention=retention)
    structural = spreading if model == "spreading" else partial(literal.closeness, graph)
    category = dict(graph.nodes(data="category"))
    rule = Rule(network, [settings])

    def draws(learned):
        return rule.draws(learned)[0]

    steps = literal.algorithm_1(graph, category, words(run)[0], structural, mu, draws)
    expected, scores = zip(*steps, strict=True)
    assert words(run)[1:] == list(expected)
    np.testing.assert_allclose(run.scores[1:, :3], scores, atol=1e-6)


@given(
    st.booleans().flatmap(lambda directed: graphs(True, directed)),
    tenths,
    st.sampled_from([0, 0.1]),
    st.sampled_from([0, 0.013]),
)
def test_weights_direction_decay_and_suppression(graph, retention, decay, suppress):
    network = network_of(graph)
    found = all_peaks(network, Flow(True, graph.is_directed(), decay, suppress), [retention])[0]
    for seed, row in zip(network.words, found, strict=True):
        expected = literal.peak_activation(graph, seed, retention, decay, suppress)
        np.testing.assert_allclose(row, [expected[word] for word in network.words], atol=1e-12)


def test_the_half_taken_from_symmetry_is_right_on_a_real_network(english):
    network = pack_network(english)
    seeds = np.array([3, 400, 679])
    direct = np.max(list(spread(network, Flow(), 0.7, seeds)), axis=0).T
    np.testing.assert_allclose(all_peaks(network, Flow(), [0.7])[0][seeds], direct, atol=1e-13)


def test_two_ticks_on_a_path_by_hand():
    ticks = spread(network_of(nx.path_graph("abc")), Flow(), 0.5, np.array([0]))
    assert next(ticks).ravel().tolist() == [0.5, 0.5, 0]
    assert next(ticks).ravel().tolist() == [0.375, 0.5, 0.125]


def test_layers_apart_by_hand():
    graph = nx.MultiGraph([("a", "b", {"layer": "sound"}), ("b", "c", {"layer": "meaning"})])
    ticks = spread(network_of(graph), Flow(layers_apart=True), 0, np.array([0]))
    # b passes half back to a, and half to its own state in the other layer. So c is reached a
    # tick later.
    assert [next(ticks).ravel().tolist() for _ in range(3)] == [
        [0, 1, 0],
        [0.5, 0.5, 0],
        [0, 0.75, 0.25],
    ]


@given(graphs(weighted=True), tenths, st.booleans(), st.booleans())
def test_activation_is_conserved(graph, retention, weighted, apart):
    for number, edge in enumerate(graph.edges):
        graph.edges[edge]["layer"] = "xy"[number % 2]
    flow = Flow(weighted, layers_apart=apart)
    for activation in spread(network_of(graph), flow, retention, np.arange(len(graph))):
        np.testing.assert_allclose(activation.sum(axis=0), 1)


@given(graphs(), st.sampled_from(MODELS), tenths, st.randoms(use_true_random=False))
def test_every_word_once_whatever_the_stored_order(graph, model, mu, rng):
    shuffled = nx.Graph()
    shuffled.add_nodes_from(rng.sample(list(graph.nodes(data=True)), len(graph)))
    shuffled.add_edges_from((v, u) for u, v in rng.sample(list(graph.edges), len(graph.edges)))
    settings = Settings(model, mu=mu)
    first = words(grow(network_of(graph), settings))
    second = words(grow(network_of(shuffled), settings))
    assert first == second
    assert sorted(first) == sorted(graph)


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        ("lure-of-associates", [2, 1, 0]),
        ("preferential-attachment", [1.5, 1, 0]),
        ("preferential-acquisition", [3, 1, 1]),
    ],
)
def test_the_classic_growth_models_by_hand(model, expected):
    network = network_of(nx.Graph(["ab", "ac", "ax", "bx", "cy", "xz"]))
    waiting = np.array([[False, False, False, True, True, True]])
    score = scorers.scorer(network, model, Flow(), 0)
    assert score(waiting, np.array([0]))[0, 3:].tolist() == expected


@pytest.mark.parametrize("model", MODELS[:2])
def test_scores_on_demand_give_the_same_run(english, monkeypatch, model):
    whole = grow(pack_network(english), Settings(model), 25)
    monkeypatch.setattr(scorers, "TABLE_LIMIT", 10)
    assert words(grow(pack_network(english), Settings(model), 25)) == words(whole)


def test_the_scores_shown_for_a_step_are_those_that_chose(english):
    run = grow(pack_network(english), Settings(), 300)
    for step in (1, 255, 256, 299):
        choice = run.choice(step)
        word = run.order[step]
        shown = [choice.alpha[word], choice.delta[word], choice.gamma[word], choice.epsilon[word]]
        assert shown == run.scores[step].tolist()
        assert np.isnan(choice.gamma).sum() == step


def test_ties_are_broken_by_the_seed():
    network = network_of(nx.star_graph("abcdefgh"))
    second_words = {words(grow(network, Settings(seed=seed)))[1] for seed in range(40)}
    assert second_words == set("bcdefgh")


@pytest.mark.parametrize(
    ("bad", "problem"),
    [
        ({"mu": 1.1}, "mu is 1.1"),
        ({"retention": float("nan")}, "retention is nan"),
        ({"flow": Flow(decay=-0.5)}, "decay is -0.5"),
        ({"seed": -1}, "The seed is -1"),
        ({"model": "x"}, "model 'x'"),
    ],
)
def test_bad_settings_are_refused(bad, problem):
    with pytest.raises(LextuiError, match=problem):
        Settings(**bad)


def test_settings_give_the_options_that_repeat_them():
    flow = Flow(decay=0.1, layers_apart=True)
    arguments = Settings("shortest-path", mu=0, start="dog", flow=flow).arguments("seed")
    expected = "--model shortest-path --mu 0 --start dog --decay 0.1 --layers-apart"
    assert arguments == expected.split()


def test_a_runs_table_begins_at_the_start_word():
    graph = nx.path_graph("abcd")
    nx.set_node_attributes(graph, {"a": 20, "b": 18, "c": 19, "d": 21}, "aoa")
    run = grow(network_of(graph), Settings("shortest-path"), known=[0, 1])
    assert run_rows(run) == [
        (1, "b", None, None, None, None, 1, None),
        (2, "c", None, 1, 1, 1, 2, None),
        (3, "d", None, 0, 1, 0, 4, None),
    ]


def test_a_few_steps_on_demand_are_those_of_the_table(english):
    network = pack_network(english)
    whole = grow(network, Settings(), steps=6)
    growth = Growth(network, [Settings()], few_steps=True)
    growth.advance(6)
    assert growth.run().order.tolist() == whole.order.tolist()
    assert growth.run().choice(5).gamma == pytest.approx(whole.choice(5).gamma, nan_ok=True)


@pytest.mark.parametrize("categories", ["abc", "a"])
@pytest.mark.parametrize("weight", [0, 0.5, 1])
def test_batches_of_many_seeds_give_each_run_as_it_is_alone(categories, weight, monkeypatch):
    monkeypatch.setattr(batches, "CELLS_IN_A_BATCH", 1000)
    network = ring(categories)
    found = sweep(network, Settings(seed=4).with_input(weight), repeats=3)
    for repeat, orders in enumerate(found.orders):
        for settings, order in zip(found.settings, orders, strict=True):
            alone = grow(network, replace(settings, seed=4 + repeat))
            assert order.tolist() == alone.order.tolist()


def test_a_cancelled_sweep_leaves_no_thread_at_work():
    threads = threading.active_count()
    reports = iter(range(1))

    def cancel_the_second(_share):
        if next(reports, None) is None:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sweep(ring("abc"), Settings(), repeats=100, report=cancel_the_second)
    assert threading.active_count() <= threads


def ring(categories, size=12):
    words = np.arange(size)
    links = Edges(np.column_stack([words, np.roll(words, 1)]), np.ones(size))
    kinds = [categories[word % len(categories)] for word in words]
    columns = {"input": words % 4.0}
    return Network.of([f"w{word}" for word in words], kinds, words, {"ring": links}, "", columns)


def test_runs_from_different_words_go_together_as_each_would_alone(english):
    network = pack_network(english)
    beginnings = [[], [5], [9, 3, 200], list(range(40, 10, -1))]
    growth = Growth(network, [Settings()] * len(beginnings))
    growth.begin_with(beginnings)
    growth.advance(len(network))
    alone = [grow(network, Settings(), known=known).order for known in beginnings]
    assert np.array_equal(growth.order, alone)
