import hashlib
import json
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from lextui.children.answers import Answer
from lextui.children.caseload import Caseload
from lextui.children.cohort import Cohort
from lextui.children.profile import profile_text
from lextui.children.records import Child, Visit
from lextui.lexicon.pack import load_pack
from lextui.prediction.cases import cases, split
from lextui.prediction.models import load_model
from lextui.prediction.rasch import Rasch, sigmoid
from lextui.prediction.scores import tally

pytest.importorskip("torch", reason="needs the extra `train`")
import torch

from lextui.services import training as training_service
from lextui.training import influence, multiplex
from lextui.training.encoder import SAYING, GraphEncoder
from lextui.training.loop import DEVICE, seeded
from lextui.training.paper_training import train_paper
from lextui.training.plan import EncoderRecipe, PaperRecipe, Plan, TemporalRecipe
from lextui.training.temporal import TemporalNetwork
from lextui.training.temporal_training import case_logits
from lextui.training.training_set import TrainingSet

CHILDREN = 90
SMALL = {
    "encoder": EncoderRecipe(width=8, epochs=0, fewest_steps=2, batch=32),
    "temporal": TemporalRecipe(width=8, epochs=2, batch=32, words=50, rate=0.02, reach=1),
    "paper": PaperRecipe(most_epochs=4),
    "folds": 2,
}
PLAN = Plan("invented children", **SMALL)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """Measuring links runs the network once for each word, so only one test does it."""
    monkeypatch.setattr(influence, "SAMPLED_VISITS", 0)
    monkeypatch.setattr(multiplex, "FEWEST_TO_CALIBRATE", 50)


def invented(code="en", visits=3):
    """Children who each learn the words in a noisy version of the usual order."""
    rng = np.random.default_rng(0)
    aoa = np.array([word.aoa for word in load_pack(code).words])
    usual = 24 + 5 * (aoa - aoa.mean()) / aoa.std()
    ready = usual + rng.normal(0, 2, (CHILDREN, 1)) + rng.logistic(size=(CHILDREN, len(aoa)))
    ages = 16 + rng.uniform(1, 4, (CHILDREN, visits)).cumsum(axis=1)
    reported = ready[:, None] + rng.normal(0, 1, (CHILDREN, visits, len(aoa)))
    answers = np.where(reported < ages[..., None], Answer.SAYS, Answer.NOT_SAID)
    names = [f"c{child}" for child in range(CHILDREN) for _ in range(visits)]
    return Cohort.of(code, names, ages.ravel(), answers.reshape(-1, len(aoa)))


def as_records(cohort):
    rows = zip(cohort.child.tolist(), cohort.age.tolist(), cohort.answers, strict=True)
    records = [
        Child(cohort.names[child], cohort.names[child], (Visit(cohort.language, age, answers),))
        for child, age, answers in rows
    ]
    return Caseload.gathered(records)


def test_the_exported_model_is_the_trained_one_and_carries_over(tmp_path):
    children = split(invented())
    seen = TrainingSet(children.seen)
    fitted = multiplex.fit_calibrated(seen, PLAN, portable=True)
    manifest = multiplex.write_multiplex(fitted, seen, children.test, tmp_path / "en", PLAN)
    assert manifest.scores["multiplex"]["auc"] > 0.8
    assert manifest.data["children"] == len(children.seen.names)
    assert manifest.caution == ""

    held_out = cases(children.test)
    intercept, slope = fitted.networks[0].calibration.tolist()
    assert slope != 1
    model = load_model("en", str(tmp_path / "en"))
    exported = model.predict(held_out.cohort, held_out.now, held_out.months)
    expected = sigmoid(intercept + slope * case_logits(fitted.networks[0], seen.rasch, held_out))
    np.testing.assert_allclose(exported, expected, atol=2e-3)

    german = multiplex.carry_over(fitted, TrainingSet(invented("de", visits=1)), PLAN)
    manifest = multiplex.write_multiplex(german, seen, invented("de", 2), tmp_path / "de", PLAN)
    assert manifest.scores["multiplex"]["auc"] > 0.8
    assert manifest.data["growth_learned_in"] == "en"
    assert manifest.caution == (
        "Growth is carried over from English, with only 90 repeat visits to check on."
    )


