"""One child in depth: her list of words, her growth, and the back-test."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from lextui.arrays import Floats
from lextui.assessment.overview import Overview, overview_of
from lextui.assessment.word_filter import WordFilter
from lextui.children.answers import asked
from lextui.children.caseload import Caseload
from lextui.children.cohort import Cohort
from lextui.children.records import Child
from lextui.children.targets import target_groups
from lextui.importing.receipt import Receipt
from lextui.lexicon.pack import Pack, load_pack
from lextui.prediction import forecast, outlook
from lextui.prediction.checks import is_checked
from lextui.prediction.models import Model
from lextui.services.predicting import listing_of, models_for
from lextui.services.requests import ForecastChoice
from lextui.tables.output import Listing

LISTED = 60


@dataclass(frozen=True)
class OutlookRequest:
    """All that an outlook depends on."""

    child: Child
    """With her visits in every language."""
    language: str
    choice: ForecastChoice
    supposed: frozenset[int] = frozenset()
    """What if she said these words too."""
    filter: WordFilter = field(default_factory=WordFilter)

    @property
    def visits(self) -> Cohort:
        """With the supposed words."""
        return outlook.supposing(Cohort.in_language([self.child], self.language), self.supposed)


@dataclass(frozen=True, eq=False)
class Outlook:
    """What the Child screen shows."""

    request: OutlookRequest
    model: Model
    forecast: forecast.Forecast
    before: Floats | None
    """The probabilities without the supposed words."""
    overview: Overview
    back_test: outlook.BackTest | None
    cautions: list[str]

    @property
    def pack(self) -> Pack:
        """Of the language that is shown."""
        return load_pack(self.request.language)

    @property
    def about_model(self) -> list[str]:
        """How far it was checked in this language."""
        return forecast.about_model(self.model.manifest)

    @property
    def is_checked(self) -> bool:
        """Whether that was on enough repeat visits to rely on."""
        return is_checked(self.model.manifest)

    @cached_property
    def rows(self) -> list[tuple[int, str]]:
        """Word and reason: those known to be unsaid, then those not asked, then the rejected."""
        return list(zip(self.forecast.listed[0].tolist(), self.forecast.reasons[0], strict=True))

    @property
    def probability(self) -> Floats:
        """For each word of the pack."""
        probability: Floats = self.forecast.probability[0]
        return probability

    @property
    def likeliest(self) -> list[str]:
        """The listed words by their probability alone."""
        words = sorted((word for word, _ in self.rows), key=lambda word: -self.probability[word])
        return [self.pack.labels[word] for word in words]

    def listing(self) -> Listing:
        """The list, with all that it takes to repeat it in every row."""
        supposed = "; ".join(self.pack.labels[word] for word in sorted(self.request.supposed))
        beside = forecast.settings(self.model, self.request.choice.months)
        beside |= {"what_if": supposed, "filter": self.request.filter.text}
        if len(self.request.child.languages) > 1:
            beside["language"] = self.request.language
        return listing_of(self.forecast, self.pack.code, beside)


def _cautions(child: Cohort, model: Model) -> list[str]:
    return [f"Caution: {doubt}." for doubt in forecast.cautions(child, model.manifest).values()]


def _listed(
    request: OutlookRequest, overview: Overview, model: Model, others: list[Cohort]
) -> forecast.Forecast:
    """Her likeliest words, and her targets however unlikely."""
    pack = load_pack(request.language)
    *_, rejected = target_groups(request.child, pack)
    is_target = np.isin(pack.labels, overview.targets) & ~rejected
    undecided = ~is_target & ~rejected
    was_asked = asked(overview.answers)
    passing = request.filter.passing(pack)
    kinds = is_target, undecided & was_asked, undecided & ~was_asked, rejected
    groups = [(LISTED, passing & kind) for kind in kinds if kind.any()]
    months = request.choice.months
    found = forecast.forecast_in_groups(request.visits, model, months, groups, others)
    words = found.listed[0]
    is_aside = ~was_asked & ~is_target
    keys = -found.probability[0], is_aside, ~was_asked, rejected
    order = np.lexsort([key[words] for key in keys])
    reasons = [found.reasons[0][place] for place in order]
    return replace(found, listed=[words[order]], reasons=[reasons])


def look_ahead(request: OutlookRequest, receipt: Receipt) -> Outlook:
    """The outlook for a child. `receipt` is that of the file that she came from."""
    child = request.child
    months = request.choice.months
    pack = load_pack(request.language)
    real = Cohort.in_language([child], pack.code)
    model = models_for(Caseload((child,)), [pack.code], receipt, request.choice)[pack.code]
    overview = overview_of(child, pack.code, months)
    others = Cohort.in_other_languages([child], pack.code)
    listed = _listed(request, overview, model, others)
    as_she_is = forecast.forecast(real, model, months, 1, others) if request.supposed else listed
    return Outlook(
        request=request,
        model=model,
        forecast=listed,
        before=as_she_is.probability[0] if request.supposed else None,
        overview=overview,
        back_test=outlook.back_test(Cohort.measured([child], pack.code), model),
        cautions=_cautions(real, model),
    )


def layer_votes(request: OutlookRequest) -> dict[str, Floats]:
    """Each word's probability under each of the second paper's models."""
    return outlook.by_layer(request.visits, request.choice.months, request.choice.device)
