"""One child's outlook."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lextui.arrays import Floats
from lextui.children.caseload import Caseload
from lextui.children.profile import Targets
from lextui.children.standing import Standing, standings
from lextui.lexicon.categories import describe
from lextui.lexicon.pack import Pack, Word, load_pack
from lextui.prediction import outlook
from lextui.prediction.forecast import Forecast, cautions, forecast, forecast_in_groups
from lextui.prediction.models import Model, load_model

LISTED = 60


def filters_of(word: Word) -> list[str]:
    """The filters that a word passes."""
    category = describe(word.category)
    return [
        f"class: {category.word_class}",
        f"category: {category.name}",
        f"first sound: /{word.phonemes.split(' ')[0]}/",
    ]


@dataclass(frozen=True)
class Request:
    """All that a forecast on the screen depends on. The whole caseload stands for its version."""

    caseload: Caseload
    child: str
    model: str
    device: str
    months: int
    supposed: frozenset[int]
    filter: str
    targets: Targets

    @property
    def visits(self) -> Caseload:
        return outlook.supposing(self.caseload.only(self.child), self.supposed)


@dataclass(frozen=True, eq=False)
class Outlook:
    request: Request
    model: Model
    forecast: Forecast
    before: Floats | None
    """The probabilities without the what-if words."""
    standing: Standing
    chart: outlook.GrowthChart
    back_test: outlook.BackTest | None
    caution: str
    selected: int = 0
    votes: dict[str, Floats] | None = None

    @property
    def pack(self) -> Pack:
        return load_pack(self.request.caseload.language)

    @cached_property
    def rows(self) -> list[tuple[int, str]]:
        """Word and reason: the pinned words first and the rejected ones last."""
        return list(zip(self.forecast.listed[0].tolist(), self.forecast.reasons[0], strict=True))

    @property
    def probability(self) -> Floats:
        probability: Floats = self.forecast.probability[0]
        return probability


def look_ahead(request: Request) -> Outlook:
    pack, visits, real = (
        load_pack(request.caseload.language),
        request.visits,
        request.caseload.only(request.child),
    )
    model = load_model(pack.code, request.model, request.device)
    passing = np.array(
        [not request.filter or request.filter in filters_of(word) for word in pack.words]
    )
    pinned, rejected = (
        np.isin(pack.labels, request.targets.pinned),
        np.isin(pack.labels, request.targets.rejected),
    )
    groups = [(LISTED, passing & among) for among in (pinned, ~pinned & ~rejected, rejected)]
    listed = forecast_in_groups(visits, model, request.months, groups)
    plain = forecast(real, model, request.months, 1) if request.supposed else listed
    merged = real.merged()
    doubts = [f"Caution: {doubt}." for doubt in cautions(real, model.card).values()]
    return Outlook(
        request,
        model,
        listed,
        plain.probability[0] if request.supposed else None,
        standings(merged, merged.last)[0],
        outlook.growth_chart(real, plain.probability[0], request.months),
        outlook.back_test(real, model),
        " ".join([*doubts, model.card.caution]).strip(),
    )
