from dataclasses import replace

import numpy as np
import pytest

from lextui.children.answers import Answer
from lextui.errors import LextuiError
from lextui.pipeline import corrections
from lextui.pipeline.checks import check_studies, failures
from lextui.pipeline.recipe import read_recipe_file
from lextui.pipeline.studies import Study

FORMS = 200
WORDS = 120


def study(name="new", seed=0, delay=0):
    """Children understand a word four months before they say it."""
    rng = np.random.default_rng(seed)
    ages = rng.uniform(12, 28, FORMS)
    ready = np.linspace(14, 36, WORDS) + delay + rng.normal(0, 2, (FORMS, 1))
    ready = ready + rng.logistic(size=ready.shape)
    known = [ready < ages[:, None], ready - 4 < ages[:, None]]
    answers = np.select(known, [Answer.SAYS, Answer.UNDERSTANDS], Answer.NEITHER)
    return Study("WG", {"file": f"{name}.csv"}, list(map(str, range(FORMS))), ages, answers)


def failed(faulty):
    sisters = [study("one", seed=1), study("two", seed=2)]
    return [check for one, check, _ in failures([faulty, *sisters]) if one is faulty]


def test_a_sound_study_passes():
    assert failed(study()) == []


def test_each_fault_fails_its_check():
    sound = study()
    answers = sound.answers
    swapped = np.select([answers == Answer.SAYS, answers == Answer.UNDERSTANDS], [3, 5], answers)
    filled_in = np.where(np.arange(FORMS)[:, None] < 20, Answer.SAYS, answers)
    scrambled = answers[:, np.random.default_rng(0).permutation(WORDS)]
    said_only = np.where(answers == Answer.SAYS, Answer.SAYS_ONLY, answers)
    assert failed(replace(sound, ages=sound.ages[::-1]))[0] == "age"
    assert "understanding" in failed(replace(sound, answers=swapped))
    assert failed(replace(sound, answers=said_only)) == ["understanding"]
    assert failed(replace(sound, answers=filled_in)) == ["filled in"]
    assert failed(replace(sound, misnamed=2)) == ["columns"]
    assert failed(replace(sound, answers=scrambled)) == ["order"]
    assert failed(study(delay=6)) == ["size"]


def test_the_build_stops_at_a_failure_until_it_is_explained(monkeypatch):
    studies = [replace(study(), misnamed=2)]
    with pytest.raises(LextuiError, match="new fails the check `columns`: 2 columns"):
        check_studies(studies)
    explained = {"new": {"fails": ["columns"], "reason": "Its names are in English."}}
    monkeypatch.setattr(corrections, "read_recipe_file", lambda _name: explained)
    check_studies(studies)


def test_every_correction_has_a_reason():
    for name, entry in read_recipe_file("studies").items():
        correction = corrections.correction_of(name)
        assert correction.reason or list(entry) == ["atypical"], name
