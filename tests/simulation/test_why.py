"""What the explorer says of a choice is checked against the network and the scores."""

import re

import numpy as np
import pytest

from lextui.lexicon.pack import load_pack
from lextui.networks.built_in import pack_network
from lextui.networks.network import Edges, Network
from lextui.simulation import metrics
from lextui.simulation.growth import grow
from lextui.simulation.score_parts import parts
from lextui.simulation.settings import Choosing, Flow, Settings
from lextui.simulation.why import RELATIONS, Why
from lextui.simulation.yardsticks import recovered_by_chance


@pytest.fixture(scope="module")
def american():
    return pack_network(load_pack("en"))


def sentence(run, step):
    return Why(run, step, run.choice(step)).sentence


@pytest.mark.parametrize("settings", [Settings(), Settings().with_input(0.7)])
def test_the_sentence_and_the_parts_hold_over_a_run(american, settings):
    run = grow(american, settings)
    unlinked = 0
    for step in range(1, len(american), 3):
        last, word = run.order[step - 1 : step + 1].tolist()
        choice = run.choice(step)
        said = sentence(run, step)
        layers = american.links(last).get(word, {})
        named = {layer for layer, text in RELATIONS.items() if text.format("") in said}
        assert named <= set(layers)
        assert bool(named) == bool(layers) != ("not directly" in said)
        unlinked += not layers
        if "category is new" in said:
            assert american.category[word] not in american.category[run.order[:step]]
        if "no word has more" in said:
            assert choice.alpha[word] == pytest.approx(np.nanmax(choice.alpha))
        assert settings.choosing.input or not re.search("children hear|input", said)
        found = parts(run, choice, word)
        assert sum(part.weight * part.value for part in found) == pytest.approx(run.scores[step, 2])
        assert sum(part.points for part in found) == round(100 * run.scores[step, 2])
        assert all(abs(part.points - 100 * part.weight * part.value) < 1 for part in found)
    assert unlinked


def test_ties_own_columns_and_one_way_links_are_named():
    star = Edges(np.array([[0, 1], [0, 2], [3, 0]]), np.ones(3), directed=True)
    columns = {"frequency": np.array([0.0, 1, 2, 9])}
    network = Network.of(list("abcd"), [""] * 4, [1, 2, 3, 4], {"star": star}, columns=columns)
    assert sentence(grow(network, Settings()), 1).endswith("a tie with 2 others by lot.")
    settings = Settings(flow=Flow(directed=True), choosing=Choosing(0.9, "frequency"))
    said = sentence(grow(network, settings), 1)
    assert said == 'It is not directly linked to "a"; but its frequency is high.'


def test_chance_gets_the_same_start_as_the_run(american):
    known = [*american.normative[:20:2], *american.normative[300:310]]
    run = grow(american, Settings(), steps=2, known=known)
    rest = np.setdiff1d(np.arange(len(american)), known)
    rng = np.random.default_rng(0)
    orders = (np.concatenate([known, rng.permutation(rest)]) for _ in range(1000))
    mean = np.mean([metrics.recovered(order, american.normative) for order in orders], axis=0)
    np.testing.assert_allclose(recovered_by_chance(run), mean, atol=0.7)
