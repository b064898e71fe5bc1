import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lextui.lexicon.pack import load_pack
from lextui.networks.network import pack_network
from lextui.simulation import metrics
from lextui.simulation.growth import grow
from lextui.simulation.settings import Settings
from lextui.simulation.statistics import Analysis, compare
from lextui.simulation.sweep import sweep


@pytest.fixture(scope="module")
def german():
    return sweep(pack_network(load_pack("de")), Settings(seed=7), repeats=2)


def test_the_papers_persistence_example():
    assert metrics.persistence(np.array([1, 1, 1, 2, 3, 3])) == 2


@given(st.lists(st.integers(0, 3), min_size=12, max_size=40))
def test_burstiness_is_the_mean_over_categories(sequence):
    gaps = [
        np.diff(np.flatnonzero(np.array(sequence) == category)).tolist()
        for category in set(sequence)
    ]
    moments = [(statistics.pstdev(tau), statistics.mean(tau)) for tau in gaps if len(tau) > 1]
    assert metrics.burstiness(np.array(sequence)) == pytest.approx(
        np.mean([(s - m) / (s + m) for s, m in moments])
    )


@given(st.permutations(range(20)), st.permutations(range(20)))
def test_coverage_is_the_overlap_of_the_first_words(order, normative):
    overlap = [len(set(order[:k]) & set(normative[:k])) for k in range(1, 21)]
    found = metrics.recovered(np.array(order), np.array(normative))
    assert found.tolist() == overlap
    needed = [
        next(k for k in range(1, 21) if overlap[k - 1] >= level) / 20 for level in range(1, 18)
    ]
    assert metrics.explored(found).tolist() == needed


def test_transitions_by_hand():
    assert metrics.transitions(np.array([0, 0, 1, 0, 2]), 3).tolist() == [
        [1 / 3] * 3,
        [1, 0, 0],
        [0, 0, 0],
    ]


def test_a_sweep_and_single_runs_agree_word_for_word(german):
    assert len(german.settings) == 121
    network = pack_network(load_pack("de"))
    for cell in (0, 10, 36, 91, 109, 110, 115, 120):
        assert (
            grow(network, german.settings[cell]).order.tolist() == german.orders[0, cell].tolist()
        )
    assert grow(network, Settings(seed=8)).order.tolist() == german.orders[1, 91].tolist()


def test_repeats_give_intervals_around_the_mean(german):
    columns, rows = german.table()
    assert len(rows) == 121 * 17
    records = [dict(zip(columns, row, strict=True)) for row in rows]
    assert all(row["explored_low"] <= row["explored"] <= row["explored_high"] for row in records)
    assert any(row["explored_low"] < row["explored_high"] for row in records)


def test_the_null_model_and_the_tests(german):
    analysis = Analysis(german)
    # A shuffle recovers k²/N words, so it reaches a level at about its square root.
    np.testing.assert_allclose(
        analysis.null.explored.mean(axis=0), np.sqrt(metrics.LEVELS), atol=0.004
    )
    assert (analysis.best_of_shuffles(110) < analysis.best_of_shuffles(11)).all()
    assert (analysis.advantage(matched=True) >= analysis.advantage(matched=False)).all()
    ahead, _, d = compare([analysis], matched=False)
    assert d.value == pytest.approx(1 - 2 * ahead.value / 17)
    null, runs = analysis.distances("persistence")
    assert analysis.p_closer("persistence")[5] == ((null <= runs[5] + 1e-12).sum() + 1) / 2001
