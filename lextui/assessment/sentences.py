"""An assessment in plain words."""

import math

from lextui.assessment.assessing import FEWEST_ASKED, Assessment, Percentile, Range
from lextui.assessment.norm_tables import ABOVE_95TH, BELOW_FIFTH
from lextui.lexicon.pack import Pack
from lextui.phrases import count, ordinal

WEEK = 0.25
AMONG = {"female": "girls", "male": "boys", None: "children"}
TYPICAL_AT = {
    "at": "as is typical at {} months",
    "before": "fewer than is typical at {} months",
    "after": "more than is typical at {} months",
}


def months_old(age: float) -> str:
    """To a tenth of a month, unless it is a quarter, which is how a week is entered.

    >>> months_old(24), months_old(24.25), months_old(24.37)
    ('24 months', '24.25 months', '24.4 months')
    """
    return f"{age if age % WEEK == 0 else round(age, 1):g} months"


def size_text(size: Range) -> str:
    """For a sentence.

    >>> size_text(Range(272, 272, 272)), size_text(Range(272, 240, 301))
    ('272 words', 'about 272 words (240 to 301)')
    """
    words = count(size.size, "word")
    return words if size.is_exact else f"about {words} ({size.low} to {size.high})"


def _place(value: float) -> str:
    edges = {BELOW_FIFTH: "below the 5th", ABOVE_95TH: "above the 95th"}
    return edges.get(value, f"the {ordinal(round(value))}")


def percentile_text(percentile: Percentile) -> str:
    """For a sentence.

    >>> percentile_text(Percentile(12, 2.5, 21, "WS", "male"))
    'the 12th percentile for boys (below 5th to 21st)'
    """
    among = AMONG[percentile.sex] if percentile.sex else "this age"
    text = f"{_place(percentile.value)} percentile for {among}"
    low, high = (_place(end).replace("the ", "") for end in (percentile.low, percentile.high))
    return text if low == high else f"{text} ({low} to {high})"


def standing_text(visit: Assessment) -> str:
    """The percentile, or the age at which her size is typical; or nothing."""
    if visit.percentile:
        return percentile_text(visit.percentile)
    if visit.typical_age:
        return TYPICAL_AT[visit.typical_age.when].format(visit.typical_age.months)
    return ""


def why_no_percentile(visit: Assessment, pack: Pack) -> str:
    """A sentence, or nothing if there is a percentile."""
    if visit.percentile:
        return ""
    if visit.asked is None:
        return "A list of words gives no size or percentile until its form is named."
    if visit.size is None:
        return f"A size takes at least {FEWEST_ASKED} answers."
    if math.isnan(visit.age):
        return "A percentile takes an age."
    spans = [(form.ages[0], form.ages[-1]) for form in pack.forms.values() if len(form.ages)]
    if not spans:
        return f"{pack.name} has no percentiles: {pack.forms[pack.main_form].why_no_norms}."
    listed = " and ".join(f"{first} to {last}" for first, last in _joined(spans))
    return f"{pack.name} has percentiles from {listed} months."


def _joined(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    joined: list[tuple[int, int]] = []
    for first, last in sorted(spans):
        if joined and first <= joined[-1][1] + 1:
            joined[-1] = (joined[-1][0], max(last, joined[-1][1]))
        else:
            joined.append((first, last))
    return joined
