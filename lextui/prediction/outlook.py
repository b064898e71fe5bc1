"""One child in depth: growth against the norms, what each layer says, and the back-test."""

from dataclasses import dataclass, replace

import numpy as np

from lextui.arrays import Floats, Ints
from lextui.assessment.percentile import sizes
from lextui.children.answers import Answer, asked, says
from lextui.children.cohort import Cohort
from lextui.lexicon.pack import QUANTILES, load_pack
from lextui.prediction.cases import cases
from lextui.prediction.forecast import MONTHS
from lextui.prediction.models import Model, layer_models, load_model
from lextui.prediction.scores import TOP


def supposing(child: Cohort, learned: frozenset[int]) -> Cohort:
    """What if the child said these words at her last visit too."""
    answers = child.answers.copy()
    answers[-1, sorted(learned)] = Answer.SAYS
    return replace(child, answers=answers)


@dataclass(frozen=True, eq=False)
class GrowthChart:
    """Everything counts the words of one form, or of the last visit, so that the points compare."""

    visits: list[tuple[float, int]]
    expected: tuple[float, float]
    form: str | None
    sample: str
    ages: Floats
    quantiles: dict[str, Floats]

    @property
    def age_range(self) -> tuple[int, int]:
        ages = [*self.ages, self.visits[0][0], self.expected[0]]
        return int(min(ages)), int(np.ceil(max(ages)))

    @property
    def most(self) -> int:
        sizes = [
            self.expected[1],
            *(size for _, size in self.visits),
            *(line[-1] for line in self.quantiles.values()),
        ]
        return int(max(sizes) // 50 * 50 + 50)


def growth_chart(child: Cohort, probability: Floats, months: float) -> GrowthChart:
    visits = child.merged()
    last, name = visits.answers[-1], sizes(visits, visits.last)[0].form
    counted = asked(last)
    counts = (says(visits.answers) & counted).sum(axis=1).tolist()
    expected = float(visits.age[-1] + months), float(counts[-1] + np.nansum(probability[counted]))
    points = list(zip(visits.age.tolist(), counts, strict=True))
    form = load_pack(child.language).forms[name] if name else None
    if form is None or not len(form.ages):
        return GrowthChart(points, expected, None, "", np.empty(0), {})
    lines = {
        f"{share:.0%}"[:-1] + "th": form.sizes[:, np.abs(QUANTILES - share).argmin()]
        for share in (0.1, 0.5, 0.9)
    }
    return GrowthChart(points, expected, name, form.sample, form.ages.astype(float), lines)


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


def back_test(child: Cohort, model: Model) -> BackTest | None:
    """Hide the last visit and predict it. None unless the visit before it was 0.5 to 12.5 months earlier."""
    visits = child.merged()
    pairs = cases(visits)
    pair = pairs[pairs.then == len(visits.age) - 1]
    if not len(pair):
        return None
    earlier = model.prepared(visits.visits(np.arange(len(visits.age) - 1)))
    candidates, said, months = (
        np.flatnonzero(pair.candidates[0]),
        pair.said[0],
        pair.months.clip(max=MONTHS[1]),
    )

    def guesses(probability: Floats) -> Guesses:
        words = candidates[np.argsort(-probability[0, candidates], kind="stable")[:TOP]]
        return Guesses(words, probability[0, words], said[words].tolist())

    norms = model.card.norms.predict(visits.answers[pair.now], visits.age[pair.now], months)
    predicted = model.predict(earlier, earlier.last, months)
    return BackTest(
        visits.age[-2],
        visits.age[-1],
        float(said[candidates].mean()),
        guesses(predicted),
        guesses(norms),
    )
