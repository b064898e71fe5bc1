import statistics

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lextui.simulation import metrics


def test_the_papers_persistence_example():
    assert metrics.persistence(np.array([1, 1, 1, 2, 3, 3])) == 2


@given(st.lists(st.integers(0, 3), min_size=12, max_size=40).map(np.array))
def test_burstiness_is_the_mean_over_categories(sequence):
    each = []
    for category in set(sequence):
        gaps = np.diff(np.flatnonzero(sequence == category)).tolist()
        if len(gaps) > 1:
            deviation = statistics.pstdev(gaps)
            mean = statistics.mean(gaps)
            each.append((deviation - mean) / (deviation + mean))
    assert metrics.burstiness(sequence) == pytest.approx(np.mean(each))


@given(st.permutations(range(20)), st.permutations(range(20)))
def test_coverage_is_the_overlap_of_the_first_words(order, normative):
    overlap = {k: len(set(order[:k]) & set(normative[:k])) for k in range(1, 21)}
    found = metrics.recovered(np.array(order), np.array(normative))
    assert found.tolist() == list(overlap.values())
    needed = [min(k for k in overlap if overlap[k] >= words) for words in range(1, 18)]
    assert metrics.explored(found).tolist() == [k / 20 for k in needed]


def test_transitions_by_hand():
    found = metrics.transitions(np.array([0, 0, 1, 0, 2]), 3)
    assert found.tolist() == [[1 / 3, 1 / 3, 1 / 3], [1, 0, 0], [0, 0, 0]]


def test_categories_go_by_mean_age_and_the_undated_last():
    category = np.array([0, 1, 1, 2, 2])
    aoa = np.array([np.nan, 16, 30, 20, np.nan])
    assert metrics.categories_by_age(category, aoa).tolist() == [2, 1, 0]