def test_training_improves_on_an_untrained_network():
    """The ranking cannot show it, because word difficulty alone ranks well."""
    children = split(invented())
    seen = TrainingSet(children.seen)
    held_out = cases(children.test)

    def log_loss(rate):
        plan = replace(PLAN, temporal=replace(PLAN.temporal, rate=rate, epochs=4))
        network = multiplex.fit_multiplex(seen, plan).networks[0]
        probability = sigmoid(case_logits(network, seen.rasch, held_out))
        return tally(probability, held_out.candidates, held_out.said).scores()["log_loss"]

    assert log_loss(rate=0.02) < 0.9 * log_loss(rate=0)


def test_a_planted_edge_is_the_strongest_link_and_is_credited_to_its_layer(monkeypatch):
    monkeypatch.setattr(influence, "SAMPLED_VISITS", 1)
    size = 30
    rasch = Rasch(np.zeros(size, np.float32))
    layer = np.zeros((size, size), np.float32)
    layer[3, 7] = 1
    rng = seeded(0)
    encoder = GraphEncoder(rasch, PLAN.encoder)
    encoder.adjacency[SAYING] = torch.tensor(5 * layer)
    network = TemporalNetwork(encoder, PLAN.temporal, portable=True).to(DEVICE).eval()
    answers = np.where(np.arange(size) % 2, Answer.SAYS, Answer.NOT_SAID)
    visits = Cohort.of("en", ["a"], np.array([20.0]), answers[None])
    links = influence.strongest_links(network, rasch, visits, {"planted": layer}, [5], rng)
    assert links[3][0] == "planted:7"
    assert sum(link.startswith("planted") for word in links for link in word) == 1


def test_the_papers_models_learn(tmp_path):
    manifests = train_paper(split(invented()), tmp_path, PLAN, ["mcrae", "feedforward"])
    assert [manifest.name for manifest in manifests] == ["mcrae", "feedforward"]
    assert all(manifest.scores[manifest.name]["auc"] > 0.65 for manifest in manifests)
    optimistic = (tmp_path / "mcrae" / "model.onnx").read_bytes()
    pessimistic = (tmp_path / "mcrae" / "pessimistic.onnx").read_bytes()
    assert optimistic != pessimistic
    assert manifests[0].version == hashlib.sha256(optimistic).hexdigest()[:12]


def test_a_lab_trains_evaluates_and_predicts_with_a_seed(lextui, write, tmp_path, monkeypatch):
    monkeypatch.setattr(training_service, "Plan", partial(Plan, **SMALL))
    monkeypatch.setattr(multiplex, "FEWEST_TO_CALIBRATE", 1000)
    path = write(profile_text(as_records(invented())), "lab.json")
    scores = lextui("train", path, "--out", "a", "--seed", 3, "--format", "csv").rows
    assert [row["model"] for row in scores] == ["multiplex", "norms (baseline)"]
    lextui("train", path, "--out", "b", "--seed", 3)
    file = "en/multiplex/model.onnx"
    assert (tmp_path / "a" / file).read_bytes() == (tmp_path / "b" / file).read_bytes()

    own_model = ("--model", "a/en/multiplex")
    result = lextui("evaluate", path, *own_model, "--table", "benchmark", "--format", "json")
    assert "held-out" in result.err
    assert json.loads(result.out)[0]["score"] == float(scores[0]["auc"])
    assert len(lextui("predict", "example", *own_model, "--format", "csv").rows) == 30


def test_too_few_repeat_visits_are_refused(lextui):
    assert "Training needs at least 20" in lextui("train", "example").err
