import json
import re
import shutil
from dataclasses import replace

import numpy as np
import pytest

from lextui.children import caseload
from lextui.children.answers import Answer, says
from lextui.children.cohort import Cohort
from lextui.errors import LextuiError
from lextui.importing.options import ReadingOptions
from lextui.importing.sources import read_source
from lextui.lexicon.folders import MODELS
from lextui.lexicon.pack import load_pack
from lextui.prediction.forecast import cautions, forecast
from lextui.prediction.links import links_of, related
from lextui.prediction.models import load_model
from lextui.prediction.outlook import back_test
from lextui.prediction.reasons import trial_runs


def examples(code="en", child=None):
    return read_source("example", ReadingOptions(code)).caseload.only(child).cohort()


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("en", "multiplex"),
        ("de", "multiplex"),
        ("nl", "multiplex"),
        ("nb", "multiplex"),
        ("fa", "multiplex"),
        ("en", "ensemble"),
        ("en", "feedforward"),
    ],
)
def test_no_probability_falls_with_the_months(code, name):
    cohort = examples(code)
    model = load_model(code, name)
    visits = model.prepared(cohort)
    horizons = [np.full(3, months) for months in np.arange(1, 12.1, 0.5)]
    by_month = np.array([model.predict(visits, visits.last, months) for months in horizons])
    by_month = by_month[..., model.manifest.rasch.rated]
    assert (np.diff(by_month, axis=0) >= 0).all()
    assert (by_month[-1].sum(axis=1) > by_month[0].sum(axis=1)).all()
    assert 0 <= by_month.min() < by_month.max() <= 1


def test_the_list_is_the_unsaid_words_by_probability(english):
    cohort = examples()
    result = forecast(cohort, load_model("en"), 3, 0)
    for child, listed in enumerate(result.listed):
        on_form = cohort.answers[cohort.last[child], : english.main_count]
        assert sorted(listed) == np.flatnonzero(~says(on_form)).tolist()
        assert (np.diff(result.probability[child, listed]) <= 0).all()
        aoa = [english.words[word].aoa for word in listed]
        assert np.mean(aoa[:20]) < np.mean(aoa[-20:]) - 1


@pytest.mark.parametrize(
    ("code", "name"), [("en", "multiplex"), ("nl", "multiplex"), ("en", "buchanan")]
)
def test_removing_the_named_evidence_lowers_the_probability(code, name):
    pack = load_pack(code)
    model = load_model(code, name)
    child = examples(code, "synthetic: typical")
    result = forecast(child, model, 3, 0)
    kinds = set()
    no = Answer.NEITHER if (child.answers == Answer.UNDERSTANDS).any() else Answer.NOT_SAID
    rows = list(zip(result.listed[0], result.reasons[0], strict=True))
    for word, reason in rows[:30] + [row for row in rows if "related" in row[1]][:30]:
        answers = child.answers.copy()
        if linked := re.fullmatch(r"says (?:a )?related words?: (.*)", reason):
            named = [pack.index[label] for label in linked[1].split(", ")]
            assert says(answers[0, named]).all()
            answers[0, named] = no
        elif reason == "already understands it":
            assert answers[0, word] == Answer.UNDERSTANDS
            answers[0, word] = no
        elif "children with this many words" in reason:
            answers[0, np.flatnonzero(says(answers[0]))[::2]] = no
        else:
            continue
        kinds.add(reason.split()[0])
        without = forecast(replace(child, answers=answers), model, 3, 1)
        assert without.probability[0, word] < result.probability[0, word], reason
    assert any(kind == "most" or kind.endswith("%") for kind in kinds)
    # The paper's models lean too little on most links for them to be reasons.
    assert "says" in kinds or name != "multiplex"


def test_only_links_that_a_person_would_recognise_are_named(english):
    found = related(english)
    for one, other in ("yes", "no"), ("lion", "tiger"), ("moo", "meow"), ("hungry", "thirsty"):
        assert found[english.index[one], english.index[other]]
    for one, other in ("milk", "book"), ("shoe", "juice"), ("break", "doctor"), ("jar", "sweater"):
        assert not found[english.index[one], english.index[other]]
    links = links_of(load_model("en"))
    words, places = np.nonzero(links >= 0)
    assert len(words) > len(links)
    assert found[words, links[words, places]].all()


def test_the_runs_of_trials_hold_each_trial_once_and_stay_small():
    word = np.random.default_rng(0).integers(0, 330, 3600)
    runs = list(trial_runs(word, 65_536))
    assert sorted(np.concatenate(runs)) == list(range(3600))
    assert max(len(run) * len(set(word[run])) for run in runs) <= 65_536
    assert len(runs) < 10


