import numpy as np
import pytest

from lextui.children.answers import Answer
from lextui.children.cohort import Cohort
from lextui.lexicon.pack import load_pack
from lextui.prediction.forecast import forecast
from lextui.prediction.models import load_model
from lextui.prediction.other_language import (
    NOT_SAID_THERE,
    SAID_THERE,
    UNKNOWN,
    said_elsewhere,
    with_other_language,
)


def cohort(code, said, age=20.0, name="Ana"):
    pack = load_pack(code)
    answers = np.zeros((1, len(pack.words)), np.int8)
    answers[0, : pack.main_count] = Answer.NOT_SAID
    answers[0, [pack.index[word] for word in said]] = Answer.SAYS
    return Cohort.of(code, [name], np.array([age]), answers)


def test_a_concept_is_looked_up_on_her_other_form_of_about_that_age(english):
    hers = cohort("en", ["mommy"])
    words = [english.index[word] for word in ("dog", "cat", "snowsuit")]

    def found(other):
        return said_elsewhere(hers, hers.last, [other])[0, words].tolist()

    assert found(cohort("es-MX", ["perro"], age=20.9)) == [SAID_THERE, NOT_SAID_THERE, UNKNOWN]
    assert found(cohort("es-MX", ["perro"], age=22)) == [UNKNOWN] * 3
    assert found(cohort("es-MX", ["perro"], name="Ben")) == [UNKNOWN] * 3
    assert found(cohort("en-GB", ["dog"])) == [UNKNOWN] * 3


def test_it_reorders_her_words_and_keeps_the_number_expected():
    probability = np.array([[0.3, 0.3, 0.3, 0.6, np.nan]])
    elsewhere = np.array([[SAID_THERE, NOT_SAID_THERE, UNKNOWN, NOT_SAID_THERE, SAID_THERE]])
    said, unsaid, unknown, *_ = after = with_other_language(probability, elsewhere, 0.3)[0]
    assert np.isclose(np.log(said / (1 - said)) - np.log(unsaid / (1 - unsaid)), 0.3)
    assert np.isclose(unknown, 0.3)
    assert abs(np.nansum(after) - 1.5) < 0.005


def test_a_word_that_she_says_in_spanish_is_likelier_in_english(english):
    hers = cohort("en", ["mommy", "daddy", "ball"])
    model = load_model("en")
    alone = forecast(hers, model, 3, 0)
    both = forecast(hers, model, 3, 0, [cohort("es-MX", ["caballo"])])
    horse = english.index["horse"]
    assert both.probability[0, horse] > 1.1 * alone.probability[0, horse]
    assert np.nansum(both.probability) == pytest.approx(np.nansum(alone.probability), rel=0.01)
