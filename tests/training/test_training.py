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
from lextui.lexicon.folders import MODELS
from lextui.lexicon.pack import load_pack
from lextui.prediction.cases import split
from lextui.prediction.checks import check_sentence
from lextui.prediction.models import load_model
from lextui.prediction.rasch import Rasch, sigmoid
from lextui.prediction.scores import tally

pytest.importorskip("torch", reason="needs the extra `train`")
import torch

from lextui.services import training as training_service
from lextui.training import influence, multiplex
from lextui.training.encoder_training import fit_encoder
from lextui.training.folds import prepare
from lextui.training.growth import Shared, fit_growth
from lextui.training.loop import seeded
from lextui.training.paper_training import train_paper
from lextui.training.plan import EncoderRecipe, PaperRecipe, Plan, TemporalRecipe
from lextui.training.temporal import TemporalNetwork
from lextui.training.word_graph import free_layers

CHILDREN = 90
ENCODER = EncoderRecipe(themes=4, width=4, epochs=0, fewest_steps=2, batch=32)
TEMPORAL = TemporalRecipe(steps=4, lessons_a_step=1, words=50, rate=0.02, reach=1)
SMALL = {
    "encoder": ENCODER,
    "large_encoder": ENCODER,
    "growth": TEMPORAL,
    "identity": TEMPORAL,
    "paper": PaperRecipe(most_epochs=4),
    "folds": 2,
}
PLAN = Plan("invented children", **SMALL)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """Measuring links runs the network once for each word, so only one test does it."""
    monkeypatch.setattr(influence, "SAMPLED_VISITS", 0)


def invented(code="en", visits=3):
    """Children who each learn the words in a noisy version of the usual order."""
    rng = np.random.default_rng(0)
    pack = load_pack(code)
    aoa = np.array([word.aoa for word in pack.words[: pack.main_count]])
    usual = 24 + 5 * (aoa - aoa.mean()) / aoa.std()
    ready = usual + rng.normal(0, 2, (CHILDREN, 1)) + rng.logistic(size=(CHILDREN, len(aoa)))
    ages = 16 + rng.uniform(1, 4, (CHILDREN, visits)).cumsum(axis=1)
    reported = ready[:, None] + rng.normal(0, 1, (CHILDREN, visits, len(aoa)))
    answers = np.where(reported < ages[..., None], Answer.SAYS, Answer.NOT_SAID)
    answers = np.pad(answers.reshape(-1, len(aoa)), [(0, 0), (0, len(pack.words) - len(aoa))])
    names = [f"{code}{child}" for child in range(CHILDREN) for _ in range(visits)]
    return Cohort.of(code, names, ages.ravel(), answers)


def as_records(cohort):
    rows = zip(cohort.child.tolist(), cohort.age.tolist(), cohort.answers, strict=True)
    records = [
        Child(cohort.names[child], cohort.names[child], (Visit(cohort.language, age, answers),))
        for child, age, answers in rows
    ]
    return Caseload.gathered(records)


def test_all_languages_share_one_growth_and_are_exported_as_trained(tmp_path):
    cohorts = [invented("en"), invented("nb"), invented("de", visits=1)]
    languages = [prepare(split(cohort), PLAN) for cohort in cohorts]
    shared, models = multiplex.fit_all(languages, PLAN)
    assert list(shared.about["pairs_of_visits"]) == ["en", "nb"]
    assert all(model.network.growth is shared.growth for model in models)
    shared.save(tmp_path)
    assert torch.equal(Shared.read(tmp_path).growth.word_in, shared.growth.word_in)

    english = multiplex.write_multiplex(models[0], shared, tmp_path / "en", PLAN)
    assert english.scores["multiplex"]["auc"] > 0.8
    assert english.checks["left_out"]["cases"] == english.checks["cross_validated"]["cases"] == 180
    assert english.checks["left_out"]["multiplex"]["auc"] > 0.8
    assert models[0].network.calibration[0] != 1
    test = languages[0].whole
    exported = load_model("en", str(tmp_path / "en")).predict(
        test.held_out, test.cases.now, test.cases.months
    )
    np.testing.assert_allclose(exported, sigmoid(test.logits(models[0].network)), atol=3e-3)

    german = multiplex.write_multiplex(models[2], shared, tmp_path / "de", PLAN)
    assert check_sentence(german).startswith("Not checked in German")
    assert german.baseline == english.baseline


def test_a_language_that_is_left_out_teaches_nothing():
    languages = [prepare(split(invented(code)), PLAN) for code in ("en", "nb")]
    norwegians = {name for part in languages[1].parts for name in part.held_out.names}
    without = fit_growth(languages, PLAN, strangers=norwegians).word_in
    assert torch.equal(without, fit_growth(languages[:1], PLAN).word_in)
    assert not torch.equal(without, fit_growth(languages, PLAN).word_in)


def test_training_improves_on_an_untrained_network():
    """The ranking cannot show it, because word difficulty alone ranks well."""
    language = prepare(split(invented()), PLAN)
    test = language.whole

    def log_loss(rate):
        plan = replace(PLAN, growth=replace(TEMPORAL, rate=rate, steps=30))
        probability = sigmoid(test.logits(test.network(fit_growth([language], plan))))
        return tally(probability, test.cases.candidates, test.cases.said).scores()["log_loss"]

    assert log_loss(rate=0.02) < 0.9 * log_loss(rate=0)


def test_a_planted_link_is_found_and_is_the_strongest(monkeypatch, english):
    monkeypatch.setattr(influence, "SAMPLED_VISITS", 2)
    visits = invented(visits=3)
    word = english.index["duck"]
    other = english.index["sock"]
    coin = np.random.default_rng(0).choice([Answer.SAYS, Answer.NOT_SAID], len(visits.age))
    visits.answers[:, word] = visits.answers[:, other] = coin
    rasch = Rasch.fit(visits.answers)
    encoder = fit_encoder(visits, rasch, replace(ENCODER, fewest_steps=40), seeded(0))
    assert encoder.neighbours[word, 0] == other
    network = TemporalNetwork(english, encoder, Shared.read(MODELS).growth, None).eval()
    among = np.ones((681, 681), bool)
    assert influence.strongest_links(network, rasch, visits, among, seeded(0))[word][0] == other


def test_the_default_model_takes_no_restricted_layer(english):
    restricted = [name for name, layer in english.layers.items() if layer.about.restricted]
    assert restricted == ["mcrae", "buchanan"]
    assert list(free_layers(english)) == english.layers_for("simulation")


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
