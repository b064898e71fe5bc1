"""One child in depth: what if, what each layer says, and the back-test."""

from dataclasses import dataclass, replace

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.children.answers import Answer
from lextui.children.cohort import Cohort
from lextui.lexicon.pack import load_pack
from lextui.prediction.cases import cases
from lextui.prediction.forecast import MONTHS
from lextui.prediction.models import Model, layer_models, load_model
from lextui.prediction.scores import TOP


def supposing(child: Cohort, learned: frozenset[int]) -> Cohort:
    """What if the child said these words at her last visit too."""
    answers = child.answers.copy()
    answers[-1, sorted(learned)] = Answer.SAYS
    return replace(child, answers=answers)


def by_layer(child: Cohort, months: float, device: str) -> dict[str, Floats]:
    """Each word's probability under each of the second paper's models."""
    found = {}
    for name in layer_models(load_pack(child.language)):
        model = load_model(child.language, name, device)
        visits = model.prepared(child.merged())
        found[name] = model.predict(visits, visits.last, np.array([months]))[0]
    return found


@dataclass(frozen=True, eq=False)
class Guesses:
    """A model's likeliest words, and whether the child learned each."""

    words: Ints
    probability: Floats
    hit: list[bool]


@dataclass(frozen=True, eq=False)
class BackTest:
    """How the model and the norms did on a child's last visit."""

    from_age: float
    to_age: float
    chance: float
    """The share of the candidates that the child did learn."""
    model: Guesses
    norms: Guesses


def back_test(child: Cohort, model: Model) -> BackTest | None:
    """The last visit, hidden and predicted.

    None unless the visit before it was 0.5 to 12.5 months earlier.
    """
    visits = child.merged()
    pairs = cases(visits)
    pair = pairs[pairs.then == len(visits.age) - 1]
    if not len(pair):
        return None
    earlier = model.prepared(visits.visits(np.arange(len(visits.age) - 1)))
    candidates = np.flatnonzero(pair.candidates[0] & model.manifest.rasch.rated)
    said = pair.said[0]
    months = pair.months.clip(max=MONTHS[1])

    def guesses(probability: Floats) -> Guesses:
        words = candidates[np.argsort(-probability[0, candidates], kind="stable")[:TOP]]
        return Guesses(words, probability[0, words], said[words].tolist())

    norms = model.manifest.norms.predict(visits.answers[pair.now], visits.age[pair.now], months)
    predicted = model.predict(earlier, earlier.last, months)
    return BackTest(
        from_age=visits.age[-2],
        to_age=visits.age[-1],
        chance=float(said[candidates].mean()),
        model=guesses(predicted),
        norms=guesses(norms),
    )
