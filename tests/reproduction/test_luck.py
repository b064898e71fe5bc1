"""The tests of luck, on orders that hold nothing and on orders that hold a planted effect."""

import numpy as np
import pytest

from lextui.networks.network import Network
from lextui.reports.reproduction import evidence
from lextui.reports.reproduction.claims import claims
from lextui.reports.reproduction.evidence import Luck, Study, against_luck
from lextui.simulation import luck, metrics, statistics
from lextui.simulation.effects import Grids
from lextui.simulation.findings import Statistic, all_findings
from lextui.simulation.measures import measure
from lextui.simulation.settings import Settings
from lextui.simulation.statistics import SIGNIFICANT, Analysis
from lextui.simulation.sweep import PAPER_MODELS, Sweep, grid

SIZE = 60
SETTINGS = grid(Settings(), PAPER_MODELS)
HEADLINE = ("spreading against shortest paths, best of grid", Statistic.MEDIAN_DIFFERENCE)


def network_of(sizes):
    generator = np.random.default_rng(0)
    categories = generator.permutation(np.repeat(list("abcdef")[: len(sizes)], sizes))
    words = [f"w{place:02}" for place in range(sum(sizes))]
    return Network.of(words, categories.tolist(), list(range(len(words))), {})


NETWORK = network_of([20, 15, 10, 10, 5])


def random_orders(generator, seeds, pull=0.0):
    """With a real grid's repeated runs. `pull` draws spreading toward children's order."""
    # The seeds of a real grid are alike too.
    scores = generator.normal(size=(121, SIZE)) + generator.normal(size=(seeds, 121, SIZE))
    scores[:, :110] += pull * np.linspace(0, 1, SIZE)
    scores[:, 10::11] = scores[:, [10]]
    scores[:, 111:115] = scores[:, [111]]
    scores[..., 0] = -np.inf
    return scores.argsort(axis=-1)


def study_of(orders, rewired):
    analysis = Analysis(Sweep(NETWORK, SETTINGS, orders))
    return Study(analysis, Grids.shuffled(analysis), Grids(analysis, measure(NETWORK, rewired)))


def random_study(generator, pull=0.0, rewired_pull=0.0):
    rewired = np.concatenate([random_orders(generator, 1, rewired_pull) for _ in range(5)])
    return study_of(random_orders(generator, 2, pull), rewired)


def test_the_shuffles_are_measured_as_any_order_is(monkeypatch):
    monkeypatch.setattr(luck, "SHUFFLED_GRIDS", 3)
    network = network_of([1, 30, 2, 24, 3])
    orders = random_orders(np.random.default_rng(1), 2)
    found = luck.shuffled_grids(Sweep(network, SETTINGS, orders))
    swaps = luck.shuffles(SIZE, 0, luck.SHUFFLED_GRIDS, luck.SHUFFLING_SEED)
    assert swaps[:, 0].tolist() == [0, 0, 0]
    for place in np.ndindex(3, 2, 4):
        order = swaps[place[0], orders[place[1:]]]
        recovery = metrics.recovered(order, network.normative)
        sequence = network.category[order]
        np.testing.assert_allclose(found.explored[place], metrics.explored(recovery))
        assert found.persistence[place] == pytest.approx(metrics.persistence(sequence))
        assert found.burstiness[place] == pytest.approx(metrics.burstiness(sequence))


def test_the_shuffles_keep_the_grids_effective_size():
    sweep = Sweep(NETWORK, SETTINGS, random_orders(np.random.default_rng(2), 1))
    assert [luck.distinct_runs(sweep, model) for model in PAPER_MODELS] == [101, 8]
    explored = luck.shuffled_grids(sweep).explored[0, 0]
    assert len(np.unique(explored[:110], axis=0)) == 101
    assert len(np.unique(explored[110:], axis=0)) == 8


def test_random_orders_pass_the_papers_headline_test_and_not_ours():
    analysis = random_study(np.random.default_rng(3)).analysis
    headline = {(one.subject, one.statistic): one for one in all_findings(analysis)}[HEADLINE]
    assert headline.p_paper < 0.01
    assert headline.p > SIGNIFICANT


@pytest.mark.slow
def test_random_orders_pass_each_test_at_about_the_stated_rate(monkeypatch):
    monkeypatch.setattr(luck, "SHUFFLED_GRIDS", 41)
    monkeypatch.setattr(statistics, "SHUFFLES", 200)
    generator = np.random.default_rng(4)
    ps = {"shuffles": [], "rewired": [], "findings": []}
    for _ in range(120):
        studies = {"de": random_study(generator)}
        found = [against_luck(studies, claim.effect) for claim in claims(studies)]
        ps["shuffles"].append([one.p_shuffles for one in found])
        ps["rewired"].append([one.p_rewired for one in found])
        ps["findings"].append([one.p for one in all_findings(studies["de"].analysis) if one.p])
    for kind, values in ps.items():
        rates = (np.array(values) < SIGNIFICANT).mean(axis=0)
        assert rates.max() < 0.12, kind
        assert 0.01 < rates.mean() < 0.07, kind


@pytest.mark.parametrize("between_networks", [0, 1, 5])
def test_a_network_like_its_rewirings_passes_at_no_more_than_the_stated_rate(between_networks):
    generator = np.random.default_rng(5)
    passed = []
    for _ in range(2000):
        real = between_networks * generator.normal() + generator.normal(size=20)
        rewired = between_networks * generator.normal(size=20) + generator.normal(size=20)
        passed.append(luck.p_rewired(real, rewired) < SIGNIFICANT)
    assert 0.02 < np.mean(passed) < 0.08


@pytest.mark.parametrize(("rewired_pull", "answer"), [(0, evidence.YES), (4, evidence.REWIRED_TOO)])
def test_a_planted_effect_passes_unless_rewired_networks_have_it_too(rewired_pull, answer):
    studies = {"de": random_study(np.random.default_rng(6), 3, rewired_pull)}
    headline, matched, _, against_random, *_ = claims(studies)
    for claim in (headline, matched, against_random):
        assert against_luck(studies, claim.effect).answer == answer
    findings = {(one.subject, one.statistic): one for one in all_findings(studies["de"].analysis)}
    assert findings[HEADLINE].p < SIGNIFICANT


@pytest.mark.parametrize(
    ("ps", "answer"),
    [
        ((0.5, 0.001), evidence.NO),
        ((0.07, 0.9), evidence.NO),
        ((0.07, 0.001), evidence.UNCLEAR),
        ((0.01, 0.07), evidence.REWIRED_UNCLEAR),
    ],
)
def test_a_p_near_the_line_is_too_close_to_call(ps, answer):
    assert Luck(1, 0, 0, *ps).answer == answer
