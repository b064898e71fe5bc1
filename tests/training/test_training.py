import json
from functools import partial

import numpy as np
import pytest

from lextui.children.caseload import Caseload
from lextui.children.cohort import Cohort
from lextui.children.profile import profile_text
from lextui.children.records import Child, Visit
from lextui.lexicon.pack import load_pack
from lextui.prediction.cases import cases, split
from lextui.prediction.models import load_model
from lextui.prediction.rasch import sigmoid

pytest.importorskip("torch", reason="needs the extra `train`")
from lextui.training import influence, train
from lextui.training.growth import GrowthRecipe, case_logits
from lextui.training.paper import PaperRecipe
from lextui.training.vocabulary import VocabularyRecipe

SMALL = {
    "vocabulary": VocabularyRecipe(width=8, epochs=0, fewest_steps=10, batch=32),
    "growth": GrowthRecipe(width=8, epochs=6, batch=16, words=100, rate=0.02),
    "paper": PaperRecipe(most_epochs=4),
    "folds": 2,
}
PLAN = train.Plan("invented children", **SMALL)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(influence, "SAMPLED_VISITS", 1)
    monkeypatch.setattr(train, "FEWEST_TO_CALIBRATE", 50)


def invented(code="en", visits=3):
    """Children who each learn the words in a noisy version of the usual order."""
    rng, aoa = np.random.default_rng(0), np.array([word.aoa for word in load_pack(code).words])
    ready = (
        24
        + 5 * (aoa - aoa.mean()) / aoa.std()
        + rng.normal(0, 2, (90, 1))
        + rng.logistic(size=(90, len(aoa)))
    )
    ages = 16 + rng.uniform(1, 4, (90, visits)).cumsum(axis=1)
    answers = np.where(
        ready[:, None] + rng.normal(0, 1, (90, visits, len(aoa))) < ages[..., None], 5, 1
    ).reshape(-1, len(aoa))
    return Cohort.of(
        code, [f"c{n}" for n in range(90) for _ in range(visits)], ages.ravel(), answers
    )


def as_records(cohort):
    rows = zip(cohort.child.tolist(), cohort.age.tolist(), cohort.answers, strict=True)
    records = [
        Child(cohort.names[child], cohort.names[child], (Visit(cohort.language, age, answers),))
        for child, age, answers in rows
    ]
    return Caseload.gathered(cohort.language, records)


def test_the_exported_model_is_the_trained_one_and_carries_over(tmp_path):
    children = split(invented())
    fitted = train.fit_calibrated(cohort := train.TrainingSet(children.seen), PLAN, portable=True)
    card = train.write_multiplex(fitted, cohort, children.test, tmp_path / "en", PLAN)
    assert card.scores["multiplex"]["auc"] > 0.8
    assert card.data["children"] == len(children.seen.names)
    held_out, (intercept, slope) = cases(children.test), fitted.networks[0].calibration.tolist()
    assert slope != 1
    exported = load_model("en", str(tmp_path / "en")).predict(
        held_out.cohort, held_out.now, held_out.months
    )
    expected = sigmoid(intercept + slope * case_logits(fitted.networks[0], cohort.rasch, held_out))
    np.testing.assert_allclose(exported, expected, atol=2e-3)

    german = train.carry_over(fitted, train.TrainingSet(invented("de", visits=1)), PLAN)
    assert (
        train.write_multiplex(german, cohort, invented("de"), tmp_path / "de", PLAN).scores[
            "multiplex"
        ]["auc"]
        > 0.8
    )


def test_the_papers_models_learn(tmp_path):
    cards = train.train_paper(split(invented()), tmp_path, PLAN, ["mcrae", "feedforward"])
    assert all(card.scores[card.name]["auc"] > 0.65 for card in cards)
    assert (tmp_path / "mcrae" / "pessimistic.onnx").read_bytes() != (
        tmp_path / "mcrae" / "model.onnx"
    ).read_bytes()


def test_a_lab_trains_evaluates_and_predicts_with_a_seed(lextui, write, tmp_path, monkeypatch):
    monkeypatch.setattr(train, "Plan", partial(train.Plan, **SMALL))
    monkeypatch.setattr(train, "FEWEST_TO_CALIBRATE", 1000)
    path = write(profile_text(as_records(invented())), "lab.json")
    scores = [
        lextui("train", path, "--out", out, "--seed", 3, "--format", "csv").rows for out in "ab"
    ]
    assert (tmp_path / "a/en/multiplex/model.onnx").read_bytes() == (
        tmp_path / "b/en/multiplex/model.onnx"
    ).read_bytes()
    result = lextui(
        "evaluate", path, "--model", "a/en/multiplex", "--table", "benchmark", "--format", "json"
    )
    assert "held-out" in result.err
    assert json.loads(result.out)[0]["score"] == float(scores[0][0]["auc"])
    assert (
        len(lextui("predict", "example", "--model", "a/en/multiplex", "--format", "csv").rows) == 30
    )
    assert "pairs of visits" in lextui("train", "example").err
