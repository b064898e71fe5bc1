"""One child in depth: growth against the norms, what each layer says, and the back-test."""

from dataclasses import dataclass, replace

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.caseload import Answer, Caseload, asked, says
from lextui.lexicon.pack import load_pack
from lextui.prediction.cases import cases
from lextui.prediction.forecast import MONTHS
from lextui.prediction.models import Model, layer_models, load_model
from lextui.prediction.scores import TOP


def supposing(child: Caseload, learned: frozenset[int]) -> Caseload:
    """What if the child said these words at her last visit too."""
    answers = child.answers.copy()
    answers[-1, sorted(learned)] = Answer.SAYS
    return replace(child, answers=answers)


def expected_size(child: Caseload, probability: Floats) -> float:
    """The words said, and those expected, among the words that the last visit asked."""
    last = child.merged().answers[-1]
    return float(says(last).sum() + np.nansum(probability[asked(last)]))


def by_layer(child: Caseload, months: float, device: str) -> dict[str, Floats]:
    """Each word's probability under each of the second paper's models."""
    found = {}
    for name in layer_models(load_pack(child.language)):
        model = load_model(child.language, name, device)
        visits = model.prepared(child.merged())
        found[name] = model.predict(visits, visits.last, np.array([months]))[0]
    return found


@dataclass(frozen=True, eq=False)
class Guesses:
    words: Ints
    probability: Floats
    hit: list[bool]


@dataclass(frozen=True, eq=False)
class BackTest:
    from_age: float
    to_age: float
    chance: float
    """The share of the candidates that the child did learn."""
    model: Guesses
    norms: Guesses


def back_test(child: Caseload, model: Model) -> BackTest | None:
    """Hide the last visit and predict it. None unless the visit before it was 0.5 to 12.5 months earlier."""
    visits = child.merged()
    pairs = cases(visits)
    pair = pairs[pairs.then == len(visits.age) - 1]
    if not len(pair):
        return None
    earlier = model.prepared(visits.visits(np.arange(len(visits.age) - 1)))
    candidates, said, months = np.flatnonzero(pair.candidates[0]), pair.said[0], pair.months.clip(max=MONTHS[1])

    def guesses(probability: Floats) -> Guesses:
        words = candidates[np.argsort(-probability[0, candidates], kind="stable")[:TOP]]
        return Guesses(words, probability[0, words], said[words].tolist())

    norms = model.card.norms.predict(visits.answers[pair.now], visits.age[pair.now], months)
    predicted = model.predict(earlier, earlier.last, months)
    return BackTest(visits.age[-2], visits.age[-1], float(said[candidates].mean()), guesses(predicted), guesses(norms))
