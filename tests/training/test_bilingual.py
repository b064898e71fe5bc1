from types import SimpleNamespace

import numpy as np
import pytest

from lextui.children.answers import Answer
from lextui.children.cohort import Cohort
from lextui.lexicon.pack import load_pack
from lextui.prediction.cases import cases
from lextui.prediction.other_language import SAID_THERE, said_elsewhere
from lextui.prediction.rasch import sigmoid

pytest.importorskip("torch", reason="needs the extra `train`")
from lextui.training.bilingual import other_language_effect

CHILDREN = 60


@pytest.mark.parametrize("planted", [0, 0.8])
def test_an_effect_of_the_other_language_is_found_only_where_it_is_planted(planted):
    rng = np.random.default_rng(0)
    names = [f"study {child % 2}:{child}" for child in range(CHILDREN)]
    ages = np.full(CHILDREN, 20.0)
    ticks = rng.choice([Answer.SAYS, Answer.NOT_SAID], (CHILDREN, len(load_pack("de").words)))
    german = Cohort.of("de", names, ages, ticks)
    silent = np.full((CHILDREN, len(load_pack("en").words)), Answer.NOT_SAID)
    first = Cohort.of("en", names, ages, silent)
    in_german = said_elsewhere(first, first.last, [german]) == SAID_THERE
    learned = rng.random(silent.shape) < sigmoid(planted * (in_german - 0.5))
    later = Cohort.of("en", names, ages + 3, np.where(learned, Answer.SAYS, silent))
    part = SimpleNamespace(cases=cases(Cohort.joined([first, later])))
    found = other_language_effect([part], [np.zeros(silent.shape)], [german])
    assert found["weight"] == pytest.approx(planted, abs=0.06 if planted else 0)
    assert found["children"] == CHILDREN
