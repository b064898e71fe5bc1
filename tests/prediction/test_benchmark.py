import hashlib

import numpy as np
import pytest

from lextui.children.cohort import Cohort
from lextui.prediction.baseline import logistic_regression
from lextui.prediction.cases import cases, split
from lextui.prediction.levels import cleaned, levels
from lextui.prediction.paper_table import measures
from lextui.prediction.rasch import Rasch, sigmoid
from lextui.prediction.scores import tally


def cohort(children, ages, answers):
    return Cohort.of("en", children, np.array(ages, float), np.array(answers, np.int8))


def test_the_split_is_by_child():
    names = [f"lab:{number}" for number in range(200)]
    parts = split(cohort(names * 2, [15] * 200 + [18] * 200, np.ones((400, 3))))
    assert set(parts.test.names) == {
        name for name in names if int(hashlib.sha256(name.encode()).hexdigest(), 16) % 5 == 0
    }
    assert sorted(parts.train.names + parts.validation.names + parts.test.names) == sorted(names)
    assert set(parts.seen.names) == set(parts.train.names + parts.validation.names)


def test_cases_stay_within_a_child_and_the_horizon():
    answers = [[1, 0, 5], [5, 1, 5], [1, 1, 1], [1, 1, 1], [5, 0, 1]]
    found = cases(cohort("aaabb", [12, 15, 30, 31, 33], answers))
    assert found.now.tolist() == [0, 3]
    assert found.months.tolist() == [3, 2]
    assert found.candidates.tolist() == [[True, False, False], [True, False, True]]


def test_the_measures_by_hand():
    probability = np.linspace(0.975, 0.025, 20)[None]
    said = np.isin(np.arange(20), [0, 1, 3, 12])[None]
    expected = {
        "auc": 1 - (1 + 9) / (4 * 16),
        "precision_at_10": 0.3,
        "log_loss": -np.log(np.where(said, probability, 1 - probability)).mean(),
        "calibration_error": np.abs((probability - said).reshape(10, 2).mean(axis=1)).mean(),
        "f1": 2 * 3 / (10 + 4),
    }
    scores = tally(probability, np.ones((1, 20), bool), said).scores()
    assert scores == pytest.approx(expected, abs=1e-4)
    assert "auc" not in tally(probability, np.arange(20)[None] < 19, said).scores()


def test_the_papers_measures_by_hand():
    called = np.array([1, 1, 0, 0], bool)
    rose = np.array([1, 0, 0, 0], bool)
    assert measures(called, rose) == [0.5, 1, 0.667, 0.75]


def test_the_two_cleanings():
    # One word is said and then denied. One is understood, and then on a form that does not ask.
    visits = cohort("aaab", [12, 14, 16, 12], [[5, 3], [2, 1], [5, 1], [2, 2]])
    optimistic = levels(cleaned(visits, "optimistic").answers)
    pessimistic = levels(cleaned(visits, "pessimistic").answers)
    np.testing.assert_allclose(optimistic.T, [[1, 1, 1, 0], [0.6, 0.6, 0.6, 0]])
    np.testing.assert_allclose(pessimistic.T, [[0, 0, 1, 0], [0.6, 0, 0, 0]])


def test_the_baseline_recovers_what_made_the_data():
    rng = np.random.default_rng(0)
    difficulty = np.linspace(-3, 3, 80)
    ability = rng.normal(0, 2, (1500, 1))
    answers = np.where(rng.random((1500, 80)) < sigmoid(ability - difficulty), 5, 1).astype(np.int8)
    rasch = Rasch.fit(answers)
    np.testing.assert_allclose(rasch.difficulty, difficulty, atol=0.3)
    answers[:, 40:] = 0
    assert np.median(np.abs(rasch.ability(answers) - ability[:, 0])) < 0.5
    features = np.column_stack([np.ones(20_000), rng.normal(size=20_000)])
    outcome = rng.random(20_000) < sigmoid(features @ [0.5, -2])
    np.testing.assert_allclose(logistic_regression(features, outcome), [0.5, -2], atol=0.08)