def test_a_word_that_was_not_asked_is_new_only_if_it_is_not_said_already(english):
    answers = np.full((1, 681), Answer.SAYS, np.int8)
    answers[0, np.argsort([word.aoa for word in english.words[:680]])[400:]] = Answer.NOT_SAID
    dog = english.index["dog"]
    answers[0, dog] = Answer.NOT_ASKED
    result = forecast(Cohort.of("en", ["a"], np.array([26.0]), answers), load_model("en"), 3, 0)
    assert result.probability[0, dog] < 0.1
    assert result.reasons[0][result.listed[0].tolist().index(dog)].startswith("not asked")


def test_a_child_without_words_and_one_with_all():
    cohort = Cohort.of(
        "en", ["none", "all"], np.array([10.0, 30.0]), np.int8([[1] * 681, [5] * 681])
    )
    result = forecast(cohort, load_model("en"), 3, 2)
    assert result.reasons == [["one of the earliest words still to come"] * 2, []]
    assert cautions(cohort, load_model("en").manifest) == {}


def test_a_child_gets_the_same_list_alone_or_in_any_chunk(monkeypatch):
    cohort = examples()
    model = load_model("en")
    together = forecast(cohort, model, 3, 10)
    monkeypatch.setattr(caseload, "CHILDREN_AT_ONCE", 2)
    parts = [forecast(part, model, 3, 10) for part in read_source("example").caseload.cohorts()]
    assert [len(part.names) for part in parts] == [2, 1]
    assert [name for part in parts for name in part.names] == list(cohort.names)
    np.testing.assert_allclose(
        np.concatenate([part.probability for part in parts]), together.probability, atol=1e-5
    )
    assert [reasons for part in parts for reasons in part.reasons] == together.reasons


def test_the_back_test_does_not_see_the_last_visit():
    child = examples(child="synthetic: several visits")
    model = load_model("en")
    answers = child.answers.copy()
    answers[-1] = Answer.SAYS
    real = back_test(child, model)
    changed = back_test(replace(child, answers=answers), model)
    assert real.model.probability.tolist() == changed.model.probability.tolist()
    assert all(changed.model.hit)
    assert real.model.hit == says(child.answers[-1, real.model.words]).tolist()
    assert back_test(examples(child="synthetic: typical"), model) is None


def test_children_far_from_the_training_data_are_flagged():
    typical = examples(child="synthetic: typical")
    manifest = load_model("en").manifest

    def caution(**changes):
        return cautions(replace(typical, **changes), manifest)["synthetic: typical"]

    assert cautions(examples(), manifest) == {}
    assert caution(age=typical.age + 50).startswith("the age is outside")
    assert caution(age=typical.age - 13).startswith("the vocabulary is far larger")
    silent = np.full_like(typical.answers, Answer.NOT_SAID)
    assert caution(age=np.array([30.0]), answers=silent).startswith("the vocabulary is far smaller")
    short = typical.answers.copy()
    short[:, 49:] = Answer.NOT_ASKED
    assert caution(answers=short) == "fewer than 50 words were asked"


def test_a_word_of_another_form_is_ranked_only_for_a_child_who_did_that_form(english):
    answers = np.zeros((2, 681), np.int8)
    answers[0, english.forms["WS"].words] = Answer.NOT_SAID
    answers[1, english.forms["WG"].words] = Answer.NEITHER
    cohort = Cohort.of("en", ["toddler", "infant"], np.array([18.0, 14.0]), answers)
    listed = forecast(cohort, load_model("en"), 3, 0).listed
    assert [len(words) for words in listed] == [680, 681]


def test_a_word_that_no_study_asked_gets_no_number():
    pack = load_pack("ca")
    answers = np.zeros((1, len(pack.words)), np.int8)
    answers[0, pack.forms["WG"].words] = Answer.NEITHER
    result = forecast(Cohort.of("ca", ["a"], np.array([16.0]), answers), load_model("ca"), 3, 0)
    assert sorted(result.listed[0]) == list(range(pack.main_count))
    assert np.isnan(result.probability[0, pack.main_count :]).all()


def test_a_model_that_does_not_fit_the_pack_is_refused(tmp_path):
    folder = shutil.copytree(MODELS / "en" / "visual", tmp_path / "mine")
    with pytest.raises(LextuiError, match="for the language en"):
        load_model("de", str(folder))
    manifest = json.loads((folder / "manifest.json").read_bytes())
    (folder / "manifest.json").write_text(
        json.dumps(manifest | {"words": ["okapi", *manifest["words"][1:]]})
    )
    with pytest.raises(LextuiError, match="does not fit the American English pack"):
        load_model("en", str(folder))
    (folder / "manifest.json").write_text(json.dumps(manifest))
    (folder / "model.onnx").write_text("damaged")
    with pytest.raises(LextuiError, match="cannot be loaded"):
        load_model("en", str(folder))
