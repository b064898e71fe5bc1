"""The two questions about a claim: do we get the paper's figure, and is it more than luck?"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from lextui.reports.reproduction.evidence import Effect, Studies, against_luck

REPRODUCES = "reproduces"
DIRECTION_ONLY = "in direction only"
FAILS = "does not reproduce"
NOT_IN_THE_PAPER = "not in the paper"
# A figure counts as the paper's if it is within this share of it.
TOLERANCE = 0.25
P_DIGITS = 3


@dataclass(frozen=True)
class Claim:
    """A claim with the answer to the first question, and what to test for the second."""

    text: str
    verdict: str
    published: str
    ours: str
    effect: Effect
    effect_name: str
    form: str = "{:z.2f}"
    """How to print the effect."""
    only: str | None = None
    """The one language that the claim is about."""


class Verdict(NamedTuple):
    """Both answers, each with its evidence."""

    claim: str
    verdict: str
    """Do we get the paper's figure?"""
    published: str
    ours: str
    more_than_luck: str
    luck: str
    p_shuffles: float
    p_rewired: float


def judge(holds: Iterable[bool]) -> str:
    """The verdict on a claim that holds or fails in each of some cases.

    >>> judge([True, False, True])
    'partly (2 of 3)'
    """
    met = list(holds)
    if all(met):
        return REPRODUCES
    if any(met):
        return f"partly ({sum(met)} of {len(met)})"
    return FAILS


def judge_size(ours: float, published: float) -> str:
    """The verdict on a figure that is 0 where there is no effect.

    >>> judge_size(-0.2, -0.5)
    'in direction only'
    """
    ratio = ours / published
    if ratio <= 0:
        return FAILS
    return REPRODUCES if abs(ratio - 1) <= TOLERANCE else DIRECTION_ONLY


def short(number: float) -> float:
    """To a few significant digits, so that a small p is not printed as 0."""
    return float(f"{number:.{P_DIGITS}g}")


def verdict_on(claim: Claim, studies: Studies) -> Verdict:
    """Set a claim against luck."""
    tested = {claim.only: studies[claim.only]} if claim.only else studies
    luck = against_luck(tested, claim.effect)
    shown = claim.form.format
    evidence = (
        f"{claim.effect_name}: {shown(luck.real)}; shuffles {shown(luck.shuffled)}; "
        f"rewired networks {shown(luck.rewired)}"
    )
    return Verdict(
        claim=claim.text,
        verdict=claim.verdict,
        published=claim.published,
        ours=claim.ours,
        more_than_luck=luck.answer,
        luck=evidence,
        p_shuffles=short(luck.p_shuffles),
        p_rewired=short(luck.p_rewired),
    )
