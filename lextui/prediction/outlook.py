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

CHART_LINES = {"10th": 0.1, "50th": 0.5, "90th": 0.9}
AXIS_STEP = 50


def supposing(child: Cohort, learned: frozenset[int]) -> Cohort:
    """What if the child said these words at her last visit too."""
    answers = child.answers.copy()
    answers[-1, sorted(learned)] = Answer.SAYS
    return replace(child, answers=answers)


@dataclass(frozen=True, eq=False)
class GrowthChart:
    """A child's vocabulary by age, against the norms.

    Everything counts the words of one form, or of the last visit, so that the points compare.
    """

    visits: list[tuple[float, int]]
    expected: tuple[float, float]
    form: str | None
    sample: str
    ages: Floats
    quantiles: dict[str, Floats]

    @property
    def age_range(self) -> tuple[int, int]:
        """The whole months that hold every point and line."""
        ages = [*self.ages, self.visits[0][0], self.expected[0]]
        return int(min(ages)), int(np.ceil(max(ages)))

    @property
    def most(self) -> int:
        """The top of the axis of words: a round number above every point and line."""
        visited = [size for _, size in self.visits]
        line_ends = [line[-1] for line in self.quantiles.values()]
        highest = max(self.expected[1], *visited, *line_ends)
        return int(highest // AXIS_STEP + 1) * AXIS_STEP


def growth_chart(child: Cohort, probability: Floats, months: float) -> GrowthChart:
    """Her visits, and the size expected `months` later: today's plus the sum of `probability`."""
    visits = child.merged()
    counted = asked(visits.answers[-1])
    counts = (says(visits.answers) & counted).sum(axis=1).tolist()
    points = list(zip(visits.age.tolist(), counts, strict=True))
    expected_size = counts[-1] + np.nansum(probability[counted])
    expected = (float(visits.age[-1] + months), float(expected_size))
    name = sizes(visits, visits.last)[0].form
    form = load_pack(child.language).forms[name] if name else None
    if form is None or not len(form.ages):
        return GrowthChart(points, expected, None, "", np.empty(0), {})
    lines = {
        title: form.sizes[:, np.abs(QUANTILES - share).argmin()]
        for title, share in CHART_LINES.items()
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
